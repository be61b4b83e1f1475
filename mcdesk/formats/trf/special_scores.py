"""Record 299: penalties, bonuses, and results that score otherwise than usual."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.trf.player_line import TrfPlayer
from mcdesk.formats.trf.records import TrfRecords
from mcdesk.tournament.scoring import Scoring
from mcdesk.wording import decimal, say, shortlist

# The columns by which these end. FIDE's own sample is a little off, so a field may end sooner.
POINTS_END, ROUND_END = 17, 22

_USUAL_CODES = {"1": "W", "=": "D", "½": "D", "0": "L", "P": "U", "A": "Z"}
_RECORD = re.compile(r"299 ([-+=WDLFHZUPA](?= ))?((?: +[-+]?\d{0,4}(?:[.,]\d\d?|\d))+) *")


class SpecialScore(NamedTuple):
    code: str  # of the result that scores `points`; empty if they come on top
    points: float
    round: int = 0  # 0 is any
    players: frozenset[int] = frozenset()  # start numbers; none is everyone

    @property
    def is_general(self) -> bool:
        return bool(self.code and not self.round and not self.players)


def special_scores(records: TrfRecords, numbers: set[int]) -> list[SpecialScore]:
    found = []
    for place, line in records.lines("299"):
        with place.blamed():
            found.append(special := _special_score(line.upper()))
            if strangers := special.players - numbers:
                raise InputError(say("No player has the number {number}.", number=min(strangers)))
    return found


def add_special_scores(
    listing: Listing,
    players: Sequence[TrfPlayer],
    specials: Sequence[SpecialScore],
    worths: Mapping[str, float],
) -> None:
    """Results score alike for everyone, so the difference goes into a player's start points."""
    scoring, bound, left_out = listing.scoring or Scoring(), [], []
    own: dict[int, list[SpecialScore]] = defaultdict(list)
    for special in specials:
        for number in special.players:
            own[number].append(special)
    shared = [special for special in dict.fromkeys(specials) if not special.players]
    for player in players if specials else ():
        applying = [*shared, *own[player.number]]
        if not (extra := _extra_points(player, applying, worths)):
            continue
        told = f"{player.entrant.person.name} ({'+' * (extra > 0)}{decimal(extra)})"
        if round(100 * extra) % round(100 * scoring.points(1)):
            left_out.append(told)
            continue
        listing.start_points[player.number] = extra
        bound += [told] * any(special.code or special.round for special in applying)
    if bound:
        listing.notes.append(
            say(
                "The file's special scores count from the start, and not from their round: "
                "{players}.",
                players=shortlist(bound, 5),
            )
        )
    if left_out:
        listing.notes.append(
            say(
                "Points come in steps of {step} here, so these special scores are left out: "
                "{players}.",
                step=decimal(scoring.points(1)),
                players=shortlist(left_out, 5),
            )
        )


def _special_score(line: str) -> SpecialScore:
    problem = InputError(say("Record 299 needs a result, points, a round and players, in columns."))
    if not (match := _RECORD.fullmatch(line[:3] + " " + line[4:])):
        raise problem
    fields = [(f.end() + match.start(2), f[0]) for f in re.finditer(r"\S+", match[2])]
    points = [text for end, text in fields if end <= POINTS_END]  # for a team's match, then a game
    rounds = [text for end, text in fields if POINTS_END < end <= ROUND_END]
    players = [text for end, text in fields if end > ROUND_END]
    if len(points) not in (1, 2) or len(rounds) > 1 or not all(map(str.isdigit, rounds + players)):
        raise problem
    return SpecialScore(
        _USUAL_CODES.get(match[1], match[1] or ""),
        float(points[-1].replace(",", ".")),
        int(rounds[0]) if rounds else 0,
        frozenset(map(int, players)) - {0},
    )


def _extra_points(
    player: TrfPlayer, specials: Sequence[SpecialScore], worths: Mapping[str, float]
) -> float:
    """A later record overrules an earlier one about the same round."""
    by_round: dict[int, float] = {}
    for special in (special for special in specials if special.code):
        for number, cell in enumerate(player.cells, start=1):
            is_named = special.round == number and special.players
            has_code = _USUAL_CODES.get(cell.code, cell.code) == special.code
            if is_named or (has_code and special.round in (0, number)):
                by_round[number] = special.points - worths.get(cell.code, 0)
    return round(sum(by_round.values()) + sum(s.points for s in specials if not s.code), 2)
