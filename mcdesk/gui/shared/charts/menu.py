"""A chart's export menu, and the buttons in its corner."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Never

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QToolButton, QWidget

from mcdesk.formats.files import write_atomically
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.picture import PlotPicture
from mcdesk.gui.shared.dialogs import ask_where_to_save, message_box
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import theme
from mcdesk.wording import say

Strokes = tuple[tuple[tuple[int, int], ...], ...]
Take = Callable[[], Callable[[], bytes]]  # reads the chart, and leaves the rest to a worker

DIALOG_GONE_MS = 30  # closing the file dialog is a long turn of its own
BUTTON_SIDE = 20  # at least, and in the units of the strokes
ARROW = (((9, 4), (9, 12)), ((6, 9), (9, 12), (12, 9)), ((4, 13), (4, 16), (14, 16), (14, 13)))
CORNERS = (
    ((4, 8), (4, 5), (7, 5)), ((12, 5), (15, 5), (15, 8)),
    ((4, 13), (4, 16), (7, 16)), ((12, 16), (15, 16), (15, 13)),
)  # fmt: skip


class PlotMenu(QMenu):
    def __init__(
        self, plot: QWidget, picture: Callable[[], PlotPicture], table: Callable[[], Table]
    ) -> None:
        super().__init__(plot)
        self._plot, self._picture, self._table = plot, picture, table
        self._copying, self._saving = Runner[Never, QImage](self), Runner[Never, None](self)
        self._copying.succeeded.connect(lambda image: QApplication.clipboard().setImage(image))
        self._pausing = Runner[Never, tuple[Path, Take]](self)
        self._pausing.succeeded.connect(self._write)
        for runner in (self._copying, self._saving):
            runner.failed.connect(self._warn)
        self.addAction(say("&Copy Picture"), self.copy_picture)
        self.addAction(say("Save as &PNG…"), self._save_png)
        self.addAction(say("Save as &SVG…"), self._save_svg)
        self.addSeparator()
        self.addAction(say("Save &Data as CSV…"), self._save_csv)

    def copy_picture(self) -> None:
        self._copying.call(self._picture().recorded().image)

    def _save_png(self) -> None:
        self._save("PNG", lambda: self._picture().recorded().png)

    def _save_svg(self) -> None:
        self._save("SVG", lambda: self._picture().recorded().svg)

    def _save_csv(self) -> None:
        self._save("CSV", lambda: self._table().csv_file)

    def _save(self, kind: str, take: Take) -> None:
        if path := ask_where_to_save(self._plot, self._picture().title, kind, f".{kind.lower()}"):
            self._pausing.hand_on((path, take), DIALOG_GONE_MS)

    def _write(self, wish: tuple[Path, Take]) -> None:
        path, take = wish
        content = take()
        self._saving.call(lambda: write_atomically(path, content()))

    def _warn(self, problem: str) -> None:
        message_box(self._plot, QMessageBox.Icon.Warning, problem).open()


class CornerButton(QToolButton):
    def __init__(self, strokes: Strokes, name: str, tip: str) -> None:
        super().__init__()
        self._strokes = strokes
        self.setAutoRaise(True)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the chart has the focus, and the keys
        self.setAccessibleName(name)
        self.setToolTip(tip)

    def sizeHint(self) -> QSize:
        side = max(BUTTON_SIDE, self.fontMetrics().height())
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colour = theme().text if self.underMouse() else theme().muted
        mark = _mark(
            self._strokes, colour, theme().surface, self.height(), self.devicePixelRatioF()
        )
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, mark)


@lru_cache(maxsize=16)
def _mark(strokes: Strokes, colour: str, halo: str, side: int, ratio: float) -> QPixmap:
    """Kept, since it is painted again with every frame of the picture under it."""
    mark = QPixmap(QSize(side, side) * ratio)
    mark.setDevicePixelRatio(ratio)
    mark.fill(Qt.GlobalColor.transparent)
    with QPainter(mark) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / BUTTON_SIDE, side / BUTTON_SIDE)
        for ink, width in ((halo, 3.2), (colour, 1.2)):
            painter.setPen(QPen(QColor(ink), width, c=Qt.PenCapStyle.RoundCap))
            for stroke in strokes:
                painter.drawPolyline([QPointF(x, y) for x, y in stroke])
    return mark
