"""Finds a newer file's players in a tournament, and takes in those who are new."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.formats.listing.details import Details
from mcdesk.formats.listing.names import player_finder
from mcdesk.formats.updating.likely_players import suggested_players
from mcdesk.tournament.editing.edits import renumbered
from mcdesk.tournament.player import Player
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, shortlist


class FewNamesError(InputError):
    """Another event, or the same one under other spellings, which the user can match."""

    def __init__(self, tournament: Tournament, newer: Tournament, index: Mapping[int, int]) -> None:
        super().__init__(
            say(
                "This seems to be another event: it shares {shared:,} of its {count:,} players "
                "with the open tournament.",
                shared=len(index),
                count=len(newer.players),
            )
        )
        taken = set(index.values())
        names = [player.name for at, player in enumerate(newer.players) if at not in index]
        self.free = {at: p.name for at, p in enumerate(tournament.players) if at not in taken}
        self.strangers = dict.fromkeys(names) | suggested_players(names, self.free)
        self.needed = _fewest_shared(tournament, newer) - len(index)


def with_other_names(tournament: Tournament, names: Mapping[int, str]) -> Tournament:
    players = (
        replace(player, other_names=(*player.other_names, names[at])) if at in names else player
        for at, player in enumerate(tournament.players)
    )
    return replace(tournament, players=tuple(players))


def with_players_of(
    tournament: Tournament, newer: Tournament, notes: list[str]
) -> tuple[Tournament, dict[int, int]]:
    """Also, for each of the file's players who is in it, their index there."""
    index, players = _identified(tournament, newer, notes), list(tournament.players)
    strangers = [at for at in range(len(newer.players)) if at not in index]
    if strangers and tournament.system.has_cycles:
        notes.append(
            say(
                "Not in this tournament, so left out: {names}. To take their games, give a player "
                "that name.",
                names=shortlist([newer.players[at].name for at in strangers]),
            )
        )
    else:
        index |= {at: len(players) + number for number, at in enumerate(strangers)}
        players += [newer.players[at] for at in strangers]
    for at, own in index.items():
        players[own] = _filled_in(players[own], newer.players[at])
    grown = replace(tournament, players=tuple(players))
    if not (strangers and tournament.swiss.seeded_as_listed and newer.swiss.seeded_as_listed):
        return grown, index
    # A late entry takes a pairing number among the others, which moves theirs.
    order = [*dict.fromkeys([*(index[at] for at in sorted(index)), *range(len(players))])]
    moved = {old: new for new, old in enumerate(order)}
    return renumbered(grown, order), {at: moved[own] for at, own in index.items()}


def _filled_in(own: Player, theirs: Player) -> Player:
    return replace(
        own,
        rating=own.rating or theirs.rating,
        rapid_rating=own.rapid_rating or theirs.rapid_rating,
        blitz_rating=own.blitz_rating or theirs.blitz_rating,
        **Details.of(own).filled_from(Details.of(theirs)).known,
    )


def _identified(tournament: Tournament, newer: Tournament, notes: list[str]) -> dict[int, int]:
    """By name, by FIDE id, or else by their games."""
    find = player_finder(tournament.players)
    found = {at: find(player.name) for at, player in enumerate(newer.players)}
    uses = Counter(player.fide_id for player in (*tournament.players, *newer.players))
    by_id = {p.fide_id: own for own, p in enumerate(tournament.players) if uses[p.fide_id] == 2}
    for at, player in enumerate(newer.players):
        if found[at] is None and player.fide_id:
            found[at] = by_id.get(player.fide_id)
    index = {at: own for at, own in found.items() if own is not None}
    if len(index) < _fewest_shared(tournament, newer):
        raise FewNamesError(tournament, newer, index)
    return index | _renamed(tournament, newer, index, notes)


def _fewest_shared(tournament: Tournament, newer: Tournament) -> int:
    return (min(len(newer.players), len(tournament.players)) + 1) // 2


def _renamed(
    tournament: Tournament, newer: Tournament, index: dict[int, int], notes: list[str]
) -> dict[int, int]:
    met = defaultdict(list)
    for game in (game for game in tournament.games if game.round):
        met[game.round, game.white].append(game.black)
        met[game.round, game.black].append(game.white)
    renamed = {}
    for at in set(range(len(newer.players))) - set(index):
        games = [newer.games[each] for each in newer.games_of[at]]
        seats = [(game.round, index.get(game.opponent(at), -1)) for game in games]
        others = {own for seat in seats for own in met[seat]}
        rounds = {game.round for game in games}
        if len(others) == 1 and not _has_seat(newer, index, own := others.pop(), rounds):
            renamed[at] = own
    if pairs := [
        say("'{theirs}' is {own}", theirs=newer.players[at].name, own=tournament.players[own].name)
        for at, own in renamed.items()
    ]:
        notes.append(say("Going by their pairings, {findings}.", findings=shortlist(pairs)))
    return renamed


def _has_seat(newer: Tournament, index: dict[int, int], own: int, rounds: set[int | None]) -> bool:
    """Whether the file has that player, under their own name, in any of these rounds."""
    theirs = [at for at, each in index.items() if each == own]
    seats = [newer.games[game].round for at in theirs for game in newer.games_of[at]]
    seats += [bye.round for bye in newer.byes if bye.player in theirs]
    return not rounds.isdisjoint(seats)
