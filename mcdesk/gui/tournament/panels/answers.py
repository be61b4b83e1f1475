"""The charts and answers beside the round panel. Only the one on show is kept up to date.

A page keeps nothing but the snapshot that it was last given, so a hidden one is old but whole.
"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QScrollArea,
    QTabWidget,
    QWidget,
)

from mcdesk.formats.report.phrases import event_in_words
from mcdesk.gui.shared.charts.settings import Setting, seed_setting
from mcdesk.gui.shared.fields import THE_NUMBER, label_around, whole_field
from mcdesk.gui.shared.labels import Aside
from mcdesk.gui.shared.polite_timer import PoliteTimer
from mcdesk.gui.shared.runner import MS_BETWEEN_REPORTS
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.panels.match_ends_page import MatchEndsPage
from mcdesk.gui.tournament.panels.places_chart import PlacesChart
from mcdesk.gui.tournament.panels.player_panel import PlayerPanel
from mcdesk.gui.tournament.panels.score_chart import ScoreChart
from mcdesk.gui.tournament.panels.stakes_page import StakesPage
from mcdesk.gui.tournament.panels.timeline_chart import TimelineChart
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.scene import Supposed, TournamentScene
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.widgets import Strut, dim, player_box
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.forecast.job import TOP_PLACES
from mcdesk.tournament.withdrawals import is_over
from mcdesk.wording import say

# Drawing a page together with the table would hold up the keys, so it follows a little later.
AFTER_AN_EDIT_MS, AFTER_A_REPORT_MS = 100, MS_BETWEEN_REPORTS // 2


class Answers(QTabWidget):
    def __init__(self, document: Document) -> None:
        super().__init__(documentMode=True)
        self._document = document
        self._snapshot = self._shown = document.snapshot
        self._names: tuple[str, ...] = ()
        self.timeline, self.places, self.scores = TimelineChart(), PlacesChart(), ScoreChart()
        self.stakes, self.player, self.match_ends = StakesPage(), PlayerPanel(), MatchEndsPage()
        self._places_page = QScrollArea(widgetResizable=True)
        self._places_page.setWidget(self.places)
        self._places_page.setFrameShape(QScrollArea.Shape.NoFrame)
        self._places_page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for page, title, tip in (
            (self.timeline, say("Chances by round"), say("The chance of winning after each round")),
            (self._places_page, say("Places"), say("The chance of each finishing place")),
            (self.stakes, say("At stake"), say("Which of the next games matter most")),
            (self.scores, say("Score needed"), say("The score it takes to win")),
            (self.player, say("Player"), say("What is still open for one player")),
            (self.match_ends, say("How it ends"), say("The final score, and the last game")),
        ):
            self.setTabToolTip(self.addTab(page, title), tip)

        self.player_box = player_box()
        self.player_box.setAccessibleName(say("Player"))
        self.player_box.setToolTip(
            say("Whose chances to show. A click on a name in the table chooses too.")
        )
        self.top_box = whole_field(TOP_PLACES, 3)
        label_around(self.top_box, say("Top {places}", places=THE_NUMBER))
        self._hint = Aside()
        corner = QWidget()
        row = QHBoxLayout(corner)
        row.setContentsMargins(0, 0, 0, 2)
        for widget in (self._hint, self.top_box, self.player_box):
            row.addWidget(widget)
        row.addWidget(Strut(self.player_box))
        self.setCornerWidget(corner)

        self._catching_up = PoliteTimer(self, self._show_page)
        for signal in (self.currentChanged, self.player_box.activated, self.top_box.valueChanged):
            signal.connect(self._show_page)
        self.timeline.round_chosen.connect(document.look_back)
        self.stakes.supposed.connect(self._suppose)
        self.player.supposed.connect(self._suppose)
        document.follow(self._follow)
        self._show_page()

    @property
    def is_behind(self) -> bool:
        return self._shown is not self._snapshot

    def choose_player(self, player: int) -> None:
        self.player_box.setCurrentIndex(player + 1)
        self._show_page()

    def export_settings(self) -> list[Setting]:
        """Of the figures on show, which while dimmed are those of an earlier scene."""
        scene, forecast = self._shown.briefed or self._shown.scene, self._shown.forecast
        marks, event = scene.marks, scene.real
        if self.currentWidget() is self.timeline:  # it always has the real results
            marks, event = [mark for mark in marks if mark.key != "what_if"], scene.present
        title = event_in_words(event)
        seed = [seed_setting(forecast.job.seed)] if forecast else []
        return [*marks, Setting("tournament", event.name, title), *seed]

    def _follow(self, snapshot: Snapshot) -> None:
        names, box = snapshot.scene.present.short_names, self.player_box
        is_same = snapshot.opening == self._snapshot.opening and len(names) == len(self._names)
        chosen, self._snapshot = box.currentIndex() if is_same else 0, snapshot
        if names != self._names:
            self._names = names
            box.clear()
            box.addItems([say("The favourite"), *names])
        if chosen != box.currentIndex():
            box.setCurrentIndex(chosen)
        self._offer_pages(snapshot.scene)
        self.timeline.mark_round(snapshot.scene.looking_back_to)  # the next arrow key starts there
        if snapshot.stale:
            self.player.rest()  # the new forecast needs the cores
        self._catching_up.every(AFTER_AN_EDIT_MS if snapshot.stale else AFTER_A_REPORT_MS)

    def _suppose(self, results: Supposed) -> None:
        """Unless the page is still that of other games."""
        if self._shown.scene.pairings == self._snapshot.scene.pairings:
            self._document.suppose(results)

    def _offer_pages(self, scene: TournamentScene) -> None:
        has_bracket, is_open = scene.shown.system.has_bracket, not is_over(scene.real)
        for page, applies in (
            (self._places_page, not scene.is_one_match),
            (self.stakes, is_open and not scene.is_one_match),  # there, Player tells the same
            (self.scores, is_open and not has_bracket),
            (self.match_ends, is_open and scene.is_one_match),
        ):
            if applies != self.isTabVisible(self.indexOf(page)):
                self.setTabVisible(self.indexOf(page), applies)
        titles = (
            say("Chances by game") if scene.is_one_match else say("Chances by round"),
            say("How far") if scene.shows_bracket else say("Places"),
        )
        for number, title in enumerate(titles):
            if title != self.tabText(number):
                self.setTabText(number, title)

    def _show_page(self) -> None:
        self._catching_up.stop()
        self._shown = snapshot = self._snapshot
        page, forecast = self.currentWidget(), snapshot.forecast
        self.player_box.setVisible(page not in (self.timeline, self._places_page, self.match_ends))
        room = self.width() - self.tabBar().sizeHint().width() - 2 * GAP
        is_real = not snapshot.scene.supposed
        self._hint.setText(
            say("Click the chart to look back") if is_real else say("Real results only")
        )
        self._hint.setVisible(page is self.timeline and self._hint.sizeHint().width() < room)
        self.top_box.setVisible(page is self._places_page)
        if page is not self.player:
            self.player.rest()
        if page is self.timeline:
            self.timeline.show_snapshot(snapshot)
            return
        chosen = self.player_box.currentIndex() - 1
        player = _favourite(forecast) if forecast and chosen < 0 else chosen
        if page is self.player:
            self.player.show_snapshot(snapshot, player)
            return
        assert page
        dim(page, snapshot.stale and forecast is not None)
        if page is self._places_page:
            top = min(self.top_box.value(), len(self._names))
            self.places.show_forecast(forecast, top, None if chosen < 0 else chosen)
        elif page is self.match_ends:
            self.match_ends.show_forecast(forecast)
        elif page is self.stakes:
            self.stakes.show_snapshot(snapshot, player)
        else:
            self.scores.show_briefing(snapshot.briefing, player)


def _favourite(forecast: Forecast) -> int:
    return next(p for p in forecast.order if forecast.statuses[p] is not Status.ELIMINATED)
