#!/usr/bin/env python3
"""Turns a compiled gettext catalogue into the form that text/catalogue.cpp reads.

That is the originals in order, each ended by the byte 1, and then their translations likewise. The MO
format's tables of offsets are left out, since they do not compress, and the browser downloads all of it.
"""

import gettext
import sys
from pathlib import Path


def main(source: str, target: str) -> None:
    with Path(source).open("rb") as file:
        # The standard library has no public way to list the messages.
        catalogue: dict[str | tuple[str, int], str] = vars(gettext.GNUTranslations(file))["_catalog"]
    forms: dict[bytes, list[bytes]] = {}
    for key, translation in catalogue.items():
        original = key if isinstance(key, str) else key[0]
        if original:
            forms.setdefault(original.encode(), []).append(translation.encode())
    originals = sorted(forms)
    entries = originals + [b"\0".join(forms[original]) for original in originals]
    Path(target).write_bytes(b"".join(entry + b"\1" for entry in entries))


if __name__ == "__main__":
    main(*sys.argv[1:])
