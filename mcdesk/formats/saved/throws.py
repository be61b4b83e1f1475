"""Real throws in files: as the first release kept them, and as the table that they export as."""

import msgspec

from mcdesk.buffon.classroom import ClassFindings, Classroom, GroupFinding, PupilGroup
from mcdesk.buffon.words import NO_ESTIMATE
from mcdesk.errors import InputError
from mcdesk.formats.table import Cell, Table
from mcdesk.wording import say

VERSION = 1
POOL_NAME = "Pooled"  # never translated, so that a pasted export is not counted twice
HEADER = (
    "group", "throws", "crossings", "pi", "pi_low", "pi_high", "interval",
    "needle_length", "line_spacing", "note", "chance_this_far_off", "too_far_off", "pooled",
)  # fmt: skip


class _ThrowsVersion(msgspec.Struct):
    version: int


class _SavedThrows(_ThrowsVersion):
    needle: float
    spacing: float
    groups: tuple[PupilGroup, ...]


def decode(data: bytes) -> Classroom:
    """Reads the first release's real-throws.json."""
    try:
        if msgspec.json.decode(data, type=_ThrowsVersion).version > VERSION:
            raise InputError(say("They were saved by a newer mcdesk."))
        saved = msgspec.json.decode(data, type=_SavedThrows)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(say("The file is damaged ({problem}).", problem=error)) from None
    return Classroom(saved.groups, saved.needle, saved.spacing)


def findings_table(findings: ClassFindings) -> Table:
    """A row for each group and a last one for the pool, at full precision."""
    sizes = findings.classroom.needle, findings.classroom.spacing

    def row(name: str, finding: GroupFinding) -> list[Cell]:
        group, found = finding.group, finding.estimate
        figures: list[Cell] = [None] * 4
        if found:
            figures = [found.pi, found.low, found.high, found.interval_kind.value]
        note = finding.problem or ("" if found else say(NO_ESTIMATE))
        luck = finding.chance, int(finding.too_far_off), int(finding.pooled)
        return [name, group.throws, group.crossings, *figures, *sizes, note, *luck]

    rows = [row(finding.group.name, finding) for finding in findings.groups]
    return Table(HEADER, [*rows, row(POOL_NAME, findings.pool)])
