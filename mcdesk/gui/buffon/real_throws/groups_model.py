"""The table of real throws: a row a group, and a blank one to add the next."""

from dataclasses import replace

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor

from mcdesk.buffon import estimate, words
from mcdesk.buffon.classroom import ClassFindings, GroupFinding, PupilGroup
from mcdesk.errors import InputError
from mcdesk.formats.pasting.throws import read_count
from mcdesk.gui.shared.labels import tooltip
from mcdesk.gui.shared.theme import theme
from mcdesk.wording import number, phrase, say

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

TITLES = (
    phrase("Group"),
    phrase("Throws"),
    phrase("Crossings"),
    phrase("Estimate"),
    phrase("95% interval"),
    phrase("Use"),
)
NAME, THROWS, CROSSINGS, ESTIMATE, INTERVAL, POOLED = range(len(TITLES))


class GroupsModel(QAbstractTableModel):
    """It changes nothing itself: an edit is proposed, and comes back through `show_groups`."""

    proposed = Signal(object)  # the groups after the edit
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows: list[PupilGroup | None] = [None]
        self._findings: dict[PupilGroup, GroupFinding] = {}
        self._length = 1.0

    def show_groups(self, groups: tuple[PupilGroup, ...]) -> None:
        # Not a reset, which would lose the cursor's place while someone types down a column.
        rows = [*groups, None]
        before, after = len(self._rows), len(rows)
        shared = min(before, after)
        self._rows[:shared] = rows[:shared]
        self.dataChanged.emit(self.index(0, NAME), self.index(shared - 1, POOLED))
        if after > before:
            self.beginInsertRows(QModelIndex(), before, after - 1)
            self._rows = rows
            self.endInsertRows()
        elif after < before:
            self.beginRemoveRows(QModelIndex(), after, before - 1)
            self._rows = rows
            self.endRemoveRows()

    def show_findings(self, findings: ClassFindings | None, answers: bool = True) -> None:
        """Without the `answers`, it only marks counts that are impossible."""
        groups = findings.groups if findings else ()
        self._findings = {each.group: each for each in groups if answers or each.problem}
        self._length = findings.classroom.length if findings else 1.0
        # Not the columns that are typed in, or Qt would empty an open editor.
        self.dataChanged.emit(self.index(0, ESTIMATE), self.index(len(self._rows) - 1, POOLED))

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(TITLES)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return say(TITLES[section])
        if orientation == Qt.Orientation.Horizontal and role == Role.TextAlignmentRole:
            return _alignment(section)
        return super().headerData(section, orientation, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if index.isValid() and index.column() <= CROSSINGS:
            flags |= Qt.ItemFlag.ItemIsEditable
        if index.isValid() and index.column() == POOLED and self._rows[index.row()]:
            flags |= Qt.ItemFlag.ItemIsUserCheckable
        return flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        is_new, column = self._rows[index.row()] is None, index.column()
        group = self._rows[index.row()] or PupilGroup()
        finding = self._findings.get(group, GroupFinding(group))
        if role == Role.DisplayRole and is_new:
            return say("New…") if column == NAME else ""
        if role in (Role.DisplayRole, Role.EditRole):
            return _cells(finding, group in self._findings)[column]
        if role == Role.CheckStateRole and column == POOLED and not (is_new or finding.problem):
            return Qt.CheckState.Unchecked if group.left_out else Qt.CheckState.Checked
        if role == Role.TextAlignmentRole:
            return _alignment(column)
        if role == Role.ForegroundRole and (is_new or group.left_out):
            return QColor(theme().muted)
        if role == Role.ForegroundRole and (finding.problem or finding.too_far_off):
            return QColor(theme().bad)
        if role == Role.ToolTipRole and (tip := self._tip(finding, column)):
            return tooltip(tip)
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if role == Role.CheckStateRole and self.flags(index) & Qt.ItemFlag.ItemIsUserCheckable:
            groups = self._groups()
            left_out = Qt.CheckState(value) is Qt.CheckState.Unchecked
            groups[index.row()] = replace(groups[index.row()], left_out=left_out)
            self._propose(groups)
            return True
        if role != Role.EditRole or not self.flags(index) & Qt.ItemFlag.ItemIsEditable:
            return False
        return self.fill(index, [str(value)])

    def fill(self, start: Index, texts: list[str]) -> bool:
        """Enters `texts` down a column as one edit, adding groups as needed."""
        groups = self._groups()
        groups += [PupilGroup()] * (start.row() + len(texts) - len(groups))
        try:
            for row, text in enumerate(texts, start.row()):
                groups[row] = _edited(groups[row], start.column(), text)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        self._propose(groups)
        return True

    def clear_cells(self, cells: list[QModelIndex]) -> None:
        groups = self._groups()
        for cell in cells:
            groups[cell.row()] = _edited(groups[cell.row()], cell.column(), "")
        self._propose(groups)

    def _groups(self) -> list[PupilGroup]:
        return [group or PupilGroup() for group in self._rows]

    def _propose(self, groups: list[PupilGroup]) -> None:
        self.proposed.emit(tuple(g for g in groups if g != PupilGroup(left_out=g.left_out)))

    def _tip(self, finding: GroupFinding, column: int) -> str:
        if column == POOLED:
            return say("Untick a group to leave it out of the class's total")
        if column == NAME:
            return finding.group.name
        meaning = words.interval_meaning(finding.estimate) if finding.estimate else ""
        return finding.problem or words.luck_sentence(finding, self._length) or meaning


def _edited(group: PupilGroup, column: int, text: str) -> PupilGroup:
    if column == THROWS:
        return replace(group, throws=read_count(text, estimate.THROWS))
    if column == CROSSINGS:
        return replace(group, crossings=read_count(text, estimate.CROSSINGS))
    return replace(group, name=text.strip()) if column == NAME else group


def _cells(finding: GroupFinding, is_judged: bool) -> list[str]:
    group, found = finding.group, finding.estimate
    counts = ["" if count is None else number(count) for count in (group.throws, group.crossings)]
    pi = words.estimate_text(found) if found else ""
    if finding.problem:
        remark = say("⚠ impossible")
    elif finding.too_far_off:
        remark = say("⚠ too far off")
    elif found:
        remark = words.interval_text(found)
    else:
        remark = say(words.NO_ESTIMATE) if is_judged else ""
    return [
        group.name,
        *counts,
        pi,
        remark,
        say("no") if group.left_out or finding.problem else say("yes"),
    ]


def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignLeft if column in (NAME, POOLED) else Qt.AlignmentFlag.AlignRight
    if column == INTERVAL:
        side = Qt.AlignmentFlag.AlignHCenter
    return side | Qt.AlignmentFlag.AlignVCenter
