"""Who sits where in a round, and where pasted games and byes find room in a Swiss."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.pasting.lines import PastedGame, PastedLines
from mcdesk.tournament.game import ROUND, Bye, Game
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, shortlist

Seat = tuple[int | None, int]  # a round and a player


def pair_of(game: Game) -> frozenset[int]:
    return frozenset((game.white, game.black))


def seats(game: Game) -> set[Seat]:
    return {(game.round, game.white), (game.round, game.black)}


def seats_taken(event: Tournament) -> set[Seat]:
    resting = ((bye.round, bye.player) for bye in event.byes)
    return {*resting, *(seat for game in event.games for seat in seats(game))}


def swiss_byes(event: Tournament, lines: PastedLines, usual_round: int) -> list[Bye]:
    """Only a Swiss lacks them: elsewhere a free round follows from the schedule."""
    usual = event.swiss.bye_award
    return [
        Bye(player, number or usual_round, award or usual, award in (None, usual))
        for player, number, award in lines.byes
        if event.system.pairs_by_round
    ]


def in_free_rounds(event: Tournament, lines: list[PastedGame]) -> dict[int, Game]:
    """By their place among the lines, the games that were paired elsewhere, each with its round.

    A new round needs half the field. Fewer lines are more likely slips, and would make everyone
    else miss that round.
    """
    taken, placed, paired = seats_taken(event), {}, event.paired_rounds
    by_round = sorted(event.games, key=lambda game: game.round or 0)
    last = {player: game.round or 0 for game in by_round for player in pair_of(game)}
    busy = {p for g in event.games if g.round == paired and not g.result for p in pair_of(g)}
    for at, (_, game) in enumerate(lines):
        players = pair_of(game)
        number = game.round or max(paired, *(last.get(player, 0) + 1 for player in players))
        is_due = bool(game.round) or busy.isdisjoint(players)
        is_free = taken.isdisjoint((number, player) for player in players)
        if is_due and is_free and number <= (event.planned_rounds or ROUND.high):
            placed[at] = replace(game, round=number)
            taken |= seats(placed[at])
            last |= dict.fromkeys(players, number)
    seated = Counter(number for number, _ in taken)
    field, reached = sum(not player.withdrawn for player in event.players), paired
    while 2 * seated[reached + 1] >= max(field, 1):
        reached += 1
    return {at: game for at, game in placed.items() if (game.round or 0) <= reached}


def left_unseated(before: Tournament, after: Tournament) -> Iterator[str]:
    """Names those whom the last of the new rounds leaves out, since a line may be missing."""
    number = after.paired_rounds
    is_new = after.system.pairs_by_round and number > before.paired_rounds
    if is_new and (names := [after.short_names[player] for player in after.unseated(number)]):
        yield say("Absent in round {round}: {names}.", round=number, names=shortlist(names))
