"""Enters pasted results in the games that they belong to."""

from collections import defaultdict
from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.formats.pasting.lines import PastedGame, PastedLines
from mcdesk.formats.pasting.seating import (
    in_free_rounds,
    left_unseated,
    pair_of,
    seats_taken,
    swiss_byes,
)
from mcdesk.formats.updating.update import Update
from mcdesk.tournament.editing.merge import Change, Conflict, Merge
from mcdesk.tournament.game import Game
from mcdesk.tournament.result import PLAINER, Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count, shortlist

MOST_PROBLEMS_NAMED = 3


def with_pasted_results(tournament: Tournament, lines: PastedLines) -> Update:
    """A result that is there already changes only if the user accepts its conflict."""
    entry = _Entry(tournament)
    waiting = entry.enter(lines.games, only_open=False)
    # A knockout lists a tie-break, or the next round, only once the results before it are in.
    while tournament.system.has_bracket and waiting:
        if waiting == (waiting := entry.enter(waiting, only_open=True)):
            break
    problems = [*lines.strangers, *entry.add(waiting)]
    entry.add_byes(lines)
    merge = entry.merge()
    notes = [*lines.notes, *left_unseated(tournament, merge.tournament)]
    if entry.turned:
        games = shortlist(entry.turned)
        notes.append(say("The colours stay as they were paired in {games}.", games=games))
    if problems:
        left_out = say_count(
            "{count:,} line is left out.", "{count:,} lines are left out.", len(problems)
        )
        notes += [left_out, *map(str, problems[:MOST_PROBLEMS_NAMED])]
    return Update(tournament, merge, tuple(notes))


class _Entry:
    def __init__(self, tournament: Tournament) -> None:
        self._event = tournament
        self._changes: list[Change] = []
        self._disputes: list[tuple[Game, Game]] = []
        self._last_round: int | None = None
        self.turned: list[str] = []

    def merge(self) -> Merge:
        games = self._event.games
        conflicts = (Conflict(games.index(own), new) for own, new in self._disputes if own in games)
        return Merge(self._event, len(self._changes), tuple(conflicts), tuple(self._changes))

    def enter(self, lines: list[PastedGame], *, only_open: bool) -> list[PastedGame]:
        """Returns those that the tournament has no game for."""
        games, waiting, results = list(self._event.games), [], dict[int, Result]()
        free: dict[frozenset[int], list[int]] = defaultdict(list)
        for at in sorted(range(len(games)), key=lambda at: games[at].round or 0):
            if not (only_open and games[at].result):
                free[pair_of(games[at])].append(at)
        repeated = _repeated(lines, games, free)
        self._last_round = max((games[at].round or 0 for at in repeated.values()), default=None)
        for line in (line for line in lines if line not in repeated):
            candidates = self._in_round(free[pair_of(line.game)], line.game.round)
            if not candidates:
                waiting.append(line)
                continue
            at = min(candidates, key=lambda at: _misfit(games[at], line.game))
            free[pair_of(line.game)].remove(at)
            games[at], result = self._taken(games[at], line.game)
            results |= {at: result} if result else {}
        self._event = replace(self._event, games=tuple(games)).with_results(results)
        if self._event.system.has_bracket:
            self._event = self._event.system.arranged(self._event, notes=[])
        return waiting

    def add(self, lines: list[PastedGame]) -> list[InputError]:
        """Games that were not paired here. Returns why any cannot be added."""
        event = self._event
        if event.system.pairs_by_round:
            added = in_free_rounds(event, lines)
        else:
            has_schedule = event.system.has_cycles or event.system.has_bracket
            added = {} if has_schedule else {at: line.game for at, line in enumerate(lines)}
        for game in added.values():
            self._last_round = game.round
            self._changes += [Change(None, game)] * bool(game.result)
        self._event = replace(event, games=(*event.games, *added.values()))
        return [
            place.problem(say("{game} is not among the pairings.", game=event.pairing(game)))
            for at, (place, game) in enumerate(lines)
            if at not in added
        ]

    def add_byes(self, lines: PastedLines) -> None:
        event = self._event
        number = self._last_round or event.paired_rounds or 1
        taken = seats_taken(event)
        new = {(b.round, b.player): b for b in swiss_byes(event, lines, number)}
        byes = (bye for seat, bye in new.items() if seat not in taken)
        self._event = replace(event, byes=(*event.byes, *byes))

    def _in_round(self, indexes: list[int], number: int | None) -> list[int]:
        """A round-robin's game may be played, and so reported, in another round than its own."""
        games, system = self._event.games, self._event.system
        found = [at for at in indexes if number in (None, games[at].round)]
        found = found or [at for at in indexes if games[at].round is None]
        is_paired_once = system.has_cycles or system.has_bracket or system.pairs_by_round
        return found or indexes * is_paired_once

    def _taken(self, own: Game, line: Game) -> tuple[Game, Result | None]:
        """The game with what the line adds to it, and its result if that is new."""
        if line.colours_known and not own.colours_known:
            own = own if own.white == line.white else own.with_colours_swapped()
            own = replace(own, colours_known=True)
        own = replace(own, round=own.round or line.round)
        self._last_round = own.round
        if not (result := _result_in(own, line)) or _has_result(own, line):
            return own, None
        if own.white != line.white and line.colours_known:
            self.turned.append(self._event.pairing(own))
        if own.result:
            self._disputes.append((own, own.entered(result)))
            return own, None
        self._changes.append(Change(own, own.entered(result)))
        return own, result


def _repeated(
    lines: list[PastedGame], games: list[Game], free: dict[frozenset[int], list[int]]
) -> dict[PastedGame, int]:
    """A mail may list a pair's earlier games again. Those games are taken out of `free`."""
    by_pair, repeated = defaultdict(list), dict[PastedGame, int]()
    for line in lines:
        by_pair[pair_of(line.game)].append(line)
    for pair, own in by_pair.items():
        played = [at for at in free[pair] if games[at].result]
        fits = (
            _has_colours(games[at], line.game)
            and _has_result(games[at], line.game)
            and line.game.round in (None, games[at].round)
            for at, line in zip(played, own, strict=False)
        )
        if 0 < len(played) <= len(own) and all(fits):
            repeated.update(zip(own, played, strict=False))
            free[pair] = [at for at in free[pair] if at not in played]
    return repeated


def _misfit(own: Game, line: Game) -> tuple[bool, bool, bool]:
    """Best are the same colours, then a game that is still open, then the same result."""
    return not _has_colours(own, line), bool(own.result), not _has_result(own, line)


def _has_colours(own: Game, line: Game) -> bool:
    return own.white == line.white or not (own.colours_known and line.colours_known)


def _has_result(own: Game, line: Game) -> bool:
    """A line may call a forfeit just a win."""
    return own.result is not None and _result_in(own, line) in (own.result, PLAINER.get(own.result))


def _result_in(own: Game, line: Game) -> Result | None:
    return (line if line.white == own.white else line.with_colours_swapped()).result
