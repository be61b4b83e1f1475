"""What is settled in a tournament and what is still open, as arrays."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from mcdesk.tournament.arrays import Ints, int_type
from mcdesk.tournament.game import Game
from mcdesk.tournament.kernels.open_games import units_by_stage
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import counted_games, table_games

_WINS = (Outcome.WIN, Outcome.FORFEIT_WIN)


class Ledger:
    """Scores are in the scoring's whole units. A trial gives each open game a rung of its ladder.

    `open_games` are indices into the tournament's games. Without them, this is the real table.
    """

    def __init__(self, tournament: Tournament, open_games: Sequence[int] | None = None) -> None:
        self.rules = applied_rules(tournament).rules
        self.players = count = len(tournament.players)
        self.open_games = tuple(open_games or ())
        self.games = [tournament.games[index] for index in self.open_games]
        scoring = self.rules.scoring
        by_stage = units_by_stage(tournament, [result.white for result in scoring.ladder])
        self.rung_units = by_stage[[tournament.stage_numbers[index] for index in self.open_games]]
        self.best_units = max(int(by_stage.max()), scoring.rung_units[-1])  # of one game
        self.start_units = np.array(tournament.start_units)
        self.annulled = np.isin(range(count), list(tournament.annulled))

        self.against = np.zeros((count, count), np.int32)  # opponent x player
        self.meetings = np.zeros((count, count), np.int32)
        self.bye_units, self.wins, self.games_won, self.blacks, self.black_wins = np.zeros(
            (5, count), np.int32
        )
        self._most_from_games = np.zeros(count, int)
        games = table_games(tournament) if open_games is None else counted_games(tournament)
        self._enter_games(tournament, games)
        byes = np.zeros(count, np.int32)
        for bye in tournament.byes:
            if not (self.annulled[bye.player] or (bye.to_come and open_games is None)):
                byes[bye.player] += 1
                self.bye_units[bye.player] += scoring.units(bye.award)
                self.wins[bye.player] += bye.award is Outcome.WIN

        self.most_games = int(self.meetings.sum(axis=0).max())
        self.most_rounds = self.most_games + int(byes.max())
        self.most_units = max(self.most_rounds, 1) * self.best_units
        self.pair_type = int_type(max(int(self.meetings.max()), 1) * self.best_units)
        self.rows_by_pairing = self._rows_by_pairing()
        self.if_black_wins = self.against.copy()  # every open game
        white, black = np.array([(g.white, g.black) for g in self.games], int).reshape(-1, 2).T
        np.add.at(self.if_black_wins, (black, white), self.rung_units[:, 0])
        np.add.at(self.if_black_wins, (white, black), self.rung_units[:, -1])
        self.encounter_weights, self.encounter_denominator = self._encounter_weights()

    @property
    def settled_units(self) -> Ints:
        units: Ints = self.against.sum(axis=0) + self.bye_units + self.start_units
        return units

    @property
    def koya_threshold(self) -> int:
        """Half of the most that anyone could score, in units."""
        return -(-int(self._most_from_games.max()) // 2)

    def _encounter_weights(self) -> tuple[Ints, int]:
        """Opponent x player whole numbers that average repeated meetings, and their denominator."""
        counts = np.flatnonzero(np.bincount(self.meetings.ravel())).tolist()
        # Capped so that sums fit 64 bits; only 20 or more different counts of meetings get there.
        denominator = min(math.lcm(*filter(None, counts)), 232_792_560)
        return denominator // np.maximum(self.meetings, 1), denominator

    def _enter_games(self, tournament: Tournament, games: Mapping[int, Game]) -> None:
        still_open, results = set(self.open_games), [None, *Result]
        number = {result: at for at, result in enumerate(results)}
        stages = tournament.stage_numbers
        rows = [
            (
                g.white,
                g.black,
                g.colours_known,
                stages[i],
                0 if i in still_open else number[g.result],
            )
            for i, g in games.items()
            if g.result or i in still_open
        ]
        white, black, colours_known, stage, result = np.array(rows, int).reshape(-1, 5).T
        over_the_board = np.array([each is None or each.over_the_board for each in results])
        has_black = colours_known * over_the_board[result]
        np.add.at(self.blacks, black, has_black)
        np.add.at(self.black_wins, black, has_black * (result == number[Result.BLACK_WINS]))
        for players, opponents, outcomes in (
            (white, black, [Outcome.FORFEIT_LOSS, *(each.white for each in Result)]),
            (black, white, [Outcome.FORFEIT_LOSS, *(each.black for each in Result)]),
        ):  # an open game scores nothing yet
            units = units_by_stage(tournament, outcomes)
            np.add.at(self.meetings, (opponents, players), 1)
            np.add.at(self.against, (opponents, players), units[stage, result])
            np.add.at(self._most_from_games, players, units.max(axis=1)[stage])
            np.add.at(self.wins, players, np.array([each in _WINS for each in outcomes])[result])
            np.add.at(
                self.games_won, players, np.array([o is Outcome.WIN for o in outcomes])[result]
            )

    def _rows_by_pairing(self) -> Ints:
        """Repeat x Black x White: the open game's row, or -1."""
        met: Counter[tuple[int, int]] = Counter()
        cells = []
        for game in self.games:
            cells.append((met[game.black, game.white], game.black, game.white))
            met[game.black, game.white] += 1
        rows = np.full((max(met.values(), default=0), self.players, self.players), -1)
        rows[tuple(np.array(cells, int).reshape(-1, 3).T)] = range(len(cells))
        return rows
