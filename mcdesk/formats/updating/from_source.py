"""Updates a tournament from a source: finds its event there, and reads that to match."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.formats.assembly.choices import Choices
from mcdesk.formats.assembly.top_boards import has_unseen_boards
from mcdesk.formats.listing.names import player_finder
from mcdesk.formats.opening.source import Source
from mcdesk.formats.updating.newer_version import updated
from mcdesk.formats.updating.same_players import with_players_of
from mcdesk.formats.updating.update import Update
from mcdesk.tournament.editing.merge import as_reported, merge
from mcdesk.tournament.game import Game
from mcdesk.tournament.systems.catalogue import AS_LISTED
from mcdesk.tournament.systems.round_robin import listed_cycles
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, shortlist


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
                say(
                    "It is not clear which event this is: {names}. Give the tournament the name "
                    "of one.",
                    names=shortlist(names),
                )
            )
        chosen = best[0]
    if source.is_broadcast:
        yield _from_broadcast(tournament, source, chosen)
    else:
        yield updated(tournament, _read_like(tournament, source, chosen))


def _read_like(tournament: Tournament, source: Source, chosen: int) -> Tournament:
    system = tournament.system
    # These are more than their listed games: they have withdrawals, a bracket, or stages.
    if not source.saved and (
        system.pairs_by_round or system.has_bracket or tournament.rules.stages
    ):
        choices = Choices(system, planned_rounds=tournament.planned_rounds, asks_rounds=True)
        return source.read(chosen, choices).tournament
    return as_reported(source.read_as_listed(chosen).tournament)


def _from_broadcast(own: Tournament, source: Source, chosen: int) -> Update:
    """It may show only the top boards, and that may come to light, or end, with any round."""
    listed, system = as_reported(source.read_as_listed(chosen).tournament), own.system
    if system.has_standings and not listed.system.has_standings:
        scheduled = sum(bool(game.round) for game in own.games)
        if len(own.players) > len(listed.players) or scheduled > len(listed.games):
            return _known_games_only(own, listed)
        if has_unseen_boards(listed) and not has_unseen_boards(own):  # else the user has overruled
            update = _as_listed(own, listed)
            return update.ending_in(update.merge.tournament, [listed.obstacle or ""])
    elif listed.system.has_standings and not system.has_standings:
        update, whole = _as_listed(own, listed), source.read(chosen).tournament
        grown = replace(
            update.merge.tournament, planned_rounds=whole.planned_rounds, swiss=whole.swiss
        )
        grown = whole.system.arranged(replace(grown, rules=whole.rules), [])
        return update.ending_in(grown, [say("The broadcast now shows every board.")])
    elif system.has_cycles and own.paired_rounds == 1 and len(listed.players) > len(own.players):
        update = _as_listed(own, listed)  # whoever rested in round 1 was not known
        return update.ending_in(system.arranged(update.merge.tournament, []), [])
    elif system.has_cycles and not own.rules.stages:
        sound, notes = _without_rematches(own, listed)
        update = updated(own, sound, retracts=True)
        return update.ending_in(update.merge.tournament, notes)
    # A bracket adds the games that are due, so one that is missing would seem to be taken back.
    is_short = system.has_bracket and len(listed.games) < sum(bool(g.result) for g in own.games)
    return updated(own, _read_like(own, source, chosen), retracts=not is_short)


def _without_rematches(own: Tournament, listed: Tournament) -> tuple[Tournament, list[str]]:
    """One board with the wrong names would otherwise add a whole cycle to a round-robin."""
    cycles, last = listed_cycles(own), own.system.rounds_in_all(own) or 0
    met, rematches = Counter[frozenset[int]](), list[Game]()
    for game in listed.games:
        met[pair := frozenset((game.white, game.black))] += 1
        rematches += [game] * (met[pair] > cycles and (game.round or last + 1) <= last)
    in_round = Counter(game.round for game in rematches)
    if not rematches or max(in_round.values()) >= len(listed.players) // 2:
        return listed, []
    note = say(
        "Left out, since these players have met already: {games}.",
        games=shortlist([listed.pairing(game) for game in rematches]),
    )
    games = tuple(game for game in listed.games if not any(game is each for each in rematches))
    return replace(listed, games=games), [note]


def _as_listed(own: Tournament, listed: Tournament) -> Update:
    system = AS_LISTED if listed.system.has_standings else listed.system
    return replace(updated(replace(own, system=system), listed, retracts=True), before=own)


def _known_games_only(own: Tournament, top_boards: Tournament) -> Update:
    """A round with only its top boards would count everyone else as absent."""
    grown, index = with_players_of(own, top_boards, [])
    by_name = {player.name: at for at, player in enumerate(own.players)}
    same = {at: by_name.get(grown.players[there].name, -1) for at, there in index.items()}
    known = {frozenset((game.white, game.black)) for game in own.games}
    games = [
        replace(game, white=same[game.white], black=same[game.black])
        for game in top_boards.games
        if frozenset((same.get(game.white), same.get(game.black))) in known
    ]
    note = say(
        "The broadcast shows only some of the boards, so its new pairings are left out. Take those "
        "from the organiser's file."
    )
    notes = (note,) if len(games) < len(top_boards.games) else ()
    return Update(own, merge(own, games, retracts=True), notes)
