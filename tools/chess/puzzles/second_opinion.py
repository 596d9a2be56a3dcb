#!/usr/bin/env python3
"""Asks an outside engine whether puzzles have one answer at every step.

It prints the puzzles that the engine agrees with, and reports the others and the count on standard error.
"""

import argparse
import csv
import math
import os
import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

Row = dict[str, str]
MATE = 10_000


@dataclass
class Line:
    move: str
    centipawns: int

    @property
    def win_percent(self) -> float:
        return 100 / (1 + math.exp(-0.00368208 * self.centipawns))


class Engine(threading.local):
    """Each thread has its own. It ends when its input does."""

    def __init__(self, program: str, nodes: int) -> None:
        process = subprocess.Popen(
            [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )
        assert process.stdin and process.stdout
        self.commands, self.answers, self.nodes = process.stdin, process.stdout, nodes
        self.commands.write("setoption name MultiPV value 2\n")

    def best_two(self, fen: str, moves: list[str]) -> list[Line]:
        self.commands.write(
            f"ucinewgame\nposition fen {fen} moves {' '.join(moves)}\ngo nodes {self.nodes}\n"
        )
        lines: dict[str, Line] = {}
        for words in map(str.split, self.answers):
            if words[:1] == ["bestmove"]:
                return [lines[rank] for rank in sorted(lines)]
            if "multipv" in words and not {"lowerbound", "upperbound"} & set(words):
                unit, value = words[words.index("score") + 1 :][:2]
                centipawns = int(value) if unit == "cp" else int(math.copysign(MATE, int(value)))
                lines[words[words.index("multipv") + 1]] = Line(words[words.index("pv") + 1], centipawns)
        raise RuntimeError("the engine ended")


def disagreement(engine: Engine, least_gap: float, puzzle: Row) -> str:
    """Empty if there is none."""
    moves = puzzle["Moves"].split()
    # Any mate in one is accepted, and the tests check that the last move mates.
    end = len(moves) - 2 if "mate" in puzzle["Themes"].split() else len(moves)
    for ply in range(1, end, 2):
        best, second = engine.best_two(puzzle["FEN"], moves[:ply])
        gap = best.win_percent - second.win_percent
        if best.move != moves[ply] or gap < least_gap:
            kind = "another move" if best.move != moves[ply] else f"a gap of {gap:.1f}"
            return f"{puzzle['PuzzleId']}, ply {ply}: {kind}: {best}, {second}"
    return ""


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("puzzles", type=argparse.FileType(), help="as chess_puzzles writes them")
    parser.add_argument("engine", help="such as stockfish")
    parser.add_argument("--nodes", type=int, default=1_000_000, help="for each step")
    parser.add_argument(
        "--gap", type=float, default=35, help="the least lead of the answer, in points of Win%%"
    )
    parser.add_argument("--sample", type=int, help="look at so many, drawn with a fixed seed")
    arguments = parser.parse_args()
    table = csv.DictReader(arguments.puzzles)
    puzzles = list(table)
    if arguments.sample:
        puzzles = random.Random(1).sample(puzzles, arguments.sample)
    out = csv.DictWriter(sys.stdout, table.fieldnames or [], lineterminator="\n")
    out.writeheader()
    engine = Engine(arguments.engine, arguments.nodes)
    agreed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = pool.map(lambda puzzle: disagreement(engine, arguments.gap, puzzle), puzzles)
        for puzzle, fault in zip(puzzles, faults, strict=True):
            if fault:
                print(fault, file=sys.stderr)
            else:
                agreed += 1
                out.writerow(puzzle)
    print(f"agreed with {agreed} of {len(puzzles)}", file=sys.stderr)


if __name__ == "__main__":
    main()
