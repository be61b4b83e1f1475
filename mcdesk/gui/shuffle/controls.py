"""Short ways to build this tab's rows of controls."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QScrollArea, QWidget

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.theme import GAP

WidgetT = TypeVar("WidgetT", bound=QWidget)


def described(widget: WidgetT, name: str) -> WidgetT:
    widget.setAccessibleName(name)
    widget.setToolTip(name)
    return widget


def button(text: str, tip: str, action: Callable[[], object]) -> QPushButton:
    result = push_button(text, tip)
    result.clicked.connect(lambda: action())
    return result


def row(*parts: QWidget | str) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(GAP)
    for part in parts:
        layout.addWidget(QLabel(part) if isinstance(part, str) else part)
    return layout


def labelled(title: str, field: QWidget) -> QWidget:
    """A field with its title, to be shown and hidden together."""
    both = QWidget()
    both.setLayout(row(title, field))
    return both


def scrolling(content: QWidget) -> QScrollArea:
    """Large text then scrolls, and does not force the window larger."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setWidget(content)
    return area
