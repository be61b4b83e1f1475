"""Real throws: what each group counted, and what that says about pi."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from mcdesk.buffon.estimate import CROSSINGS, THROWS, PiEstimate, chance_this_far_off, from_totals
from mcdesk.buffon.setup import LENGTH
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import phrase, say

GROUPS = Limit(phrase("The number of groups"), 0, 1000)
NEEDLE = Limit(phrase("The needle's length"), 0.01, 10_000.0)
SPACING = Limit(phrase("The distance between the lines"), 0.01, 10_000.0)

TOO_RARE_FOR_LUCK = 0.001
MOST_FALSE_ALARMS = 0.05  # the share of careful classes with a flagged group, however large


@dataclass(frozen=True)
class PupilGroup:
    """A count is None until it has been entered."""

    name: str = ""
    throws: int | None = None
    crossings: int | None = None
    left_out: bool = False

    def __post_init__(self) -> None:
        THROWS.check(self.throws or 0)
        CROSSINGS.check(self.crossings or 0)


def example_group() -> PupilGroup:
    return PupilGroup(say("Example"), 200, 127)


@dataclass(frozen=True)
class Classroom:
    """It may hold counts that cannot be right, so that they can be seen and mended."""

    groups: tuple[PupilGroup, ...] = field(default_factory=lambda: (example_group(),))
    needle: float = 1.0  # in the same unit as the spacing, whichever that is
    spacing: float = 1.0

    def __post_init__(self) -> None:
        GROUPS.check(len(self.groups))
        NEEDLE.check(self.needle)
        SPACING.check(self.spacing)

    @property
    def length(self) -> float:
        """In line spacings. Rounded, or 2.1 / 0.7 would be a little over 3."""
        return round(self.needle / self.spacing, 12)

    @property
    def own_groups(self) -> tuple[PupilGroup, ...]:
        return tuple(g for g in self.groups if replace(g, left_out=False) != example_group())

    def with_groups(self, groups: tuple[PupilGroup, ...]) -> Self:
        """The class's first own group puts the example out of the pool."""
        example = example_group()
        if self.groups == (example,) and len(groups) > 1 and groups[0] == example:
            groups = (replace(example, left_out=True), *groups[1:])
        return replace(self, groups=groups)


class GroupFinding(NamedTuple):
    group: PupilGroup
    estimate: PiEstimate | None = None
    problem: str = ""  # why the counts are impossible
    chance: float | None = None  # of being at least this far from pi by luck
    too_far_off: bool = False

    @property
    def pooled(self) -> bool:
        return self.chance is not None and not self.group.left_out


class ClassFindings(NamedTuple):
    classroom: Classroom
    groups: tuple[GroupFinding, ...]
    pool: GroupFinding


def judge(classroom: Classroom) -> ClassFindings:
    """Call it on a worker. The pool adds up the counts; an average of estimates would be biased."""
    length = classroom.length
    if not LENGTH.low <= length <= LENGTH.high:
        raise InputError(
            say(
                "The needle must be from {low:g} to {high:g} times the line spacing. "
                "Are both lengths in the same unit?",
                low=LENGTH.low,
                high=LENGTH.high,
            )
        )
    too_rare = min(TOO_RARE_FOR_LUCK, MOST_FALSE_ALARMS / max(len(classroom.groups), 1))
    findings = tuple(judge_group(group, length, too_rare) for group in classroom.groups)
    usable = [finding.group for finding in findings if finding.pooled]
    throws = sum(group.throws or 0 for group in usable)
    crossings = sum(group.crossings or 0 for group in usable)
    return ClassFindings(
        classroom, findings, judge_group(PupilGroup("", throws, crossings), length)
    )


def judge_group(
    group: PupilGroup, length: float, too_rare: float = TOO_RARE_FOR_LUCK
) -> GroupFinding:
    if group.throws is None or group.crossings is None:
        return GroupFinding(group)
    try:
        estimate = from_totals(length, group.throws, group.crossings)
    except InputError as error:
        return GroupFinding(group, problem=str(error))
    chance = chance_this_far_off(length, group.throws, group.crossings)
    return GroupFinding(group, estimate, "", chance, chance < too_rare)
