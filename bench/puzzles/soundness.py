#!/usr/bin/env python3
"""Searches puzzles again, deeply and from their FEN alone, and counts those that do not hold.

    takeback puzzles --json > puzzles.json
    bench/puzzles/soundness.py puzzles.json

A puzzle is unsound if the first move of its solution is not a correct answer by the deep searches, or if the move of
the game loses 5 points or less there, missed mates apart. Each search starts from an empty hash, and is cached.
"""

import argparse
import json
import math
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "takeback"

ANSWER_TOLERANCE = 4
LEAST_LOSS = 5
SHORT_MATE = 5


@dataclass(frozen=True)
class Result:
    """The move and its worth for the side that makes it."""

    move: str
    unit: str
    value: int

    @property
    def mates(self) -> bool:
        return self.unit == "mate" and self.value > 0

    @property
    def chances(self) -> float:
        if self.unit == "mate":
            return 100 if self.mates else 0
        return 100 / (1 + math.exp(-0.00368208 * max(-1500, min(1500, self.value))))


class Engine:
    def __init__(self, path: Path, nodes: int, cache: Path) -> None:
        self.process = subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self.name = next(line for line in self.ask("uci", "uciok") if line.startswith("id name "))[8:]
        self.nodes = nodes
        self.cache = cache
        rows = map(json.loads, cache.read_text().splitlines()) if cache.exists() else []
        self.known = {key: Result(*result) for key, result in rows}

    def ask(self, commands: str, last: str) -> list[str]:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(commands + "\n")
        lines = []
        for line in self.process.stdout:
            lines.append(line.strip())
            if line.startswith(last):
                return lines
        raise SystemExit("The engine has ended.")

    def search(self, puzzle: dict[str, Any], only: str | None = None) -> Result:
        go = f"go nodes {self.nodes}" + (f" searchmoves {only}" if only else "")
        key = f"{self.name} {puzzle['fen']} {go}"
        if key not in self.known:
            chess960 = str(puzzle["variant"] == "chess960").lower()
            setup = f"setoption name UCI_Chess960 value {chess960}\nucinewgame\nposition fen {puzzle['fen']}"
            lines = self.ask(f"{setup}\n{go}", "bestmove")
            words = [line for line in lines if " score " in line and " pv " in line][-1].split()
            at = words.index("score")
            found = (lines[-1].split()[1], words[at + 1], int(words[at + 2]))
            self.known[key] = Result(*found)
            with self.cache.open("a") as file:
                file.write(json.dumps([key, found]) + "\n")
        return self.known[key]


def find_fault(engine: Engine, puzzle: dict[str, Any]) -> str | None:
    best = engine.search(puzzle)

    def worth(move: str) -> Result:
        return best if move == best.move else engine.search(puzzle, move)

    solution, played = worth(puzzle["solution"][0]), worth(puzzle["played"]["uci"])
    if best.mates and best.value <= SHORT_MATE and not played.mates:
        return None if solution.mates else f"{solution.move} does not mate, and {best.move} does"
    loss = best.chances - played.chances
    if loss <= LEAST_LOSS:
        return f"the game's {played.move} loses {loss:.1f}"
    regret = best.chances - solution.chances
    if regret > min(ANSWER_TOLERANCE, loss / 2):
        return f"{solution.move} is {regret:.1f} worse than {best.move}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, help="output of `takeback puzzles --json`")
    parser.add_argument("--engine", type=Path, default=os.environ.get("TAKEBACK_ENGINE", CACHE / "stockfish"))
    parser.add_argument("--nodes", type=int, default=1_500_000)
    parser.add_argument("--count", type=int, default=200, help="how many to take, game by game")
    parser.add_argument("--cache", type=Path, default=CACHE / "soundness.jsonl")
    arguments = parser.parse_args()

    # Not in the order of the list, which has the plainest errors first.
    puzzles = [puzzle for file in arguments.files for puzzle in json.loads(file.read_text())]
    puzzles = sorted(puzzles, key=lambda puzzle: (-int(puzzle["game"]), puzzle["ply"]))[: arguments.count]

    arguments.cache.parent.mkdir(parents=True, exist_ok=True)
    engine = Engine(arguments.engine, arguments.nodes, arguments.cache)
    unsound = 0
    for puzzle in puzzles:
        if fault := find_fault(engine, puzzle):
            unsound += 1
            print(f"{puzzle['id']}: {fault}: {puzzle['fen']}", flush=True)
    print(f"{unsound} of {len(puzzles)} puzzles are unsound at {arguments.nodes:,} nodes of {engine.name}.")


if __name__ == "__main__":
    main()
