"""A column of controls and figures beside a page's picture."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from mcdesk.gui.shared.theme import GAP


class SideColumn(QScrollArea):
    """Its width follows the text size. It scrolls rather than make the window taller."""

    def __init__(
        self, *parts: QWidget | QLayout, characters: int = 46, widest: int = 55 * GAP
    ) -> None:
        super().__init__(widgetResizable=True)
        self._characters, self._widest = characters, widest
        self._content = QWidget()
        column = QVBoxLayout(self._content)
        column.setContentsMargins(GAP // 2, 0, GAP // 2, 0)
        column.setSpacing(GAP)
        for part in parts:
            column.addLayout(part) if isinstance(part, QLayout) else column.addWidget(part)
        column.addStretch()
        self.setWidget(self._content)
        self.setFrameShape(self.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        wanted = self.fontMetrics().horizontalAdvance("x" * self._characters)
        needed = self._content.minimumSizeHint().width() + 2 * GAP  # room for a scroll bar
        return QSize(max(min(wanted, self._widest), needed), 0)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.updateGeometry()

    def beside(self, work: QWidget | QLayout) -> QHBoxLayout:
        """A layout with the work on the left and this column on the right."""
        row = QHBoxLayout()
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        row.addLayout(work, 1) if isinstance(work, QLayout) else row.addWidget(work, 1)
        row.addWidget(self)
        return row
