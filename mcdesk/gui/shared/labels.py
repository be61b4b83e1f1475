"""Labels that show text as text: Qt would otherwise render a name like <b> as markup."""

import html

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QApplication, QLabel

HEADLINE_POINTS = 3.6  # added rather than multiplied, which would leave large text no room


class Text(QLabel):
    def __init__(self, text: str = "", *, muted: bool = False, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        if muted:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)


class Aside(Text):
    """One muted line that gives way: what does not fit becomes an ellipsis and a tooltip."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, muted=True)
        self.setMinimumWidth(1)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(tooltip(self.text()) if self.sizeHint().width() > self.width() else "")
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class Heading(Text):
    """Bold, and `scale` times the app's text size, also after that changes."""

    _added_points = 0.0

    def __init__(self, text: str = "", scale: float = 1.0, *, wrap: bool = False) -> None:
        super().__init__(text, wrap=wrap)
        self._scale = scale
        self._follow_app_font()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ApplicationFontChange:
            self._follow_app_font()
        return super().event(event)

    def _follow_app_font(self) -> None:
        font = QApplication.font()
        font.setPointSizeF(font.pointSizeF() * self._scale + self._added_points)
        font.setWeight(QFont.Weight.DemiBold)
        self.setFont(font)


class Headline(Heading):
    """The one sentence that a tab leads with."""

    reworded = Signal(str)

    _added_points = HEADLINE_POINTS

    def __init__(self, text: str = "") -> None:
        super().__init__(text, wrap=True)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.reworded.emit(text)


def tooltip(text: str) -> str:
    """A tooltip that shows `text` literally, line breaks included."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>"


def literal(text: str) -> str:
    """For a button, menu or tab title, where & would mark a shortcut."""
    return text.replace("&", "&&")
