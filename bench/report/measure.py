#!/usr/bin/env python3
"""Times the whole report over HTTP on 4,000 and 40,000 analysed games, while analysis runs, and prints Markdown.

The library is filled with copies of the analysed games of a data folder, whose own games are left as they are. Those should be
of the quick profile, so that the server has all of them to analyse again.
"""

import argparse
import contextlib
import json
import re
import sqlite3
import statistics
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path

SIZES = (4_000, 40_000)
RUNS = 3
FILTERS = (
    "",
    "color=black",
    "time_class=rapid&rated=true",
    "last=100",
    "from=2000-01-01&min_rating=1000&max_rating=3000",
    "scheme=lichess",
    "last={half}&compare=previous",
    "compare_from=2000-01-01",
)
# Each table that the report reads, with its column for the game.
TABLES = {"games": "id"} | dict.fromkeys(
    ("game_bodies", "analyses", "derived", "performances", "digests", "game_openings", "trap_encounters"), "game"
)


def fill_library(source: Path, folder: Path, size: int) -> None:
    with sqlite3.connect(source / "takeback.db") as original, sqlite3.connect(folder / "takeback.db") as library:
        original.backup(library)
        library.execute("PRAGMA foreign_keys = ON")
        library.execute("DELETE FROM games WHERE id NOT IN (SELECT game FROM analyses WHERE profile <> 'imported')")
        count, step = library.execute("SELECT count(*), max(id) FROM games").fetchone()
        if count == 0:
            raise SystemExit("The library has no analysed game. Run takeback analyze first.")
        for table, key in TABLES.items():
            names = [row[1] for row in library.execute(f"PRAGMA table_info({table})")]
            # Each copy is a second older than the last, so that no two games are the same.
            changed = {key: f"{key} + :copy * :step", "played_at": "played_at - :copy", "site_id": "NULL"}
            columns = ", ".join(changed.get(name, name) for name in names)
            for copy in range(1, -(-size // count)):
                values = {"copy": copy, "step": step}
                library.execute(f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE {key} <= :step", values)
        library.execute("DELETE FROM games WHERE id IN (SELECT id FROM games ORDER BY id LIMIT -1 OFFSET ?)", (size,))


@contextlib.contextmanager
def serving(program: str, folder: Path) -> Iterator[str]:
    command = [program, "serve", "--data", str(folder), "--port", "0", "--sync-interval", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            address = next(filter(None, (re.search(r"http://[\d.]+:\d+", line) for line in server.stdout or ())))
            yield f"{address[0]}/api/v1"
        finally:
            server.terminate()


def fetch(url: str) -> bytes:
    with urllib.request.urlopen(url) as reply:
        return reply.read()


def milliseconds_for(url: str) -> float:
    start = time.perf_counter()
    fetch(url)
    return 1000 * (time.perf_counter() - start)


def measure(api: str, size: int) -> list[str]:
    if json.loads(fetch(f"{api}/report"))["heading"]["explained"] != size:
        raise SystemExit("Not every game of the library is its first player's.")
    cells = []
    for query in FILTERS:
        times = [milliseconds_for(f"{api}/report?{query.format(half=size // 2)}") for _ in range(RUNS)]
        cells.append(f"{statistics.median(times):,.0f} ms (at worst {max(times):,.0f})")
    if json.loads(fetch(f"{api}/status"))["analysis"]["state"] != "running":
        raise SystemExit("Analysis was not running.")
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="such as build/takeback")
    parser.add_argument("data", type=Path, help="a data folder with some hundreds of analysed games")
    arguments = parser.parse_args()
    # Brings the folder up to date with the program.
    subprocess.run([arguments.program, "players", "--data", arguments.data], check=True, stdout=subprocess.DEVNULL)

    columns = []
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            fill_library(arguments.data, Path(folder), size)
            with serving(arguments.program, Path(folder)) as api:
                columns.append(measure(api, size))
    print("| Filter |", " | ".join(f"{size:,} games" for size in SIZES), "|\n|---|---|---|")
    for query, *cells in zip(FILTERS, *columns):
        print(f"| {f'`{query}`' if query else 'none'} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
