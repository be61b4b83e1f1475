"""Puts the Tournament tab together."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from mcdesk.formats.report.phrases import withdrawal_in_words
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.commands import Commands
from mcdesk.gui.tournament.crosstable.grid import playing_order
from mcdesk.gui.tournament.crosstable.menu import CrosstableMenu
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.crosstable.view import CrosstableView
from mcdesk.gui.tournament.document import Document
from mcdesk.gui.tournament.forecaster import Forecaster
from mcdesk.gui.tournament.panels.answers import Answers
from mcdesk.gui.tournament.panels.round_panel import RoundPanel
from mcdesk.gui.tournament.publishing import Publisher
from mcdesk.gui.tournament.storage.files import Files, first_example
from mcdesk.gui.tournament.storage.questions import ask_to_drop_report
from mcdesk.gui.tournament.summary import Summary
from mcdesk.gui.tournament.viewpoint import Viewpoint

MOST_TABLE_SHARE = 0.58  # of the height, until the user drags the divider


class TournamentTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.document = document = Document(first_example(), self)
        self.viewpoint = viewpoint = Viewpoint(document, self)
        self.forecaster = forecaster = Forecaster(viewpoint, self)
        self.banner = Banner()
        self.crosstable = CrosstableView(CrosstableModel(viewpoint, forecaster, self))
        self.round_panel = RoundPanel(viewpoint, forecaster)
        self.answers = Answers(viewpoint, forecaster)
        self.files = Files(self, document, self.banner)
        self.publisher = Publisher(self, self.banner, forecaster.cache, forecaster.request)
        self.commands = Commands(self, self.crosstable, self.files, self.publisher)
        self.summary = Summary(viewpoint, forecaster, self.commands.tool_bar)
        CrosstableMenu(self.crosstable, forecaster)
        self._lay_out()

        self._is_new = True
        self._divider_dragged = False
        self._hint = ""
        self._divider.splitterMoved.connect(self._keep_divider)
        document.refused.connect(self._show_hint)
        document.loaded.connect(self._prepare_for_new)
        viewpoint.changed.connect(self._follow)
        document.changed.connect(self._explain_withdrawal)
        self.crosstable.table.modelReset.connect(self._fit_table)
        forecaster.runner.failed.connect(self.banner.show_problem)
        self.crosstable.tournament_pasted.connect(self.files.importer.open_text)
        self.crosstable.player_chosen.connect(self.answers.choose_player)
        self.setFocusProxy(self.crosstable)

    def demonstrate(self) -> None:
        self.forecaster.restart()

    def may_close(self) -> bool:
        if self.publisher.busy:
            if not ask_to_drop_report(self):
                return False
            self.publisher.drop_all()
        return self.files.may_replace()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._is_new:
            self.forecaster.restart()
            self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_table()

    def _lay_out(self) -> None:
        table = QWidget()
        column = QVBoxLayout(table)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.crosstable)
        column.addWidget(self.crosstable.panning.bar)
        below = _splitter(Qt.Orientation.Horizontal, self.round_panel, self.answers)
        below.setObjectName("round-and-answers")
        below.setSizes([4400, 5600])
        self._divider = _splitter(Qt.Orientation.Vertical, table, below)
        self._divider.setStretchFactor(1, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(GAP, GAP // 2, GAP, GAP)
        layout.setSpacing(GAP // 2)
        layout.addWidget(self.summary)
        layout.addWidget(self.banner)
        layout.addWidget(self._divider, 1)
        layout.addSpacing(GAP // 2)
        layout.addWidget(self.forecaster.run_bar)

    def _prepare_for_new(self) -> None:
        self._is_new, self._divider_dragged = True, False
        self.banner.clear()

    def _follow(self) -> None:
        if self._hint == self.banner.text() or not self.banner.is_problem:
            self.banner.clear()
        self._fit_table()
        if self._is_new:
            self._is_new = False
            self._go_to_next_game()

    def _go_to_next_game(self) -> None:
        view, game = self.crosstable, self.viewpoint.first_game_without_result()
        if game is None and self.document.tournament.games:
            game = playing_order(self.document.tournament)[-1]
        if game is not None:
            view.go_to(game)
            view.panning.reveal(view.currentIndex().column() + 1)
        view.setFocus()

    def _explain_withdrawal(self) -> None:
        before, after = self.viewpoint.before_edit, self.document.tournament
        for number, player in enumerate(after.players):
            if before and player.withdrawn and not before.players[number].withdrawn:
                self.banner.show_note(withdrawal_in_words(after, number))

    def _show_hint(self, hint: str) -> None:
        """It goes with the next good entry."""
        self._hint = hint
        self.banner.show_problem(hint)

    def _keep_divider(self) -> None:
        self._divider_dragged = True

    def _fit_table(self) -> None:
        if not self._divider_dragged:
            room = sum(self._divider.sizes())
            height = min(self.crosstable.full_height(), int(MOST_TABLE_SHARE * room))
            self._divider.setSizes([height, room - height])


def _splitter(orientation: Qt.Orientation, *parts: QWidget) -> QSplitter:
    splitter = QSplitter(orientation, handleWidth=GAP, childrenCollapsible=False)
    for part in parts:
        splitter.addWidget(part)
    return splitter
