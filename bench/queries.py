"""The TPC's 22 queries. They are not Kaon's to distribute, so they are read at run time."""

import json
import subprocess
import sys
from pathlib import Path

# An extension loads only into the DuckDB release that it was built for, so the pair runs in an environment of its own.
EXTENSION_RELEASE = "1.5.5"
PRINT_QUERIES = """
import duckdb, duckdb_extension_tpch, json, pathlib
(extension,) = pathlib.Path(duckdb_extension_tpch.__file__).parent.rglob("tpch.duckdb_extension")
connection = duckdb.connect()
connection.load_extension(str(extension))
print(json.dumps(connection.execute("FROM tpch_queries()").fetchall()))
"""


def from_package(cache: Path) -> dict[str, str]:
    """From PyPI's duckdb-extension-tpch, which is fetched once."""
    saved = cache / f"tpch-queries-{EXTENSION_RELEASE}.json"
    if not saved.exists():
        packages = [f"--with={name}=={EXTENSION_RELEASE}" for name in ("duckdb", "duckdb-extension-tpch")]
        command = ["uv", "run", "--quiet", "--isolated", "--no-project", f"--python={sys.executable}", *packages]
        done = subprocess.run([*command, "python", "-c", PRINT_QUERIES], stdout=subprocess.PIPE)
        if done.returncode != 0:
            sys.exit("The queries could not be read from duckdb-extension-tpch. Name a folder of them with --queries.")
        saved.with_suffix(".part").write_bytes(done.stdout)
        saved.with_suffix(".part").replace(saved)
    # The package's query 15 groups by an alias, which standard SQL does not allow.
    return {
        f"q{number:02}": _bare(sql).replace("GROUP BY\n        supplier_no", "GROUP BY l_suppkey")
        for number, sql in json.loads(saved.read_text())
    }


def from_folder(folder: Path) -> dict[str, str]:
    """Each .sql file holds one query."""
    return {path.stem: _bare(path.read_text("utf-8-sig")) for path in sorted(folder.glob("*.sql"))}


def _bare(sql: str) -> str:
    return sql.strip().removesuffix(";")
