#!/usr/bin/env python3
"""Times the trainer's answers on a copy of a library, while the server analyses its other games on every core.

The library needs a player with some hundred puzzles, and enough games without analysis to outlast the run.
"""

import argparse
import json
import random
import re
import shutil
import statistics
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
from collections import defaultdict
from pathlib import Path
from typing import Any

BUILD = Path(__file__).resolve().parents[2] / "build"
SQUARES = [file + rank for rank in "87654321" for file in "abcdefgh"]
ILLEGAL = 422


class Trainer:
    def __init__(self, url: str) -> None:
        self.url = url
        self.slot: int | None = None
        self.times: dict[str, list[float]] = defaultdict(list)

    def call(self, method: str, path: str, body: object = None, timed: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.url}/api/v1{path}", data, {"Content-Type": "application/json"})
        request.method = method
        start = time.perf_counter()
        with urllib.request.urlopen(request) as reply:
            text = reply.read()
        if timed:
            self.times[timed].append(1000 * (time.perf_counter() - start))
        return json.loads(text)

    def answer(self, exercise: Any, timed: str | None, **said: object) -> Any:
        return self.call("POST", f"/exercises/{exercise['id']}/tries", {"form": exercise["form"], **said}, timed)

    def try_any_move(self, exercise: Any, chance: random.Random) -> None:
        board = re.sub(r"\d", lambda run: "." * int(run[0]), exercise["fen"].split()[0]).replace("/", "")
        is_own = str.isupper if exercise["color"] == "white" else str.islower
        moves = [start + end for start, man in zip(SQUARES, board) if is_own(man) for end in SQUARES]
        for move in chance.sample(moves, len(moves)):
            try:
                self.answer(exercise, "A random legal move", moves=[move])
                return
            except urllib.error.HTTPError as error:
                if error.code != ILLEGAL:
                    raise

    def try_plausible_move(self, exercise: Any) -> None:
        """A check knows the three best moves, so the fourth is the most plausible that the engine must judge."""
        position = {"fen": exercise["fen"], "variant": exercise["variant"]}
        lines = self.call("POST", "/engine/evaluation", {"position": position, "lines": 4, "nodes": 10_000})["lines"]
        self.answer(exercise, "The fourth best move", moves=[lines[-1]["moves"][0]["uci"]])

    def do_next(self, chance: random.Random) -> None:
        step = self.call("POST", "/training/today/next", {"skip": self.slot}, "The next exercise of the set")
        self.slot, exercise = step["slot"], step["exercise"]
        self.call("GET", "/training/practice", timed="The next of free practice")
        if exercise is None:
            return
        if exercise["proposed"]:
            self.answer(exercise, "A known answer", safe=True)
            return
        self.try_any_move(exercise, chance)
        self.try_plausible_move(exercise)
        solution = self.answer(exercise, None, give_up=True)["debrief"]["solution"]
        self.answer(exercise, "A known answer", moves=[move["uci"] for move in solution[::2]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path, help="a data folder that no program is using")
    parser.add_argument("--program", type=Path, default=BUILD / "takeback")
    parser.add_argument("--count", type=int, default=100, help="exercises, up to 100")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        for file in arguments.library.glob("takeback.db*"):
            shutil.copy(file, folder)
        command = [arguments.program, "serve", "--data", folder, "--port", "0", "--sync-interval", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                trainer = Trainer(next(url[0] for line in server.stdout if (url := re.search(r"http://[\d.:]+", line))))
                trainer.call("PATCH", "/training/today", {"size": arguments.count})
                chance = random.Random(1)
                for _ in range(arguments.count):
                    trainer.do_next(chance)
                if trainer.call("GET", "/status")["analysis"]["state"] != "running":
                    raise SystemExit("Analysis did not last to the end, so the times would flatter.")
            finally:
                server.terminate()

    print("| Request | Count | Median | 95th percentile |\n|---|--:|--:|--:|")
    for name, times in trainer.times.items():
        p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
        print(f"| {name} | {len(times)} | {statistics.median(times):.0f} ms | {p95:.0f} ms |")


if __name__ == "__main__":
    main()
