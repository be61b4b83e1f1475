"""What a cell or a row looks like, whatever the layout. This cuts sheets and checks readings."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from mcdesk.formats.listing.details import TITLE
from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.listing.spelling import parse_points, plain, spells_a_result
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.round_cells import cell_in
from mcdesk.formats.words.headings import RANK
from mcdesk.formats.words.notations import NOTATIONS
from mcdesk.formats.words.results import DIAGONAL, TOLD, VERSUS

LONGEST_LINE, LONGEST_SCORE = 300, 16

BETWEEN_NAMES = re.compile(rf" (?:{VERSUS}) ", re.IGNORECASE)
_RESULT = re.compile(
    r"(?<![\w./½-])(?<!\d[,:])(?:1 ?[-:] ?0|0 ?[-:] ?1|½ ?[-:] ?½|\+ ?[-:/] ?-|- ?[-:/] ?\+)"
    r"(?![\w:/½-]|[.,]\d)"
)
_WORD = re.compile(r"[^\W\d_½]{2}")
_NO_NAME = re.compile(rf"[A-Z]{{3}}|(?i:{TITLE})")
_STANDING = re.compile(rf"(?:{RANK} ?)?[^\W\d].*?[ :,(](?:\d+(?:[.,]\d+)?½?|½)(?![\w-])")
_RANK = re.compile(rf"{RANK}(?:(?<=\D)| |$)")
_DIAGONAL = re.compile(DIAGONAL, re.IGNORECASE)
_TOLD = re.compile(rf"(?:\S+ ){{1,4}}(?:{TOLD})(?: \S+){{1,4}}")
_SCORES = re.compile(r"[10½=+](?: ?[10½=+])*")


def holds_result(text: str) -> bool:
    """Whether a result with both scores stands anywhere in it."""
    return bool(_RESULT.search(plain(text[:LONGEST_LINE])))


@lru_cache(maxsize=4096)
def is_result(cell: str) -> bool:
    """With both scores, so that it can hardly be anything else."""
    return len(cell) <= LONGEST_SCORE and holds_result(cell) and spells_a_result(cell)


@lru_cache(maxsize=4096)
def is_score(cell: str) -> bool:
    """One player's, in one game or in several."""
    return len(cell) <= LONGEST_SCORE and bool(_SCORES.fullmatch(plain(cell)))


@lru_cache(maxsize=4096)
def is_round_cell(cell: str) -> bool:
    """With an opponent, a score and a letter, as in 12w1 or +B4."""
    if len(cell) > LONGEST_SCORE or not re.search(r"[A-Za-z]", cell) or not re.search(r"\d", cell):
        return False
    readings = (cell_in(cell, notation) for notation in NOTATIONS)
    return any(each and each.opponent and each.outcome for each in readings)


def is_round_column(cells: Collection[str]) -> bool:
    """`cells` are the different texts in it. Age groups such as W12 are few beside others."""
    return 2 * sum(map(is_round_cell, cells)) > max(len(cells), 2)


def are_totals(figures: Iterable[str]) -> bool:
    """They come in halves, and never rise down the table."""
    points = [*map(parse_points, figures)]
    halves = [each for each in points if each is not None and each % 0.5 == 0 and each < 100]
    return sorted(halves, reverse=True) == points


def is_diagonal(cell: str) -> bool:
    return bool(_DIAGONAL.fullmatch(cell))


def has_words(cell: str) -> bool:
    return bool(_WORD.search(cell))


def names_in(row: Row) -> list[str]:
    """The cells that could be names. Beside others, three capitals are a federation."""
    worded = [cell for cell in row.cells if has_words(cell)]
    return [cell for cell in worded if not _NO_NAME.fullmatch(cell)] or worded


def is_game(row: Row) -> bool:
    """Two names and a result, in cells or in a line."""
    text = row.text[:LONGEST_LINE]
    if not (match := _RESULT.search(spelled := plain(text))):
        return False
    names = names_in(row)
    if len(names) != 1:
        return bool(names)
    before, after = spelled[: match.start()], spelled[match.end() :]
    return has_words(before) and bool(
        has_words(after) or BETWEEN_NAMES.search(before) or re.search(r"[^\W\d]-[^\W\d]", before)
    )


def tells_a_game(text: str) -> bool:
    """As 'Ada beat Bram' does, which leaves the colours open and so is not read."""
    return bool(_TOLD.fullmatch(text)) and not holds_result(text)


def is_pairing(row: Row) -> bool:
    """Two names with a dash between them, which a title may have too."""
    sides = BETWEEN_NAMES.split(row.text[:LONGEST_LINE], maxsplit=1)
    return len(sides) == 2 and all(re.search(r"[^\W\d]", side) for side in sides)


def is_standing(row: Row) -> bool:
    """One name and a figure after it, as in standings and crosstables."""
    if not _STANDING.match(row.text[:LONGEST_LINE]):
        return False
    names = names_in(row)
    if len(names) != 1 or is_pairing(row) or is_game(row):
        return False
    return bool(rank_of(row)) or not any(map(is_bye, names[0].split()))  # '1. Free Blok 3'


def rank_of(row: Row) -> int | None:
    match = _RANK.match(row.filled[0])
    return int(match["rank"]) if match and not _RESULT.match(row.filled[0]) else None
