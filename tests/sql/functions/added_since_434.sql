-- keep: Trino 434 lacks these; the answers follow the documentation of 481.

-- test: array_first and array_last
SELECT array_first(a), array_last(a), array_first(a, x -> x > 1)
  FROM (VALUES ARRAY[1, NULL, 2, 3], ARRAY[1], ARRAY[], NULL) t(a);
-- returns: integer | integer | integer
--   1    | 3    | 2
--   1    | 1    | NULL
--   NULL | NULL | NULL
--   NULL | NULL | NULL

-- test: array_first stops at its match
SELECT array_first(a, x -> 10 / x = 5) FROM (VALUES ARRAY[1, 2, 0], ARRAY[1]) t(a);
-- returns: integer
--   2
--   NULL

-- test: array_except gives no duplicates when the second array is empty, where 434 does
SELECT array_except(ARRAY[6, 6], ARRAY[]);
-- returns: array(integer)
--   [6]

-- test: repeat takes a bigint, up to 100,000
SELECT repeat('a', BIGINT '2'), cardinality(repeat(1, 100000));
-- returns: array(varchar(1)) | bigint
--   ["a", "a"] | 100000
SELECT repeat(1, 100001);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: dense vectors
SELECT euclidean_distance(a, b), dot_product(a, b), cosine_similarity(a, b), cosine_distance(a, b)
  FROM (VALUES (ARRAY[3e0, 0], ARRAY[3e0, 4]), (ARRAY[1e0, NULL], ARRAY[1e0, 2])) t(a, b);
-- returns: double | double | double | double
--   4.0  | 9.0  | 0.6  | 0.4
--   NULL | NULL | NULL | NULL
SELECT dot_product(ARRAY[1e0], ARRAY[1e0, 2]);
-- fails: INVALID_FUNCTION_ARGUMENT same length
SELECT cosine_distance(ARRAY[0e0], ARRAY[1e0]);
-- fails: INVALID_FUNCTION_ARGUMENT magnitude

-- test: cosine_distance of sparse vectors
SELECT cosine_distance(MAP(ARRAY['x'], ARRAY[3e0]), MAP(ARRAY['y', 'x'], ARRAY[4e0, 3]));
-- returns: double
--   0.4

-- test: Student's distribution with one degree of freedom is Cauchy's
SELECT t_cdf(1, 1), t_cdf(-1, 1), t_cdf(0, 7), t_pdf(1, 1) * pi();
-- returns: double | double | double | double
--   0.75 | 0.25 | 0.5 | 0.5
SELECT t_pdf(1, 0);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: timezone
SELECT timezone(TIMESTAMP '2023-05-06 07:08 Europe/Oslo'), timezone(TIMESTAMP '2023-05-06 07:08 -02:30'),
  timezone(TIMESTAMP '2023-05-06 07:08 UTC'), timezone(TIME '07:08+05:45');
-- returns: varchar | varchar | varchar | varchar
--   Europe/Oslo | -02:30 | UTC | +05:45

-- test: to_utf8 and lpad take a char with its padding
SELECT to_hex(to_utf8(CAST('a' AS char(3)))), lpad(CAST('a' AS char(3)), 5, '*') || '|';
-- returns: varchar | varchar
--   "612020" | "**a  |"
