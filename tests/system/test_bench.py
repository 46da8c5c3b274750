import subprocess
import sys

import pytest

from harness.server import ROOT

AGREEING = {
    "division": "SELECT l_shipmode, sum(l_extendedprice) / 7.0, avg(l_tax), max(l_shipdate) FROM lineitem GROUP BY 1;",
    "threshold": "SELECT count(*) FROM lineitem WHERE l_discount >= (SELECT avg(l_discount) FROM lineitem)",
}


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    cache = tmp_path_factory.mktemp("bench")

    def bench(queries, *flags):
        folder = tmp_path_factory.mktemp("queries")
        for name, sql in queries.items():
            (folder / f"{name}.sql").write_text(sql)
        arguments = ["--cache", cache, "--queries", folder, "--scale", "0.002", "--runs", "1", *flags]
        done = subprocess.run([sys.executable, ROOT / "bench/tpch.py", *arguments], capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    return bench


def test_agreeing_answers_pass(bench):
    status, report = bench(AGREEING)
    assert status == 0 and "2 of 2 answers agree" in report and "Geometric mean" in report, report


def test_differing_answers_and_errors_fail(bench):
    # DuckDB does not divide integers as integers.
    status, report = bench(AGREEING | {"differs": "SELECT 7 / 2", "fails": "SELECT nope FROM nation"})
    assert status == 1 and report.count("WRONG") == 2 and "2 of 4 answers agree" in report, report


def test_a_ratio_above_the_limit_fails(bench):
    status, report = bench(AGREEING, "--only", "division", "--max", "0")
    assert status == 1 and "above --max" in report, report
