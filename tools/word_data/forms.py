"""The playable Spanish and French words of Hunspell's dictionaries, grouped by base form."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator

from hunspell import Entry, Hunspell

# The forms of each base. A base that is itself a word is among them.
Families = dict[str, set[str]]

# These suffixes make another word (amar, amable), not a form of the same one.
SPANISH_DERIVING_FLAGS = frozenset("ABCFHJKLMNOPQTU")

FRENCH_NEEDS_AFFIX = "()"
# Symbols of units, and what is left of a word before an apostrophe.
FRENCH_SYMBOL_FLAGS = frozenset({"||", "--", "U.", "{}"})
# Parts of words and of set phrases, and names.
FRENCH_NON_WORDS = re.compile(r"po:(pfx|sfx|loc\.|npr|prn|patr|nbro|err|div|sign|ponc)")


def tiles_of(word: str) -> str:
    """The word as tiles spell it: accents fold, ligatures part, and ñ stays."""
    parted = word.replace("œ", "oe").replace("æ", "ae")
    return "".join(c if c == "ñ" else unicodedata.normalize("NFD", c)[0] for c in parted)


def spanish_families(dictionary: Hunspell) -> Families:
    pairs = (pair for entry in dictionary.entries for pair in _spanish_forms(dictionary, entry))
    return _playable(pairs, re.compile("[a-zñ]{3,7}"))


def french_families(dictionary: Hunspell) -> Families:
    pairs = (pair for entry in dictionary.entries for pair in _french_forms(dictionary, entry))
    return _playable(pairs, re.compile("[a-z]{3,7}"))


def _playable(pairs: Iterable[tuple[str, str]], shape: re.Pattern[str]) -> Families:
    families: Families = defaultdict(set)
    for base, form in pairs:
        if len(form) <= 7 and shape.fullmatch(tiles_of(form)):
            families[base].add(form)
    return families


def _spanish_forms(dictionary: Hunspell, entry: Entry) -> Iterator[tuple[str, str]]:
    pairs = [(entry.word, entry.word)]
    for form, suffix in dictionary.affixed(entry.word, entry.flags, prefixes=False):
        base = form if suffix.flag in SPANISH_DERIVING_FLAGS else entry.word
        pairs.append((base, form))
        pairs += [(base, more) for more, _ in dictionary.affixed(form, suffix.next_flags, prefixes=False)]
    yield from pairs
    for base, form in pairs:
        for longer, prefix in dictionary.affixed(form, entry.flags, prefixes=True):
            yield prefix.applied_to(base) or longer, longer


def _french_forms(dictionary: Hunspell, entry: Entry) -> Iterator[tuple[str, str]]:
    """French prefixes are elisions (l'eau) and multiples of units, and make no short words."""
    parts = [tag for tag in entry.tags if tag.startswith("po:")]
    if FRENCH_SYMBOL_FLAGS.intersection(entry.flags) or all(map(FRENCH_NON_WORDS.match, parts)):
        return
    base = next((tag[3:] for tag in entry.tags if tag.startswith("st:")), entry.word)
    if FRENCH_NEEDS_AFFIX not in entry.flags:
        yield base, entry.word
    for form, _ in dictionary.affixed(entry.word, entry.flags, prefixes=False):
        yield base, form
    for form, prefix in dictionary.affixed(entry.word, entry.flags, prefixes=True):
        # The names of units take their plural through a prefix that may be empty.
        if form == entry.word:
            yield from ((base, each) for each, _ in dictionary.affixed(form, prefix.next_flags, False))
