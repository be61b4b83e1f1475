"""The charts and answers beside the round panel. Only the one on show is kept up to date."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QGraphicsOpacityEffect,
    QHBoxLayout,
    QScrollArea,
    QTabWidget,
    QWidget,
)

from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.labels import Aside
from mcdesk.gui.tournament.forecaster import Forecaster
from mcdesk.gui.tournament.panels.needs_page import NeedsPage
from mcdesk.gui.tournament.panels.places_chart import PlacesChart
from mcdesk.gui.tournament.panels.score_chart import ScoreChart
from mcdesk.gui.tournament.panels.stakes_page import StakesPage
from mcdesk.gui.tournament.panels.timeline_chart import TimelineChart
from mcdesk.gui.tournament.viewpoint import Viewpoint
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.forecast.job import TOP_PLACES
from mcdesk.tournament.forecast.proofs import Status
from mcdesk.tournament.questions.briefing import LONG_SHOT


class Answers(QTabWidget):
    def __init__(self, viewpoint: Viewpoint, forecaster: Forecaster) -> None:
        super().__init__(documentMode=True)
        self._viewpoint, self._forecaster = viewpoint, forecaster
        self._names: tuple[str, ...] = ()
        self.timeline = TimelineChart(viewpoint, forecaster)
        self.places = PlacesChart()
        self.stakes = StakesPage()
        self.scores = ScoreChart()
        self.needs = NeedsPage()
        self._places_page = QScrollArea(widgetResizable=True)
        self._places_page.setWidget(self.places)
        self._places_page.setFrameShape(QScrollArea.Shape.NoFrame)
        self._places_page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for page, title, tip in (
            (self.timeline, "Chances by round", "Everyone's chance of winning after each round"),
            (self._places_page, "Places", "The chance of each finishing place"),
            (self.stakes, "At stake", "Which of the next games matter most"),
            (self.scores, "Score needed", "The score it takes to win"),
            (
                self.needs,
                "Ways to win",
                "How a player can still win, and who needs what in the last round",
            ),
        ):
            self.setTabToolTip(self.addTab(page, title), tip)

        self.player_box = QComboBox(minimumContentsLength=12)
        self.player_box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.player_box.setAccessibleName("Player")
        self.player_box.setToolTip(
            "Whose chances to show. A click on a name in the table chooses too."
        )
        self.top_box = whole_field(TOP_PLACES, 3)
        self.top_box.setPrefix("Top ")
        corner = QWidget()
        row = QHBoxLayout(corner)
        row.setContentsMargins(0, 0, 0, 2)
        self._hint = Aside("Click a round to look back")
        row.addWidget(self._hint)
        row.addWidget(self.player_box)
        row.addWidget(self.top_box)
        row.addStrut(self.player_box.sizeHint().height())
        self.setCornerWidget(corner)

        for signal in (
            self.currentChanged,
            self.player_box.activated,
            self.top_box.valueChanged,
            forecaster.updated,
        ):
            signal.connect(self._refresh)
        self.stakes.supposed.connect(viewpoint.suppose)
        self.needs.supposed.connect(viewpoint.suppose)
        viewpoint.document.loaded.connect(lambda: self.player_box.setCurrentIndex(0))

    def choose_player(self, player: int) -> None:
        self.player_box.setCurrentIndex(player + 1)
        self._refresh()

    def _refresh(self) -> None:
        self._list_players()
        page, forecast, stale = (
            self.currentWidget(),
            self._forecaster.forecast,
            self._forecaster.stale,
        )
        self.player_box.setVisible(page in (self.stakes, self.scores, self.needs))
        room = self.width() - self.tabBar().sizeHint().width()
        self._hint.setVisible(page is self.timeline and self._hint.sizeHint().width() < room)
        self.top_box.setVisible(page is self._places_page)
        if page is self.timeline:
            self.timeline.refresh()
            return
        assert page
        _dim(page, stale and forecast is not None)
        chosen = self.player_box.currentIndex() - 1
        player = self._default_player(forecast) if forecast and chosen < 0 else chosen
        self.player_box.setItemText(0, "A long shot" if page is self.needs else "The favourite")
        if page is self._places_page:
            self.places.show_forecast(forecast, min(self.top_box.value(), len(self._names)))
        elif page is self.stakes:
            self.stakes.show_forecast(forecast, player)
        elif page is self.scores:
            self.scores.show_forecast(forecast, player)
        else:
            self.needs.show_outlook(None if stale else self._forecaster.outlook, player)

    def _default_player(self, forecast: Forecast) -> int:
        alive = [p for p in forecast.order if forecast.statuses[p] is not Status.ELIMINATED]
        long_shot = next((p for p in alive if forecast.win[p] < LONG_SHOT), alive[-1])
        return long_shot if self.currentWidget() is self.needs else alive[0]

    def _list_players(self) -> None:
        if (names := self._viewpoint.shown.short_names) != self._names:
            chosen = self.player_box.currentIndex() if len(names) == len(self._names) else 0
            self._names = names
            self.player_box.clear()
            self.player_box.addItems(["The favourite", *names])
            self.player_box.setCurrentIndex(chosen)


def _dim(page: QWidget, dimmed: bool) -> None:
    effect = page.graphicsEffect() or QGraphicsOpacityEffect(page, opacity=0.4)
    effect.setEnabled(dimmed)
    page.setGraphicsEffect(effect)
