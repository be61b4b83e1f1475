"""Asks for the needle and the spacing, and then prints ruled paper or saves it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QWidget

from mcdesk.buffon.choices import NEEDLE_MM, SPACING_MM, PaperSize, RuledPaper
from mcdesk.errors import InputError
from mcdesk.formats.files import write_atomically
from mcdesk.gui.buffon.real_throws.paper import as_pdf, page_layout, paint_sheets
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.dialogs import ask_where_to_save
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shared.labels import Text
from mcdesk.wording import phrase, say

SIZE_TITLES = {PaperSize.A4: phrase("A4"), PaperSize.LETTER: phrase("US Letter")}


class PaperDialog(QDialog):
    made = Signal(object)  # the paper, once it has been printed or saved

    def __init__(self, parent: QWidget, paper: RuledPaper) -> None:
        super().__init__(parent)
        self.setWindowTitle(say("Ruled paper and tally sheet"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.needle_box = decimal_field(NEEDLE_MM, paper.needle_mm, 1, 1, say(" mm"))
        self.spacing_box = decimal_field(SPACING_MM, paper.spacing_mm, 1, 1, say(" mm"))
        self.size_box = QComboBox()
        self.size_box.setAccessibleName(say("Paper"))
        self.size_box.addItems([say(title) for title in SIZE_TITLES.values()])
        self.size_box.setCurrentIndex(list(SIZE_TITLES).index(paper.size))
        self.print_button = push_button(say("Print…"), say("Print both sheets at true size"))
        self.save_button = push_button(say("Save as PDF…"), say("Print the file later, at 100%"))
        self.banner = Banner()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        for button in (self.print_button, self.save_button):
            buttons.addButton(button, buttons.ButtonRole.ActionRole)
        advice = say(
            "Measure a toothpick or a match. Lines just that far apart give the best estimate. "
            "Each group needs both sheets, printed on one side."
        )
        form = QFormLayout(self)
        form.addRow(Text(advice, wrap=True))
        form.addRow(say("Needle length"), self.needle_box)
        form.addRow(say("Line spacing"), self.spacing_box)
        form.addRow(say("Paper"), self.size_box)
        form.addRow(buttons)
        form.addRow(self.banner)
        self.print_button.setDefault(True)
        self.needle_box.selectAll()
        self._needle = paper.needle_mm
        self.needle_box.valueChanged.connect(self._follow_needle)
        buttons.rejected.connect(self.reject)
        self.print_button.clicked.connect(lambda: self._make(self._print))
        self.save_button.clicked.connect(lambda: self._make(self._save))

    def _follow_needle(self, needle: float) -> None:
        if self.spacing_box.value() == self._needle:
            self.spacing_box.setValue(needle)
        self._needle = needle

    def _make(self, put_out: Callable[[RuledPaper], bool]) -> None:
        size = list(SIZE_TITLES)[self.size_box.currentIndex()]
        try:
            paper = RuledPaper(self.needle_box.value(), self.spacing_box.value(), size)
            if put_out(paper):
                self.made.emit(paper)
                self.accept()
        except InputError as error:
            self.banner.show_problem(str(error))
            self.adjustSize()

    def _save(self, paper: RuledPaper) -> bool:
        if path := ask_where_to_save(self, say("Ruled paper"), "PDF", ".pdf"):
            write_atomically(path, as_pdf(paper))
        return path is not None

    def _print(self, paper: RuledPaper) -> bool:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # slow, and seldom needed

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setFullPage(True)
        printer.setPageSize(page_layout(paper).pageSize())
        printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
        dialog = QPrintDialog(printer, self)
        dialog.setOption(dialog.PrintDialogOption.PrintPageRange, False)
        if accepted := bool(dialog.exec()):
            paint_sheets(printer, paper)
        dialog.deleteLater()
        return accepted
