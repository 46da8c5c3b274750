"""Random tables, and random queries over them that Kaon and DuckDB both accept and must answer alike."""

import itertools
import random
from collections.abc import Callable, Iterator

COMPARISONS = ["=", "=", "<>", "<", "<=", ">", ">="]
WORDS = ["'a'", "'b'", "'ab'", "''", "'a rather long string 1'", "'a rather long string 2'"]
TABLES = {"t0": 0, "t1": 5, "t2": 9, "t3": 14, "t4": 40}

# The columns in scope: SQL text and kind, "int" or "text".
Scope = list[tuple[str, str]]


def table_statements(seed: int) -> Iterator[str]:
    rng = random.Random(seed)

    def value(choices: list[str]) -> str:
        return "NULL" if rng.random() < 0.15 else rng.choice(choices)

    small = [str(n) for n in range(-1, 6)]
    spread = [*small, "1000", "70000", "-3000000"]
    for name, size in TABLES.items():
        yield f"CREATE TABLE {name} (id bigint, a bigint, b integer, c bigint, s varchar)"
        rows = [f"({i}, {value(small)}, {value(small)}, {value(spread)}, {value(WORDS)})" for i in range(size)]
        if rows:
            yield f"INSERT INTO {name} VALUES {', '.join(rows)}"


class QueryGenerator:
    """Every query is deterministic: whatever chooses among rows orders by all their columns."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.numbers = itertools.count()
        self.named: list[tuple[str, list[str]]] = []

    def statement(self) -> str:
        prefix = ""
        if self.chance(0.15):
            kinds = self.kinds()
            prefix = f"WITH w AS ({self.query(kinds, [], 1)}) "
            self.named.append(("w", kinds))
        return prefix + self.query(self.kinds(), [], self.rng.randint(1, 3))

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def one_of(self, *makers: Callable[[], str]) -> str:
        return self.rng.choice(makers)()

    def kinds(self) -> list[str]:
        return ["int", *self.rng.choices(["int", "int", "text"], k=self.rng.randint(0, 2))]

    def query(self, kinds: list[str], outer: Scope, depth: int) -> str:
        sql = self.select(kinds, outer, depth)
        if depth > 0 and self.chance(0.12):
            operator = self.rng.choice(["UNION ALL", "UNION ALL", "UNION", "INTERSECT", "EXCEPT", "EXCEPT ALL"])
            sql = f"{sql} {operator} {self.select(kinds, outer, depth - 1)}"
        if self.chance(0.15):
            keys = ", ".join(f"{i + 1} {self.direction()}" for i in range(len(kinds)))
            sql += f" ORDER BY {keys}{self.rng.choice(['', '', ' OFFSET 1'])} LIMIT {self.rng.randint(0, 4)}"
        return sql

    def direction(self) -> str:
        return f"{self.rng.choice(['ASC', 'DESC'])} NULLS {self.rng.choice(['FIRST', 'LAST'])}"

    def select(self, kinds: list[str], outer: Scope, depth: int) -> str:
        source, own = self.relation(outer, depth, self.rng.choice([0, 0, 1, 1, 2]) if depth else 0)
        terms = [self.predicate(own + outer, depth) for _ in range(self.rng.choice([0, 1, 1, 2]))]
        if outer and self.chance(0.6):
            terms.append(self.link(own, outer))
        rest = f"FROM {source}" + (f" WHERE {' AND '.join(terms)}" if terms else "")
        if self.chance(0.3):
            keys = self.rng.sample(own, min(len(own), self.rng.randint(0, 2)))
            items = [self.grouped(kind, keys, own) for kind in kinds]
            items[0] = self.aggregate("int", own)
            names = ", ".join(name for name, _ in keys)
            rolled_up = not outer and self.chance(0.2)
            rest += f" GROUP BY {f'ROLLUP ({names})' if rolled_up else names}" if keys else ""
            rest += f" HAVING {self.aggregate('int', own)} > {self.rng.randint(0, 2)}" if self.chance(0.2) else ""
        else:
            items = [self.value(kind, own + own + outer, depth) for kind in kinds]
            if self.chance(0.12):
                items[0] = self.window(own)
        listed = ", ".join(f"{item} AS x{i}" for i, item in enumerate(items))
        return f"SELECT {'DISTINCT ' if self.chance(0.1) else ''}{listed} {rest}"

    def relation(self, outer: Scope, depth: int, joins: int) -> tuple[str, Scope]:
        sql, scope = self.table(outer, depth)
        for _ in range(joins):
            kind = self.rng.choice(["INNER", "INNER", "LEFT", "LEFT", "RIGHT", "FULL", "CROSS", "LATERAL"])
            if kind == "LATERAL":
                right, columns = self.derived(scope + outer, depth)
                sql += self.rng.choice([f" CROSS JOIN LATERAL {right}", f" LEFT JOIN LATERAL {right} ON true"])
            else:
                right, columns = self.table(outer if kind in ("INNER", "CROSS") else [], depth)
                terms = [self.link(scope, columns) for _ in range(self.rng.choice([1, 1, 2]))]
                terms += [self.predicate(scope + columns, 0)] if self.chance(0.3) else []
                sql += f" {kind} JOIN {right}" + ("" if kind == "CROSS" else f" ON {' AND '.join(terms)}")
            scope = scope + columns
        return sql, scope

    def table(self, outer: Scope, depth: int) -> tuple[str, Scope]:
        if depth > 0 and self.chance(0.25):
            return self.derived(outer, depth)
        alias = f"r{next(self.numbers)}"
        if self.named and self.chance(0.4):
            name, kinds = self.rng.choice(self.named)
            return f"{name} {alias}", [(f"{alias}.x{i}", kind) for i, kind in enumerate(kinds)]
        (name,) = self.rng.choices(list(TABLES), weights=[1, 8, 8, 6, 2])
        return f"{name} {alias}", [(f"{alias}.{column}", "int") for column in ("id", "a", "b", "c")] + [
            (f"{alias}.s", "text")
        ]

    def derived(self, outer: Scope, depth: int) -> tuple[str, Scope]:
        alias, kinds = f"r{next(self.numbers)}", self.kinds()
        return f"({self.query(kinds, outer, depth - 1)}) {alias}", [
            (f"{alias}.x{i}", kind) for i, kind in enumerate(kinds)
        ]

    def column(self, kind: str, scope: Scope) -> str:
        names = [name for name, other in scope if other == kind]
        return self.rng.choice(names) if names else self.constant(kind)

    def constant(self, kind: str) -> str:
        return f"({self.rng.randint(-1, 5)})" if kind == "int" else f"CAST({self.rng.choice(WORDS)} AS varchar)"

    def link(self, left: Scope, right: Scope) -> str:
        kind = "text" if self.chance(0.15) else "int"
        operator = self.rng.choice(["=", "=", "=", "=", "IS NOT DISTINCT FROM", "<", "<>"])
        return f"({self.column(kind, left)} {operator} {self.column(kind, right)})"

    def value(self, kind: str, scope: Scope, depth: int) -> str:
        if self.chance(0.65):
            return self.column(kind, scope)

        def part() -> str:
            return self.value(kind, scope, 0)

        makers: list[Callable[[], str]] = [
            lambda: self.constant(kind),
            lambda: f"coalesce({part()}, {part()})",
            lambda: f"nullif({part()}, {part()})",
            lambda: f"CASE WHEN {self.predicate(scope, depth)} THEN {part()} ELSE {part()} END",
            lambda: f"({part()} {self.rng.choice('+-') if kind == 'int' else '||'} {part()})",
        ]
        return self.one_of(*makers, *[lambda: self.scalar_subquery(kind, scope, depth)] * (3 if depth > 0 else 0))

    def scalar_subquery(self, kind: str, outer: Scope, depth: int) -> str:
        source, own = self.derived(outer, depth) if self.chance(0.4) else self.table([], 0)
        where = f" WHERE {self.link(own, outer)}" if self.chance(0.7) else ""
        if self.chance(0.2):
            return f"(SELECT {self.column(kind, own)} AS v FROM {source}{where} ORDER BY v {self.direction()} LIMIT 1)"
        return f"(SELECT {self.aggregate(kind, own)} FROM {source}{where})"

    def predicate(self, scope: Scope, depth: int) -> str:
        kind = "text" if self.chance(0.2) else "int"
        negation = self.rng.choice(["", "NOT "])
        comparison = self.rng.choice(COMPARISONS)
        connective = self.rng.choice(["AND", "OR", "OR"])

        def value() -> str:
            return self.value(kind, scope, 0)

        def subquery() -> str:
            return (
                self.query([kind], scope if self.chance(0.7) else [], depth - 1)
                if kind == "int"
                else "SELECT s FROM t1"
            )

        if depth > 0 and self.chance(0.4):
            return self.one_of(
                lambda: f"({negation}EXISTS ({subquery()}))",
                lambda: f"({value()} {negation}IN ({subquery()}))",
                lambda: f"({value()} {comparison} {self.rng.choice(['ANY', 'ALL'])} ({subquery()}))",
                lambda: f"({value()} {comparison} {self.scalar_subquery(kind, scope, depth)})",
            )
        return self.one_of(
            lambda: f"({value()} {comparison} {value()})",
            lambda: f"({value()} {comparison} {self.constant(kind)})",
            lambda: f"({value()} IS {negation}NULL)",
            lambda: f"({value()} {negation}IN ({self.constant(kind)}, {self.constant(kind)}, {value()}))",
            lambda: f"({value()} {negation}BETWEEN {value()} AND {self.constant(kind)})",
            lambda: f"({negation}({self.predicate(scope, depth)} {connective} {self.predicate(scope, 0)}))",
        )

    def aggregate(self, kind: str, scope: Scope) -> str:
        function = self.rng.choice(["min", "max", "sum", "sum", "count", "count"] if kind == "int" else ["min", "max"])
        argument = f"{'DISTINCT ' if self.chance(0.2) else ''}{self.column(kind, scope)}"
        call = f"{function}({'*' if function == 'count' and self.chance(0.5) else argument})"
        return call + (f" FILTER (WHERE {self.predicate(scope, 0)})" if self.chance(0.15) else "")

    def grouped(self, kind: str, keys: Scope, scope: Scope) -> str:
        return self.column(kind, keys) if self.chance(0.7) else self.aggregate(kind, scope)

    def window(self, scope: Scope) -> str:
        value = self.column("int", scope)
        partition = f"PARTITION BY {self.rng.choice(scope)[0]} " if self.chance(0.6) else ""
        order = f"ORDER BY {self.column('int', scope)} {self.direction()}"
        start = self.rng.choice(["UNBOUNDED PRECEDING", "2 PRECEDING", "CURRENT ROW"])
        end = self.rng.choice(["UNBOUNDED FOLLOWING", "1 FOLLOWING", "CURRENT ROW"])
        unit = self.rng.choice(["RANGE", "GROUPS"])
        total_order = f"ORDER BY {', '.join(f'{name} {self.direction()}' for name, _ in scope)}"
        return self.one_of(
            lambda: f"{self.rng.choice(['rank', 'dense_rank'])}() OVER ({partition}{order})",
            lambda: f"{self.rng.choice(['sum', 'min', 'count'])}({value}) OVER ({partition})",
            lambda: f"sum({value}) OVER ({partition}{order} {unit} BETWEEN {start} AND {end})",
            lambda: f"max({value}) OVER ({partition}{total_order} ROWS BETWEEN {start} AND {end})",
            lambda: f"{self.rng.choice(['lag', 'lead', 'first_value'])}({value}) OVER ({partition}{total_order})",
        )
