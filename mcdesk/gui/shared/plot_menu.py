"""A chart's export menu, and the button in its corner that opens it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QToolButton, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.files import write_atomically
from mcdesk.formats.table import Table
from mcdesk.gui.shared.plot_picture import PlotPicture
from mcdesk.gui.shared.save_dialog import ask_where_to_save
from mcdesk.gui.shared.theme import GAP, faded, theme

# An arrow into a tray, on a grid of 24.
ARROW = (((12, 6), (12, 14)), ((9, 11), (12, 14), (15, 11)), ((7, 15), (7, 18), (17, 18), (17, 15)))


class PlotMenu(QMenu):
    def __init__(
        self, plot: QWidget, picture: Callable[[], PlotPicture], table: Callable[[], Table]
    ) -> None:
        super().__init__(plot)
        self._plot, self._picture, self._table = plot, picture, table
        self.addAction("&Copy Picture", self.copy_picture)
        self.addAction("Save as &PNG…", self._save_png)
        self.addAction("Save as &SVG…", self._save_svg)
        self.addSeparator()
        self.addAction("Save &Data as CSV…", self._save_csv)

    def copy_picture(self) -> None:
        QApplication.clipboard().setImage(self._picture().image())

    def _save_png(self) -> None:
        self._save("PNG", self._picture().png)

    def _save_svg(self) -> None:
        self._save("SVG", self._picture().svg)

    def _save_csv(self) -> None:
        self._save("CSV", lambda: self._table().csv_file())

    def _save(self, kind: str, content: Callable[[], bytes]) -> None:
        if path := ask_where_to_save(self._plot, self._picture().title, kind, f".{kind.lower()}"):
            try:
                write_atomically(path, content())
            except InputError as error:
                box = QMessageBox(QMessageBox.Icon.Warning, "Not saved", str(error))
                box.setParent(self._plot, box.windowFlags())
                box.setTextFormat(Qt.TextFormat.PlainText)
                box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
                box.open()


class ExportButton(QToolButton):
    def __init__(self, plot: QWidget) -> None:
        super().__init__(plot)
        self.setAutoRaise(True)
        self.setFixedSize(3 * GAP, 3 * GAP)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the chart has the focus, and the Menu key
        self.setAccessibleName("Export this chart")
        self.setToolTip("Copy or save this chart, or its data (right click, or the Menu key)")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colour = QColor(theme().text) if self.underMouse() else faded(theme().muted, 0.8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour, 1.3, c=Qt.PenCapStyle.RoundCap))
            for stroke in ARROW:
                painter.drawPolyline([QPointF(x, y) for x, y in stroke])
