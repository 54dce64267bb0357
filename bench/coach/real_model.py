#!/usr/bin/env python3
"""Puts questions to a real model through `takeback ask`, and counts what the checker made of its answers.

The library needs analysed games. A line of the questions is `report` or a FEN, a tab, and the question. The transcript
has each answer as the user got it, beside the rule text to read it against.
"""

import argparse
import json
import statistics
import subprocess
import time
from collections import Counter
from pathlib import Path
from typing import Any

GROUPS = {"passed": "passed", "corrected": "repaired", "trimmed": "repaired", "withheld": "withheld"}


def ask(arguments: argparse.Namespace, subject: str, question: str) -> dict[str, Any]:
    command = [arguments.program, "ask", "--json", "--lang", "en", "--data", arguments.data]
    command += ["--llm-url", arguments.url, "--llm-timeout", "600", "--llm-questions", "100000"]
    command += [] if subject == "report" else ["--fen", subject]
    return json.loads(subprocess.run([*command, question], check=True, stdout=subprocess.PIPE).stdout)


def rule_text(answer: dict[str, Any]) -> list[str]:
    if "findings" in answer:
        return [f"{finding['title']}: {finding['text']}" for finding in answer["findings"]]
    return [answer["standing"], *(remark["text"] for remark in [answer["best"], *answer["asked"]])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="build/takeback")
    parser.add_argument("--data", required=True, help="the library's folder")
    parser.add_argument("--url", required=True, help="such as http://127.0.0.1:8080/v1")
    parser.add_argument("--questions", type=Path, default=Path(__file__).with_name("questions.tsv"))
    arguments = parser.parse_args()

    outcomes: Counter[tuple[str, str]] = Counter()
    seconds: list[float] = []
    for line in arguments.questions.read_text(encoding="utf-8").splitlines():
        subject, question = line.split("\t")
        start = time.monotonic()
        answer = ask(arguments, subject, question)
        seconds.append(time.monotonic() - start)
        outcomes["report" if subject == "report" else "endgame", answer["model"]] += 1
        shown = answer["text"] if answer["source"] == "model" else answer["notice"]["text"]
        print(f"{subject}: {question}\n  {answer['model']}: {shown}")
        print("".join(f"    rule: {text}\n" for text in rule_text(answer)), flush=True)

    totals: Counter[str] = Counter()
    for (use, outcome), count in sorted(outcomes.items()):
        print(f"{use:8} {outcome:12} {count}")
        totals[GROUPS.get(outcome, "without an answer")] += count
    print(", ".join(f"{totals[group]} {group}" for group in ("passed", "repaired", "withheld", "without an answer")))
    print(f"Median {statistics.median(seconds):.1f} s a question")


if __name__ == "__main__":
    main()
