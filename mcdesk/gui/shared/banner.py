"""A message that floats over the work, in place of a dialog that would interrupt it."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.wording import say


class Banner(QWidget):
    """Give it a place with `float_over`. In a layout it would move things as it comes and goes."""

    def __init__(self) -> None:
        super().__init__()
        self.is_problem = False
        self._place: QWidget | None = None
        self._label = Text(wrap=True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = QToolButton()
        close.setText("×")
        close.setAutoRaise(True)
        close.setToolTip(say("Dismiss this message"))
        close.setAccessibleName(close.toolTip())
        close.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, typing goes on where it was
        close.clicked.connect(self.clear)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(GAP, GAP // 2, GAP // 2, GAP // 2)
        layout.addWidget(self._label, 1)
        layout.addWidget(close, 0, Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def float_over(self, place: QWidget) -> None:
        """It appears along the bottom of `place`, which must not be a splitter."""
        self._place = place
        self.setParent(place)
        place.installEventFilter(self)
        self._show(self.text(), is_problem=self.is_problem)

    def text(self) -> str:
        return self._label.text()

    def show_problem(self, message: str) -> None:
        self._show(message, is_problem=True)

    def show_note(self, message: str) -> None:
        self._show(message, is_problem=False)

    def clear(self) -> None:
        self._show("", is_problem=False)

    def _show(self, message: str, *, is_problem: bool) -> None:
        self.is_problem = is_problem
        self._label.setText(message)
        self._fit()
        self.setVisible(bool(message))
        self.update()

    def _fit(self) -> None:
        if self._place and self.text():
            room = self._place.rect().adjusted(3 * GAP, 0, -3 * GAP, -GAP)
            one_line = self.fontMetrics().size(0, self.text()).width()
            beside = self.sizeHint().width() - self._label.sizeHint().width()
            width = min(one_line + beside + GAP, room.width())
            height = min(self.heightForWidth(width), room.height())
            self.setGeometry(room.center().x() - width // 2, room.bottom() - height, width, height)
            self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = theme().bad if self.is_problem else theme().accent
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colour))
            for fill in (QColor(theme().surface), faded(colour, 0.14)):
                painter.setBrush(fill)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
