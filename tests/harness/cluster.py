"""A coordinator and workers, each a real process on loopback."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from harness.client import Connection, Session
from harness.server import Server, running_server


def wait_until(condition: Callable[[], object], what: str, seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting for {what} after {seconds:g} s")
        time.sleep(0.05)


class Cluster:
    """`config` is added to every node's config.properties. The nodes share one hive catalog on disk."""

    def __init__(self, folder: Path, stack: ExitStack, config: str = "") -> None:
        self._folder = folder
        self._stack = stack
        self._config = config
        self._started = 0
        self.workers: list[Server] = []
        self.coordinator = self.start_coordinator()
        self.url = self.coordinator.url
        self.process = self.coordinator.process

    def start_coordinator(self, port: int = 0) -> Server:
        return self._start("coordinator", "node-scheduler.include-coordinator=false\ndiscovery.uri=http://127.0.0.1", port)

    def add_worker(self, config: str = "") -> Server:
        self.workers.append(self._start(f"worker{len(self.workers)}", f"coordinator=false\ndiscovery.uri={self.url}\n{config}"))
        return self.workers[-1]

    def active_workers(self) -> list[str]:
        with Connection(self.url) as connection:
            rows = Session(connection).rows("SELECT node_id FROM system.runtime.nodes WHERE state = 'active' AND NOT coordinator")
        return sorted(node for (node,) in rows)

    def _start(self, node_id: str, config: str, port: int = 0) -> Server:
        self._started += 1
        etc = {
            "node.properties": f"node.bind-ip=127.0.0.1\nnode.id={node_id}",
            "config.properties": f"{self._config}\n{config}",
            "catalog/tpch.properties": "connector.name=tpch",
            "catalog/memory.properties": "connector.name=memory\nmemory.max-data-per-node=1GB",
            "catalog/hive.properties": f"connector.name=hive\nhive.metastore=file\nhive.metastore.catalog.dir={self._folder / 'lake'}",
        }
        return self._stack.enter_context(running_server(self._folder / f"node{self._started}", etc, port))


@contextmanager
def running_cluster(folder: Path, workers: int = 3, config: str = "") -> Iterator[Cluster]:
    with ExitStack() as stack:
        cluster = Cluster(folder, stack, config)
        for _ in range(workers):
            cluster.add_worker()
        wait_until(lambda: len(cluster.active_workers()) == workers, "the workers to join")
        yield cluster
