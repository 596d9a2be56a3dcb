#!/usr/bin/env python3
"""Runs the commands of a transcript, and compares what they print with what it records.

    # a comment
    $ a command for bash, run in this folder
    > a line of standard output
    ! a line of standard error
    ? the exit status, unless it is 0

After `$+` in place of `$`, the command may print more than is recorded: other lines among the recorded ones,
and other members in JSON objects. The commands can use the functions of helpers.sh.
"""

import argparse
import difflib
import json
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
TIMEOUT_SECONDS = 240
# What differs between runs or releases: a search's time and speed, and the version number.
MASKS = [
    (re.compile(r"\b(time|nps) \d+"), r"\1 N"),
    (re.compile(r"(parlor[-a-z]* )\d+\.\d+\.\d+", re.IGNORECASE), r"\1VERSION"),
]


@dataclass
class Case:
    heading: list[str]  # the comments and blank lines before the command, then the command's own line
    recorded: list[str] = field(default_factory=list)

    @property
    def command(self) -> str:
        return self.heading[-1].split(" ", 1)[1]

    @property
    def may_print_more(self) -> bool:
        return self.heading[-1].startswith("$+")


def read_cases(transcript: Path) -> list[Case]:
    cases: list[Case] = []
    heading: list[str] = []
    for line in transcript.read_text(encoding="utf-8").splitlines():
        if line.startswith((">", "!", "?")):
            cases[-1].recorded.append(line)
            continue
        heading.append(line)
        if line.startswith("$"):
            cases.append(Case(heading))
            heading = []
    return cases


def marked_lines(mark: str, output: bytes) -> list[str]:
    text = output.decode("utf-8", errors="backslashreplace").replace("\r", "\\r")
    for pattern, mask in MASKS:
        text = pattern.sub(mask, text)
    return [f"{mark} {line}" if line else mark for line in text.splitlines()]


def run(command: str, environment: dict[str, str]) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", f". ./helpers.sh; {command}"],
            cwd=FOLDER,
            env={**environment, "HOME": scratch, "SCRATCH": scratch},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    status = [f"? {done.returncode}"] if done.returncode else []
    return marked_lines(">", done.stdout) + marked_lines("!", done.stderr) + status


def json_includes(found: object, wanted: object) -> bool:
    if isinstance(found, dict) and isinstance(wanted, dict):
        return all(name in found and json_includes(found[name], value) for name, value in wanted.items())
    if isinstance(found, list) and isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(json_includes, found, wanted))
    return found == wanted


def line_includes(found: str, wanted: str) -> bool:
    if found.startswith("> {") and wanted.startswith("> {"):
        return json_includes(json.loads(found[2:]), json.loads(wanted[2:]))
    return found == wanted


def matches(case: Case, printed: list[str]) -> bool:
    if not case.may_print_more:
        return printed == case.recorded
    statuses = [[line for line in lines if line.startswith("?")] for lines in (printed, case.recorded)]
    unmatched = iter(printed)
    return statuses[0] == statuses[1] and all(
        any(line_includes(found, wanted) for found in unmatched) for wanted in case.recorded
    )


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("programs", type=Path, help="the folder of the built programs")
    parser.add_argument("transcript", type=Path)
    parser.add_argument(
        "--edition", help="makes $EDITION the option that chooses this lexicon; else it is empty"
    )
    parser.add_argument("--record", action="store_true", help="write what is printed into the transcript")
    arguments = parser.parse_args()

    # No display, so that `parlor` never opens a window.
    environment = {name: value for name, value in os.environ.items() if re.match("LD_|[A-Z]+SAN_", name)}
    environment["PATH"] = f"{arguments.programs.resolve()}{os.pathsep}{os.environ['PATH']}"
    environment["LC_ALL"] = "C.UTF-8"
    environment["EDITION"] = f"--edition {arguments.edition}" if arguments.edition else ""

    results = [(case, run(case.command, environment)) for case in read_cases(arguments.transcript)]
    if arguments.record:
        lines = [line for case, printed in results for line in case.heading + printed]
        arguments.transcript.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return 0
    failures = [(case, printed) for case, printed in results if not matches(case, printed)]
    for case, printed in failures:
        print(case.heading[-1])
        print(*difflib.unified_diff(case.recorded, printed, "recorded", "printed", lineterm=""), sep="\n")
    print(f"{len(results) - len(failures)} of {len(results)} commands match {arguments.transcript.name}")
    return 1 if failures or not results else 0


if __name__ == "__main__":
    sys.exit(main())
