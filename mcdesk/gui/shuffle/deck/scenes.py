"""What the table shows: a shuffle, or for the smoosh also spreading and gathering the cards."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from mcdesk.gui.shuffle.deck.hand_motions import HAND_MOTIONS
from mcdesk.gui.shuffle.deck.layout import ANGLE, DEPTH, MARGIN, SCALE, Pose, RibbonLayout, X, Y
from mcdesk.gui.shuffle.deck.motion import Motion
from mcdesk.shuffle.history import DeckHistory
from mcdesk.shuffle.methods.method import Shuffled
from mcdesk.shuffle.methods.smoosh import OnTable, Points

SMOOSH_SECONDS = 0.8
TABLE_SCALE = 0.58


class DeckMoment(NamedTuple):
    shuffles: int
    on_table: bool = False


class DeckScene(NamedTuple):
    before: DeckMoment
    after: DeckMoment

    def seconds(self, history: DeckHistory) -> float:
        if isinstance(history.states[0], OnTable):
            return SMOOSH_SECONDS
        return HAND_MOTIONS[type(history.method)][1]


class Choreography(NamedTuple):
    cards: Motion
    palm: Motion | None = None  # of one column


def next_scene(history: DeckHistory, now: DeckMoment, *, go_on: bool) -> DeckScene | None:
    """Smooshed cards stay on the table from one move to the next, and are gathered at the end."""
    if not go_on or now.shuffles == history.shuffles:
        return DeckScene(now, DeckMoment(now.shuffles)) if now.on_table else None
    if isinstance(history.states[0], OnTable) and not now.on_table:
        return DeckScene(now, DeckMoment(now.shuffles, on_table=True))
    return DeckScene(now, DeckMoment(now.shuffles + 1, now.on_table))


def choreography(layout: RibbonLayout, history: DeckHistory, scene: DeckScene) -> Choreography:
    old, new = (history.states[moment.shuffles] for moment in scene)
    start = _pose(layout, old, on_table=scene.before.on_table)
    end = _pose(layout, new, on_table=scene.after.on_table)
    if scene.before == scene.after:
        return Choreography(Motion(start))
    if not isinstance(old, OnTable) or not isinstance(new, OnTable):
        return Choreography(HAND_MOTIONS[type(history.method)][0](layout, start, end))
    if old is new:
        sweep = 0.4 * np.argsort(old.orders[:, 0]) / layout.cards
        return Choreography(Motion(start).to(end, sweep, sweep + 0.6))
    return _palm_move(layout, old, new, start, end)


def table_area(layout: RibbonLayout) -> QRectF:
    """The model's square table, seen at a slant."""
    height = layout.height - TABLE_SCALE * layout.card_height - MARGIN
    width = min(layout.width - 1.4 * layout.card_height - 2 * MARGIN, 10 * height)
    return QRectF((layout.width - width) / 2, (layout.height - height) / 2, width, height)


def _pose(layout: RibbonLayout, state: Shuffled, *, on_table: bool) -> Pose:
    if not on_table or not isinstance(state, OnTable):
        return layout.at_rest(state.orders[:, 0])
    pose = _scattered(layout, state.points[..., 0])
    pose[DEPTH] = state.stack[:, 0].argsort().argsort()
    return pose


def _on_table(layout: RibbonLayout, points: Points) -> Pose:
    area, pose = table_area(layout), np.zeros((5, points.shape[1]))
    pose[X] = area.left() + points[0] * area.width()
    pose[Y] = area.top() + points[1] * area.height()
    pose[SCALE] = TABLE_SCALE
    return pose


def _scattered(layout: RibbonLayout, points: Points) -> Pose:
    """The model piles cards on one point. Here they fan out, and then lie still."""
    pose, card = _on_table(layout, points), np.arange(layout.cards)
    moved = points[1] != 0.5
    phase = 2.4 * card + 40 * points[0] + 17 * points[1]
    pose[X] += moved * 0.55 * layout.card_width * np.cos(phase)
    pose[Y] += moved * 0.14 * layout.card_width * np.sin(1.7 * phase)
    pose[ANGLE] = moved * 65 * np.sin(3.1 * phase)
    return pose


def _palm_move(
    layout: RibbonLayout, old: OnTable, new: OnTable, start: Pose, end: Pose
) -> Choreography:
    assert new.palm
    covered = new.palm.covered[:, 0]
    under_palm = np.where(covered, new.palm.gathered_at[..., 0], old.points[..., 0])
    gathered = _scattered(layout, under_palm)
    gathered[DEPTH] = end[DEPTH]
    cards = Motion(start).restack(end[DEPTH], 0.3)
    cards.to(gathered, 0.28, 0.66, swirl=0.18).to(end, 0.66, 1)
    came_from = old.palm.pushed_to if old.palm else new.palm.centre
    path = (came_from, new.palm.centre, new.palm.gathered_at, new.palm.pushed_to)
    first, landed, inside, pushed = (_on_table(layout, points[..., 0]) for points in path)
    palm = Motion(first).to(landed, 0, 0.26).to(inside, 0.4, 0.66).to(pushed, 0.66, 1)
    return Choreography(cards, palm)
