"""Lists every form in a Hunspell dictionary, with the entry and the affixes that make it.

Hunspell's own `unmunch` reads neither UTF-8 nor two-letter flags, and does not say where a form came from.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Affix:
    flag: str
    is_prefix: bool
    strip: str
    add: str
    condition: re.Pattern[str]
    # The flags of the affixes that may follow this one.
    next_flags: tuple[str, ...]

    def applied_to(self, word: str) -> str | None:
        if not self.condition.search(word):
            return None
        if self.is_prefix:
            return self.add + word.removeprefix(self.strip) if word.startswith(self.strip) else None
        return word.removesuffix(self.strip) + self.add if word.endswith(self.strip) else None


@dataclass(frozen=True)
class Entry:
    word: str
    flags: tuple[str, ...]
    # Such as `po:nom`.
    tags: tuple[str, ...]


class Hunspell:
    def __init__(self, stem: Path) -> None:
        """Reads `stem.aff` and `stem.dic`."""
        rules = [line.split() for line in stem.with_suffix(".aff").read_text("utf-8").splitlines()]
        self._flag_length = 2 if ["FLAG", "long"] in rules else 1
        self._affixes: dict[str, list[Affix]] = defaultdict(list)
        for fields in rules:
            # A group of rules starts with a heading of four fields.
            if len(fields) > 4 and fields[0] in ("PFX", "SFX"):
                self._affixes[fields[1]].append(self._affix(fields))
        lines = stem.with_suffix(".dic").read_text("utf-8").splitlines()[1:]
        self.entries = [self._entry(line.split()) for line in lines if line.strip()]

    def affixed(self, word: str, flags: tuple[str, ...], prefixes: bool) -> Iterator[tuple[str, Affix]]:
        """What one prefix, or one suffix, makes of `word`."""
        for flag in flags:
            for affix in self._affixes.get(flag, ()):
                if affix.is_prefix == prefixes and (form := affix.applied_to(word)):
                    yield form, affix

    def _flags(self, text: str) -> tuple[str, ...]:
        return tuple(text[i : i + self._flag_length] for i in range(0, len(text), self._flag_length))

    def _affix(self, fields: list[str]) -> Affix:
        kind, flag, strip, addition, condition = fields[:5]
        add, _, next_flags = addition.partition("/")
        return Affix(
            flag=flag,
            is_prefix=kind == "PFX",
            strip="" if strip == "0" else strip,
            add="" if add == "0" else add,
            condition=re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$"),
            next_flags=self._flags(next_flags),
        )

    def _entry(self, fields: list[str]) -> Entry:
        word, _, flags = fields[0].partition("/")
        return Entry(word, self._flags(flags), tuple(fields[1:]))
