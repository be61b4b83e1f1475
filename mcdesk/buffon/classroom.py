"""Real throws: what each group counted, and what that says about pi."""

from dataclasses import dataclass
from typing import NamedTuple

from mcdesk.buffon.estimate import CROSSINGS, THROWS, Estimate, from_totals
from mcdesk.buffon.setup import LENGTH
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import phrase

GROUPS = Limit(phrase("The number of groups"), 0, 1000)
NEEDLE = Limit(phrase("The needle's length"), 0.01, 10_000.0)
SPACING = Limit(phrase("The distance between the lines"), 0.01, 10_000.0)


@dataclass(frozen=True)
class Group:
    """A count is None until it has been entered."""

    name: str = ""
    throws: int | None = None
    crossings: int | None = None

    def __post_init__(self) -> None:
        THROWS.check(self.throws or 0)
        CROSSINGS.check(self.crossings or 0)


EXAMPLE = Group("Example", 200, 127)


@dataclass(frozen=True)
class Classroom:
    """It may hold counts that cannot be right, so that they can be seen and mended."""

    groups: tuple[Group, ...] = (EXAMPLE,)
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


class Finding(NamedTuple):
    group: Group
    estimate: Estimate | None = None
    problem: str = ""  # why the group is left out of the pool, if its counts are impossible

    @property
    def pooled(self) -> bool:
        return not self.problem and None not in (self.group.throws, self.group.crossings)


class Findings(NamedTuple):
    classroom: Classroom
    groups: tuple[Finding, ...]
    pool: Finding


def judge(classroom: Classroom) -> Findings:
    """Call it on a worker. The pool adds up the counts; an average of estimates would be biased."""
    length = LENGTH.check(classroom.length)
    findings = tuple(_finding(group, length) for group in classroom.groups)
    usable = [finding.group for finding in findings if finding.pooled]
    throws = sum(group.throws or 0 for group in usable)
    crossings = sum(group.crossings or 0 for group in usable)
    return Findings(classroom, findings, _finding(Group("Pooled", throws, crossings), length))


def _finding(group: Group, length: float) -> Finding:
    if group.throws is None or group.crossings is None:
        return Finding(group)
    try:
        return Finding(group, from_totals(length, group.throws, group.crossings))
    except InputError as error:
        return Finding(group, problem=str(error))
