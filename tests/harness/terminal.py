"""A program on a pseudo-terminal, driven as a person would."""

import fcntl
import os
import re
import select
import struct
import subprocess
import termios
import time
from typing import Self


class Terminal:
    def __init__(self, command: list[str], environment: dict[str, str], columns: int = 100) -> None:
        self._keyboard, device = os.openpty()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 40, columns, 0, 0))
        # With a controlling terminal of its own, Ctrl-C becomes a signal to this program alone.
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *command], stdin=device, stdout=device, stderr=device, env=environment
        )
        os.close(device)
        self._unread = b""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)

    def type(self, keys: str) -> None:
        os.write(self._keyboard, keys.encode())

    def expect(self, pattern: str, seconds: float = 15) -> str:
        """Waits until the pattern is shown, and returns what was shown since the last call, up to its end."""
        deadline = time.monotonic() + seconds
        while not (found := re.search(pattern.encode(), self._unread)):
            ready, _, _ = select.select([self._keyboard], [], [], max(deadline - time.monotonic(), 0))
            assert ready, f"{pattern!r} did not appear in {self._unread[-2000:]!r}"
            self._unread += os.read(self._keyboard, 65536).replace(b"\r", b"")
        shown, self._unread = self._unread[: found.end()], self._unread[found.end() :]
        return shown.decode()
