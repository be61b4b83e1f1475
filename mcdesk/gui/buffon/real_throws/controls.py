"""The sizes that the class used, and what can be done with its table."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QWidget

from mcdesk.buffon.classroom import NEEDLE, SPACING, Classroom
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shared.labels import Aside
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import say


class SizeFields(QWidget):
    changed = Signal(float, float)  # the needle's length, and the spacing

    def __init__(self) -> None:
        super().__init__()
        self.needle_box = decimal_field(NEEDLE, Classroom.needle, 0.1)
        self.spacing_box = decimal_field(SPACING, Classroom.spacing, 0.1)
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(say("Needle length"), self.needle_box)
        form.addRow(say("Line spacing"), self.spacing_box)
        for box in (self.needle_box, self.spacing_box):
            box.setToolTip(say("Give both lengths in the same unit, such as millimetres"))
            box.valueChanged.connect(self._change)

    def show_sizes(self, classroom: Classroom) -> None:
        with QSignalBlocker(self):
            self.needle_box.setValue(classroom.needle)
            self.spacing_box.setValue(classroom.spacing)

    def _change(self) -> None:
        self.changed.emit(self.needle_box.value(), self.spacing_box.value())


class TableButtons(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.paste_button = push_button(say("Paste"), say("Add the groups on the clipboard"))
        self.undo_button = push_button(say("Take back"), say("Take back the last change"))
        self.clear_button = push_button(say("Clear"), say("Remove every group"))
        self.export_button = push_button(say("Export CSV…"), say("Save the counts and estimates"))
        self.paper_button = push_button(
            say("Print ruled paper…"), say("Lines at true size to throw on, and a tally sheet")
        )
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        for button in (self.paste_button, self.undo_button, self.clear_button):
            row.addWidget(button)
        row.addWidget(Aside(say("Type or paste each group's counts.")), 1)
        row.addWidget(self.export_button)
        row.addWidget(self.paper_button)
