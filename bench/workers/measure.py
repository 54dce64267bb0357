#!/usr/bin/env python3
"""Measures what a game that a worker analyses costs the server and the broker. It needs Linux and three minutes.

A real worker first analyses a few games, and its messages are recorded. Then this script plays many workers to the real
server and broker, on a large library of copies of those games: it holds each job for as long as the real worker did,
and sends that worker's result.
"""

import argparse
import heapq
import json
import os
import re
import select
import shutil
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DEFAULT_PROGRAM = Path(__file__).resolve().parents[2] / "build" / "takeback"
CORES_OF_A_WORKER = 16
WARM_UP_SECONDS = 20
TICK_SECONDS = 0.01

Json = dict[str, Any]


@dataclass(frozen=True)
class Message:
    subject: str
    reply: str
    body: bytes


class Client:
    """As much of the NATS protocol as a stand-in worker needs."""

    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(b'CONNECT {"verbose": false}\r\n')
        self.unread = b""

    def subscribe(self, subject: str) -> None:
        self.socket.sendall(f"SUB {subject} {subject}\r\n".encode())

    def unsubscribe(self, subject: str) -> None:
        self.socket.sendall(f"UNSUB {subject}\r\n".encode())

    def publish(self, subject: str, body: str, reply: str = "") -> None:
        payload = body.encode()
        self.socket.sendall(f"PUB {subject} {reply} {len(payload)}\r\n".encode() + payload + b"\r\n")

    def receive(self, seconds: float) -> Iterator[Message]:
        if select.select([self.socket], [], [], seconds)[0]:
            self.unread += self.socket.recv(1 << 20)
        while b"\r\n" in self.unread:
            line, _, rest = self.unread.partition(b"\r\n")
            words = line.decode().split()
            if words[0] != "MSG":
                self.unread = rest
                if words[0] == "PING":
                    self.socket.sendall(b"PONG\r\n")
                continue
            size = int(words[-1])
            if len(rest) < size + 2:
                return
            self.unread = rest[size + 2 :]
            yield Message(words[1], words[3] if len(words) == 5 else "", rest[:size])


@contextmanager
def running(*command: object) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def cpu_seconds(pid: int) -> float:
    """Of all its threads, and none of its children."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Site:
    """A broker, and a server that leaves all analysis to workers."""

    def __init__(self, stack: ExitStack, program: Path, pgn: str) -> None:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        nats = shutil.which("nats-server") or "/usr/sbin/nats-server"
        options = ["--addr", "127.0.0.1", "--port", -1, "--store_dir", folder, "--ports_file_dir", folder]
        self.broker = stack.enter_context(running(nats, "--jetstream", *options))
        data = ["--data", str(folder / "data")]
        subprocess.run([program, "import", "-", *data], input=pgn.encode(), check=True, capture_output=True)
        while not (ports := "".join(file.read_text() for file in folder.glob("*.ports"))):
            time.sleep(TICK_SECONDS)
        self.url: str = json.loads(ports)["nats"][0]
        self.client = Client(int(self.url.rpartition(":")[2]))
        options = ["--port", 0, "--jobs", 0, "--nats", self.url, "--json", *data]
        self.server = stack.enter_context(running(program, "serve", *options))
        assert self.server.stdout is not None
        self.api: str = json.loads(self.server.stdout.readline())["url"].rstrip("/") + "/api/v1"

    def progress(self) -> Json:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{self.api}/status") as reply:
            analysis: Json = json.load(reply)["analysis"]
        return analysis


def profile_and_fingerprint(job: str) -> tuple[str, ...]:
    return tuple(job.split(".")[-2:])


def record_results(program: Path, games: list[str]) -> dict[tuple[str, ...], Json]:
    """The real worker's `quick` and `standard` result for each game."""
    results: dict[tuple[str, ...], Json] = {}
    with ExitStack() as stack:
        site = Site(stack, program, copies(games, len(games)))
        site.client.subscribe("takeback.results.>")
        worker = stack.enter_context(running(program, "worker", "--nats", site.url))
        while len(results) < 2 * len(games):
            if worker.poll() is not None:
                raise SystemExit("The worker ended: `takeback doctor` checks the engine.")
            for message in site.client.receive(1):
                results[profile_and_fingerprint(message.subject)] = json.loads(message.body)
    return results


def copies(games: list[str], count: int) -> str:
    """Other names make them other games."""
    return "".join(f'[White "w{n}"]\n[Black "b{n}"]\n\n{games[n % len(games)]}\n\n' for n in range(count))


class StandIns:
    """Workers that answer from the recording, and report and keep their claims as real ones do."""

    def __init__(self, client: Client, results: dict[tuple[str, ...], Json], workers: int) -> None:
        self.client = client
        self.results = results
        kit = next(iter(results.values()))["worker"]["kit"]
        self.identities = [{"id": str(n), "name": f"stand-in-{n}", "kit": kit} for n in range(workers)]
        self.free_cores = [n for _ in range(CORES_OF_A_WORKER) for n in range(workers)]
        self.in_hand: list[tuple[float, int, str, str]] = []  # A heap of end, worker, job and receipt.
        self.pull_subject = ""
        self.next_report = 0.0
        client.subscribe("takeback.terms.*")
        client.subscribe("takeback.jobs.>")
        client.subscribe("jobs")
        client.subscribe("stored")

    def work_for(self, seconds: float) -> float:
        """Returns the share of the cores that had a game."""
        end = time.monotonic() + seconds
        busy = []
        while (now := time.monotonic()) < end:
            if now >= self.next_report:
                self.next_report = now + 1
                self.report()
                busy.append(len(self.in_hand) / (len(self.in_hand) + len(self.free_cores)))
            while self.in_hand and self.in_hand[0][0] <= now:
                self.finish(*heapq.heappop(self.in_hand)[1:])
            for message in self.client.receive(TICK_SECONDS):
                self.hear(message)
        return sum(busy) / len(busy)

    def hear(self, message: Message) -> None:
        if message.reply.startswith("$JS.ACK."):
            job = ".".join(message.subject.split(".")[-4:])
            end = time.monotonic() + self.results[profile_and_fingerprint(job)]["seconds"]
            heapq.heappush(self.in_hand, (end, self.free_cores.pop(0), job, message.reply))
        elif message.subject.startswith("takeback.jobs.") and not self.pull_subject:
            # The first job that is seen to pass tells the consumer's name.
            self.client.unsubscribe("takeback.jobs.>")
            self.pull_subject = f"$JS.API.CONSUMER.MSG.NEXT.TAKEBACK_JOBS.kit-{message.subject.split('.')[2]}"
            for _ in self.free_cores:
                self.client.publish(self.pull_subject, "1", "jobs")

    def finish(self, worker: int, job: str, receipt: str) -> None:
        result = {**self.results[profile_and_fingerprint(job)], "job": job, "worker": self.identities[worker]}
        self.client.publish(f"takeback.results.{job}", json.dumps(result, separators=(",", ":")), "stored")
        self.client.publish(receipt, "+ACK")
        self.free_cores.append(worker)
        self.client.publish(self.pull_subject, "1", "jobs")

    def report(self) -> None:
        jobs: list[list[str]] = [[] for _ in self.identities]
        for _, worker, job, receipt in self.in_hand:
            self.client.publish(receipt, "+WPI")
            jobs[worker].append(job)
        for identity, in_hand in zip(self.identities, jobs):
            report = {"worker": identity, "cores": CORES_OF_A_WORKER, "in_hand": in_hand, "failing": False}
            self.client.publish("takeback.reports", json.dumps(report), f"takeback.terms.{identity['id']}")


def print_row(measure: str, result: str) -> None:
    print(f"| {measure} | {result} |", flush=True)


def measure(arguments: argparse.Namespace) -> None:
    records = re.split(r"(?m)^(?=\[Event )", arguments.file.read_text())[1:]
    records = records[:: max(1, len(records) // arguments.sample)][: arguments.sample]
    games = [re.sub(r"(?m)^\[\w+ \".*\n", "", record).strip() for record in records]
    results = record_results(arguments.program, games)
    standard = [result for (profile, _), result in results.items() if profile == "standard"]
    plies = sum(len(result["positions"]) - 1 for result in standard) / len(standard)
    engine_seconds = sum(result["seconds"] for result in standard) / len(standard)
    size = sum(len(json.dumps(result, separators=(",", ":"))) for result in standard) / len(standard)

    with ExitStack() as stack:
        site = Site(stack, arguments.program, copies(games, arguments.games))
        stand_ins = StandIns(site.client, results, arguments.workers)
        stand_ins.work_for(WARM_UP_SECONDS)
        before = (site.progress()["done"], cpu_seconds(site.server.pid), cpu_seconds(site.broker.pid))
        busy = stand_ins.work_for(arguments.seconds)
        progress = site.progress()
        after = (progress["done"], cpu_seconds(site.server.pid), cpu_seconds(site.broker.pid))
    cores = arguments.workers * CORES_OF_A_WORKER
    if progress["failed"] or progress["total"] - progress["done"] < cores:
        raise SystemExit(f"Games failed, or ran out before the end: {progress}")
    stored, server, broker = (end - start for start, end in zip(before, after))

    print("| Measure | Result |\n|---|---|")
    print_row(f"A game of {plies:.0f} plies takes a worker's core", f"{engine_seconds:.1f} s")
    print_row("Its result", f"{size / 1000:.1f} kB")
    print_row(f"Games stored from {cores} cores", f"{stored / arguments.seconds:.1f} a second")
    print_row("Share of those cores that had a game", f"{busy:.1%}")
    print_row("The server's CPU time for a game", f"{1000 * server / stored:.1f} ms")
    print_row("The broker's", f"{1000 * broker / stored:.1f} ms")
    print_row("Cores fed by one core that runs both", f"{engine_seconds * stored / (server + broker):,.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    corpus = Path(os.environ.get("TAKEBACK_CORPUS", "."))
    parser.add_argument("file", nargs="?", type=Path, default=corpus / "games" / "b-chesscom.pgn", help="a PGN file")
    parser.add_argument("--program", type=Path, default=DEFAULT_PROGRAM)
    parser.add_argument("--sample", type=int, default=10, help="games that the real worker analyses")
    parser.add_argument("--games", type=int, default=10_000, help="in the library")
    parser.add_argument("--workers", type=int, default=32, help=f"of {CORES_OF_A_WORKER} cores each")
    parser.add_argument("--seconds", type=int, default=60, help="of measuring")
    measure(parser.parse_args())


if __name__ == "__main__":
    main()
