#!/usr/bin/env python3
"""Times `takeback import` against `pgn-extract -r` on 10,000 and 100,000 games, and prints Markdown.

The games of the given PGN files are repeated to those numbers. Each copy gets an id or a round of its own, so that
every one is stored.
"""

import argparse
import itertools
import json
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SIZES = (10_000, 100_000)


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def games_of(files: list[Path]) -> list[bytes]:
    """Those of standard chess that have moves."""
    games = [game for file in files for game in re.split(rb"(?m)^(?=\[Event )", file.read_bytes())]
    standard = [game for game in games if not re.search(rb'\[Variant "(?!Standard)', game)]
    return [game for game in standard if re.search(rb"(?m)^1\.", game)]


def distinct_copy(game: bytes, number: int) -> bytes:
    game, ids = re.subn(rb'(lichess\.org/|chess\.com/game/\w+/|\[GameId ")\w+', rb"\g<1>%08d" % (10**7 + number), game)
    return game if ids else re.sub(rb'(\[Round ".*"\]\s*)?(?=\[White )', b'[Round "%d"]\n' % number, game, count=1)


def write_games(path: Path, games: list[bytes], count: int) -> None:
    # A stride takes the same mixture of the files at each size.
    order = itertools.cycle(games[start::10] for start in range(10))
    with path.open("wb") as out:
        for number, game in zip(range(count), itertools.chain.from_iterable(order)):
            out.write(distinct_copy(game, number).rstrip() + b"\n\n")


def timed(command: list[str], output: Path) -> Run:
    with output.open("wb") as out:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=out, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status != 0:
        raise SystemExit(f"{' '.join(command)} failed")
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def time_import(program: Path, file: Path, count: int) -> Run:
    library, report = file.with_name("library"), file.with_name("report.json")
    run = timed([str(program), "import", str(file), "--data", str(library), "--json"], report)
    shutil.rmtree(library)
    if (imported := json.loads(report.read_text())["imported"]) != count:
        raise SystemExit(f"only {imported:,} of {count:,} games were stored")
    return run


def median(runs: list[Run]) -> Run:
    return Run(*map(statistics.median, zip(*runs)))


def measure(program: Path, checker: str, file: Path, count: int, repeats: int) -> str:
    """The two take turns, so that a busy moment of the machine costs both."""
    imports, checks = [], []
    for _ in range(repeats):
        imports.append(time_import(program, file, count))
        checks.append(timed([checker, "-r", str(file)], file.with_name("checked")))
    ours, theirs = median(imports), median(checks)
    return (
        f"| {count:,} | {file.stat().st_size / 1e6:.0f} MB | {ours.seconds:.2f} s ({ours.cpu_seconds:.2f}) "
        f"| {theirs.seconds:.2f} s ({theirs.cpu_seconds:.2f}) "
        f"| {ours.seconds / theirs.seconds:.2f} ({ours.cpu_seconds / theirs.cpu_seconds:.2f}) "
        f"| {ours.megabytes:.0f} MB |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="PGN")
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[2] / "build/takeback")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    checker = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
    games = games_of(arguments.files)
    if not checker or not games:
        raise SystemExit("this needs pgn-extract, and PGN files with games of standard chess")

    print("| Games | File | `import` (CPU) | `pgn-extract -r` (CPU) | Ratio (CPU) | Peak memory |")
    print("|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "games.pgn"
        for count in SIZES:
            write_games(file, games, count)
            print(measure(arguments.program.resolve(), checker, file, count, arguments.repeats), flush=True)


if __name__ == "__main__":
    main()
