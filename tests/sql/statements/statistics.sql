-- test: a table's statistics
SHOW STATS FOR (SELECT regionkey, nationkey AS n FROM nation);
-- columns: column_name | data_size | distinct_values_count | nulls_fraction | row_count | low_value | high_value
-- returns: varchar | double | double | double | double | varchar | varchar
--   regionkey | NULL | 5.0 | 0.0 | NULL | 0 | 4
--   n | NULL | 25.0 | 0.0 | NULL | 0 | 24
--   NULL | NULL | NULL | NULL | 25.0 | NULL | NULL
SHOW STATS FOR missing;
-- fails: TABLE_NOT_FOUND

-- test: a query's statistics are estimates
SHOW STATS FOR (SELECT regionkey FROM nation WHERE regionkey = 3);
-- returns: varchar | double | double | double | double | varchar | varchar
--   regionkey | NULL | 1.0 | 0.0 | NULL | 3 | 3
--   NULL | NULL | NULL | NULL | 5.0 | NULL | NULL

-- test: nothing is guessed for a table without statistics
SHOW STATS FOR (SELECT node_id FROM system.runtime.nodes WHERE coordinator);
-- returns: varchar | double | double | double | double | varchar | varchar
--   node_id | NULL | NULL | NULL | NULL | NULL | NULL
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- test: ANALYZE counts a memory table, until it changes
-- use: memory.$S
-- keep: Trino cannot analyze memory tables
CREATE TABLE t (n integer, "a ""b" varchar, d date, x double, m decimal(20, 2), l array(integer));
INSERT INTO t VALUES (1, 'é', DATE '2020-01-01', nan(), 1.50, ARRAY[1]), (1, 'abc', NULL, 2.5, -3.25, NULL),
  (7, 'abc', DATE '2021-02-03', -1, NULL, NULL), (NULL, NULL, NULL, 2.5, NULL, NULL);
ANALYZE t;
-- updates: ANALYZE 4
SHOW STATS FOR t;
-- returns: varchar | double | double | double | double | varchar | varchar
--   n | NULL | 2.0 | 0.25 | NULL | 1 | 7
--   "a \"b" | 8.0 | 2.0 | 0.25 | NULL | NULL | NULL
--   d | NULL | 2.0 | 0.5 | NULL | 2020-01-01 | 2021-02-03
--   x | NULL | 3.0 | 0.0 | NULL | -1.0 | 2.5
--   m | NULL | 2.0 | 0.5 | NULL | -3.25 | 1.5
--   l | NULL | NULL | 0.75 | NULL | NULL | NULL
--   NULL | NULL | NULL | NULL | 4.0 | NULL | NULL
INSERT INTO t (n) VALUES 9;
ANALYZE t WITH (columns = ARRAY['d']);
-- updates: ANALYZE 5
SHOW STATS FOR (SELECT n, d FROM t);
-- returns: varchar | double | double | double | double | varchar | varchar
--   n | NULL | NULL | 0.2 | NULL | 1 | 9
--   d | NULL | 2.0 | 0.6 | NULL | 2020-01-01 | 2021-02-03
--   NULL | NULL | NULL | NULL | 5.0 | NULL | NULL

-- test: an empty table, and what ANALYZE refuses
-- use: memory.$S
-- keep: Trino cannot analyze memory tables
CREATE TABLE t (n integer);
ANALYZE t;
-- updates: ANALYZE 0
SHOW STATS FOR t;
-- returns: varchar | double | double | double | double | varchar | varchar
--   n | 0.0 | 0.0 | 1.0 | NULL | NULL | NULL
--   NULL | NULL | NULL | NULL | 0.0 | NULL | NULL
ANALYZE t WITH (columns = ARRAY['other']);
-- fails: INVALID_ANALYZE_PROPERTY other
ANALYZE t WITH (columns = ARRAY[NULL]);
-- fails: INVALID_ANALYZE_PROPERTY
ANALYZE t WITH (partitions = ARRAY[ARRAY['a']]);
-- fails: INVALID_ANALYZE_PROPERTY partitions
ANALYZE missing;
-- fails: TABLE_NOT_FOUND
CREATE VIEW v AS SELECT 1 AS a;
ANALYZE v;
-- fails: NOT_SUPPORTED views
ANALYZE tpch.tiny.nation;
-- fails: NOT_SUPPORTED analyze
