-- use: memory.$S

-- test: tables, views and their columns
CREATE TABLE t (a integer COMMENT 'first', b decimal(8, 2)) COMMENT 'facts';
CREATE VIEW v AS SELECT a, 'x' AS c FROM t;
SELECT * FROM information_schema.schemata WHERE schema_name IN ('$S', 'information_schema', 'missing');
-- columns: catalog_name | schema_name
-- returns: varchar | varchar
--   memory | $S
--   memory | information_schema
SELECT * FROM information_schema.tables WHERE table_schema = '$S';
-- columns: table_catalog | table_schema | table_name | table_type
-- returns: varchar | varchar | varchar | varchar
--   memory | $S | t | BASE TABLE
--   memory | $S | v | VIEW
SELECT * FROM information_schema.views WHERE table_schema LIKE '$S%';
-- columns: table_catalog | table_schema | table_name | view_definition
-- returns: varchar | varchar | varchar | varchar
--   memory | $S | v | "SELECT\n  a\n, 'x' c\nFROM\n  t\n"
SELECT * FROM information_schema.columns WHERE table_schema = '$S';
-- columns: table_catalog | table_schema | table_name | column_name | ordinal_position | column_default | is_nullable | data_type
-- returns: varchar | varchar | varchar | varchar | bigint | varchar | varchar | varchar
--   memory | $S | t | a | 1 | NULL | YES | integer
--   memory | $S | t | b | 2 | NULL | YES | decimal(8,2)
--   memory | $S | v | a | 1 | NULL | YES | integer
--   memory | $S | v | c | 2 | NULL | YES | varchar(1)
SELECT column_name, comment FROM information_schema.columns WHERE table_schema = '$S' AND table_name = 't';
-- columns: column_name | comment
-- returns: varchar | varchar
--   a | first
--   b | NULL
SELECT table_name FROM information_schema.tables WHERE table_schema = '$S' AND table_name > 'u';
-- columns: table_name
-- returns: varchar
--   v
SELECT * FROM system.metadata.table_comments WHERE catalog_name = 'memory' AND schema_name = '$S';
-- columns: catalog_name | schema_name | table_name | comment
-- returns: varchar | varchar | varchar | varchar
--   memory | $S | t | facts
--   memory | $S | v | NULL

-- test: filters that match nothing
CREATE TABLE t (a integer);
SELECT count(*) FROM information_schema.columns WHERE table_schema = '$S' AND table_name IN ('T', '', 'missing');
-- columns: _col0
-- returns: bigint
--   0
SELECT count(*) FROM information_schema.tables WHERE table_catalog = 'other' AND table_schema = '$S';
-- columns: _col0
-- returns: bigint
--   0
SELECT count(*) FROM information_schema.tables WHERE table_schema = '$S' AND table_name IS NULL;
-- columns: _col0
-- returns: bigint
--   0

-- test: it describes itself
SELECT table_name, count(*) FROM information_schema.columns WHERE table_schema = 'information_schema' GROUP BY 1;
-- columns: table_name | _col1
-- returns: varchar | bigint
--   applicable_roles | 4
--   columns          | 8
--   enabled_roles    | 1
--   roles            | 1
--   schemata         | 2
--   table_privileges | 10
--   tables           | 4
--   views            | 4
SELECT * FROM information_schema.table_privileges WHERE table_schema = '$S';
-- columns: grantor | grantor_type | grantee | grantee_type | table_catalog | table_schema | table_name | privilege_type | is_grantable | with_hierarchy
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar | varchar | varchar | varchar
SELECT * FROM information_schema.missing;
-- fails: TABLE_NOT_FOUND

-- test: the system catalog
-- ordered
SELECT catalog_name, connector_name FROM system.metadata.catalogs WHERE catalog_name = 'memory';
-- columns: catalog_name | connector_name
-- returns: varchar | varchar
--   memory | memory
DESCRIBE system.runtime.queries;
-- columns: Column | Type | Extra | Comment
-- returns: varchar | varchar | varchar | varchar
--   query_id          | varchar                     | "" | ""
--   state             | varchar                     | "" | ""
--   user              | varchar                     | "" | ""
--   source            | varchar                     | "" | ""
--   query             | varchar                     | "" | ""
--   resource_group_id | array(varchar)              | "" | ""
--   queued_time_ms    | bigint                      | "" | ""
--   analysis_time_ms  | bigint                      | "" | ""
--   planning_time_ms  | bigint                      | "" | ""
--   created           | timestamp(3) with time zone | "" | ""
--   started           | timestamp(3) with time zone | "" | ""
--   last_heartbeat    | timestamp(3) with time zone | "" | ""
--   end               | timestamp(3) with time zone | "" | ""
--   error_type        | varchar                     | "" | ""
--   error_code        | varchar                     | "" | ""
