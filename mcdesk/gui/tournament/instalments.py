"""A large screen holds many hundreds of cells, so they are painted over several turns."""

import math
import time
from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QTableView

from mcdesk.gui.shared.paced import Paced
from mcdesk.gui.tournament.cell_painter import Section, sections

Cells = tuple[list[Section], list[Section]]  # rows and columns

SECONDS_A_TURN = 0.01  # with whatever the window has painted before the table
ROWS_AT_A_TIME = 4


class Instalments(QObject):
    """Rows that must wait keep their old look for a moment, since blank ones would flicker."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self._view, self._owed = view, QRegion()
        self._has_old_look = False
        self._timer = QTimer(self, singleShot=True, interval=1)
        self._timer.timeout.connect(self._ask_for_the_rest)
        view.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        view.viewport().installEventFilter(self)
        view.verticalScrollBar().valueChanged.connect(self._owe_all)
        view.horizontalScrollBar().valueChanged.connect(self._owe_all)

    def bands(self, painter: QPainter, areas: list[QRect]) -> Iterator[Cells]:
        """A few rows at a time, each on a fresh background, for as long as this turn allows."""
        window, ground, must_wait = self._view.window(), self._view.palette().base(), False
        began = window.refresh_began if isinstance(window, Paced) else math.inf
        for area in areas:
            columns = sections(self._view.horizontalHeader(), area)
            for band, rows in _bands(area, sections(self._view.verticalHeader(), area)):
                painter.setClipRect(band)
                if not (must_wait and self._has_old_look):
                    painter.fillRect(band, ground)
                if must_wait:
                    self._owed += band
                    self._timer.start()
                elif rows and columns:
                    yield rows, columns
                    must_wait = time.monotonic() > began + SECONDS_A_TURN
        self._has_old_look = True

    def eventFilter(self, viewport: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
            self._has_old_look = False
        return False

    def _owe_all(self) -> None:
        """Scrolling moves what is on screen, and the rows that are waiting with it."""
        if not self._owed.isEmpty():
            self._owed = QRegion(self._view.viewport().rect())

    def _ask_for_the_rest(self) -> None:
        self._view.viewport().update(self._owed)
        self._owed = QRegion()


def _bands(area: QRect, rows: list[Section]) -> Iterator[tuple[QRect, list[Section]]]:
    """They cover the area, also where it goes on below the last row."""
    edges = [area.top(), *(row.start for row in rows[ROWS_AT_A_TIME::ROWS_AT_A_TIME])]
    for number, (top, bottom) in enumerate(pairwise([*edges, area.bottom() + 1])):
        band = QRect(area.left(), top, area.width(), bottom - top)
        yield band, rows[number * ROWS_AT_A_TIME :][:ROWS_AT_A_TIME]
