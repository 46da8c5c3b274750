"""A coordinator and workers, each a real process on loopback."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from harness.client import Connection, Session
from harness.server import Server, running_server
from harness.workloads import wait_until


class Cluster:
    """Every node gets `config` in its config.properties, and `files` in its etc folder. They share one hive catalog."""

    def __init__(self, folder: Path, stack: ExitStack, config: str, files: dict[str, str]) -> None:
        self._folder = folder
        self._stack = stack
        self._config = config
        self._files = files
        self._started = 0
        self.workers: list[Server] = []
        self.coordinator = self.start_coordinator()
        self.url = self.coordinator.url
        self.process = self.coordinator.process

    def start_coordinator(self, port: int = 0) -> Server:
        return self._start(
            "coordinator", "node-scheduler.include-coordinator=false\ndiscovery.uri=http://127.0.0.1", port
        )

    def add_worker(self, config: str = "") -> Server:
        self.workers.append(
            self._start(f"worker{len(self.workers)}", f"coordinator=false\ndiscovery.uri={self.url}\n{config}")
        )
        return self.workers[-1]

    def active_workers(self) -> list[str]:
        with Connection(self.url) as connection:
            rows = Session(connection).rows(
                "SELECT node_id FROM system.runtime.nodes WHERE state = 'active' AND NOT coordinator"
            )
        return sorted(node for (node,) in rows)

    def _start(self, node_id: str, config: str, port: int = 0) -> Server:
        self._started += 1
        lake = self._folder / "lake"
        etc = {
            "node.properties": f"node.bind-ip=127.0.0.1\nnode.id={node_id}\nnode.environment=test",
            "config.properties": f"{self._config}\n{config}",
            "catalog/tpch.properties": "connector.name=tpch",
            "catalog/memory.properties": "connector.name=memory\nmemory.max-data-per-node=1GB",
            "catalog/hive.properties": f"connector.name=hive\nhive.metastore=file\nhive.metastore.catalog.dir={lake}",
        }
        return self._stack.enter_context(running_server(self._folder / f"node{self._started}", etc | self._files, port))


@contextmanager
def running_cluster(
    folder: Path, workers: int = 3, config: str = "", files: dict[str, str] | None = None
) -> Iterator[Cluster]:
    with ExitStack() as stack:
        cluster = Cluster(folder, stack, config, files or {})
        for _ in range(workers):
            cluster.add_worker()
        wait_until(lambda: len(cluster.active_workers()) == workers)
        yield cluster
