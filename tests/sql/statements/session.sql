-- use: memory.$S

-- test: USE changes the catalog and schema
USE information_schema;
-- updates: USE
SELECT DISTINCT table_catalog FROM tables;
-- columns: table_catalog
-- returns: varchar
--   memory
USE SYSTEM."information_schema";
SELECT DISTINCT table_catalog FROM tables;
-- columns: table_catalog
-- returns: varchar
--   system
USE no_catalog.s;
-- fails: NOT_FOUND
USE memory.$S_none;
-- fails: NOT_FOUND
SELECT DISTINCT table_catalog FROM tables;
-- columns: table_catalog
-- returns: varchar
--   system

-- test: session properties take constant expressions
SET SESSION task_concurrency = 1 + 1;
-- updates: SET SESSION
SET SESSION join_reordering_strategy = 'none';
SET SESSION enable_dynamic_filtering = false;
SET SESSION query_max_run_time = '10m';
RESET SESSION query_max_run_time;
-- updates: RESET SESSION
RESET SESSION query_max_run_time;
SELECT 1;
-- columns: _col0
-- returns: integer
--   1

-- test: wrong session properties
SET SESSION no_such_property = 1;
-- fails: INVALID_SESSION_PROPERTY
SET SESSION query_max_run_time = 'soon';
-- fails: INVALID_SESSION_PROPERTY
SET SESSION join_reordering_strategy = 'SIDEWAYS';
-- fails: INVALID_SESSION_PROPERTY
SET SESSION task_concurrency = 'two';
-- fails: INVALID_SESSION_PROPERTY
SET SESSION task_concurrency = NULL;
-- fails: INVALID_SESSION_PROPERTY
SET SESSION no_catalog.p = 1;
-- fails: CATALOG_NOT_FOUND
SET SESSION memory.no_such_property = 1;
-- fails: INVALID_SESSION_PROPERTY
RESET SESSION no_such_property;
-- fails: INVALID_SESSION_PROPERTY

-- test: time zones
SET TIME ZONE 'America/Los_Angeles';
-- updates: SET TIME ZONE
SET TIME ZONE INTERVAL -'8' HOUR;
SET TIME ZONE LOCAL;
SET TIME ZONE 'Nowhere';
-- fails: NOT_SUPPORTED
SET TIME ZONE 1;
-- fails: TYPE_MISMATCH
SET TIME ZONE INTERVAL '1' SECOND;
-- fails: INVALID_LITERAL
SET TIME ZONE INTERVAL '15' HOUR;
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: there is no transaction to end
COMMIT;
-- fails: NOT_IN_TRANSACTION
ROLLBACK;
-- fails: NOT_IN_TRANSACTION

-- test: what Kaon lacks is refused
-- keep: Trino has these
START TRANSACTION;
-- fails: NOT_SUPPORTED
CREATE TABLE t (a integer);
ALTER TABLE t RENAME TO u;
-- fails: NOT_SUPPORTED
COMMENT ON TABLE t IS 'x';
-- fails: NOT_SUPPORTED
CREATE TABLE u (a integer DEFAULT 1);
-- fails: NOT_SUPPORTED
