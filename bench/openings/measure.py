#!/usr/bin/env python3
"""Times the routes of the Openings page over HTTP in a library of 20,000 games of one player, and prints Markdown.

The games of the given PGN files are repeated to that number. A step of the tree is one request; the steps are random
walks from the start, with each move as likely as it was played.
"""

import argparse
import itertools
import json
import random
import re
import runpy
import statistics
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any

GAMES = 20_000
WALKS = 10
WALK_PLIES = 12
REPEATS = 9
IMPORT_BENCH = runpy.run_path(str(Path(__file__).parents[1] / "import/measure.py"))


def get(url: str) -> tuple[Any, float]:
    """The reply, and the milliseconds that it took."""
    start = time.perf_counter()
    with urllib.request.urlopen(url) as reply:
        body = reply.read()
    return json.loads(body), 1000 * (time.perf_counter() - start)


def tree_steps(api: str, filters: Iterator[str]) -> Iterator[float]:
    chance = random.Random(1)
    for walk in range(WALKS):
        line: list[str] = []
        while len(line) < WALK_PLIES:
            color = ("white", "black")[walk % 2]
            query = f"limit=5&color={color}&line={','.join(line)}{next(filters)}"
            node, milliseconds = get(f"{api}/openings/tree?{query}")
            yield milliseconds
            if not node["moves"]:
                break
            line.append(chance.choices(node["moves"], [move["games"] for move in node["moves"]])[0]["uci"])


def print_row(name: str, times: list[float]) -> None:
    print(f"| {name} | {len(times)} | {statistics.median(times):.0f} ms | {max(times):.0f} ms |", flush=True)


def measure(api: str) -> None:
    pause = urllib.request.Request(f"{api}/analysis", b'{"paused": true}', {"Content-Type": "application/json"})
    pause.method = "PATCH"
    urllib.request.urlopen(pause).close()
    if (games := get(f"{api}/openings/table")[0]["games"]) != GAMES:
        raise SystemExit(f"only {games:,} of the games are the player's")
    print("| Request | Count | Median | Slowest |\n|---|--:|--:|--:|")
    print_row("A step of the tree", list(tree_steps(api, itertools.repeat(""))))
    new_filters = (f"&from=2000&min_rating={rating}" for rating in itertools.count())
    print_row("The same, each time with a new filter", list(tree_steps(api, new_filters)))
    for part in ("table", "errors", "traps"):
        print_row(f"`/openings/{part}`", [get(f"{api}/openings/{part}")[1] for _ in range(REPEATS)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="PGN")
    parser.add_argument("--player", required=True, help="the name that is in every game")
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[2] / "build/takeback")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "games.pgn"
        IMPORT_BENCH["write_games"](file, IMPORT_BENCH["games_of"](arguments.files), GAMES)
        program = [str(arguments.program.resolve()), "--data", f"{folder}/library"]
        subprocess.run([*program, "import", file, "--player", arguments.player], check=True, capture_output=True)
        serve = [*program, "serve", "--port", "0", "--sync-interval", "0"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
            try:
                addresses = (re.search(r"http://[\d.:]+", line) for line in server.stdout or ())
                measure(f"{next(filter(None, addresses))[0]}/api/v1")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
