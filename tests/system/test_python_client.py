"""Trino's own Python client against Kaon."""

import math
import random
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest
from dateutil.relativedelta import relativedelta
from trino.exceptions import TrinoUserError

from harness.workloads import ENDLESS_ROWS, ENDLESS_WORK, is_idle, numbers, wait_until


def run(cursor, sql, *parameters):
    return cursor.execute(sql, parameters or None).fetchall()


VALUES = [
    ("true", "boolean", True),
    ("TINYINT '-128'", "tinyint", -128),
    ("SMALLINT '32767'", "smallint", 32767),
    ("-2147483647", "integer", -2147483647),
    ("9223372036854775807", "bigint", 2**63 - 1),
    ("REAL '0.1'", "real", 0.1),
    ("1e0", "double", 1.0),
    ("1.7976931348623157e308", "double", 1.7976931348623157e308),
    ("-infinity()", "double", -math.inf),
    ("1.50", "decimal(3, 2)", Decimal("1.50")),
    (f"DECIMAL '-{'9' * 36}.99'", "decimal(38, 2)", Decimal(f"-{'9' * 36}.99")),
    ("U&'\"\\\\\\000A\\0001é\\+01F600'", "varchar(6)", '"\\\n\x01é😀'),
    ("CAST('a' AS char(3))", "char(3)", "a  "),
    ("X'00FFFE'", "varbinary", b"\x00\xff\xfe"),
    ("DATE '2024-02-29'", "date", date(2024, 2, 29)),
    ("TIMESTAMP '1969-12-31 23:59:59.123456'", "timestamp(6)", datetime(1969, 12, 31, 23, 59, 59, 123456)),
    ("INTERVAL '14' MONTH", "INTERVAL YEAR TO MONTH", relativedelta(years=1, months=2)),
    ("INTERVAL '25' HOUR", "INTERVAL DAY TO SECOND", timedelta(hours=25)),
    ("ARRAY[1.5, NULL]", "array(decimal(2, 1))", [Decimal("1.5"), None]),
    ("ROW(1, 'a')", "row(integer, varchar(1))", (1, "a")),
]


@pytest.mark.parametrize(("literal", "type_name", "value"), VALUES, ids=[case[1] for case in VALUES])
def test_value_arrives_with_its_type_and_survives_a_table(cursor, literal, type_name, value):
    assert run(cursor, f"SELECT {literal}") == [[value]]
    assert cursor.description[0].type_code == type_name
    run(cursor, f"CREATE TABLE t AS SELECT {literal} AS v")
    run(cursor, "INSERT INTO t VALUES NULL")
    assert sorted(run(cursor, "SELECT v FROM t"), key=lambda row: row[0] is None) == [[value], [None]]


def test_updates_report_their_type_and_count(cursor):
    run(cursor, "CREATE TABLE t (id bigint)")
    assert cursor.update_type == "CREATE TABLE"
    run(cursor, f"INSERT INTO t {numbers(5)}")
    assert (cursor.update_type, cursor.rowcount) == ("INSERT", 100_000)
    assert run(cursor, "SELECT count(*), sum(id) FROM t") == [[100_000, 4_999_950_000]]


def test_result_of_many_pages_is_complete_and_in_order(cursor):
    assert run(cursor, f"{numbers(6)} ORDER BY n DESC") == [[n] for n in reversed(range(1_000_000))]


@pytest.mark.parametrize("legacy", [False, True], ids=["EXECUTE IMMEDIATE", "PREPARE"])
def test_parameters(connect, legacy):
    cursor = connect(legacy_prepared_statements=legacy).cursor()
    values = [7, "it's, + 100% é", Decimal("1.25"), date(2020, 1, 2), b"\x01", None, True]
    assert run(cursor, "SELECT ?, ?, ?, ?, ?, ?, ?", *values) == [values]


def test_long_prepared_statement_fits_the_clients_header_limit(connect):
    cursor = connect(legacy_prepared_statements=True).cursor()
    items = ", ".join(f"'item {n}'" for n in range(10_000))
    assert run(cursor, f"SELECT ? IN ({items})", "item 9999") == [[True]]


def test_session_follows_use_set_and_reset(cursor):
    run(cursor, "USE system.runtime")
    assert ["queries"] in run(cursor, "SHOW TABLES")
    run(cursor, "SET SESSION max_recursion_depth = 3")
    assert run(cursor, "SHOW SESSION LIKE 'max_rec%'")[0][:3] == ["max_recursion_depth", "3", "10"]
    run(cursor, "RESET SESSION max_recursion_depth")
    assert run(cursor, "SHOW SESSION LIKE 'max_rec%'")[0][1] == "10"


def test_error_has_its_name_and_position(cursor):
    with pytest.raises(TrinoUserError) as failure:
        run(cursor, "SELECT 1,\n  nothing")
    assert (failure.value.error_name, failure.value.error_location) == ("COLUMN_NOT_FOUND", (2, 3))


def test_unknown_session_property_fails_the_query(connect):
    with pytest.raises(TrinoUserError, match="Did you mean 'task_concurrency'"):
        run(connect(session_properties={"task_concurency": "2"}).cursor(), "SELECT 1")


def test_queries_table_shows_running_and_failed_queries(connect):
    cursor = connect(user="ann", source="report").cursor()
    with pytest.raises(TrinoUserError) as failure:
        run(cursor, "SELECT 1 / 0")
    sql = """SELECT state, user, source, error_code, created, "end" FROM system.runtime.queries WHERE query_id = ?"""
    [[*fields, created, end]] = run(cursor, sql, failure.value.query_id)
    assert fields == ["FAILED", "ann", "report", "DIVISION_BY_ZERO"]
    assert datetime.now(UTC) - timedelta(minutes=10) < created <= end <= datetime.now(UTC)
    running = run(cursor, "SELECT query_id FROM system.runtime.queries WHERE user = 'ann' AND state = 'RUNNING'")
    assert running == [[cursor.query_id]]


def test_cancel_stops_the_work(server, cursor):
    with ThreadPoolExecutor() as pool:
        before = server.cpu_seconds()
        running = pool.submit(run, cursor, ENDLESS_WORK)
        wait_until(lambda: server.cpu_seconds() > before + 0.3)
        cursor.cancel()
        cancelled = server.cpu_seconds()
        with pytest.raises(TrinoUserError, match="USER_CANCELED|cancelled"):
            running.result()
    wait_until(lambda: is_idle(server))
    assert server.cpu_seconds() - cancelled < 1


def test_slow_client_stalls_the_query_and_can_go_on(server, cursor):
    cursor.execute(ENDLESS_ROWS).fetchone()
    wait_until(lambda: is_idle(server))
    assert len(cursor.fetchmany(300_000)) == 300_000
    cursor.cancel()


def test_concurrent_clients_get_their_own_answers(connect):
    run(connect().cursor(), "CREATE TABLE t (client integer, n integer)")

    def work(client, cursor):
        values = random.Random(client).sample(range(1000), 10)
        for n in values:
            run(cursor, f"INSERT INTO t VALUES ({client}, {n})")
        assert run(cursor, f"SELECT n FROM t WHERE client = {client} ORDER BY n") == [[n] for n in sorted(values)]

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(work, range(16), [connect().cursor() for _ in range(16)]))
