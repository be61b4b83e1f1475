"""The titles and federations that the opponents must have for a norm."""

from collections import Counter

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.fide.norms import NOBODY, NORMS, Norm, NormCards, Requirement, Verdict, count
from mcdesk.tournament.tournament import Tournament

LEAST_HOLDERS, LEAST_FOREIGN_FEDERATIONS = 3, 2
MINOR_TITLES = (None, "CM", "WCM")


class OpponentMix:
    """Unknown federations get the benefit of the doubt, as do titles if nobody has one."""

    def __init__(self, tournament: Tournament) -> None:
        self._knows_titles, players = tournament.knows_titles, tournament.players
        self.is_international = tournament.system.pairs_by_round and _is_international(tournament)
        self.needs_federations = not (tournament.federations_waived or self.is_international)
        titles = [player.title for player in players]
        self._is_titled = np.array([title not in MINOR_TITLES for title in titles])
        self._holds = {n: np.array([title in n.holders for title in titles]) for n in NORMS}
        codes = [player.federation or player.name.casefold() for player in players]
        self._federations = np.unique(codes, return_inverse=True)[1].astype(np.int16)

    def verdicts(self, norm: Norm, cards: NormCards) -> dict[Requirement, Verdict]:
        found = {Requirement.TITLES: self._titles(norm, cards)} if self._knows_titles else {}
        if self.needs_federations:
            found[Requirement.FEDERATIONS] = self._mix_of_federations(cards)
        return found

    def may_come(self, norm: Norm, cards: NormCards, unpaired: Ints) -> Flags:
        """A bound, with so many further opponents from the field."""
        met = count(self._holds[norm].take(cards.opponents) & (cards.ratings > 0))
        has_holders = np.minimum(met + unpaired, self._holds[norm].sum()) >= LEAST_HOLDERS
        has_foreigners = self._federations.max() >= LEAST_FOREIGN_FEDERATIONS
        may: Flags = has_holders | (not self._knows_titles)
        return may & (has_foreigners or not self.needs_federations)

    def _titles(self, norm: Norm, cards: NormCards) -> Verdict:
        holds = self._holds[norm].take(cards.opponents) & (cards.ratings > 0)
        return _together(
            count_distinct(cards.opponents, holds) >= LEAST_HOLDERS,
            _at_most(cards, ~holds, 2, 3),
            _at_most(cards, ~self._is_titled.take(cards.opponents), 1, 2),
        )

    def _mix_of_federations(self, cards: NormCards) -> Verdict:
        is_game = cards.ratings > 0
        theirs = np.where(is_game, self._federations.take(cards.opponents), NOBODY)
        is_own = theirs == self._federations[cards.players]
        # A federation with over half of the opponents is in the middle when they are sorted.
        middle = np.take_along_axis(np.sort(theirs, axis=0), count(is_game)[None] // 2, axis=0)
        return _together(
            count_distinct(theirs, is_game & ~is_own) >= LEAST_FOREIGN_FEDERATIONS,
            _at_most(cards, is_own, 3, 5),
            _at_most(cards, theirs == middle, 2, 3),
        )


def count_distinct(values: Ints, counted: Flags) -> Ints:
    ordered = np.sort(np.where(counted, values, NOBODY), axis=0)
    return count(np.diff(ordered, axis=0, append=np.int16(NOBODY)) > 0)


def _at_most(cards: NormCards, flagged: Flags, parts: int, whole: int) -> Verdict:
    """Whether no more than that share of the games is against these opponents."""
    is_game = cards.ratings > 0
    games, some = count(is_game).astype(np.int32), count(flagged & is_game).astype(np.int32)
    out = cards.most_left_out(games, flagged)
    return Verdict(whole * some <= parts * games, whole * (some - out) <= parts * (games - out))


def _together(has_enough: Flags, one: Verdict, other: Verdict) -> Verdict:
    """Where there are too few of something, leaving games out cannot help."""
    return Verdict(*(has_enough & a & b for a, b in zip(one, other, strict=True)))


def _is_international(tournament: Tournament) -> bool:
    """Twenty rated foreigners from three federations, ten of them titled.

    No file names the host, so that is taken to be the federation with the most players.
    """
    known = [player for player in tournament.players if player.federation and not player.withdrawn]
    hosts = dict(Counter(player.federation for player in known).most_common(1))
    guests = [player for player in known if player.rating and player.federation not in hosts]
    return (
        len(guests) >= 20
        and len({player.federation for player in guests}) >= 3
        and sum(player.title in NORMS[-1].holders for player in guests) >= 10
    )
