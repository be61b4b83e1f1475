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

from mcdesk.buffon.classroom import Finding, Findings, Group
from mcdesk.buffon.estimate import NO_ESTIMATE
from mcdesk.errors import InputError
from mcdesk.formats.throws_pasted import read_count
from mcdesk.gui.shared.labels import tooltip
from mcdesk.gui.shared.theme import theme

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

TITLES = ("Group", "Throws", "Crossings", "Estimate of π", "95% interval")
NAME, THROWS, CROSSINGS, ESTIMATE, INTERVAL = range(len(TITLES))


class GroupsModel(QAbstractTableModel):
    """It changes nothing itself: an edit is proposed, and comes back through `show_groups`."""

    proposed = Signal(object)  # the groups after the edit
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows: list[Group | None] = [None]
        self._findings: dict[Group, Finding] = {}

    def show_groups(self, groups: tuple[Group, ...]) -> None:
        # Not a reset, which would lose the cursor's place while someone types down a column.
        rows = [*groups, None]
        before, after = len(self._rows), len(rows)
        shared = min(before, after)
        self._rows[:shared] = rows[:shared]
        self.dataChanged.emit(self.index(0, NAME), self.index(shared - 1, INTERVAL))
        if after > before:
            self.beginInsertRows(QModelIndex(), before, after - 1)
            self._rows = rows
            self.endInsertRows()
        elif after < before:
            self.beginRemoveRows(QModelIndex(), after, before - 1)
            self._rows = rows
            self.endRemoveRows()

    def show_findings(self, findings: Findings | None) -> None:
        self._findings = {each.group: each for each in findings.groups} if findings else {}
        self.dataChanged.emit(self.index(0, ESTIMATE), self.index(len(self._rows) - 1, INTERVAL))

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(TITLES)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return TITLES[section]
        if orientation == Qt.Orientation.Horizontal and role == Role.TextAlignmentRole:
            return _alignment(section)
        return super().headerData(section, orientation, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.isValid() and index.column() <= CROSSINGS
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag(0))

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        is_new, column = self._rows[index.row()] is None, index.column()
        group = self._rows[index.row()] or Group()
        finding = self._findings.get(group, Finding(group))
        if role == Role.DisplayRole and is_new:
            return "Add a group…" if column == NAME else ""
        if role in (Role.DisplayRole, Role.EditRole):
            return _cells(finding, group in self._findings)[column]
        if role == Role.TextAlignmentRole:
            return _alignment(column)
        if role == Role.ForegroundRole and (is_new or finding.problem):
            return QColor(theme().muted if is_new else theme().bad)
        if role == Role.ToolTipRole and (finding.problem or (column == NAME and group.name)):
            return tooltip(finding.problem or group.name)
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if role != Role.EditRole or not self.flags(index) & Qt.ItemFlag.ItemIsEditable:
            return False
        return self.fill(index, [str(value)])

    def fill(self, start: Index, texts: list[str]) -> bool:
        """Enters `texts` down a column as one edit, adding groups as needed."""
        groups = [group or Group() for group in self._rows]
        groups += [Group()] * (start.row() + len(texts) - len(groups))
        try:
            for row, text in enumerate(texts, start.row()):
                groups[row] = edited(groups[row], start.column(), text)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        self._propose(groups)
        return True

    def clear_cells(self, cells: list[QModelIndex]) -> None:
        groups = [group or Group() for group in self._rows]
        for cell in cells:
            groups[cell.row()] = edited(groups[cell.row()], cell.column(), "")
        self._propose(groups)

    def _propose(self, groups: list[Group]) -> None:
        self.proposed.emit(tuple(group for group in groups if group != Group()))


def edited(group: Group, column: int, text: str) -> Group:
    if column == THROWS:
        return replace(group, throws=read_count(text, "throws"))
    if column == CROSSINGS:
        return replace(group, crossings=read_count(text, "crossings"))
    return replace(group, name=text.strip()) if column == NAME else group


def _cells(finding: Finding, is_judged: bool) -> list[str]:
    group, found = finding.group, finding.estimate
    counts = ["" if count is None else f"{count:,}" for count in (group.throws, group.crossings)]
    if found:
        figures = [found.text, f"{found.interval_text} ({found.method})"]
    elif finding.problem:
        figures = ["impossible", "too many crossings"]
    else:
        figures = [NO_ESTIMATE if is_judged else "", ""]
    return [group.name, *counts, *figures]


def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignLeft if column == NAME else Qt.AlignmentFlag.AlignRight
    return side | Qt.AlignmentFlag.AlignVCenter
