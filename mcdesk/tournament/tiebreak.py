"""The tie-breaks and their names. The kernels work them out."""

from enum import Enum

from mcdesk.wording import phrase, say


class TieBreak(Enum):
    """Valued by its code in FIDE's regulations, C.07."""

    DIRECT_ENCOUNTER = "de"
    SONNEBORN_BERGER = "sb"
    WINS = "win"
    GAMES_WON = "won"
    GAMES_WITH_BLACK = "bpg"
    WINS_WITH_BLACK = "bwg"
    KOYA = "ks"
    BUCHHOLZ = "bh"
    BUCHHOLZ_CUT_1 = "bh-c1"
    BUCHHOLZ_CUT_2 = "bh-c2"
    BUCHHOLZ_MEDIAN = "bh-m1"
    SONNEBORN_BERGER_CUT_1 = "sb-c1"
    FORE_BUCHHOLZ = "fb"
    OPPONENTS_BUCHHOLZ = "aob"
    OPPONENTS_RATING = "aro"
    OPPONENTS_RATING_CUT_1 = "aro-c1"
    PERFORMANCE = "tpr"
    PROGRESSIVE_SCORE = "ps"

    @property
    def code(self) -> str:
        """The same in every language."""
        return self.value.upper()

    @property
    def title(self) -> str:
        return say(_TITLES[self])


_TITLES = {
    TieBreak.DIRECT_ENCOUNTER: phrase("Direct encounter"),
    TieBreak.SONNEBORN_BERGER: phrase("Sonneborn-Berger"),
    TieBreak.WINS: phrase("Number of wins"),
    TieBreak.GAMES_WON: phrase("Games won over the board"),
    TieBreak.GAMES_WITH_BLACK: phrase("Games with Black"),
    TieBreak.WINS_WITH_BLACK: phrase("Wins with Black"),
    TieBreak.KOYA: phrase("Koya"),
    TieBreak.BUCHHOLZ: phrase("Buchholz"),
    TieBreak.BUCHHOLZ_CUT_1: phrase("Buchholz Cut 1"),
    TieBreak.BUCHHOLZ_CUT_2: phrase("Buchholz Cut 2"),
    TieBreak.BUCHHOLZ_MEDIAN: phrase("Median Buchholz"),
    TieBreak.SONNEBORN_BERGER_CUT_1: phrase("Sonneborn-Berger Cut 1"),
    TieBreak.FORE_BUCHHOLZ: phrase("Fore Buchholz"),
    TieBreak.OPPONENTS_BUCHHOLZ: phrase("Opponents' average Buchholz"),
    TieBreak.OPPONENTS_RATING: phrase("Opponents' average rating"),
    TieBreak.OPPONENTS_RATING_CUT_1: phrase("Opponents' average rating Cut 1"),
    TieBreak.PERFORMANCE: phrase("Performance rating"),
    TieBreak.PROGRESSIVE_SCORE: phrase("Progressive score"),
}
