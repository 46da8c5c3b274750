"""Runs a coordinator and workers on this machine, from the etc folders in examples/cluster, until Ctrl-C."""

import argparse
import os
import secrets
import signal
import subprocess
import sys
import threading
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parent.parent / "examples/cluster"


class Node:
    """A process whose log is passed on with its name before each line."""

    def __init__(self, command: list[str], name: str, settings: dict[str, str]) -> None:
        self.name = name
        self.url = ""
        self.settled = threading.Event()
        environment = os.environ | settings | {"KAON_NODE_ID": name}
        # In a group of its own, so that Ctrl-C reaches it only through this script, and only once.
        self.process = subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True, process_group=0)
        threading.Thread(target=self._relay_log).start()

    def _relay_log(self) -> None:
        for line in self.process.stderr or []:
            print(f"{self.name:12}{line}", end="", file=sys.stderr, flush=True)
            if "is listening on" in line:
                self.url = line.split()[-1]
                self.settled.set()
        self.settled.set()


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev run cluster", description=__doc__)
    parser.add_argument("binary", help=argparse.SUPPRESS)
    parser.add_argument("--workers", type=int, default=3)
    parser.add_argument("--port", type=int, default=8080, help="the coordinator's; 0 picks a free one")
    parser.add_argument("--data-dir", help="by default the one that `kaon server` uses, so the same hive tables")
    args = parser.parse_args()
    if args.workers < 1:
        parser.error("a cluster needs at least one worker")
    data = args.data_dir or Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "kaon"
    settings = {"KAON_SHARED_SECRET": secrets.token_hex(32), "KAON_DISCOVERY_URI": f"http://127.0.0.1:{args.port}"}
    nodes: list[Node] = []

    def start(role: str, name: str, port: int) -> Node:
        command = [args.binary, "server", f"--etc-dir={EXAMPLE / role}", f"--data-dir={data}", f"--port={port}"]
        nodes.append(Node(command, name, settings))
        return nodes[-1]

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        coordinator = start("coordinator", "coordinator", args.port)
        coordinator.settled.wait()
        if coordinator.url:
            settings["KAON_DISCOVERY_URI"] = coordinator.url
            for number in range(1, args.workers + 1):
                start("worker", f"worker-{number}", 0)
            print(f"Query the cluster with: ./dev run sql --server {coordinator.url}", flush=True)
        return coordinator.process.wait()
    except KeyboardInterrupt:
        return 0
    finally:
        for node in reversed(nodes):
            node.process.terminate()
        for node in nodes:
            node.process.wait()


if __name__ == "__main__":
    sys.exit(main())
