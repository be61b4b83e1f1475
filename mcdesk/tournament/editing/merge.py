"""Brings a newer list of games into a tournament.

Whatever the user has entered or cleared stays. What a file reported, a file may correct.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.game import Game
from mcdesk.tournament.result import PLAINER, Result
from mcdesk.tournament.tournament import Tournament


class Conflict(NamedTuple):
    game: int  # the index of the one that was kept
    theirs: Game


class Change(NamedTuple):
    """Of a game's result."""

    old: Game | None
    new: Game | None

    @property
    def is_correction(self) -> bool:
        """An Armageddon after a draw corrects nothing."""
        if not self.old or (was := _result(self.old)) is None:
            return False
        now = _result(self.new) if self.new else None
        return not (was is Result.DRAW and now and PLAINER.get(now) is was)


@dataclass(frozen=True)
class Merge:
    tournament: Tournament
    new_results: int
    conflicts: tuple[Conflict, ...]
    changes: tuple[Change, ...] = ()
    unconfirmed: tuple[Game, ...] = ()  # their reported results stay, though the list now has none

    def accepting(self, conflicts: Iterable[Conflict]) -> "Merge":
        """With the other version of these games. The other conflicts are dropped."""
        games, changes = list(self.tournament.games), list(self.changes)
        for index, theirs in conflicts:
            if _result(games[index]) is not _result(theirs):
                changes.append(Change(games[index], theirs))
            games[index] = theirs
        return replace(
            self,
            tournament=replace(self.tournament, games=tuple(games)),
            new_results=self.new_results
            + sum(not c.is_correction for c in changes[len(self.changes) :]),
            conflicts=(),
            changes=tuple(changes),
        )


def as_reported(tournament: Tournament) -> Tournament:
    """Marks every game and bye as a file's, which a later version of the file may correct."""
    return replace(
        tournament,
        games=tuple(replace(game, reported=True) for game in tournament.games),
        byes=tuple(replace(bye, reported=True) for bye in tournament.byes),
    )


def merge(tournament: Tournament, newer: Sequence[Game], *, retracts: bool = False) -> Merge:
    """`newer` names players by their index in `tournament`.

    With `retracts`, a game that it lists without a result loses the one that it reported earlier.
    """
    partner = _partners(tournament.games, newer)
    added = [game for at, game in enumerate(newer) if at not in partner]
    is_paired_anew = _paired_anew(tournament, newer, added)
    theirs_of = {own: newer[at] for at, own in partner.items()}
    is_sure = _sure_matches(tournament.games, newer)
    games: list[Game] = []
    conflicts, changes, retracted = [], [], []
    for index, own in enumerate(tournament.games):
        checkpoint()
        if not (theirs := theirs_of.get(index)):
            if not is_paired_anew(own):
                games.append(own)
            elif own.result:
                changes.append(Change(own, None))
            continue
        kept, disputed = _merged(own, theirs)
        if own.reported and theirs.reported and is_sure(own, theirs):
            kept, disputed = disputed or kept, None
            if own.result and not theirs.result and theirs.round and theirs.colours_known:
                retracted.append(own)
                kept = kept.unplayed if retracts else kept
        if _result(kept) is not _result(own):
            changes.append(Change(own, kept))
        conflicts += [Conflict(len(games), disputed)] if disputed else []
        # The same object where nothing is new, so that the steps of Undo share their games.
        games.append(own if (kept, kept.marks) == (own, own.marks) else kept)
    changes += [Change(None, game) for game in added if game.result]
    return Merge(
        replace(tournament, games=(*games, *added)),
        sum(not change.is_correction for change in changes),
        tuple(conflicts),
        tuple(changes),
        () if retracts else tuple(retracted),
    )


def _paired_anew(
    tournament: Tournament, newer: Sequence[Game], added: list[Game]
) -> Callable[[Game], bool]:
    """Whether a game that the newer list lacks has lost its place in its round."""
    system, pairs = tournament.system, {(game.round, _pair(game)) for game in newer}
    new_seats, all_seats = (
        {(game.round, player) for game in games if game.round for player in _pair(game)}
        for games in (added, newer)
    )

    def is_paired_anew(own: Game) -> bool:
        # A round-robin has every game already, so the right pairings add none.
        if own.reported and system.has_cycles and (own.round, _pair(own)) not in pairs:
            return all((own.round, player) in all_seats for player in _pair(own))
        may_go = own.result is None or (own.reported and system.pairs_by_round)
        return may_go and any((own.round, player) in new_seats for player in _pair(own))

    return is_paired_anew


def _sure_matches(own: Sequence[Game], newer: Sequence[Game]) -> Callable[[Game, Game], bool]:
    """A list with only the third game of a match would otherwise 'correct' the first."""
    played = Counter(key for g in own if g.result for key in (_pair(g), (_pair(g), g.round)))
    listed = Counter(key for g in newer for key in (_pair(g), (_pair(g), g.round)))

    def is_sure(mine: Game, theirs: Game) -> bool:
        key = (_pair(mine), mine.round) if mine.round == theirs.round else _pair(mine)
        return listed[key] >= played[key]

    return is_sure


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
    was_cleared = as_theirs.cleared and result in (
        as_theirs.cleared,
        PLAINER.get(as_theirs.cleared),
    )
    as_theirs = replace(
        as_theirs,
        round=theirs.round or own.round,
        result=result,
        reported=theirs.reported,
        cleared=None,
    )
    if own.result is None and result:
        if was_cleared and theirs.reported:
            return own, as_theirs
        return as_theirs, None  # it has been played, so the list knows when and with which colours
    kept = own
    if not own.colours_known:
        kept = replace(as_theirs, result=_oriented(own, as_theirs), reported=own.reported)
    kept = replace(kept, round=own.round or theirs.round)
    if result and kept.result is Result.DRAW and PLAINER.get(result) is Result.DRAW:
        kept = replace(kept, result=_oriented(as_theirs, kept))
    if kept != as_theirs:
        return kept, as_theirs
    return kept if kept.result or not theirs.reported else as_theirs, None


def _oriented(game: Game, like: Game) -> Result | None:
    return game.result if game.white == like.white else game.with_colours_swapped().result
