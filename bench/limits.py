#!/usr/bin/env python3
"""Gives the commands inputs on both sides of each limit, in 256 MiB of address space.

Fails unless those within a limit are read, and those past it are refused in a second of processor time with a
message that names it. The largest temporary file takes 2 GiB.
"""

import argparse
import gzip
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, repeat
from pathlib import Path

MIB = 1 << 20
MEMORY_CAP = 256 * MIB
PGN = ["parlor-chess", "pgn", "-"]
UCI = ["parlor-chess"]
REPLAY = ["parlor-words", "replay", "-"]
PUZZLES = ["parlor-chess", "puzzles", "--tag", "-"]
HINT = ["parlor-chess", "hint", "-"]
START_FEN = b"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
NEXT_GAME = b'\n[Event "next"]\n1. d4 *\n'


@dataclass
class Case:
    name: str
    command: list[str]
    parts: Iterable[bytes]
    expected: str
    # Whether the run is cut off and timed at the expected text, which is a refusal.
    refusal: bool = False
    sparse_size: int = 0


def commented_game(size: int) -> bytes:
    return b'[Event "a"]\n1. e4 {'.ljust(size - 3, b"x") + b"} *"


def nested_game(depth: int) -> bytes:
    return b"1. e4 " + b"(d4 " * depth + b")" * depth + b" *"


def huge_game() -> Iterable[bytes]:
    return chain([b"1. e4 {"], repeat(b"a line of text.\n" * (MIB // 16), 500), [b"} *", NEXT_GAME])


def pgn_cases() -> Iterator[Case]:
    yield Case("PGN file of 2 GiB", PGN, repeat(commented_game(2 * MIB), 1024), '{"game":1024,"tags"')
    yield Case("PGN file past 2 GiB", PGN, [NEXT_GAME], "limit of 2 GiB", True, 2048 * MIB + 1)
    yield Case("game of 4 MiB", PGN, [commented_game(4 * MIB)], '"moves":["e2e4"]')
    yield Case("game past 4 MiB", PGN, [commented_game(4 * MIB + 1)], "limit of 4 MiB", True)
    yield Case("game of 500 MiB", PGN, huge_game(), "limit of 4 MiB", True)
    yield Case("the game after that one", PGN, huge_game(), '{"game":2,"tags"')
    yield Case("2 GiB of zero bytes", PGN, [], "limit of 4 MiB", True, 2048 * MIB)
    packed = gzip.compress(commented_game(2 * MIB))
    yield Case("packed, 2 GiB and more", PGN, repeat(packed, 1025), "limit of 2 GiB")
    shuffle = b"Nf3 Nf6 Ng1 Ng8 " * 5000
    yield Case("20,000 plies", PGN, [shuffle], '"status":"fifty"')
    yield Case("20,001 plies", PGN, [shuffle, b"e4"], "limit of 20,000 plies", True)
    yield Case("25 million plies", PGN, repeat(shuffle, 1250), "limit of 20,000 plies", True)
    yield Case("variations 256 deep", PGN, [nested_game(256)], '"moves":["e2e4"]')
    yield Case("variations 257 deep", PGN, [nested_game(257)], "limit of 256 levels", True)
    yield Case("variations a million deep", PGN, [nested_game(10**6)], "limit of 256 levels", True)


def uci_cases() -> Iterator[Case]:
    search = b"\ngo nodes 20000\n"
    position = (b"position startpos moves" + b" g1f3 g8f6 f3g1 f6g8" * 52_000 + b" a2a4").ljust(MIB)
    yield Case("UCI plays", UCI, [b"setoption name OwnBook value false", search], " ponder ")
    crowded = b"setoption name Threads value 40\nsetoption name OwnBook value false"
    yield Case("UCI plays with 40 threads", UCI, [crowded, search], " ponder ")
    yield Case("UCI line of 1 MiB", UCI, [position, b"\ngo depth 1 searchmoves h7h6\n"], "bestmove h7h6")
    yield Case("UCI line past 1 MiB", UCI, [position, b" "], "limit of 1 MiB", True)
    yield Case("UCI line of 500 MiB", UCI, repeat(b"x" * MIB, 500), "limit of 1 MiB", True)


def longest_replay(bin_dir: Path, folder: Path) -> bytes:
    """A relaxed run with as many moves as a replay may have, all of them refused words."""
    simulate = ["simulate", "--player", "swiper", "--replays", str(folder)]
    subprocess.run([str(bin_dir / "parlor-words"), *simulate], check=True, stdout=subprocess.DEVNULL)
    replay = json.loads((folder / "swiper-1.wmreplay").read_bytes())
    del replay["checksum"]
    replay.update(mode="relaxed", commands=" ".join(["10000w----"] * 1_500_000), ticks=10_000, score=0)
    checksum = 0xCBF29CE484222325
    for byte in json.dumps(replay, sort_keys=True, separators=(",", ":")).encode():
        checksum = (checksum ^ byte) * 0x100000001B3 % 2**64
    return json.dumps(replay | {"checksum": f"{checksum:016x}"}).encode().ljust(16 * MIB)


def replay_cases(bin_dir: Path, folder: Path) -> Iterator[Case]:
    replay = longest_replay(bin_dir, folder)
    yield Case("replay of 16 MiB", REPLAY, [replay], '{"score":0,')
    yield Case("replay past 16 MiB", REPLAY, [replay, b" "], "limit of 16 MiB", True)
    yield Case("replay of 2 GiB", REPLAY, [], "limit of 16 MiB", True, 2048 * MIB)
    yield Case("16 MiB of brackets", REPLAY, [b"[" * 16 * MIB], "not a replay", True)


def puzzle_cases() -> Iterator[Case]:
    start = b"FEN,Moves\n" + START_FEN + b","
    shuffle = b"g1f3 g8f6 f3g1 f6g8 " * 50
    yield Case("puzzle of 200 plies", PUZZLES, [start, shuffle, b"\n"], "veryLong")
    yield Case("puzzle of 201 plies", PUZZLES, [start, shuffle, b"e2e4\n"], "2 to 200 moves", True)
    yield Case("puzzle line of 500 MiB", PUZZLES, chain([start], repeat(b"x" * MIB, 500)), "1 MiB", True)


def hint_cases() -> Iterator[Case]:
    yield Case("FEN of 4,000 bytes", HINT, [START_FEN.ljust(4000), b"\n"], '{"move":')
    yield Case("FEN of 2 GiB", HINT, [], "4 KiB", True, 2048 * MIB)


def backup_cases(folder: Path) -> Iterator[Case]:
    """A backup is read whole, so here memory runs out before its limit."""
    command = ["parlor-data", "--data-dir", str(folder / "data"), "import", "-"]
    yield Case("backup of 2 GiB", command, [], "not enough memory", True, 2048 * MIB)


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def passes(case: Case, bin_dir: Path) -> bool:
    with tempfile.TemporaryFile() as file:
        file.writelines(case.parts)
        file.truncate(case.sparse_size or None)
        file.seek(0)
        start = time.monotonic()
        process = subprocess.Popen(
            [str(bin_dir / case.command[0]), *case.command[1:]],
            stdin=file,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            preexec_fn=cap_memory,
        )
        assert process.stdout
        found = False
        last_line = b""
        for last_line in process.stdout:
            found = found or case.expected.encode() in last_line
            if found and case.refusal:
                break
        elapsed = time.monotonic() - start
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        if case.refusal:
            process.kill()
        ended_well = process.wait() >= 0 or case.refusal
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    processor = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    good = found and ended_well and (processor < 1 or not case.refusal)
    verdict = ("refused" if case.refusal else "read") if good else f"FAILED: {last_line[:100]!r}"
    print(f"{case.name:28}{processor:9.2f}{elapsed:9.2f}  {verdict}", flush=True)
    return good


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "bin_dir", nargs="?", type=Path, default=Path(__file__).parents[1] / "build/release/bin"
    )
    bin_dir = parser.parse_args().bin_dir
    for program in ("parlor-chess", "parlor-data", "parlor-words"):
        if not os.access(bin_dir / program, os.X_OK):
            parser.error(f"{bin_dir / program} is not built")
    print(f"{'seconds':28}processor  elapsed")
    with tempfile.TemporaryDirectory() as folder:
        cases = chain(
            pgn_cases(),
            uci_cases(),
            puzzle_cases(),
            hint_cases(),
            replay_cases(bin_dir, Path(folder)),
            backup_cases(Path(folder)),
        )
        failures = sum(not passes(case, bin_dir) for case in cases)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
