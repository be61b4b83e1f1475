"""The counts of a real die or coin: click each throw as it lands, or type the totals."""

from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from mcdesk.basics.throw_series import REMEMBERED_THROWS
from mcdesk.gui.basics.pieces import Piece
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.history import History
from mcdesk.limits import Limit
from mcdesk.wording import say


class RealThrows(NamedTuple):
    counts: tuple[int, ...]  # of each of the piece's outcomes
    latest: tuple[int, ...] = ()  # since a total was last typed


class TallyFields(QWidget):
    changed = Signal(bool)  # true if by one more throw

    def __init__(self, piece: Piece, limit: Limit[int], counts: tuple[int, ...]) -> None:
        super().__init__()
        self._piece, self._limit = piece, limit
        self._history = History(RealThrows(counts))
        self.buttons = [_OutcomeButton(piece, outcome) for outcome in piece.outcomes]
        self.boxes = [whole_field(limit, count) for count in counts]
        self.undo_button = push_button(say("Take back"), say("Take back the last change"))
        self.clear_button = push_button(say("Clear"), say("Set every count to 0"))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, (button, box) in enumerate(zip(self.buttons, self.boxes, strict=True)):
            row, column = place // 2, 2 * (place % 2)
            box.setAccessibleName(say("{outcome}: its count", outcome=button.accessibleName()))
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(button, row, column)
            grid.addWidget(box, row, column + 1)
            grid.setColumnStretch(column + 1, 1)
            button.clicked.connect(lambda _=False, place=place: self._count_one(place))
            box.valueChanged.connect(self._follow_boxes)
        grid.addWidget(self.undo_button, len(counts) // 2, 0, 1, 2)
        grid.addWidget(self.clear_button, len(counts) // 2, 2, 1, 2)
        self.undo_button.setEnabled(False)
        self.undo_button.clicked.connect(lambda: self._become(self._history.undone()))
        self.clear_button.clicked.connect(lambda: self._edit(RealThrows((0,) * len(counts))))

    @property
    def throws(self) -> RealThrows:
        return self._history.present

    def _count_one(self, place: int) -> None:
        counts = list(self.throws.counts)
        counts[place] = min(counts[place] + 1, self._limit.high)
        latest = (*self.throws.latest, self._piece.outcomes[place])[-REMEMBERED_THROWS:]
        self._edit(RealThrows(tuple(counts), latest), is_one_more=True)

    def _follow_boxes(self) -> None:
        self._edit(RealThrows(tuple(box.value() for box in self.boxes)))

    def _edit(self, throws: RealThrows, is_one_more: bool = False) -> None:
        self._become(self._history.edited(throws), is_one_more)

    def _become(self, history: History[RealThrows], is_one_more: bool = False) -> None:
        self._history = history
        for box, count in zip(self.boxes, self.throws.counts, strict=True):
            with QSignalBlocker(box):
                box.setValue(count)
        self.undo_button.setEnabled(bool(history.past))
        self.changed.emit(is_one_more)


class _OutcomeButton(QPushButton):
    def __init__(self, piece: Piece, outcome: int) -> None:
        super().__init__()
        self._piece, self._outcome = piece, outcome
        name, key = piece.name(outcome), piece.key(outcome)
        self.setShortcut(QKeySequence(key))
        self.setAccessibleName(name)
        self.setToolTip(say("{outcome}: count one more (or press {key})", outcome=name, key=key))

    def sizeHint(self) -> QSize:
        side = self.fontMetrics().height() + 22
        return QSize(side + 8, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() / 2)
            self._piece.draw(painter, self._outcome, 0.72 * self.height(), 0)
