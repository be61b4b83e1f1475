"""All that the Shuffling tab remembers. The fields' names are keys in a saved lesson."""

from dataclasses import dataclass

from mcdesk.errors import InputError
from mcdesk.shuffle.bottom_card import WAIT
from mcdesk.shuffle.decks import CARDS, DECKS, DEFAULT_CARDS, DEFAULT_DECKS, SHUFFLES
from mcdesk.shuffle.guessing import DEFAULT_RIFFLES, RIFFLES
from mcdesk.shuffle.landing import TINY_CARDS
from mcdesk.shuffle.methods.catalogue import METHODS
from mcdesk.shuffle.methods.faro import Faro, position_limit
from mcdesk.shuffle.methods.method import ShuffleMethod
from mcdesk.shuffle.methods.overhand import Overhand
from mcdesk.shuffle.methods.smoosh import Smoosh
from mcdesk.shuffle.mixing import HALF_WAY, THRESHOLD
from mcdesk.wording import say


@dataclass(frozen=True)
class ShuffleSetup:
    cards: int = DEFAULT_CARDS
    decks: int = DEFAULT_DECKS
    method: str = "riffle"
    cut_chance: float = Overhand.cut_chance
    palm_radius: float = Smoosh.palm_radius
    push: float = Smoosh.push
    shuffles: int = 2  # before looking where cards land
    tiny_cards: int = TINY_CARDS.high
    tiny_shuffles: int = 1
    histogram_riffles: int = 5
    bet_riffles: int = 6
    cheat_riffles: int = DEFAULT_RIFFLES
    threshold: float = HALF_WAY
    wait: int = 13
    in_shuffles: bool = False
    followed_position: int = 47
    wanted_position: int = 6

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise InputError(say("There is no shuffle called '{name}'.", name=self.method))
        for limit, values in (
            (CARDS, [self.cards]),
            (DECKS, [self.decks]),
            (SHUFFLES, [self.shuffles, self.tiny_shuffles]),
            (WAIT, [self.wait]),
            (TINY_CARDS, [self.tiny_cards]),
            (RIFFLES, [self.histogram_riffles, self.bet_riffles, self.cheat_riffles]),
            (position_limit(CARDS.high), [self.followed_position, self.wanted_position]),
        ):
            for value in values:
                limit.check(value)
        THRESHOLD.check(self.threshold)
        _ = self.overhand, self.smoosh  # which check their own settings

    @property
    def overhand(self) -> Overhand:
        return Overhand(self.cut_chance)

    @property
    def smoosh(self) -> Smoosh:
        return Smoosh(self.palm_radius, self.push)

    @property
    def faro(self) -> Faro:
        return Faro(self.in_shuffles)

    @property
    def chosen_method(self) -> ShuffleMethod:
        return {**METHODS, "overhand": self.overhand, "smoosh": self.smoosh}[self.method]
