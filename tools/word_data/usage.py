"""Estimates each word's usage: ten times the logarithm of its uses in a billion words."""

import math
import os.path
import statistics
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import counts
from forms import Families

# The share of its base's uses that a form gets when few common words have its ending.
RARE_ENDING_SHARE = 0.03
FEWEST_EXAMPLES = 5


def english_usage(sources: Path, words: set[str]) -> dict[str, int]:
    """A geometric mean, in which speech and writing weigh the same. Each list has its own floor."""
    written = counts.spacy(sources, "en")
    spoken = [counts.subtlex(sources), counts.spellchecker(sources, "en")]

    def usage(word: str) -> int:
        speech = statistics.mean(math.log10(rates.get(word, 0) + 10) for rates in spoken)
        return round(5 * (speech + math.log10(written.get(word, 0) + 2)))

    return {word: usage(word) for word in words}


def spanish_usage(sources: Path, families: Families) -> dict[str, int]:
    written, spoken = counts.spacy(sources, "es"), counts.spellchecker(sources, "es")

    def rate(word: str) -> float:
        return (written.get(word, 0) + spoken.get(word, written.get(word, 0))) / 2

    return _usage_of_forms(families, rate, floor=3)


def french_usage(sources: Path, families: Families) -> dict[str, int]:
    written, spoken = counts.french_wikipedia(sources), counts.spellchecker(sources, "fr")

    def rate(word: str) -> float:
        return (written.get(word, 0) + spoken.get(word.replace("œ", "oe"), 0)) / 2

    return _usage_of_forms(families, rate, floor=100)


def _usage_of_forms(families: Families, rate: Callable[[str], float], floor: float) -> dict[str, int]:
    """The lists miss what is used less than `floor`. Below it, a form is judged by its base and ending."""
    shares: dict[tuple[str, str], list[float]] = defaultdict(list)
    for base, forms in families.items():
        if rate(base) > 50 * floor:
            for form in forms:
                shares[_ending(base, form)].append((rate(form) + floor / 20) / rate(base))
    share = {ending: statistics.median(all) for ending, all in shares.items() if len(all) >= FEWEST_EXAMPLES}

    expected: dict[str, float] = defaultdict(float)
    for base, forms in families.items():
        for form in forms:
            expected[form] += (rate(base) + floor) * share.get(_ending(base, form), RARE_ENDING_SHARE)
    return {
        form: max(0, round(10 * math.log10(rate(form) + min(guess, floor))))
        for form, guess in expected.items()
    }


def _ending(base: str, form: str) -> tuple[str, str]:
    """What the base loses and what the form gains."""
    shared = len(os.path.commonprefix([base, form]))
    if base.endswith(("ar", "er")):
        shared = min(shared, len(base) - 2)
    return base[shared:], form[shared:]
