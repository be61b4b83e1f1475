"""Each shuffle's law from its definition, in fractions, by listing every way it can go."""

import itertools
import math
from collections import Counter
from fractions import Fraction


def riffle(cards):
    """Cut binomially, then drop from each packet with a chance in proportion to its size."""

    def drops(top, bottom):
        if not top or not bottom:
            yield top + bottom, Fraction(1)
            return
        share = Fraction(len(top), len(top) + len(bottom))
        for rest, chance in drops(top[1:], bottom):
            yield (top[0], *rest), chance * share
        for rest, chance in drops(top, bottom[1:]):
            yield (bottom[0], *rest), chance * (1 - share)

    deck, law = tuple(range(cards)), Counter()
    for cut in range(cards + 1):
        for order, chance in drops(deck[:cut], deck[cut:]):
            law[order] += chance * Fraction(math.comb(cards, cut), 2**cards)
    return law


def top_to_random(cards):
    rest = tuple(range(1, cards))
    return {(*rest[:place], 0, *rest[place:]): Fraction(1, cards) for place in range(cards)}


def overhand(cards, chance):
    law = Counter()
    for cuts in itertools.product([False, True], repeat=cards - 1):
        edges = [0, *(gap + 1 for gap, cut in enumerate(cuts) if cut), cards]
        packets = [range(*ends) for ends in itertools.pairwise(edges)]
        order = tuple(card for packet in reversed(packets) for card in packet)
        law[order] += math.prod(chance if cut else 1 - chance for cut in cuts)
    return law


def repeated(one_shuffle, shuffles):
    """The laws after 0, 1, ... shuffles."""
    laws = [{tuple(sorted(next(iter(one_shuffle)))): Fraction(1)}]
    for _ in range(shuffles):
        law = Counter()
        for order, chance in laws[-1].items():
            for sources, step in one_shuffle.items():
                law[tuple(order[source] for source in sources)] += chance * step
        laws.append(law)
    return laws


def chances(law):
    """For every order, in dictionary order."""
    return [float(law.get(order, 0)) for order in itertools.permutations(sorted(next(iter(law))))]


def distance(law):
    every = chances(law)
    return sum(abs(chance - 1 / len(every)) for chance in every) / 2


def separation(law):
    every = chances(law)
    return 1 - len(every) * min(every)


def smoosh(random, cards, moves, radius, push):
    """One deck, with the cards in a list from the lowest on the table to the highest."""

    def clamped(x, y):
        return min(max(x, 0), 1), min(max(y, 0), 1)

    table = [(card, ((card + 0.5) / cards, 0.5)) for card in range(cards)]
    for _ in range(moves):
        palm = (9, 9)
        while math.dist(palm, clamped(*palm)) > radius:
            palm = random.uniform(-radius, 1 + radius), random.uniform(-radius, 1 + radius)
        (x, y), angle = clamped(*palm), random.uniform(0, math.tau)
        ends = [(x, y), clamped(x + push * math.cos(angle), y + push * math.sin(angle))]
        moved = [(card, random.choice(ends)) for card, at in table if math.dist(at, palm) <= radius]
        table = [(card, at) for card, at in table if math.dist(at, palm) > radius] + moved
    return tuple(card for card, _ in sorted(table, key=lambda entry: entry[1][0]))
