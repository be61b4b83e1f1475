"""Names at the ends of a chart's lines, pushed apart so that none covers another."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtWidgets import QApplication, QGraphicsLineItem, QGraphicsSimpleTextItem

from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.theme import faded

End = tuple[float, float, str, str]  # x, y, text, colour


class EndLabels:
    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._ends: list[End] = []
        self._gap = 0
        self._items: list[tuple[QGraphicsSimpleTextItem, QGraphicsLineItem]] = []
        plot.plotItem.vb.sigResized.connect(self._place)

    def show_ends(self, ends: Sequence[End], gap: int) -> None:
        """Also widens the view to the right if the labels need it."""
        self._ends, self._gap = sorted(ends, key=lambda end: -end[1]), gap
        self._wanted = self._plot.plotItem.vb.viewRange()[0]
        while len(self._items) < len(ends):
            self._items.append(
                (
                    QGraphicsSimpleTextItem(self._plot.plotItem.vb),
                    QGraphicsLineItem(self._plot.plotItem.vb),
                )
            )
        self._place()

    def _place(self) -> None:
        box, font = self._plot.plotItem.vb, QApplication.font()
        metrics = QFontMetrics(font)
        height = metrics.height()
        ends = self._ends[: int(box.height() // height)]
        texts = [
            metrics.elidedText(end[2], Qt.TextElideMode.ElideRight, int(box.width() / 3))
            for end in ends
        ]
        if ends:
            left, right = self._wanted
            share = 1 - (max(map(metrics.horizontalAdvance, texts)) + 3 * self._gap) / box.width()
            box.setXRange(left, max(right, left + (ends[0][0] - left) / max(share, 0.3)), padding=0)
        anchors = [box.mapFromView(QPointF(x, y)) for x, y, _, _ in ends]
        tops = spread([anchor.y() - height / 2 for anchor in anchors], height, box.height())
        for number, (label, leader) in enumerate(self._items):
            label.setVisible(number < len(ends))
            leader.setVisible(number < len(ends))
            if number < len(ends):
                anchor, top, colour = anchors[number], tops[number], ends[number][3]
                label.setFont(font)
                label.setText(texts[number])
                label.setBrush(QColor(colour))
                label.setPos(anchor.x() + 2.5 * self._gap, top)
                leader.setPen(pg.mkPen(faded(colour, 0.4)))
                leader.setLine(anchor.x() + 5, anchor.y(), label.x() - 2, top + height / 2)


def spread(tops: list[float], height: float, room: float) -> list[float]:
    """Moves sorted labels down until none overlap, then back up until all are inside."""
    placed: list[float] = []
    for top in tops:
        placed.append(max(top, placed[-1] + height if placed else 0))
    return [min(top, room - (len(placed) - number) * height) for number, top in enumerate(placed)]
