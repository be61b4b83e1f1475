"""Brings a newer list of games into a tournament. Whatever the user has entered stays."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mcdesk.tournament.game import Game
from mcdesk.tournament.result import PLAINER, Result
from mcdesk.tournament.tournament import Tournament


class Conflict(NamedTuple):
    game: int  # the index of the one that was kept
    theirs: Game


@dataclass(frozen=True)
class Merge:
    tournament: Tournament
    new_results: int
    conflicts: tuple[Conflict, ...]

    def accepting(self, conflicts: Iterable[Conflict]) -> Tournament:
        games = list(self.tournament.games)
        for index, theirs in conflicts:
            games[index] = theirs
        return replace(self.tournament, games=tuple(games))


def as_reported(tournament: Tournament) -> Tournament:
    """Marks every game and bye as a file's, which a later version of the file may correct."""
    return replace(
        tournament,
        games=tuple(replace(game, reported=True) for game in tournament.games),
        byes=tuple(replace(bye, reported=True) for bye in tournament.byes),
    )


def merge(tournament: Tournament, newer: Sequence[Game]) -> Merge:
    """`newer` names players by their index in `tournament`."""
    partner = _partners(tournament.games, newer)
    repaired = {(g.round, p) for at, g in enumerate(newer) if at not in partner for p in _pair(g)}
    theirs_of = {own: newer[at] for at, own in partner.items()}
    games: list[Game] = []
    conflicts, new_results = [], 0
    for index, own in enumerate(tournament.games):
        if theirs := theirs_of.get(index):
            kept, disputed = _merged(own, theirs)
            new_results += _result(kept) is not _result(own)
            conflicts += [Conflict(len(games), disputed)] if disputed else []
            games.append(kept)
        elif own.result or not own.round or not any((own.round, p) in repaired for p in _pair(own)):
            games.append(own)  # else the round has been paired anew
    added = [game for at, game in enumerate(newer) if at not in partner]
    new_results += sum(game.result is not None for game in added)
    return Merge(replace(tournament, games=(*games, *added)), new_results, tuple(conflicts))


def _pair(game: Game) -> tuple[int, int]:
    return min(game.white, game.black), max(game.white, game.black)


def _result(game: Game) -> Result | None:
    """From the same player's side, whoever has White."""
    return game.result.mirrored() if game.result and game.white > game.black else game.result


def _partners(own: Sequence[Game], newer: Sequence[Game]) -> dict[int, int]:
    """For each newer game that the tournament has, its index there. The surest matches go first."""
    covered = {game.round for game in newer}

    def white(game: Game) -> int | None:
        return game.white if game.colours_known else None

    def may_have_moved(game: Game) -> bool:
        """Not from a round that the newer list says nothing about."""
        return game.round is None or game.round in covered or None in covered

    passes: list[tuple[Callable[[Game], Hashable], Callable[[Game], bool]]] = [
        (lambda g: (g.round, white(g), _result(g)), lambda g: g.round is not None),
        (lambda g: (g.round, white(g)), lambda g: g.round is not None),
        (lambda g: g.round, lambda g: g.round is not None),
        (lambda g: (white(g), _result(g)), may_have_moved),
        (_result, lambda g: may_have_moved(g) and g.result is not None),
        (white, lambda g: g.result is None),
        (lambda g: None, lambda g: g.result is None),
        (lambda g: None, may_have_moved),
    ]
    partner: dict[int, int] = {}
    for key, is_eligible in passes:
        taken = set(partner.values())
        free: dict[Hashable, deque[int]] = defaultdict(deque)
        for index, game in enumerate(own):
            if index not in taken and is_eligible(game):
                free[_pair(game), key(game)].append(index)
        for at, game in enumerate(newer):
            if at not in partner and (waiting := free[_pair(game), key(game)]):
                partner[at] = waiting.popleft()
    return partner


def _merged(own: Game, theirs: Game) -> tuple[Game, Game | None]:
    """The game to keep and, if the two disagree, the game as the newer list has it."""
    turned = own.with_colours_swapped() if theirs.white != own.white else own
    as_theirs = replace(turned, colours_known=True) if theirs.colours_known else own
    result = theirs.result
    if result and as_theirs.white != theirs.white:
        result = result.mirrored()
    if result is None or (as_theirs.result and PLAINER.get(as_theirs.result) is result):
        result = as_theirs.result
    as_theirs = replace(as_theirs, round=theirs.round or own.round, result=result)
    if own.result is None and result:
        return as_theirs, None  # it has been played, so the list knows when and with which colours
    kept = own if own.colours_known else replace(as_theirs, result=_oriented(own, as_theirs))
    kept = replace(kept, round=own.round or theirs.round)
    if result and kept.result is Result.DRAW and PLAINER.get(result) is Result.DRAW:
        kept = replace(kept, result=_oriented(as_theirs, kept))
    return kept, None if kept == as_theirs else as_theirs


def _oriented(game: Game, like: Game) -> Result | None:
    return game.result if game.white == like.white else game.with_colours_swapped().result
