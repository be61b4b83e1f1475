"""Facts about an event that mcdesk's exports add as a column, a tag or a comment, and read back."""

import re
from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from typing import TypeVar

import msgspec

from mcdesk.errors import InputError
from mcdesk.formats.listing.clock import speed_of
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.spelling import quoted
from mcdesk.formats.listing.statements import state_system
from mcdesk.formats.listing.tiebreak_names import tiebreaks_coded
from mcdesk.tournament.bracket import Bracket
from mcdesk.tournament.models.settings import RatingList, Speed
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.swiss_setup import EDITIONS
from mcdesk.tournament.systems.catalogue import SYSTEMS
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import listed, say

LONG_KEYS = ("whole_rules", "bracket", "start_points", "withdrawn")  # JSON, written only once
KEYS = (
    "system",
    "planned_rounds",
    "speed",
    "rating_list",
    "scoring",
    "tiebreaks",
    "tiebreak_edition",
    "seeding",
    *LONG_KEYS,
)

_POINTS = r"(\d{1,3}(?:\.\d{1,2})?)"
_SCORING = re.compile(rf"W{_POINTS} D{_POINTS} L{_POINTS}(?: A{_POINTS})?")
_Choice = TypeVar("_Choice", bound=Enum)


def own_facts(tournament: Tournament) -> dict[str, str | int]:
    """The system, and whatever else a reader would not assume."""
    system, rules, model = tournament.system, tournament.rules, tournament.model
    scoring, setup = rules.scoring, tournament.swiss
    usual = PRESETS[system.usual_preset].tiebreaks
    points = f"W{scoring.win:g} D{scoring.draw:g} L{scoring.loss:g}"
    points += f" A{scoring.armageddon_bonus:g}" if scoring.armageddon else ""
    numbered = enumerate(tournament.players, start=1)
    start_points = {number: each.start_points for number, each in numbered if each.start_points}
    gone = [number for number, each in enumerate(tournament.players, start=1) if each.withdrawn]
    facts: dict[str, str | int | None] = {
        "system": system.key,
        "planned_rounds": tournament.planned_rounds,
        "speed": model.speed is not Speed.CLASSICAL and model.speed.value,
        "rating_list": model.rating_list is not RatingList.FIDE and model.rating_list.value,
        "scoring": scoring != Scoring() and points,
        "tiebreaks": (rules.tiebreaks != usual or bool(rules.unknown_tiebreak))
        and " ".join(tiebreak_codes(rules)),
        "tiebreak_edition": setup.tiebreak_edition != EDITIONS[-1] and setup.tiebreak_edition,
        "seeding": setup.seeded_as_listed and "as-listed",
        "whole_rules": bool(system.has_bracket or rules.stages) and _json(rules),
        "bracket": system.has_bracket and _json(tournament.bracket),
        "start_points": bool(start_points) and _json(start_points),
        "withdrawn": bool(gone) and _json(gone),
    }
    return {key: value for key, value in facts.items() if value}


def tiebreak_codes(rules: Rules) -> list[str]:
    """As TRF's record 212 has them."""
    codes = ["PTS", *(tiebreak.code.replace("-", "/") for tiebreak in rules.tiebreaks)]
    if unknown := rules.unknown_tiebreak:
        codes.append(unknown if re.fullmatch(r"[A-Z\d]{2,8}(/[CM]\d)?", unknown) else "OTHER")
    return codes


def read_own_facts(listing: Listing, facts: Mapping[str, str]) -> None:
    if system := facts.get("system"):
        if system in SYSTEMS:
            listing.system, listing.verbatim = SYSTEMS[system], True
        else:
            state_system(listing, system)
    if re.fullmatch(r"\d{1,4}", rounds := facts.get("planned_rounds", "")):
        listing.planned_rounds = int(rounds) or None
    if speed := facts.get("speed"):
        listing.speed = listing.speed or speed_stated(speed)
    if rating_list := facts.get("rating_list"):
        listing.rating_list = _choice(RatingList, rating_list)
    if scoring := _SCORING.fullmatch(facts.get("scoring", "")):
        listing.scoring = Scoring(*(float(points) for points in scoring.groups("0")))
    if facts.get("tiebreaks", "").startswith("PTS"):
        listing.tiebreaks = tiebreaks_coded(facts["tiebreaks"])
    if facts.get("tiebreak_edition", "") in map(str, EDITIONS):
        listing.tiebreak_edition = int(facts["tiebreak_edition"])
    if facts.get("seeding") == "as-listed":
        listing.swiss = replace(listing.swiss, seeded_as_listed=True)
    if listing.verbatim:
        _read_long_facts(listing, facts)


def speed_stated(text: str) -> Speed:
    standard = Speed.CLASSICAL if text.casefold() == "standard" else None
    return standard or speed_of(text) or _choice(Speed, text)


def _read_long_facts(listing: Listing, facts: Mapping[str, str]) -> None:
    try:
        if rules := facts.get("whole_rules"):
            listing.whole_rules = msgspec.json.decode(rules, type=Rules)
        if bracket := facts.get("bracket"):
            listing.bracket = msgspec.json.decode(bracket, type=Bracket)
        if points := facts.get("start_points"):
            listing.start_points = msgspec.json.decode(points, type=dict[int, float])
        if gone := facts.get("withdrawn"):
            listing.withdrawn_numbers = msgspec.json.decode(gone, type=frozenset[int])
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(say("What mcdesk wrote here is damaged: {cause}.", cause=error)) from None


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _choice(choices: type[_Choice], text: str) -> _Choice:
    try:
        return choices(text.casefold().replace(" ", "-"))
    except ValueError:
        values = listed([each.value for each in choices], "or")
        raise InputError(
            say("{text} should be {values}.", text=quoted(text), values=values)
        ) from None
