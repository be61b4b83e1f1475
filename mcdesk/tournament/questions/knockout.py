"""How far everyone gets in a bracket, whom they meet on the way, and how a single match ends."""

from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.bracket import MATCH_GAMES
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.kernels.kernel import Batch, Kernel
from mcdesk.tournament.matches import Match, matches
from mcdesk.tournament.tournament import Tournament

MOST_GAMES = MATCH_GAMES.high + 1  # longer ones, all in a tie-break, are counted with these
MOST_LEAD = MATCH_GAMES.high // 2 + 1


class MatchOnTheRoad(NamedTuple):
    round: int
    chance: float  # that they play it
    opponents: list[tuple[int, float]]  # with the chance of each, the likeliest first


class MatchScore(NamedTuple):
    """Before any tie-break, for the match's first player and its second."""

    points: tuple[float, float]
    chance: float


class MatchEnds(NamedTuple):
    scores: list[MatchScore]  # from the first player's best
    tiebreak: float
    after_game: dict[int, float]  # for the games before any tie-break


def reaches(forecast: Forecast) -> Floats:
    """Player x round: the chance of playing in it. A bye is none, nor is playing for third."""
    rounds, left = matches(forecast.tournament), len(forecast.win)
    chances = np.zeros((left, len(rounds)))
    for at, row in enumerate(rounds):
        real = [match for match in row if not (match.is_bye or match.for_third_place)]
        playing = [player for match in real for side in match.entrants for player in side]
        chances[playing, at] = np.array(forecast.top(left))[playing]
        left -= len(real)
    return chances


def chance_to_win_match(forecast: Forecast, reached: Floats, match: Match, player: int) -> float:
    """Of playing it and winning it. `reached` is from `reaches`."""
    if match.round < reached.shape[1]:
        return float(reached[player, match.round :].max())  # the next round may be a bye
    return float(forecast.places[player, 2 * match.for_third_place])


def likeliest_in_seat(reached: Floats, match: Match, side: int) -> tuple[int, float] | None:
    """For a seat that is still empty: who may take it, and their chance."""
    if match.for_third_place or not match.entrants[side]:
        return None
    player = max(match.entrants[side], key=lambda each: reached[each, match.round - 1])
    return player, float(reached[player, match.round - 1])


def is_settled(forecast: Forecast, player: int, number: int) -> bool:
    """Whether it is a fact, one way or the other, that they play in that round."""
    match = _match_of(forecast, player, number)
    return (
        match.is_bye
        or match.players[player in match.entrants[1]] is not None
        or _is_out(forecast, player)
    )


def road(forecast: Forecast, player: int) -> list[MatchOnTheRoad]:
    """The matches that they have still to win. Who waits there does not depend on how they do."""
    if _is_out(forecast, player):
        return []
    chances, stops = reaches(forecast), []
    for number in range(1, chances.shape[1] + 1):
        match = _match_of(forecast, player, number)
        if match.winner is None and not match.is_bye:
            others = match.entrants[player in match.entrants[0]]
            odds = ((other, float(chances[other, number - 1])) for other in others)
            likely = sorted((pair for pair in odds if pair[1]), key=lambda pair: -pair[1])
            stops.append(MatchOnTheRoad(number, float(chances[player, number - 1]), likely))
    return stops


def places_won_by_match(tournament: Tournament) -> dict[int, int]:
    """For each player in a match short of the final: how many top places its winner is within."""
    rounds = matches(tournament) if tournament.system.has_bracket else ()
    found, left = dict[int, int](), len(tournament.players)
    for row in rounds:
        left -= sum(not (match.is_bye or match.for_third_place) for match in row)
        for match in row:
            if match.is_under_way and (top := 3 if match.for_third_place else left) > 1:
                found |= {player: top for player in match.players if player is not None}
    return found


def count_match_ends(kernel: Kernel, batch: Batch) -> Floats:
    """Games played x the first player's lead before any tie-break, from -MOST_LEAD."""
    if batch.match_ends is None:
        return np.zeros((0, 0))
    games, leads = batch.match_ends
    shape = (MOST_GAMES + 1, 2 * MOST_LEAD + 1)
    cells = np.ravel_multi_index((games, leads + MOST_LEAD), shape, mode="clip")
    return np.bincount(cells, batch.weights, shape[0] * shape[1]).reshape(shape).astype(float)


def match_ends(forecast: Forecast) -> MatchEnds | None:
    """For an event of two players that is still going on. Scores count a win 1 and a draw ½."""
    counts = forecast.counted(count_match_ends)
    if not counts.size:
        return None
    chances, length = counts / counts.sum(), matches(forecast.tournament)[0][0].length
    tiebreak = float(chances[length:, MOST_LEAD].sum())
    chances[length:, MOST_LEAD] = 0
    ends = [(int(games), int(at) - MOST_LEAD) for games, at in np.argwhere(chances)]
    scores = [
        MatchScore(
            ((games + lead) / 2, (games - lead) / 2), float(chances[games, lead + MOST_LEAD])
        )
        for games, lead in ends
    ]
    scores += [MatchScore((length / 2, length / 2), tiebreak)] * bool(tiebreak)
    scores.sort(key=lambda each: each.points[1] - each.points[0])
    after_game = {
        games: float(chances[games].sum()) for games in sorted({games for games, _ in ends})
    }
    return MatchEnds(scores, tiebreak, after_game)


def _match_of(forecast: Forecast, player: int, number: int) -> Match:
    tournament = forecast.tournament
    return matches(tournament)[number - 1][tournament.bracket.seats.index(player) >> number]


def _is_out(forecast: Forecast, player: int) -> bool:
    return forecast.statuses[player] is Status.ELIMINATED
