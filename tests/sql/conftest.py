"""Runs every .sql file here in every mode. The answers must not depend on the mode."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from http.client import HTTPException

import pytest

from harness.client import Connection
from harness.cluster import running_cluster
from harness.server import ROOT, running_server
from harness.sql_file import read_cases
from harness.sql_runner import describe_failure, run_case


@dataclass
class Mode:
    properties: dict = field(default_factory=dict)
    # Takes a folder, and gives a context manager for something with a url and a process. Modes share what it starts.
    deployment: object = running_server


MODES = {
    "default": Mode(),
    "tiny-pages": Mode({"page_rows": "3", "task_concurrency": "3"}),
    "unoptimized": Mode({"optimizer_enabled": "false"}),
    "three-workers": Mode(deployment=running_cluster),
    "partitioned": Mode(
        {"join_distribution_type": "PARTITIONED", "exchange_compression_codec": "LZ4", "page_rows": "64"},
        running_cluster,
    ),
}


def pytest_collect_file(file_path, parent):
    return SqlFile.from_parent(parent, path=file_path) if file_path.suffix == ".sql" else None


class SqlFile(pytest.File):
    def collect(self):
        try:
            cases = read_cases(self.path)
        except ValueError as error:
            raise self.CollectError(str(error)) from None
        if not cases or any(mode not in MODES for case in cases for mode in case.modes or []):
            raise self.CollectError(f"{self.path} has no cases, or names an unknown mode")
        for mode in MODES:
            if chosen := [case for case in cases if not case.modes or mode in case.modes]:
                yield pytest.Function.from_parent(self, name=mode, callobj=self._test(chosen, MODES[mode]))

    def _test(self, cases, mode):
        return lambda url_for: check(self.path.relative_to(ROOT), cases, mode, url_for(mode.deployment))


@pytest.fixture(scope="session")
def url_for(request, tmp_path_factory):
    """Starts each deployment when it is first needed, and again after a crash, whose log is reported at the end."""
    running = {}
    with ExitStack() as stack:

        def url(deployment):
            if deployment not in running or running[deployment].process.poll() is not None:
                running[deployment] = stack.enter_context(deployment(tmp_path_factory.mktemp("sql")))
            return running[deployment].url

        yield lambda deployment: request.config.getoption("--server") or url(deployment)


def check(path, cases, mode, url):
    failures = []
    with Connection(url) as connection:
        for case in cases:
            try:
                answers = run_case(case, connection, mode.properties | case.properties)
            except (OSError, HTTPException) as error:
                failures.append(f"{path}:{case.statements[0].line}: {case.name}\nno answer: {error!r}")
                break
            if failure := describe_failure(str(path), case, answers):
                failures.append(failure)
    if failures:
        pytest.fail("\n\n".join([*failures, f"{len(failures)} of {len(cases)} cases failed"]), pytrace=False)
