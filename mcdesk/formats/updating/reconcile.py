"""Joins two versions of a saved tournament that were edited apart, as in two windows."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import player_finder
from mcdesk.formats.updating.newer_version import updated
from mcdesk.formats.updating.reconcile_swiss import with_joined_rounds
from mcdesk.formats.updating.update import Update
from mcdesk.tournament.editing.edits import renumbered
from mcdesk.tournament.editing.merge import Merge
from mcdesk.tournament.game import Game
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

# These name players by their index, so they can be compared only between like lists of players.
BY_INDEX = ("players", "games", "byes", "head_to_head", "play_off_winner", "swiss", "bracket")


def reconciled(base: Tournament | None, mine: Tournament, theirs: Tournament) -> Update:
    """What only one side has changed since `base` holds. Games that both changed are conflicts."""
    if base is None and mine.system.pairs_by_round:
        raise InputError(say("It is not known which of the two has changed the pairings."))
    if base is None:
        return updated(mine, theirs)
    base, theirs = _with_late_entries_of(mine, base, theirs)
    try:
        ours, others = _with_changes(base, mine, theirs), _with_changes(base, theirs, mine)
    except InputError:  # each is valid, but not the two together
        ours, others = mine, theirs
    if mine.system.pairs_by_round and base not in (mine, theirs):
        if not _have_like_players(base, mine, theirs) or len(ours.players) != len(others.players):
            raise InputError(
                say(
                    "The players of this Swiss have changed in ways that cannot be merged. Save a "
                    "copy, or overwrite the file."
                )
            )
        ours, others = (
            replace(joined, games=rounds.games, byes=rounds.byes)
            for joined, rounds in (
                (ours, with_joined_rounds(base, mine, theirs)),
                (others, with_joined_rounds(base, theirs, mine)),
            )
        )
    is_settled = ours == others and not ours.system.has_bracket  # where games can fall due
    update = Update(ours, Merge(ours, 0, ()), ()) if is_settled else updated(ours, others)
    merged, notes = update.merge.tournament, list(update.notes)
    if _apart_from_games(merged, others) != _apart_from_games(others, others):
        notes.append(say("Where the players or settings still differ, yours are kept."))
    gained = sum(bool(g.result) for g in merged.games) - sum(bool(g.result) for g in mine.games)
    merge = replace(update.merge, tournament=merged, new_results=max(gained, 0))
    return replace(update, before=mine, merge=merge, notes=tuple(notes))


def _with_late_entries_of(
    mine: Tournament, base: Tournament, theirs: Tournament
) -> tuple[Tournament, Tournament]:
    """Where both have taken late entries: `base` and `theirs` as if mine had been there first."""
    count = len(base.players)
    have_grown = (len(v.players) > count and _keeps_indices(base, v) for v in (mine, theirs))
    if not (base.system.pairs_by_round and all(have_grown)):
        return base, theirs
    find = player_finder(theirs.players)
    places, missed = [], tuple(bye for bye in mine.byes if bye.player >= count)
    for at, player in enumerate(mine.players[count:], start=count):
        if (found := find(player.name)) is None or found < count or found in places:
            found = len(theirs.players)
            byes = (replace(bye, player=found) for bye in missed if bye.player == at)
            theirs = replace(theirs, players=(*theirs.players, player), byes=(*theirs.byes, *byes))
        places.append(found)
    order = dict.fromkeys([*range(count), *places, *range(len(theirs.players))])
    grown = replace(base, players=base.players + mine.players[count:], byes=base.byes + missed)
    return grown, renumbered(theirs, list(order))


def _with_changes(base: Tournament, own: Tournament, other: Tournament) -> Tournament:
    """`own`, with each change by `other` that does not cross one of its own."""
    if own == base:
        return other
    versions = (base, own, other)
    changes = {
        field.name: _joined(*(getattr(each, field.name) for each in versions))
        for field in fields(Tournament)
        if field.name not in BY_INDEX
    }
    if not all(_keeps_indices(base, each) for each in (own, other)):
        return replace(own, **changes)
    changes["players"] = _joined_rows(*(each.players for each in versions))
    if len(other.players) == len(base.players) or len(own.players) == len(base.players):
        changes["players"] += other.players[len(base.players) :]
        changes["games"] = _joined_games(*(each.games for each in versions))
        for name in ("play_off_winner", "head_to_head", "swiss", "bracket"):
            changes[name] = _joined(*(getattr(each, name) for each in versions))
        seats = {(bye.player, bye.round) for bye in own.byes if bye not in base.byes}
        changes["byes"] = (
            *(bye for bye in own.byes if bye in other.byes or bye not in base.byes),
            *(b for b in other.byes if b not in base.byes and (b.player, b.round) not in seats),
        )
    return replace(own, **changes)


def _have_like_players(base: Tournament, mine: Tournament, theirs: Tournament) -> bool:
    """Whether an index means the same player in both."""
    count = len(base.players)
    only_one_grew = count in (len(mine.players), len(theirs.players))
    return only_one_grew and _keeps_indices(base, mine) and _keeps_indices(base, theirs)


def _keeps_indices(base: Tournament, version: Tournament) -> bool:
    """Whether nobody was removed. A name may have been corrected."""
    index = {player.name: at for at, player in enumerate(base.players)}
    moved = any(index.get(player.name, at) != at for at, player in enumerate(version.players))
    return len(version.players) >= len(base.players) and not moved


def _joined(base: Any, own: Any, other: Any) -> Any:
    if own == base:
        return other
    # A game's result means nothing without its colours, so a game is taken whole.
    is_divisible = is_dataclass(own) and not isinstance(own, type | Game)
    if other in (base, own) or not is_divisible or not type(base) is type(own) is type(other):
        return own
    names = (field.name for field in fields(own))
    return replace(
        own, **{n: _joined(getattr(base, n), getattr(own, n), getattr(other, n)) for n in names}
    )


def _joined_rows(
    base: tuple[Any, ...], own: tuple[Any, ...], other: tuple[Any, ...]
) -> tuple[Any, ...]:
    return (*map(_joined, base, own, other), *own[len(base) :])


def _joined_games(
    base: tuple[Game, ...], own: tuple[Game, ...], other: tuple[Game, ...]
) -> tuple[Game, ...]:
    """Games that either has added are left to `updated`, which knows one game from another."""
    if own == base:
        return other
    pairs = [[{g.white, g.black} for g in games[: len(base)]] for games in (base, own, other)]
    return _joined_rows(base, own, other) if pairs[0] == pairs[1] == pairs[2] else own


def _apart_from_games(tournament: Tournament, like: Tournament) -> tuple[object, ...]:
    names = {player.name for player in like.players}
    settings = (getattr(tournament, f.name) for f in fields(tournament) if f.name not in BY_INDEX)
    return (*settings, {player for player in tournament.players if player.name in names})
