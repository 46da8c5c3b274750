"""Queries of a chosen size that need no table, and waiting for their effects."""

import time
from collections.abc import Callable

from harness.server import Server


def numbers(digits: int) -> str:
    """A query for the bigints n from 0 to 10^digits - 1."""
    ten = ", ".join(f"BIGINT '{digit}'" for digit in range(10))
    terms = " + ".join(f"d{place}.x * {10**place}" for place in range(digits))
    return f"SELECT {terms} AS n FROM " + ", ".join(f"(VALUES {ten}) d{place}(x)" for place in range(digits))


ENDLESS_ROWS = numbers(14)
ENDLESS_WORK = f"SELECT max(n % 7) FROM ({ENDLESS_ROWS})"


def wait_until(condition: Callable[[], object], seconds: float = 30) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"still not true after {seconds:g} s"
        time.sleep(0.01)


def is_idle(server: Server) -> bool:
    before = server.cpu_seconds()
    time.sleep(0.25)
    return server.cpu_seconds() == before
