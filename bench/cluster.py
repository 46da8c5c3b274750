"""Measures the coordinator's CPU time for each task, split and idle worker, on real processes and simulated."""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

from harness.client import Connection, Session
from harness.cluster import running_cluster
from harness.server import BINARY, Server

GROUPING = "SELECT regionkey, count(*) FROM tpch.tiny.nation GROUP BY regionkey"


def cpu_and_wall(coordinator: Server, session: Session, sql: str, runs: int) -> tuple[float, float]:
    """Seconds for one run."""
    cpu, start = coordinator.cpu_seconds(), time.perf_counter()
    for _ in range(runs):
        session.rows(sql)
    return (coordinator.cpu_seconds() - cpu) / runs, (time.perf_counter() - start) / runs


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench cluster", description=__doc__)
    parser.add_argument("--workers", type=int, default=32)
    parser.add_argument("--splits", type=int, default=20_000, help="for the scan that measures a split")
    args = parser.parse_args()
    catalogs = {"catalog/pieces.properties": f"connector.name=tpch\ntpch.splits-per-node={args.splits}"}
    with (
        tempfile.TemporaryDirectory() as folder,
        running_cluster(Path(folder), args.workers, "task.max-worker-threads=2", catalogs) as cluster,
        Connection(cluster.url) as connection,
    ):
        session, coordinator = Session(connection), cluster.coordinator
        before = coordinator.cpu_seconds()
        time.sleep(10)
        idle = (coordinator.cpu_seconds() - before) / 10 / args.workers
        print(f"{args.workers} workers, idle: {idle * 1e6:.0f} us of coordinator CPU a second for each")
        tasks = 2 * args.workers + 1
        cpu, wall = cpu_and_wall(coordinator, session, GROUPING, runs=50)
        print(f"a query of {tasks} tasks: {wall * 1e3:.0f} ms, {cpu / tasks * 1e6:.0f} us of coordinator CPU a task")
        with_splits, wall = cpu_and_wall(coordinator, session, "SELECT count(*) FROM pieces.sf1.orders", runs=5)
        each = with_splits / args.splits
        print(f"a scan of {args.splits} splits: {wall * 1e3:.0f} ms, {each * 1e6:.0f} us of coordinator CPU a split")
    subprocess.run([BINARY.with_name("scheduler_simulation")], check=True)


if __name__ == "__main__":
    main()
