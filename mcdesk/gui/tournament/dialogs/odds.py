"""The user's own odds for one game."""

from dataclasses import replace

from PySide6.QtWidgets import QFormLayout, QWidget

from mcdesk.errors import InputError
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.tournament.dialogs.dialog import Dialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.limits import Limit
from mcdesk.tournament.game import Odds
from mcdesk.wording import number, phrase, say


class OddsDialog(Dialog):
    def __init__(
        self, document: Document, game: int, current: Odds | None, parent: QWidget
    ) -> None:
        super().__init__(say("Set the Odds"), parent)
        self._document, self._game = document, game
        tournament = document.tournament
        pairing, names = tournament.games[game], tournament.short_names
        odds = pairing.odds or current or Odds(0.25, 0.5, 0.25)
        self.white_box, self.black_box = (
            decimal_field(Limit(subject, 0.0, 100.0), 100 * chance, 1, 1, "%")
            for subject, chance in (
                (phrase("The chance that White wins"), odds.white_win),
                (phrase("The chance that Black wins"), odds.black_win),
            )
        )
        self.draw = Text()
        form = QFormLayout()
        form.addRow(Text(say("{name} wins", name=names[pairing.white])), self.white_box)
        form.addRow(Text(say("{name} wins", name=names[pairing.black])), self.black_box)
        form.addRow(say("Draw"), self.draw)
        self.reset_button = self.buttons.addButton(
            say("Use the Model's"), self.buttons.ButtonRole.ResetRole
        )
        self.reset_button.setEnabled(pairing.odds is not None)
        self.lay_out(form)
        self.reset_button.clicked.connect(self._reset)
        for box in (self.white_box, self.black_box):
            box.setKeyboardTracking(True)
            box.valueChanged.connect(self._show_draw)
        self._show_draw()

    def apply(self) -> None:
        if self._draw_percent() < 0:
            raise InputError(say("The two chances add up to more than 100%."))
        percents = (self.white_box.value(), self._draw_percent(), self.black_box.value())
        self._set(Odds(*(round(each / 100, 3) for each in percents)))

    def _draw_percent(self) -> float:
        return round(100 - self.white_box.value() - self.black_box.value(), 1)

    def _show_draw(self) -> None:
        share = self._draw_percent() / 100
        self.draw.setText(number(abs(share), ".1%") if share >= 0 else "–")

    def _reset(self) -> None:
        self._set(None)
        self.reject()

    def _set(self, odds: Odds | None) -> None:
        tournament = self._document.tournament
        game = replace(tournament.games[self._game], odds=odds)
        self._document.edit(tournament.with_game(self._game, game), say("odds"))
