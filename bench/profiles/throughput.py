#!/usr/bin/env python3
"""Times the real program as it analyses, and prints Markdown. It needs Linux, two idle cores and about five minutes."""

import argparse
import json
import os
import re
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

DEFAULT_PROGRAM = Path(__file__).resolve().parents[2] / "build" / "takeback"
POLL_SECONDS = 0.05
PUZZLE_TRIALS = 3
PUZZLE_PATIENCE_SECONDS = 60
MEMORY_GAME_COUNTS = (100, 1000)


@dataclass(frozen=True)
class Run:
    """One `takeback analyze`, from its start to its end."""

    games: int
    nodes: int
    seconds: float
    own_cpu_seconds: float
    engine_cpu_seconds: float
    own_peak_mib: float
    engine_peak_mib: float

    @property
    def share_outside_engine(self) -> float:
        return self.own_cpu_seconds / (self.own_cpu_seconds + self.engine_cpu_seconds)


def peak_mib(pid: int) -> float:
    """0 once the process has ended."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def cpu_seconds(pid: int) -> tuple[float, float]:
    """Of the process itself, and of its children that have ended."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system, children_user, children_system = (int(ticks) / os.sysconf("SC_CLK_TCK") for ticks in fields[11:15])
    return user + system, children_user + children_system


def analyze(program: Path, games: Path, profile: str, limit: int, jobs: int) -> Run:
    with tempfile.TemporaryDirectory() as data:
        subprocess.run([program, "import", games, "--data", data], check=True, capture_output=True)
        options = ["--profile", profile, "--limit", str(limit), "--jobs", str(jobs), "--data", data, "--json"]
        start = time.monotonic()
        process = subprocess.Popen([program, "analyze", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        own_peak = 0.0
        # Not reaped yet, so that /proc still tells its own time from that of its engines.
        while not os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
            own_peak = max(own_peak, peak_mib(process.pid))
            time.sleep(POLL_SECONDS)
        seconds = time.monotonic() - start
        own_cpu, engine_cpu = cpu_seconds(process.pid)
        _, status, usage = os.wait4(process.pid, 0)
        output, _ = process.communicate()
    if status != 0:
        raise SystemExit("takeback analyze failed: `takeback doctor` checks the engine.")
    report = json.loads(output)
    return Run(report["games"], report["nodes"], seconds, own_cpu, engine_cpu, own_peak, usage.ru_maxrss / 1024)


def seconds_to_first_puzzle(program: Path, games: Path) -> float:
    """From the start of the upload to a new server, until it offers a puzzle."""
    with tempfile.TemporaryDirectory() as data:
        command = [program, "serve", "--host", "127.0.0.1", "--port", "0", "--data", data, "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout is not None
                api = json.loads(server.stdout.readline())["url"].rstrip("/") + "/api/v1"
                return upload_and_wait(api, games)
            finally:
                server.terminate()


def upload_and_wait(api: str, games: Path) -> float:
    client = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    headers = {"Content-Type": "application/octet-stream"}
    start = time.monotonic()
    client.open(urllib.request.Request(f"{api}/imports?name=games.pgn", games.read_bytes(), headers)).close()
    while time.monotonic() - start < PUZZLE_PATIENCE_SECONDS:
        with client.open(f"{api}/training/next") as reply:
            if json.load(reply)["puzzle"]:
                return time.monotonic() - start
        time.sleep(POLL_SECONDS)
    raise SystemExit(f"No puzzle came within {PUZZLE_PATIENCE_SECONDS} s.")


def print_row(measure: str, result: str) -> None:
    print(f"| {measure} | {result} |", flush=True)


def report_first_puzzle(arguments: argparse.Namespace) -> None:
    times = [seconds_to_first_puzzle(arguments.program, arguments.file) for _ in range(PUZZLE_TRIALS)]
    print_row(f"From upload to the first puzzle, {PUZZLE_TRIALS} trials", f"{min(times):.1f} to {max(times):.1f} s")


def report_jobs(arguments: argparse.Namespace) -> None:
    one, two = (analyze(arguments.program, arguments.file, "standard", arguments.games, jobs) for jobs in (1, 2))
    if one.nodes != two.nodes:
        raise SystemExit(f"The number of jobs changed the searches: {one.nodes} nodes against {two.nodes}.")
    print_row(f"`standard`, {one.games} games, one job", f"{one.seconds:.1f} s")
    print_row("The same with two jobs", f"{two.seconds:.1f} s, {one.seconds / two.seconds:.2f} times as fast")
    print_row("CPU time outside the engine, `standard`", f"{two.share_outside_engine:.2%}")


def report_quick(arguments: argparse.Namespace) -> None:
    run = analyze(arguments.program, arguments.file, "quick", 3 * arguments.games, jobs=2)
    print_row(f"`quick`, {run.games} games, two jobs", f"{run.seconds:.1f} s")
    print_row("CPU time outside the engine, `quick`", f"{run.share_outside_engine:.2%}")


def report_memory(arguments: argparse.Namespace) -> None:
    later_moves = re.compile(rb"\s%d\.\s.*" % (arguments.moves + 1), re.DOTALL)
    records = re.split(rb"(?m)^(?=\[Event )", arguments.file.read_bytes())
    with tempfile.NamedTemporaryFile(suffix=".pgn") as shortened:
        shortened.write(b"".join(later_moves.sub(b" *\n\n", record) for record in records))
        shortened.flush()
        for count in MEMORY_GAME_COUNTS:
            run = analyze(arguments.program, Path(shortened.name), "quick", count, jobs=2)
            print_row(
                f"Peak memory, `quick` on the first {arguments.moves} moves of {run.games:,} games",
                f"{run.own_peak_mib:.1f} MiB, and {run.engine_peak_mib:.0f} MiB an engine",
            )


REPORTS: dict[str, Callable[[argparse.Namespace], None]] = {
    "puzzle": report_first_puzzle,
    "jobs": report_jobs,
    "quick": report_quick,
    "memory": report_memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="a PGN file (default: b-chesscom.pgn in $TAKEBACK_CORPUS)")
    parser.add_argument("--program", type=Path, default=DEFAULT_PROGRAM)
    parser.add_argument("--only", choices=REPORTS, help="take one measure")
    parser.add_argument("--games", type=int, default=12, help="how many games to time (default: %(default)s)")
    parser.add_argument("--moves", type=int, default=6, help="where to cut the games for memory (default: %(default)s)")
    arguments = parser.parse_args()
    if arguments.file is None:
        if "TAKEBACK_CORPUS" not in os.environ:
            print("Skipped: name a PGN file, or set TAKEBACK_CORPUS.")
            return
        arguments.file = Path(os.environ["TAKEBACK_CORPUS"]) / "games" / "b-chesscom.pgn"
    for path in (arguments.file, arguments.program):
        if not path.is_file():
            parser.error(f"there is no file {path}")

    print("| Measure | Result |\n|---|---|")
    for name, report in REPORTS.items():
        if arguments.only in (None, name):
            report(arguments)


if __name__ == "__main__":
    main()
