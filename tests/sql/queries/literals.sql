-- test: the text of a literal decides its type
SELECT 2147483647, 2147483648, -2147483648, 0.0, 00.10, 1., 1e0, 'añb', CHAR 'a ', DECIMAL '-0123456789012345678.90';
-- returns: integer | bigint | integer | decimal(1, 1) | decimal(2, 2) | decimal(1, 0) | double | varchar(3) | char(2) | decimal(20, 2)
--   2147483647 | 2147483648 | -2147483648 | 0.0 | 0.10 | 1 | 1.0 | añb | "a " | -123456789012345678.90
SELECT TIMESTAMP '2024-02-29', TIMESTAMP '2024-02-29 01:02:03.1234';
-- returns: timestamp(0) | timestamp(4)
--   2024-02-29 00:00:00 | 2024-02-29 01:02:03.1234

-- test: an interval may leave out its last fields
SELECT INTERVAL '1 2:3' DAY TO SECOND, INTERVAL '1.5678' SECOND, INTERVAL -'-1-14' YEAR TO MONTH;
-- returns: INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL YEAR TO MONTH
--   1 02:03:00.000 | 0 00:00:01.567 | 2-2

-- test: a bad literal fails even where no row needs it
SELECT DATE '2023-02-29' WHERE false;
-- fails: INVALID_LITERAL
SELECT INTERVAL '1 2' DAY WHERE false;
-- fails: INVALID_LITERAL
SELECT DECIMAL '1.2.3' WHERE false;
-- fails: INVALID_LITERAL
