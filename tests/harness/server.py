"""Real Kaon processes on loopback."""

import os
import re
import signal
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("KAON_BINARY", ROOT / "build/release/kaon"))


class StartError(Exception):
    """The server exited instead of listening. The message is its log."""


class Server:
    """A node on a free port. `etc` maps the names of files in its etc folder to their text."""

    def __init__(self, folder: Path, etc: dict[str, str] | None = None, port: int = 0) -> None:
        self.data_dir = folder / "data"
        command = [str(BINARY), "server", "--port", str(port), "--data-dir", str(self.data_dir)]
        if etc is not None:
            for name, text in ({"node.properties": "node.bind-ip=127.0.0.1", "config.properties": ""} | etc).items():
                (folder / "etc" / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / "etc" / name).write_text(text)
            command += ["--etc-dir", str(folder / "etc")]
        self.url = ""
        self.was_killed = False
        self._lines: list[str] = []
        self._settled = threading.Event()
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, errors="replace")
        self._reader = threading.Thread(target=self._read_log, daemon=True)
        self._reader.start()
        self._settled.wait(60)
        if not self.url:
            status = self.stop()
            raise StartError(f"{self.log}exit status {status}")

    @property
    def log(self) -> str:
        return "".join(self._lines)

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Returns the exit status."""
        self.was_killed |= how == signal.SIGKILL
        self.process.send_signal(how)
        try:
            self.process.wait(30)
        except subprocess.TimeoutExpired:
            self.process.kill()
        self._reader.join()
        return self.process.wait()

    def _read_log(self) -> None:
        assert self.process.stderr
        with self.process.stderr as log:
            for line in log:
                self._lines.append(line)
                if listening := re.search(r"is listening on (\S+)", line):
                    self.url = listening[1]
                    self._settled.set()
        self.process.wait()
        self._settled.set()


@contextmanager
def running_server(folder: Path, etc: dict[str, str] | None = None, port: int = 0) -> Iterator[Server]:
    """Fails unless the server also stops cleanly, which is how sanitizers report."""
    server = Server(folder, etc, port)
    try:
        yield server
    finally:
        if (status := server.stop()) and not server.was_killed:
            raise AssertionError(f"The server ended with status {status}:\n{server.log[-20000:]}")
