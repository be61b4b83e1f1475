"""The bottom-card argument in one deck, and in one album: who arrives, and when."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mcdesk.shuffle.cards import Card, simulated_pack
from mcdesk.shuffle.decks import CARDS
from mcdesk.shuffle.history import DeckHistory, deal_rng, one_deck
from mcdesk.shuffle.methods.top_to_random import TopToRandom


@dataclass(frozen=True)
class BottomCardHistory(DeckHistory):
    """One deck, up to its own T."""

    arrivals: tuple[int, ...]  # the move at which each wait ended

    def random_cards(self, moves: int) -> int:
        """How many cards at the bottom are known to be in random order."""
        return sum(arrival <= moves for arrival in self.arrivals)


def bottom_card_history(cards: int, seed: int, waits: int | None = None) -> BottomCardHistory:
    """Up to T, or through only the first `waits`."""
    moves = one_deck(TopToRandom(), cards, seed)
    states, arrivals = [next(moves)], list[int]()
    while len(arrivals) < (waits or cards):
        position = cards - 1 - len(arrivals)
        states.append(next(moves))
        if position == 0 or states[-1].orders[position, 0] != cards - 1:
            arrivals.append(len(states) - 1)
    return BottomCardHistory(TopToRandom(), states, tuple(arrivals))


class Arrivals(NamedTuple):
    """The first few cards to land under the bottom card of one deck."""

    bottom: Card
    cards: list[Card]  # by their turn
    order: list[int]  # the turns, from the top, when all have landed

    def happened(self, order: Sequence[int]) -> bool:
        """Whether this deck had that order on the way."""
        return list(order) == [turn for turn in self.order if turn < len(order)]


def first_arrivals(cards: int, seed: int, count: int) -> Arrivals:
    deck, pack = bottom_card_history(cards, seed, count), simulated_pack(cards)
    arrived = [int(deck.order(move - 1)[0]) for move in deck.arrivals]
    order = [arrived.index(card) for card in deck.order(-1)[-count:].tolist()]
    return Arrivals(pack[-1], [pack[card] for card in arrived], order)


def orders_under(count: int) -> list[tuple[int, ...]]:
    """Every order of so many arrivals. Those that come from the same shorter order are together."""
    if not count:
        return [()]
    return [
        (*order[:place], count - 1, *order[place:])
        for order in orders_under(count - 1)
        for place in range(count)
    ]


def album_purchases(stickers: int, seed: int) -> list[int]:
    """Stickers bought at random, up to the one that fills the album."""
    rng = deal_rng(seed, 0)
    bought, missing = list[int](), set(range(CARDS.check(stickers)))
    while missing:
        bought.append(int(rng.integers(stickers)))
        missing.discard(bought[-1])
    return bought
