"""The actions that publish what is on screen."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from mcdesk.formats.publications import NoticeSheet, Publication, ShareCard
from mcdesk.formats.report.contents import TABLE_ONLY
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.labels import literal
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.publishing.card_dialog import CardDialog
from mcdesk.gui.tournament.publishing.dialog import PublishDialog, Subject, progress_in_words
from mcdesk.gui.tournament.publishing.keeper import Keeper
from mcdesk.gui.tournament.publishing.paper_dialogs import ReportDialog, SheetDialog
from mcdesk.gui.tournament.publishing.press import Press
from mcdesk.gui.tournament.publishing.remembered import last_choice, remember_choice
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.forecaster import Forecaster
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.questions.briefing import Briefing, Request, briefings
from mcdesk.wording import say


class _Order(NamedTuple):
    work: Callable[[], Generator[Briefing | None, None, str | None]]  # may return text to copy
    path: Path | None = None


class Publisher(QObject):
    """Works from the request as it was when asked, so the user may go on editing."""

    def __init__(
        self, parent: QWidget, document: Document, banner: Banner, forecaster: Forecaster
    ) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self._forecaster = forecaster
        self._waiting: list[_Order] = []  # the first is under way
        self._titles: dict[int, str] = {}  # of the card, by opening: one suits no other event
        self._runner = Runner[Briefing | None, str | None](self)
        self._runner.progressed.connect(self._show_progress)
        self._runner.succeeded.connect(self._deliver)
        self._runner.failed.connect(self._fail)
        self.keeper = Keeper(self, document, banner, forecaster)
        self.print_action = self._action(say("&Print…"), self._open_sheet)
        self.print_action.setShortcut(QKeySequence("Ctrl+P"))
        self._stop_menu = QMenu(say("Stop &Keeping Up to Date"), parent)
        self.actions = [
            self._action(say("Car&d…"), partial(self._with_forecast, self._open_card)),
            self._action(say("&Notice-Board Sheet…"), self._open_sheet),
            self._action(say("&Report…"), partial(self._with_forecast, self._open_report)),
            self._action(
                say("Copy the Table as &Markdown"), partial(self._with_forecast, self._copy)
            ),
            self._stop_menu.menuAction(),
        ]
        self.keeper.changed.connect(self._list_kept_files)
        self._list_kept_files()

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or self.keeper.busy

    def drop_all(self) -> None:
        self._runner.cancel()
        self._waiting.clear()

    def _action(self, title: str, publish: Callable[[], None]) -> QAction:
        action = QAction(title, self)
        action.triggered.connect(lambda: publish())
        return action

    def _with_forecast(self, publish: Callable[[], None]) -> None:
        if reason := self._document.snapshot.scene.obstacle:
            self._banner.show_problem(reason)
        else:
            publish()

    def _subject(self) -> Subject:
        forecaster = self._forecaster
        return Subject(self._document.snapshot.scene, Press(forecaster.request(), forecaster.cache))

    def _open_card(self) -> None:
        title = self._titles.get(self._document.snapshot.opening, "")
        design = msgspec.structs.replace(last_choice(ShareCard).design, title=title)
        self._open(CardDialog(self._subject(), design, self._widget))

    def _open_sheet(self) -> None:
        self._open(SheetDialog(self._subject(), last_choice(NoticeSheet), self._widget))

    def _open_report(self) -> None:
        self._open(ReportDialog(self._subject(), self._widget))

    def _open(self, dialog: PublishDialog) -> None:
        dialog.save_asked.connect(partial(self._save, dialog.subject.press))
        dialog.keep_asked.connect(self.keeper.keep)
        dialog.finished.connect(lambda: self._remember(dialog.publication))
        dialog.open()

    def _remember(self, choice: Publication) -> None:
        if isinstance(choice, ShareCard):
            self._titles = {self._document.snapshot.opening: choice.design.title}
        if isinstance(choice, ShareCard | NoticeSheet):
            remember_choice(choice)

    def _list_kept_files(self) -> None:
        for action in self._stop_menu.actions():
            self._stop_menu.removeAction(action)
            action.deleteLater()  # it may be the one that has just been chosen
        for path in self.keeper.files:
            title = literal(f"{path.name}   ({path.parent})")
            self._stop_menu.addAction(self._action(title, partial(self.keeper.stop, path)))
        self._stop_menu.menuAction().setVisible(bool(self.keeper.files))

    def _save(self, press: Press, publication: Publication, path: Path) -> None:
        self.keeper.stop(path)
        self._add(_Order(partial(press.saving, publication, path), path))

    def _copy(self) -> None:
        self._add(_Order(partial(_markdown, self._forecaster.request(), self._forecaster.cache)))

    def _add(self, order: _Order) -> None:
        making = say("Making {file}…", file=order.path.name) if order.path else ""
        self._banner.show_note(making or say("Making the table…"))
        self._waiting.append(order)
        if len(self._waiting) == 1:
            self._start_next()

    def _start_next(self) -> None:
        if self._waiting:
            self._runner.start(self._waiting[0].work)

    def _show_progress(self, briefing: Briefing | None) -> None:
        if briefing and (path := self._waiting[0].path):
            progress = progress_in_words(briefing)
            self._banner.show_note(
                say("Making {file}: {progress}", file=path.name, progress=progress)
            )

    def _deliver(self, markdown: str | None) -> None:
        path = self._waiting.pop(0).path
        if markdown:
            QApplication.clipboard().setText(markdown)
            self._banner.show_note(say("Copied the table as Markdown. Paste it into your post."))
        else:
            self._banner.show_note(say("Saved {file}.", file=path))
        self._start_next()

    def _fail(self, problem: str) -> None:
        del self._waiting[0]
        self._banner.show_problem(problem)
        self._start_next()


def _markdown(request: Request, cache: ForecastCache) -> Generator[Briefing | None, None, str]:
    from mcdesk.formats.report.article import article
    from mcdesk.formats.report.writers.markdown import markdown_post

    for briefing in briefings(request, cache):
        yield briefing
    return markdown_post(article(briefing, TABLE_ONLY))
