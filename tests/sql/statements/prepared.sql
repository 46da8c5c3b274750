-- use: memory.$S

-- test: a parameter has the type of its value
PREPARE q FROM SELECT ? AS v;
-- updates: PREPARE
EXECUTE q USING -1.50;
-- columns: v
-- returns: decimal(3, 2)
--   -1.50
EXECUTE q USING 'żó''łw';
-- columns: v
-- returns: varchar(5)
--   żó'łw
EXECUTE q USING NULL;
-- columns: v
-- returns: unknown
--   NULL
EXECUTE q USING 1 + 2 * 3;
-- columns: v
-- returns: integer
--   7

-- test: prepared text survives the headers
PREPARE "a, b=c" FROM SELECT 'a,b=c&d %20 + é' AS "?", ? AS p /* ? */;
EXECUTE "a, b=c" USING 2;
-- columns: ? | p
-- returns: varchar(15) | integer
--   a,b=c&d %20 + é | 2

-- test: wrong uses of parameters
PREPARE q FROM SELECT ? + 1;
EXECUTE q;
-- fails: INVALID_PARAMETER_USAGE
EXECUTE q USING 1, 2;
-- fails: INVALID_PARAMETER_USAGE
EXECUTE q USING 'a';
-- fails: TYPE_MISMATCH
EXECUTE q USING x;
-- fails: EXPRESSION_NOT_CONSTANT
SELECT ?;
-- fails: INVALID_PARAMETER_USAGE
DEALLOCATE PREPARE q;
-- updates: DEALLOCATE
EXECUTE q USING 1;
-- fails: NOT_FOUND
DEALLOCATE PREPARE q;
-- fails: NOT_FOUND
PREPARE r FROM EXECUTE q;
-- fails: NOT_SUPPORTED

-- test: updates can be prepared
PREPARE make FROM CREATE TABLE t AS SELECT ? AS a;
PREPARE fill FROM INSERT INTO t VALUES (?), (?);
PREPARE remove FROM DROP TABLE t;
EXECUTE make USING 1;
-- updates: CREATE TABLE 1
EXECUTE fill USING 2, 3;
-- updates: INSERT 2
EXECUTE IMMEDIATE 'SELECT a, ''it''''s'' FROM t WHERE a > ?' USING 1;
-- columns: a | _col1
-- returns: integer | varchar(4)
--   2 | it's
--   3 | it's
EXECUTE remove;
-- updates: DROP TABLE
EXECUTE IMMEDIATE 'SHOW TABLES';
-- columns: Table
-- returns: varchar

-- test: DESCRIBE INPUT and OUTPUT
-- ordered
CREATE TABLE t (n decimal(10, 2), s varchar(5), ts timestamp(9));
CREATE VIEW v AS SELECT n FROM t;
PREPARE q FROM SELECT t.*, x.n AS renamed, length(s), ? AS p FROM t, (SELECT n FROM v) x WHERE t.n = ? AND ts < ?;
DESCRIBE INPUT q;
-- columns: Position | Type
-- returns: integer | varchar(13)
--   0 | unknown
--   1 | decimal(10,2)
--   2 | timestamp(9)
DESCRIBE OUTPUT q;
-- columns: Column Name | Catalog | Schema | Table | Type | Type Size | Aliased
-- returns: varchar(7) | varchar(6) | varchar(13) | varchar(1) | varchar(13) | integer | boolean
--   n       | memory | $S | t  | decimal(10,2) | 8  | false
--   s       | memory | $S | t  | varchar(5)    | 0  | false
--   ts      | memory | $S | t  | timestamp(9)  | 12 | false
--   renamed | memory | $S | v  | decimal(10,2) | 8  | true
--   _col4   | ""     | "" | "" | bigint        | 8  | false
--   p       | ""     | "" | "" | unknown       | 1  | true

-- test: describing an update runs nothing
CREATE TABLE t (a integer);
PREPARE fill FROM INSERT INTO t VALUES (?);
PREPARE remove FROM DROP TABLE t;
PREPARE listing FROM SHOW TABLES;
DESCRIBE OUTPUT fill;
-- columns: Column Name | Catalog | Schema | Table | Type | Type Size | Aliased
-- returns: varchar(4) | varchar(0) | varchar(0) | varchar(0) | varchar(6) | integer | boolean
--   rows | "" | "" | "" | bigint | 8 | false
DESCRIBE OUTPUT remove;
-- columns: Column Name | Catalog | Schema | Table | Type | Type Size | Aliased
-- returns: varchar | varchar | varchar | varchar | varchar | bigint | boolean
DESCRIBE INPUT remove;
-- columns: Position | Type
-- returns: bigint | varchar
EXECUTE listing;
-- columns: Table
-- returns: varchar
--   t
SELECT count(*) FROM t;
-- columns: _col0
-- returns: bigint
--   0

-- test: DESCRIBE OUTPUT of a query
-- keep: new in release 481
DESCRIBE OUTPUT (SELECT 1 AS a);
-- returns: varchar(1) | varchar(0) | varchar(0) | varchar(0) | varchar(7) | integer | boolean
--   a | "" | "" | "" | integer | 4 | true
