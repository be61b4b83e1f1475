"""The arithmetic behind the real table's tie-breaks, opponent by opponent."""

from collections.abc import Iterator, Sequence

from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.kernels.fixed.ledger import Ledger
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.wording import listed, say, score


def definition(ledger: Ledger, tiebreak: TieBreak, tied: Sequence[str]) -> str:
    match tiebreak:
        case TieBreak.DIRECT_ENCOUNTER:
            return say("points among {players}, repeated meetings averaged", players=listed(tied))
        case TieBreak.SONNEBORN_BERGER:
            return say("points against each opponent × that opponent's score")
        case TieBreak.KOYA:
            half = score(ledger.rules.scoring.points(ledger.koya_threshold))
            return say("points against those on {half} or more", half=half)
    return ""


def terms(
    ledger: Ledger, tiebreak: TieBreak, player: int, ahead: Ints, names: Sequence[str]
) -> Iterator[str]:
    points, totals = (
        ledger.rules.scoring.points,
        (ledger.settled_units - ledger.start_units).tolist(),
    )
    for opponent, meetings in enumerate(ledger.meetings[:, player].tolist()):
        if not meetings:
            continue
        scored, name = score(points(ledger.against[opponent, player])), names[opponent]
        match tiebreak:
            case TieBreak.DIRECT_ENCOUNTER if ahead[opponent] == ahead[player]:
                yield f"{scored} ÷ {meetings} ({name})" if meetings > 1 else f"{scored} ({name})"
            case TieBreak.SONNEBORN_BERGER:
                yield f"{scored} × {score(points(totals[opponent]))} ({name})"
            case TieBreak.KOYA if totals[opponent] >= ledger.koya_threshold:
                yield f"{scored} ({name})"
