"""What a node with the ready catalogs costs before it does any work."""

import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness.client import Connection, Session
from harness.server import BINARY, running_server

STARTS = 5
ROUND_TRIPS = 200


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def report() -> None:
    starts, shells, round_trips, resident_kb = [], [], [], []
    with tempfile.TemporaryDirectory() as folder:
        shell = [str(BINARY), "sql", "--data-dir", folder, "--execute", "SELECT 1"]
        for _ in range(STARTS):
            shells.append(seconds(lambda: subprocess.run(shell, check=True, stdout=subprocess.DEVNULL)))
            start = time.perf_counter()
            with running_server(Path(folder)) as server, Connection(server.url) as connection:
                session = Session(connection)
                session.rows("SELECT 1")
                starts.append(time.perf_counter() - start)
                resident_kb.append(_resident_kb(server.process.pid))
                round_trips += _round_trips(session)
    for name, figure, unit in (
        ("kaon server, start to first answer", 1000 * statistics.median(starts), "ms"),
        ("kaon sql, start to exit", 1000 * statistics.median(shells), "ms"),
        ("SELECT 1, round trip", 1000 * statistics.median(round_trips), "ms"),
        ("idle memory", statistics.median(resident_kb) / 1024, "MB"),
    ):
        print(f"{name:36}{figure:7.1f} {unit}", flush=True)


def _round_trips(session: Session) -> list[float]:
    return [seconds(lambda: session.rows("SELECT 1")) for _ in range(ROUND_TRIPS // STARTS)]


def _resident_kb(pid: int) -> int:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0])
