#!/usr/bin/env python3
"""Makes the first lesson videos of a library, and holds each against ffprobe and the time that it took.

Usage: bench/videos/measure.py PROGRAM DATA_FOLDER [--lessons N] [SETTING...]
"""

import argparse
import json
import resource
import subprocess
import sys
from typing import Any


def json_of(command: list[str]) -> Any:
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("data")
    parser.add_argument("--lessons", type=int, default=3)
    arguments, settings = parser.parse_known_args()
    options = ["--data", arguments.data, "--json", *settings]

    faults = 0
    print("move     voice   plays  made in    CPU  faster      size")
    for lesson in json_of([arguments.program, "video", "list", *options])["items"][: arguments.lessons]:
        before = cpu_seconds()
        made = json_of([arguments.program, "video", lesson["id"], *options])
        cpu = cpu_seconds() - before
        probe = json_of(["ffprobe", "-v", "error", "-show_streams", "-show_format", "-of", "json", made["file"]])
        plays, taken, video = float(probe["format"]["duration"]), made["render_seconds"], made["lesson"]["video"]
        is_whole = [stream["codec_type"] for stream in probe["streams"]] == ["video", "audio", "subtitle"]
        is_sound = is_whole and 60 <= plays <= 180 and taken < plays
        faults += not is_sound
        print(
            f"{lesson['move']['san']:8} {video['voice']:6} {plays:4.0f} s {taken:6.1f} s {cpu:4.0f} s"
            f" {plays / taken:6.1f}x {video['bytes'] / 1e6:6.1f} MB{'' if is_sound else '  FAULT'}"
        )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
