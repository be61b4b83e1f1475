"""What the user chooses about a card. Each value is a word of the command line."""

from enum import Enum

import msgspec

from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import Phrase, phrase

LONGEST_CAPTION = 200  # characters of a title or a credit


class CardKind(Enum):
    STANDINGS = "standings"
    CHART = "chart"
    BRACKET = "bracket"
    STAKES = "stakes"


class CardShape(Enum):
    WIDE = "wide"
    SQUARE = "square"
    PORTRAIT = "portrait"


class CardTheme(Enum):
    LIGHT = "light"
    DARK = "dark"
    TRANSPARENT = "transparent"


TITLES: dict[Enum, Phrase] = {
    CardKind.STANDINGS: phrase("Standings and chances"),
    CardKind.CHART: phrase("Chances by round"),
    CardKind.BRACKET: phrase("Bracket"),
    CardKind.STAKES: phrase("What is at stake"),
    CardShape.WIDE: phrase("16:9, 1920 × 1080"),
    CardShape.SQUARE: phrase("Square, 1080 × 1080"),
    CardShape.PORTRAIT: phrase("Portrait, 1080 × 1350"),
    CardTheme.LIGHT: phrase("Light"),
    CardTheme.DARK: phrase("Dark"),
    CardTheme.TRANSPARENT: phrase("Transparent"),
}


class CardDesign(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: CardKind = CardKind.STANDINGS
    shape: CardShape = CardShape.WIDE
    theme: CardTheme = CardTheme.LIGHT
    title: str = ""  # without one, the card has its own, which follows the play
    credit: str = ""


def kinds_for(tournament: Tournament) -> list[CardKind]:
    has_bracket = tournament.bracket.rounds > 1
    return [kind for kind in CardKind if kind is not CardKind.BRACKET or has_bracket]
