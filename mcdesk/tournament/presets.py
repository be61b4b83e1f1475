"""The rules of well-known events, by the names that --rules takes."""

from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.rules import Decider, MiniMatch, PlayOff, Rules, Stage
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.tiebreak import TieBreak


def _order(codes: str) -> tuple[TieBreak, ...]:
    return tuple(map(TieBreak, codes.split()))


PRESETS = {
    "club": Rules(),
    "lots": Rules(tiebreaks=()),
    "candidates": Rules(
        tiebreaks=_order("sb win de"),
        play_off=PlayOff.RAPID_BLITZ_KNOCKOUT,
    ),
    "tata": Rules(play_off=PlayOff.BLITZ_SUDDEN_DEATH),
    "norway": Rules(Scoring(3.0, 1.0, 0.0, 0.5), play_off=PlayOff.BLITZ_ARMAGEDDON),
    "three-points": Rules(Scoring(3.0, 1.0, 0.0)),
    "swiss": Rules(tiebreaks=_order("bh-c1 bh sb ps de win bwg")),
    "grand-swiss": Rules(tiebreaks=_order("aro-c1 bh-c1 bh de")),
    "world-rapid": Rules(
        tiebreaks=_order("bh-c1 bh aro-c1 de"), play_off=PlayOff.BLITZ_SUDDEN_DEATH
    ),
    "rapid-and-blitz": Rules(
        play_off=PlayOff.BLITZ_SUDDEN_DEATH,
        stages=(
            Stage(Speed.RAPID, Scoring(2.0, 1.0, 0.0)),
            Stage(Speed.BLITZ, Scoring(), cycles=2),
        ),
    ),
    "world-cup": Rules(
        tiebreaks=(),
        match_games=2,
        match_tiebreaks=(*[MiniMatch(2, Speed.RAPID)] * 2, *[MiniMatch(2, Speed.BLITZ)] * 2),
        match_decider=Decider.ARMAGEDDON,
    ),
    "title-match": Rules(
        tiebreaks=(),
        match_games=14,
        match_tiebreaks=(
            MiniMatch(4, Speed.RAPID),
            MiniMatch(2, Speed.RAPID),
            MiniMatch(2, Speed.BLITZ),
        ),
        match_decider=Decider.SUDDEN_DEATH,
    ),
}
