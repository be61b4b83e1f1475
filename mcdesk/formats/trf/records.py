"""A TRF's lines, by the code that each starts with. Any code may repeat."""

import re
from collections import defaultdict

from mcdesk.formats.listing.place import Place


class TrfRecords:
    def __init__(self, text: str) -> None:
        self._lines: dict[str, list[tuple[Place, str]]] = defaultdict(list)
        for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
            line = line.lstrip(" \ufeff")
            if line[3:].strip() and (line[3].isspace() or not line[:3].isdecimal()):
                self._lines[line[:3].upper()].append((Place(0, number), line))

    def lines(self, *codes: str) -> list[tuple[Place, str]]:
        """Whole, so that their columns can be counted."""
        return [found for code in codes for found in self._lines.get(code, ())]

    def values(self, *codes: str) -> list[str]:
        return [line[3:].strip() for _, line in self.lines(*codes)]

    def value(self, *codes: str) -> str:
        """Of the first of these codes that the file has, and of its last line with that code."""
        return next((values[-1] for code in codes if (values := self.values(code))), "")
