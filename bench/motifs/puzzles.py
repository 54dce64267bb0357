"""Lichess's puzzles, split into the half that we work on and the half that we report."""

import argparse
import csv
import os
import zlib
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / "build"


@dataclass(frozen=True)
class Puzzle:
    id: str
    rating: int
    themes: frozenset[str]

    @property
    def is_held_out(self) -> bool:
        return zlib.crc32(self.id.encode()) % 2 == 1


def parse_arguments(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """Adds the file of puzzles to the arguments, and ends the script if there is none."""
    parser.add_argument("file", nargs="?", type=Path, help="default: puzzles.csv in $TAKEBACK_CORPUS")
    arguments = parser.parse_args()
    if arguments.file is None:
        if "TAKEBACK_CORPUS" not in os.environ:
            print("Skipped: name a file of Lichess's puzzles, or set TAKEBACK_CORPUS.")
            raise SystemExit(0)
        arguments.file = Path(os.environ["TAKEBACK_CORPUS"]) / "puzzles.csv"
    if not arguments.file.is_file():
        parser.error(f"there is no file {arguments.file}")
    return arguments


def read(file: Path) -> list[Puzzle]:
    with file.open(newline="", encoding="utf-8") as rows:
        return [
            Puzzle(row["PuzzleId"], int(row["Rating"]), frozenset(row["Themes"].split()))
            for row in csv.DictReader(rows)
        ]
