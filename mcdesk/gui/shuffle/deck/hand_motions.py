"""How the shuffles done in the hands move.

Each is worked out from the deck before and after, so it can only show the permutation that the
core produced. Arrays are indexed by card.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from mcdesk.gui.shuffle.deck.layout import ANGLE, DEPTH, Pose, RibbonLayout, X, Y
from mcdesk.gui.shuffle.deck.motion import Motion
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.overhand import Overhand
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.methods.top_to_random import TopToRandom


def riffle(layout: RibbonLayout, start: Pose, end: Pose) -> Motion:
    """Cut, fan a packet in each hand, let the cards fall from under them, and square up."""
    side = _side_of_cut(start, end)
    held = start.copy()
    for hand in (-1, 1):
        packet = side == hand
        along = start[DEPTH, packet] - start[DEPTH, packet].mean()
        reach = min(0.3 * layout.spacing, 0.25 * layout.card_width) * along
        held[X, packet] = layout.width / 2 + hand * _hand_offset(layout) + reach
        held[ANGLE, packet] = -hand * 9 + 24 * along / layout.cards
        held[Y, packet] = layout.hand_y + 0.1 * layout.card_height * (1 - hand * along / len(along))
    fallen = end.copy()
    clear_of_the_footer = min(layout.ribbon_y, layout.height - 0.7 * layout.card_height)
    fallen[Y] = clear_of_the_footer + (0.03 + 0.13 * side) * layout.card_height
    fallen[ANGLE] = -3 * side
    falls = 0.25 + 0.48 * end[DEPTH] / layout.cards
    motion = Motion(start).to(held, 0, 0.23).restack(end[DEPTH], 0.2)
    return motion.to(fallen, falls, falls + 0.14).to(end, 0.88, 1)


def faro(layout: RibbonLayout, start: Pose, end: Pose) -> Motion:
    """Cut exactly, hold the halves edge to edge, and weave them from one end."""
    side = _side_of_cut(start, end)
    parted = start.copy()
    parted[Y] = layout.ribbon_y + (0.51 * side - 0.36) * layout.card_height
    aligned = parted.copy()
    aligned[X] = end[X]
    woven = end.copy()
    woven[Y] = layout.ribbon_y + (0.25 * side - 0.25) * layout.card_height
    meets = 0.48 + 0.22 * end[DEPTH] / layout.cards
    motion = Motion(start).to(parted, 0, 0.18).restack(end[DEPTH], 0.18).to(aligned, 0.18, 0.46)
    return motion.to(woven, meets, meets + 0.12).to(end, 0.85, 1)


def overhand(layout: RibbonLayout, start: Pose, end: Pose) -> Motion:
    """Lift the deck, and let packets slide off its top, each onto those before it."""
    old_order = np.argsort(start[DEPTH])
    packet = np.empty(layout.cards)
    packet[old_order] = np.append(0, np.diff(end[DEPTH, old_order]) != 1).cumsum()
    packets = packet.max() + 1
    held = start.copy()
    gap = min(0.14 * layout.card_width, 0.15 * layout.width / packets)
    held[X] = 0.45 * (start[X] - layout.width / 2) + gap * (packet - packets / 2) + layout.width / 2
    held[Y], held[ANGLE] = layout.hand_y, -5
    dropped = end.copy()
    dropped[Y] = layout.ribbon_y + (0.07 + 0.09 * (packet % 2)) * layout.card_height
    flight = max(0.12, 0.7 / packets)
    drops = 0.18 + (0.7 - flight) * packet / max(packets - 1, 1)
    # A packet passes in front of the hand, and slides under the ribbon as it lands.
    motion = Motion(start).to(held, 0, 0.17).restack(start[DEPTH] + layout.cards, 0.01)
    motion.restack(end[DEPTH] + 2 * layout.cards, drops + 0.25 * flight)
    motion.restack(end[DEPTH], drops + 0.8 * flight)
    return motion.to(dropped, drops, drops + flight).to(end, 0.89, 1)


def top_to_random(layout: RibbonLayout, start: Pose, end: Pose) -> Motion:
    """Draw the top card clear, carry it along while a gap opens, and slide it in."""
    top = start[DEPTH].argmin()
    lifted = start.copy()
    lifted[Y, top], lifted[ANGLE, top] = layout.hand_y - 0.04 * layout.card_height, -4
    carried = end.copy()
    carried[[Y, ANGLE], top] = lifted[[Y, ANGLE], top]
    carried[X] += 0.12 * layout.card_width * np.sign(end[DEPTH] - end[DEPTH, top])
    carried[DEPTH] = start[DEPTH]
    motion = Motion(start).to(lifted, 0, 0.25).to(carried, 0.2, 0.72).restack(end[DEPTH], 0.7)
    return motion.to(end, 0.7, 1)


# With the seconds that each takes at normal speed.
HAND_MOTIONS: dict[type, tuple[Callable[[RibbonLayout, Pose, Pose], Motion], float]] = {
    Riffle: (riffle, 2.4),
    Faro: (faro, 2.2),
    Overhand: (overhand, 2.4),
    TopToRandom: (top_to_random, 0.8),
}


def _side_of_cut(start: Pose, end: Pose) -> NDArray[np.intp]:
    """-1 for the top packet and 1 for the bottom one, which starts the second rising sequence."""
    second = np.flatnonzero(np.diff(end[DEPTH, np.argsort(start[DEPTH])]) < 0)
    cut = second[0] + 1 if second.size else (start.shape[1] + 1) // 2
    return np.where(start[DEPTH] < cut, -1, 1)


def _hand_offset(layout: RibbonLayout) -> float:
    return 0.11 * layout.cards * layout.spacing + 0.65 * layout.card_width
