"""Reads TRF06, TRF16 and TRF26, with the extensions of JaVaFo and bbpPairings."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.formats.listing.listing import Entrant, Listing, Person
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.sides import add_rounds, with_own_names
from mcdesk.formats.listing.spelling import Pairing, parse_points, parse_rating, quoted
from mcdesk.formats.listing.statements import state_own_system, state_system
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import Rules, Scoring, TieBreak
from mcdesk.tournament.tournament import PLAYERS
from mcdesk.wording import shortlist

# Columns of a player's line, from 0.
NAME, RATING, POINTS_END, FIRST_ROUND, ROUND_WIDTH = 14, 48, 84, 91, 10

_OUTCOMES = {
    **dict.fromkeys("1WFU", Outcome.WIN),
    **dict.fromkeys("=DH½", Outcome.DRAW),
    **dict.fromkeys("0LZ", Outcome.LOSS),
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
}
_CELL = re.compile(r" *(\d{1,4})? *?(?: ([WB-]))?(?: +([-+=10WDLHFUZ½*?]))? *")
_POINTS = re.compile(r"(?<=\s)\d{1,3}[.,]\d(?!\S)")
_IN_PLACE = re.compile(r"(?=.{8}\d(?!\S)) *\d+[.,]\d+ +\d")  # points, then a rank that ends at 89
_SCORE_CODES = {"WW": "W", "WD": "D", "WL": "L", "PAB": "P", "U": "P"}
_TEAMS = "This is a team event. mcdesk reads only events between individuals."

Records = dict[str, tuple[Place, str]]


def is_trf(text: str) -> bool:
    return bool(re.search(r"(?:^|[\r\n])001 [ \d]{3}\d .{30}", text[:100_000]))


def read(text: str) -> Listing:
    records: Records = {}
    players, teams = [], []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        line = line.lstrip(" \ufeff")
        if line.startswith(("001 ", "001\t")):
            players.append((Place(0, number), line))
        elif line.startswith("013 "):
            teams.append((Place(0, number), line))
        elif line[3:].strip():
            records[line[:3].upper()] = Place(0, number), line[3:].strip()
    kind = f"{_value(records, '092')} {_value(records, '192')}".casefold()
    if "team" in kind or "310" in records:
        raise next(records[c][0] for c in ("310", "192", "092") if c in records).problem(_TEAMS)
    if not players:
        raise InputError("There is no player here: in TRF their lines start with 001.")
    PLAYERS.check(len(players))
    listing = Listing(tidy(_value(records, "012")))
    scores = _scores(records)
    _read_rules(listing, records, scores)
    allocated = Outcome.WIN
    for outcome, code in ((Outcome.LOSS, "L"), (Outcome.DRAW, "D")):
        allocated = outcome if scores.get("P") == scores[code] else allocated
    numbers: dict[int, Place] = {}
    cells = []
    for index, (place, line) in enumerate(players):
        with place.blamed():
            number, line = _aligned(line)
            if numbers.setdefault(number, place) != place:
                raise InputError(f"Number {number} is also used on {numbers[number]}.")
            listing.entrants.append(_entrant(place, line))
            cells += [(n, index, place, cell) for n, cell in _rounds(line, allocated)]
    listing.entrants = with_own_names(listing.entrants, listing.notes)
    add_rounds(listing, list(numbers), cells)
    if teams and "individual" not in kind:
        if _play_as_teams([line for _, line in teams], list(numbers), cells):
            raise teams[0][0].problem(_TEAMS)
        listing.notes.append("The teams under 013 play no matches, so they are passed over.")
    _read_system(listing, records)
    return listing


def _value(records: Records, *codes: str) -> str:
    return next((records[code][1] for code in codes if code in records), "")


def _play_as_teams(
    teams: list[str], numbers: list[int], cells: list[tuple[int, int, Place, Pairing]]
) -> bool:
    """An individual event may list clubs too, but a team meets one other team in a round."""
    team_of = {int(n): line for line in teams for n in re.findall(r"\b\d{1,4}\b", line[36:])}
    if not team_of.keys() >= set(numbers):
        return False
    matches = {
        (round_number, team_of[numbers[index]], team_of[cell.opponent])
        for round_number, index, _, cell in cells
        if cell.opponent
    }
    one_each = len({match[:2] for match in matches}) == len(matches)
    return one_each and all(own != other for _, own, other in matches)


def _aligned(line: str) -> tuple[int, str]:
    """Some programs pad a name by its bytes, or let it overflow, which shifts all that follows."""
    if "\t" in line.rstrip() or not re.fullmatch(r" *\d+ *", line[4:9]):
        raise InputError("A player's line needs TRF's fixed columns, filled with spaces.")
    if re.fullmatch(r" \d{4} ", line[RATING - 1 : RATING + 5]) or _IN_PLACE.match(line, 80):
        return int(line[4:9]), line
    ends = [match.end() for match in _POINTS.finditer(line, RATING)]
    shift = min(ends, key=lambda end: abs(end - POINTS_END), default=POINTS_END) - POINTS_END
    name = line[: RATING + shift]
    return int(line[4:9]), name.ljust(RATING)[:RATING] + line[RATING + shift :]


def _entrant(place: Place, line: str) -> Entrant:
    name = tidy(line[NAME:RATING])
    if not name:
        raise InputError("The player has no name.")
    person = Person(name, parse_rating(line[RATING : RATING + 4].strip()))
    return Entrant(place, person, parse_points(line[POINTS_END - 5 : POINTS_END].strip()))


def _rounds(line: str, allocated: Outcome) -> Iterator[tuple[int, Pairing]]:
    starts = range(FIRST_ROUND - 1, len(line.rstrip()), ROUND_WIDTH)
    for number, start in enumerate(starts, start=1):
        cell = line[start : start + ROUND_WIDTH]
        match = _CELL.fullmatch(cell.upper())
        if not match:
            raise InputError(
                f"Round {number} reads {quoted(cell)}, where TRF has an opponent, a colour and a "
                "result, such as '12 w 1'."
            )
        has_white = {"W": True, "B": False}.get(match[2])
        outcome = allocated if match[3] == "U" else _OUTCOMES.get(match[3])
        yield number, Pairing(int(match[1] or 0) or None, has_white, outcome)


def _scores(records: Records) -> dict[str, float]:
    scores = {"W": 1.0, "D": 0.5, "L": 0.0}
    text = " ".join(
        [_value(records, "162"), _value(records, "XXS")]
        + [f"{code[2]} {_value(records, code)}" for code in ("BBW", "BBD", "BBL", "BBU")]
    )
    for code, points in re.findall(r"\b([A-Z]{1,3})[ =]*(\d{1,3}(?:\.\d+)?)", text.upper()):
        scores[_SCORE_CODES.get(code, code)] = float(points)
    return scores


def _read_rules(listing: Listing, records: Records, scores: dict[str, float]) -> None:
    stated = [records[code][0] for code in ("162", "XXS", "BBW", "BBD", "BBL") if code in records]
    if stated:
        with stated[0].blamed():
            listing.rules = Rules(Scoring(scores["W"], scores["D"], scores["L"]))
    codes = re.findall(r"[^\s,]+", _value(records, "212", "202").lower())
    known = {tiebreak.value: tiebreak for tiebreak in TieBreak}
    if unknown := [code.upper() for code in codes if code not in known and code != "pts"]:
        listing.notes.append(
            f"The file's tie-breaks are not used, because mcdesk lacks {shortlist(unknown)}."
        )
    elif codes:
        tiebreaks = dict.fromkeys(known[code] for code in codes if code in known)
        listing.rules = replace(listing.rules, tiebreaks=tuple(tiebreaks))


def _read_system(listing: Listing, records: Records) -> None:
    state_system(listing, _value(records, "092"))
    state_system(listing, _value(records, "192"))
    if _value(records, "###").startswith("mcdesk "):
        state_own_system(listing, _value(records, "###").removeprefix("mcdesk "))
    dates = len(_value(records, "132").split())
    if rounds := re.match(r"\d{1,4}\b", _value(records, "142", "XXR")):
        listing.planned_rounds = int(rounds[0]) or None
    elif dates and (
        (listing.system and listing.system.pairs_by_round) or dates >= len(listing.entrants) - 1
    ):
        listing.planned_rounds = dates
        listing.notes.append(f"The number of rounds is taken to be {dates}, one for each date.")
    stated = re.match(r"\d{1,6}\b", _value(records, "062"))
    if stated and int(stated[0]) > len(listing.entrants):
        listing.notes.append(
            f"The file announces {stated[0]} players but lists {len(listing.entrants)}."
        )
