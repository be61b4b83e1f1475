"""The actions that publish the forecast on screen."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from mcdesk.formats.report.article import TABLE_ONLY, article, for_report
from mcdesk.formats.report.markdown import markdown_post
from mcdesk.formats.report.phrases import stage_in_words
from mcdesk.formats.report.save import save_report
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.dialogs import ask_where_to_save
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.forecaster import Forecaster
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.questions.briefing import Briefing, Request, briefings
from mcdesk.wording import say, say_count


class ReportOrder(NamedTuple):
    request: Request
    path: Path | None = None  # None: a table for the clipboard
    suffix: str = ""


class Publisher(QObject):
    """Works from the request as it was when asked, so the user may go on editing."""

    def __init__(
        self, parent: QWidget, document: Document, banner: Banner, forecaster: Forecaster
    ) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self._forecaster = forecaster
        self._waiting: list[ReportOrder] = []  # the first is under way
        self._runner = Runner[Briefing, str](self)
        self._runner.progressed.connect(self._show_progress)
        self._runner.succeeded.connect(self._deliver)
        self._runner.failed.connect(self._fail)
        self.actions = [
            self._action(
                say("Report as &HTML…"),
                say("One page for the web, with the chances, the chart and what is at stake"),
                partial(self._save, "HTML", ".html"),
            ),
            self._action(
                say("Report as &PDF…"),
                say("One page for print, with the chances, the chart and what is at stake"),
                partial(self._save, "PDF", ".pdf"),
            ),
            self._action(say("Copy the Table as &Markdown"), say("For a forum post"), self._copy),
        ]

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def drop_all(self) -> None:
        self._runner.cancel()
        self._waiting.clear()

    def _action(self, title: str, tip: str, publish: Callable[[], None]) -> QAction:
        action = QAction(title, self, toolTip=tip)
        action.triggered.connect(lambda: self._unless_refused(publish))
        return action

    def _unless_refused(self, publish: Callable[[], None]) -> None:
        reason = self._document.snapshot.scene.obstacle
        self._banner.show_problem(reason) if reason else publish()

    def _save(self, kind: str, suffix: str) -> None:
        scene, request = self._document.snapshot.scene, self._forecaster.request()
        marks = [mark.words for mark in scene.marks]  # first, since a long name is cut
        name = " ".join([*marks, scene.real.name, stage_in_words(scene.real)])
        if path := ask_where_to_save(self._widget, name, kind, suffix):
            self._add(ReportOrder(for_report(request), path, suffix))

    def _copy(self) -> None:
        self._add(ReportOrder(self._forecaster.request()))

    def _add(self, order: ReportOrder) -> None:
        making = say("Making {file}…", file=order.path.name) if order.path else ""
        self._banner.show_note(making or say("Making the table…"))
        self._waiting.append(order)
        if len(self._waiting) == 1:
            self._start_next()

    def _start_next(self) -> None:
        if self._waiting:
            self._runner.start(partial(_make, self._waiting[0], self._forecaster.cache))

    def _show_progress(self, briefing: Briefing) -> None:
        if not (path := self._waiting[0].path):
            return
        share = briefing.done / briefing.total
        told = say(
            "Making {file}: {share:.0%} of the forecast is done…", file=path.name, share=share
        )
        if briefing.timeline:
            told = say_count(
                "Making {file}: {count:,} round of the chart is done…",
                "Making {file}: {count:,} rounds of the chart are done…",
                len(briefing.timeline),
                file=path.name,
            )
        self._banner.show_note(told)

    def _deliver(self, markdown: str) -> None:
        if path := self._waiting.pop(0).path:
            self._banner.show_note(say("Saved the report as {file}.", file=path))
        else:
            QApplication.clipboard().setText(markdown)
            self._banner.show_note(say("Copied the table as Markdown. Paste it into your post."))
        self._start_next()

    def _fail(self, problem: str) -> None:
        del self._waiting[0]
        self._banner.show_problem(problem)
        self._start_next()


def _make(order: ReportOrder, cache: ForecastCache) -> Generator[Briefing, None, str]:
    """On a worker. It saves the report, or else returns the Markdown."""
    for briefing in briefings(order.request, cache):
        yield briefing
    if not order.path:
        return markdown_post(article(briefing, TABLE_ONLY))
    save_report(article(briefing), order.path, order.suffix)
    return ""
