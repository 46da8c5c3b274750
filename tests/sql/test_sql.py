"""Runs every .sql file here in every mode. The answers must not depend on the mode."""

import functools
from contextlib import ExitStack
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path

import pytest

from harness.client import Connection
from harness.server import ROOT, running_server
from harness.sql_file import read_cases
from harness.sql_runner import describe_failure, run_case

HERE = Path(__file__).parent
FILES = sorted(HERE.rglob("*.sql"))


@dataclass
class Mode:
    properties: dict = field(default_factory=dict)
    # Takes a folder, and gives a context manager for something with a url and a process. Modes share what it starts.
    deployment: object = running_server


MODES = {
    "default": Mode(),
    "tiny-pages": Mode({"page_rows": "3", "task_concurrency": "3"}),
    "unoptimized": Mode({"optimizer_enabled": "false"}),
}

cases_in = functools.cache(read_cases)


@pytest.fixture(scope="module")
def url_for(request, tmp_path_factory):
    """Starts each deployment when it is first needed, and again after a crash, whose log is reported at the end."""
    running = {}
    with ExitStack() as stack:

        def url(deployment):
            if deployment not in running or running[deployment].process.poll() is not None:
                running[deployment] = stack.enter_context(deployment(tmp_path_factory.mktemp("sql")))
            return running[deployment].url

        yield lambda deployment: request.config.getoption("--server") or url(deployment)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("path", FILES, ids=[str(path.relative_to(HERE)) for path in FILES])
def test_sql(path, mode, url_for):
    cases = cases_in(path)
    assert cases, "The file has no cases"
    assert {name for case in cases for name in case.modes or []} <= MODES.keys()
    place = str(path.relative_to(ROOT))
    failures = []
    with Connection(url_for(MODES[mode].deployment)) as connection:
        for case in cases:
            if case.modes and mode not in case.modes:
                continue
            try:
                answers = run_case(case, connection, MODES[mode].properties | case.properties)
            except (OSError, HTTPException) as error:
                failures.append(f"{place}:{case.statements[0].line}: {case.name}\nno answer: {error!r}")
                break
            if failure := describe_failure(place, case, answers):
                failures.append(failure)
    if failures:
        pytest.fail("\n\n".join([*failures, f"{len(failures)} of {len(cases)} cases failed"]), pytrace=False)
