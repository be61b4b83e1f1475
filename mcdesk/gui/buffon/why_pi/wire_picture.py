"""A wire that bends into a circle, with its crossings marked, beside how often it crosses."""

import cmath
from collections.abc import Mapping

import numpy as np
from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPen

from mcdesk.buffon import wire
from mcdesk.buffon.wire import LINKS_IN_PIECE, PIECES, Points, WireCounts, WireShape
from mcdesk.formats.table import Table
from mcdesk.gui.buffon.equations import Ink, Inked, draw_rows
from mcdesk.gui.buffon.why_pi.handled_picture import FloorView, HandledPicture
from mcdesk.gui.shared.charts.drawing import as_point, draw_disc, draw_line, draw_text
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.wording import number, say, say_count

BENDING_MS = 1100
SHARE_FOR_FLOOR = 0.48
PIECE_COLOURS: tuple[Ink, Ink] = ("accent", "good")


class WirePicture(HandledPicture):
    def __init__(self) -> None:
        super().__init__(say("A wire on the lines"), self._table, 0.8j, 0.5)
        self.wire_shape, self.shows_pieces = WireShape.STRAIGHT, False
        self.caption = say("The averages are estimates, from simulated throws.")
        self.counts: Mapping[WireShape, WireCounts] = {}
        self._bent_from = self._headings = wire.headings(self.wire_shape)
        self._outline = wire.outline(self._headings)
        self.bending = QVariantAnimation(self)
        self.bending.setStartValue(0.0)
        self.bending.setEndValue(1.0)
        self.bending.setDuration(BENDING_MS)
        self.bending.setEasingCurve(QEasingCurve.Type.InOutSine)
        self.bending.valueChanged.connect(self._bend)

    @property
    def points(self) -> Points:
        return self.centre + cmath.rect(1, self.angle) * self._outline

    @property
    def crossings(self) -> Points:
        if self.wire_shape is WireShape.CIRCLE and not self._is_bending:
            return wire.circle_crossing_points(self.centre)
        return wire.crossing_points(self.points)

    @property
    def handles(self) -> list[complex]:
        return [complex(end) for end in self.points[[0, -1]]]

    @property
    def view(self) -> FloorView:
        area = self.area.adjusted(0, self.line_height + GAP / 2, 0, 0)
        area.setWidth(SHARE_FOR_FLOOR * area.width())
        reach = float(np.abs(self._outline).max())
        return FloorView(area, max(1, min(area.height(), area.width()) / max(2 * reach + 0.6, 2.1)))

    def show_wire(self, shape: WireShape, pieces: bool) -> None:
        self.shows_pieces = pieces
        if shape is not self.wire_shape:
            self.bending.stop()
            self.centre = 1j * self.centre.imag
            self.wire_shape, self._bent_from = shape, self._headings
            self.bending.start()
        self.redraw()

    def show_counts(self, counts: Mapping[WireShape, WireCounts]) -> None:
        self.counts = counts
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        view, colours, crossings = self.view, theme(), self.crossings
        title = say_count("{count} crossing", "{count} crossings", len(crossings))
        draw_text(painter, complex(view.area.center().x(), GAP / 2), title, colours.contrast, 1j)
        self.draw_floor(painter)
        pixels = view.pixels(self.points)
        for piece in range(PIECES):
            part = pixels[piece * LINKS_IN_PIECE : (piece + 1) * LINKS_IN_PIECE + 1]
            colour = getattr(colours, PIECE_COLOURS[piece % 2 * self.shows_pieces])
            painter.setPen(QPen(QColor(colour), 7, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(list(map(as_point, part[::2].tolist())))
        if self.shows_pieces:
            for joint in pixels[::LINKS_IN_PIECE]:
                draw_disc(painter, joint, 4.5, colours.text)
        if self.wire_shape is WireShape.CIRCLE and not self._is_bending:
            left, right = view.pixel(self.centre - 0.5), view.pixel(self.centre + 0.5)
            draw_line(painter, left, right, colours.muted, 1.5, Qt.PenStyle.DashLine)
            draw_text(painter, (left + right) / 2, say("spacing"), colours.muted, 1j)
        self.draw_handles(painter)
        for crossing in view.pixels(crossings):
            draw_disc(painter, crossing, 8, colours.contrast, colours.surface)
        counts = self.counts.get(self.wire_shape)
        if counts and not self._is_bending:
            self._draw_chart(painter, counts)

    @property
    def _is_bending(self) -> bool:
        return self.bending.state() == self.bending.State.Running

    def _bend(self, share: float) -> None:
        self._headings = (1 - share) * self._bent_from + share * wire.headings(self.wire_shape)
        self._outline = wire.outline(self._headings)
        self.redraw()

    def _draw_averages(self, painter: QPainter, area: QRectF, counts: WireCounts) -> None:
        total = number(counts.mean, ".2f")
        title, sum_ = say("Average crossings"), [Inked(total)]
        if self.shows_pieces:
            title, sum_ = say("Average crossings of the six pieces"), []
            for piece, crossings in enumerate(counts.by_piece.tolist()):
                mean = Inked(number(crossings / counts.throws, ".2f"), PIECE_COLOURS[piece % 2])
                sum_ += [mean, Inked("+" if piece + 1 < PIECES else f"≈ {total}")]
        draw_text(painter, complex(area.center().x(), GAP / 2), title, theme().text, 1j)
        line = self.line_height
        draw_rows(painter, QRectF(area.left(), GAP + line, area.width(), 1.3 * line), [sum_], 1.3)

    def _draw_chart(self, painter: QPainter, counts: WireCounts) -> None:
        colours, line = theme(), self.line_height
        area = self.area.adjusted(self.view.area.right() + 2 * GAP, 3.8 * line, -GAP, -2.2 * line)
        middle = area.center().x()
        self._draw_averages(painter, area, counts)
        shares = counts.by_crossings / counts.throws
        width = area.width() / len(shares)
        for crossings, share in enumerate(shares.tolist()):
            height = area.height() * share / max(shares.max(), 0.5)
            foot = complex(area.left() + (crossings + 0.5) * width, area.bottom())
            bar = QRectF(foot.real - 0.4 * width, foot.imag - height, 0.8 * width, height)
            painter.fillRect(bar, faded(colours.muted, 0.6))
            draw_text(painter, foot, number(crossings), colours.muted, 1j)
            if share:
                draw_text(painter, foot - 1j * height, _whole_percent(share), colours.text, -1j)
        base = 1j * area.bottom()
        draw_line(painter, area.left() + base, area.right() + base, colours.muted)
        title = say("Crossings in each of {throws:,} throws", throws=counts.throws)
        draw_text(painter, middle + base + 1j * line, title, colours.muted, 1j)

    def _table(self) -> Table:
        counts = self.counts.get(self.wire_shape)
        throws = counts.by_crossings.tolist() if counts else []
        rows = [(self.wire_shape.value, *row) for row in enumerate(throws)]
        return Table(("shape", "crossings", "throws"), rows)


def _whole_percent(share: float) -> str:
    if 0.995 <= share < 1:
        return ">" + number(0.99, ".0%")
    return number(share, ".0%") if share > 0.005 else "<" + number(0.01, ".0%")
