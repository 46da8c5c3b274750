-- use: memory.$S

-- test: schemas are created and dropped
CREATE SCHEMA "$S_Two Words";
-- updates: CREATE SCHEMA
CREATE SCHEMA "$S_two words";
-- fails: SCHEMA_ALREADY_EXISTS
CREATE SCHEMA IF NOT EXISTS "$S_two words";
SHOW SCHEMAS LIKE '$S%';
-- columns: Schema
-- returns: varchar
--   $S
--   $S_two words
SHOW CREATE SCHEMA "$S_two words";
-- columns: Create Schema
-- returns: varchar(46)
--   CREATE SCHEMA memory."$S_two words"
DROP SCHEMA "$S_two words";
-- updates: DROP SCHEMA
DROP SCHEMA "$S_two words";
-- fails: SCHEMA_NOT_FOUND
DROP SCHEMA IF EXISTS "$S_two words";
DROP SCHEMA IF EXISTS no_catalog.s;

-- test: wrong schemas
CREATE SCHEMA a.b.c;
-- fails: SYNTAX_ERROR
CREATE SCHEMA no_catalog.s;
-- fails: CATALOG_NOT_FOUND
CREATE SCHEMA $S_x WITH (colour = 'red');
-- fails: INVALID_SCHEMA_PROPERTY
CREATE SCHEMA information_schema;
-- fails: SCHEMA_ALREADY_EXISTS
CREATE SCHEMA system.mine;
-- fails: NOT_SUPPORTED

-- test: only CASCADE drops a schema with its contents
CREATE TABLE t AS SELECT 1 AS a;
-- updates: CREATE TABLE 1
CREATE VIEW v AS SELECT * FROM t;
DROP SCHEMA $S;
-- fails: SCHEMA_NOT_EMPTY
DROP SCHEMA $S CASCADE;
CREATE SCHEMA $S;
SHOW TABLES;
-- returns: varchar

-- test: built-in schemas cannot be changed
-- keep: Trino answers with various errors, some internal
CREATE TABLE information_schema.t (a integer);
-- fails: NOT_SUPPORTED
DROP TABLE information_schema.tables;
-- fails: NOT_SUPPORTED
DROP SCHEMA information_schema CASCADE;
-- fails: NOT_SUPPORTED
INSERT INTO information_schema.roles VALUES 'a';
-- fails: NOT_SUPPORTED
