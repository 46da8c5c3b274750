"""Runs the cases of SQL test files."""

import dataclasses
import json
import uuid

from harness.client import Connection, Result, Session
from harness.sql_file import Answer, Case

SCRATCH = "$S"


def run_case(case: Case, connection: Connection, properties: dict[str, str]) -> list[Answer]:
    """The answers to the case's statements, in one new session with these properties."""
    if not any(SCRATCH in text for text in (case.schema, *(statement.sql for statement in case.statements))):
        session = Session(connection, case.catalog, case.schema, dict(properties))
        return [Answer.of(session.run(statement.sql)) for statement in case.statements]

    scratch = "s" + uuid.uuid4().hex[:12]
    Session(connection).rows(f"CREATE SCHEMA memory.{scratch}")
    session = Session(connection, case.catalog, case.schema.replace(SCRATCH, scratch), dict(properties))
    results = [session.run(statement.sql.replace(SCRATCH, scratch)) for statement in case.statements]
    Session(connection).rows(f"DROP SCHEMA IF EXISTS memory.{scratch} CASCADE")
    texts = (json.dumps(dataclasses.asdict(result)).replace(scratch, SCRATCH) for result in results)
    return [Answer.of(Result(**json.loads(text))) for text in texts]


def describe_failure(place: str, case: Case, answers: list[Answer]) -> str | None:
    """Of the first statement whose answer is wrong."""
    for statement, actual in zip(case.statements, answers, strict=True):
        if statement.expected.allows(actual, case.ordered):
            continue
        if statement.expected.names is None:
            actual.names = None
        expected = statement.expected.lines() or ["-- an update"]
        heading = [f"{place}:{statement.line}: {case.name}", statement.sql[:2000]]
        return "\n".join([*heading, "expected:", *expected[:25], "but got:", *actual.lines()[:25]])
    return None
