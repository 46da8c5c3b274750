-- use: memory.$S

-- test: a view follows its table
CREATE TABLE t (k varchar, n integer);
CREATE VIEW v AS SELECT k, sum(n) AS total FROM t GROUP BY k;
-- updates: CREATE VIEW
SELECT * FROM v;
-- columns: k | total
-- returns: varchar | bigint
INSERT INTO t VALUES ('a', 1), ('a', 2), (NULL, 5);
-- updates: INSERT 3
SELECT * FROM v;
-- columns: k | total
-- returns: varchar | bigint
--   NULL | 5
--   a    | 3
DESCRIBE v;
-- columns: Column | Type | Extra | Comment
-- returns: varchar | varchar | varchar | varchar
--   k     | varchar | "" | ""
--   total | bigint  | "" | ""
DROP TABLE t;
SELECT * FROM v;
-- fails: INVALID_VIEW

-- test: a view is replaced and dropped
CREATE OR REPLACE VIEW v AS SELECT 1 AS a;
CREATE OR REPLACE VIEW v AS SELECT 'two' AS b;
SELECT * FROM v;
-- columns: b
-- returns: varchar(3)
--   two
DROP VIEW v;
-- updates: DROP VIEW
DROP VIEW v;
-- fails: GENERIC_USER_ERROR
DROP VIEW IF EXISTS v;

-- test: names in a view keep the meaning they had
CREATE TABLE t AS SELECT 'mine' AS a;
-- updates: CREATE TABLE 1
CREATE VIEW v AS SELECT a FROM t;
USE system.runtime;
SELECT * FROM memory.$S.v;
-- columns: a
-- returns: varchar(4)
--   mine

-- test: a view's columns need names and types
CREATE VIEW v AS SELECT 1;
-- fails: MISSING_COLUMN_NAME
CREATE VIEW v AS SELECT NULL AS a;
-- fails: COLUMN_TYPE_UNKNOWN
CREATE VIEW v AS SELECT 1 AS a, 2 AS a;
-- fails: DUPLICATE_COLUMN_NAME
CREATE VIEW v AS SELECT * FROM missing;
-- fails: TABLE_NOT_FOUND
CREATE VIEW v AS SELECT 1 AS _col0;
SELECT * FROM v;
-- columns: _col0
-- returns: integer
--   1

-- test: the stored text means what was written
CREATE VIEW v AS SELECT 'it''s é' AS "Quoted Name", -(-1) AS neg, 1 - (2 - 3) AS nested, X'AB' AS x;
SELECT * FROM v;
-- columns: Quoted Name | neg | nested | x
-- returns: varchar(6) | integer | integer | varbinary
--   it's é | 1 | 2 | qw==
DESCRIBE v;
-- returns: varchar | varchar | varchar | varchar
--   neg         | integer    | "" | ""
--   nested      | integer    | "" | ""
--   quoted name | varchar(6) | "" | ""
--   x           | varbinary  | "" | ""
