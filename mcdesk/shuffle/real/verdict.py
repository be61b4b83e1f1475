"""What a deck's rising sequences say about how often it was riffled. Every chance is exact."""

from dataclasses import dataclass

from propcache import cached_property

from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.rising import likeliest_riffles, sequence_laws
from mcdesk.shuffle.sentences import chance_text, sequences_text
from mcdesk.wording import say, say_count

TOO_FEW = 0.05  # a random deck has so few with at most this chance
FAR_TOO_MANY = 0.001
FITS = 0.025  # in each tail


@dataclass(frozen=True)
class DeckVerdict:
    cards: int
    sequences: int

    @property
    def chance_of_so_few(self) -> float:
        return sequence_laws(self.cards).at_most(self.sequences)

    @cached_property
    def riffles(self) -> int | None:
        return likeliest_riffles(self.cards, self.sequences)

    @property
    def upside_down(self) -> "DeckVerdict":
        """Of the same deck, read from its other end."""
        return DeckVerdict(self.cards, self.cards + 1 - self.sequences)

    @property
    def too_few(self) -> bool:
        return self.chance_of_so_few < TOO_FEW

    @property
    def too_many(self) -> bool:
        return self.upside_down.chance_of_so_few < FAR_TOO_MANY

    @property
    def headline(self) -> str:
        if self.sequences == 1:
            return say("This deck is still in its starting order")
        if self.too_many:
            return say("This deck is not random: it looks turned round")
        if self.too_few and self.riffles is not None:
            return say("This deck looks like {riffles}", riffles=Riffle().amount(self.riffles))
        return say("This deck could be random")

    @property
    def reasons(self) -> list[str]:
        sequences = sequences_text(self.sequences)
        if self.too_many:
            return [
                say(
                    "It has {sequences}. A random deck has so many with a chance of {chance}.",
                    sequences=sequences,
                    chance=chance_text(self.upside_down.chance_of_so_few),
                ),
                say(
                    "Read from the other end it has {sequences}. Dealing reverses a deck.",
                    sequences=sequences_text(self.upside_down.sequences),
                ),
            ]
        found = say(
            "It has {sequences}. A random deck has so few with a chance of {chance}.",
            sequences=sequences,
            chance=chance_text(self.chance_of_so_few),
        )
        return [found, self._caution()]

    def _caution(self) -> str:
        if not self.too_few:
            return say(
                "That proves nothing: this test only catches too few riffles, from the right start."
            )
        doubled = self.sequences - 1
        if doubled == 1:
            return say("A single cut does the same.")
        if doubled.bit_count() == 1 and (doubled.bit_length() - 1) != self.riffles:
            return say(
                "A cut can add one sequence, so {riffles} and a cut would fit too.",
                riffles=Riffle().amount(doubled.bit_length() - 1),
            )
        fitting = self._fitting_riffles()
        if fitting in ([], [self.riffles]):
            return say("No other number of riffles makes this order as likely.")
        if fitting[-1] == sequence_laws(self.cards).most_riffles:
            return say_count(
                "One deck is weak evidence: {count} riffle or more could also give this.",
                "One deck is weak evidence: {count} riffles or more could also give this.",
                fitting[0],
            )
        return say(
            "Anything from {fewest} to {most} riffles could give this.",
            fewest=min(fitting[0], self.riffles or 0),
            most=max(fitting[-1], self.riffles or 0),
        )

    def _fitting_riffles(self) -> list[int]:
        """The counts after which this many sequences would be no surprise."""
        return [
            riffles
            for riffles, law in enumerate(sequence_laws(self.cards).riffled)
            if min(law[: self.sequences].sum(), law[self.sequences - 1 :].sum()) >= FITS
        ]
