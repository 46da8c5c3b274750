-- keep: these are Kaon's own limits.

-- test: a pattern that backtracks without end is stopped, also under TRY
-- modes: default
SELECT try(regexp_like(rpad('', 60, 'a') || '!b', '^(a|aa)+\1b$'));
-- fails: EXCEEDED_CPU_LIMIT regular expression

-- test: a pattern that scans a long text anew at each place is stopped
-- modes: default
SELECT regexp_count(rpad('', 300000, 'a'), 'a(?=a*$)');
-- fails: EXCEEDED_CPU_LIMIT regular expression

-- test: the size of a repeated value is bounded
SELECT cardinality(repeat(repeat(1, 100000), 100000));
-- fails: INVALID_FUNCTION_ARGUMENT bytes

-- test: a long match is within the limit
SELECT regexp_like(rpad('', 200000, 'ab'), '^(?:a|b)+$');
-- returns: boolean
--   true

-- test: sequences and combinations are bounded
SELECT sequence(1, 10001);
-- fails: INVALID_FUNCTION_ARGUMENT 10000
SELECT sequence(DATE '0001-01-01', DATE '9999-01-01', INTERVAL '1' MONTH);
-- fails: INVALID_FUNCTION_ARGUMENT 10000
SELECT combinations(sequence(1, 10000), 5);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: a constant too large to fold is computed by the query
-- modes: default
SELECT length(rpad('', 70000000, 'abcdefgh'));
-- returns: bigint
--   70000000

-- test: widths are bounded
SELECT format('%2000000000d', 1);
-- fails: INVALID_FUNCTION_ARGUMENT 1000000
SELECT bar(1, 2000000000);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: an instant out of range fails
SELECT from_unixtime(1e18);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE

-- test: word_stem knows only English
SELECT word_stem('maisons', 'fr');
-- fails: NOT_SUPPORTED
