"""What each result in a TRF is worth."""

import re
from collections.abc import Sequence

from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.trf.player_line import TrfPlayer
from mcdesk.formats.trf.records import TrfRecords
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import Scoring
from mcdesk.wording import say, score, shortlist

_OUTCOMES = {
    **dict.fromkeys("1WFU", Outcome.WIN),
    **dict.fromkeys("=DH½", Outcome.DRAW),
    **dict.fromkeys("0L", Outcome.LOSS),
    "+": Outcome.FORFEIT_WIN,
    **dict.fromkeys("-Z", Outcome.FORFEIT_LOSS),
}
# JaVaFo's and bbpPairings' names for those of record 162.
_SYNONYMS = {"WW": "W", "WD": "D", "WL": "L", "PAB": "P", "U": "P", "ZPB": "A", "Z": "A"}
_BBP = ("BBW", "BBD", "BBL", "BBU", "BBZ")
_BYE_AWARDS = (Outcome.WIN, Outcome.DRAW, Outcome.FORFEIT_LOSS, Outcome.LOSS)


def read_outcomes(
    listing: Listing, records: TrfRecords, players: Sequence[TrfPlayer]
) -> dict[str, Outcome]:
    """By the code in a round's cell. The scoring goes into `listing`."""
    text = " ".join(records.values("162", "XXS") + [line[2:] for _, line in records.lines(*_BBP)])
    found = re.findall(r"\b([A-Z]{1,3})[ =]*(\d{0,3}[.,]\d{1,9}|\d{1,3})", text.upper())
    stated = {_SYNONYMS.get(code, code): float(value.replace(",", ".")) for code, value in found}
    if stated.keys() & {*"WDL"}:
        with records.lines("162", "XXS", *_BBP)[0][0].blamed():
            listing.scoring = Scoring(stated.get("W", 1), stated.get("D", 0.5), stated.get("L", 0))
    scoring, outcomes = listing.scoring or Scoring(), dict(_OUTCOMES)
    if stated.get("A") == scoring.loss:
        outcomes["Z"] = Outcome.LOSS
    if "P" in stated:
        outcomes["U"] = min(_BYE_AWARDS, key=lambda each: abs(_worth(scoring, each) - stated["P"]))
        if (worth := _worth(scoring, outcomes["U"])) != stated["P"]:
            listing.notes.append(
                say(
                    "The pairing bye is counted as {worth}, not {stated}: here a bye scores as a "
                    "win, a draw or a loss.",
                    worth=score(worth),
                    stated=score(stated["P"]),
                )
            )
    elif _totals_need_a_half_point_bye(players, scoring):
        outcomes["U"] = Outcome.DRAW
        listing.notes.append(say("Going by the printed totals, the pairing bye scores as a draw."))
    _read_adjustments(listing, records, {player.number for player in players})
    return outcomes


def _read_adjustments(listing: Listing, records: TrfRecords, numbers: set[int]) -> None:
    """Record 299 without a result gives players points, or takes them away."""
    others = []
    for place, line in records.lines("299"):
        points, players = line[13:17].strip(), re.findall(r"\b\d{1,4}\b", line[22:])
        named = {int(number) for number in players} - {0}
        is_number = re.fullmatch(r"[-+]?\d*\.?\d+", points)
        if line[4].strip() or not (is_number and named and named <= numbers):
            others.append(str(place))
            continue
        for number in named:
            listing.start_points[number] = listing.start_points.get(number, 0) + float(points)
    if others:
        listing.notes.append(
            say(
                "The special scores in record 299 are not applied: {places}.",
                places=shortlist(others, 5),
            )
        )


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
