"""The sizes that the class used, and what can be done with its table."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QGridLayout, QWidget

from mcdesk.buffon.classroom import NEEDLE, SPACING, Classroom
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP

HINT = (
    "Give both lengths in the same unit. Type the counts, or paste them from a spreadsheet. "
    "They are kept when you close mcdesk."
)


class GroupsControls(QWidget):
    sizes_changed = Signal(float, float)  # the needle's length, and the spacing

    def __init__(self) -> None:
        super().__init__()
        self.needle_box = decimal_field(NEEDLE, Classroom.needle, 0.1)
        self.spacing_box = decimal_field(SPACING, Classroom.spacing, 0.1)
        self.paste_button = push_button("Paste", "Add the groups on the clipboard")
        self.export_button = push_button("Export CSV…", "Save the counts and estimates")
        self.clear_button = push_button("Clear", "Remove every group")
        self.undo_button = push_button("Undo", "Take back the last change")
        buttons = QGridLayout()
        buttons.setSpacing(GAP)
        for place, button in enumerate(
            (self.paste_button, self.export_button, self.clear_button, self.undo_button)
        ):
            buttons.addWidget(button, *divmod(place, 2))
        form = QFormLayout(self)
        form.setContentsMargins(0, GAP, 0, 0)
        form.setVerticalSpacing(GAP)
        form.addRow("Needle length", self.needle_box)
        form.addRow("Line spacing", self.spacing_box)
        form.addRow(buttons)
        form.addRow(Text(HINT, muted=True, wrap=True))
        self.needle_box.valueChanged.connect(self._change_sizes)
        self.spacing_box.valueChanged.connect(self._change_sizes)

    def show_state(self, classroom: Classroom, can_undo: bool) -> None:
        self.needle_box.setValue(classroom.needle)
        self.spacing_box.setValue(classroom.spacing)
        self.clear_button.setEnabled(bool(classroom.groups))
        self.undo_button.setEnabled(can_undo)

    def _change_sizes(self) -> None:
        self.sizes_changed.emit(self.needle_box.value(), self.spacing_box.value())
