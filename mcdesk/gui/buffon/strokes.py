"""Draws many short lines at once."""

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from mcdesk.buffon.wire import Points


def in_pixels(points: Points, to_pixels: QTransform) -> Points:
    x = points.real * to_pixels.m11() + to_pixels.dx()
    y = points.imag * to_pixels.m22() + to_pixels.dy()
    return np.asarray(x + 1j * y, np.complex128)


def stroke(painter: QPainter, paths: Points, colour: QColor, width: float) -> None:
    """Each row is a path. Qt draws separate, flat-ended lines far faster than one wide path."""
    if not len(paths):
        return
    lines = PrimitiveArray(QLineF, 4)
    lines.resize(paths.size - len(paths))
    ends = lines.ndarray().view(np.complex128)
    ends[:, 0], ends[:, 1] = paths[:, :-1].ravel(), paths[:, 1:].ravel()
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.FlatCap))
    painter.drawLines(*lines.drawargs())
