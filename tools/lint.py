"""Checks format, layer order, clang-tidy, ruff and mypy. A C++ file that passed is not checked again until it, a header
that it includes or the configuration changes."""

import argparse
import functools
import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include ([<"])(.+?)[>"]', re.MULTILINE)
INCLUDE_ROOTS = (ROOT / "src", ROOT / "tests/unit")
# Headers that are slow to compile or must not spread, and the layer that may include them.
CONFINED = {"arrow/": "storage", "parquet/": "storage", "boost/beast": "net", "boost/asio": "net", "curl/": "net"}


def cpp_files() -> list[Path]:
    return sorted(
        path
        for folder in (*INCLUDE_ROOTS, ROOT / "bench")
        for path in folder.rglob("*")
        if path.suffix in (".cc", ".h")
    )


@functools.cache
def includes(path: Path) -> list[tuple[str, str]]:
    return INCLUDE.findall(path.read_text())


def layer_problems(files: Iterable[Path]) -> list[str]:
    layers = re.findall(r"^kaon_layer\((\w+)", (ROOT / "CMakeLists.txt").read_text(), re.MULTILINE)
    problems = []
    for path in files:
        top, layer, *_ = path.relative_to(ROOT).parts
        if top != "src":
            continue
        if layer not in layers:
            problems.append(f"{path}: {layer} is not a layer in CMakeLists.txt")
            continue
        visible = set(layers[: layers.index(layer) + 1])
        if layer not in ("connector", "app"):
            visible.discard("connector")
        for bracket, header in includes(path):
            owners = [owner for prefix, owner in CONFINED.items() if header.startswith(prefix)]
            allowed = header.split("/")[0] in visible if bracket == '"' else owners in ([], [layer])
            if not allowed:
                problems.append(f"{path}: layer {layer} may not include {header}")
    return problems


def with_headers(path: Path) -> list[Path]:
    found = [path]
    for current in found:
        for _, header in includes(current):
            found += [p for folder in INCLUDE_ROOTS if (p := folder / header).is_file() and p not in found]
    return found


def check_each(
    command: list[str], files: list[Path], inputs: Callable[[Path], list[Path]], cache: Path, workers: int
) -> list[str]:
    """Runs `command FILE` for each file whose inputs have not passed before, and returns what failed."""

    def check(path: Path) -> str:
        digest = hashlib.sha256(command[0].encode())
        for source in [ROOT / "environment.yml", *inputs(path)]:
            digest.update(f"\0{source.relative_to(ROOT)}\0".encode() + source.read_bytes())
        stamp = cache / digest.hexdigest()
        if stamp.exists():
            return ""
        result = subprocess.run([*command, path], cwd=ROOT, capture_output=True, text=True)
        if result.returncode != 0:
            return result.stdout or result.stderr or f"{command[0]} failed on {path}"
        stamp.touch()
        return ""

    with ThreadPoolExecutor(workers) as pool:
        return [problem for problem in pool.map(check, files) if problem]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="the folder with compile_commands.json")
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--fix", action="store_true", help="reformat, and apply ruff's fixes")
    parser.add_argument("paths", nargs="*", type=Path, help="limit clang-tidy to these files and folders")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)
    files = cpp_files()
    workers = os.process_cpu_count() or 1

    clang_format = ["clang-format", "-i"] if args.fix else ["clang-format", "--dry-run", "--Werror"]
    if args.fix:
        subprocess.run([*clang_format, *files], check=True)
    problems = layer_problems(files)
    problems += check_each(clang_format, files, lambda path: [ROOT / ".clang-format", path], args.cache, workers)
    for command in (
        ["ruff", "format", "--quiet", *([] if args.fix else ["--diff"])],
        ["ruff", "check", "--quiet", *(["--fix"] if args.fix else [])],
        ["mypy", "--no-error-summary", f"--cache-dir={args.cache / 'mypy'}"],
    ):
        if subprocess.run(command, cwd=ROOT).returncode != 0:
            problems.append(f"{' '.join(command[:2])} failed")
    chosen = [path.resolve() for path in args.paths] or [ROOT]
    sources = [path for path in files if path.suffix == ".cc" and any(map(path.is_relative_to, chosen))]
    settings = [ROOT / ".clang-tidy", ROOT / "cmake/compiler.cmake", ROOT / "cmake/precompiled.h"]
    clang_tidy = ["clang-tidy", "--quiet", "-p", str(args.build)]
    problems += check_each(clang_tidy, sources, lambda path: settings + with_headers(path), args.cache, workers)

    print("\n".join(problems) or f"lint: {len(files)} C++ files and the Python code are clean")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
