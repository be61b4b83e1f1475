"""Who gets which money, in the real table and in a batch of trials.

Those whom no tie-break separates always share: no money goes by lots.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Floats, Ints, count_flags
from mcdesk.tournament.prizes import Sharing
from mcdesk.tournament.ranking.order import count_lower, first_of
from mcdesk.tournament.ranking.standings import Standings, standings
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import is_over

NO_LIST = -1
# The part of the money that is shared by all who are level on points. The rest goes by tie-break.
POOLED = {Sharing.EQUAL: 1.0, Sharing.HORT: 0.5, Sharing.TIE_BREAK: 0.0}


class PayOut(NamedTuple):
    """Players x trials."""

    money: Floats
    source: Ints  # 0 for the main list, from 1 for a group's, or NO_LIST


class Prize(NamedTuple):
    money: float
    source: int


class PrizeFund:
    """Never changed once built, so threads may share it."""

    def __init__(self, tournament: Tournament) -> None:
        prizes, players, speed = tournament.prizes, tournament.players, tournament.model.speed
        self._pooled, self._has_bracket = POOLED[prizes.sharing], tournament.system.has_bracket
        facts = [(each.rating_at(speed), each.birth_year, each.sex) for each in players]
        in_groups = [[group.admits(*each) for each in facts] for group in prizes.groups]
        self.eligible: Flags = np.array([[True] * len(players), *in_groups])  # list x player
        self.eligible[:, list(tournament.annulled)] = False
        self.lengths = np.array([len(amounts) for amounts in prizes.lists])
        self.has_groups = bool(self.lengths[1:].any())
        self.in_groups = int(self.eligible[1:][self.lengths[1:] > 0].any(axis=0).sum())
        self._kinds = np.unique(self.eligible, axis=1, return_inverse=True)[1].ravel()
        amounts = np.zeros((len(self.lengths), len(players) + 1))
        for row, listed in zip(amounts, prizes.lists, strict=True):
            row[1 : len(listed) + 1] = listed[: len(players)]
        self._sums = amounts.cumsum(axis=1)  # list x how many of its first prizes

    def pay_out(self, ahead: Ints, units: Ints) -> PayOut:
        """`ahead` is the order after the tie-breaks and any play-off."""
        level = -ahead if self._has_bracket else units  # there, those who go out together are level
        if self.has_groups:
            return self._once_for_like_trials(ahead, level)
        money = np.zeros(ahead.shape)
        counted = np.flatnonzero(self.eligible[0])
        for part, key in ((self._pooled, -level[counted]), (1 - self._pooled, ahead[counted])):
            if part:
                first, end = count_lower(key), len(counted) - count_lower(-key).astype(np.int16)
                pool = self._sums[0].take(end) - self._sums[0].take(first)
                money[counted] += part * pool / (end - first)
        return PayOut(money, (money > 0).view(np.int8) + np.int8(NO_LIST))

    def _once_for_like_trials(self, ahead: Ints, level: Ints) -> PayOut:
        """A place's money follows from the groups and the ties down the table, whoever is there.

        A small field has few such patterns, and there the pay-out costs more than the games.
        """
        order = np.argsort(ahead.T, axis=1, kind="stable")  # trial x place: the player
        is_lower, is_behind = (
            np.diff(np.take_along_axis(key.T, order, axis=1), axis=1) != 0 for key in (level, ahead)
        )
        base = 3 * (int(self._kinds.max()) + 1)
        if base ** len(ahead) >= 2**63:
            return self._from_every_list(ahead, order, is_lower)
        digits = 3 * self._kinds[order]
        digits[:, 1:] += np.where(is_lower, 2, is_behind)
        patterns = digits @ base ** np.arange(len(ahead))
        _, first, like = np.unique(patterns, return_index=True, return_inverse=True)
        few = self._from_every_list(ahead[:, first], order[first], is_lower[first])
        paid = PayOut(np.empty(ahead.shape), np.empty(ahead.shape, np.int8))
        for whole, part in zip(paid, few, strict=True):
            by_place = np.take_along_axis(part.T, order[first], axis=1)
            np.put_along_axis(whole.T, order, by_place[like], axis=1)
        return paid

    def _from_every_list(self, ahead: Ints, order: Ints, is_lower: Flags) -> PayOut:
        """Goes down the scores, in all trials at once, until every prize is given."""
        paid = PayOut(np.zeros(ahead.shape), np.full(ahead.shape, NO_LIST, np.int8))
        steps = np.zeros(order.shape, np.int16)
        np.cumsum(is_lower, axis=1, out=steps[:, 1:])
        given = np.zeros((len(self.lengths), len(order)), np.int32)  # list x trial
        payable = np.minimum(self.lengths, self.eligible.sum(axis=1))[:, None]
        for step in range(steps.max() + 1):
            if not (has_left := given < payable).any():
                break
            trials, places = np.nonzero(steps == step)
            players = order[trials, places]
            claims = self.eligible.take(players, axis=1) & has_left.take(trials, axis=1)
            kept = claims.any(axis=0)
            trials, players, claims = trials[kept], players[kept], claims.compress(kept, axis=1)
            if len(trials):
                cells = players, trials
                paid.money[cells], paid.source[cells] = self._settle(
                    trials, ahead[cells], self._kinds[players], claims, given.take(trials, axis=1)
                )
                given += np.array([np.bincount(trials[row], None, len(order)) for row in claims])
        return paid

    def _settle(
        self, trials: Ints, ahead: Ints, kinds: Ints, claims: Flags, given: Ints
    ) -> tuple[Floats, Ints]:
        """For players who are level, in the order of trial and place. `claims` is list x player.

        In turn, each who is due money from several lists keeps the largest share and gives up
        those other claims, which is done in place.
        """
        shares, unsettled = np.zeros(claims.shape), np.arange(len(trials))
        while len(unsettled):
            checkpoint()
            own, taken = claims.take(unsettled, axis=1), given.take(unsettled, axis=1)
            due = self._shares(trials[unsettled], ahead[unsettled], own, taken)
            shares[:, unsettled] = due
            doubles = unsettled[count_flags(due > 0) > 1]
            choosers = doubles[np.diff(trials[doubles], prepend=-1) > 0]
            claims[:, choosers] &= shares[:, choosers] == 0
            claims[shares[:, choosers].round(6).argmax(axis=0), choosers] = True
            unsettled = unsettled[np.isin(trials[unsettled], trials[choosers], kind="table")]
        money, source = shares.sum(axis=0), first_of(shares > 0)
        # Who chose first must not matter between equals who are in just the same groups.
        runs = _Runs.of([trials] if self._pooled == 1 else [trials, ahead])
        shared = np.flatnonzero(runs.end - runs.start > 1)
        equals = runs.start[shared] * len(self._kinds) + kinds[shared]
        _, pools, sizes = np.unique(equals, return_inverse=True, return_counts=True)
        money[shared] = (np.bincount(pools, money[shared]) / sizes)[pools]
        return money, np.where(money > 0, source, NO_LIST)

    def _shares(self, trials: Ints, ahead: Ints, claims: Flags, given: Ints) -> Floats:
        """List x player: what each list would pay if nobody gave up a claim."""
        before = np.zeros((len(claims), len(trials) + 1), np.int32)
        np.cumsum(claims, axis=1, out=before[:, 1:])
        level, shares = _Runs.of([trials]), np.zeros(claims.shape)
        offset = given - before.take(level.start, axis=1)
        offset += np.arange(len(claims), dtype=np.int32)[:, None] * self._sums.shape[1]
        for part, runs in ((self._pooled, level), (1 - self._pooled, _Runs.of([trials, ahead]))):
            if part:
                first, end = (offset + before.take(edge, axis=1) for edge in runs)
                pool = self._sums.take(end) - self._sums.take(first)
                shares += pool / np.maximum(end - first, 1) * part
        shares *= claims
        return shares


class _Runs(NamedTuple):
    """For each entry, where its run of like neighbours starts and ends."""

    start: Ints
    end: Ints

    @classmethod
    def of(cls, keys: Sequence[Ints]) -> "_Runs":
        changes = np.flatnonzero(np.any([key[1:] != key[:-1] for key in keys], axis=0)) + 1
        edges = np.concatenate([[0], changes, [len(keys[0])]])
        return cls(edges[:-1].repeat(np.diff(edges)), edges[1:].repeat(np.diff(edges)))


@lru_cache(8)
def prize_fund(tournament: Tournament) -> PrizeFund:
    return PrizeFund(tournament)


def prizes_by_table(tournament: Tournament, table: Standings) -> list[Prize]:
    """By player: what they get if the table stays as it is."""
    units = [tournament.rules.scoring.in_units(points) for points in table.points]
    ahead = np.array(table.ranks)[:, None] - 1
    money, source = prize_fund(tournament).pay_out(ahead, np.array(units)[:, None])
    return list(map(Prize, money[:, 0].round(6).tolist(), source[:, 0].tolist()))


@lru_cache(8)
def is_paid_out(tournament: Tournament) -> bool:
    """Whether nothing is left that could move the money."""
    if not is_over(tournament) or tournament.obstacle or any(b.to_come for b in tournament.byes):
        return False
    if tournament.rules.play_off is PlayOff.NONE or tournament.prizes.sharing is Sharing.EQUAL:
        return True
    table = standings(tournament)
    return not table.play_off or table.play_off_winner is not None
