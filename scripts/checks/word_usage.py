#!/usr/bin/env python3
"""Holds each lexicon against wordfreq's lists, from which no quality is derived.

It needs the Python package `wordfreq`, which conda-forge has.
"""

import argparse
import importlib
import itertools
import statistics
import string
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

LEAST_CORRELATION = {"en": 0.85, "es": 0.80, "fr": 0.80}
COMMONEST = 5000


def parlor_words(program: Path, language: str, *arguments: str, words: Sequence[str] = ()) -> list[str]:
    command = [str(program), "--lang", language, *arguments]
    done = subprocess.run(command, input="\n".join(words), capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


def qualities(program: Path, language: str, words: Sequence[str]) -> dict[str, float | None]:
    answers = (line.split("\t")[1] for line in parlor_words(program, language, "check", words=words))
    return {word: None if text == "-" else float(text) for word, text in zip(words, answers, strict=True)}


def ranks(values: list[float]) -> list[float]:
    """Equal values share their mean rank."""
    rank_of = {}
    below = 0
    for value, equals in itertools.groupby(sorted(values)):
        count = len(list(equals))
        rank_of[value] = below + (count - 1) / 2
        below += count
    return [rank_of[value] for value in values]


def rarity_correlation(rated: dict[str, float], frequencies: dict[str, float]) -> float:
    """Spearman's. The words that the list lacks tie as its rarest."""
    rarities = [-frequencies.get(word, 0) for word in rated]
    return statistics.correlation(ranks(list(rated.values())), ranks(rarities))


def refused_among_commonest(program: Path, language: str, frequencies: dict[str, float]) -> list[str]:
    """Those met before `COMMONEST` words are taken. Most are names, so a reader must judge them."""
    candidates = [word for word in frequencies if word.isalpha() and 3 <= len(word) <= 7]
    candidates.sort(key=lambda word: -frequencies[word])
    refused: list[str] = []
    for seen, (word, quality) in enumerate(qualities(program, language, candidates[: 2 * COMMONEST]).items()):
        if seen - len(refused) == COMMONEST:
            break
        if quality is None:
            refused.append(word)
    return refused


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bin_dir", type=Path)
    program = parser.parse_args().bin_dir / "parlor-words"
    wordfreq = importlib.import_module("wordfreq")
    passed = True
    for language, aim in LEAST_CORRELATION.items():
        frequencies = wordfreq.get_frequency_dict(language)
        letters = string.ascii_lowercase + ("ñ" if language == "es" else "")
        words = parlor_words(program, language, "solve", letters * 7)
        rated = {word: quality for word, quality in qualities(program, language, words).items() if quality}
        for name, part in {
            "all words": rated,
            "f to z": {word: rated[word] for word in rated if word >= "f"},
            "those in the list": {word: rated[word] for word in rated if word in frequencies},
        }.items():
            print(f"{language}: {name}: {rarity_correlation(part, frequencies):.3f} over {len(part)}")
        passed &= rarity_correlation(rated, frequencies) >= aim
        refused = refused_among_commonest(program, language, frequencies)
        print(f"{language}: refuses {len(refused)} of the commonest {COMMONEST + len(refused)}:", *refused)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
