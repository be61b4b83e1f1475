"""Pasted or dropped text: results for the open tournament, or else another one to preview."""

from functools import partial
from typing import Never

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mcdesk.errors import InputError
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.opening.source import open_source
from mcdesk.formats.pasting.lines import is_same_event, pasted_lines
from mcdesk.formats.pasting.results import with_pasted_results
from mcdesk.formats.updating.from_source import updates
from mcdesk.formats.updating.update import Update
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.dialog import RETRY_MS, is_user_deciding
from mcdesk.gui.tournament.files.conflicts import ConflictsDialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


def _update_from(tournament: Tournament, text: str) -> Update | None:
    """On a worker. What cannot be read is left to the preview, which can ask about it."""
    if Address.found_in(text):
        return None
    try:
        lines = pasted_lines(tournament, text)
    except InputError:
        return None
    if not lines.is_whole_event:
        return with_pasted_results(tournament, lines) if lines.fits else None
    if not is_same_event(tournament, lines):
        return None
    *_, update = updates(tournament, open_source(text))
    return update


class Paster(QObject):
    is_another_event = Signal(str)  # the text

    def __init__(self, parent: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self._text = ""
        self._runner = Runner[Never, Update | None](self)
        self._runner.succeeded.connect(self._receive)
        self._runner.failed.connect(banner.show_problem)

    def take(self, text: str) -> None:
        self._text = text
        self._runner.call(partial(_update_from, self._document.tournament, text))

    def _receive(self, update: Update | None) -> None:
        if is_user_deciding(self._widget):
            self._runner.hand_on(update, RETRY_MS)
        elif not update:
            self.is_another_event.emit(self._text)
        elif update.before is not self._document.tournament:  # edited in the meantime
            self.take(self._text)
        elif self._document.snapshot.supposing:
            self._banner.show_problem(
                say("Pasted results are real ones, so end the what-if first.")
            )
        elif update.merge.conflicts:
            dialog = ConflictsDialog.for_paste(self._widget, update)
            dialog.accepted.connect(lambda: self._apply(dialog.settled(), dialog.remarks()))
            dialog.finished.connect(dialog.deleteLater)
            dialog.open()
        else:
            self._apply(update, [])

    def _apply(self, update: Update, remarks: list[str]) -> None:
        self._document.edit(update.merge.tournament, say("pasted results"), rejoin=True)
        told = say("Pasted into this tournament: {news}.", news=update.summary())
        self._banner.show_note(" ".join([told, *update.notes, *remarks, *update.results()]))
