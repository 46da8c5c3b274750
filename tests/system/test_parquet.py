"""Parquet files pass between Kaon, pyarrow and DuckDB."""

import datetime
import random
from decimal import Decimal

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from harness.lake import Lake, wire_rows

ROWS = 2500
EPOCH = datetime.datetime(1970, 1, 1)


def text(draw):
    return "".join(draw.choices("abc é日", k=draw.randrange(30)))


def maybe(draw, value):
    return None if draw.random() < 0.2 else value


def numbers(draw):
    return [maybe(draw, draw.randrange(99)) for _ in range(draw.randrange(4))]


def decimals(precision, scale):
    def make(draw):
        return Decimal(f"{draw.randrange(1 - 10**precision, 10**precision)}e-{scale}")

    return f"decimal({precision},{scale})", pa.decimal128(precision, scale), make


def integers(name, kind):
    return name, kind, lambda draw: draw.getrandbits(kind.bit_width) - 2 ** (kind.bit_width - 1)


COLUMNS = {
    "flag": ("boolean", pa.bool_(), lambda draw: draw.random() < 0.5),
    "i8": integers("tinyint", pa.int8()),
    "i16": integers("smallint", pa.int16()),
    "i32": integers("integer", pa.int32()),
    "i64": integers("bigint", pa.int64()),
    "few": ("bigint", pa.int64(), lambda draw: draw.randrange(5)),
    "f32": ("real", pa.float32(), lambda draw: draw.randrange(-999, 999) / 8),
    "f64": ("double", pa.float64(), lambda draw: draw.uniform(-1e9, 1e9)),
    "d7": decimals(7, 2),
    "d18": decimals(18, 0),
    "d21": decimals(21, 5),
    "d38": decimals(38, 10),
    "s": ("varchar", pa.string(), text),
    "label": ("varchar", pa.string(), lambda draw: draw.choice(["", "short", "longer than a view holds"])),
    "raw": ("varbinary", pa.binary(), lambda draw: draw.randbytes(draw.randrange(20))),
    "fixed": ("varbinary", pa.binary(13), lambda draw: draw.randbytes(13)),
    "day": ("date", pa.date32(), lambda draw: (EPOCH + datetime.timedelta(draw.randrange(-99999, 99999))).date()),
    "ts": (
        "timestamp(3)",
        pa.timestamp("ms"),
        lambda draw: EPOCH + datetime.timedelta(milliseconds=draw.randrange(-(10**12), 10**12)),
    ),
    "grid": (
        "array(array(bigint))",
        pa.list_(pa.list_(pa.int64())),
        lambda draw: [maybe(draw, numbers(draw)) for _ in range(draw.randrange(3))],
    ),
    "pairs": (
        "map(varchar, row(n array(integer), t varchar))",
        pa.map_(pa.string(), pa.struct([("n", pa.list_(pa.int32())), ("t", pa.string())])),
        lambda draw: [
            (f"k{i}", maybe(draw, {"n": maybe(draw, numbers(draw)), "t": maybe(draw, text(draw))}))
            for i in range(draw.randrange(3))
        ],
    ),
}
DEFINITION = "id bigint, " + ", ".join(f"{name} {sql}" for name, (sql, _, _) in COLUMNS.items())


def sample(nulls, rows=ROWS):
    """With nulls, stretches of rows have none, some or only nulls."""
    draw = random.Random(7)
    rates = [0, 0.3, 1, 0, 0.02] if nulls else [0]
    arrays = [pa.array(range(rows))]
    for _, kind, make in COLUMNS.values():
        values = [None if draw.random() < rates[row // 300 % len(rates)] else make(draw) for row in range(rows)]
        arrays.append(pa.array(values, kind))
    fields = [pa.field(name, array.type, nulls) for name, array in zip(["id", *COLUMNS], arrays, strict=True)]
    return pa.table(arrays, schema=pa.schema(fields))


@pytest.fixture(scope="module")
def data():
    return sample(nulls=True)


def assert_reads(lake, table, data):
    expected = wire_rows(data)
    filters = {
        "true": lambda n: True,
        "id % 7 = 3": lambda n: n % 7 == 3,
        "id % 811 = 810": lambda n: n % 811 == 810,
        "id BETWEEN 1190 AND 1210": lambda n: 1190 <= n <= 1210,
    }
    for page_rows in ["4096", "61"]:
        lake.session.rows(f"SET SESSION page_rows = {page_rows}")
        for condition, wanted in filters.items():
            rows = lake.session.rows(f"SELECT * FROM {table} WHERE {condition}")
            assert sorted(rows, key=lambda row: row[0]) == [row for row in expected if wanted(row[0])], condition


def encoded(**columns):
    chosen = {name: encoding for encoding, names in columns.items() for name in names.split()}
    return {"use_dictionary": False, "column_encoding": chosen}


SMALL_PAGES = {"data_page_size": 300, "write_batch_size": 37}
LAYOUTS = {
    "dictionary": {},
    "plain": {"use_dictionary": False},
    "dictionary-overflow": {"dictionary_pagesize_limit": 2000},
    "deltas": encoded(
        DELTA_BINARY_PACKED="id i8 i16 i32 i64 few day ts",
        DELTA_BYTE_ARRAY="s fixed d7 d38",
        DELTA_LENGTH_BYTE_ARRAY="label raw",
        RLE="flag",
    ),
    "byte-streams": encoded(BYTE_STREAM_SPLIT="i32 i64 f32 f64 d21 fixed"),
    "legacy": {"version": "1.0", "use_deprecated_int96_timestamps": True, "use_compliant_nested_type": False},
    "row-groups": {"row_group_size": 333, "store_decimal_as_integer": True, "coerce_timestamps": "us"},
}


@pytest.mark.parametrize("version", ["1.0", "2.0"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_reads_every_encoding(lake, data, layout, version):
    table = lake.table_of(DEFINITION, data, data_page_version=version, **SMALL_PAGES, **LAYOUTS[layout])
    assert_reads(lake, table, data)


@pytest.mark.parametrize("codec", ["none", "snappy", "gzip", "brotli", "lz4", "zstd"])
def test_reads_every_codec(lake, data, codec):
    assert_reads(lake, lake.table_of(DEFINITION, data, compression=codec), data)


def test_reads_required_columns(lake):
    data = sample(nulls=False)
    assert_reads(lake, lake.table_of(DEFINITION, data, **SMALL_PAGES), data)


@pytest.mark.parametrize("version", ["V1", "V2"])
def test_reads_files_of_duckdb(lake, data, version):
    table, folder = lake.external(DEFINITION)
    duckdb.from_arrow(data).query("d", f"COPY d TO '{folder}/f' (FORMAT parquet, PARQUET_VERSION {version})")
    assert_reads(lake, table, data)


@pytest.mark.parametrize("codec", ["NONE", "SNAPPY", "GZIP", "ZSTD"])
def test_others_read_what_kaon_writes(start, tmp_path, data, codec):
    properties = f"""connector.name=hive
        hive.metastore=file
        hive.metastore.catalog.dir=hive
        hive.compression-codec={codec}
        hive.target-max-file-size=100kB
        parquet.writer.block-size=40kB
        parquet.writer.page-value-count=50"""
    _, session = start(**{"catalog/hive.properties": properties})
    lake = Lake(session, tmp_path)
    session.rows("SET SESSION page_rows = 100")
    session.rows(f"CREATE TABLE copy AS SELECT * FROM {lake.table_of(DEFINITION, data)}")

    files = lake.files("copy")
    footers = [pq.read_metadata(file) for file in files]
    assert len(files) > 1 and any(footer.num_row_groups > 1 for footer in footers)
    assert footers[0].row_group(0).column(0).compression == codec.replace("NONE", "UNCOMPRESSED")
    assert wire_rows(pq.read_table(files).sort_by("id")) == wire_rows(data)
    assert wire_rows(duckdb.read_parquet(files).order("id").to_arrow_table()) == wire_rows(data)
    assert_reads(lake, "copy", data)


def test_a_row_group_that_threads_share_gives_each_row_once(lake):
    ids = range(200_000)
    data = pa.table(
        {"id": ids, "s": [str(n % 1000) if n % 9 else None for n in ids], "a": [[n] * (n % 3) for n in ids]}
    )
    table = lake.table_of("id bigint, s varchar, a array(bigint)", data)
    wrong = "s IS DISTINCT FROM if(id % 9 > 0, CAST(id % 1000 AS varchar)) OR cardinality(a) <> id % 3"
    rows = lake.session.rows(f"SELECT count(*), count(DISTINCT id), count(*) FILTER (WHERE {wrong}) FROM {table}")
    assert rows == [[200_000, 200_000, 0]]


@pytest.mark.parametrize(
    ("stored", "value", "column", "expected"),
    [
        (pa.int8(), -5, "bigint", -5),
        (pa.int64(), -128, "tinyint", -128),
        (pa.uint32(), 2**32 - 1, "bigint", 2**32 - 1),
        (pa.uint64(), 2**64 - 1, "decimal(20,0)", str(2**64 - 1)),
        (pa.int32(), 3, "double", 3.0),
        (pa.float32(), 1.5, "double", 1.5),
        (pa.decimal128(5, 2), Decimal("-1.25"), "decimal(30,4)", "-1.2500"),
        (pa.decimal128(30, 2), Decimal("-1.25"), "decimal(5,1)", "-1.3"),
        (pa.decimal256(60, 2), Decimal("-1.25"), "decimal(5,2)", "-1.25"),
        (pa.string(), "żółć and more", "varchar(3)", "żół"),
        (pa.string(), "a  b", "char(3)", "a  "),
        (pa.timestamp("ns"), -1_500_001, "timestamp(3)", "1969-12-31 23:59:59.998"),
        (pa.timestamp("us"), 999_500, "timestamp(3)", "1970-01-01 00:00:01.000"),
        (pa.null(), None, "varchar", None),
        (pa.list_(pa.null()), [None], "array(varchar)", [None]),
        (pa.struct([("B", pa.int32()), ("c", pa.int32())]), {"B": 1, "c": 2}, "row(a date, b bigint)", [None, 1]),
    ],
)
def test_converts_to_the_type_of_the_table(lake, stored, value, column, expected):
    table = lake.table_of(f"absent integer, x {column}", pa.table({"X": pa.array([value, None], stored)}))
    assert lake.session.rows(f"SELECT * FROM {table}") == [[None, expected], [None, None]]


@pytest.mark.parametrize(
    ("stored", "value", "column", "error"),
    [
        (pa.int64(), 2**31, "integer", "HIVE_BAD_DATA"),
        (pa.uint64(), 2**63, "bigint", "HIVE_BAD_DATA"),
        (pa.decimal128(9, 2), Decimal("100.00"), "decimal(4,2)", "HIVE_BAD_DATA"),
        (pa.string(), "1", "integer", "NOT_SUPPORTED"),
        (pa.list_(pa.int32()), [1], "integer", "NOT_SUPPORTED"),
        (pa.int32(), 1, "array(integer)", "NOT_SUPPORTED"),
    ],
)
def test_refuses_what_the_type_cannot_hold(lake, stored, value, column, error):
    table = lake.table_of(f"x {column}", pa.table({"x": pa.array([value], stored)}))
    failure = lake.failure(f"SELECT * FROM {table}")
    assert failure.startswith(error) and "data.parquet" in failure and column in failure


@pytest.mark.parametrize(
    ("column", "stored", "first", "second", "condition"),
    [
        ("bigint", pa.int64(), [1, 5], [7, 9], "x > 5"),
        ("bigint", pa.uint32(), [1, 5], [3, 2**32 - 1], "x > 2147483648"),
        ("varchar", pa.string(), ["a", "z"], ["a", "é"], "x = 'é'"),
        ("decimal(20,1)", pa.decimal128(20, 1), [1, 2], [-1, 1], "x < 0"),
        ("double", pa.float64(), [1.0, 2.0], [float("nan"), -0.0], "x = 0e0"),
        ("bigint", pa.int64(), [1, 2], [3, None], "x IS NULL"),
        ("bigint", pa.int64(), [None, None], [3, None], "x IS NOT NULL"),
    ],
)
def test_skips_row_groups_by_statistics(lake, column, stored, first, second, condition):
    """The first row group is destroyed, so the query works only if it is skipped."""
    table, folder = lake.external(f"x {column}")
    pq.write_table(pa.table({"x": pa.array(first + second, stored)}), folder / "f", row_group_size=2)
    size = pq.read_metadata(folder / "f").row_group(0).column(0).total_compressed_size
    contents = (folder / "f").read_bytes()
    (folder / "f").write_bytes(contents[:4] + bytes(size) + contents[4 + size :])
    assert lake.session.rows(f"SELECT count(*) > 0 FROM {table} WHERE {condition}") == [[True]]
    assert lake.failure(f"SELECT x FROM {table}").startswith("HIVE_BAD_DATA")


@pytest.mark.parametrize("condition", ["x <> 1e0", "NOT x = 1e0", "NOT x < 2e0", "x NOT IN (1e0, 2e0)"])
def test_statistics_do_not_hide_nan(lake, condition):
    table = lake.table_of("x double", pa.table({"x": [1.0, float("nan")]}))
    assert lake.session.rows(f"SELECT x FROM {table} WHERE {condition}") == [["NaN"]]


def test_a_truncated_file_is_named(lake, data):
    table, folder = lake.external(DEFINITION)
    pq.write_table(data, folder / "cut")
    whole = (folder / "cut").read_bytes()
    for contents in [whole[:3], whole[:100], whole[:-1], whole[-50:], whole[:1000] + whole[-20000:]]:
        (folder / "cut").write_bytes(contents)
        assert lake.failure(f"SELECT * FROM {table}").startswith(
            f"HIVE_BAD_DATA: Malformed Parquet file file://{folder}/cut"
        )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_corrupt_files_fail_cleanly(lake, data, layout):
    table, folder = lake.external(DEFINITION)
    draw = random.Random(layout)
    options = {"compression": draw.choice(["none", "none", "snappy"]), "data_page_version": draw.choice(["1.0", "2.0"])}
    pq.write_table(data.slice(280, 60), folder / "f", store_schema=False, **options, **LAYOUTS[layout])
    whole = (folder / "f").read_bytes()
    (folder / "f").unlink()
    failures = 0
    for attempt in range(150):
        contents = bytearray(whole)
        for _ in range(draw.choice([1, 3, 10])):
            contents[draw.randrange(len(contents))] = draw.choice([0, 0x7F, 0xFF, draw.randrange(256)])
        file = folder / f"f{attempt}"
        file.write_bytes(contents)
        counts = ", ".join(f"count({name})" for name in COLUMNS)
        if error := lake.session.run(f"SELECT {counts}, max(s), max(raw) FROM {table} WHERE id % 5 <> 1").error:
            assert error["errorName"] in {"HIVE_BAD_DATA", "NOT_SUPPORTED"} and str(file) in error["message"], error
            failures += 1
        file.unlink()
    assert failures > 20
