"""Writes the answers of a server that speaks Trino's protocol into SQL test files. Read them before you commit."""

import argparse
from pathlib import Path

from harness.client import Connection, Session
from harness.sql_file import Answer, Case, Statement, read_cases
from harness.sql_runner import run_case


def trimmed(actual: Answer, statement: Statement, case: Case, with_names: bool) -> Answer:
    """Only as much of the answer as a test should pin."""
    actual.message = ""
    if not with_names and statement.expected.names is None:
        actual.names = None
    if actual.update and not actual.update[-1].isdigit() and not statement.expected.update:
        actual.update = None
    if not case.ordered:
        actual.rows.sort(key=lambda row: [(0, v, "") if type(v) in (int, float) else (1, 0, str(v)) for v in row])
    return actual


def record(path: Path, connection: Connection, known_properties: set[str], with_names: bool) -> None:
    changes: list[tuple[Statement, list[str]]] = []
    for case in read_cases(path):
        if case.keep:
            continue
        properties = {name: value for name, value in case.properties.items() if name in known_properties}
        for statement, actual in zip(case.statements, run_case(case, connection, properties), strict=True):
            blank = statement.answer_start == statement.answer_end
            if not blank and statement.expected.allows(actual, case.ordered):
                continue
            if actual.error or not blank:
                note = f"{actual.error}: {actual.message[:200]}" if actual.error else "the answer has changed"
                print(f"{path}:{statement.line}: {note}")
            changes.append((statement, trimmed(actual, statement, case, with_names).lines()))
    lines = path.read_text().split("\n")
    for statement, answer in reversed(changes):
        lines[statement.answer_start : statement.answer_end] = answer
    path.write_text("\n".join(lines))


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev record", description=__doc__)
    parser.add_argument("url")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--names", action="store_true", help="also record the names of columns")
    arguments = parser.parse_args()
    with Connection(arguments.url) as connection:
        known_properties = {row[0] for row in Session(connection).rows("SHOW SESSION")}
        for path in arguments.files:
            record(path, connection, known_properties, arguments.names)


if __name__ == "__main__":
    main()
