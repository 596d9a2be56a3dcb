"""Writes the lexicon's derived lists: English usage, and the Spanish and French words with theirs.

scripts/derive-words fetches the sources and runs this.
"""

import argparse
import re
import textwrap
from collections import defaultdict
from pathlib import Path

from forms import Families, french_families, spanish_families, tiles_of
from hunspell import Hunspell
from usage import english_usage, french_usage, spanish_usage

LINE_LENGTH = 110
LARGEST_SCOWL_SIZE = 80

ENGLISH_HEADING = """\
# Derived by scripts/derive-words; do not edit. THIRD_PARTY_NOTICES.md credits the counts.
# Each line starts with its words' usage: ten times the logarithm of their uses in a billion words.
"""

HUNSPELL_HEADING = """\
# Derived by scripts/derive-words from {source}; do not edit.
# This file is subject to the terms of the Mozilla Public License, v. {version} (licenses/MPL-{version}.txt).
# THIRD_PARTY_NOTICES.md credits the words and the counts.
"""

FAMILIES_HEADING = """\
# A line is a base form, then each playable form with ten times the logarithm of its uses in a billion words.
"""


def read_lines(path: Path) -> list[list[str]]:
    """The fields of each line that has any, without comments."""
    lines = (line.partition("#")[0].split() for line in path.read_text("utf-8").splitlines())
    return [fields for fields in lines if fields]


def english_words(scowl: Path, lists: Path) -> set[str]:
    words = {
        tiles_of(word).replace("ñ", "n")
        for path in scowl.glob("*-words.*")
        if int(path.suffix[1:]) <= LARGEST_SCOWL_SIZE
        for word in path.read_text("utf-8").split()
    }
    words.update(word for fields in read_lines(lists / "english-1/add.txt") for word in fields[1:])
    words.update(word for fields in read_lines(lists / "english/add.txt") for word in fields[1].split(","))
    return {word for word in words if re.fullmatch("[a-z]{3,7}", word)}


def write_english(usage: dict[str, int], path: Path) -> None:
    words: dict[int, list[str]] = defaultdict(list)
    for word in sorted(usage):
        words[usage[word]].append(word)
    lines = (
        f"{level} {line}\n"
        for level in sorted(words, reverse=True)
        for line in textwrap.wrap(" ".join(words[level]), LINE_LENGTH - 3)
    )
    path.write_text(ENGLISH_HEADING + "".join(lines), "utf-8")


def corrected(families: Families, folder: Path) -> Families:
    """With the project's additions, and without its removals."""
    for base, *forms in read_lines(folder / "add.txt"):
        for form in forms:
            # Hunspell lists an irregular form as if it were a word by itself.
            if families.get(form) == {form}:
                del families[form]
        families[base].update(word for word in (base, *forms) if 3 <= len(tiles_of(word)) <= 7)
    removed = {word for fields in read_lines(folder / "remove.txt") for word in fields}
    kept = {base: forms - removed for base, forms in families.items() if base not in removed}
    placed = set[str]().union(*kept.values())
    # A real word whose base was removed stands by itself.
    kept.update({form: {form} for base in removed for form in families.get(base, set()) - removed - placed})
    return {base: forms for base, forms in kept.items() if forms}


def write_families(families: Families, usage: dict[str, int], heading: str, path: Path) -> None:
    lines = (
        f"{base} {' '.join(f'{form}={usage[form]}' for form in sorted(families[base]))}\n"
        for base in sorted(families)
    )
    path.write_text(heading + FAMILIES_HEADING + "".join(lines), "utf-8")


def write_refusals(dictionary: Hunspell, folder: Path, heading: str) -> None:
    """The entries with capitals, by which the game tells why it refuses them."""
    entries = {
        entry.word
        for entry in dictionary.entries
        if re.fullmatch("[a-zñ]{3,7}", tiles_of(entry.word.lower()))
    }
    for name, test in (("names.txt", str.istitle), ("abbreviations.txt", str.isupper)):
        words = " ".join(sorted(word.lower() for word in entries if test(word)))
        (folder / name).write_text(heading + textwrap.fill(words, LINE_LENGTH) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder that holds the frequency lists")
    parser.add_argument("lists", type=Path, help="the lexicon's lists folder")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--hunspell", type=Path, default=Path("/usr/share/hunspell"))
    options = parser.parse_args()
    sources, lists = options.sources, options.lists

    for folder, stem, families_of, usage_of, source, licence in (
        ("spanish", "es_ES", spanish_families, spanish_usage, "Santiago Bosio's Spanish dictionary", "1.1"),
        ("french", "fr", french_families, french_usage, "Dicollecte's French dictionary", "2.0"),
    ):
        dictionary = Hunspell(options.hunspell / stem)
        heading = HUNSPELL_HEADING.format(source=source, version=licence)
        families = corrected(families_of(dictionary), lists / folder)
        write_families(families, usage_of(sources, families), heading, lists / folder / "words.txt")
        write_refusals(dictionary, lists / folder, heading)

    write_english(english_usage(sources, english_words(options.scowl, lists)), lists / "english/usage.txt")


if __name__ == "__main__":
    main()
