"""How a window or a dialog paints while workers run."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from mcdesk.engine.checkpoints import PULSE

if TYPE_CHECKING:
    _Widget = QWidget
else:
    _Widget = object


class Paced(_Widget):
    """A mixin for a top-level widget. After a slow change, waiting keys go before the repaint."""

    _repaint_waits = False

    def event(self, event: QEvent) -> bool:
        """By way of Python, a whole repaint also keeps the interpreter lock.

        Otherwise each of Qt's hundreds of questions to a model would queue behind the workers.
        """
        if event.type() is QEvent.Type.UpdateRequest:
            self._repaint_waits = PULSE.is_late and not self._repaint_waits
            if self._repaint_waits:
                QTimer.singleShot(1, self, self._repaint)
                return True
        return super().event(event)

    def _repaint(self) -> None:
        QApplication.sendEvent(self, QEvent(QEvent.Type.UpdateRequest))
