"""What each result in a TRF is worth."""

import re
from collections.abc import Sequence

from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.trf.player_line import TrfPlayer
from mcdesk.formats.trf.records import TrfRecords
from mcdesk.formats.trf.special_scores import SpecialScore, add_special_scores, special_scores
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.scoring import Scoring
from mcdesk.wording import say, score

_OUTCOMES = {
    **dict.fromkeys("1WFU", Outcome.WIN),
    **dict.fromkeys("=DH½", Outcome.DRAW),
    **dict.fromkeys("0L", Outcome.LOSS),
    "+": Outcome.FORFEIT_WIN,
    **dict.fromkeys("-Z", Outcome.FORFEIT_LOSS),
}
# From the names in record 162, JaVaFo's XXS and bbpPairings' records, to the codes in a cell.
_CODES = {
    **{code: code for code in "WDLUZ"},
    "WW": "W",
    "WD": "D",
    "WL": "L",
    "P": "U",
    "PAB": "U",
    "A": "Z-",
    "FPB": "F",
    "HPB": "H",
    "ZPB": "Z",
    "FW": "+",
    "FL": "-",
    "F": "-",
}
_BBP = ("BBW", "BBD", "BBL", "BBU", "BBZ", "BBF")
_BYE_AWARDS = (Outcome.WIN, Outcome.DRAW, Outcome.FORFEIT_LOSS, Outcome.LOSS)


def read_outcomes(
    listing: Listing, records: TrfRecords, players: Sequence[TrfPlayer]
) -> dict[str, Outcome]:
    """By the code in a round's cell. The scoring goes into `listing`."""
    specials = special_scores(records, {player.number for player in players})
    stated = _stated_points(records) | {s.code: s.points for s in specials if s.is_general}
    if stated.keys() & {*"WDL"}:
        with records.lines("162", "XXS", *_BBP, "299")[0][0].blamed():
            listing.scoring = Scoring(stated.get("W", 1), stated.get("D", 0.5), stated.get("L", 0))
    scoring, outcomes = listing.scoring or Scoring(), dict(_OUTCOMES)
    for code in stated.keys() & {*"FHZU"}:
        awards = (outcomes[code], *_BYE_AWARDS)
        outcomes[code] = min(awards, key=lambda each: abs(_worth(scoring, each) - stated[code]))
    worths = {code: _worth(scoring, outcome) for code, outcome in outcomes.items()}
    if stated.get("U", worths["U"]) != worths["U"]:
        listing.notes.append(
            say(
                "The pairing bye is counted as {worth}, not {stated}: here a bye scores as a "
                "win, a draw or a loss.",
                worth=score(worths["U"]),
                stated=score(stated["U"]),
            )
        )
    elif "U" not in stated and _totals_need_a_half_point_bye(players, scoring):
        outcomes["U"], worths["U"] = Outcome.DRAW, scoring.draw
        listing.notes.append(say("Going by the printed totals, the pairing bye scores as a draw."))
    general = [SpecialScore(code, stated[code]) for code in "FHZ+-" if code in stated]
    particular = [each for each in specials if not each.is_general]
    add_special_scores(listing, players, [*general, *particular], worths)
    return outcomes


def _stated_points(records: TrfRecords) -> dict[str, float]:
    text = " ".join(records.values("162", "XXS") + [line[2:] for _, line in records.lines(*_BBP)])
    found = re.findall(r"\b([A-Z]{1,3})[ =]*(\d{0,3}[.,]\d{1,9}|\d{1,3})", text.upper())
    return {
        code: float(value.replace(",", "."))
        for name, value in found
        for code in _CODES.get(name, "")
    }


def _worth(scoring: Scoring, outcome: Outcome) -> float:
    return scoring.points(scoring.units(outcome))


def _totals_need_a_half_point_bye(players: Sequence[TrfPlayer], scoring: Scoring) -> bool:
    outcomes = _OUTCOMES | {"U": Outcome.DRAW}
    fits = [
        sum(_worth(scoring, outcomes[cell.code]) for cell in player.cells if cell.code in outcomes)
        == player.entrant.printed_points
        for player in players
        if any(cell.code == "U" for cell in player.cells)
    ]
    return bool(fits) and all(fits)
