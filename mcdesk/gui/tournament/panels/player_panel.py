"""The page Player: what is still open for one player, and what their next game does to it."""

from functools import partial
from typing import NamedTuple, Never

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mcdesk.formats.report.phrases import way_in_words
from mcdesk.formats.report.player.likely_opponents import likely_opponents
from mcdesk.formats.report.player.next_game_table import next_game_in_words, next_game_table
from mcdesk.formats.report.player.page import PlayerPage
from mcdesk.formats.table import Table
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.labels import Aside
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.widgets import Prose, Strut, TextTable, dim
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.questions.goals import for_player_pages
from mcdesk.tournament.questions.next_game import AfterResult, after_each_result, trials_behind
from mcdesk.tournament.questions.own_games import next_games
from mcdesk.tournament.questions.way_to_win import Way, way_to_win
from mcdesk.wording import say

FIRST_RESULT_COLUMN = 2
MOST_TABLE_SHARE = 0.55


class WrittenPage(NamedTuple):
    page: PlayerPage
    lines: list[str]
    results: list[AfterResult]
    table: Table


class PlayerPanel(QWidget):
    """Its figures take a second pass over the trials, which runs only while it is on show."""

    supposed = Signal(object)  # game -> result

    def __init__(self) -> None:
        super().__init__()
        self._wanted: tuple[Snapshot, int] | None = None  # None while there is no current forecast
        self._job: ForecastJob | None = None  # of the second pass
        self._details: Forecast | None = None
        self._shown: WrittenPage | None = None
        self._way: Way | None = None
        self._way_asked: tuple[object, ...] = ()
        self._counting = Runner[Forecast, None](self)
        self._writing = Runner[Never, WrittenPage](self)
        self._searching = Runner[Never, Way](self)
        self.text = Prose(say("What is still open"))
        self.table = TextTable(say("After each result of the next game"))
        self.note = Aside()
        self.try_button = push_button(
            say("Suppose This Way to Win"), say("Try all its results as a what-if")
        )
        self._lay_out()
        self._counting.progressed.connect(self._take_details)
        self._writing.succeeded.connect(self._take_page)
        self._searching.succeeded.connect(self._take_way)
        for runner in (self._counting, self._writing, self._searching):
            runner.failed.connect(self.note.setText)
        self.table.cellActivated.connect(self._suppose_result)
        self.try_button.clicked.connect(self._suppose_way)

    def show_snapshot(self, snapshot: Snapshot, player: int) -> None:
        forecast = snapshot.forecast
        if not forecast or snapshot.stale:
            self.rest()
            self._shown = self._shown if forecast else None
        else:
            self._wanted = snapshot, player
            if (job := for_player_pages(forecast.job)) != self._job:
                self._job, self._details = job, None
                threads = 1 if forecast.done < forecast.total else None  # the table goes first
                self._counting.start(partial(forecasts, job, threads))
            self._search(forecast, player)
            self._write()
        self._draw()

    def rest(self) -> None:
        """Drops what is unfinished."""
        self._wanted = None
        if self._counting.busy:
            self._job = self._details = None
            self._counting.cancel()
        self._writing.cancel()

    def _lay_out(self) -> None:
        above, below, layout = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        above.addWidget(self.text, 1)
        above.addWidget(self.table)
        below.addWidget(self.note, 1)
        below.addWidget(self.try_button)
        below.addWidget(Strut(self.try_button))
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP // 2)
        layout.addLayout(above, 1)
        layout.addLayout(below)

    def _search(self, forecast: Forecast, player: int) -> None:
        status, has_won = forecast.statuses[player], player in forecast.tally.wins_seen
        asked = forecast.job, status, has_won, forecast.enumerated, player
        if asked != self._way_asked:
            self._way_asked, self._way = asked, None
            self._searching.cancel()
            if status is Status.OPEN and forecast.kernel.race and not forecast.is_final:
                self._searching.call(partial(way_to_win, forecast, player))

    def _write(self) -> None:
        if not (self._wanted and self._details) or self._writing.busy:
            return
        snapshot, player = self._wanted
        assert snapshot.briefing
        page = PlayerPage(snapshot.briefing, snapshot.standings, player, self._details)
        if not (self._shown and page.says_the_same_as(self._shown.page)):
            self._writing.call(partial(_written, page))

    def _take_details(self, details: Forecast) -> None:
        self._details = details
        self._write()

    def _take_page(self, written: WrittenPage) -> None:
        self._shown = written
        self.table.show_table(written.table)
        self.table.setVisible(bool(written.results))
        self.table.setFixedWidth(min(self.table.full_width(), int(MOST_TABLE_SHARE * self.width())))
        self._draw()
        self._write()

    def _take_way(self, way: Way) -> None:
        self._way = way
        self._draw()

    def _current(self) -> WrittenPage | None:
        """What is on show, unless it is of another scene or player."""
        if not (self._shown and self._wanted and (forecast := self._wanted[0].forecast)):
            return None
        page = self._shown.page
        return (
            self._shown
            if (page.forecast.job, page.player) == (forecast.job, self._wanted[1])
            else None
        )

    def _draw(self) -> None:
        current, way = self._current(), self._way
        dim(self, self._shown is not None and current is None)
        self.try_button.setVisible(bool(current and way and way.results))
        if current:
            self.text.show_lines(
                [*current.lines, *_way_lines(current.page, way), *_others(current.page)]
            )
            self.note.setText(_note(current))
        elif not self._shown:
            self.text.show_lines([])
            self.table.hide()
            self.note.clear()

    def _suppose_result(self, row: int, column: int) -> None:
        current, at = self._current(), column - FIRST_RESULT_COLUMN
        if current and at >= 0 and (result := current.results[at].result):
            page = current.page
            self.supposed.emit({next_games(page.forecast.tournament)[page.player]: result})

    def _suppose_way(self) -> None:
        if self._way:
            self.supposed.emit(self._way.results)


def _written(page: PlayerPage) -> WrittenPage:
    """On a worker."""
    results = after_each_result(page.details, page.player)
    told = next_game_in_words(page, results)
    opponents = likely_opponents(page.forecast, page.table, page.player)
    has_road = page.forecast.tournament.system.has_bracket  # which matters more than a rating
    lines = page.paragraphs(told, opponents) if has_road else page.paragraphs(told) + opponents
    return WrittenPage(page, lines, results, next_game_table(page, results))


def _way_lines(page: PlayerPage, way: Way | None) -> list[str]:
    if not way:
        return []
    summary = say("One way to first place: {way}", way=way.summary) if way.found else way.summary
    return [summary, *(f" {line}" for line in way_in_words(page.forecast.tournament, way))]


def _others(page: PlayerPage) -> list[str]:
    """What clinches it for anyone else."""
    told = page.briefing.clinching
    lines = [line for line in told.lines if line not in told.of(page.player)]
    if not lines or page.forecast.tournament.bracket.rounds == 1:
        return lines
    return [say("Elsewhere in the race for first place:"), *(f" {line}" for line in lines)]


def _note(written: WrittenPage) -> str:
    notes = [say("Double-click a result to suppose it.")] * any(r.result for r in written.results)
    forecast, trials = written.page.forecast, trials_behind(written.page.details)
    if trials and (forecast.enumerated or trials != forecast.done):  # or the run bar says it
        notes.insert(0, say("Estimated from {trials:,} trials.", trials=trials))
    return " ".join(notes) if written.results else ""
