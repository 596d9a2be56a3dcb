#!/usr/bin/env python3
"""Holds `parlor-chess puzzles --tag` against the themes and ratings of Lichess's puzzles."""

import argparse
import csv
import re
import statistics
import subprocess
import sys
from pathlib import Path

Row = dict[str, str]

LEAST_FOUND = 0.80
LEAST_AGREED = 0.85
LENGTHS = ["oneMove", "short", "long", "veryLong"]
THEME_HEADER = Path(__file__).parents[2] / "src/chess/tactics/theme.hpp"
# In the order of `Theme`.
THEMES = re.findall(r'"(\w+)"', THEME_HEADER.read_text().split("std::array names")[1])


def having(theme: str, rows: list[Row]) -> set[int]:
    return {place for place, row in enumerate(rows) if theme in row["Themes"].split()}


def agrees(theme: str, theirs: list[Row], ours: list[Row]) -> bool:
    wanted, given = having(theme, theirs), having(theme, ours)
    both = len(wanted & given)
    passed = both >= LEAST_FOUND * len(wanted) and both >= LEAST_AGREED * len(given)
    figures = f"{theme}: found {both} of {len(wanted)}; {both} of our {len(given)} agree"
    print(figures if passed else f"{figures}: MISSED")
    return passed


def fit(theirs: list[Row], ours: list[Row]) -> None:
    """Prints the points for difficulty.cpp: least squares, with those of a rare theme drawn towards 0."""
    errors = [float(row["Rating"]) for row in theirs]
    members = {name: having(name, ours) for name in LENGTHS + THEMES}
    points = dict.fromkeys(members, 0.0)
    for _ in range(200):
        for name, places in members.items():
            damping = 0 if name in LENGTHS else 10
            step = (sum(errors[place] for place in places) - damping * points[name]) / (len(places) + damping)
            points[name] += step
            for place in places:
                errors[place] -= step
    for names in LENGTHS, THEMES:
        print(", ".join(str(round(points[name] / 10) * 10) for name in names))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("program", help="parlor-chess")
    parser.add_argument("--fit", action="store_true", help="fit the rating to the even rows instead")
    arguments = parser.parse_args()
    with arguments.puzzles.open(newline="") as file:
        theirs = list(csv.DictReader(file))
    tagged = subprocess.check_output([arguments.program, "puzzles", "--tag", arguments.puzzles], text=True)
    ours = list(csv.DictReader(tagged.splitlines()))
    if arguments.fit:
        fit(theirs[::2], ours[::2])
        return 0
    results = [agrees(theme, theirs, ours) for theme in THEMES]
    ratings = [[float(row["Rating"]) for row in rows[1::2]] for rows in (theirs, ours)]
    print(f"rating: correlation {statistics.correlation(ratings[0], ratings[1]):.2f} on the odd rows")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
