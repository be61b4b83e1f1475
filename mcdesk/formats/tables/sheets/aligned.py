"""Text whose cells are lined up with spaces. Only its position shows that a cell is blank."""

import itertools
import re
from collections.abc import Iterable, Iterator

from mcdesk.formats.tables.header import Header, is_title
from mcdesk.formats.tables.looks import is_diagonal

WIDEST = 2000
MOST_BARS = 3  # that rule off some columns; more are the separator itself

_GAP = re.compile(r"\s{2,}")
_ONLY_NUMBERS = re.compile(r" {8,}1 +2 +3\b")  # a crosstable's header, as ChessBase writes it


def split(lines: Iterable[str]) -> Iterator[list[str]]:
    """The cells of each line."""
    block: list[str] = []
    slots: list[int] = []
    for line in (line.rstrip().replace("\N{NO-BREAK SPACE}", " ") for line in lines):
        if line.count("|") <= MOST_BARS:
            line = line.replace("|", " ")
        if _ONLY_NUMBERS.match(line) and len(line) <= WIDEST:
            slots = _numbered_slots(line)
        line = _with_dots(line, slots)
        if _is_header(line):
            yield from _cells(block)
            block = []
        block.append(line)
    yield from _cells(block)


def _numbered_slots(header: str) -> list[int]:
    return [number.end() - 1 for number in re.finditer(r"\b\d\d?\b", header)]


def _with_dots(line: str, slots: list[int]) -> str:
    """In the blank cells of a row, if its diagonal shows that it is lined up with the header."""
    if not any(is_diagonal(line[at : at + 1]) for at in slots):
        return line
    letters = list(line.ljust(slots[-1] + 2))
    for at in slots:
        if letters[at - 1 : at + 2] == [" "] * 3:
            letters[at] = "."
    return "".join(letters).rstrip()


def _at_gaps(line: str) -> list[str]:
    return _GAP.split(line.strip())


def _is_header(line: str) -> bool:
    if "  " not in line.strip() or re.search(r"[\t,;|]", line):
        return False
    header = Header(line.split())
    return bool(header.kind) and (header.known > 1 or len(header.numbered()) > 2)


def _cells(block: list[str]) -> list[list[str]]:
    """`block` is a header and the lines below it, or the lines above the first header."""
    rows = [*map(_at_gaps, block)]
    table = [line for line, row in zip(block, rows, strict=True) if len(row) > 1]
    if not table or not _is_header(block[0]) or max(map(len, table)) > WIDEST:
        return rows
    if Header(rows[0]).kind and all(len(row) in (1, len(rows[0])) for row in rows):
        return rows
    starts = _starts(table)
    cut = [
        [line[start:end].strip() for start, end in itertools.pairwise([*starts, WIDEST])]
        if len(row) > 1 or _fits(line, starts)
        else row
        for line, row in zip(block, rows, strict=True)
    ]
    is_ragged = any(_GAP.search(cell) for row in cut for cell in row)
    return rows if is_ragged else cut


def _starts(table: list[str]) -> list[int]:
    """A column starts after a strip that is blank in every line."""
    inked = {at for line in table for at, letter in enumerate(line) if letter != " "}
    ink = "".join("x" if at in inked else " " for at in range(max(inked) + 1))
    header, starts = table[0], list[int]()
    for run in re.finditer("x+", ink):
        start, end = run.span()
        if not starts or ink[start - 2] == " ":
            starts.append(start)
        elif header[starts[-1] : start].strip() and header[start:end].strip():
            # A single space parts two titles, or the words of one.
            words = header[starts[-1] : end].strip()
            starts += [] if is_title(words) and not _GAP.search(words) else [start]
    return starts


def _fits(line: str, starts: list[int]) -> bool:
    """Whether a line with only single spaces is a full row, and no remark."""
    return len(line) > starts[-1] and all(line[start - 1] == " " for start in starts[1:])
