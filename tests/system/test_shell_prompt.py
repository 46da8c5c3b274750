import os
import re

import pytest

from harness.server import BINARY
from harness.terminal import Terminal
from harness.workloads import ENDLESS_ROWS, ENDLESS_WORK, wait_until

PROMPT = r"\nkaon(:\w+)?> "
UP = "\x1b[A"


@pytest.fixture
def open_shell(tmp_path):
    def open_shell(*flags, columns=100):
        environment = os.environ | {"HOME": str(tmp_path), "TERM": "xterm", "LC_ALL": "C", "TRINO_PAGER": ""}
        environment.pop("TRINO_HISTORY_FILE", None)
        where = [] if "--server" in flags else ["--data-dir", str(tmp_path / "data")]
        terminal = Terminal([str(BINARY), "sql", *where, *flags], environment, columns)
        terminal.expect(r"kaon(:\w+)?> ")
        return terminal

    return open_shell


def enter(shell, line):
    shell.type(line + "\r")
    return shell.expect(PROMPT)


def test_a_statement_spans_lines_until_its_semicolon(open_shell):
    with open_shell() as shell:
        shell.type("SELECT 'é;\r")
        shell.expect("   -> ")
        shown = enter(shell, "b' AS text; SELECT\t2 AS two; -- done")
        assert " text \n------\n é;  +\n b    \n(1 row)\n" in shown
        assert " two \n-----\n   2 \n(1 row)\n" in shown
        assert shown.count("FINISHED") == 2


def test_the_prompt_follows_the_schema_and_survives_errors(open_shell):
    with open_shell() as shell:
        assert enter(shell, "USE tpch.tiny;").endswith("kaon:tiny> ")
        assert "LINE 1: SELECT nope FROM nation\n               ^\n" in enter(shell, "SELECT nope FROM nation;")
        assert "    25 \n" in enter(shell, "SELECT count(*) FROM nation;")
        assert "semicolon" in enter(shell, "help")


@pytest.mark.parametrize("keys", ["quit\r", "EXIT;\r", "\x04"])
def test_leaving(open_shell, keys):
    with open_shell() as shell:
        shell.type(keys)
        assert shell.process.wait(30) == 0


def test_ctrl_c_drops_the_input(open_shell):
    with open_shell() as shell:
        shell.type("SELECT 'never\r")
        shell.expect("-> ")
        shell.type("\x03")
        shell.expect(PROMPT)
        assert "    42 \n" in enter(shell, "SELECT 6 * 7;")


def test_repeated_ctrl_c_in_a_pager_keeps_the_shell(open_shell):
    with open_shell("--pager", "trap '' INT; echo paging; read key < /dev/tty") as shell:
        shell.type("SELECT 1;\r")
        shell.expect("paging")
        for _ in range(3):
            shell.type("\x03")
            shell.expect(r"\^C")
        enter(shell, "")
        assert "semicolon" in enter(shell, "help")


def test_progress_shows_and_ctrl_c_cancels_the_query(open_shell, server, session):
    with open_shell("--server", server.url, "--source", "interrupted") as shell:
        shell.type(ENDLESS_WORK + ";\r")
        shell.expect(r"RUNNING \d+\.\d\d \[")
        shell.type("\x03")
        assert "Query aborted by user" in shell.expect(PROMPT)
        outcome = "SELECT error_code FROM system.runtime.queries WHERE source = 'interrupted'"
        wait_until(lambda: session.rows(outcome) == [["USER_CANCELED"]])
        assert "    42 \n" in enter(shell, "SELECT 6 * 7;")


def test_history_lasts_and_is_private(open_shell, tmp_path):
    with open_shell() as shell:
        shell.type("SELECT 6 -- a \\n comment\r")
        shell.expect("-> ")
        enter(shell, "* 7;")
    assert (tmp_path / ".kaon_history").stat().st_mode & 0o777 == 0o600
    with open_shell() as shell:
        assert "    42 \n" in enter(shell, UP)


@pytest.mark.parametrize(
    ("typed", "completed", "rest", "value"),
    [
        ("sele", "ct", " 6 * 7;", "42"),
        ("SELECT count(*) FROM tpc", "h", ".tiny.region;", "5"),
        ("SELECT count(*) FROM tpch.ti", "ny", ".region;", "5"),
        ("SELECT count(*) FROM tpch.sf2.suppl", "ier", ";", "20000"),
        ("SELECT count(*) FROM nat", "ion", ";", "25"),
        ("SELECT count(*) FROM region, nation n WHERE n.nationk", "ey", " = 1;", "5"),
    ],
)
def test_completion(open_shell, typed, completed, rest, value):
    with open_shell("--catalog", "tpch", "--schema", "tiny") as shell:
        shell.type(typed + "\t")
        shell.expect(re.escape(typed) + r"(\x1b\[\d+G)?" + completed)
        assert f" {value} \n(1 row)" in enter(shell, rest)


def test_completion_lists_choices_and_sees_new_tables(open_shell):
    with open_shell("--catalog", "memory", "--schema", "default") as shell:
        enter(shell, "CREATE TABLE lime (x integer);")
        shell.type("DESCRIBE li\t")
        shell.expect("me")
        enter(shell, "; CREATE TABLE linen (x integer);")
        shell.type("DESCRIBE li\t")
        shell.expect(r"\nlime +linen\n")


def test_auto_format_follows_the_terminals_width(open_shell):
    with open_shell("--output-format-interactive", "AUTO", columns=60) as shell:
        assert "(1 row)" in enter(shell, "SELECT lpad('', 58, 'x') AS a;")
        assert "-[ RECORD 1 ]" in enter(shell, "SELECT lpad('', 59, 'x') AS a;")


def test_values_cannot_command_the_terminal(open_shell):
    with open_shell() as shell:
        assert " ␛[2J " in enter(shell, "SELECT chr(27) || '[2J' AS a;")


def test_leaving_the_pager_ends_the_query(open_shell):
    with open_shell("--pager", "head -n 1 | tr n N") as shell:
        shown = enter(shell, ENDLESS_ROWS + ";")
        assert " N " in shown and "Query aborted by user" in shown
