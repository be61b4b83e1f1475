"""The actions that publish the forecast on screen."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from mcdesk.formats.report.article import article, for_report
from mcdesk.formats.report.markdown import markdown_post
from mcdesk.formats.report.phrases import stage_in_words
from mcdesk.formats.report.save import save_report
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.save_dialog import ask_where_to_save
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import obstacle
from mcdesk.tournament.questions.briefing import Briefing, Request, briefings
from mcdesk.wording import counted


class Publisher(QObject):
    """Works from the request as it was when asked, so the user may go on editing."""

    def __init__(
        self, parent: QWidget, banner: Banner, cache: ForecastCache, request: Callable[[], Request]
    ) -> None:
        super().__init__(parent)
        self._widget, self._banner, self._cache, self._request = parent, banner, cache, request
        self._waiting: list[tuple[Request, Path | None, str]] = []  # the first is under way
        self._runner = Runner(self)
        self._runner.result.connect(self._receive)
        self._runner.failed.connect(banner.show_problem)
        self._runner.failed.connect(self._start_next)
        self._runner.finished.connect(self._start_next)
        page = "One page with the chances, the timeline and what is at stake"
        self.actions = [
            self._action("Report as &HTML…", f"{page}, for the web", self._save_html),
            self._action("Report as &PDF…", f"{page}, for print", self._save_pdf),
            self._action("Copy the Table as &Markdown", "For a forum post", self._copy_markdown),
        ]

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def drop_all(self) -> None:
        self._runner.cancel()
        self._waiting.clear()

    def _action(self, title: str, tip: str, slot: Callable[[], None]) -> QAction:
        action = QAction(title, self, toolTip=tip, statusTip=tip)
        action.triggered.connect(slot)
        return action

    def _save_html(self) -> None:
        self._save("HTML", ".html")

    def _save_pdf(self) -> None:
        self._save("PDF", ".pdf")

    def _save(self, kind: str, suffix: str) -> None:
        if request := self._forecastable():
            event = request.job.tournament
            name = f"{event.name} {stage_in_words(event)}" + " what if" * bool(request.what_if)
            if path := ask_where_to_save(self._widget, name, kind, suffix):
                self._add(for_report(request), path, suffix)

    def _copy_markdown(self) -> None:
        if request := self._forecastable():
            self._add(Request(request.job, request.what_if), None, "")

    def _forecastable(self) -> Request | None:
        request = self._request()
        if reason := obstacle(request.job.tournament):
            self._banner.show_problem(reason)
            return None
        return request

    def _add(self, request: Request, path: Path | None, suffix: str) -> None:
        self._banner.show_note(f"Making {path.name}…" if path else "Making the table…")
        self._waiting.append((request, path, suffix))
        if len(self._waiting) == 1:
            self._start()

    def _start(self) -> None:
        request, path, suffix = self._waiting[0]

        def work() -> Iterator[Briefing | Path | str]:
            for briefing in briefings(request, self._cache):
                yield briefing  # a moment to stop, if the window closes
            if path:
                save_report(article(briefing), path, suffix)
            yield path or markdown_post(article(briefing))

        self._runner.start(work)

    def _start_next(self) -> None:
        del self._waiting[0]
        if self._waiting:
            self._start()

    def _receive(self, result: object) -> None:
        if isinstance(result, Briefing) and (path := self._waiting[0][1]):
            step = f"{result.done / result.total:.0%} of the forecast"
            if result.timeline:
                step = f"{counted(len(result.timeline), 'round')} of the timeline"
            self._banner.show_note(f"Making {path.name}: {step} done…")
        elif isinstance(result, Path):
            self._banner.show_note(f"Saved the report as {result}.")
        elif isinstance(result, str):
            QApplication.clipboard().setText(result)
            self._banner.show_note("Copied the table as Markdown. Paste it into your post.")
