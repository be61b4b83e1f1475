"""The rest of a Swiss: its open games, and then each round paired inside the trial."""

from functools import partial

import numpy as np
from propcache import cached_property

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Floats, Ints, count_flags
from mcdesk.tournament.kernels.enumeration import Enumeration, can_enumerate
from mcdesk.tournament.kernels.kernel import Batch, Finish, LastRound, WinningTrial
from mcdesk.tournament.kernels.open_games import OpenGames
from mcdesk.tournament.kernels.paired.cards import KnownCards
from mcdesk.tournament.kernels.paired.contenders import last_round_cases
from mcdesk.tournament.kernels.paired.finishes import proven_finish, seen_finish
from mcdesk.tournament.kernels.paired.rounds import RoundsToCome
from mcdesk.tournament.kernels.paired.scores import ScoresByRound, TableBasis
from mcdesk.tournament.kernels.points_race import PointsRace
from mcdesk.tournament.models.choice import model_for
from mcdesk.tournament.play_off.sampled import play
from mcdesk.tournament.play_off.stages import stages_for
from mcdesk.tournament.ranking.order import crown, draw_lots, first_of, rank
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tournament import Tournament

BATCH_COST = 230_000_000  # the pairer makes many calls, which small arrays would not repay
MOST_NEXT_GAMES = 16  # the leaders' boards; on the others a sample shows only its own noise
COMPARISONS_A_CELL = 10  # what ranking costs for a player and round


def trial_cost(players: int, rounds: int) -> int:
    """The leading boards cost as much as some forty players do."""
    return 70 * (players + 40) * rounds


class PairedKernel:
    expected_units: Floats | None = None

    def __init__(
        self, tournament: Tournament, trials: int, seed: int, also_drawn: frozenset[int]
    ) -> None:
        self.tournament, self._trials, self._seed = tournament, trials, seed
        checkpoint()
        model = self.model = model_for(tournament)
        checkpoint()  # in a large field, each of these steps would hold up the next key
        self._games = games = OpenGames(tournament, model, also_drawn)
        unpaired, players = tournament.unpaired_rounds, len(tournament.players)
        self._known = known = KnownCards(
            tournament, tournament.paired_rounds + len(unpaired), games
        )
        checkpoint()
        self._basis = TableBasis(tournament, known)
        self._rounds = RoundsToCome(tournament, model, known) if unpaired else None

        self._settled = known.cards.units.sum(axis=(0, 2), dtype=int) + known.other_units
        least = most = self._settled
        units = tournament.rules.scoring.rung_units
        if self._rounds:
            bye = tournament.rules.scoring.units(tournament.swiss.bye_award)
            to_play = self._rounds.sheet.rounds_played()
            least, most = least + to_play * min(units[0], bye), most + to_play * units[-1]
        else:
            self.expected_units = games.expected_totals(least)
        self.race = PointsRace(games, least, most)
        self.plainly_out, self.odds = self.race.plainly_out, games.odds
        self.place_bounds = self.race.place_bounds()
        self.most_units = known.most_units + max(int(known.other_units.max()), 0)
        self.next_games = self._leading_games()
        self.batch_size = max(BATCH_COST // trial_cost(players, known.rounds) // 32, 2) * 32
        self.opening_batch = max(self.batch_size // 192, 2) * 16

    def play(self, rng: np.random.Generator, trials: int) -> Batch:
        checkpoint()
        luck = self._games.draw_luck(rng, trials)
        strengths = self.model.draw_strengths(rng, trials)
        checkpoint()
        rungs = self._games.decide(luck, strengths)
        checkpoint()
        cards, next_opponents = self._known.with_results(rungs), None
        if self._rounds:
            self._rounds.play(cards, strengths, rng)
            next_opponents = cards.opponents[self.tournament.paired_rounds]
        scores = ScoresByRound(self._basis, cards)
        ahead, contenders = rank(scores)
        places = draw_lots(ahead, rng)
        if scores.rules.play_off is not PlayOff.NONE:
            places = crown(places, self._play_off(contenders, rng))
        return Batch(
            places,
            scores.units,
            rungs,
            undecided=int(np.count_nonzero(count_flags(contenders) > 1)),
            next_opponents=next_opponents,
            strength_groups=trials // 2 if strengths is not None and trials % 2 == 0 else 0,
            ahead=ahead,
            later_games=partial(cards.after, self.tournament.paired_rounds)
            if self._rounds
            else None,
        )

    def endings(self) -> Enumeration | None:
        cost = COMPARISONS_A_CELL * self._known.cards.units.size
        if self._rounds or not can_enumerate(self._games, cost):
            return None
        return Enumeration(
            self.tournament,
            self.model,
            self._games,
            lambda rungs: ScoresByRound(self._basis, self._known.with_results(rungs)),
            ranking_cost=cost,
            contending=~self.plainly_out,
            trials=self._trials,
            seed=self._seed,
        )

    def is_out(self, player: int) -> bool:
        return player not in self._cases.first if self._cases else self.race.is_out(player)

    def finish(self, player: int, seen: WinningTrial | None, *, likeliest: bool) -> Finish | None:
        if self._cases and player in self._cases.first:
            return proven_finish(self._games, self._settled, player, self._cases)
        return seen_finish(self._games, self._settled, player, seen) if seen else None

    def last_round(self) -> LastRound | None:
        return self._cases

    @cached_property
    def _cases(self) -> LastRound | None:
        if self._rounds or not self._games.are_one_round:
            return None
        contending = ~self.plainly_out
        for player in np.flatnonzero(contending).tolist():
            contending[player] = not self.race.is_out(player)
        return last_round_cases(self._games, self._basis, contending)

    def _leading_games(self) -> list[int]:
        games = self._games
        standing = self._settled * 10_000 + self._basis.ratings
        best = np.maximum(standing[games.white], standing[games.black])[: games.upcoming]
        return sorted(np.argsort(-best, kind="stable")[:MOST_NEXT_GAMES].tolist())

    def _play_off(self, contenders: Flags, rng: np.random.Generator) -> Ints:
        winners, tied = first_of(contenders), np.flatnonzero(count_flags(contenders) > 1)
        contenders = contenders.take(tied, axis=1)
        players = np.flatnonzero(contenders.any(axis=1))
        if len(tied) and (stages := stages_for(self.tournament, self.model, players)):
            winners[tied] = players[play(stages, contenders[players], rng)]
        return winners
