"""What a node and a cluster tell of their plans and queries."""

import json
import re

import pytest

from harness.client import Connection, Session
from harness.cluster import running_cluster
from harness.workloads import wait_until

GROUPING = "SELECT nationkey, count(*) FROM tpch.sf1.customer GROUP BY nationkey"
ENDLESS = "SELECT sum(quantity) FROM tpch.sf10000.lineitem"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("cluster")) as cluster, Connection(cluster.url) as connection:
        yield Session(connection)


@pytest.fixture(params=["session", "cluster"])
def either(request):
    return request.getfixturevalue(request.param)


def get(session, path):
    return session.connection.request("GET", path).json()


def report_after(session, sql):
    page = session.submit(sql)
    while "nextUri" in page:
        page = get(session, page["nextUri"])
    return get(session, f"/v1/query/{page['id']}")


def start_unattended(session, sql):
    """Starts a query, and gives its first page without asking for the rest."""
    page = session.submit(sql)
    while page["stats"]["state"] == "QUEUED":
        page = get(session, page["nextUri"])
    return page


def explain(session, sql):
    [[text]] = session.rows(f"EXPLAIN {sql}")
    return text


def nodes_of(tree):
    yield tree
    for child in tree["children"]:
        yield from nodes_of(child)


def test_a_finished_query_reports_its_work(either):
    report = report_after(either, GROUPING)
    stats = report["queryStats"]
    assert (report["state"], report["query"]) == ("FINISHED", GROUPING)
    assert (stats["processedInputPositions"], stats["outputPositions"]) == (150000, 25)
    assert stats["completedTasks"] == stats["totalTasks"] > 0
    assert stats["createTime"] <= stats["endTime"]
    [scan] = [entry for entry in stats["operatorSummaries"] if entry["operatorType"] == "TableScanOperator"]
    assert scan["outputPositions"] == 150000
    listed = {query["queryId"]: query for query in get(either, "/v1/query?state=finished")}
    assert listed[report["queryId"]]["queryStats"]["totalCpuTime"] == stats["totalCpuTime"]
    assert report["queryId"] not in [query["queryId"] for query in get(either, "/v1/query?state=FAILED")]


def test_stages_and_tasks_add_up(cluster):
    report = report_after(cluster, GROUPING)
    root, hashed, source = report["stages"]["stages"]
    assert report["stages"]["outputStageId"] == root["stageId"]
    assert [stage["subStages"] for stage in (root, hashed, source)] == [[hashed["stageId"]], [source["stageId"]], []]
    assert {stage["state"] for stage in (root, hashed, source)} == {"FINISHED"}
    assert hashed["stageStats"]["internalNetworkInputPositions"] == source["stageStats"]["outputPositions"]
    tasks = source["tasks"]
    assert sorted(task["taskStatus"]["nodeId"] for task in tasks) == ["worker0", "worker1", "worker2"]
    assert sum(task["stats"]["pipelines"][0]["processedInputPositions"] for task in tasks) == 150000
    rows = cluster.rows(
        "SELECT task_id, node_id, state, processed_input_rows FROM system.runtime.tasks "
        f"WHERE query_id = '{report['queryId']}' AND stage_id = '{source['stageId']}' ORDER BY 1"
    )
    assert rows == [
        [
            task["taskStatus"]["taskId"],
            task["taskStatus"]["nodeId"],
            "FINISHED",
            task["stats"]["processedInputPositions"],
        ]
        for task in tasks
    ]


def test_dynamic_filters_are_reported(cluster):
    session = Session(cluster.connection, "tpch", "sf1", {"join_distribution_type": "PARTITIONED"})
    report = report_after(session, "SELECT count(*) FROM customer JOIN nation USING (nationkey) WHERE regionkey = 0")
    filters = report["queryStats"]["dynamicFiltersStats"]
    assert (filters["totalDynamicFilters"], filters["dynamicFiltersCompleted"]) == (1, 1)
    assert filters["dynamicFilterDomainStats"][0]["simplifiedDomain"] == "5 values in [0, 16]"


def test_an_unknown_query_is_gone(http):
    assert http.request("GET", "/v1/query/20200101_000000_00000_aaaaa").status == 410


def test_a_failure_shows_while_no_client_polls(either):
    # Rows come from the first split on, and only the last row fails.
    page = start_unattended(either, "SELECT 1 / (orderkey - 60000000) FROM tpch.sf10.orders WHERE orderkey % 10000 = 0")
    wait_until(lambda: get(either, f"/v1/query/{page['id']}")["state"] == "FAILED")
    report = get(either, f"/v1/query/{page['id']}")
    assert report["errorCode"]["name"] == "DIVISION_BY_ZERO"
    assert "zero" in report["failureInfo"]["message"]


def test_kill_query_stops_the_tasks(either):
    page = start_unattended(either, ENDLESS)
    running = f"SELECT count(*) FROM system.runtime.tasks WHERE query_id = '{page['id']}' AND state = 'RUNNING'"
    wait_until(lambda: either.rows(running) != [[0]])
    kill = f"CALL system.runtime.kill_query(query_id => '{page['id']}', message => 'too slow')"
    assert either.run(kill).update_type == "CALL"
    while "nextUri" in page:
        page = get(either, page["nextUri"])
    assert page["error"]["errorName"] == "ADMINISTRATIVELY_KILLED"
    assert page["error"]["message"] == "Query killed. Message: too slow"
    wait_until(lambda: either.rows(running) == [[0]])
    assert "not running" in either.run(kill).error["message"]


def test_explain_analyze_shows_each_fragment_s_work(cluster):
    fragments = dict(re.findall(r"Fragment \d \[(\w+)\]\n(.*?)\n\n", explain(cluster, f"ANALYZE {GROUPING}"), re.S))
    assert re.search(r"Input: 150000 rows, .*Tasks count: 3, Splits: [1-9]", fragments["SOURCE"], re.S)
    [partial] = re.findall(r"Input: 150000 rows, Output: (\d+) rows", fragments["SOURCE"])
    assert re.search(rf"Input: {partial} rows, Output: 25 rows\n.*Tasks count: 3, Splits: 0", fragments["HASH"])


def test_explain_analyze_of_a_write_writes(either):
    text = explain(either, "ANALYZE VERBOSE CREATE TABLE memory.default.explained AS TABLE tpch.tiny.orders")
    assert re.search(r"TableWriter: drivers: \d+, .* input: 15000 rows", text)
    assert either.rows("SELECT count(*) FROM memory.default.explained") == [[15000]]
    either.rows("DROP TABLE memory.default.explained")


def test_json_plans(cluster):
    fragments = json.loads(explain(cluster, f"(FORMAT JSON) {GROUPING}"))
    assert list(fragments) == ["0", "1", "2"]
    assert {"type": "FINAL", "keys": "[nationkey]"} in [node["descriptor"] for node in nodes_of(fragments["1"])]
    *_, scan = nodes_of(fragments["2"])
    assert (scan["name"], scan["descriptor"]) == ("TableScan", {"table": "tpch:sf1:customer"})
    assert scan["outputs"] == [{"symbol": "nationkey", "type": "bigint"}]
    assert scan["estimates"][0]["outputRowCount"] == 150000
    logical = json.loads(explain(cluster, f"(TYPE LOGICAL, FORMAT JSON) {GROUPING}"))
    assert [node["name"] for node in nodes_of(logical) if node["name"] != "Project"] == [
        "Output",
        "Aggregate",
        "TableScan",
    ]


def test_a_graph_connects_its_fragments_and_escapes_text(cluster):
    graph = explain(cluster, """(FORMAT GRAPHVIZ) SELECT count(*) FROM tpch.sf1.part WHERE name = '"{|}'""")
    assert graph.startswith("digraph distributed_plan {\nsubgraph cluster_0 {")
    assert r"'\"\{\|\}'" in graph
    nodes = re.findall(r"^(\w+)\[label", graph, re.M)
    assert sorted(re.findall(r"-> (\w+);", graph)) == sorted(nodes[1:])
    assert explain(cluster, "(TYPE LOGICAL, FORMAT GRAPHVIZ) SELECT 1").startswith("digraph logical_plan {")


def test_io_plan_keeps_the_filters_that_a_connector_enforces(lake):
    session = lake.session
    session.rows("CREATE TABLE t WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS a, 'x' AS p")
    plan = json.loads(explain(session, "(TYPE IO) CREATE TABLE u AS SELECT a FROM t WHERE p = 'x' AND a > 0"))
    assert plan["outputTable"] == {"catalog": "hive", "schemaTable": {"schema": session.schema, "table": "u"}}
    [read] = plan["inputTableColumnInfos"]
    assert read["table"]["schemaTable"]["table"] == "t"
    ranges = {column["columnName"]: column["domain"]["ranges"] for column in read["constraint"]["columnConstraints"]}
    exactly_x = {"value": "x", "bound": "EXACTLY"}
    assert ranges == {
        "a": [{"low": {"value": "0", "bound": "ABOVE"}, "high": {"bound": "BELOW"}}],
        "p": [{"low": exactly_x, "high": exactly_x}],
    }
    assert read["estimate"]["outputRowCount"] == plan["estimate"]["outputRowCount"] == 1
    assert session.rows("SHOW TABLES") == [["t"]]


def test_show_functions(session):
    assert ["abs", "bigint", "bigint", "scalar"] in [row[:4] for row in session.rows("SHOW FUNCTIONS LIKE 'ab_'")]
