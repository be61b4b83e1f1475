"""A heat map of finishing places, with each player's expected score and top-N chance."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QApplication, QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from mcdesk.formats.table import Table
from mcdesk.gui.shared.plot import Plot
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.tournament.widgets import Align
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.headline import basis
from mcdesk.wording import number, percent, say


class PlacesChart(Plot):
    def __init__(self) -> None:
        super().__init__(say("Chance of each finishing place"), self._table)
        self._grid = _PlacesGrid()
        self._grid.setParentItem(self.plotItem.vb)
        for side in ("left", "bottom"):
            self.plotItem.hideAxis(side)
        self.plotItem.layout.setContentsMargins(3 * GAP, GAP // 2, GAP, GAP)  # clear of the button
        self.plotItem.vb.sigResized.connect(self._fit)
        self.restyled.connect(self._fit)

    def show_forecast(self, forecast: Forecast | None, top: int) -> None:
        self._grid.forecast, self._grid.top = forecast, top
        self.caption = f"{basis(forecast)}." if forecast else ""
        self._fit()

    def _fit(self) -> None:
        forecast, line = self._grid.forecast, QFontMetrics(QApplication.font()).height()
        self.setMinimumHeight((len(forecast.win) + 1) * (line + 1) + 2 * GAP if forecast else 0)
        self._grid.prepareGeometryChange()
        self._grid.area = self.plotItem.vb.rect()
        self._grid.update()

    def _table(self) -> Table:
        forecast, top = self._grid.forecast, self._grid.top
        if not forecast:
            return Table(["name"], [])
        players, in_top = forecast.tournament.players, forecast.top(top)
        return Table(
            [
                "name",
                "expected_points",
                f"top_{top}",
                *(f"place_{n + 1}" for n in range(len(players))),
            ],
            [
                [
                    players[p].name,
                    forecast.expected_points[p],
                    in_top[p],
                    *forecast.places[p].tolist(),
                ]
                for p in forecast.order
            ],
        )


class _PlacesGrid(QGraphicsItem):
    """One item for the whole map, which for 100 players has 10,000 cells."""

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.forecast: Forecast | None = None
        self.top = 1
        self.area = QRectF()

    def boundingRect(self) -> QRectF:
        return self.area

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not (forecast := self.forecast):
            return
        font = QApplication.font()
        painter.setFont(font)
        metrics, colours, names = painter.fontMetrics(), theme(), forecast.tournament.short_names
        count, in_top = len(names), forecast.top(self.top)
        name_width = min(max(map(metrics.horizontalAdvance, names)) + GAP, self.area.width() / 4)
        side = metrics.horizontalAdvance(say("Expected")) + GAP
        width = (self.area.width() - name_width - 2 * side) / count
        height, darkest = self.area.height() / (count + 1), min(0.6, forecast.places.max())

        def write(row: int, left: float, wide: float, text: str, ink: str, align: Align) -> None:
            painter.setPen(QColor(ink))
            painter.drawText(
                QRectF(left, row * height, wide, height), align | Align.AlignVCenter, text
            )

        def write_sides(row: int, name: str, top: str, expected: str, ink: str) -> None:
            fitting = metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(name_width))
            write(row, 0, name_width, fitting, ink, Align.AlignLeft)
            write(row, self.area.width() - 2 * side, side, top, ink, Align.AlignRight)
            write(row, self.area.width() - side, side, expected, ink, Align.AlignRight)

        write_sides(
            0,
            say("Place (%)"),
            say("Top {places}", places=self.top),
            say("Expected"),
            colours.muted,
        )
        step = 1 + int(metrics.horizontalAdvance(f"{count} ") // width)
        for place in range(0, count, step):
            left = name_width + (place - 1) * width
            write(0, left, 3 * width, str(place + 1), colours.muted, Align.AlignHCenter)
        by_mean_place = (forecast.places @ range(count)).argsort(kind="stable").tolist()
        for row, player in enumerate(by_mean_place, start=1):
            if not option.exposedRect.top() - height <= row * height <= option.exposedRect.bottom():
                continue
            top = percent(in_top[player], certain=forecast.exact)
            write_sides(
                row,
                names[player],
                top,
                number(forecast.expected_points[player], ".1f"),
                colours.text,
            )
            for place, chance in enumerate(forecast.places[player].tolist()):
                left, depth = name_width + place * width, min(1, chance / darkest)
                cell = QRectF(left, row * height, width - (width > GAP), height - 1)
                painter.fillRect(cell, faded(colours.accent, 0.04 + 0.96 * depth))
                if width > metrics.horizontalAdvance("88") + 2:
                    ink = colours.surface if depth > 0.65 else colours.text
                    write(
                        row,
                        left,
                        width,
                        _whole_percent(chance, forecast.exact),
                        ink,
                        Align.AlignHCenter,
                    )


def _whole_percent(chance: float, exact: bool) -> str:
    if chance < 0.005:
        return "" if exact and not chance else "·"
    return "100" if exact and chance == 1 else f"{min(99, 100 * chance):.0f}"
