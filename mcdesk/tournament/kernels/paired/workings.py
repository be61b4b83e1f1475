"""The arithmetic behind a Swiss's tie-breaks, round by round."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.kernels.paired.cards import NO_OPPONENT, UNPLAYED
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.wording import decimal, listed, phrase, say, score

if TYPE_CHECKING:
    from mcdesk.tournament.kernels.paired.scores import ScoresByRound

DEFINITIONS = {
    TieBreak.DIRECT_ENCOUNTER: phrase(
        "points among {players}; if some have not met, only for a player whom none could catch"
    ),
    TieBreak.SONNEBORN_BERGER: phrase("points in each round × the opponent's score"),
    TieBreak.SONNEBORN_BERGER_CUT_1: phrase(
        "points in each round × the opponent's score, without the weakest opponent"
    ),
    TieBreak.KOYA: phrase("points against those on {half} or more"),
    TieBreak.BUCHHOLZ: phrase("the opponents' scores"),
    TieBreak.BUCHHOLZ_CUT_1: phrase(
        "the opponents' scores, without a missed round or else the lowest"
    ),
    TieBreak.BUCHHOLZ_CUT_2: phrase(
        "the opponents' scores, without two: missed rounds, then the lowest"
    ),
    TieBreak.BUCHHOLZ_MEDIAN: phrase(
        "the opponents' scores, without the highest, and without a missed round or else the lowest"
    ),
    TieBreak.FORE_BUCHHOLZ: phrase("the opponents' scores, had the last round's games been drawn"),
    TieBreak.OPPONENTS_BUCHHOLZ: phrase("of the opponents met over the board"),
    TieBreak.OPPONENTS_RATING: phrase("of the opponents met over the board"),
    TieBreak.OPPONENTS_RATING_CUT_1: phrase(
        "of the opponents met over the board, without the lowest"
    ),
    TieBreak.PERFORMANCE: phrase(
        "the opponents' average rating, and FIDE's figure for the percentage"
    ),
    TieBreak.PROGRESSIVE_SCORE: phrase("the score after each round"),
}


def definition(scores: ScoresByRound, tiebreak: TieBreak, tied: Sequence[str]) -> str:
    if tiebreak not in DEFINITIONS:
        return ""
    half = score(scores.rules.scoring.points(-(-scores.basis.known.most_units // 2)))
    return say(DEFINITIONS[tiebreak], players=listed(tied), half=half)


def terms(
    scores: ScoresByRound, tiebreak: TieBreak, player: int, ahead: Ints, names: Sequence[str]
) -> str:
    points = scores.rules.scoring.points
    opponents, units, marks = (array[:, player, 0].tolist() for array in scores.cards)
    met = [opponents[row] for row in np.flatnonzero(scores.played[:, player, 0]).tolist()]
    match tiebreak:
        case TieBreak.DIRECT_ENCOUNTER:
            if not scores.values(tiebreak, ahead[:, None]).whole[player, 0]:
                return ""
            return " + ".join(
                f"{score(points(gained))} ({names[other]})"
                for other, gained, mark in zip(opponents, units, marks, strict=True)
                if ahead[other] == ahead[player] and not mark & UNPLAYED
            )
        case TieBreak.OPPONENTS_BUCHHOLZ:
            buchholz = scores.values(TieBreak.BUCHHOLZ, ahead[:, None]).whole[:, 0].tolist()
            return _average([f"{score(points(buchholz[other]))} ({names[other]})" for other in met])
        case TieBreak.OPPONENTS_RATING | TieBreak.OPPONENTS_RATING_CUT_1:
            ratings = scores.basis.ratings.tolist()
            if met and tiebreak is TieBreak.OPPONENTS_RATING_CUT_1:
                met.remove(min(met, key=ratings.__getitem__))
            return _average([f"{ratings[other]} ({names[other]})" for other in met])
        case TieBreak.PERFORMANCE:
            average, whole = (
                int(scores.values(each, ahead[:, None]).whole[player, 0])
                for each in (TieBreak.OPPONENTS_RATING, tiebreak)
            )
            return f"{average} {'−' if whole < average else '+'} {abs(whole - average)}"
        case TieBreak.PROGRESSIVE_SCORE:
            return " + ".join(
                score(points(each)) for each in scores.parts(tiebreak)[:, player, 0].tolist()
            )
    if tiebreak not in DEFINITIONS:
        return ""
    capped = (scores.round_values[:, player, 0] < sum(units)).tolist()
    labels = [
        _label(scores, names[other], mark, is_capped=is_capped)
        for other, mark, is_capped in zip(opponents, marks, capped, strict=True)
    ]
    cut = int(np.broadcast_to(scores.cut(tiebreak), scores.units.shape)[player, 0])
    if tiebreak in (TieBreak.SONNEBORN_BERGER, TieBreak.SONNEBORN_BERGER_CUT_1):
        values = scores.round_values[:, player, 0].tolist()
        parts = [
            f"{score(points(u))} × {score(points(v))}" for u, v in zip(units, values, strict=True)
        ]
        less = decimal(points(points(cut)))
    else:
        parts = [score(points(each)) for each in scores.parts(tiebreak)[:, player, 0].tolist()]
        less = score(points(cut))
    total = " + ".join(f"{part} ({label})" for part, label in zip(parts, labels, strict=True))
    return f"{total} − {less}" if cut else total


def _label(scores: ScoresByRound, opponent: str, marks: int, *, is_capped: bool) -> str:
    if marks & UNPLAYED and scores.basis.has_virtual_opponents:
        return say("no game, so a virtual opponent")
    if marks & NO_OPPONENT and is_capped:
        return say("no game, so at most half the rounds")
    if marks & UNPLAYED and is_capped:
        return say("a forfeit with {name}, so at most that opponent's score", name=opponent)
    if marks & NO_OPPONENT:
        return say("no game, so from their own score")
    if marks & UNPLAYED:
        return say("a forfeit with {name}, so from their own score", name=opponent)
    return opponent


def _average(parts: list[str]) -> str:
    return f"({' + '.join(parts)}) ÷ {len(parts)}" if parts else ""
