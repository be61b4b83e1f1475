"""Real throws: a class enters its counts, and sees each group's estimate and the pooled one."""

import math
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QApplication, QVBoxLayout

from mcdesk.buffon.classroom import EXAMPLE, Findings, Group, judge
from mcdesk.buffon.estimate import NO_ESTIMATE, Estimate, Method
from mcdesk.buffon.setup import Setup
from mcdesk.errors import InputError
from mcdesk.formats import files
from mcdesk.formats.throws_pasted import read_column, read_groups
from mcdesk.gui.buffon.formula import Formula
from mcdesk.gui.buffon.groups_controls import GroupsControls
from mcdesk.gui.buffon.groups_model import CROSSINGS, NAME, GroupsModel
from mcdesk.gui.buffon.groups_plot import GroupsPlot
from mcdesk.gui.buffon.groups_store import GroupsStore
from mcdesk.gui.buffon.groups_view import GroupsView
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.pages import Page
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.save_dialog import ask_where_to_save
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.wording import counted

METHODS = {
    Method.EXACT: "Exact (Clopper–Pearson)",
    Method.APPROXIMATE: "Approximate, since these needles can cross several lines",
}


class GroupsPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.headline.setText("Enter each group's throws and crossings")
        self.runner, self.store = Runner(self), GroupsStore(self)
        self.model = GroupsModel(self)
        self.view, self.plot = GroupsView(self.model), GroupsPlot()
        self.formula, self.interval = Formula(), Text(wrap=True)
        self.controls = GroupsControls()
        work = QVBoxLayout()
        work.addWidget(self.view, 5)
        work.addWidget(self.plot, 4)
        column = SideColumn(Heading("Pooled"), self.formula, self.interval, self.controls)
        self.setLayout(column.beside(work))
        self._connect()
        self.store.load()

    def _connect(self) -> None:
        self.store.changed.connect(self._judge)
        self.runner.result.connect(self._show)
        self.runner.failed.connect(self._show_nothing)
        self.model.proposed.connect(self._set_groups)
        for problem in (self.store.failed, self.model.refused):
            problem.connect(self.banner.show_problem)
        self.view.paste_asked.connect(self._paste)
        self.view.undo_asked.connect(self.store.undo)
        self.view.redo_asked.connect(self.store.redo)
        self.controls.sizes_changed.connect(self._set_sizes)
        self.controls.paste_button.clicked.connect(self._paste)
        self.controls.export_button.clicked.connect(self._export)
        self.controls.clear_button.clicked.connect(lambda: self._set_groups(()))
        self.controls.undo_button.clicked.connect(self.store.undo)

    def _set_groups(self, groups: tuple[Group, ...]) -> None:
        try:
            self.store.edit(replace(self.store.classroom, groups=groups))
        except InputError as error:
            self.banner.show_problem(str(error))

    def _set_sizes(self, needle: float, spacing: float) -> None:
        self.store.edit(replace(self.store.classroom, needle=needle, spacing=spacing))

    def _paste(self) -> None:
        text, cursor = QApplication.clipboard().text(), self.view.currentIndex()
        cells = read_column(text)
        if cells and NAME < cursor.column() <= CROSSINGS:
            self.model.fill(cursor, cells)
            return
        try:
            pasted = read_groups(text)
        except InputError as error:
            self.banner.show_problem(f"Nothing was pasted. {error}")
            return
        # The example would otherwise be pooled with the class's own counts.
        kept = tuple(group for group in self.store.classroom.groups if group != EXAMPLE)
        self._set_groups(kept + pasted)

    def _export(self) -> None:
        path = ask_where_to_save(self, "Real throws", "CSV", ".csv")
        if path is None:
            return
        try:
            files.write_atomically(path, self.plot.table().csv_file())
            self.banner.show_note(f"Saved {path}.")
        except InputError as error:
            self.banner.show_problem(str(error))

    def _judge(self) -> None:
        classroom = self.store.classroom
        self.banner.clear()
        self.model.show_groups(classroom.groups)
        with QSignalBlocker(self.controls):
            self.controls.show_state(classroom, self.store.can_undo)
        self.controls.export_button.setEnabled(False)
        self.runner.start(lambda: [judge(classroom)])

    def _show(self, findings: Findings) -> None:
        pool, found = findings.pool.group, findings.pool.estimate
        throws, crossings = pool.throws or 0, pool.crossings or 0
        self.model.show_findings(findings)
        self.plot.show_findings(findings)
        self.plot.caption = f"From real throws, with {found.method} intervals." if found else ""
        self.controls.export_button.setEnabled(True)
        self.formula.show()
        self.formula.show_counts(Setup(length=findings.classroom.length), throws, crossings, found)
        counts = f"{counted(crossings, 'crossing')} in {counted(throws, 'throw')}"
        self.headline.setText(
            f"From {counts}, π is about {found.text} (95%: {found.interval_text})"
            if found
            else f"{counts}: {NO_ESTIMATE}"
        )
        self.interval.setText(_about_interval(found) if found else "")
        wrong = [(row, each) for row, each in enumerate(findings.groups, 1) if each.problem]
        if wrong and not self.banner.text():
            row, first = wrong[0]
            more = f" So is each other row marked impossible ({len(wrong) - 1:,})." * (
                len(wrong) > 1
            )
            self.banner.show_problem(
                f"Row {row}: {first.problem} It is left out of the pool.{more}"
            )

    def _show_nothing(self, problem: str) -> None:
        self.headline.setText(NO_ESTIMATE.capitalize())
        self.banner.show_problem(problem)
        self.model.show_findings(None)
        self.plot.show_findings(None)
        self.formula.hide()
        self.interval.clear()


def _about_interval(found: Estimate) -> str:
    words = f"95% interval: {found.interval_text}\n{METHODS[found.method]}."
    if not found.low <= math.pi <= found.high:
        words += "\nIt misses π, as about 1 in 20 do by chance. Check the two lengths too."
    return words
