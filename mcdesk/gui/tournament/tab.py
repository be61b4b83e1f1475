"""Puts the Tournament tab together."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QSplitter, QVBoxLayout, QWidget

from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.bracket.view import BracketView
from mcdesk.gui.tournament.commands import Commands
from mcdesk.gui.tournament.crosstable.menu import CrosstableMenu
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.crosstable.view import CrosstableView
from mcdesk.gui.tournament.file_menu import FileMenu
from mcdesk.gui.tournament.files.confirmations import ask_to_drop_report
from mcdesk.gui.tournament.files.paster import Paster
from mcdesk.gui.tournament.files.storage import Storage, first_example
from mcdesk.gui.tournament.finder import PlayerFinder
from mcdesk.gui.tournament.following.news import Newscaster
from mcdesk.gui.tournament.following.play import PlayTracker
from mcdesk.gui.tournament.panels.answers import Answers
from mcdesk.gui.tournament.panels.round_panel import RoundPanel
from mcdesk.gui.tournament.publishing.exports import Exporter
from mcdesk.gui.tournament.publishing.publisher import Publisher
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.forecaster import Forecaster
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.summary import Summary

# Of the height, until the user drags the divider. A table gets more if that shows every row.
TABLE_SHARE, WHOLE_TABLE_SHARE = 0.58, 0.68


class TournamentTab(QWidget):
    opened = Signal()  # another tournament has replaced the open one

    def __init__(self) -> None:
        super().__init__()
        self.document = document = Document(first_example(), self)
        self.forecaster = Forecaster(document, self)
        self.banner = Banner()
        self.crosstable = CrosstableView(CrosstableModel(document, self))
        self.bracket = BracketView(document)
        self.round_panel = RoundPanel(document)
        self.answers = Answers(document)
        self.files = Storage(self, document, self.banner)
        self.paster = Paster(self, document, self.banner)
        self.publisher = Publisher(self, document, self.banner, self.forecaster)
        self.exporter = Exporter(self, document, self.banner)
        exports = [self.publisher.actions, self.exporter.actions]
        self.file_menu = FileMenu(self, self.files, self.publisher.print_action, exports)
        self.commands = Commands(self, self.crosstable, lambda: self.results.player, self.file_menu)
        finder = PlayerFinder(document)
        self.summary = Summary(document, self.commands.tool_bar, finder)
        CrosstableMenu(self.crosstable)
        self._connect_following()
        self._lay_out()

        self._snapshot = document.snapshot
        self._divider_dragged = False
        self._refusal = ""
        self._divider.splitterMoved.connect(self._keep_divider)
        document.refused.connect(self._show_refusal)
        document.follow(self._follow)
        self.crosstable.table.modelReset.connect(self._fit_rearranged_table)
        self.forecaster.runner.failed.connect(self.banner.show_problem)
        self.crosstable.tournament_pasted.connect(self.paster.take)
        self.paster.is_another_event.connect(self.files.importer.open_text)
        paste = QShortcut(QKeySequence.StandardKey.Paste, self.bracket, self._paste_into_bracket)
        paste.setContext(Qt.ShortcutContext.WidgetShortcut)
        for view in (self.crosstable, self.bracket):
            view.player_chosen.connect(self.answers.choose_player)
            view.name_begun.connect(finder.begin)
        finder.found.connect(lambda player: self.results.go_to_player(player))
        finder.chosen.connect(self.answers.choose_player)
        finder.finished.connect(self._take_focus)
        self.round_panel.pairing_asked.connect(self.commands.swiss.pair)
        self.summary.finished.connect(self._take_focus)
        self.setFocusProxy(self.crosstable)
        QTimer.singleShot(0, self, self._take_focus)  # by then it is in its window

    @property
    def results(self) -> CrosstableView | BracketView:
        """The one of them that is on show."""
        return self.bracket if self._snapshot.scene.shows_bracket else self.crosstable

    def demonstrate(self) -> None:
        self.forecaster.restart()

    def may_close(self) -> bool:
        return self.may_stop() and self.files.saver.may_replace()

    def may_stop(self) -> bool:
        self._take_focus()  # which enters a name or a rating that is still being typed
        if self.publisher.busy:
            if not ask_to_drop_report(self):
                return False
            self.publisher.drop_all()
        return self.files.saver.writer.wait()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_table()

    def _connect_following(self) -> None:
        following = self.files.following
        newscaster = Newscaster(self.document, self.banner, self.forecaster)
        tracker = PlayTracker(self.document, self)
        for told in (following.told, self.files.updater.told):
            told.connect(tracker.notice)
            told.connect(newscaster.tell)
        self.forecaster.run_bar.add_control(following.status)

    def _lay_out(self) -> None:
        self._table = _column(self.crosstable, self.crosstable.panning.bar)
        table = _column(self._table, self.bracket)
        self.bracket.hide()
        panels = _splitter(Qt.Orientation.Horizontal, self.round_panel, self.answers)
        panels.setObjectName("round-and-answers")
        panels.setSizes([4400, 5600])
        self._divider = _splitter(Qt.Orientation.Vertical, table, panels)
        self._divider.setStretchFactor(1, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(GAP, GAP // 2, GAP, GAP)
        layout.setSpacing(GAP // 2)
        layout.addWidget(self.summary)
        layout.addWidget(self._divider, 1)
        layout.addSpacing(GAP // 2)
        layout.addWidget(self.forecaster.run_bar)
        self.banner.float_over(self.answers)  # where it hides nothing that takes a result

    def _follow(self, snapshot: Snapshot) -> None:
        old, self._snapshot = self._snapshot, snapshot
        if (is_bracket := snapshot.scene.shows_bracket) != old.scene.shows_bracket:
            self._table.setVisible(not is_bracket)
            self.bracket.setVisible(is_bracket)
            self.setFocusProxy(self.results)
            self._fit_table()
            self._take_focus()
        if snapshot.opening != old.opening:
            self._divider_dragged = False
            self._fit_table()
            self.banner.clear()
            self.opened.emit()
            self.results.setFocus()
        elif snapshot.scene is not old.scene and snapshot.remark:
            self.banner.show_note(snapshot.remark)
        elif snapshot.scene is not old.scene and (
            self._refusal == self.banner.text() or not self.banner.is_problem
        ):
            self.banner.clear()

    def _paste_into_bracket(self) -> None:
        self.paster.take(QApplication.clipboard().text())

    def _take_focus(self) -> None:
        if self.isVisible():
            self.results.setFocus()

    def _show_refusal(self, refusal: str) -> None:
        """It goes with the next good entry, where a problem with a file stays."""
        self._refusal = refusal
        self.banner.show_problem(refusal)

    def _keep_divider(self) -> None:
        self._divider_dragged = True

    def _fit_rearranged_table(self) -> None:
        """`_follow` fits another event's, and doing it twice would lay the charts out twice."""
        if self.crosstable.table.snapshot.opening == self._snapshot.opening:
            self._fit_table()

    def _fit_table(self) -> None:
        if not self._divider_dragged:
            room = sum(self._divider.sizes())
            wanted = room if self.results is self.bracket else self.crosstable.full_height()
            height = wanted if wanted <= WHOLE_TABLE_SHARE * room else int(TABLE_SHARE * room)
            self._divider.setSizes([height, room - height])


def _column(*parts: QWidget) -> QWidget:
    holder = QWidget()
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    for part in parts:
        column.addWidget(part)
    return holder


def _splitter(orientation: Qt.Orientation, *parts: QWidget) -> QSplitter:
    splitter = QSplitter(orientation, handleWidth=GAP, childrenCollapsible=False)
    for part in parts:
        splitter.addWidget(part)
    return splitter
