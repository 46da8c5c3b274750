"""A schema of a hive catalog, and the files of its tables."""

import base64
import datetime
import decimal
import uuid
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from harness.client import Session


class Lake:
    def __init__(self, session: Session, folder: Path) -> None:
        self.session = session
        self.folder = folder
        session.catalog, session.schema = "hive", "s" + uuid.uuid4().hex[:12]
        session.rows(f"CREATE SCHEMA {session.schema}")

    def external(self, columns: str) -> tuple[str, Path]:
        """A new table, and its empty folder."""
        name = "t" + uuid.uuid4().hex[:12]
        folder = self.folder / name
        folder.mkdir()
        self.session.rows(f"CREATE TABLE {name} ({columns}) WITH (external_location = 'file://{folder}')")
        return name, folder

    def table_of(self, columns: str, data: pa.Table, **options: Any) -> str:
        """A new table of one file, which pyarrow writes with these options."""
        name, folder = self.external(columns)
        pq.write_table(data, folder / "data.parquet", **options)
        return name

    def files(self, table: str) -> list[str]:
        paths = self.session.rows(f'SELECT DISTINCT "$path" FROM {table}')
        return sorted(path.removeprefix("file://") for [path] in paths)

    def failure(self, sql: str) -> str:
        """The error's name and message."""
        error = self.session.run(sql).error
        assert error, f"{sql} succeeded"
        return f"{error['errorName']}: {error['message']}"


def wire_value(value: Any, kind: pa.DataType) -> Any:
    """As the client protocol carries it. Timestamps have milliseconds."""
    if value is None:
        return None
    if pa.types.is_map(kind):
        return {str(key): wire_value(item, kind.item_type) for key, item in value}
    if pa.types.is_list(kind):
        return [wire_value(item, kind.value_type) for item in value]
    if pa.types.is_struct(kind):
        return [wire_value(value[field.name], field.type) for field in kind]
    match value:
        case bytes():
            return base64.b64encode(value).decode()
        case decimal.Decimal():
            return f"{value:f}"
        case datetime.datetime():
            return value.isoformat(" ", "milliseconds")
        case datetime.date():
            return value.isoformat()
    return value


def wire_rows(table: pa.Table) -> list[list[Any]]:
    return [[wire_value(row[field.name], field.type) for field in table.schema] for row in table.to_pylist()]
