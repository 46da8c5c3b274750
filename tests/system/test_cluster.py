import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from harness.client import Connection, Session
from harness.cluster import running_cluster
from harness.server import BINARY, ROOT
from harness.workloads import is_idle, wait_until

ENDLESS = "SELECT orderkey % 100000, sum(quantity) FROM tpch.sf100000.lineitem GROUP BY 1"
ENDLESS_ROWS = "SELECT orderkey, rpad(shipmode, 1000, 'x') FROM tpch.sf100000.lineitem"
BY_NATION = "SELECT count(*), sum(n) FROM (SELECT nationkey, count(*) n FROM tpch.sf1.customer GROUP BY 1)"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def fragile(tmp_path):
    """A cluster of its own, for a test that harms it."""
    with running_cluster(tmp_path, config="discovery.node-timeout=4s\nshutdown.grace-period=0s") as cluster:
        yield cluster


@pytest.fixture
def on():
    """Opens a session on a cluster or node."""
    with ExitStack() as stack:
        yield lambda target, **properties: Session(stack.enter_context(Connection(target.url)), properties=properties)


def info(node):
    with Connection(node.url) as connection:
        return connection.request("GET", "/v1/info").json()


def put_state(node, state):
    with Connection(node.url) as connection:
        return connection.request("PUT", "/v1/info/state", f'"{state}"'.encode()).status


def follow(session, page, until=lambda page: False):
    """Returns the page at which it stopped, and the rows before."""
    rows = []
    while "nextUri" in page and not until(page):
        page = session.connection.request("GET", page["nextUri"]).json()
        rows += page.get("data", [])
    return page, rows


def begin(session, sql):
    return follow(session, session.submit(sql), lambda page: page["stats"]["processedRows"] > 0)[0]


def holds_nothing(nodes):
    return all(info(node)["reservedBytes"] == 0 for node in nodes)


def test_a_killed_worker_fails_its_query_and_the_next_runs_on_the_rest(fragile, on):
    session = on(fragile)
    page = begin(session, ENDLESS)
    fragile.workers[1].stop(signal.SIGKILL)
    error = follow(session, page)[0]["error"]
    assert error["errorName"] == "REMOTE_HOST_GONE"
    assert "worker1" in error["message"]
    assert session.rows(BY_NATION) == [[25, 150000]]
    assert fragile.active_workers() == ["worker0", "worker2"]
    wait_until(lambda: holds_nothing([fragile.coordinator, fragile.workers[0], fragile.workers[2]]))


def test_a_frozen_worker_fails_its_query_and_rejoins_when_it_thaws(fragile, on):
    session = on(fragile)
    page = begin(session, ENDLESS)
    fragile.workers[0].process.send_signal(signal.SIGSTOP)
    try:
        assert follow(session, page)[0]["error"]["errorName"] == "REMOTE_HOST_GONE"
        assert session.rows(BY_NATION) == [[25, 150000]]
    finally:
        fragile.workers[0].process.send_signal(signal.SIGCONT)
    wait_until(lambda: len(fragile.active_workers()) == 3 and holds_nothing(fragile.workers))


def test_workers_drop_a_dead_coordinators_tasks_and_join_the_next(fragile, on):
    begin(on(fragile), ENDLESS)
    fragile.coordinator.stop(signal.SIGKILL)
    wait_until(lambda: holds_nothing(fragile.workers) and all(map(is_idle, fragile.workers)))
    fragile.start_coordinator(urlsplit(fragile.url).port)
    wait_until(lambda: len(fragile.active_workers()) == 3)
    assert on(fragile).rows(BY_NATION) == [[25, 150000]]


def test_workers_join_and_shut_down_while_a_query_runs(fragile, on):
    session = on(fragile)
    page = session.submit("SELECT orderkey FROM tpch.sf1.orders")
    page, rows = follow(session, page, lambda page: "data" in page)
    fragile.add_worker()
    assert put_state(fragile.workers[0], "SHUTTING_DOWN") == 200
    assert put_state(fragile.workers[0], "ACTIVE") == 400
    wait_until(lambda: fragile.active_workers() == ["worker1", "worker2", "worker3"])
    assert on(fragile).rows(BY_NATION) == [[25, 150000]]
    page, rest = follow(session, page)
    assert "error" not in page
    assert len({key for (key,) in rows + rest}) == len(rows + rest) == 1500000
    assert fragile.workers[0].process.wait(30) == 0


def test_a_drained_worker_can_return(fragile):
    assert put_state(fragile.workers[2], "DRAINING") == 200
    wait_until(lambda: info(fragile.workers[2])["state"] == "DRAINED")
    assert fragile.active_workers() == ["worker0", "worker1"]
    assert put_state(fragile.workers[2], "ACTIVE") == 200
    wait_until(lambda: len(fragile.active_workers()) == 3)


def test_a_committed_write_succeeds_whatever_happens_before_the_next_poll(fragile, on):
    session, observer = on(fragile), on(fragile)
    observer.rows("CREATE SCHEMA hive.lake")
    fragile.workers[0].process.send_signal(signal.SIGSTOP)
    page = session.submit("CREATE TABLE hive.lake.t AS SELECT nationkey FROM tpch.tiny.nation")
    page = session.connection.request("GET", page["nextUri"]).json()
    fragile.workers[0].process.send_signal(signal.SIGCONT)
    wait_until(lambda: observer.rows("SHOW TABLES FROM hive.lake"))
    observer.connection.request("DELETE", f"/v1/query/{page['id']}")
    fragile.workers[0].stop(signal.SIGKILL)
    wait_until(lambda: len(fragile.active_workers()) == 2)
    assert follow(session, page)[0]["updateCount"] == 25


def test_rows_that_died_with_a_worker_are_an_error(fragile, on):
    session = on(fragile, scale_writers="false")
    session.rows("CREATE TABLE memory.default.t AS SELECT orderkey FROM tpch.sf1.orders")
    fragile.workers[0].stop(signal.SIGKILL)
    wait_until(lambda: len(fragile.active_workers()) == 2)
    assert session.run("SELECT count(*) FROM memory.default.t").error["errorName"] == "NO_NODES_AVAILABLE"


@pytest.mark.parametrize(
    "config, complaint",
    [
        ("internal-communication.shared-secret=wrong", "differ in internal-communication.shared-secret"),
        ("node.environment=other", "node.environment is other here and test on the coordinator"),
        ("node.id=worker0", "has node.id worker0 already"),
    ],
)
def test_a_stranger_cannot_join(tmp_path, config, complaint):
    with running_cluster(tmp_path, 1, "internal-communication.shared-secret=right") as cluster:
        stranger = cluster.add_worker(config)
        wait_until(lambda: complaint in stranger.log)
        assert cluster.active_workers() == ["worker0"]


def test_internal_routes_need_a_signature(shared):
    with Connection(shared.workers[0].url) as connection:
        assert connection.request("POST", "/v1/internal/start-tasks", b"x").status == 401
        assert connection.request("POST", "/v1/statement", b"SELECT 1").status == 404


def test_a_slow_client_holds_back_the_scan_and_cancelling_frees_all(shared, on):
    session = on(shared)
    page = begin(session, ENDLESS_ROWS)
    wait_until(lambda: all(map(is_idle, shared.workers)))
    assert 0 < max(info(node)["reservedBytes"] for node in [shared.coordinator, *shared.workers]) < 200 << 20
    assert session.connection.request("DELETE", page["nextUri"]).status == 204
    wait_until(lambda: holds_nothing([shared.coordinator, *shared.workers]))


def test_a_vanished_clients_query_is_cleaned_up(tmp_path, on):
    with running_cluster(tmp_path, 2, "query.client.timeout=2s") as cluster:
        begin(on(cluster), ENDLESS)
        wait_until(lambda: holds_nothing(cluster.workers) and all(map(is_idle, cluster.workers)))
        assert ["ABANDONED_QUERY"] in on(cluster).rows("SELECT error_code FROM system.runtime.queries")


@pytest.mark.parametrize("limit", ["query_max_run_time", "query_max_execution_time"])
def test_time_limits_stop_the_workers(shared, on, limit):
    assert on(shared, **{limit: "500ms"}).run(ENDLESS).error["errorName"] == "EXCEEDED_TIME_LIMIT"
    wait_until(lambda: holds_nothing(shared.workers))


def test_a_limit_stops_the_stages_that_feed_it(shared, on):
    assert on(shared).rows(f"SELECT count(*) FROM ({ENDLESS_ROWS} LIMIT 100000), tpch.tiny.region") == [[500000]]


def test_a_workers_error_reaches_the_client(shared, on):
    error = on(shared).run("SELECT sum(1 / (orderkey - 5999975)) FROM tpch.sf1.orders").error
    assert error["errorName"] == "DIVISION_BY_ZERO"


@pytest.mark.parametrize("distribution", ["BROADCAST", "PARTITIONED"])
def test_dynamic_filters_prune_partitions(shared, on, distribution):
    session = on(shared, join_distribution_type=distribution, dynamic_filtering_wait_timeout="1m")
    session.rows("CREATE SCHEMA IF NOT EXISTS hive.lake")
    session.rows(
        "CREATE TABLE IF NOT EXISTS hive.lake.customers WITH (partitioned_by = ARRAY['nationkey']) "
        "AS SELECT custkey, nationkey FROM tpch.tiny.customer"
    )
    sql = "SELECT count(*) FROM hive.lake.customers JOIN tpch.tiny.nation USING (nationkey) WHERE name = 'PERU'"
    assert session.rows(sql) == [[56]]
    ((plan,),) = session.rows("EXPLAIN ANALYZE " + sql)
    assert re.search(r"lake:customers.*?Input: (\d+) rows", plan, re.DOTALL)[1] == "56"


def test_writers_scale_with_the_data(shared, on):
    def files(table, **properties):
        session = on(shared, task_concurrency="1", **properties)
        session.rows("CREATE SCHEMA IF NOT EXISTS hive.lake")
        session.rows(f"CREATE TABLE hive.lake.{table} AS SELECT orderkey FROM tpch.sf1.orders")
        ((count, rows),) = session.rows(f'SELECT count(DISTINCT "$path"), count(*) FROM hive.lake.{table}')
        assert rows == 1500000
        return count

    assert files("few") == 1
    assert files("many", writer_scaling_min_data_processed="1MB") == 3


def test_dropping_a_memory_table_frees_the_workers(tmp_path, on):
    small = {"catalog/memory.properties": "connector.name=memory\nmemory.max-data-per-node=20MB"}
    with running_cluster(tmp_path, 1, files=small) as cluster:
        session = on(cluster)
        create = "CREATE TABLE memory.default.{} AS SELECT orderkey FROM tpch.sf1.orders"
        session.rows(create.format("first"))
        assert session.run(create.format("second")).error["errorName"] == "MEMORY_LIMIT_EXCEEDED"
        session.rows("DROP TABLE memory.default.first")
        wait_until(lambda: not session.run(create.format("second")).error)


def test_a_hundred_clients_get_right_answers_beside_a_long_scan(shared, on):
    background = on(shared)
    page = begin(background, ENDLESS)

    def ask(number):
        with Connection(shared.url) as connection:
            return Session(connection).rows(
                f"SELECT count(*), max(custkey) FROM tpch.tiny.customer JOIN tpch.tiny.nation USING (nationkey) "
                f"WHERE custkey <= {number}"
            )

    with ThreadPoolExecutor(100) as pool:
        assert list(pool.map(ask, range(1, 101))) == [[[number, number]] for number in range(1, 101)]
    background.connection.request("DELETE", page["nextUri"])
    wait_until(lambda: holds_nothing([shared.coordinator, *shared.workers]))


def test_the_example_cluster_starts_and_stops_on_ctrl_c(tmp_path):
    command = [
        sys.executable,
        ROOT / "tools/local_cluster.py",
        BINARY,
        "--workers=2",
        "--port=0",
        f"--data-dir={tmp_path}",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as script:
        try:
            with Connection(re.search(r"http\S+", script.stdout.readline())[0]) as connection:
                session = Session(connection)
                wait_until(lambda: session.rows("SELECT count(*) FROM system.runtime.nodes") == [[3]])
                assert session.rows(BY_NATION) == [[25, 150000]]
            nodes = Path(f"/proc/{script.pid}/task/{script.pid}/children").read_text().split()
        finally:
            script.send_signal(signal.SIGINT)
    assert script.returncode == 0
    assert len(nodes) == 3
    assert not any(Path("/proc", node).exists() for node in nodes)
