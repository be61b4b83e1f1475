"""Who can still make which norm, as far as that can be proven without a forecast."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.fide.norm_judge import NormJudge
from mcdesk.tournament.fide.norms import LEAST_GAMES, NORMS, Norm, NormCards, Requirement
from mcdesk.tournament.fide.scorecards import scorecards
from mcdesk.tournament.models.settings import RatingList, Speed
from mcdesk.tournament.player import Player, Sex
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

MOST_GAMES_SEARCHED = 16  # for the wins to leave out; each one more doubles the choices
LEAST_PLAYERS = 4  # three opponents must hold the title


class Chase(NamedTuple):
    player: int
    norm: Norm
    is_made: bool | None  # proven for any results over the board; None while it is open
    needed: int | None = None  # half points from the open games, where nothing else matters
    lacks: Requirement | None = None  # of one that is out of reach: why, where that is plain


class NormChases:
    """One for each title that a player could hold and does not. Never changed once built."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self.cards, self.judge = scorecards(tournament), NormJudge(tournament)
        self.by_player: list[list[Chase]] = [[] for _ in tournament.players]
        every = [] if why_no_norms(tournament) else [c for n in NORMS for c in self._chases(n)]
        for chase in every:
            self.by_player[chase.player].append(chase)
        self.open = [chase for chase in every if chase.is_made is None]
        self.row_of = {chase: row for row, chase in enumerate(self.open)}

    def _chases(self, norm: Norm) -> Iterator[Chase]:
        tournament = self._tournament
        players = np.flatnonzero([may_seek(norm, player) for player in tournament.players])
        if not tournament.shows_norms:  # then nothing tells of these
            players = players[[not is_presumed_held(tournament, p, norm) for p in players.tolist()]]
        if not len(players):
            return
        judge, to_play = self.judge, self.cards.is_open.sum(axis=0)[players]
        is_paired = (unpaired := self.cards.unpaired[players]) == 0
        best = self._scoring(players, 2 * to_play)
        is_sure = judge.is_made(norm, self._scoring(players, 0 * to_play))
        is_possible = np.where(
            is_paired, judge.is_made(norm, best), judge.may_come(norm, best, unpaired)
        )
        # Where wins and later rounds may be left out, it matters which game brings the points.
        is_plain = is_paired & (judge.has_fixed_pairings | (to_play == 1))
        needed = self._least_halves(norm, players, 2 * to_play * is_plain)
        met = judge.requirements(norm, best)
        for at, player in enumerate(players.tolist()):
            if is_sure[at]:
                yield Chase(player, norm, True)
            elif is_possible[at]:
                yield Chase(player, norm, None, int(needed[at]) if is_plain[at] else None)
            else:
                lacking = (each for each, holds in met.items() if is_paired[at] and not holds[at])
                yield Chase(player, norm, False, lacks=next(lacking, None))

    def _scoring(self, players: Ints, halves: Ints) -> NormCards:
        """With so many half points from the open games."""
        cards, is_open = self.cards, self.cards.is_open[:, players]
        gained = (halves - 2 * (is_open.cumsum(axis=0) - 1)).clip(0, 2) * is_open
        own = np.vstack([cards.halves[:, players] + gained, 0 * players]).astype(np.int8)
        # The line that is added keeps a card from being empty before the first pairing.
        return self.judge.cards(players, np.vstack([cards.opponents[:, players], players]), own)

    def _least_halves(self, norm: Norm, players: Ints, most: Ints) -> Ints:
        too_few, enough = 0 * most, most
        while (enough - too_few > 1).any():
            middle = (too_few + enough) // 2
            made = self.judge.is_made(norm, self._scoring(players, middle))
            too_few, enough = np.where(made, too_few, middle), np.where(made, middle, enough)
        return enough


@lru_cache(8)
def norm_chases(tournament: Tournament) -> NormChases:
    return NormChases(tournament)


def why_no_norms(tournament: Tournament) -> str | None:
    cards, system = scorecards(tournament), tournament.system
    if cards.speed is not Speed.CLASSICAL or tournament.model.rating_list is RatingList.NATIONAL:
        return say("Norms are made only in classical games that FIDE rates.")
    lines = (cards.opponents != cards.players) | (cards.halves > 0)
    most = (lines.sum(axis=0) + cards.unpaired).max()
    if most < LEAST_GAMES:
        return say("This event is too small for a norm, which takes nine games.")
    if len(tournament.players) < LEAST_PLAYERS:
        return say("This event has too few players for a norm.")
    if most > MOST_GAMES_SEARCHED and (system.pairs_by_round or system.has_bracket):
        return say(
            "In a Swiss or a knockout, norms are worked out for up to {most} games a player.",
            most=MOST_GAMES_SEARCHED,
        )
    return None


def may_seek(norm: Norm, player: Player) -> bool:
    is_woman = player.sex is Sex.FEMALE or (player.title or "").startswith("W")
    return player.title not in norm.holders and (is_woman or not norm.is_for_women)


def is_presumed_held(tournament: Tournament, player: int, norm: Norm) -> bool:
    """Where a file has no titles, a player of 2750 is still not after a GM norm."""
    rating = tournament.players[player].rating or 0
    return rating >= norm.title_rating and not tournament.knows_titles
