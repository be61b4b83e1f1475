"""Each player's chance of a prize, and the money that they can expect."""

from typing import NamedTuple

import numpy as np

from mcdesk.engine.batches import batch_rng
from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.kernels.kernel import Batch, Kernel
from mcdesk.tournament.kernels.points_race import PlaceBounds
from mcdesk.tournament.questions.chance import Chance
from mcdesk.tournament.ranking.order import crown
from mcdesk.tournament.ranking.pay_out import NO_LIST, PayOut, prize_fund
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tournament import Tournament


class PrizeChances(NamedTuple):
    chance: Chance
    expected: float
    by_list: list[Chance]  # the chance of a prize from the main list, and from each group's


def paid_in(kernel: Kernel, batch: Batch) -> PayOut:
    tournament, ahead = kernel.tournament, batch.ahead
    assert ahead is not None
    if tournament.rules.play_off is not PlayOff.NONE and not tournament.system.has_bracket:
        ahead = crown(ahead, batch.winners)
    return prize_fund(tournament).pay_out(ahead, batch.units)


def count_prizes(kernel: Kernel, batch: Batch) -> Floats:
    """(Money, no prize, then a prize from each list) x player."""
    is_worked_out = batch.place_chances is not None
    # In a bracket that is worked out, any one trial shows what each place pays.
    paying = kernel.play(batch_rng(0, 0), 2) if is_worked_out else batch
    money, source = paid_in(kernel, paying)
    lists = range(NO_LIST, len(kernel.tournament.prizes.lists))
    rows = (money, *(source == number for number in lists))
    if batch.place_chances is not None:
        by_place = np.argsort(paying.places[:, 0])
        if prize_fund(kernel.tournament).has_groups:  # then it is worked out only once it is over
            return np.array([row[:, 0] for row in rows], float)
        return np.array([batch.place_chances @ row[by_place, 0] for row in rows])
    weights = batch.weights
    return np.array(
        [row.sum(axis=1) if weights is None else (row * weights).sum(axis=1) for row in rows], float
    )


def prize_chances(forecast: Forecast, player: int) -> PrizeChances | None:
    """None if the forecast was not asked."""
    counts = forecast.tally.counts.get(count_prizes)
    if counts is None:
        return None
    money, unpaid, *by_list = counts[:, player].tolist()
    total = unpaid + sum(by_list)
    return PrizeChances(
        proven_prize(forecast.tournament, forecast.kernel.place_bounds, player)
        or Chance.counted(forecast, sum(by_list), total),
        money / total,
        [Chance.counted(forecast, weight, total) for weight in by_list],
    )


def proven_prize(tournament: Tournament, bounds: PlaceBounds, player: int) -> Chance | None:
    fund = prize_fund(tournament)
    lengths = fund.lengths * fund.eligible[:, player]
    if bounds.worst_rank[player] < lengths[0]:
        return Chance.proven(True)
    if lengths[1:].any():
        return None
    # Main prizes pass down from all who take a group's instead, and any number may share one.
    is_out = not lengths[0] or bounds.best[player] >= lengths[0] + fund.in_groups
    return Chance.proven(False) if is_out else None
