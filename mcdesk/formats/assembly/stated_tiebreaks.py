"""The tie-breaks that a file names, or that the values which it prints give away."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mcdesk.formats.assembly.roster import Roster
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.tiebreak_names import StatedTieBreak
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.ranking.standings import Standings, standings
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.swiss_setup import EDITIONS
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import listed, say

LEAST_AGREEMENT = 0.6  # programs differ on forfeits and byes, so some values may be off
TOLERANCE = 0.011  # values are printed with two decimals at most

PrintedValues = Mapping[int, float]  # by player


class _Column(NamedTuple):
    number: int
    stated: StatedTieBreak | None
    printed: PrintedValues


@dataclass
class _Findings:
    tiebreaks: list[TieBreak] = field(default_factory=list)
    unknown: str = ""
    agreement: float = 0  # with the printed values, summed over the columns
    notes: list[str] = field(default_factory=list)


def are_stated(listing: Listing) -> bool:
    printed = (value for each in listing.entrants for value in each.printed_tiebreaks)
    return listing.tiebreaks is not None or any(printed)


def with_tiebreaks(
    tournament: Tournament, listing: Listing, roster: Roster, notes: list[str]
) -> Tournament:
    if not are_stated(listing):
        usual = PRESETS[tournament.system.usual_preset].tiebreaks
        if tournament.system.pairs_by_round and not listing.verbatim:
            notes.append(
                say(
                    "The file states no tie-breaks, so those usual in a Swiss are used: {codes}.",
                    codes=listed([tiebreak.code for tiebreak in usual]),
                )
            )
        return _ranked_by(tournament, usual)
    columns = list(_columns(listing, roster))
    has_values = any(column.printed for column in columns)
    candidates = [tournament, *(under_other_editions(tournament) if has_values else ())]
    best, found = max(
        ((each, _identified(as_printed(each), columns)) for each in candidates),
        key=lambda pair: pair[1].agreement,
    )
    notes += found.notes
    if best is not tournament:
        notes.append(
            say(
                "The printed values count unplayed rounds by FIDE's rules of {edition}, so those "
                "are used.",
                edition=best.swiss.tiebreak_edition,
            )
        )
    return _ranked_by(best, found.tiebreaks, found.unknown)


def under_other_editions(tournament: Tournament) -> Iterator[Tournament]:
    for edition in reversed(EDITIONS) if tournament.system.pairs_by_round else ():
        if edition != tournament.swiss.tiebreak_edition:
            yield replace(tournament, swiss=replace(tournament.swiss, tiebreak_edition=edition))


def as_printed(tournament: Tournament) -> Tournament:
    """A table is printed after a round, though it may show the next one's pairings and byes."""
    latest = tournament.latest_round
    return tournament.after_round(latest) if 0 < latest < tournament.paired_rounds else tournament


def agreement(printed: PrintedValues, own: Sequence[float]) -> float:
    agreeing = sum(abs(value - own[player]) < TOLERANCE for player, value in printed.items())
    return agreeing / len(printed) if printed else 0


def _columns(listing: Listing, roster: Roster) -> Iterator[_Column]:
    stated = listing.tiebreaks or []
    rows = {roster.index(each.person): each.printed_tiebreaks for each in listing.entrants}
    for at in range(max(len(stated), *map(len, rows.values()), 0)):
        cells = {player: row[at] for player, row in rows.items() if at < len(row)}
        values = {player: value for player, value in cells.items() if value is not None}
        if values or at < len(stated):
            yield _Column(at + 1, stated[at] if at < len(stated) else None, values)


def _identified(tournament: Tournament, columns: list[_Column]) -> _Findings:
    """The list stops at one that mcdesk lacks, since those after it might never decide."""
    found, recognised = _Findings(), []
    for number, stated, printed in columns:
        meanings = stated.meanings if stated else tournament.system.tiebreaks
        candidates = [each for each in meanings if each not in found.tiebreaks]
        if stated and (stated.is_points or (meanings and not candidates)):
            continue
        if not stated and agreement(printed, standings(tournament).points) == 1:
            continue
        tiebreak, fit = _best_fit(tournament, found.tiebreaks, candidates, printed)
        tiebreak = tiebreak or (candidates[0] if stated and candidates else None)
        if not tiebreak:
            found.unknown = stated.name if stated else f"TB{number}"
            break
        if not stated:
            recognised.append(say("TB{number} is {name}", number=number, name=tiebreak.title))
        found.tiebreaks.append(tiebreak)
        found.agreement += fit
    if recognised:
        found.notes.append(
            say(
                "The file does not name its tie-breaks. Going by their values, {findings}.",
                findings=listed(recognised),
            )
        )
    if found.unknown:
        found.notes.append(
            say(
                "The file's tie-break {name} is none that mcdesk has, so the list stops there.",
                name=found.unknown,
            )
        )
    return found


def _best_fit(
    tournament: Tournament,
    earlier: list[TieBreak],
    candidates: list[TieBreak],
    printed: PrintedValues,
) -> tuple[TieBreak | None, float]:
    """The candidate that gives the printed values, if one does, and how nearly."""
    if not printed:
        return None, 0
    scored = {player: value for player, value in printed.items() if value}  # zeros prove little
    summed = [each for each in candidates if each is not TieBreak.DIRECT_ENCOUNTER]
    values = _table_by(tournament, summed).tiebreaks if scored else {}
    fits = {k: min(agreement(scored, own), agreement(printed, own)) for k, own in values.items()}
    best = max(fits, key=fits.__getitem__, default=None)
    if best and fits[best] >= LEAST_AGREEMENT:
        return best, fits[best]
    # For the direct encounter, programs print a score or a place, and only where players are level.
    ranks = _table_by(tournament, earlier).ranks
    sharing = Counter(ranks)
    looks_direct = len(scored) < len(printed) and all(sharing[ranks[p]] > 1 for p in scored)
    is_candidate = len(summed) < len(candidates)
    return TieBreak.DIRECT_ENCOUNTER if looks_direct and is_candidate else None, 0


def _ranked_by(
    tournament: Tournament, tiebreaks: Sequence[TieBreak], unknown: str = ""
) -> Tournament:
    rules = replace(tournament.rules, tiebreaks=tuple(tiebreaks), unknown_tiebreak=unknown)
    return replace(tournament, rules=rules)


def _table_by(tournament: Tournament, tiebreaks: Sequence[TieBreak]) -> Standings:
    rules = replace(tournament.rules, tiebreaks=tuple(tiebreaks), play_off=PlayOff.NONE)
    return standings(replace(tournament, rules=rules))
