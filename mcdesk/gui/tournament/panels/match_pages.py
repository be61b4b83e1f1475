"""The answers that only a bracket has: one player's road, and how a single match ends."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.widgets import TextTable
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.matches import matches, round_title
from mcdesk.tournament.questions.knockout import is_settled, match_ends, road
from mcdesk.wording import say, score

MOST_OPPONENTS = 3


class RoadPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table = TextTable(say("The likely road"), words_column=2)
        self.note = Text(muted=True, wrap=True)
        _lay_out(self, self.note, self.table)

    def show_forecast(self, forecast: Forecast | None, player: int) -> None:
        self.table.show_table(_road_table(forecast, player) if forecast else Table([], []))
        self.note.clear()
        if forecast:
            fields = {
                "name": forecast.tournament.short_names[player],
                "chance": forecast.win_text(player),
            }
            ahead = say("The road of {name}, whose chance to win it all is {chance}.", **fields)
            over = say("{name} has no more matches on the way to first place.", **fields)
            self.note.setText(ahead if self.table.rowCount() else over)


class MatchEndsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scores, self.ends = TextTable(say("Final scores")), TextTable(say("When it ends"))
        self.note = Text(muted=True, wrap=True)
        _lay_out(self, self.note, self.scores, self.ends)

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
            [" – ".join(map(score, each.points)), text(each.chance)] for each in ends.scores
        ]
        moments: list[list[Cell]] = [
            [say("After game {game}", game=game), text(chance)]
            for game, chance in ends.after_game.items()
        ]
        moments.append([say("In the tie-break"), text(ends.tiebreak)])
        self.scores.show_table(Table([players, say("Chance")], scores))
        self.ends.show_table(Table([say("It ends"), say("Chance")], moments))
        self.note.setText(
            say(
                "Scores are before any tie-break, which has a chance of {chance}.",
                chance=text(ends.tiebreak),
            )
        )


def _road_table(forecast: Forecast, player: int) -> Table:
    tournament, text = forecast.tournament, forecast.chance_text
    rows: list[list[Cell]] = []
    for number, chance, opponents in road(forecast, player):
        likely = []
        for other, odds in opponents[:MOST_OPPONENTS]:
            shown = text(odds, certain=is_settled(forecast, other, number))
            likely.append(f"{tournament.short_names[other]} {shown}")
        there = text(chance, certain=is_settled(forecast, player, number))
        rows.append([round_title(tournament, number), there, ",  ".join(likely)])
    return Table([say("Round"), say("Gets there"), say("Likeliest opponents")], rows)


def _lay_out(page: QWidget, note: QWidget, *tables: QWidget) -> None:
    row = QHBoxLayout()
    for table in tables:
        row.addWidget(table)
    layout = QVBoxLayout(page)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(GAP // 2)
    layout.addLayout(row)
    layout.addWidget(note)
