"""Which result stands in which cell of a crosstable on paper or in a workbook."""

from collections.abc import Sequence
from typing import NamedTuple

from mcdesk.tournament.result import Outcome
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import table_games

LARGEST_MATRIX = 40


class Meeting(NamedTuple):
    opponent: int | None  # their row, from 1. None in a bye
    has_white: bool | None
    outcome: Outcome | None
    scoring: Scoring

    @property
    def points(self) -> float | None:
        """Where a sign would not add up: under other scoring than 1, ½ and 0."""
        if self.outcome is None or self.scoring == Scoring():
            return None
        return self.scoring.points(self.scoring.units(self.outcome))


class PrintedCrosstable(NamedTuple):
    """Lists are by player."""

    by_opponent: bool  # or else by round
    cells: list[list[list[Meeting]]]
    other_byes: list[float]  # the points from byes that have no cell


def crosstable(tournament: Tournament, order: Sequence[int]) -> PrintedCrosstable | None:
    """By opponent for a small round-robin, and else by round, if every game has one."""
    count, scoring = len(order), tournament.rules.scoring
    row_of = {player: row for row, player in enumerate(order, start=1)}
    has_rounds = all(game.round for game in tournament.games)
    by_opponent = (tournament.system.has_cycles or not has_rounds) and count <= LARGEST_MATRIX
    if not (by_opponent or has_rounds):
        return None
    games = table_games(tournament)
    last = max((game.round or 0 for game in games.values()), default=0)
    columns = count if by_opponent else last
    cells: list[list[list[Meeting]]] = [[[] for _ in range(columns)] for _ in order]
    stages = tournament.stages
    for index, game in games.items():
        own = stages[tournament.stage_numbers[index]].scoring if stages else scoring
        for player in (game.white, game.black):
            opponent = row_of[game.opponent(player)]
            has_white = player == game.white if game.colours_known else None
            cell = cells[player][(opponent if by_opponent else game.round or 0) - 1]
            cell.append(Meeting(opponent, has_white, game.outcome(player), own))
    elsewhere = [0] * count
    for bye in tournament.byes:
        if bye.round and bye.round <= columns and not by_opponent:
            outcome = None if bye.to_come else bye.award
            cells[bye.player][bye.round - 1].append(Meeting(None, None, outcome, scoring))
        elif not (bye.to_come or (tournament.system.pairs_by_round and bye.round)):
            elsewhere[bye.player] += scoring.units(bye.award)
    return PrintedCrosstable(by_opponent, cells, [*map(scoring.points, elsewhere)])
