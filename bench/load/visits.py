"""What one person does in the web app, as the requests that its pages make."""

import gzip
import http.client
import json
import random
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

SQUARES = [file + rank for rank in "87654321" for file in "abcdefgh"]
GAME_FILTERS = ("", "color=black", "result=loss", "sort=errors", "time_class=blitz", "q=sicilian", "offset=50")
REPORT_FILTERS = ("", "", "", "color=white", "color=black", "time_class=blitz", "last=100")
FIRST_TRY_CORRECT = 0.5
ILLEGAL = 422


@dataclass
class Sample:
    kind: str
    seconds: float
    error: str | None


class TimeIsUp(Exception):
    pass


class Failed(Exception):
    pass


@dataclass
class Client:
    port: int
    token: str
    chance: random.Random
    think_seconds: float
    end: float = float("inf")
    samples: list[Sample] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def call(self, kind: str, path: str, body: object = None, may_be_illegal: bool = False) -> Any:
        """With a body it is a POST. The time runs until the last byte has arrived."""
        headers = {"Authorization": f"Bearer {self.token}", "Accept-Encoding": "gzip"}
        data = None if body is None else json.dumps(body).encode()
        start = time.perf_counter()
        try:
            self.connection.request("GET" if body is None else "POST", f"/api/v1{path}", data, headers)
            reply = self.connection.getresponse()
            text = reply.read()
            if may_be_illegal and reply.status == ILLEGAL:
                return None
            error = None if reply.status < 400 else f"{path}: {reply.status} {text[:200]!r}"
        except (OSError, http.client.HTTPException) as fault:
            self.connection.close()
            error = f"{path}: {fault!r}"
        self.samples.append(Sample(kind, time.perf_counter() - start, error))
        if error:
            raise Failed(error)
        return json.loads(gzip.decompress(text) if reply.getheader("Content-Encoding") else text)

    def think(self) -> None:
        time.sleep(self.chance.uniform(0, 2 * self.think_seconds))
        if time.monotonic() >= self.end:
            raise TimeIsUp


def see_today(client: Client) -> None:
    client.call("Players", "/players")
    client.call("Today's training", "/training/today")
    client.call("Leaks", "/report/leaks")
    client.call("List of games", "/games?limit=5")


def review_games(client: Client) -> None:
    games = client.call("List of games", f"/games?{client.chance.choice(GAME_FILTERS)}")["items"]
    for game in client.chance.sample(games, min(2, len(games))):
        client.think()
        client.call("Review", f"/games/{game['id']}")


def read_report(client: Client) -> None:
    client.call("Report", f"/report?{client.chance.choice(REPORT_FILTERS)}")


def walk_tree(client: Client) -> None:
    color = client.chance.choice(("white", "black"))
    line: list[str] = []
    while True:
        moves = client.call("Opening tree", f"/openings/tree?color={color}&limit=10&line={','.join(line)}")["moves"]
        if not moves or len(line) == 3:
            return
        line.append(client.chance.choice(moves[:3])["uci"])
        client.think()


def see_openings(client: Client) -> None:
    client.call("Other opening pages", f"/openings/{client.chance.choice(('table', 'errors', 'traps'))}")


def see_endgames(client: Client) -> None:
    client.call("Endgame skill", "/endgames")


def train(client: Client) -> None:
    for _ in range(2):
        seen = ",".join(client.seen)
        exercise = client.call("Next puzzle", f"/training/practice?seen={seen}")["exercise"]
        client.seen.append(exercise["id"])
        client.think()
        solve(client, exercise)
        client.think()


def pawn_push(exercise: Any, chance: random.Random) -> str | None:
    """It may leave the king in check. The web app would not send such a move, so its refusal is not counted."""
    board = re.sub(r"\d", lambda run: "." * int(run[0]), exercise["fen"].split()[0]).replace("/", "")
    pawn, step = ("P", -8) if exercise["color"] == "white" else ("p", 8)
    starts = [at for at, man in enumerate(board) if man == pawn and 8 <= at + step < 56 and board[at + step] == "."]
    return SQUARES[(start := chance.choice(starts))] + SQUARES[start + step] if starts else None


def solve(client: Client, exercise: Any) -> None:
    path, form = f"/exercises/{exercise['id']}", {"form": exercise["form"]}
    if exercise["proposed"]:
        client.call("Answer", f"{path}/tries", {**form, "safe": True})
        return
    if client.chance.random() >= FIRST_TRY_CORRECT and (guess := pawn_push(exercise, client.chance)):
        client.call("Guess, judged by the engine", f"{path}/tries", {**form, "moves": [guess]}, may_be_illegal=True)
        client.think()
    move = client.call("Hint", f"{path}/hints", {**form, "level": "move"})["move"]
    client.call("Answer", f"{path}/tries", {**form, "moves": [move["uci"]]})


VISITS: dict[Callable[[Client], None], int] = {
    train: 30,
    review_games: 25,
    see_today: 15,
    walk_tree: 10,
    read_report: 10,
    see_openings: 5,
    see_endgames: 5,
}


def browse(client: Client) -> None:
    while True:
        try:
            client.think()
            client.chance.choices(list(VISITS), list(VISITS.values()))[0](client)
        except Failed:
            continue
        except TimeIsUp:
            return
