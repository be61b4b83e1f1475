"""The chart that every tab draws on."""

import math
from collections.abc import Callable

import pyqtgraph as pg
from propcache import cached_property
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QApplication, QGraphicsItem, QHBoxLayout

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.menu import ARROW, CORNERS, CornerButton, PlotMenu
from mcdesk.gui.shared.charts.picture import PlotPicture
from mcdesk.gui.shared.charts.settings import settings_around, with_settings
from mcdesk.gui.shared.charts.whole_window import WholeWindow
from mcdesk.gui.shared.labels import literal
from mcdesk.gui.shared.polite_timer import PoliteTimer
from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.wording import number, say

TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class _Axis(pg.AxisItem):
    def __init__(self, side: str) -> None:
        super().__init__(side)
        self.autoSIPrefix = False  # or every new range lays the title out again

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        """With the language's marks. To a Dutch reader, 3.140 is over three thousand."""
        decimals = max(0, math.ceil(-math.log10(spacing)))
        return [number(value, f"z,.{decimals}f") for value in values]


class Plot(pg.PlotWidget):
    """Follows the theme and the text size. It stands still unless its owner enables the mouse.

    `name` and `table`, the numbers on show, serve exports and screen readers. An exported
    picture also gets `caption`, which should say whether the numbers are exact or estimated.
    Every export states the `export_settings` of the widgets around the chart.
    """

    restyled = Signal()  # the owner should colour its items again

    caption = ""
    exporting = False  # true while it is painted for an export, which should carry no hints
    wide_tick = ""  # the left axis keeps room for it, so that changing labels move nothing
    _menu: PlotMenu | None = None
    _tabbed_to = False

    def __init__(self, name: str, table: Callable[[], Table], x: str = "", y: str = "") -> None:
        axes = {side: _Axis(side) for side in ("bottom", "left")}
        super().__init__(enableMenu=False, axisItems=axes)
        self.scene().contextMenu.pop().setParent(None)  # for an export dialog that is never shown
        for side in ("top", "right"):  # hidden, but they would follow every change of range
            self.plotItem.getAxis(side).unlinkFromView()
        self.name = name
        self.table = table
        self.hints: list[QGraphicsItem] = []  # items that exports leave out
        self._titles = {"bottom": x, "left": y}
        self.setAccessibleName(name)
        self.setFrameShape(self.Shape.StyledPanel)
        self.plotItem.setMouseEnabled(x=False, y=False)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(GAP // 2, GAP, GAP, GAP // 2)
        # Left until the next paint, a new range would make that paint ask for another.
        self.plotItem.vb.sigStateChanged.connect(self.plotItem.vb.updateMatrix)
        self._style_axes()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.export_button = CornerButton(
            ARROW,
            say("Export this chart"),
            say("Copy or save this chart, or its data (right click, or the Menu key)"),
        )
        self.export_button.clicked.connect(self._open_menu_at_button)
        self.fill_button = CornerButton(
            CORNERS,
            say("Fill the window"),
            say("Fill the window with this picture, or put it back"),
        )
        self.fill_button.clicked.connect(self.fill_window)
        corner = QHBoxLayout(self)  # bottom left, which the two axes leave empty
        corner.setContentsMargins(0, 0, 0, 0)
        corner.setSpacing(0)
        for button in (self.export_button, self.fill_button):
            corner.addWidget(button, 0, Qt.AlignmentFlag.AlignBottom)
        corner.addStretch()

    def fill_window(self) -> None:
        """Or goes back to its page, if it fills the window already."""
        covers = self.window().findChildren(WholeWindow)
        was_filling = any(cover.isAncestorOf(self) for cover in covers)
        for cover in covers:
            cover.put_back()
        if not was_filling:
            WholeWindow(self, self.picture().title)

    def set_titles(self, x: str, y: str) -> None:
        for side, title in {"bottom": x, "left": y}.items():
            if title != self._titles[side]:  # which lays the chart out again
                self._titles[side] = title
                self._write_title(side)

    def picture(self) -> PlotPicture:
        settings = settings_around(self)
        title = "  ·  ".join([self.name, *(each.words for each in settings if each.in_title)])
        others = "  ·  ".join(each.words for each in settings if not each.in_title)
        return PlotPicture(self, title, "\n".join(filter(None, (self.caption, others))))

    def exported_table(self) -> Table:
        return with_settings(self.table(), settings_around(self))

    def export_menu(self) -> PlotMenu:
        """The chart owns it. Its title is the chart's name, so that it can serve as a submenu."""
        self._menu = self._menu or PlotMenu(self, self.picture, self.exported_table)
        self._menu.setTitle(literal(self.name))
        return self._menu

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.export_menu().popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.export_menu().copy_picture()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._tabbed_to = event.reason() in TABBING
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._tabbed_to = False
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._tabbed_to:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme().accent))
                painter.drawRect(self.viewport().rect().adjusted(0, 0, -1, -1))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._restyling.every(0)  # later, since this also arrives while it is being built

    @cached_property
    def _restyling(self) -> PoliteTimer:
        return PoliteTimer(self, self._restyle)

    def _open_menu_at_button(self) -> None:
        button = self.export_button
        self.export_menu().popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _restyle(self) -> None:
        self._restyling.stop()
        self._style_axes()
        self.restyled.emit()

    def _style_axes(self) -> None:
        colours, font = theme(), QApplication.font()
        self.setBackground(colours.surface)
        if self.wide_tick:
            left = self.plotItem.getAxis("left")
            left.textWidth = QFontMetrics(font).horizontalAdvance(self.wide_tick)
            left.setStyle(autoReduceTextSpace=False)
        for side in self._titles:
            axis = self.plotItem.getAxis(side)
            axis.setPen(colours.line)
            axis.setTextPen(colours.muted)
            axis.setTickFont(font)
            axis.label.setFont(font)
            self._write_title(side)

    def _write_title(self, side: str) -> None:
        self.plotItem.getAxis(side).setLabel(self._titles[side], color=theme().muted)


def simulated_pen(colour: str, width: float = 2) -> QPen:
    pen: QPen = pg.mkPen(colour, width=width)
    return pen


def exact_pen(colour: str, width: float = 1.5) -> QPen:
    """Exact values are dashed, so that colour is never the only signal."""
    pen: QPen = pg.mkPen(colour, width=width, style=Qt.PenStyle.DashLine)
    return pen
