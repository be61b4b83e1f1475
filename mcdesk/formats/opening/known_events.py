"""Well-known events, whose files never state their rules."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from mcdesk.formats.assembly.reading import Reading
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Result
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import Phrase, phrase

TODAY = 9999  # an event without a date is taken to be of now


class KnownEvent(NamedTuple):
    note: Phrase
    preset: str
    words: str  # a pattern in its name
    has_shape: Callable[[Tournament], bool]
    since: int  # the first year of these rules
    tiebreaks_first: tuple[TieBreak, ...] = ()  # that once went before the preset's play-off

    @property
    def flag(self) -> str:
        codes = ",".join(tiebreak.value for tiebreak in self.tiebreaks_first)
        return f"--tiebreaks {codes}" if codes else f"--rules {self.preset}"

    @property
    def rules(self) -> Rules:
        preset = PRESETS[self.preset]
        if not self.tiebreaks_first:
            return preset
        return replace(preset, tiebreaks=self.tiebreaks_first, play_off_after_tiebreaks=True)


def _is_round_robin(event: Tournament) -> bool:
    return event.system.has_cycles and event.model.speed is Speed.CLASSICAL


def _is_round_robin_of_eight(event: Tournament) -> bool:
    return _is_round_robin(event) and len(event.players) == 8


def _is_swiss(event: Tournament) -> bool:
    return event.system.pairs_by_round


def _is_match(event: Tournament) -> bool:
    is_classical = event.model.speed is Speed.CLASSICAL
    return event.system.has_bracket and len(event.players) == 2 and is_classical


def _decides_draws_by_armageddon(event: Tournament) -> bool:
    results = [game.result for game in event.games]
    armageddons = sum(result in ARMAGEDDON_RESULTS for result in results)
    return event.system.has_cycles and armageddons > results.count(Result.DRAW)


_CANDIDATES = r"\bcandidates\b|kandidaten"
# The first that fits decides.
_EVENTS = (
    KnownEvent(
        phrase("Going by its name, this is the Candidates, where a play-off decides a tie."),
        "candidates",
        _CANDIDATES,
        _is_round_robin_of_eight,
        2022,
    ),
    KnownEvent(
        phrase("Going by its name, this is an older Candidates: direct encounter, then wins."),
        "candidates",
        _CANDIDATES,
        _is_round_robin_of_eight,
        2013,
        (TieBreak.DIRECT_ENCOUNTER, TieBreak.WINS, TieBreak.SONNEBORN_BERGER),
    ),
    KnownEvent(
        phrase("Going by its name, this is Norway Chess, where a win scores 3."),
        "norway",
        r"norway chess(?!.*\b(open|qualif))",
        _is_round_robin,
        2020,
    ),
    KnownEvent(
        phrase("Draws go on to an Armageddon here, as in Norway Chess, where a win scores 3."),
        "norway",
        "",
        _decides_draws_by_armageddon,
        2020,
    ),
    KnownEvent(
        phrase("Going by its name, this is the Tata Steel Masters, where blitz decides a tie."),
        "tata",
        r"tata steel(?!.*\b(india|challengers|amateurs?|qualifiers|gpb|b)\b)",
        _is_round_robin,
        2018,
    ),
    KnownEvent(
        phrase("Going by its name, this is the Grand Swiss, where opponents' ratings break ties."),
        "grand-swiss",
        r"grand swiss",
        _is_swiss,
        2019,
    ),
    KnownEvent(
        phrase("Going by its name, this is the World Rapid, where blitz decides a tie."),
        "world-rapid",
        r"^(?!.*\b(blitz|youth|junior|cadet|team)).*(world rapid|wch rapid)",
        _is_swiss,
        2021,
    ),
    KnownEvent(
        phrase("Going by its name, this is a match for the world title, over 14 games."),
        "title-match",
        r"^(?!.*\bwom).*(world (chess )?ch|\bwch\b)",
        _is_match,
        2021,
    ),
)


def known_event(reading: Reading) -> KnownEvent | None:
    """The event that this seems to be, if the file states no rules and so got other ones."""
    event, name = reading.tournament, reading.tournament.name.casefold()
    if reading.rules_are_stated or event.rules.stages:
        return None
    named = re.search(r"\b(?:19|20)\d\d\b", name)
    year = int(named[0]) if named else reading.date.year if reading.date else TODAY
    for known in _EVENTS:
        if year >= known.since and re.search(known.words, name) and known.has_shape(event):
            has_own_scoring = event.rules.scoring not in (Rules().scoring, known.rules.scoring)
            return None if has_own_scoring else known
    return None
