"""The rest of a bracket, played round by round."""

from collections import defaultdict

import numpy as np
from propcache import cached_property

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.game import Odds
from mcdesk.tournament.kernels.bracket.endings import BracketEndings
from mcdesk.tournament.kernels.bracket.exact import MatchChances, work_out
from mcdesk.tournament.kernels.bracket.plans import MatchModel, MatchPlan, plan_of
from mcdesk.tournament.kernels.bracket.sampled import BracketTrials, play_matches
from mcdesk.tournament.kernels.bracket.scores import ScoresByProgress, place_bounds, progress_of
from mcdesk.tournament.kernels.kernel import Batch, Finish, LastRound, WinningTrial
from mcdesk.tournament.matches import Match, matches
from mcdesk.tournament.models.pairs import Pairs
from mcdesk.tournament.ranking.order import count_lower, draw_lots
from mcdesk.tournament.tournament import Tournament

BATCH_PLAYERS = 60_000
MOST_NEXT_GAMES = 16


class BracketKernel:
    most_units = race = None  # it is matches that count

    def __init__(self, tournament: Tournament) -> None:
        self.tournament, self._rounds = tournament, matches(tournament)
        self._models, self._table = MatchModel(tournament), ScoresByProgress(tournament)
        self.model, players = self._models.main, tournament.players
        self._withdrawn = np.array([player.withdrawn for player in players])
        self._rung_units = np.array(tournament.rules.scoring.rung_units)
        every = [match for row in self._rounds for match in row]
        self._plans: dict[Match, MatchPlan] = {}
        known: dict[object, MatchPlan] = {}  # matches without games are planned alike
        for match in (match for match in every if match.winner is None):
            if (key := (match.games, match.slots)) not in known:
                known[key] = plan_of(tournament, match)
            self._plans[match] = known[key]
        self.odds = self._odds_of_open_games()
        rows = {index: row for row, index in enumerate(self.odds)}
        self._row_of = np.array([rows.get(index, -1) for index in range(len(tournament.games) + 1)])
        self._white_of = np.array([*(game.white for game in tournament.games), -1])
        self.next_games = sorted(rows[index] for index in self._leading_games())
        self.plainly_out = np.isin(
            range(len(players)), [m.loser for m in every if m.loser is not None]
        )
        if (~self.plainly_out & ~self._withdrawn).any():
            self.plainly_out |= self._withdrawn
        self.place_bounds = place_bounds(self._rounds, len(players))
        self.batch_size = BATCH_PLAYERS // len(players) // 2 * 2
        self.opening_batch = self.batch_size // 6 * 2

    @property
    def expected_units(self) -> Floats | None:
        exact = self.endings()
        return self._table.units[:, 0] + exact.expected_units if exact else None

    def play(self, rng: np.random.Generator, trials: int) -> Batch:
        state = BracketTrials(
            self.model.draw_strengths(rng, trials),
            self._table.units.repeat(trials, axis=1),
            np.ones((len(self.odds), trials), np.int8),
            self._row_of,
            self._white_of,
            self._rung_units,
            self._withdrawn,
            [],
        )
        progress = np.zeros((len(state.units) + 1, trials), np.int8)  # the last row is for nobody
        seats = [-1 if player is None else player for player in self.tournament.bracket.seats]
        winners = losers = np.array(seats)[:, None].repeat(trials, axis=1)
        for row in self._rounds:
            checkpoint()
            state.main_games.append([])
            sides = np.stack([winners[0::2], winners[1::2]])
            if row[-1].for_third_place:
                sides = np.concatenate([sides, losers[:, None]], axis=1)
            first_won, match_ends = self._play_round(row, sides, state, rng)
            winners, losers = np.where(first_won, sides, sides[::-1])
            for players, won in ((winners, True), (losers, False)):
                levels = [[progress_of(match, won=won)] for match in row]
                progress[players, np.arange(trials)] = levels
        ahead = count_lower(-progress[:-1])
        return Batch(
            draw_lots(ahead, rng),
            state.units,
            state.rungs,
            undecided=0,
            strength_groups=trials // 2 if self.model.is_uncertain and trials % 2 == 0 else 0,
            match_ends=match_ends if len(self._rounds) == 1 else None,
            ahead=ahead,
            later_games=state.later_games,
        )

    def endings(self) -> BracketEndings | None:
        return self._endings

    def is_out(self, player: int) -> bool:
        return bool(self.plainly_out[player])

    def finish(self, player: int, seen: WinningTrial | None, *, likeliest: bool) -> Finish | None:
        return None

    def last_round(self) -> LastRound | None:
        return None

    @cached_property
    def _endings(self) -> BracketEndings | None:
        # Who takes a group's prize depends on the whole bracket at once, which only trials show.
        if self._plans and (self.model.is_uncertain or any(self.tournament.prizes.lists[1:])):
            return None
        indices = list(self.odds)
        next_games = [
            (row, indices[row], np.array(self.odds[indices[row]][::-1])) for row in self.next_games
        ]
        return BracketEndings(
            self._rounds, self._work_out, len(self._withdrawn), len(indices), next_games
        )

    def _work_out(
        self, match: Match, players: Ints, supposed: tuple[int, int] | None
    ) -> MatchChances:
        own = None
        if supposed:
            index, rung = supposed
            own = (
                match.games.index(index),
                rung if self._white_of[index] == match.players[0] else 2 - rung,
            )
        plan, units = self._plans[match], self._rung_units
        return work_out(players, match.slots, plan, self._models, units, self._withdrawn, own)

    def _play_round(
        self, row: tuple[Match, ...], sides: Ints, state: BracketTrials, rng: np.random.Generator
    ) -> tuple[Flags, Ints | None]:
        """Matches x trials: whether the first player won. Then how the first match ended."""
        first_won, ends = sides[1] < 0, None
        alike = defaultdict(list)
        for at, match in enumerate(row):
            if match.winner is not None:
                first_won[at] = match.winner == match.players[0]
            elif not match.is_bye:
                alike[match.slots].append(at)
        for slots, boards in alike.items():
            plans = [self._plans[row[at]] for at in boards]
            played = play_matches(sides[:, boards], slots, plans, self._models, state, rng)
            first_won[boards], ends = played.first_won, np.stack([played.games[0], played.lead[0]])
        return first_won, ends

    def _odds_of_open_games(self) -> dict[int, Odds]:
        """With colours still to be drawn, the average of both."""
        games, odds = self.tournament.games, {}
        by_kind = defaultdict(list)
        for match in self._plans:
            for index, slot in zip(match.games, match.slots, strict=False):
                if games[index].result is None:
                    by_kind[slot._replace(left=0)].append(index)
        for slot, indices in by_kind.items():
            white, black = np.array([(games[i].white, games[i].black) for i in indices]).T
            listed = self._models.odds(slot, Pairs(white, black))
            turned = self._models.odds(slot, Pairs(black, white))[:, ::-1]
            for index, own, other in zip(indices, listed, turned, strict=True):
                chances = own if games[index].colours_known else (own + other) / 2
                odds[index] = games[index].odds or Odds(*chances.tolist())
        return dict(sorted(odds.items(), key=lambda item: (games[item[0]].round or 0, item[0])))

    def _leading_games(self) -> list[int]:
        """The next game of each match that has the highest-rated players."""
        players = self.tournament.players
        nexts = [next((i for i in match.games if i in self.odds), None) for match in self._plans]

        def best_rating(index: int) -> int:
            game = self.tournament.games[index]
            return max(players[game.white].rating or 0, players[game.black].rating or 0)

        return sorted((i for i in nexts if i is not None), key=best_rating, reverse=True)[
            :MOST_NEXT_GAMES
        ]
