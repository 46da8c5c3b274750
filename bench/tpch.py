"""Times TPC-H's queries on Kaon and on DuckDB, over the same Parquet files, and compares their answers."""

import argparse
import math
import os
import re
import statistics
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

import answers
import footprint
import queries
from harness.client import Connection, Session
from harness.server import running_server

CATALOGS = {
    "catalog/tpch.properties": "connector.name=tpch\ntpch.column-naming=STANDARD\ntpch.double-type-mapping=DECIMAL",
    "catalog/hive.properties": "connector.name=hive\nhive.metastore=file\nhive.metastore.catalog.dir=hive",
}
QUERY_TIMEOUT_SECONDS = 3600


@contextmanager
def kaon(cache: Path, scale: str, threads: int) -> Iterator[Session]:
    etc = CATALOGS | {"config.properties": f"task.max-worker-threads={threads}"}
    with running_server(cache, etc) as server, Connection(server.url, QUERY_TIMEOUT_SECONDS) as connection:
        yield Session(connection, "hive", "tpch_sf" + scale.replace(".", "_"))


def write_tables(session: Session, scale: str) -> dict[str, list[str]]:
    """Writes those that an earlier run has not. Returns each table's files."""
    source = f'tpch."sf{scale}"'
    tables = [table for (table,) in session.rows(f"SHOW TABLES FROM {source}")]
    session.rows(f"CREATE SCHEMA IF NOT EXISTS {session.schema}")
    written = {table for (table,) in session.rows("SHOW TABLES")}
    files = {}
    for table in tables:
        if table not in written:
            print(f"Writing {session.schema}.{table}", file=sys.stderr)
            session.rows(f"CREATE TABLE {table} WITH (format = 'PARQUET') AS SELECT * FROM {source}.{table}")
        paths = session.rows(f'SELECT DISTINCT "$path" FROM {table} ORDER BY 1')
        files[table] = [re.sub("^file:(//)?", "", path) for (path,) in paths]
    return files


class Race:
    def __init__(self, session: Session, files: dict[str, list[str]], threads: int) -> None:
        self.session = session
        self.peer = duckdb.connect(config={"threads": threads})
        self.peer.execute("SET GLOBAL parquet_metadata_cache = true; SET enable_progress_bar = false")
        for table, paths in files.items():
            self.peer.read_parquet(paths).create_view(table)
        # In Trino the average of decimals keeps their scale, which can move a row across a threshold.
        self.referee = self.peer.cursor()
        self.referee.execute("CREATE TEMPORARY MACRO avg(x) AS round(mean(x), 2)")

    def check(self, sql: str) -> str | None:
        """What is wrong with Kaon's answer. This also warms both engines up."""
        try:
            return answers.difference(self.session.rows(sql), self.referee.execute(sql).fetchall())
        except (RuntimeError, duckdb.Error) as error:
            return str(error)

    def medians(self, sql: str, runs: int) -> tuple[float, float]:
        """Kaon's and DuckDB's, in milliseconds. They take turns, so that a busy spell slows both."""
        ours, theirs = [], []
        for _ in range(runs):
            ours.append(footprint.seconds(lambda: self.session.rows(sql)))
            theirs.append(footprint.seconds(lambda: self.peer.execute(sql).fetchall()))
        return 1000 * statistics.median(ours), 1000 * statistics.median(theirs)


def run(race: Race, chosen: dict[str, str], runs: int, most: float) -> int:
    print(f"{'query':8}{'Kaon ms':>10}{'DuckDB ms':>11}{'ratio':>8}")
    times = []
    for name, sql in chosen.items():
        if problem := race.check(sql):
            print(f"{name:8}WRONG: {problem}", flush=True)
            continue
        ours, theirs = race.medians(sql, runs)
        times.append((ours, theirs))
        print(f"{name:8}{ours:10.1f}{theirs:11.1f}{ours / theirs:8.2f}", flush=True)
    print(f"\n{len(times)} of {len(chosen)} answers agree")
    if not times:
        return 1
    mean = statistics.geometric_mean(ours / theirs for ours, theirs in times)
    print(f"Geometric mean: {mean:.2f} times DuckDB's time" + (f", above --max {most:g}" if mean > most else ""))
    return int(len(times) < len(chosen) or mean > most)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="the folder for the data (./dev names one)")
    parser.add_argument("--scale", type=float, default=1, help="the scale factor (1)")
    parser.add_argument("--runs", type=int, default=5, help="timed runs of each query on each engine (5)")
    parser.add_argument("--threads", type=int, default=os.process_cpu_count(), help="for each engine (all processors)")
    parser.add_argument("--queries", type=Path, help="a folder of .sql files, in place of the package's")
    parser.add_argument("--only", type=re.compile, default="", help="a pattern for the queries' names, such as q0[16]")
    parser.add_argument("--max", type=float, default=math.inf, help="fail if the mean ratio is above this")
    args = parser.parse_args()
    if min(args.scale, args.runs, args.threads) <= 0:
        parser.error("--scale, --runs and --threads must be positive")

    args.cache.mkdir(parents=True, exist_ok=True)
    available = queries.from_folder(args.queries) if args.queries else queries.from_package(args.cache)
    chosen = {name: sql for name, sql in available.items() if args.only.search(name)}
    if not chosen:
        parser.error("--queries and --only leave no query")
    scale = f"{args.scale:g}"
    footprint.report()
    # A node of its own does the writing, so that the timed one starts alike whether or not there was any.
    with kaon(args.cache, scale, args.threads) as session:
        files = write_tables(session, scale)
    with kaon(args.cache, scale, args.threads) as session:
        print(f"\nTPC-H at scale {scale}, DuckDB {duckdb.__version__}, {args.threads} threads, median of {args.runs}")
        return run(Race(session, files, args.threads), chosen, args.runs, args.max)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, RuntimeError) as failure:
        sys.exit(f"The benchmark stopped: {failure}")
