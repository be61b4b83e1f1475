"""The words of each step, and the question that stands in for them while the class predicts."""

from collections.abc import Callable
from functools import partial

from mcdesk.buffon.series import NeedleSeries
from mcdesk.buffon.wire import WireShape
from mcdesk.gui.buffon.equations import Blackboard
from mcdesk.gui.buffon.why_pi.needle_picture import MOST_MARKS, NeedlePicture, NeedleScene
from mcdesk.gui.buffon.why_pi.wire_picture import WirePicture
from mcdesk.gui.shared.lessons.argument import Step
from mcdesk.wording import say


def needle_steps(picture: NeedlePicture, needles: NeedleSeries | None) -> list[Step]:
    def step(scene: NeedleScene, words: str, question: str = "") -> Step:
        return Step(words, picture, partial(picture.show_scene, scene), question)

    return [
        step(
            NeedleScene.NEEDLE,
            say(
                "Drag the needle, and turn it by its ends. It crosses when its height bridges "
                "the gap from its lowest point up to the next line."
            ),
        ),
        step(
            NeedleScene.BOX,
            say(
                "So only the angle and the gap matter, and they make one point in this box. "
                "Move the needle, or the point, and see which points cross."
            ),
        ),
        step(
            NeedleScene.CURVE,
            say(
                "The needle's height is its length × sin(angle). It crosses whenever the gap "
                "is smaller than that: whenever its point is under the curve."
            ),
            say("Which part of the box holds the needles that cross? Try it, then sketch it."),
        ),
        step(
            NeedleScene.THROWS,
            _share_under_curve(needles),
            say("A random throw can land anywhere in the box. What share of the box crosses?"),
        ),
        step(
            NeedleScene.AREAS,
            say(
                "So the chance is one area over the other: 2 × length / (π × spacing). The "
                "area under the curve takes calculus, but a wire finds it without."
            ),
            say("Half a turn is π radians. What is the area of the box? And under the curve?"),
        ),
    ]


def _share_under_curve(needles: NeedleSeries | None) -> str:
    if needles is None:
        return say("A random throw can land anywhere in the box, all places alike.")
    counts = {"throws": needles.throws, "under": needles.score, "drawn": MOST_MARKS}
    if needles.throws > MOST_MARKS:
        return say(
            "A random throw can land anywhere in the box. Of {throws:,} throws, {under:,} are "
            "under the curve. Only {drawn:,} are drawn.",
            **counts,
        )
    return say(
        "A random throw can land anywhere in the box, all places alike. Of these {throws:,} "
        "throws, {under:,} are under the curve.",
        **counts,
    )


def wire_steps(picture: WirePicture) -> list[Step]:
    def step(shape: WireShape, words: str, question: str, pieces: bool = True) -> Step:
        return Step(words, picture, partial(picture.show_wire, shape, pieces), question)

    return [
        step(
            WireShape.STRAIGHT,
            say(
                "This long wire is six equal needles, each with the same average crossings. "
                "Averages add up, so six times the length gives six times the crossings."
            ),
            say(
                "This long wire is six equal needles. How many times as often as one of them "
                "does it cross a line?"
            ),
        ),
        step(
            WireShape.CORNER,
            say(
                "Bend it. Each piece still lands at a random place and angle, so each keeps "
                "its average, and so does the whole wire."
            ),
            say("Bend it. Will it now cross more lines on average, or fewer?"),
        ),
        step(
            WireShape.ZIGZAG,
            say(
                "Fold it up. Now it can cross as many as six times. But the "
                "average stays: that depends only on the wire's length."
            ),
            say("Fold it up. How many crossings can you make? What is the average now?"),
        ),
        step(
            WireShape.HEXAGON,
            say(
                "Close it into a hexagon, and it nearly always crosses twice. The average is "
                "still the same, give or take some luck."
            ),
            say("Close it into a hexagon, and drag it about. What is the average now?"),
        ),
        step(
            WireShape.CIRCLE,
            say(
                "A circle as wide as the spacing always crosses twice: try it. So the "
                "average was exactly 2 all along, for a wire of length π × spacing."
            ),
            say(
                "This circle is as wide as the spacing. How often does it cross? "
                "And how long is the wire?"
            ),
            pieces=False,
        ),
    ]


def formula_steps(
    board: Blackboard, scale_down: Callable[[], None], turn_round: Callable[[], None]
) -> list[Step]:
    return [
        Step(
            say(
                "Crossings grow in step with length, so scale down from the circle. A short "
                "needle crosses once at most, so its average is also its chance."
            ),
            board,
            scale_down,
            say("Crossings grow in step with length. How many does a needle get?"),
        ),
        Step(
            say(
                "After many throws, the share that cross is close to that chance. Swap π and "
                "the crossings, and the throws measure π."
            ),
            board,
            turn_round,
            say("The share that cross is close to that chance. Turn it round to find π."),
        ),
    ]
