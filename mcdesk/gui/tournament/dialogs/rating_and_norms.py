"""The K factor, the waiver for norms, and whether the table has columns for these."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.tournament.dialogs.dialog import Dialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.tournament.fide.norm_chases import why_no_norms
from mcdesk.tournament.player import K_FACTOR
from mcdesk.wording import say


class RatingAndNormsDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(say("Rating and Norms"), parent)
        self._document, tournament = document, document.tournament
        self.rating_box = QCheckBox(say("Show performance and &rating change in the table"))
        self.norms_box = QCheckBox(say("Show the chance of each &norm in the table"))
        self.waived_box = QCheckBox(say("Norms need no &foreign opponents here"))
        self.waived_box.setToolTip(say("As in a national final or a zonal"))
        self.k_box = whole_field(K_FACTOR, K_FACTOR.low)
        self.k_box.setMinimum(0)
        self.k_box.setSpecialValueText(say("guess from rating, title and age"))
        self.k_box.setValue(tournament.k_factor or 0)
        self.rating_box.setChecked(tournament.shows_rating)
        self.norms_box.setChecked(tournament.shows_norms)
        self.waived_box.setChecked(tournament.federations_waived)
        form = QFormLayout()
        form.addRow(say("&K factor"), self.k_box)
        reason = why_no_norms(tournament)
        details = say(
            "A player's own K factor goes first. It is set under Players, with their title, "
            "federation, year of birth and sex."
        )
        self.lay_out(
            self.rating_box,
            form,
            Text(details, muted=True, wrap=True),
            self.norms_box,
            self.waived_box,
            *([Text(reason, muted=True, wrap=True)] if reason else []),
        )
        self.norms_box.setVisible(tournament.shows_norms or not reason)
        self.waived_box.setVisible(not reason)
        self.setMinimumWidth(30 * self.fontMetrics().height())

    def apply(self) -> None:
        edited = replace(
            self._document.tournament,
            k_factor=self.k_box.value() or None,
            shows_rating=self.rating_box.isChecked(),
            shows_norms=self.norms_box.isChecked(),
            federations_waived=self.waived_box.isChecked(),
        )
        self._document.edit(edited, self.windowTitle())
