"""The client protocol as it is on the wire."""

import base64
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from harness.client import Connection
from harness.workloads import ENDLESS_ROWS, ENDLESS_WORK, numbers


def last_page(http, page):
    while "nextUri" in page:
        page = http.request("GET", page["nextUri"]).json()
    return page


def post(http, sql, **headers):
    named = {"X-Trino-" + name.replace("_", "-"): value for name, value in headers.items()}
    return http.request("POST", "/v1/statement", sql.encode(), named)


def exchange(server, request):
    """Sends bytes, and returns all that comes back until the server closes the connection."""
    address = urlsplit(server.url)
    with socket.create_connection((address.hostname, address.port), timeout=30) as connection:
        connection.sendall(request)
        return connection.makefile("rb").read()


def test_info(http):
    info = http.request("GET", "/v1/info").json()
    assert (info["nodeVersion"], info["coordinator"], info["starting"]) == ({"version": "481"}, True, False)


def test_rows_and_end_of_a_short_query_come_in_the_first_get(http, session):
    page = http.request("GET", session.submit("SELECT 1, 1e0, REAL '2', 1e30, nan()")["nextUri"])
    assert b'"data":[[1,1.0,2.0,1e+30,"NaN"]]' in page.body
    assert "nextUri" not in page.json()
    assert page.json()["stats"]["state"] == "FINISHED"


def test_type_signatures(http, session):
    sql = """SELECT CAST(NULL AS row("a b" varchar, m map(date, array(decimal(5, 2))))), ROW(NULL)"""
    named, anonymous = last_page(http, session.submit(sql))["columns"]

    def signature(name, *arguments):
        return {"rawType": name, "arguments": [{"kind": kind, "value": value} for kind, value in arguments]}

    def field(name, signature):
        return "NAMED_TYPE", {"fieldName": {"name": name}, "typeSignature": signature}

    decimals = signature("array", ("TYPE", signature("decimal", ("LONG", 5), ("LONG", 2))))
    assert named["type"] == 'row("a b" varchar, m map(date, array(decimal(5, 2))))'
    assert named["typeSignature"] == signature(
        "row",
        field("a b", signature("varchar", ("LONG", 2147483647))),
        field("m", signature("map", ("TYPE", signature("date")), ("TYPE", decimals))),
    )
    assert anonymous["typeSignature"] == signature("row", ("NAMED_TYPE", {"typeSignature": signature("unknown")}))


def test_old_client_gets_timestamps_in_milliseconds(http):
    page = last_page(http, post(http, "SELECT TIMESTAMP '2020-01-01 00:00:00.123556'").json())
    assert page["data"] == [["2020-01-01 00:00:00.124"]]
    assert page["columns"][0]["typeSignature"] == {"rawType": "timestamp", "arguments": []}


def test_update_has_empty_columns_and_no_data(http, session, schema):
    page = last_page(http, session.submit(f"CREATE TABLE memory.{schema}.t (a integer)"))
    assert (page["columns"], page["updateType"], "data" in page) == ([], "CREATE TABLE", False)


def test_repeated_requests_write_once(http, session, schema):
    session.rows(f"CREATE TABLE memory.{schema}.t (a integer)")
    lost = session.submit(f"INSERT INTO memory.{schema}.t VALUES 1")
    kept = session.submit(f"INSERT INTO memory.{schema}.t VALUES 1")
    assert last_page(http, kept)["updateCount"] == last_page(http, kept)["updateCount"] == 1
    assert session.rows(f"SELECT count(*) FROM memory.{schema}.t") == [[1]]
    assert http.request("DELETE", lost["nextUri"]).status == 204


def test_tokens(http, session):
    first = session.submit(ENDLESS_ROWS)["nextUri"]
    page = http.request("GET", first)
    assert http.request("GET", first).body == page.body
    second = page.json()["nextUri"]
    assert http.request("HEAD", second).status == 200
    assert http.request("GET", first).body == page.body
    third = http.request("GET", second).json()["nextUri"]
    assert http.request("GET", first).status == 410
    prefix, secret, _ = third.rsplit("/", 2)
    for wrong in (f"{secret}/9", f"{secret}/x", f"{secret}/-1", f"{'0' * len(secret)}/2"):
        assert http.request("GET", f"{prefix}/{wrong}").status == 404
    assert http.request("DELETE", third).status == 204
    assert http.request("GET", third).json()["error"]["errorName"] == "USER_CANCELED"


def test_simultaneous_requests_for_a_page_get_the_same_one(server, http, session):
    uri = session.submit(ENDLESS_WORK)["nextUri"]

    def fetch(_):
        with Connection(server.url) as connection:
            return connection.request("GET", uri).json()

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(fetch, range(2))
    assert first == second and "data" not in first
    assert http.request("DELETE", f"/v1/query/{first['id']}").status == 204
    assert last_page(http, first)["error"]["errorName"] == "USER_CANCELED"


def test_failed_write_leaves_nothing(session, schema):
    failing = f"SELECT 1 / (n - 99999) AS a FROM ({numbers(5)})"
    assert session.run(f"CREATE TABLE memory.{schema}.t AS {failing}").error["errorName"] == "DIVISION_BY_ZERO"
    session.rows(f"CREATE TABLE memory.{schema}.t (a bigint)")
    assert session.run(f"INSERT INTO memory.{schema}.t {failing}").error["errorName"] == "DIVISION_BY_ZERO"
    assert session.rows(f"SELECT count(*) FROM memory.{schema}.t") == [[0]]


@pytest.mark.parametrize(
    ("headers", "error"),
    [
        ({"Session": "task_concurrency=many"}, "INVALID_SESSION_PROPERTY"),
        ({"Time_Zone": "Mars/Olympus"}, "NOT_SUPPORTED"),
        ({"Transaction_Id": "4c6e"}, "UNKNOWN_TRANSACTION"),
        ({"Prepared_Statement": "q=EXECUTE+q"}, "NOT_SUPPORTED"),
        ({"Prepared_Statement": "q=$zstd:AAAA"}, "GENERIC_USER_ERROR"),
    ],
)
def test_wrong_session_fails_the_query(http, headers, error):
    page = last_page(http, post(http, "EXECUTE q", **headers).json())
    assert (page["error"]["errorName"], page["stats"]["state"]) == (error, "FAILED")


@pytest.mark.parametrize(
    ("zone", "canonical"),
    [
        ("Europe/Oslo", "Europe/Oslo"),
        ("Etc/UTC", "UTC"),
        ("+5", "+05:00"),
        ("-0330", "-03:30"),
        ("Etc/GMT+2", "-02:00"),
    ],
)
def test_set_time_zone(session, zone, canonical):
    session.rows(f"SET TIME ZONE '{zone}'")
    assert session.properties == {"time_zone_id": canonical}
    session.rows("SET TIME ZONE LOCAL")
    assert session.properties == {}


@pytest.mark.parametrize(
    ("body", "headers", "status", "message"),
    [
        (b" ", {}, 400, "empty"),
        (b"SELECT '\xff'", {}, 400, "UTF-8"),
        (b"SELECT 1", {"X-Trino-Schema": "a"}, 400, "catalog is not"),
        (b"SELECT 1", {"X-Trino-Session": "a"}, 400, "X-Trino-Session"),
        (b"SELECT 1", {"X-Trino-Prepared-Statement": "a=%zz"}, 400, "X-Trino-Prepared-Statement"),
        (b"SELECT 1", {"X-Trino-User": ""}, 401, "X-Trino-User"),
        (b"SELECT 1", {"Authorization": "Basic " + base64.b64encode(b"a:b").decode()}, 401, "Password not allowed"),
    ],
)
def test_malformed_statement_request(http, body, headers, status, message):
    reply = http.request("POST", "/v1/statement", body, headers)
    assert reply.status == status
    assert message in reply.body.decode()


@pytest.mark.parametrize(
    ("request_bytes", "status"),
    [
        pytest.param(b"\x16\x03\x01\x02\x00 not HTTP\r\n\r\n", 400, id="binary"),
        pytest.param(b"POST /v1/statement HTTP/1.1\r\nContent-Length: -1\r\n\r\n", 400, id="length"),
        pytest.param(b"POST /v1/statement HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n", 400, id="chunk"),
        pytest.param(b"POST /v1/statement HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n", 413, id="body limit"),
        pytest.param(b"GET /v1/info HTTP/1.1\r\nX: " + b"x" * (3 << 20) + b"\r\n\r\n", 431, id="header limit"),
        pytest.param(b"GET /v1/nothing HTTP/1.0\r\n\r\n", 404, id="path"),
        pytest.param(b"PUT /v1/statement HTTP/1.0\r\n\r\n", 405, id="method"),
    ],
)
def test_malformed_http_is_refused_and_the_server_goes_on(server, session, request_bytes, status):
    assert exchange(server, request_bytes).startswith(b"HTTP/1.1 %d " % status)
    assert session.rows("SELECT 1") == [[1]]


def test_chunked_pipelined_and_continued_requests(server):
    first = b"POST /v1/statement HTTP/1.1\r\nX-Trino-User: a\r\nTransfer-Encoding: chunked\r\n\r\n"
    first += b"3\r\nSEL\r\n5\r\nECT 1\r\n0\r\n\r\n"
    assert exchange(server, first + b"GET /v1/info HTTP/1.0\r\n\r\n").count(b"HTTP/1.1 200 OK") == 2

    address = urlsplit(server.url)
    with socket.create_connection((address.hostname, address.port), timeout=30) as connection:
        connection.sendall(b"POST /v1/statement HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 8\r\n\r\n")
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"


def test_query_length_counts_characters(session):
    longest = "SELECT 1 --".ljust(1_000_000, "é")
    assert session.rows(longest) == [[1]]
    assert session.run(longest + " ").error["errorName"] == "QUERY_TEXT_TOO_LARGE"


def test_deepest_sql_fits_the_stack(session):
    assert session.rows("SELECT " + " + ".join(["x"] * 1900) + " FROM (VALUES 1, 1) t(x)") == [[1900], [1900]]
    assert session.run("SELECT " + "(" * 100_000 + "1" + ")" * 100_000).error["errorName"] == "SYNTAX_ERROR"
