#!/usr/bin/env python3
"""Scores `takeback motifs` against the themes and ratings of Lichess's puzzles, and prints Markdown."""

import argparse
import json
import statistics
import subprocess
from bisect import bisect_left, bisect_right
from pathlib import Path
from typing import TypedDict

import puzzles

GROUPS = {
    "basic motifs": "fork pin skewer discoveredAttack doubleCheck hangingPiece backRankMate smotheredMate",
    "combinations": "trappedPiece deflection attraction capturingDefender intermezzo xRayAttack interference "
    "clearance sacrifice",
}


class Tags(TypedDict):
    id: str
    motifs: list[str]
    difficulty: int


def tag(program: Path, file: Path) -> dict[str, Tags]:
    output = subprocess.run([program, "motifs", file, "--json"], check=True, stdout=subprocess.PIPE, text=True).stdout
    return {tags["id"]: tags for tags in map(json.loads, output.splitlines())}


def ranks(values: list[int]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def report_motif(motif: str, sample: list[puzzles.Puzzle], tags: dict[str, Tags]) -> float:
    """Prints the motif's row, and returns its F1."""
    theirs = {puzzle.id for puzzle in sample if motif in puzzle.themes}
    ours = {puzzle.id for puzzle in sample if motif in tags[puzzle.id]["motifs"]}
    both = len(theirs & ours)
    precision, recall = both / max(len(ours), 1), both / max(len(theirs), 1)
    f1 = 2 * both / max(len(theirs) + len(ours), 1)
    print(f"| `{motif}` | {len(theirs)} | {precision:.2f} | {recall:.2f} | {f1:.2f} |")
    return f1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=puzzles.BUILD / "takeback")
    parser.add_argument("--working-half", action="store_true", help="score the half that may be tuned on")
    arguments = puzzles.parse_arguments(parser)

    tags = tag(arguments.program, arguments.file)
    sample = [puzzle for puzzle in puzzles.read(arguments.file) if puzzle.is_held_out != arguments.working_half]

    print("| Motif | Puzzles | Precision | Recall | F1 |\n|---|--:|--:|--:|--:|")
    for name, motifs in GROUPS.items():
        mean = statistics.mean([report_motif(motif, sample, tags) for motif in motifs.split()])
        print(f"| **Mean of the {name}** | | | | **{mean:.3f}** |")

    difficulties = [tags[puzzle.id]["difficulty"] for puzzle in sample]
    spearman = statistics.correlation(ranks(difficulties), ranks([puzzle.rating for puzzle in sample]))
    print(f"\nDifficulty against rating, over {len(sample):,} puzzles: Spearman {spearman:.3f}")


if __name__ == "__main__":
    main()
