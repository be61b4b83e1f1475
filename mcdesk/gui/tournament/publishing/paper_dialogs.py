"""Preview the notice-board sheet or the report, and print or save it."""

from functools import partial
from typing import Never

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from mcdesk.formats.publications import ForecastReport, NoticeSheet
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.publishing.dialog import PublishDialog, Subject
from mcdesk.gui.tournament.publishing.painting import paint_pages
from mcdesk.wording import say


class _PaperDialog(PublishDialog):
    def __init__(self, title: str, subject: Subject, parent: QWidget) -> None:
        super().__init__(title, subject, parent, is_paper=True)
        self._printing = Runner[Never, None](self)
        self._printing.succeeded.connect(self.accept)
        self._printing.failed.connect(self.banner.show_problem)
        self.print_button: QPushButton = self.add_way_out(say("&Print…"), "", self._print)

    def _print(self) -> None:
        pages, printer = self.preview.pages, QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(pages[0].title)
        printer.setFullPage(True)  # the pages have margins of their own
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(pages))
        is_wanted = dialog.exec()
        dialog.deleteLater()
        if is_wanted:
            ranges = printer.pageRanges()
            chosen = [p for n, p in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(n)]
            self.banner.show_note(say("Printing…"))
            self._printing.call(partial(paint_pages, printer, chosen))


class SheetDialog(_PaperDialog):
    def __init__(self, subject: Subject, sheet: NoticeSheet, parent: QWidget) -> None:
        super().__init__(say("Notice-Board Sheet"), subject, parent)
        self.chances = QCheckBox(say("With the c&hances"))
        self.chances.setChecked(sheet.chances)
        self.chances.toggled.connect(self.redraw)
        self.form.addRow(self.chances)
        if subject.press.request.real_job.tournament.obstacle:
            self.chances.hide()
        self.begin(self.print_button)
        self.print_button.setDefault(True)

    @property
    def publication(self) -> NoticeSheet:
        return NoticeSheet(self.chances.isChecked())

    def name_of_file(self) -> str:
        return say("Sheet")


class ReportDialog(_PaperDialog):
    def __init__(self, subject: Subject, parent: QWidget) -> None:
        super().__init__(say("Report"), subject, parent)
        self.begin(self.print_button)
        hint = say("The preview shows the PDF. The HTML says the same, and fits a phone.")
        self.form.addRow(Text(hint, muted=True, wrap=True))

    @property
    def publication(self) -> ForecastReport:
        return ForecastReport()
