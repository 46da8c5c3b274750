"""The hive catalog's folders: what is in them, and what survives."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from harness.client import Connection, Session
from harness.lake import Lake
from harness.server import Server, running_server


def start_hive(start, tmp_path, extra=""):
    """Gives a schema, and its folder."""
    properties = (
        f"connector.name=hive\nhive.metastore=file\nhive.metastore.catalog.dir=file://{tmp_path}/store\n{extra}"
    )
    _, session = start(**{"catalog/hive.properties": properties, "catalog/tpch.properties": "connector.name=tpch"})
    return Lake(session, tmp_path), tmp_path / "store" / session.schema


def contents(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


def test_tables_and_views_survive_a_kill(tmp_path):
    server = Server(tmp_path, None)
    try:
        with Connection(server.url) as connection:
            session = Session(connection)
            session.rows("CREATE SCHEMA hive.s")
            session.rows("CREATE TABLE hive.s.t WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS a, 'x' AS p")
            session.rows("INSERT INTO hive.s.t VALUES (2, 'y')")
            session.rows('CREATE VIEW hive.s.v AS SELECT CAST(ROW(a) AS row("a b" integer)) AS r, p FROM hive.s.t')
    finally:
        server.stop(signal.SIGKILL)
    with running_server(tmp_path) as server, Connection(server.url) as connection:
        assert Session(connection).rows("SELECT * FROM hive.s.v ORDER BY p") == [[[1], "x"], [[2], "y"]]


def test_new_replaced_and_hidden_files(lake):
    table, folder = lake.external("x bigint")
    query = f"SELECT sum(x) FROM {table} WHERE x > 0"
    assert lake.session.rows(query) == [[None]]
    pq.write_table(pa.table({"x": [-1]}), folder / "a")
    assert lake.session.rows(query) == [[None]]
    pq.write_table(pa.table({"x": [1]}), folder / "a")
    assert lake.session.rows(query) == [[1]]
    (folder / "below").mkdir()
    (folder / "empty").touch()
    for name in ["b", ".hidden", "_SUCCESS", "below/c"]:
        pq.write_table(pa.table({"x": [10]}), folder / name)
    assert lake.session.rows(query) == [[11]]


def test_many_files_are_each_read_once(lake):
    table, folder = lake.external("x bigint")
    for n in range(150):
        pq.write_table(pa.table({"x": [n] * 3}), folder / f"f{n}", row_group_size=2)
    assert lake.session.rows(f"SELECT count(*), sum(x) FROM {table}") == [[450, 3 * sum(range(150))]]
    assert lake.session.rows(f"SELECT count(*) FROM {table} WHERE x IN (0, 77, 149)") == [[9]]


def test_hidden_columns_describe_the_file(lake):
    table, folder = lake.external("x bigint")
    pq.write_table(pa.table({"x": [1]}), folder / "f")
    os.utime(folder / "f", (0, 86400.25))
    rows = lake.session.rows(f'SELECT "$path", "$file_size", "$file_modified_time" FROM {table}')
    assert rows == [[f"file://{folder}/f", (folder / "f").stat().st_size, "1970-01-02 00:00:00.250 UTC"]]


def test_drop_removes_managed_data_only(start, tmp_path):
    lake, schema = start_hive(start, tmp_path, "hive.non-managed-table-writes-enabled=true")
    table, folder = lake.external("x bigint")
    lake.session.rows(f"INSERT INTO {table} VALUES 1")
    lake.session.rows("CREATE TABLE managed WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS a, 2 AS p")
    lake.session.rows(f"DROP SCHEMA {lake.session.schema} CASCADE")
    assert contents(schema.parent) == []
    assert pq.read_table(folder).to_pylist() == [{"x": 1}]


def test_external_tables_are_read_only_by_default(lake):
    table, folder = lake.external("x bigint")
    assert "hive.non-managed-table-writes-enabled" in lake.failure(f"INSERT INTO {table} VALUES 1")
    assert contents(folder) == []


def test_a_new_table_does_not_adopt_files(start, tmp_path):
    lake, schema = start_hive(start, tmp_path)
    (schema / "t").mkdir()
    (schema / "t/precious").touch()
    assert lake.failure("CREATE TABLE t (a integer)").startswith("HIVE_PATH_ALREADY_EXISTS")
    assert lake.failure("CREATE TABLE t AS SELECT 1 AS a").startswith("HIVE_PATH_ALREADY_EXISTS")
    assert contents(schema) == ["t", "t/precious"]


def test_names_stay_inside_the_metastore(start, tmp_path):
    lake, schema = start_hive(start, tmp_path)
    lake.session.rows('CREATE TABLE "a/../../b" AS SELECT 1 AS x')
    assert lake.session.rows("SHOW TABLES") == [["a/../../b"]]
    assert [path.name for path in schema.iterdir()] == ["a%2F..%2F..%2Fb"]
    assert "start with a dot" in lake.failure('CREATE TABLE ".." (x integer)')
    assert "start with a dot" in lake.failure('CREATE SCHEMA ".."')


def test_a_failed_write_leaves_nothing(start, tmp_path):
    lake, schema = start_hive(start, tmp_path, "hive.target-max-file-size=1kB")
    lake.session.rows("CREATE TABLE t (a bigint, p bigint) WITH (partitioned_by = ARRAY['p'])")
    failing = "SELECT 1 / (50000 - k) AS a, k % 3 AS p FROM (SELECT id + 0 AS k FROM {})".format(
        lake.table_of("id bigint", pa.table({"id": range(60000)}))
    )
    before = contents(schema)
    assert lake.failure(f"INSERT INTO t {failing}").startswith("DIVISION_BY_ZERO")
    assert lake.failure(f"CREATE TABLE u AS {failing}").startswith("DIVISION_BY_ZERO")
    assert contents(schema) == before


def test_concurrent_inserts_all_count(server, lake):
    lake.session.rows("CREATE TABLE t (a integer, p integer) WITH (partitioned_by = ARRAY['p'])")

    def insert(n):
        with Connection(server.url) as connection:
            Session(connection).rows(f"INSERT INTO hive.{lake.session.schema}.t VALUES ({n}, {n % 3})")

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(insert, range(18)))
    assert lake.session.rows("SELECT a FROM t ORDER BY a") == [[n] for n in range(18)]


def test_duckdb_reads_partition_folders(lake):
    values = "VALUES (1, 'a/b'), (2, 'k=v 50%'), (3, NULL)"
    lake.session.rows(f"CREATE TABLE t WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM ({values}) v(a, p)")
    rows = duckdb.read_parquet(lake.files("t"), hive_partitioning=True).order("a").fetchall()
    assert rows == [(1, "a/b"), (2, "k=v 50%"), (3, None)]


def test_filters_and_joins_skip_partitions(lake):
    """Partition 0 is destroyed, so a query works only if it is skipped."""
    rows = "SELECT orderkey, orderkey % 4 AS p FROM tpch.tiny.orders"
    lake.session.rows(f"CREATE TABLE t WITH (partitioned_by = ARRAY['p']) AS {rows}")
    lake.session.rows("CREATE TABLE wanted AS SELECT BIGINT '2' AS p")
    for file in lake.files("t"):
        if "/p=0/" in file:
            Path(file).write_text("garbage")
    assert lake.session.rows("SELECT count(orderkey) FROM t WHERE p > 1") == [[7500]]
    assert lake.session.rows("SELECT count(orderkey) FROM t JOIN wanted USING (p)") == [[3750]]
    assert lake.failure("SELECT count(orderkey) FROM t").startswith("HIVE_BAD_DATA")


def test_tables_that_cannot_be_read_say_why(start, tmp_path):
    lake, schema = start_hive(start, tmp_path)
    lake.session.rows("CREATE TABLE t AS SELECT 1 AS a")
    document = json.loads((schema / "t/.trinoSchema").read_text())
    for text, expected in [
        (json.dumps(document | {"storageFormat": "ORC"}), "has the format ORC"),
        (json.dumps(document | {"parameters": {"transactional": "true"}}), "is transactional"),
        (json.dumps(document | {"parameters": {"table_type": "ICEBERG"}}), "UNSUPPORTED_TABLE_TYPE"),
        (json.dumps(document | {"dataColumns": 5}), "HIVE_INVALID_METADATA"),
        ("{", "HIVE_INVALID_METADATA"),
    ]:
        (schema / "t/.trinoSchema").write_text(text)
        assert expected in lake.failure("SELECT * FROM t")


def test_nanosecond_timestamps(start, tmp_path):
    lake, _ = start_hive(start, tmp_path, "hive.timestamp-precision=NANOSECONDS")
    lake.session.rows("CREATE TABLE t AS SELECT TIMESTAMP '1965-05-05 05:05:05.123456489' AS ts")
    assert lake.session.rows("SELECT * FROM t") == [["1965-05-05 05:05:05.123456489"]]
    assert pq.read_table(lake.files("t"))["ts"][0].value == -147_034_494_876_543_511


def column_statistics(session, table):
    return {row[0]: row[1:] for row in session.rows(f"SHOW STATS FOR {table}")}


def test_analyzed_statistics_survive_a_restart_but_not_a_change(start, tmp_path):
    lake, folder = start_hive(start, tmp_path)
    session = lake.session
    session.rows(
        "CREATE TABLE t WITH (partitioned_by = ARRAY['orderstatus']) AS SELECT custkey, clerk, totalprice, "
        "CAST(-orderkey AS decimal(38)) * DECIMAL '10000000000000000000000' AS wide, orderstatus FROM tpch.tiny.orders"
    )
    document = folder / "t" / ".trinoSchema"
    document.write_text(json.dumps(json.loads(document.read_text()) | {"serdeParameters": {"kept": "yes"}}))
    estimated = column_statistics(session, "t")
    assert session.run("ANALYZE t WITH (columns = ARRAY['custkey', 'wide'])").update_count == 15000
    assert column_statistics(session, "t")["clerk"] == estimated["clerk"]
    session.rows("ANALYZE t WITH (columns = ARRAY['clerk', 'totalprice'])")
    assert json.loads(document.read_text())["serdeParameters"] == {"kept": "yes"}

    other = start_hive(start, tmp_path)[0].session
    table = f"{session.schema}.t"
    analyzed = column_statistics(other, table)
    assert analyzed["custkey"] == [None, 1000, 0, None, "1", "1499"]
    assert analyzed["clerk"] == [15 * 15000, 1000, 0, None, None, None]
    assert analyzed["totalprice"] == [None, 14996, 0, None, "874.89", "466001.28"]
    assert analyzed["wide"] == [None, 15000, 0, None, "-6.0E26", "-1.0E22"]
    assert column_statistics(other, f"(SELECT * FROM {table} WHERE orderstatus = 'P')")[None][3] == 363

    session.rows("INSERT INTO t VALUES (5000, 'x', 1, 1, 'P')")
    changed = column_statistics(other, table)
    assert (changed[None][3], changed["custkey"][5]) == (15001, "5000")


def test_damaged_statistics_are_ignored(start, tmp_path):
    lake, folder = start_hive(start, tmp_path)
    lake.session.rows("CREATE TABLE t AS SELECT nationkey FROM tpch.tiny.nation")
    estimated = column_statistics(lake.session, "t")
    document = folder / "t" / ".trinoSchema"
    for stored in ["{", '{"version": 1, "columns": {}}', '{"version": 2}']:
        document.write_text(json.dumps(json.loads(document.read_text()) | {"parameters": {"kaon.statistics": stored}}))
        assert column_statistics(lake.session, "t") == estimated
        assert lake.session.run("ANALYZE t").update_count == 25


def test_partition_folders_of_another_program_are_synchronized(lake, tmp_path):
    session = lake.session
    root = tmp_path / "outside"
    for number, folder in enumerate(["y=1/k=a%2Fb", "y=1/k=__HIVE_DEFAULT_PARTITION__", "Y=2/k=c", "y=3/other"]):
        (root / folder).mkdir(parents=True)
        pq.write_table(pa.table({"a": [number]}), root / folder / "data.parquet")
    session.rows(
        "CREATE TABLE t (a bigint, y integer, k varchar) "
        f"WITH (partitioned_by = ARRAY['y', 'k'], external_location = 'file://{root}')"
    )

    def sync(arguments):
        session.rows(f"CALL system.sync_partition_metadata('{session.schema}', 't', {arguments})")
        return session.rows('SELECT * FROM "t$partitions" ORDER BY 1, 2')

    assert sync("'DROP'") == []
    assert sync("'add'") == [[1, "a/b"], [1, None]]
    assert sync("'ADD', false") == [[1, "a/b"], [1, None], [2, "c"]]
    assert session.rows("SELECT * FROM t ORDER BY a") == [[0, 1, "a/b"], [1, 1, None], [2, 2, "c"]]
    assert session.rows('SELECT k FROM "t$partitions" WHERE y = 2') == [["c"]]
    assert session.rows('SELECT count(*) FROM "t$partitions"') == [[3]]

    (root / "y=1").rename(root / "y=soon")
    call = f"CALL system.sync_partition_metadata('{session.schema}', 't', 'FULL')"
    assert lake.failure(call).startswith("HIVE_INVALID_PARTITION_VALUE")
    assert session.rows('SELECT count(*) FROM "t$partitions"') == [[3]]
    (root / "y=soon").rename(root / "y=4")
    assert sync("'FULL'") == [[2, "c"], [4, "a/b"], [4, None]]

    assert lake.failure(call.replace("FULL", "ALL")).startswith("INVALID_PROCEDURE_ARGUMENT")
    for change in [
        'DROP TABLE "t$partitions"',
        "INSERT INTO \"t$partitions\" VALUES (1, 'x')",
        'ANALYZE "t$partitions"',
    ]:
        assert lake.failure(change).startswith("NOT_SUPPORTED")
    assert session.rows("SELECT count(*) FROM t") == [[3]]
