"""What an update does in a Swiss: withdrawals, and rounds that are paired anew."""

from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.tournament.game import Bye, Game, games_per_round
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import with_withdrawal
from mcdesk.wording import say, shortlist


def with_pairing_news(
    own: Tournament, newer: Tournament, index: dict[int, int], notes: list[str]
) -> Tournament:
    """Who has left or come back, and what the arbiter has settled since."""
    seated = games_per_round(own.games)
    paired_again = {
        at
        for game in newer.games
        for at in (game.white, game.black)
        if (game.round or 0) >= own.paired_rounds and (game.round, index.get(at)) not in seated
    }
    # In a file that lacks games, everyone seems to have missed a round.
    is_whole = newer.paired_rounds >= own.paired_rounds and len(newer.games) >= len(own.games)
    left, back = [], []
    for at, player in index.items():
        has_left, mine = newer.players[at].withdrawn, own.players[player]
        if has_left and not mine.withdrawn and is_whole:
            left.append(mine.name)
            own = with_withdrawal(own, player, withdrawn=True)
        elif mine.withdrawn and at in paired_again and not has_left:
            back.append(mine.name)
            own = own.with_player(player, replace(mine, withdrawn=False))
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
    return replace(own, swiss=setup, planned_rounds=planned)


def refuse_second_games(before: Tournament, after: Tournament) -> None:
    old, new = games_per_round(before.games), games_per_round(after.games)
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


def without_replaced_pairings(
    own: Tournament, games: list[Game], byes: list[Bye], notes: list[str]
) -> Tournament:
    """A player has one seat in a round, and until that round is played the file's goes first."""
    playing = set(games_per_round(games))
    resting = {(bye.round, bye.player) for bye in byes if bye.round} - playing
    notes += (
        say(
            "{name} is paired in round {round}, so the bye that they asked for there is dropped.",
            name=own.players[bye.player].name,
            round=bye.round,
        )
        for bye in own.byes
        if (bye.round, bye.player) in playing and not (bye.left_over or bye.reported)
    )
    return replace(
        own,
        byes=tuple(bye for bye in own.byes if (bye.round, bye.player) not in playing),
        games=tuple(
            game
            for game in own.games
            if (game.result and not game.reported)
            or resting.isdisjoint({(game.round, game.white), (game.round, game.black)})
        ),
    )
