"""Starting, configuring and stopping a node."""

import signal
import socket
import subprocess
from urllib.parse import urlsplit

import pytest

from harness.client import Connection, Session
from harness.server import BINARY, Server, StartError
from harness.workloads import ENDLESS_ROWS, ENDLESS_WORK, is_idle, numbers, wait_until


def error_of(session, sql):
    return session.run(sql).error["errorName"]


def test_trino_etc_folder_starts(start, monkeypatch):
    monkeypatch.setenv("CLUSTER", "production")
    server, session = start(
        "coordinator=true\r\nnode-scheduler.include-coordinator=true\r\ndiscovery.uri=http://localhost:8080\r\n"
        "query.max-memory=5GB\r\ntask.max-worker-threads=2C\r\nmax-recursion-depth : 7\r\n"
        "sql.default-catalog=memory\r\nsql.default-schema=default\r\nquery.min-expire-age=30m\r\n",
        **{
            "node.properties": "node.environment=${ENV:CLUSTER}\nnode.id=first\nnode.bind-ip=127.0.0.1",
            "jvm.config": "-server\n-Xmx1G\n-XX:+ExitOnOutOfMemoryError",
            "log.properties": "io.trino=INFO",
            "catalog/jmx.properties": "connector.name=jmx\njmx.max-entries=10",
        },
    )
    assert session.connection.request("GET", "/v1/info").json()["environment"] == "production"
    assert "config.properties:9: query.min-expire-age has no effect" in server.log
    assert session.rows("SHOW SESSION LIKE 'max_recursion_depth'")[0][1:3] == ["7", "7"]
    assert session.rows("SHOW CATALOGS") == [["jmx"], ["memory"], ["system"]]
    assert session.rows("CREATE TABLE t AS SELECT 1 AS a") == [[1]]
    assert "no connector 'jmx'" in server.log
    assert error_of(session, "SHOW SCHEMAS FROM jmx") == "CATALOG_UNAVAILABLE"


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("config.properties", "\nquery.max-lenght=5", r"config.properties:2: unknown .*mean query.max-length\?"),
        ("config.properties", "http-server.http.port=99999", "config.properties:1: .* from 0 to 65535"),
        ("config.properties", "query.max-memory-per-node=lots", "query.max-memory-per-node: 'lots'"),
        ("config.properties", "http-server.authentication.type=PASSWORD", "weaken security"),
        ("config.properties", "sql.forced-session-time-zone=Nowhere", "Time zone not supported"),
        ("config.properties", "node.id=${ENV:KAON_NOT_SET}", "KAON_NOT_SET is not set"),
        ("access-control.properties", "access-control.name=read-only", "weaken security"),
        ("jvm.config", "-Xmx1.5Q", "jvm.config:1: "),
        ("catalog/a.properties", "", "a.properties: connector.name: it must be set"),
        ("catalog/a.properties", "connector.name=memory\nmemory.max-data=1GB", "a.properties:2: unknown property"),
        ("catalog/system.properties", "connector.name=memory", "system is taken"),
    ],
)
def test_wrong_configuration_stops_the_start(tmp_path, file, text, message):
    with pytest.raises(StartError, match=message + "(?s:.*)exit status 1$"):
        Server(tmp_path, {file: text}).stop()


def test_busy_port_is_reported(server, tmp_path):
    command = [BINARY, "server", "--data-dir", tmp_path, "--port", str(urlsplit(server.url).port)]
    process = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert process.returncode == 1
    assert "Address already in use" in process.stderr


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_signal_stops_a_busy_server_cleanly(tmp_path, how):
    server = Server(tmp_path)
    with Connection(server.url) as http:
        http.request("GET", Session(http).submit(ENDLESS_WORK)["nextUri"])
        assert server.stop(how) == 0, server.log


def test_silent_client_is_abandoned_and_heartbeats_count(start):
    server, session = start("query.client.timeout=1s")
    http = session.connection
    silent, alive = session.submit(ENDLESS_WORK), session.submit("SELECT 1")
    state = f"SELECT error_code FROM system.runtime.queries WHERE query_id = '{silent['id']}'"
    wait_until(lambda: http.request("HEAD", alive["nextUri"]) and session.rows(state) == [["ABANDONED_QUERY"]])
    assert http.request("GET", alive["nextUri"]).json()["data"] == [[1]]
    assert http.request("GET", silent["nextUri"]).json()["error"]["errorName"] == "ABANDONED_QUERY"


@pytest.mark.parametrize("limit", ["query_max_run_time", "query_max_execution_time"])
def test_time_limit(server, session, limit):
    session.properties[limit] = "50ms"
    assert error_of(session, ENDLESS_WORK) == "EXCEEDED_TIME_LIMIT"
    wait_until(lambda: is_idle(server))


def test_history_and_queue_are_bounded(start):
    _, session = start("query.max-history=3\nquery.max-queued-queries=2")
    for n in range(5):
        session.rows(f"SELECT {n}")
    history = session.rows("SELECT query FROM system.runtime.queries WHERE state = 'FINISHED' ORDER BY 1")
    assert history == [["SELECT 2"], ["SELECT 3"], ["SELECT 4"]]
    waiting = [session.submit("SELECT 1") for _ in range(2)]
    assert error_of(session, "SELECT 1") == "QUERY_QUEUE_FULL"
    session.connection.request("DELETE", waiting[0]["nextUri"])
    assert session.rows("SELECT 1") == [[1]]


@pytest.mark.parametrize(
    "etc", [{"config": "query.max-memory-per-node=20MB"}, {"jvm.config": "-Xmx32m"}], ids=["query", "node"]
)
def test_memory_limit_fails_only_the_query(start, etc):
    _, session = start(**etc)
    assert error_of(session, f"SELECT count(DISTINCT n) FROM ({ENDLESS_ROWS})") == "EXCEEDED_LOCAL_MEMORY_LIMIT"
    assert session.rows(f"SELECT count(DISTINCT n) FROM ({numbers(3)})") == [[1000]]


def test_memory_catalog_has_a_limit_and_frees_what_is_dropped(start):
    _, session = start(**{"catalog/small.properties": "connector.name=memory\nmemory.max-data-per-node=12MB"})
    eight_megabytes = numbers(6)
    assert error_of(session, f"CREATE TABLE small.default.a AS {ENDLESS_ROWS}") == "MEMORY_LIMIT_EXCEEDED"
    wait_until(lambda: not session.run(f"CREATE TABLE small.default.a AS {eight_megabytes}").error)
    assert error_of(session, f"INSERT INTO small.default.a {eight_megabytes}") == "MEMORY_LIMIT_EXCEEDED"
    session.rows("DROP TABLE small.default.a")
    wait_until(lambda: not session.run(f"CREATE TABLE small.default.b AS {eight_megabytes}").error)


def test_idle_and_half_sent_connections_are_closed(start):
    server, _ = start("http-server.net.max-idle-time=100ms")
    address = urlsplit(server.url)
    for sent in (b"", b"POST /v1/statement HTTP/1.1\r\nContent-Length: 9\r\n\r\nSEL"):
        with socket.create_connection((address.hostname, address.port), timeout=30) as connection:
            connection.sendall(sent)
            assert connection.recv(100) == b""


@pytest.mark.parametrize("trusted", [True, False])
def test_forwarded_headers_count_only_when_configured(start, trusted):
    server, session = start(f"http-server.process-forwarded={trusted}")
    headers = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "sql.example.net"}
    page = session.connection.request("POST", "/v1/statement", b"SELECT 1", headers).json()
    assert page["nextUri"].startswith("https://sql.example.net/v1/" if trusted else server.url + "/v1/")
