"""Playing cards, and the orders in which a pack usually starts."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from mcdesk.wording import Phrase, phrase, say

SUITS = "♠♥♦♣"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
ACE_HIGH = (*RANKS[1:], "A")
# With the suit in them, so that a translator can tell the king from any other K.
LETTERED = {
    "A": phrase("A{suit}"),
    "J": phrase("J{suit}"),
    "Q": phrase("Q{suit}"),
    "K": phrase("K{suit}"),
}


class Card(NamedTuple):
    rank: str
    suit: str

    @property
    def red(self) -> bool:
        return self.suit in "♥♦"

    @property
    def corner(self) -> str:
        """The rank as it is printed on the card, in the language in use."""
        return say(LETTERED[self.rank], suit="") if self.rank in LETTERED else self.rank

    @property
    def name(self) -> str:
        return self.corner + self.suit

    @property
    def code(self) -> str:
        """The same in every language, for files."""
        return self.rank + self.suit


def _by_suit(suits: str, ranks: Iterable[str]) -> tuple[Card, ...]:
    return tuple(Card(rank, suit) for suit in suits for rank in ranks)


PACK = _by_suit(SUITS, RANKS)
PIQUET_PACK = _by_suit(SUITS, ACE_HIGH[5:])


class UsualStart(NamedTuple):
    title: Phrase
    cards: tuple[Card, ...]  # from the top


USUAL_STARTS = {
    "ace-to-king": UsualStart(phrase("Ace to king of ♠ ♥ ♦ ♣"), PACK),
    "two-to-ace": UsualStart(phrase("Two to ace of ♠ ♥ ♦ ♣"), _by_suit(SUITS, ACE_HIGH)),
    "new-pack": UsualStart(
        phrase("Ace to king of ♥ ♣, king to ace of ♦ ♠"),
        _by_suit("♥♣", RANKS) + _by_suit("♦♠", RANKS[::-1]),
    ),
    "piquet": UsualStart(phrase("32 cards: seven to ace of ♠ ♥ ♦ ♣"), PIQUET_PACK),
    "two-suits": UsualStart(phrase("26 cards: ace to king of ♠ ♥"), _by_suit("♠♥", RANKS)),
}


@lru_cache(maxsize=4)
def simulated_pack(cards: int) -> tuple[Card, ...]:
    """What each card's number stands for: 32 are a piquet pack, and more than 52 several packs."""
    pack = PIQUET_PACK if cards == len(PIQUET_PACK) else PACK
    return tuple(pack[card % len(pack)] for card in range(cards))


def name_of(card: int, cards: int) -> str:
    """Tells apart the cards of several packs: '7♥', or '7♥ (pack 2)'."""
    name = simulated_pack(cards)[card].name
    if cards <= len(PACK):
        return name
    return say("{card} (pack {pack})", card=name, pack=card // len(PACK) + 1)
