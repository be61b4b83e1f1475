"""Updates a tournament from a newer file of the same event."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mcdesk.errors import InputError
from mcdesk.formats.assembly.choices import Choices
from mcdesk.formats.listing.names import player_finder
from mcdesk.formats.opening.same_players import with_players_of
from mcdesk.formats.opening.source import Source
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.merge import Conflict, Merge, merge
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import PRESETS
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import listed, say, say_count, shortlist


@dataclass(frozen=True)
class Update:
    before: Tournament
    merge: Merge
    notes: tuple[str, ...]

    def summary(self) -> str:
        before, after = self.before, self.merge.tournament
        results, games = self.merge.new_results, len(after.games) - len(before.games)
        byes, players = len(after.byes) - len(before.byes), len(after.players) - len(before.players)
        changes = (
            (results, say_count("{count:,} new result", "{count:,} new results", results)),
            (games, say_count("{count:,} more game", "{count:,} more games", games)),
            (byes, say_count("{count:,} more bye", "{count:,} more byes", byes)),
            (players, say_count("{count:,} more player", "{count:,} more players", players)),
        )
        if added := [words for count, words in changes if count > 0]:
            return listed(added)
        return say("nothing new") if after == before else say("details filled in")

    def describe(self, conflict: Conflict) -> str:
        after, theirs = self.merge.tournament, conflict.theirs
        own = after.games[conflict.game]
        version = theirs.result.symbol if theirs.result and theirs.result != own.result else ""
        if theirs.white != own.white:
            version = _told(after, theirs)
        fields = {"own": _told(after, own), "theirs": version, "other": theirs.round}
        if theirs.round == own.round:
            text = say("{own}, but the file has {theirs}", **fields)
        elif version:
            text = say("{own}, but the file has {theirs} in round {other}", **fields)
        else:
            text = say("{own}, but the file has round {other}", **fields)
        return (
            say("Round {round}: {conflict}", round=own.round, conflict=text) if own.round else text
        )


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
    system = tournament.system
    # These are more than their listed games: they have withdrawals, a bracket, or stages.
    if not source.saved and (
        system.pairs_by_round or system.has_bracket or tournament.rules.stages
    ):
        newer = source.read(chosen, Choices(system, None, tournament.planned_rounds))
    else:
        newer = source.read_as_listed(chosen)
    yield updated(tournament, newer.tournament)


def updated(tournament: Tournament, newer: Tournament) -> Update:
    notes: list[str] = []
    grown, index = with_players_of(tournament, newer, notes)
    games = [
        replace(game, white=index[game.white], black=index[game.black])
        for game in newer.games
        if game.white in index and game.black in index and index[game.white] != index[game.black]
    ]
    if grown.system.has_bracket:  # without the games that only the file's guessed bracket has
        games = [game for game in games if game.result or game.colours_known]
    byes = [replace(bye, player=index[bye.player]) for bye in newer.byes if bye.player in index]
    if grown.system.pairs_by_round:
        grown = _with_pairing_news(grown, newer, index, notes)
        grown = _without_replaced_pairings(grown, games, byes, notes)
    grown = _with_byes(grown, byes, notes)
    if grown.play_off_winner is None and newer.play_off_winner is not None:
        grown = replace(grown, play_off_winner=index.get(newer.play_off_winner))
        if grown.rules == PRESETS[grown.system.usual_preset]:  # the winner would not count
            grown = replace(grown, rules=replace(grown.rules, play_off=newer.rules.play_off))
            notes.append(say("The file's play-off is added to the default rules."))
    merged = merge(grown, games)
    if tournament.system.has_cycles and tournament.system.describes(tournament):
        merged = replace(merged, tournament=tournament.system.arranged(merged.tournament, notes))
    if tournament.system.pairs_by_round:
        _refuse_second_games(grown, merged.tournament)
    if tournament.system.has_bracket:
        merged = replace(
            merged, tournament=_with_bracket_news(merged.tournament, newer, index, notes)
        )
    return Update(tournament, merged, tuple(notes))


def _with_pairing_news(
    own: Tournament, newer: Tournament, index: dict[int, int], notes: list[str]
) -> Tournament:
    """Who has left or come back, and what the arbiter has settled since."""
    players = list(own.players)
    new_games = [game for game in newer.games if (game.round or 0) > own.paired_rounds]
    paired_again = {player for game in new_games for player in (game.white, game.black)}
    left, back = [], []
    for at, player in index.items():
        has_left = newer.players[at].withdrawn
        if has_left and not players[player].withdrawn and newer.paired_rounds >= own.paired_rounds:
            left.append(players[player].name)
            players[player] = replace(players[player], withdrawn=True)
        elif players[player].withdrawn and at in paired_again and not has_left:
            back.append(players[player].name)
            players[player] = replace(players[player], withdrawn=False)
    if left:
        notes.append(say("Withdrawn, going by the file: {names}.", names=shortlist(left)))
    if back:
        notes.append(say("Paired again, so no longer withdrawn: {names}.", names=shortlist(back)))
    theirs = newer.swiss.renumbered(index.get)
    setup = replace(
        own.swiss,
        kept_apart=tuple(dict.fromkeys(own.swiss.kept_apart + theirs.kept_apart)),
        acceleration=own.swiss.acceleration or theirs.acceleration,
    )
    planned = own.planned_rounds or newer.planned_rounds
    planned = planned and max(planned, newer.paired_rounds)
    return replace(own, players=tuple(players), swiss=setup, planned_rounds=planned)


def _refuse_second_games(before: Tournament, after: Tournament) -> None:
    old, new = (
        Counter(
            (game.round, p) for game in each.games if game.round for p in (game.white, game.black)
        )
        for each in (before, after)
    )
    for (number, player), games in new.items():
        if games > 1 and old[number, player] == 1:
            raise InputError(
                say(
                    "In round {round}, you have a result for {name} against another opponent than "
                    "the file has. Clear that result, and update again.",
                    round=number,
                    name=after.players[player].name,
                )
            )


def _with_bracket_news(
    own: Tournament, newer: Tournament, index: dict[int, int], notes: list[str]
) -> Tournament:
    """The games that were played overrule a bracket that was guessed before them."""
    theirs, system = newer.bracket.renumbered(index.get), own.system

    def lost(event: Tournament) -> int:
        return sum(bool(event.games[at].result) for at in system.void_games(event))

    went_through = tuple(dict.fromkeys(own.bracket.went_through + theirs.went_through))
    bracket = replace(
        own.bracket,
        went_through=went_through,
        third_place=own.bracket.third_place or theirs.third_place,
    )
    kept = system.arranged(replace(own, bracket=bracket), notes)
    redrawn = replace(own, bracket=replace(bracket, seats=theirs.seats))
    if system.describes(redrawn) and lost(redrawn) < lost(kept):
        notes.append(say("The file's games do not fit the bracket, so it is drawn again."))
        return system.arranged(redrawn, notes)
    return kept


def _without_replaced_pairings(
    own: Tournament, games: list[Game], byes: list[Bye], notes: list[str]
) -> Tournament:
    """A player has one seat in a round, and until that round is played the file's goes first."""
    playing = {(player, g.round) for g in games for player in (g.white, g.black) if g.round}
    resting = {(bye.player, bye.round) for bye in byes if bye.round} - playing
    notes += (
        say(
            "{name} is paired in round {round}, so the bye that they asked for there is dropped.",
            name=own.players[bye.player].name,
            round=bye.round,
        )
        for bye in own.byes
        if (bye.player, bye.round) in playing and not bye.left_over
    )
    return replace(
        own,
        byes=tuple(bye for bye in own.byes if (bye.player, bye.round) not in playing),
        games=tuple(
            game
            for game in own.games
            if game.result
            or resting.isdisjoint({(game.white, game.round), (game.black, game.round)})
        ),
    )


def _with_byes(own: Tournament, newer: list[Bye], notes: list[str]) -> Tournament:
    byes, is_swiss = list(own.byes), own.system.pairs_by_round
    known = {(bye.player, bye.round): bye.award for bye in byes}
    playing = {(player, g.round) for g in own.games if g.round for player in (g.white, g.black)}
    for bye in newer:
        award, name = known.get((bye.player, bye.round)), own.players[bye.player].name
        if award and award is not bye.award:
            notes.append(
                say(
                    "The bye of {name} keeps {own}; the file has {theirs}.",
                    name=name,
                    own=award.value,
                    theirs=bye.award.value,
                )
            )
        elif is_swiss and (bye.player, bye.round) in playing:
            notes.append(
                say(
                    "{name} keeps your result in round {round}; the file has a bye.",
                    name=name,
                    round=bye.round,
                )
            )
        elif not award and (bye.award is not Outcome.LOSS or is_swiss):
            byes.append(bye)
    return replace(own, byes=tuple(byes))


def _told(tournament: Tournament, game: Game) -> str:
    return f"{tournament.pairing(game)} {game.result.symbol if game.result else ''}".rstrip()
