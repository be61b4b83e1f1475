"""How a single match ends: with which score, and when."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mcdesk.formats.report.knockouts import score_text
from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.widgets import TextTable
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.matches import matches
from mcdesk.tournament.questions.knockout import match_ends
from mcdesk.wording import say


class MatchEndsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scores, self.ends = TextTable(say("Final scores")), TextTable(say("When it ends"))
        self.note = Text(muted=True, wrap=True)
        row, layout = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(self.scores)
        row.addWidget(self.ends)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP // 2)
        layout.addLayout(row)
        layout.addWidget(self.note)

    def show_forecast(self, forecast: Forecast | None) -> None:
        ends = match_ends(forecast) if forecast else None
        if (
            not forecast
            or not ends
            or (match := matches(forecast.tournament)[0][0]).winner is not None
        ):
            self.scores.show_table(Table([], []))
            self.ends.show_table(Table([], []))
            self.note.setText(say("The match is over.") if forecast else "")
            return
        text = forecast.chance_text
        players = " – ".join(forecast.tournament.short_names[each or 0] for each in match.players)
        scores: list[list[Cell]] = [
            [score_text(each.points), text(each.chance)] for each in ends.scores
        ]
        moments: list[list[Cell]] = [
            [say("After game {game}", game=game), text(chance)]
            for game, chance in ends.after_game.items()
        ]
        moments.append([say("In the tie-break"), text(ends.tiebreak)])
        self.scores.show_table(Table([players, say("Chance")], scores))
        self.ends.show_table(Table([say("It ends"), say("Chance")], moments))
        self.note.setText(say("The scores are those before any tie-break."))
