"""Compares Kaon's rows, as the protocol carries them, with DuckDB's."""

import math
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

Row = Sequence[object]


def difference(ours: Sequence[Row], theirs: Sequence[Row]) -> str | None:
    """The first disagreement. Order is left out, since rows that tie may come in any."""
    if len(ours) != len(theirs):
        return f"{len(ours)} rows, but DuckDB has {len(theirs)}"
    unmatched = list(reversed(theirs))
    for row in ours:
        index = next((i for i in reversed(range(len(unmatched))) if _same_row(row, unmatched[i])), None)
        if index is None:
            return f"DuckDB has no row {list(row)}; its next is {list(unmatched[-1])}"
        del unmatched[index]
    return None


def _same_row(ours: Row, theirs: Row) -> bool:
    return len(ours) == len(theirs) and all(map(_same_value, ours, theirs))


def _same_value(ours: object, theirs: object) -> bool:
    if ours is None or theirs is None:
        return ours is theirs
    if isinstance(theirs, float):
        # DuckDB divides decimals as doubles, where Trino's rules round the result to a decimal.
        last_digit = 10.0 ** -len(ours.partition(".")[2]) if isinstance(ours, str) else 0
        return math.isclose(float(str(ours)), theirs, rel_tol=1e-9, abs_tol=last_digit / 2 * 1.001)
    if isinstance(theirs, Decimal):
        return Decimal(str(ours)) == theirs
    return ours == (theirs.isoformat() if isinstance(theirs, date) else theirs)
