"""The shell in batch mode. The formats' expected text is what Trino's CLI prints."""

import json
import signal
import socket
import subprocess

import pytest

from harness.server import BINARY
from harness.workloads import ENDLESS_ROWS, ENDLESS_WORK, wait_until

SAMPLE = (
    r"""SELECT * FROM (VALUES (1, 1e7, '日本', U&'a"b,\000Ac|\005C'), (-100, NULL, 'é', NULL)) t(id, d, name, note)"""
)
FORMATS = {
    "ALIGNED": [
        "  id  |   d   | name | note ",
        "------+-------+------+------",
        '    1 | 1.0E7 | 日本 | a"b,+',
        "      |       |      | c|\\  ",
        " -100 |  NULL | é    | NULL ",
        "(2 rows)",
    ],
    "VERTICAL": [
        "-[ RECORD 1 ]",
        *["id   | 1", "d    | 1.0E7", "name | 日本", 'note | a"b,', "     | c|\\"],
        "-[ RECORD 2 ]",
        *["id   | -100", "d    | NULL", "name | é", "note | NULL"],
    ],
    "MARKDOWN": [
        "|   id |     d | name | note          |",
        "| ----:| -----:| ---- | ------------- |",
        r'|    1 | 1.0E7 | 日本 | a"b,<br>c\|\\ |',
        "| -100 |  NULL | é    | NULL          |",
    ],
    "TSV": ['1\t1.0E7\t日本\ta"b,\\nc|\\\\', "-100\t\té\t"],
    "CSV": ['"1","1.0E7","日本","a""b,', 'c|\\"', '"-100","","é",""'],
    "CSV_UNQUOTED": ['1,1.0E7,日本,a"b,', "c|\\", "-100,,é,"],
    "JSON": [r'{"id":1,"d":1.0E7,"name":"日本","note":"a\"b,\nc|\\"}', '{"id":-100,"d":null,"name":"é","note":null}'],
    "NULL": [],
}
FORMATS |= {
    "AUTO": FORMATS["ALIGNED"],
    "TSV_HEADER": ["id\td\tname\tnote", *FORMATS["TSV"]],
    "CSV_HEADER": ['"id","d","name","note"', *FORMATS["CSV"]],
    "CSV_HEADER_UNQUOTED": ["id,d,name,note", *FORMATS["CSV_UNQUOTED"]],
}


def run(*flags, stdin=b""):
    done = subprocess.run([BINARY, "sql", *flags], input=stdin, capture_output=True, timeout=60)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.fixture
def sql(server):
    return lambda *flags, **options: run("--server", server.url, *flags, **options)


@pytest.fixture
def launch(server):
    processes = []

    def launch(*flags):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        processes.append(subprocess.Popen([BINARY, "sql", server.url, *flags], bufsize=0, **pipes))
        return processes[-1]

    yield launch
    for process in processes:
        with process:
            process.kill()


def test_the_engine_runs_in_the_process(tmp_path):
    query = "SELECT nationkey, count(*) FROM tpch.sf1.customer GROUP BY nationkey"
    status, out, err = run("--data-dir", tmp_path, "--execute", query)
    assert (status, err) == (0, "")
    assert len(out.splitlines()) == 25 and '"0","5925"' in out.splitlines()


def test_the_engine_in_the_process_takes_an_etc_folder(tmp_path):
    (tmp_path / "etc/catalog").mkdir(parents=True)
    (tmp_path / "etc/config.properties").touch()
    (tmp_path / "etc/catalog/scratch.properties").write_text("connector.name=memory")
    assert run("--etc-dir", tmp_path / "etc", "--execute", "SHOW CATALOGS") == (0, '"scratch"\n"system"\n', "")


@pytest.mark.parametrize("name", FORMATS)
def test_formats(sql, name):
    assert sql("--output-format", name, "--execute", SAMPLE) == (0, "".join(f"{line}\n" for line in FORMATS[name]), "")


@pytest.mark.parametrize(
    ("name", "text"),
    [("ALIGNED", " a \n---\n(0 rows)\n"), ("VERTICAL", "(no rows)\n"), ("CSV_HEADER", '"a"\n'), ("JSON", "")],
)
def test_formats_without_rows(sql, name, text):
    assert sql("--output-format", name, "--execute", "SELECT 1 AS a WHERE false") == (0, text, "")


def test_nested_and_binary_values(sql):
    query = "SELECT ARRAY[REAL '0.1', NULL] a, CAST(ROW(1, X'00ff') AS row(x int, y varbinary)) r, ROW(nan(), 1.50) n"
    assert sql("--output-format", "TSV", "--execute", query)[1] == "[0.1, NULL]\t{x=1, y=00 ff}\t{NaN, 1.50}\n"
    document = json.loads(sql("--output-format", "JSON", "--execute", query)[1])
    assert document == {"a": [0.1, None], "r": {"x": 1, "y": "00 ff"}, "n": {"field0": "NaN", "field1": "1.50"}}


def test_a_long_table_has_one_header_and_every_row(sql):
    _, out, _ = sql("--output-format", "ALIGNED", "--execute", "SELECT name, address FROM tpch.sf1.customer")
    assert out.count("address") == 1 and out.count("Customer#") == 150000 and out.endswith("(150000 rows)\n")


def test_session_state_is_carried(sql, schema):
    script = f"""USE memory.{schema}; CREATE TABLE t AS SELECT 'a,b+c' AS x;
        SET SESSION query_max_run_time = '7m'; PREPARE p FROM SELECT x || ? FROM t WHERE x <> '=,';
        EXECUTE p USING 'é'; SHOW SESSION LIKE 'query_max_run_time'; DEALLOCATE PREPARE p; EXECUTE p USING ''"""
    status, out, err = sql("--execute", script)
    assert out.startswith('"a,b+cé"\n"query_max_run_time","7m"')
    assert err.startswith("USE\nCREATE TABLE: 1 row\nSET SESSION\nPREPARE\nDEALLOCATE\nQuery ") and status == 1


def test_flags_start_the_session(sql, server):
    query = "SELECT current_user, current_catalog, current_schema; SHOW SESSION LIKE 'page_rows'"
    flags = ["--user", "ann", "--session", "page_rows=5", "--session", "task_concurrency=1"]
    for _, out, _ in (
        sql(*flags, "--catalog", "tpch", "--schema", "tiny", "--execute", query),
        run(f"{server.url}/tpch/tiny", *flags, "--execute", query),
    ):
        assert out.startswith('"ann","tpch","tiny"\n"page_rows","5"')


def test_only_semicolons_between_statements_split(sql):
    script = b"""-- first; not\nSELECT ';' AS "a;b" /* ; */;; /* only a comment */ ; SELECT 'it''s;'\n-- the end;"""
    assert sql(stdin=script) == (0, '";"\n"it\'s;"\n', "")


@pytest.mark.parametrize(
    "function",
    [
        "FUNCTION f(x int) RETURNS int BEGIN IF x > 0 THEN RETURN CASE x WHEN 1 THEN 2 END; END IF; RETURN 0; END",
        "FUNCTION f(begin int) RETURNS int RETURN begin",
        "FUNCTION f(x int) RETURNS int LANGUAGE PYTHON AS $$\na = 1; b = 2\n$$",
    ],
)
def test_a_functions_body_stays_whole(sql, session, schema, function):
    statement = f"WITH {function} SELECT f(1)"
    sql("--ignore-errors", "--source", schema, "--execute", f"{statement}; SELECT 2")
    sent = session.rows(f"SELECT query FROM system.runtime.queries WHERE source = '{schema}' ORDER BY query")
    assert sent == [["SELECT 2"], [statement]]


def test_a_failure_stops_the_script_and_points_at_the_cause(sql, tmp_path):
    script = tmp_path / "script.sql"
    script.write_text("SELECT 1;\n\nSELECT 2,\n\t'日本', nope;\nSELECT 3;")
    status, out, err = sql("-f", script)
    assert (status, out) == (1, '"1"\n')
    assert "failed: line 2:8: Column 'nope' cannot be resolved" in err
    assert f"LINE 2:     '日本', nope\n{' ' * 20}^\nThe statement starts at line 3 of {script}\n" in err
    assert sql("-f", script, "--ignore-errors")[:2] == (1, '"1"\n"3"\n')


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_encodings(sql, encoding, mark):
    script = mark + "-- note\r\nSELECT 'é😀';\r\nSELECT\r\n2\r\n"
    assert sql(stdin=script.encode(encoding)) == (0, '"é😀"\n"2"\n', "")


def test_other_encodings_are_refused(sql):
    status, out, err = sql(stdin="SELECT 1;\nSELECT\n'é';".encode("cp1252"))
    assert (status, out) == (1, '"1"\n') and "Line 3 of standard input is not UTF-8" in err
    assert "neither UTF-8 nor valid UTF-16" in sql(stdin="SELECT 1".encode("utf-32"))[2]


def test_statements_from_a_pipe_run_as_they_arrive(launch):
    shell = launch()
    shell.stdin.write(b"SELECT 1; SELECT 'a;")
    assert shell.stdout.readline() == b'"1"\n'
    assert shell.communicate(b"b'", timeout=30) == (b'"a;b"\n', b"")


@pytest.mark.parametrize("how", ["ctrl-c", "closed output"])
def test_stopping_the_shell_cancels_the_query(launch, session, schema, how):
    shell = launch("--source", schema, "--execute", ENDLESS_WORK if how == "ctrl-c" else ENDLESS_ROWS)
    outcome = f"SELECT state, error_code FROM system.runtime.queries WHERE source = '{schema}'"
    wait_until(lambda: session.rows(outcome) == [["RUNNING", None]])
    if how == "ctrl-c":
        shell.send_signal(signal.SIGINT)
    else:
        assert shell.stdout.readline().startswith(b'"')
        shell.stdout.close()
    assert shell.wait(30) == (130 if how == "ctrl-c" else 141)
    assert session.rows(outcome) == [["FAILED", "USER_CANCELED"]]


def test_a_full_disk_is_a_failure(server):
    with open("/dev/full", "w") as full:
        command = [BINARY, "sql", server.url, "--execute", "SELECT 1"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1 and "No space left" in done.stderr


def test_progress_leaves_the_output_alone(sql):
    _, out, err = sql("--progress", "--execute", "SELECT count(*) FROM tpch.tiny.orders")
    assert out == '"15000"\n' and ", FINISHED, 1 node\n" in err and "[15K rows, " in err


def test_an_absent_server_is_named():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        status, _, err = run("--server", address, "--execute", "SELECT 1")
    assert status == 1 and f"No answer from http://{address}" in err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--insecure"], "--insecure: Kaon's shell does not support this flag"),
        (["--truststore-path", "x"], "--truststore-path: Kaon's shell does not support this flag"),
        (["--output-format", "XML"], "expected ALIGNED, AUTO"),
        (["--session", "page_rows"], "expected NAME=VALUE"),
        (["--timezone", "Mars/Base", "--execute", "SELECT 1"], "Time zone not supported: Mars/Base"),
        (["--schema", "tiny"], "--schema needs --catalog"),
        (["--access-token", "secret"], "only to an https:// server"),
        (["--data-dir", "x"], "excludes"),
        (["--file", "absent.sql"], "Cannot open absent.sql: No such file"),
        (["--user", "a\nb", "--execute", "SELECT 1"], "a header holds a line break"),
    ],
)
def test_wrong_flags_are_refused(sql, flags, message):
    status, out, err = sql(*flags)
    assert status != 0 and out == "" and message in err
