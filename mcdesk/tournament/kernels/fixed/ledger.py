"""What is settled in a tournament and what is still open, as arrays."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from mcdesk.tournament.arrays import Ints, int_type
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import counted_games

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
        self.rung_units = scoring.rung_units
        self.annulled = np.isin(range(count), list(tournament.annulled))

        self.against = np.zeros((count, count), np.int32)  # opponent x player
        self.meetings = np.zeros((count, count), np.int32)
        self.bye_units, self.wins, self.games_won, self.blacks, self.black_wins = np.zeros(
            (5, count), np.int32
        )
        self._enter_games(tournament)
        byes = np.zeros(count, np.int32)
        for bye in tournament.byes:
            if not (self.annulled[bye.player] or (bye.to_come and open_games is None)):
                byes[bye.player] += 1
                self.bye_units[bye.player] += scoring.units(bye.award)
                self.wins[bye.player] += bye.award is Outcome.WIN

        self.most_games = int(self.meetings.sum(axis=0).max())
        self.most_rounds = self.most_games + int(byes.max())
        self.most_units = max(self.most_rounds, 1) * self.rung_units[-1]
        self.pair_type = int_type(max(int(self.meetings.max()), 1) * self.rung_units[-1])
        self.rows_by_pairing = self._rows_by_pairing()
        as_white = (self.rows_by_pairing >= 0).sum(axis=0)
        worst, best = self.rung_units[0], self.rung_units[-1]
        self.if_black_wins = self.against + worst * as_white + best * as_white.T  # every open game
        self.encounter_weights, self.encounter_denominator = self._encounter_weights()

    @property
    def settled_units(self) -> Ints:
        units: Ints = self.against.sum(axis=0) + self.bye_units
        return units

    @property
    def koya_threshold(self) -> int:
        """Half of the most that anyone could score, in units."""
        return -(-self.most_games * self.rung_units[-1] // 2)

    def _encounter_weights(self) -> tuple[Ints, int]:
        """Opponent x player whole numbers that average repeated meetings, and their denominator."""
        counts = np.flatnonzero(np.bincount(self.meetings.ravel())).tolist()
        # Capped so that sums fit 64 bits; only 20 or more different counts of meetings get there.
        denominator = min(math.lcm(*filter(None, counts)), 232_792_560)
        return denominator // np.maximum(self.meetings, 1), denominator

    def _enter_games(self, tournament: Tournament) -> None:
        still_open, results = set(self.open_games), [None, *Result]
        number = {result: at for at, result in enumerate(results)}
        rows = [
            (g.white, g.black, g.colours_known, 0 if index in still_open else number[g.result])
            for index, g in counted_games(tournament).items()
            if g.result or index in still_open
        ]
        white, black, colours_known, result = np.array(rows, int).reshape(-1, 4).T
        over_the_board = np.array([each is None or each.over_the_board for each in results])
        has_black = colours_known * over_the_board[result]
        np.add.at(self.blacks, black, has_black)
        np.add.at(self.black_wins, black, has_black * (result == number[Result.BLACK_WINS]))
        for players, opponents, outcomes in (
            (white, black, [each.white for each in Result]),
            (black, white, [each.black for each in Result]),
        ):
            units, wins, games_won = np.array(
                [
                    (0, 0, 0),
                    *(
                        (self.rules.scoring.units(o), o in _WINS, o is Outcome.WIN)
                        for o in outcomes
                    ),
                ]
            )[result].T
            np.add.at(self.meetings, (opponents, players), 1)
            np.add.at(self.against, (opponents, players), units)
            np.add.at(self.wins, players, wins)
            np.add.at(self.games_won, players, games_won)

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
