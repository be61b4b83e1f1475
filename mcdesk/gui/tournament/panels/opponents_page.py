"""Whom one player is likely to meet in the first round that is not yet paired."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.widgets import TextTable
from mcdesk.tournament.questions.next_opponents import next_opponents
from mcdesk.wording import say, score

MOST_OPPONENTS = 12


class OpponentsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table = TextTable(say("Likely next opponents"))
        self.note = Text(muted=True, wrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP // 2)
        layout.addWidget(self.table)
        layout.addWidget(self.note)

    def show_snapshot(self, snapshot: Snapshot, player: int) -> None:
        forecast = snapshot.forecast
        if not forecast or not forecast.tournament.unpaired_rounds:
            self.table.show_table(Table([], []))
            self.note.clear()
            return
        tournament, likely = forecast.tournament, next_opponents(forecast, player)
        rows: list[list[Cell]] = []
        for opponent, chance in likely[:MOST_OPPONENTS]:
            facts: list[Cell] = [say("No game"), None, None]
            if opponent is not None:
                person, points = tournament.players[opponent], snapshot.standings.points[opponent]
                facts = [person.name, person.rating, score(points)]
            rows.append([*facts, forecast.chance_text(chance)])
        if rest := sum(chance for _, chance in likely[MOST_OPPONENTS:]):
            rows.append([say("Someone else"), None, None, forecast.chance_text(rest)])
        header = [say("Opponent"), say("Rating"), say("Points now"), say("Chance")]
        self.table.show_table(Table(header, rows))
        self.note.setText(
            say(
                "Whom {name} meets in round {round}, in simulated pairings. They come close to "
                "FIDE's rules, but the real pairing can differ.",
                name=tournament.short_names[player],
                round=tournament.unpaired_rounds.start,
            )
        )
