"""Rows of a result as lines of text, and their comparison."""

import json
import math
import re
from typing import Any

Row = list[Any]
_UNQUOTED_TYPES = {"boolean", "tinyint", "smallint", "integer", "bigint", "real", "double"}
_SPECIAL_DOUBLES = {"NaN", "Infinity", "-Infinity"}
_JSON_OPENERS = ('"', "[", "{")


def _format_cell(value: Any) -> str:
    if value is None:
        return "NULL"
    if isinstance(value, str):
        ambiguous = value in ("", "NULL") or value != value.strip() or "|" in value or value.startswith(_JSON_OPENERS)
        if value.isprintable() and not ambiguous:
            return value
    text = json.dumps(value, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else json.dumps(letter)[1:-1] for letter in text)


def format_rows(rows: list[Row]) -> list[str]:
    """Columns are aligned unless they are wide."""
    cells = [[_format_cell(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    padding = [width if width <= 30 else 0 for width in widths]
    return [" | ".join(map(str.ljust, row, padding)).rstrip() for row in cells]


def parse_row(line: str, types: list[str]) -> Row:
    """Cells beyond `types` are text."""
    row: Row = []
    while True:
        line = line.lstrip()
        if line.startswith(_JSON_OPENERS):
            value, end = json.JSONDecoder().raw_decode(line)
            extra, separator, line = line[end:].partition("|")
            if extra.strip():
                raise ValueError(f"unexpected {extra.strip()!r} after a value")
        else:
            text, separator, line = line.partition("|")
            value = None if text.strip() == "NULL" else text.strip()
            if value and value not in _SPECIAL_DOUBLES and _UNQUOTED_TYPES.intersection(types[len(row) : len(row) + 1]):
                value = json.loads(value)
        row.append(value)
        if not separator:
            return row


def _same(expected: Any, actual: Any, tolerance: float) -> bool:
    if isinstance(actual, float) and type(expected) in (int, float):
        return math.isclose(expected, actual, rel_tol=tolerance) or (expected == 0 and abs(actual) < 1e-12)
    if type(expected) is not type(actual):
        return False
    if isinstance(expected, list):
        return len(expected) == len(actual) and all(map(_same, expected, actual, [tolerance] * len(actual)))
    if isinstance(expected, dict):
        return expected.keys() == actual.keys() and all(_same(expected[key], actual[key], tolerance) for key in actual)
    return bool(expected == actual)


def same_rows(expected: list[Row], actual: list[Row], types: list[str], ordered: bool) -> bool:
    """Doubles agree within 1e-9 and reals within 1e-5, relatively, as the order of a sum is free."""
    if len(expected) != len(actual):
        return False
    tolerances = [1e-5 if re.search(r"\breal\b", name) else 1e-9 for name in types]
    if not ordered:
        expected, actual = sorted(expected, key=repr), sorted(actual, key=repr)
    unmatched = list(actual)
    for row in expected:
        candidates = unmatched[:1] if ordered else unmatched
        match = next((i for i, other in enumerate(candidates) if all(map(_same, row, other, tolerances))), None)
        if match is None:
            return False
        del unmatched[match]
    return True
