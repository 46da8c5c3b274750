"""Reads and writes SQL test files. tests/sql/README.md describes them."""

import copy
import re
from dataclasses import dataclass, field
from pathlib import Path

from harness.cells import Row, format_rows, parse_row, same_rows
from harness.client import Result

_DIRECTIVE = re.compile(r"-- (test|use|session|modes|keep|returns|columns|updates|fails): ?(.*)|-- (ordered)\s*")
_ROW_PREFIX = "--   "


@dataclass
class Answer:
    """What a statement gives. An empty Answer is an update of any kind."""

    types: list[str] | None = None
    names: list[str] | None = None
    rows: list[Row] = field(default_factory=list)
    update: str | None = None
    error: str | None = None
    message: str = ""

    @staticmethod
    def of(result: Result) -> "Answer":
        if result.error:
            return Answer(error=result.error["errorName"], message=result.error["message"])
        if result.update_type:
            count = "" if result.update_count is None else f" {result.update_count}"
            return Answer(update=result.update_type + count)
        return Answer(result.types, result.names, result.rows)

    def allows(self, actual: "Answer", ordered: bool) -> bool:
        if self.error or actual.error:
            return self.error == actual.error and self.message in actual.message
        if self.types is None:
            return actual.update is not None and self.update in (None, actual.update)
        return (
            self.types == actual.types
            and self.names in (None, actual.names)
            and same_rows(self.rows, actual.rows, self.types, ordered)
        )

    def lines(self) -> list[str]:
        if self.error:
            return [f"-- fails: {self.error} {self.message}".rstrip()]
        if self.types is None:
            return [f"-- updates: {self.update}"] if self.update else []
        heading = [f"-- columns: {format_rows([self.names])[0]}"] if self.names is not None else []
        heading.append(f"-- returns: {format_rows([self.types])[0]}")
        return heading + [_ROW_PREFIX + line for line in format_rows(self.rows)]


@dataclass
class Statement:
    sql: str
    line: int
    # The expected answer is the slice answer_start:answer_end of the file's lines.
    answer_start: int
    answer_end: int
    expected: Answer = field(default_factory=Answer)


@dataclass
class Case:
    name: str = ""
    catalog: str = "tpch"
    schema: str = "tiny"
    properties: dict[str, str] = field(default_factory=dict)
    modes: list[str] | None = None
    ordered: bool = False
    keep: bool = False
    statements: list[Statement] = field(default_factory=list)


class _Reader:
    def __init__(self) -> None:
        self.defaults = Case()
        self.cases: list[Case] = []
        self.pending: list[str] = []

    def read(self, line: str, number: int) -> None:
        if self.pending or (line.strip() and not line.startswith("--")):
            self._read_sql(line, number)
        elif directive := _DIRECTIVE.fullmatch(line):
            key, value = directive[1] or directive[3], (directive[2] or "").strip()
            if key == "test":
                self.finish_case()
                self.cases.append(copy.deepcopy(self.defaults))
                self.cases[-1].name = value
            elif key in ("returns", "columns", "updates", "fails"):
                self._read_answer(key, value, number)
            else:
                self._read_setting(key, value)
        elif line.startswith(_ROW_PREFIX) and self.cases:
            expected = self._answer_continued_at(number)
            row = parse_row(line.removeprefix(_ROW_PREFIX), expected.types or [])
            if len(row) != len(expected.types or []):
                raise ValueError("a row needs one value for each type after `-- returns:`")
            expected.rows.append(row)

    def finish_case(self) -> None:
        if self.pending:
            raise ValueError("a statement must end with a semicolon at the end of a line")
        if self.cases and not self.cases[-1].statements:
            raise ValueError(f"the case {self.cases[-1].name!r} has no statement")

    def _read_sql(self, line: str, number: int) -> None:
        if not self.cases:
            raise ValueError("a statement needs a `-- test:` line before it")
        if line.startswith("-- test:"):
            self.finish_case()
        self.pending.append(line)
        if line.rstrip().endswith(";"):
            sql = "\n".join(self.pending).rstrip().removesuffix(";")
            self.cases[-1].statements.append(Statement(sql, number - len(self.pending) + 1, number, number))
            self.pending = []

    def _answer_continued_at(self, number: int) -> Answer:
        statements = self.cases[-1].statements if self.cases else []
        if not statements or statements[-1].answer_end != number - 1:
            raise ValueError("an answer must directly follow its statement")
        statements[-1].answer_end = number
        return statements[-1].expected

    def _read_answer(self, key: str, value: str, number: int) -> None:
        expected = self._answer_continued_at(number)
        if key == "returns":
            expected.types = parse_row(value, [])
        elif key == "columns":
            expected.names = parse_row(value, [])
        elif key == "updates":
            expected.update = value
        else:
            expected.error, _, expected.message = value.partition(" ")

    def _read_setting(self, key: str, value: str) -> None:
        case = self.cases[-1] if self.cases else self.defaults
        if key == "use":
            case.catalog, _, case.schema = value.partition(".")
        elif key == "session":
            name, _, setting = value.partition("=")
            case.properties[name.strip()] = setting.strip()
        elif key == "modes":
            case.modes = [mode.strip() for mode in value.split(",")]
        elif key == "ordered":
            case.ordered = True
        else:
            case.keep = True


def read_cases(path: Path) -> list[Case]:
    reader = _Reader()
    number = 0
    try:
        for number, line in enumerate(path.read_text().split("\n"), 1):
            reader.read(line, number)
        reader.finish_case()
    except ValueError as error:
        raise ValueError(f"{path}:{number}: {error}") from None
    return reader.cases
