"""Updates a tournament from a newer file of the same event."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import player_finder
from mcdesk.formats.opening.source import Source
from mcdesk.tournament.game import Game
from mcdesk.tournament.merge import Conflict, Merge, merge
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import counted, listed, shortlist


@dataclass(frozen=True)
class Update:
    before: Tournament
    merge: Merge
    notes: tuple[str, ...]

    def summary(self) -> str:
        after, results = self.merge.tournament, self.merge.new_results
        added = (
            (results, "new result"),
            (len(after.games) - len(self.before.games), "more game"),
            (len(after.byes) - len(self.before.byes), "more bye"),
            (len(after.players) - len(self.before.players), "more player"),
        )
        changes = listed([counted(count, noun) for count, noun in added if count > 0])
        return changes or ("nothing new" if after == self.before else "details filled in")

    def describe(self, conflict: Conflict) -> str:
        after, theirs = self.merge.tournament, conflict.theirs
        own = after.games[conflict.game]
        differences = (
            [theirs.result.symbol] if theirs.result and theirs.result != own.result else []
        )
        if theirs.white != own.white:
            differences = [_told(after, theirs)]
        if theirs.round != own.round:
            differences.append(f"round {theirs.round}")
        when = f"Round {own.round}: " if own.round else ""
        return f"{when}{_told(after, own)}, but the file has {' in '.join(differences)}"


def updates(tournament: Tournament, source: Source) -> Iterator[Update | None]:
    """Yields None after each event that it looks at, so that a search can be cancelled."""
    names = [event.name for event in source.events]
    chosen = names.index(tournament.name) if tournament.name in names else 0
    if len(names) > 1 and tournament.name not in names:
        find, shared = player_finder(tournament.players), Counter[int]()
        for index in range(len(names)):
            with contextlib.suppress(InputError):
                players = source.read_as_listed(index).tournament.players
                shared[index] = sum(find(player.name) is not None for player in players)
            yield None
        best = [index for index, count in shared.items() if count == max(shared.values())]
        if len(best) != 1:
            raise InputError(
                f"It is not clear which event this is: {shortlist(names)}. "
                "Give the tournament the name of one."
            )
        chosen = best[0]
    yield updated(tournament, source.read_as_listed(chosen).tournament)


def updated(tournament: Tournament, newer: Tournament) -> Update:
    notes: list[str] = []
    index = _identified(tournament, newer, notes)
    players = list(tournament.players)
    strangers = [at for at in range(len(newer.players)) if at not in index]
    if strangers and tournament.system.has_cycles:
        names = [newer.players[at].name for at in strangers]
        notes.append(
            f"Not in this tournament, so left out: {shortlist(names)}."
            " To take their games, give a player that name."
        )
    else:
        index |= {at: len(players) + number for number, at in enumerate(strangers)}
        players += [newer.players[at] for at in strangers]
    for at, own in index.items():
        players[own] = replace(players[own], rating=players[own].rating or newer.players[at].rating)
    byes = list(tournament.byes)
    known = {(bye.player, bye.round): bye.award for bye in byes}
    for bye in (replace(b, player=index[b.player]) for b in newer.byes if b.player in index):
        award = known.get((bye.player, bye.round))
        if award and award is not bye.award:
            name = players[bye.player].name
            notes.append(f"The bye of {name} keeps {award.value}; the file has {bye.award.value}.")
        elif not award and (bye.award is not Outcome.LOSS or tournament.system.pairs_by_round):
            byes.append(bye)
    winner, rules = tournament.play_off_winner, tournament.rules
    if winner is None and newer.play_off_winner is not None:
        winner = index.get(newer.play_off_winner)
        if rules == Rules():  # under which the winner would not count
            rules = replace(rules, play_off=newer.rules.play_off)
            notes.append("The file's play-off is added to the default rules.")
    planned = newer.planned_rounds if tournament.system.pairs_by_round else None
    grown = replace(
        tournament,
        players=tuple(players),
        byes=tuple(byes),
        rules=rules,
        play_off_winner=winner,
        planned_rounds=tournament.planned_rounds or planned,
    )
    games = [
        replace(game, white=index[game.white], black=index[game.black])
        for game in newer.games
        if game.white in index and game.black in index and index[game.white] != index[game.black]
    ]
    merged = merge(grown, games)
    if tournament.system.has_cycles and tournament.system.describes(tournament):
        merged = replace(merged, tournament=tournament.system.arranged(merged.tournament, notes))
    return Update(tournament, merged, tuple(notes))


def _identified(tournament: Tournament, newer: Tournament, notes: list[str]) -> dict[int, int]:
    """For the file's players, their index in the tournament: by name, or else by their games."""
    find = player_finder(tournament.players)
    found = {at: find(player.name) for at, player in enumerate(newer.players)}
    index = {at: own for at, own in found.items() if own is not None}
    if 2 * len(index) < min(len(newer.players), len(tournament.players)):
        raise InputError(
            f"This seems to be another event: it shares {len(index)} of its "
            f"{len(newer.players)} players with the open tournament."
        )
    met = defaultdict(list)
    for game in (game for game in tournament.games if game.round):
        met[game.round, game.white].append(game.black)
        met[game.round, game.black].append(game.white)
    renamed = {}
    for at in set(found) - set(index):
        games = [newer.games[each] for each in newer.games_of[at]]
        seats = [(game.round, index.get(game.opponent(at), -1)) for game in games]
        others = {own for seat in seats for own in met[seat]}
        rounds = {game.round for game in games}
        if len(others) == 1 and not _plays_in(newer, index, own := others.pop(), rounds):
            renamed[at] = own
    if renamed:
        pairs = [
            f"'{newer.players[a].name}' is {tournament.players[o].name}" for a, o in renamed.items()
        ]
        notes.append(f"Going by their pairings, {shortlist(pairs)}.")
    return index | renamed


def _plays_in(newer: Tournament, index: dict[int, int], own: int, rounds: set[int | None]) -> bool:
    """Whether the file has that player, under their own name, in any of these rounds."""
    theirs = [at for at, each in index.items() if each == own]
    return any(newer.games[game].round in rounds for at in theirs for game in newer.games_of[at])


def _told(tournament: Tournament, game: Game) -> str:
    return f"{tournament.pairing(game)} {game.result.symbol if game.result else ''}".rstrip()
