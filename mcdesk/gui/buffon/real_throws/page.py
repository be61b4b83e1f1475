"""Real throws: a class enters its counts, and sees each group's estimate and the pooled one."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QApplication, QVBoxLayout

from mcdesk.buffon import words
from mcdesk.buffon.choices import RuledPaper
from mcdesk.buffon.classroom import ClassFindings, Classroom, GroupFinding, PupilGroup, judge
from mcdesk.buffon.setup import NeedleSetup
from mcdesk.errors import InputError
from mcdesk.formats import files
from mcdesk.formats.pasting.throws import read_column, read_groups
from mcdesk.gui.buffon.formula import Formula
from mcdesk.gui.buffon.real_throws.controls import SizeFields, TableButtons
from mcdesk.gui.buffon.real_throws.groups_model import CROSSINGS, NAME, GroupsModel
from mcdesk.gui.buffon.real_throws.groups_plot import GroupsPlot
from mcdesk.gui.buffon.real_throws.groups_view import GroupsView
from mcdesk.gui.buffon.real_throws.paper_dialog import PaperDialog
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.dialogs import ask_where_to_save
from mcdesk.gui.shared.history import History
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.lessons.pages import Page
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import say, say_count


class RealThrowsPage(Page):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, say("What do the class's own throws give?"))
        classroom = lesson.part(Classroom)
        if lesson.predicting and not classroom.own_groups:
            classroom = replace(classroom, groups=())
        self.history = History(classroom)
        self.findings: ClassFindings | None = None
        self.runner = Runner[None, ClassFindings](self)
        self.model = GroupsModel(self)
        self.view, self.plot = GroupsView(self.model), GroupsPlot()
        self.formula, self.remark = Formula(lesson), Text(wrap=True)
        self.sizes, self.buttons = SizeFields(), TableButtons()
        self.leave_out_button = push_button(
            say("Leave out what is too far off"),
            say("Find the cause first: dropping results that you merely dislike is cheating"),
        )
        self._lay_out()
        self._connect()
        self._show()
        self._judge()

    @property
    def classroom(self) -> Classroom:
        return self.history.present

    def settings(self) -> list[Setting]:
        needle, spacing = self.classroom.needle, self.classroom.spacing
        return [
            Setting("needle_length", needle, say("Needle length {size:g}", size=needle)),
            Setting("line_spacing", spacing, say("Line spacing {size:g}", size=spacing)),
        ]

    def _lay_out(self) -> None:
        work = QVBoxLayout()
        work.addWidget(self.view, 5)
        work.addWidget(self.plot, 4)
        self.leave_out_button.hide()
        side = SideColumn(
            self.formula, self.sizes, self.leave_out_button, self.remark, widest=47 * GAP
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(side.beside(work), 1)
        column.addWidget(self.buttons)

    def _connect(self) -> None:
        self.runner.succeeded.connect(self._receive)
        self.runner.failed.connect(self._show_problem)
        self.lesson.revealed.connect(self._show)
        self.model.proposed.connect(self._set_groups)
        self.model.refused.connect(self.banner.show_problem)
        self.view.paste_asked.connect(self._paste)
        self.view.undo_asked.connect(self._undo)
        self.view.redo_asked.connect(self._redo)
        self.sizes.changed.connect(self._set_sizes)
        self.leave_out_button.clicked.connect(self._leave_out)
        self.buttons.paste_button.clicked.connect(self._paste)
        self.buttons.undo_button.clicked.connect(self._undo)
        self.buttons.clear_button.clicked.connect(lambda: self._set_groups(()))
        self.buttons.export_button.clicked.connect(self._export)
        self.buttons.paper_button.clicked.connect(self._offer_paper)

    def _become(self, history: History[Classroom]) -> None:
        if history is not self.history:
            self.history = history
            self._judge()
            self.lesson.keep(self.classroom)

    def _undo(self) -> None:
        self._become(self.history.undone())

    def _redo(self) -> None:
        self._become(self.history.redone())

    def _set_groups(self, groups: tuple[PupilGroup, ...]) -> None:
        try:
            self._become(self.history.edited(self.classroom.with_groups(groups)))
        except InputError as error:
            self.banner.show_problem(str(error))

    def _set_sizes(self, needle: float, spacing: float) -> None:
        self._become(self.history.edited(replace(self.classroom, needle=needle, spacing=spacing)))

    def _leave_out(self) -> None:
        flagged = [each.group for _, each in self._flagged()]
        groups = self.classroom.groups
        self._set_groups(tuple(replace(g, left_out=True) if g in flagged else g for g in groups))

    def _paste(self) -> None:
        text, cursor = QApplication.clipboard().text(), self.view.currentIndex()
        cells = read_column(text)
        if cells and NAME < cursor.column() <= CROSSINGS:
            self.model.fill(cursor, cells)
            return
        try:
            self._set_groups(self.classroom.own_groups + read_groups(text))
        except InputError as error:
            self.banner.show_problem(say("Nothing was pasted. {problem}", problem=error))

    def _export(self) -> None:
        if path := ask_where_to_save(self, say("Real throws"), "CSV", ".csv"):
            try:
                files.write_atomically(path, self.plot.exported_table().csv_file())
                self.banner.show_note(say("Saved {path}.", path=path))
            except InputError as error:
                self.banner.show_problem(str(error))

    def _offer_paper(self) -> None:
        dialog = PaperDialog(self, self.lesson.part(RuledPaper))
        dialog.made.connect(self._use_paper)
        dialog.open()

    def _use_paper(self, paper: RuledPaper) -> None:
        """Counts that are already there were made with other lengths, so those stay."""
        self.lesson.keep(paper)
        groups = self.classroom.own_groups
        if not any(group.throws for group in groups):
            self._become(self.history.edited(Classroom(groups, paper.needle_mm, paper.spacing_mm)))

    def _judge(self) -> None:
        self.banner.clear()
        self.model.show_groups(self.classroom.groups)
        self.sizes.show_sizes(self.classroom)
        self.buttons.clear_button.setEnabled(bool(self.classroom.groups))
        self.buttons.undo_button.setEnabled(bool(self.history.past))
        self.buttons.export_button.setEnabled(False)
        self.runner.call(partial(judge, self.classroom))

    def _receive(self, findings: ClassFindings) -> None:
        self.findings = findings
        self._show()

    def _show_problem(self, problem: str) -> None:
        self.findings = None
        self.banner.show_problem(problem)
        self._show()

    def _show(self) -> None:
        findings, answers = self.findings, not self.lesson.predicting
        pool = findings.pool if findings else GroupFinding(PupilGroup())
        throws, crossings = pool.group.throws or 0, pool.group.crossings or 0
        sizes = self.classroom.needle, self.classroom.spacing
        self.model.show_findings(findings, answers)
        self.plot.show_findings(findings)
        self.plot.setVisible(answers)
        self.formula.show_counts(NeedleSetup(), throws, crossings, pool.estimate, sizes)
        self.buttons.export_button.setEnabled(findings is not None)
        self.leave_out_button.setVisible(answers and bool(self._flagged()))
        self.show_answer(_headline(pool, self.classroom.length))
        self.remark.setText("\n\n".join(self._remarks(findings, answers)) if findings else "")

    def _flagged(self) -> list[tuple[int, GroupFinding]]:
        """By row, the groups that are too far off and still count."""
        rows = enumerate(self.findings.groups if self.findings else (), 1)
        return [(row, each) for row, each in rows if each.too_far_off and each.pooled]

    def _remarks(self, findings: ClassFindings, answers: bool) -> list[str]:
        rows, length = list(enumerate(findings.groups, 1)), findings.classroom.length
        remarks = [
            say("Row {row} does not count. {problem}", row=row, problem=each.problem)
            for row, each in rows
            if each.problem
        ][:1]
        if not answers:
            return remarks
        if flagged := self._flagged():  # one at a time; every marked row has its reason as a tip
            row, first = flagged[0]
            remarks = [
                say("Row {row}: {remark}", row=row, remark=words.luck_sentence(first, length))
            ]
        else:
            remarks.append(words.luck_sentence(findings.pool, length))
        if left_out := sum(group.left_out for group in findings.classroom.own_groups):
            remarks.append(
                say_count("{count} group is left out.", "{count} groups are left out.", left_out)
            )
        if findings.pool.estimate and length > 1:
            remarks.append(words.interval_meaning(findings.pool.estimate))
        return list(filter(None, remarks))


def _headline(pool: GroupFinding, length: float) -> str:
    throws = words.throws_text(pool.group.throws or 0)
    if pool.estimate is None and pool.too_far_off:
        return say("No crossing in {throws}: too few to be luck", throws=throws)
    if pool.estimate is None:
        return say("No crossing yet, so no estimate yet") if pool.group.throws else ""
    setup = NeedleSetup(length=length)
    estimate = words.rounded_estimate(pool.estimate, setup, pool.group.throws or 0)
    fields = {"throws": throws, "estimate": estimate}
    if pool.too_far_off:
        return say("From {throws}: {estimate}, too far off to be luck", **fields)
    return say("From {throws}, π is about {estimate}", **fields)
