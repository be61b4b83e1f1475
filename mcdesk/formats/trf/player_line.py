"""Record 001: a player, and a cell for each round."""

import re
import unicodedata
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.listing.details import parse_details
from mcdesk.formats.listing.listing import Entrant, Person
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.spelling import parse_points, parse_rating, quoted
from mcdesk.wording import say

# Columns, from 0.
NAME, RATING, POINTS_END, FIRST_ROUND, ROUND_WIDTH = 14, 48, 84, 91, 10
NAME_WIDTH = RATING - NAME - 1

_CELL = re.compile(r" *(\d{1,4})? *?(?: ([WB-]))?(?: +([-+=10WDLHFUZ½*?]))? *")
_POINTS = re.compile(r"(?<=\s)\d{1,3}[.,]\d(?!\S)")
# From column 81: the points and a rank that ends at 89, or just that rank.
_IN_PLACE = re.compile(r"(?=.{8}\d(?!\S)) *\d+[.,]\d+ +\d| {5}[ \d]{3}\d(?:  |$)")
_UNACCENTED = str.maketrans(
    dict(zip("øØłŁđĐı’", "oOlLdDi'", strict=True)) | {"ß": "ss", "æ": "ae", "Æ": "Ae"}
)


class RoundCell(NamedTuple):
    opponent: int | None
    has_white: bool | None
    code: str  # of the result; empty if there is none


class TrfPlayer(NamedTuple):
    number: int
    entrant: Entrant
    cells: list[RoundCell]  # from round 1


def read_player(place: Place, line: str) -> TrfPlayer:
    if "\t" in line.rstrip() or not re.fullmatch(r" *\d+ *", line[4:9]):
        raise InputError(say("A player's line needs TRF's fixed columns, filled with spaces."))
    number, (name, rest) = int(line[4:9]), _split_after_name(line)
    line = line[:NAME].ljust(RATING) + rest
    if not (name := tidy(name)):
        raise InputError(say("The player has no name."))
    details = parse_details(line[57:68], line[10:13], line[53:56], line[69:79], line[9])
    person = Person(name, parse_rating(line[RATING : RATING + 4].strip()), details, number)
    points, rank = parse_points(line[POINTS_END - 5 : POINTS_END].strip()), line[85:89].strip()
    entrant = Entrant(place, person, points, printed_rank=int(rank) if rank.isdecimal() else None)
    starts = range(FIRST_ROUND - 1, len(line.rstrip()), ROUND_WIDTH)
    cells = [_cell(n, line[at : at + ROUND_WIDTH]) for n, at in enumerate(starts, start=1)]
    return TrfPlayer(number, entrant, cells)


def fitted_name(name: str) -> str:
    """Programs count columns in bytes or in letters, and agree only on names without accents."""
    letters = unicodedata.normalize("NFD", name.translate(_UNACCENTED))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tidy((bare if bare.isascii() else name).encode()[:NAME_WIDTH].decode(errors="ignore"))


def _split_after_name(line: str) -> tuple[str, str]:
    """Some programs pad a name by its bytes, or let it overflow, which shifts all that follows."""
    by_bytes = len(line.encode(errors="replace")[:RATING].decode(errors="ignore"))
    end = next((end for end in (RATING, by_bytes) if _IN_PLACE.match(line, end + 32)), None)
    if end is None and re.fullmatch(r" \d{4} ", line[RATING - 1 : RATING + 5]):
        end = RATING
    if end is None:
        ends = [match.end() for match in _POINTS.finditer(line, RATING)]
        end = RATING + min((each - POINTS_END for each in ends), key=abs, default=0)
    return line[NAME:end], line[end:]


def _cell(number: int, text: str) -> RoundCell:
    match = _CELL.fullmatch(text.upper())
    if not match:
        raise InputError(
            say(
                "Round {round} reads {text}, where TRF has an opponent, a colour and a result, "
                "such as '12 w 1'.",
                round=number,
                text=quoted(text),
            )
        )
    has_white = {"W": True, "B": False}.get(match[2])
    return RoundCell(int(match[1] or 0) or None, has_white, match[3] or "")
