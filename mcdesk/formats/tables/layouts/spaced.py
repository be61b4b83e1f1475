"""Tables with only spaces between their cells, as copied from a PDF or a newsletter."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.listing.details import TITLE
from mcdesk.formats.listing.spelling import parse_points
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header, Kind
from mcdesk.formats.tables.layouts import by_opponent, by_round
from mcdesk.formats.tables.looks import are_totals, is_round_cell, is_score
from mcdesk.formats.tables.round_cells import cell_in
from mcdesk.formats.tables.table import LIKELY, STATED, Block, ProposedTable, Shape
from mcdesk.formats.words.columns import SHORT_TITLE
from mcdesk.formats.words.notations import NOTATIONS
from mcdesk.tournament.tournament import PLAYERS

LINES_ABOVE = 20

Cells = tuple[int, list[str], str]  # of a row: where they start, their texts, and the next word

_NUMBER = re.compile(r"\d{1,4}[.):]?")
_NAME = re.compile(r"(?!games:).*[^\W\d]")  # Scid ends with "6 games: +3 =2 -1"
_SIGN_APART = re.compile(r"(?<= [-+=<>]) (?=\d{1,4}[BNWbnw](?: |$))|(?<= [WDL]) (?=\d{1,3}\b)")
_BARE_SIGN_APART = re.compile(r"(?<= [-+=]) (?=\d{1,3}(?: |$))")
_SCORES = re.compile(r"[10½=+](?: [10½=+])+")
_SIGNED_NUMBER = re.compile(r"[-+=]\d{1,3}")
_LONE_SIGNS = ("+", "=", "-", ".", "½")
_END_OF_NAME = re.compile(r"\d{3,4}|\d+[.,]\d+|\d*½|unr\.?|unrated|nnnn", re.IGNORECASE)
_DIAGONAL = re.compile(r"[*xX×]+")
_AFTER_NAME = re.compile(
    rf"[A-Z]{{3}}|{TITLE}|{SHORT_TITLE}|0"
)  # a federation, a title, or no rating


def tables(block: Block) -> Iterator[ProposedTable]:
    if block.header.kind:
        return
    yield from _games(block)
    rows = [_in_words(block, row) for row in block.rows[: 2 * PLAYERS.high]]
    numbered = [row for row in rows if _NUMBER.fullmatch(row.cell(0)) and _NAME.match(row.cell(1))]
    if len(numbered) < 2:
        return
    scores = _by_opponent(numbered)
    if not (scores or _has_round_cells(numbered) or (numbered := _with_signed_numbers(numbered))):
        return
    if not (cells := scores or _by_round(numbered)):
        return
    above = [row for row in block.rows if row.place < numbered[0].place]
    top = [row for row in above[-1:] if re.search(r"1\D+2\b", block.sheet.line(row))]
    numbers = [f"{n}" if scores else f"R{n}" for n in range(1, len(cells[0][1]) + 1)]
    header = Header(["No", "Name", "Rating", "Title", "Fed", *numbers, "Pts"])
    players = [
        row._replace(cells=[row.cells[0].rstrip(".):"), *_player(row.cells[1:start]), *texts, ""])
        for row, (start, texts, _) in zip(numbered, cells, strict=True)
    ]
    if are_totals([after for *_, after in cells]):
        for row, (*_, after) in zip(players, cells, strict=True):
            row.cells[-1] = after
    titles = [*block.titles, *above[: len(above) - len(top)]]
    headed = replace(block, header=header, titles=titles, rows=players)
    for table in (*by_opponent.tables(headed), *by_round.tables(headed)):
        yield replace(table, sureness=table.sureness * STATED, merged=top)


def _in_words(block: Block, row: Row) -> Row:
    """A cell such as '+ 3N' or '1 ½' stays whole."""
    row = row._replace(cells=[c.replace(" ", "") if _SCORES.fullmatch(c) else c for c in row.cells])
    text = _SIGN_APART.sub("", block.sheet.line(row))
    return row._replace(cells=[word for word in text.split() if word != "|"])


def _by_opponent(rows: list[Row]) -> list[Cells] | None:
    """The diagonal shows where the scores start."""
    found = []
    for index, row in enumerate(rows):
        marks = [at for at, word in enumerate(row.cells) if _DIAGONAL.fullmatch(word)]
        width = len(marks)
        start = marks[0] - index * width if marks else 0
        words = row.cells[start : start + len(rows) * width]
        if start < 2 or len(words) < len(rows) * width:
            return None
        if all(map(is_score, row.cells[start - 2 : start])):  # the cells start earlier
            return None
        scores = [" ".join(words[at : at + width]) for at in range(0, len(words), width)]
        found.append((start, scores, row.cell(start + len(words))))
    return found


def _has_round_cells(rows: list[Row]) -> bool:
    return 2 * sum(any(map(is_round_cell, row.cells[2:])) for row in rows) > len(rows)


def _with_signed_numbers(rows: list[Row]) -> list[Row]:
    """For cells such as '+ 5' and '=12'. Empty if they count wins and draws, and name nobody."""
    rows = [r._replace(cells=_BARE_SIGN_APART.sub("", " ".join(r.cells)).split()) for r in rows]
    met = Counter(
        (row.cells[0].rstrip(".):"), word[1:])
        for row in rows
        for word in row.cells
        if _SIGNED_NUMBER.fullmatch(word)
    )
    is_mutual = all(met[other, own] == count for (own, other), count in met.items())
    return rows if len(met) > len(rows) and is_mutual else []


def _by_round(rows: list[Row]) -> list[Cells] | None:
    """A lone sign is a bye, unless the row is full without it."""
    runs = [_longest_run(row) for row in rows]
    if not all(runs):
        return None
    rounds = max(map(len, runs))
    runs = [_widened(run, row, rounds) for run, row in zip(runs, rows, strict=True)]
    return [
        (run[0], [row.cell(at) for at in run] + [""] * (rounds - len(run)), row.cell(run[-1] + 1))
        for row, run in zip(rows, runs, strict=True)
    ]


def _is_cell(word: str) -> bool:
    """Not a total, a rating, or a letter that follows one."""
    if len(word) < 2 or parse_points(word) is not None:
        return False
    return any(cell_in(word, notation) for notation in NOTATIONS)


def _longest_run(row: Row) -> range:
    """From its first cell to its last, with lone signs between them."""
    marks = "".join("s" if w in _LONE_SIGNS else "c" if _is_cell(w) else " " for w in row.cells[2:])
    runs = (range(run.start() + 2, run.end() + 2) for run in re.finditer("c(?:s*c)*", marks))
    return max(runs, key=len, default=range(0))


def _widened(run: range, row: Row, rounds: int) -> range:
    start, stop = run.start, run.stop
    while stop - start < rounds and start > 2 and row.cell(start - 1) in _LONE_SIGNS:
        start -= 1
    while stop - start < rounds and row.cell(stop) in _LONE_SIGNS:
        stop += 1
    return range(start, stop)


def _player(words: list[str]) -> tuple[str, str, str, str]:
    """The name, rating, title and federation."""
    at = next((at for at, word in enumerate(words) if _END_OF_NAME.fullmatch(word)), len(words))
    name, others = words[:at], words[at + 1 :]
    if len(name) > 1 and re.fullmatch(TITLE, name[0]):
        others.append(name.pop(0))
    while len(name) > 1 and _AFTER_NAME.fullmatch(name[-1]) and not name[0].isupper():
        others.append(name.pop())
    titles = [word for word in others if re.fullmatch(TITLE, word)]
    federations = [word for word in others if re.fullmatch("[A-Z]{3}", word) and word not in titles]
    return (
        " ".join(name),
        "".join(filter(str.isdigit, words[at : at + 1])),
        "".join(titles[:1]),
        "".join(federations[:1]),
    )


def _games(block: Block) -> Iterator[ProposedTable]:
    """Only where names are single words, so that every row fits the header."""
    for at, top in enumerate(block.rows[:LINES_ABOVE]):
        header = Header(_in_words(block, top).cells)
        if header.kind is Kind.GAMES:
            below = [_in_words(block, row) for row in block.rows[at + 1 :]]
            if {len(header.titles) - len(row.cells) for row in below} <= {0, 1}:
                titles = [*block.titles, *block.rows[:at]]
                games = replace(block, header=header, titles=titles, rows=below)
                yield ProposedTable(games, Shape.GAMES, LIKELY, merged=[top])
                return
