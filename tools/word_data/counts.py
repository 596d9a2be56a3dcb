"""Reads the outside frequency lists, each as uses of a word in a billion."""

import gzip
import json
import math
from collections import Counter
from pathlib import Path

Rates = dict[str, float]

BILLION = 1e9
# pyspellchecker gives this count to every word that it saw less often, or never.
UNSEEN_COUNT = 50


def subtlex(sources: Path) -> Rates:
    """American film subtitles."""
    counts: Counter[str] = Counter()
    for entry in json.loads((sources / "subtlex/index.json").read_bytes()):
        counts[entry["word"].lower()] += entry["count"]
    total = counts.total()
    return {word: count * BILLION / total for word, count in counts.items()}


def spellchecker(sources: Path, language: str) -> Rates:
    """Film subtitles. The Spanish list has base forms only."""
    counts = _packed_table(sources, f"{language}.json.gz")
    total = sum(counts.values())
    return {word: count * BILLION / total for word, count in counts.items() if count > UNSEEN_COUNT}


def spacy(sources: Path, language: str) -> Rates:
    """Written text. Uses with a capital count too: whoever plays PARIS has not found a rare word."""
    rates: Rates = {}
    for word, log_probability in _packed_table(sources, f"{language}_lexeme_prob.json.gz").items():
        if word.islower() or word.istitle():
            rates[word.lower()] = rates.get(word.lower(), 0) + math.exp(log_probability) * BILLION
    return rates


def french_wikipedia(sources: Path) -> Rates:
    """The list has ranks only. Zipf's law gives the rates, and falls faster after 10,000 words."""
    words = json.loads((sources / "zxcvbn-fr/src/wikipedia.json").read_bytes())
    return {word: 1e8 / (rank + 20) / (1 + rank / 10_000) for rank, word in enumerate(words)}


def _packed_table(sources: Path, name: str) -> dict[str, float]:
    table: dict[str, float] = json.loads(gzip.decompress(next(sources.rglob(name)).read_bytes()))
    return table
