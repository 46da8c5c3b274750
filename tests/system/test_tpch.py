from harness.client import Session

STANDARD = "connector.name=tpch\ntpch.column-naming=STANDARD\ntpch.double-type-mapping=DECIMAL"


def test_standard_names_and_decimals(start):
    _, session = start(**{"catalog/std.properties": STANDARD})
    result = session.run("SELECT l_quantity, l_extendedprice, l_tax FROM std.tiny.lineitem WHERE l_orderkey = 2")
    assert result.types == ["decimal(12, 2)"] * 3
    assert result.rows == [["38.00", "36596.28", "0.05"]]


def test_rows_do_not_depend_on_splits(start):
    files = {f"catalog/by{n}.properties": f"connector.name=tpch\ntpch.splits-per-node={n}" for n in (1, 997)}
    _, session = start(**files)
    query = "SELECT count(*), sum(partkey * linenumber + orderkey), count_if(returnflag = 'R') FROM {}.tiny.lineitem"
    assert session.rows(query.format("by1")) == session.rows(query.format("by997"))
    assert session.rows(query.format("by997"))[0][0] == 60175


def test_wide_keys_do_not_depend_on_where_a_scan_starts(http):
    query = "SELECT orderkey, linenumber, partkey FROM tpch.sf30000.lineitem WHERE orderkey BETWEEN {} AND 65600"
    whole = Session(http).rows(query.format(1))
    tail = Session(http, properties={"page_rows": "3"}).rows(query.format(65500))
    assert len(tail) > 50
    assert sorted(tail) == sorted(row for row in whole if row[0] >= 65500)
