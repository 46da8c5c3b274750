-- test: arguments are matched by place or by name
CALL system.runtime.kill_query('gone', 'why');
-- fails: NOT_FOUND gone
CALL system.runtime.kill_query(message => 'why', QUERY_ID => 'go' || 'ne');
-- fails: NOT_FOUND gone
EXECUTE IMMEDIATE 'CALL system.runtime.kill_query(?)' USING 'gone';
-- fails: NOT_FOUND gone

-- test: wrong calls
CALL system.runtime.missing();
-- fails: PROCEDURE_NOT_FOUND runtime.missing
CALL system.runtime.kill_query();
-- fails: INVALID_ARGUMENTS 'QUERY_ID' is missing
CALL system.runtime.kill_query('a', 'b', 'c');
-- fails: INVALID_ARGUMENTS Too many
CALL system.runtime.kill_query('a', message => 'b');
-- fails: INVALID_ARGUMENTS mixed
CALL system.runtime.kill_query(query_id => 'a', query_id => 'b');
-- fails: INVALID_ARGUMENTS Duplicate
CALL system.runtime.kill_query(id => 'a');
-- fails: INVALID_ARGUMENTS Unknown argument name: ID
CALL system.runtime.kill_query(1);
-- fails: TYPE_MISMATCH
CALL system.runtime.kill_query(NULL);
-- fails: INVALID_PROCEDURE_ARGUMENT
