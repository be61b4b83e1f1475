"""How a game can end, for both players and for one."""

from enum import Enum

from propcache import cached_property

from mcdesk.wording import Phrase, phrase, say


class Outcome(Enum):
    """One player's side of a result, valued as a crosstable shows it."""

    WIN = "1"
    DRAW = "½"
    LOSS = "0"
    FORFEIT_WIN = "+"
    FORFEIT_LOSS = "−"
    ARMAGEDDON_WIN = "½+"
    ARMAGEDDON_LOSS = "½−"

    __hash__ = object.__hash__  # Enum's own is written in Python, and every game asks often


class Result(Enum):
    """Valued as a saved file spells it."""

    WHITE_WINS = "1-0"
    DRAW = "1/2-1/2"
    BLACK_WINS = "0-1"
    WHITE_WINS_ARMAGEDDON = "1/2-1/2 (1-0)"
    BLACK_WINS_ARMAGEDDON = "1/2-1/2 (0-1)"
    WHITE_WINS_BY_FORFEIT = "+/-"
    BLACK_WINS_BY_FORFEIT = "-/+"
    DOUBLE_FORFEIT = "-/-"
    BOTH_LOSE = "0-0"
    ONLY_WHITE_DRAWS = "1/2-0"
    ONLY_BLACK_DRAWS = "0-1/2"

    __hash__ = object.__hash__

    @cached_property
    def white(self) -> Outcome:
        return _MEANINGS[self][0]

    @cached_property
    def black(self) -> Outcome:
        return _MEANINGS[self][1]

    @property
    def meaning(self) -> Phrase:
        return _MEANINGS[self][2]

    @property
    def description(self) -> str:
        return say(self.meaning)

    @property
    def symbol(self) -> str:
        separator = "–" if self.over_the_board and len(self.white.value) == 1 else " : "
        return f"{self.white.value}{separator}{self.black.value}"

    @property
    def over_the_board(self) -> bool:
        return Outcome.FORFEIT_LOSS not in (self.white, self.black)

    def mirrored(self) -> "Result":
        """The same scores for the same players, once they swap colours."""
        return BY_OUTCOMES[self.black, self.white]


_MEANINGS = {
    Result.WHITE_WINS: (Outcome.WIN, Outcome.LOSS, phrase("White wins")),
    Result.DRAW: (Outcome.DRAW, Outcome.DRAW, phrase("Draw")),
    Result.BLACK_WINS: (Outcome.LOSS, Outcome.WIN, phrase("Black wins")),
    Result.WHITE_WINS_ARMAGEDDON: (
        Outcome.ARMAGEDDON_WIN,
        Outcome.ARMAGEDDON_LOSS,
        phrase("Draw, White wins the Armageddon"),
    ),
    Result.BLACK_WINS_ARMAGEDDON: (
        Outcome.ARMAGEDDON_LOSS,
        Outcome.ARMAGEDDON_WIN,
        phrase("Draw, Black wins the Armageddon"),
    ),
    Result.WHITE_WINS_BY_FORFEIT: (
        Outcome.FORFEIT_WIN,
        Outcome.FORFEIT_LOSS,
        phrase("White wins by forfeit"),
    ),
    Result.BLACK_WINS_BY_FORFEIT: (
        Outcome.FORFEIT_LOSS,
        Outcome.FORFEIT_WIN,
        phrase("Black wins by forfeit"),
    ),
    Result.DOUBLE_FORFEIT: (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_LOSS, phrase("Both forfeit")),
    Result.BOTH_LOSE: (Outcome.LOSS, Outcome.LOSS, phrase("Both lose")),
    Result.ONLY_WHITE_DRAWS: (Outcome.DRAW, Outcome.LOSS, phrase("White draws, Black loses")),
    Result.ONLY_BLACK_DRAWS: (Outcome.LOSS, Outcome.DRAW, phrase("Black draws, White loses")),
}

USUAL_RESULTS = (Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS)
ARMAGEDDON_RESULTS = (Result.WHITE_WINS_ARMAGEDDON, Result.BLACK_WINS_ARMAGEDDON)
# White's score in the classical game. Forfeits and arbiters' rulings say nothing of strength.
SCORE_IN_PLAY: dict[Result | None, float] = {
    Result.WHITE_WINS: 1.0,
    Result.BLACK_WINS: 0.0,
    **dict.fromkeys((Result.DRAW, *ARMAGEDDON_RESULTS), 0.5),
}
# What a source that knows of neither forfeits nor Armageddon writes.
PLAINER = {
    Result.WHITE_WINS_BY_FORFEIT: Result.WHITE_WINS,
    Result.BLACK_WINS_BY_FORFEIT: Result.BLACK_WINS,
    Result.WHITE_WINS_ARMAGEDDON: Result.DRAW,
    Result.BLACK_WINS_ARMAGEDDON: Result.DRAW,
}
BY_OUTCOMES = {(result.white, result.black): result for result in Result}


def usual_result(white: Outcome) -> Result:
    """What White's outcome alone implies: a 0 means that Black won, not that both lost."""
    return next(result for result in Result if result.white is white)
