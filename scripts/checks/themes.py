#!/usr/bin/env python3
"""Holds `parlor-chess puzzles --tag` against the themes and ratings of Lichess's puzzles."""

import argparse
import bisect
import csv
import re
import statistics
import subprocess
import sys
from pathlib import Path

Row = dict[str, str]

LEAST_FOUND = 0.80
LEAST_AGREED = 0.85
LEAST_CORRELATION = 0.7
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


def ranks(rows: list[Row]) -> list[float]:
    """Equal ratings share the mean of their places."""
    ratings = [int(row["Rating"]) for row in rows]
    ordered = sorted(ratings)
    return [
        (bisect.bisect_left(ordered, rating) + bisect.bisect_right(ordered, rating)) / 2 for rating in ratings
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("program", help="parlor-chess")
    arguments = parser.parse_args()
    with arguments.puzzles.open(newline="") as file:
        theirs = list(csv.DictReader(file))
    tagged = subprocess.check_output([arguments.program, "puzzles", "--tag", arguments.puzzles], text=True)
    ours = list(csv.DictReader(tagged.splitlines()))
    results = [agrees(theme, theirs, ours) for theme in THEMES]
    # `chess_puzzles fit` sees only the other rows.
    correlation = statistics.correlation(ranks(theirs[1::2]), ranks(ours[1::2]))
    print(f"rating: rank correlation {correlation:.3f} on {len(ours[1::2])} puzzles that the fit never saw")
    return 0 if all(results) and correlation >= LEAST_CORRELATION else 1


if __name__ == "__main__":
    sys.exit(main())
