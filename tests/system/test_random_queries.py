"""Random queries give DuckDB's answers, whatever the settings. KAON_RANDOM_QUERIES=FIRST:LAST widens the run."""

import os
from collections import Counter

import duckdb

from harness.client import Session
from harness.query_generator import QueryGenerator, table_statements

SETTINGS = [
    {"force_distributed_plan": "true"},
    {},
    {"optimizer_enabled": "false"},
    {"page_rows": "3", "task_concurrency": "3", "join_reordering_strategy": "NONE"},
]


def duckdb_answers(duck, sql):
    """Without DuckDB's optimizer too, since it has faults of its own."""
    for switch in ("enable", "disable"):
        duck.execute(f"PRAGMA {switch}_optimizer")
        yield Counter(duck.execute(sql).fetchall())


def test_random_queries_agree(http, schema):
    sessions = [Session(http, "memory", schema, dict(properties)) for properties in SETTINGS]
    duck = duckdb.connect(config={"threads": 1})
    for statement in table_statements(seed=1):
        sessions[0].rows(statement)
        duck.execute(statement)
    seeds = range(*map(int, os.environ.get("KAON_RANDOM_QUERIES", "0:400").split(":")))
    problems = []
    compared = 0
    for seed in seeds:
        sql = QueryGenerator(seed).statement()
        results = [session.run(sql) for session in sessions]
        answers = [Counter(map(tuple, result.rows)) for result in results]
        if errors := [result.error["message"] for result in results if result.error]:
            problems.append((sql, seed, errors))
        elif any(answer != answers[0] for answer in answers):
            problems.append((sql, seed, f"the settings disagree: {[answer.total() for answer in answers]} rows"))
        else:
            try:
                if answers[0] not in duckdb_answers(duck, sql):
                    problems.append((sql, seed, "DuckDB disagrees"))
                compared += 1
            except duckdb.Error:
                pass  # It does not run every correlated subquery.
    problems.sort(key=lambda problem: len(problem[0]))
    assert not problems, f"{len(problems)} failed:\n" + "\n".join(
        f"{seed} {why}: {sql}" for sql, seed, why in problems[:8]
    )
    assert compared > 0.8 * len(seeds)
