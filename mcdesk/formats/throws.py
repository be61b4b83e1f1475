"""Real throws on disk: the file that keeps them between starts, and the table they export as."""

import msgspec

from mcdesk.buffon.classroom import Classroom, Finding, Findings, Group
from mcdesk.buffon.estimate import NO_ESTIMATE
from mcdesk.errors import InputError
from mcdesk.formats.table import Cell, Table

VERSION = 1
HEADER = (
    "group", "throws", "crossings", "pi", "pi_low", "pi_high", "interval",
    "needle_length", "line_spacing", "note",
)  # fmt: skip


class _Versioned(msgspec.Struct):
    version: int


class _Saved(_Versioned):
    needle: float
    spacing: float
    groups: tuple[Group, ...]


def encode(classroom: Classroom) -> bytes:
    saved = _Saved(VERSION, classroom.needle, classroom.spacing, classroom.groups)
    return msgspec.json.format(msgspec.json.encode(saved)) + b"\n"


def decode(data: bytes) -> Classroom:
    try:
        if msgspec.json.decode(data, type=_Versioned).version > VERSION:
            raise InputError("They were saved by a newer mcdesk.")
        saved = msgspec.json.decode(data, type=_Saved)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"The file is damaged ({error}).") from None
    return Classroom(saved.groups, saved.needle, saved.spacing)


def findings_table(findings: Findings) -> Table:
    """A row for each group and a last one for the pool, at full precision."""
    sizes = findings.classroom.needle, findings.classroom.spacing

    def row(finding: Finding) -> list[Cell]:
        group, found = finding.group, finding.estimate
        figures = (found.pi, found.low, found.high, found.method.value) if found else (None,) * 4
        note = finding.problem or ("" if found else NO_ESTIMATE)
        return [group.name, group.throws, group.crossings, *figures, *sizes, note]

    return Table(HEADER, [row(finding) for finding in (*findings.groups, findings.pool)])
