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
from mcdesk.gui.shared.theme import theme

BUTTON_SIDE = 20
ARROW = (((9, 4), (9, 12)), ((6, 9), (9, 12), (12, 9)), ((4, 13), (4, 16), (14, 16), (14, 13)))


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
        self.setFixedSize(BUTTON_SIDE, BUTTON_SIDE)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the chart has the focus, and the Menu key
        self.setAccessibleName("Export this chart")
        self.setToolTip("Copy or save this chart, or its data (right click, or the Menu key)")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colour = theme().text if self.underMouse() else theme().muted
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for ink, width in ((theme().surface, 3.2), (colour, 1.2)):  # a halo, for busy pictures
                painter.setPen(QPen(QColor(ink), width, c=Qt.PenCapStyle.RoundCap))
                for stroke in ARROW:
                    painter.drawPolyline([QPointF(x, y) for x, y in stroke])
