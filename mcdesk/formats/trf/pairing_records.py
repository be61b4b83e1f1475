"""The records that steer a Swiss's pairing: byes asked for, acceleration and forbidden pairs."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.formats.listing.listing import ListedBye, Listing
from mcdesk.formats.listing.spelling import quoted
from mcdesk.formats.trf.records import TrfRecords
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.swiss_setup import KeptApart, VirtualPoints
from mcdesk.wording import say

IndexOf = Mapping[int, int]  # from a start number to the entrant


def read_pairing_records(
    listing: Listing, records: TrfRecords, index_of: IndexOf, outcomes: Mapping[str, Outcome]
) -> None:
    _add_requested_byes(listing, records, index_of, outcomes)
    listing.swiss = replace(
        listing.swiss,
        bye_award=outcomes["U"],
        kept_apart=tuple(_kept_apart(records, index_of)),
        acceleration=tuple(_acceleration(records, index_of))
        or tuple(_acceleration_by_player(records, index_of)),
        seeded_as_listed=True,
    )
    listing.baku = "BAKU" in records.value("192").upper()
    colours = " ".join(records.values("152", "XXC")).casefold()
    if colour := re.search(r"\b(?:(w|white1?)|b|black1?)\b", colours):
        listing.top_seed_has_white = bool(colour[1])


def _add_requested_byes(
    listing: Listing, records: TrfRecords, index_of: IndexOf, outcomes: Mapping[str, Outcome]
) -> None:
    """A round's own cell goes before a request for that round."""
    taken = {(bye.person.name, bye.round) for bye in listing.byes}
    taken |= {(p.name, game.round) for game in listing.games for p in (game.white, game.black)}
    next_round = 1 + max((game.round or 0 for game in listing.games), default=0)
    for place, line in records.lines("240", "XXZ"):
        with place.blamed():
            kind, number, players = "Z", next_round, line[3:]
            if line.startswith("240"):
                match = re.fullmatch(r"240\s+([FHZ]?)\s*(\d+)(.*)", line.upper())
                if not match:
                    raise InputError(say("Record 240 needs F, H or Z, a round, and the players."))
                kind, number, players = match[1] or "Z", ROUND.check(_whole(match[2])), match[3]
            for player in _players(players, index_of):
                person = listing.entrants[player].person
                if (person.name, number) not in taken:
                    taken.add((person.name, number))
                    listing.byes.append(ListedBye(place, person, number, outcomes[kind], False))


def _kept_apart(records: TrfRecords, index_of: IndexOf) -> Iterator[KeptApart]:
    for place, line in records.lines("260", "XXP"):
        with place.blamed():
            if not line.startswith("260"):
                yield KeptApart(_players(line[3:], index_of))
            else:
                yield KeptApart(_players(line[11:], index_of), *_rounds(line[4:7], line[8:11]))


def _acceleration(records: TrfRecords, index_of: IndexOf) -> Iterator[VirtualPoints]:
    for place, line in records.lines("250"):
        with place.blamed():
            first = _whole(line[22:26])
            last = _whole(line[27:31]) or first
            _players(f"{first} {last}", index_of)
            players = tuple(index for number, index in index_of.items() if first <= number <= last)
            points = _points(line[9:13].strip() or line[4:8])
            yield VirtualPoints(players, *_rounds(line[14:17], line[18:21]), points)


def _acceleration_by_player(records: TrfRecords, index_of: IndexOf) -> Iterator[VirtualPoints]:
    """XXA has a player, and then five columns for each round."""
    groups: dict[tuple[int, int, float], list[int]] = defaultdict(list)
    for place, line in records.lines("XXA"):
        with place.blamed():
            number, *cells = line[3:].split()
            if re.fullmatch(r" *\d+( [ \d]\d\.\d| {5})*", line[4:].rstrip()):  # blanks are zeros
                cells = [line[at : at + 4] for at in range(9, len(line), 5)]
            players, first = _players(number, index_of), 1
            for points, run in itertools.groupby(map(_points, cells)):
                last = ROUND.check(first + len(list(run)) - 1)
                groups[first, last, points] += players
                first = last + 1
    yield from (VirtualPoints(tuple(group), *span) for span, group in groups.items() if span[2])


def _players(text: str, index_of: IndexOf) -> tuple[int, ...]:
    numbers = [number for word in re.findall(r"[^\s,/]+", text) if (number := _whole(word))]
    if strangers := [number for number in numbers if number not in index_of]:
        raise InputError(say("No player has the number {number}.", number=strangers[0]))
    return tuple(index_of[number] for number in dict.fromkeys(numbers))


def _rounds(first: str, last: str) -> tuple[int, int]:
    """Both blank is the whole event, and so is TRF's highest round."""
    start, end = _whole(first), _whole(last)
    return start or 1, ROUND.high if end == 999 or not (start or end) else end or start


def _whole(text: str) -> int:
    if not re.fullmatch(r"\s*\d{0,4}\s*", text):
        raise InputError(say("{text} is not the number of a player or round.", text=quoted(text)))
    return int(text.strip() or 0)


def _points(text: str) -> float:
    if not re.fullmatch(r"\s*\d{0,2}(?:[.,]\d{1,2})?\s*", text):
        raise InputError(say("{text} is not a number of points.", text=quoted(text)))
    return float(text.strip().replace(",", ".") or 0)
