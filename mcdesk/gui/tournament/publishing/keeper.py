"""Keep Up to Date: saves the chosen files again after every change to the real event."""

from collections.abc import Generator, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.publications import Publication
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.publishing import remembered
from mcdesk.gui.tournament.publishing.press import Press
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.forecaster import Forecaster
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.questions.briefing import Request
from mcdesk.wording import listed, say, say_count

PAUSE_MS = 100  # so that quick edits share one writing
PATIENCE_MS = 4000  # with the window's own forecast, whose figures it can then take
RETRY_MS, RETRIES = 500, 2  # Windows refuses to replace a file while a program reads it
BROWSER_REFRESH = 60  # seconds


class Keeper(QObject):
    """A what-if or a look back never reaches the files, and nor do figures that still move.

    A writing that has begun is finished, or results that keep coming would put it off for ever.
    """

    changed = Signal()  # which files are kept

    def __init__(
        self, parent: QObject, document: Document, banner: Banner, forecaster: Forecaster
    ) -> None:
        super().__init__(parent)
        self.files: dict[Path, Publication] = {}
        self._document, self._banner, self._forecaster = document, banner, forecaster
        self._event = ""  # its identity
        self._seen: Snapshot | None = None
        self._request: Request | None = None  # the newest
        self._deadline: QDeadlineTimer | None = None  # while the newest waits to be begun
        self._is_writing = self._should_tell = False
        self._retries = 0
        self._runner = Runner[object, list[str]](self)
        self._runner.progressed.connect(self._note_begun)
        self._runner.succeeded.connect(self._finish)
        self._runner.failed.connect(self._fail)
        forecaster.runner.busy_changed.connect(self._schedule)
        document.follow(self._follow)

    @property
    def busy(self) -> bool:
        return self._runner.busy

    def keep(self, publication: Publication, path: Path) -> None:
        for other in self._others():
            other.stop(path)
        remembered.remember_kept(self._event, path, publication)
        self._keep_only(self.files | {path: publication}, should_tell=True)

    def stop(self, path: Path) -> None:
        remembered.forget_kept(path)
        if path in self.files:
            self._keep_only({kept: each for kept, each in self.files.items() if kept != path})

    def _keep_only(self, files: dict[Path, Publication], *, should_tell: bool = False) -> None:
        self.files, self._should_tell = files, should_tell
        self._request = self._deadline = None
        self._is_writing = False
        self._runner.cancel()
        self.changed.emit()
        self._note_request()

    def _follow(self, snapshot: Snapshot) -> None:
        old, self._seen = self._seen, snapshot
        if not old or snapshot.opening != old.opening:
            self._event = remembered.identity(snapshot)
            # The example that a new window starts with is nothing that the user has opened.
            self._keep_only(self._left_off() if old else {}, should_tell=True)
        elif snapshot.path != old.path or snapshot.edits.present is not old.edits.present:
            self._rename(remembered.identity(snapshot))
        self._note_request()

    def _left_off(self) -> dict[Path, Publication]:
        taken = {path for other in self._others() for path in other.files}
        return {p: each for p, each in remembered.kept_files(self._event).items() if p not in taken}

    def _others(self) -> list["Keeper"]:
        """Those of the other windows. A file has only one."""
        windows = filter(QWidget.isVisible, QApplication.topLevelWidgets())
        return [each for w in windows for each in w.findChildren(Keeper) if each is not self]

    def _rename(self, event: str) -> None:
        if event != self._event:
            self._event = event
            for path, publication in self.files.items():
                remembered.remember_kept(event, path, publication)

    def _note_request(self) -> None:
        # While snapshots queue up, the forecaster's request may be of the next event already.
        if not self.files or self._seen is not self._document.snapshot:
            return
        job, old = self._forecaster.request().job, self._request and self._request.job
        is_same_run = old and (old.trials, old.seed) == (job.trials, job.seed)
        if not (old and is_same_run and old.tournament is job.tournament):
            self._request, self._retries = Request(job), RETRIES
            self._deadline = self._deadline or QDeadlineTimer(PATIENCE_MS)
            self._is_writing = self._is_writing and bool(is_same_run)
            self._schedule()

    def _schedule(self) -> None:
        if self._is_writing or not (self._deadline and (request := self._request)):
            return
        needs_forecast = any(each.question(request) for each in self.files.values())
        waits = needs_forecast and self._forecaster.runner.busy
        delay = self._deadline.remainingTime() if waits else PAUSE_MS
        self._start(request, min(delay, self._deadline.remainingTime()))

    def _start(self, request: Request, delay_ms: int) -> None:
        press = Press(request, self._forecaster.cache, BROWSER_REFRESH)
        self._runner.start(partial(_save_all, self.files, press), delay_ms)

    def _note_begun(self) -> None:
        if not self._is_writing:
            self._is_writing, self._deadline = True, None

    def _fail(self, problem: str) -> None:
        self._finish([problem])

    def _finish(self, problems: list[str]) -> None:
        self._is_writing = False
        if problems and self._retries and self._request and not self._deadline:
            self._retries -= 1
            self._start(self._request, RETRY_MS)
        elif problems:
            self._banner.show_problem(" ".join(problems))
            self._should_tell = True
        elif self._should_tell:
            self._should_tell = False
            self._banner.show_note(
                say_count(
                    "{files} is kept up to date with the real results.",
                    "{files} are kept up to date with the real results.",
                    len(self.files),
                    files=listed([path.name for path in self.files]),
                )
            )
        self._schedule()


def _save_all(
    files: Mapping[Path, Publication], press: Press
) -> Generator[object, None, list[str]]:
    """On a worker. It returns the problems, since one file's must not hold up the others."""
    yield None
    problems, request = [], press.request
    for path in sorted(files, key=lambda path: bool(files[path].question(request))):
        try:
            if files[path].question(request) and (obstacle := request.job.tournament.obstacle):
                raise InputError(obstacle)
            yield from press.saving(files[path], path)
        except InputError as error:
            problems.append(say("{file} is out of date. {reason}", file=path.name, reason=error))
    return problems
