"""How programs write a round in a crosstable: the opponent's number, the colour and the score."""

from collections.abc import Mapping
from dataclasses import dataclass

from mcdesk.formats.words.results import OUTCOMES
from mcdesk.tournament.result import Outcome


@dataclass(frozen=True, eq=False)
class Notation:
    """Each also reads the byes below, and Chess-Results' 12w1."""

    patterns: tuple[str, ...]  # with {opponent}, {colour} and {score}
    scores: Mapping[str, Outcome]
    white: str = "w"
    black: str = "bsz"


FORFEIT = "f"  # in the place of the colour

_SIGNS = {"+": Outcome.WIN, "=": Outcome.DRAW, "-": Outcome.LOSS}
_FIGURES = {sign: OUTCOMES[sign] for sign in ("1", "½", "=", "0", "1f", "0f")}
_SIGN_FIRST = ("{score}? ?{colour} ?{opponent}", "{score} ?{opponent} ?{colour}?")

# Where several read every cell of a table, the first that makes the cells agree is taken.
NOTATIONS = (
    # Chess-Results: 12w1. Swiss-Chess: 12w/1 and 12/+. Swiss Perfect: 12:W.
    Notation(("{opponent} ?{colour}[ /]?{score}?", "{opponent}(?::|/(?=[-+])){score}?"), OUTCOMES),
    # Vega: +W12, -F4. Wikipedia: +12.
    Notation(_SIGN_FIRST, _SIGNS),
    # SwissSys and WinTD: W12, L3 (b), X4.
    Notation(
        (r"{score} ?{opponent}(?: ?\(?{colour}\)?)?",),
        {
            "w": Outcome.WIN,
            "d": Outcome.DRAW,
            "l": Outcome.LOSS,
            "x": Outcome.FORFEIT_WIN,
            "f": Outcome.FORFEIT_LOSS,
        },
    ),
    # In French, Spanish and Italian, B is White: 12b1, and Papi's + 12B.
    Notation(("{opponent} ?{colour} ?{score}?",), OUTCOMES, white="b", black="n"),
    Notation(
        _SIGN_FIRST,
        _SIGNS | {">": Outcome.FORFEIT_WIN, "<": Outcome.FORFEIT_LOSS},
        white="b",
        black="n",
    ),
    # w12 1
    Notation(("{colour} ?{opponent}(?:(?: |(?=[-+=½])){score})?",), OUTCOMES),
    # Vega's pages: 1 w 12
    Notation(
        ("{score}? ?{colour} ?{opponent}", "{score} {opponent}", r"{score} ?\({opponent}\)"),
        _FIGURES,
    ),
)
COLOUR_CLASSES = {"cw": "w", "cb": "b", "cf": FORFEIT}  # Vega's pages show a colour only by style

# A round without an opponent: a score beside one of these words, or a spelling that says it all.
SCORED_BYE = "-|--|bye|pab|hpb|fpb|zpb|exe|spielfrei|vrij|free"
BYES = {
    Outcome.WIN: r"-b-|b ?[-0]*|exe|exempte?|pab|fpb",
    Outcome.DRAW: r"-h-|h ?[-0]*|hpb",
    Outcome.LOSS: r"-[unz]-|[uz] ?[-0]*|zpb|abs|out",
    Outcome.FORFEIT_WIN: r"-x-|x ?[-0]*|>",
    Outcome.FORFEIT_LOSS: r"-f-|f ?[-0]*|<",
}
