"""What stands in each cell, heading and tooltip of the crosstable. A worker may read it too."""

from typing import NamedTuple

from mcdesk.formats.report.goals.columns import GoalColumn
from mcdesk.gui.tournament.crosstable import cells
from mcdesk.gui.tournament.crosstable.cells import CellContent, CellKind, Tone
from mcdesk.gui.tournament.crosstable.layout import (
    BYES,
    Column,
    CrosstableLayout,
    GameOrBye,
    PlayerColumn,
    ResultColumn,
)
from mcdesk.gui.tournament.one_game import game_details, game_heading
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.game import Bye
from mcdesk.tournament.matches import matches
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.wording import phrase, say

TITLES = {
    PlayerColumn.NUMBER: phrase("#"),
    PlayerColumn.NAME: phrase("Player"),
    PlayerColumn.RATING: phrase("Elo"),
    PlayerColumn.POINTS: phrase("Pts"),
    PlayerColumn.RANK: phrase("Rank"),
    PlayerColumn.CHANCE: phrase("Chance to win"),
}


class CrosstableContents(NamedTuple):
    snapshot: Snapshot
    layout: CrosstableLayout

    def is_unpaired(self, column: Column) -> bool:
        rounds = self.snapshot.scene.shown.unpaired_rounds if self.layout.by_round else ()
        return isinstance(column, ResultColumn) and column.group in rounds

    def text_at(self, row: int, number: int) -> str:
        content = self.content_at(row, number)
        with_aside = number in self.layout.result_columns and self.layout.by_round
        return f"{content.aside} {content.text}".strip() if with_aside else content.text

    def content_at(self, row: int, number: int) -> CellContent:
        layout, scene = self.layout, self.snapshot.scene
        player, column = layout.order[row], layout.columns[number]
        match column:
            case ResultColumn():
                entry = layout.entry(row, number)
                if entry is None:
                    is_to_come = (
                        self.is_unpaired(column) and not scene.shown.players[player].withdrawn
                    )
                    return CellContent(kind=CellKind.FIGURE if is_to_come else CellKind.NO_GAME)
                if isinstance(entry, Bye):
                    return cells.bye_cell(scene, entry, is_labelled=layout.by_round)
                opponent = scene.shown.games[entry].opponent(player)
                is_evident = scene.is_one_match or not layout.by_round
                label = None if is_evident else scene.pairing_numbers[opponent]
                return cells.game_cell(scene, entry, player, label)
            case PlayerColumn.NUMBER:
                return CellContent(str(scene.pairing_numbers[player]), tone=Tone.MUTED)
            case PlayerColumn.CHANCE:
                return cells.chance_cell(self.snapshot, player)
            case PlayerColumn.CHANGE:
                return cells.change_cell(self.snapshot, player)
            case PlayerColumn() | TieBreak():
                return cells.standing_cell(self.snapshot, column, player)
            case _:
                return cells.goal_cell(self.snapshot, column, player)

    def heading(self, column: Column) -> tuple[str, str]:
        scene = self.snapshot.scene
        match column:
            case ResultColumn(0, _) if self.layout.by_round:
                return say("R?"), say("Round unknown")
            case ResultColumn(number, _) if self.layout.by_round and scene.is_one_match:
                return game_heading(matches(scene.shown)[0][0], number)
            case ResultColumn(number, _) if self.layout.by_round:
                return say("R{round}", round=number), say("Round {round}", round=number)
            case ResultColumn(opponent, _) if opponent == BYES:
                return say("Bye"), say("Rounds without an opponent")
            case ResultColumn(opponent, _):
                return str(scene.pairing_numbers[opponent]), scene.shown.players[opponent].name
            case TieBreak():
                return column.code, column.title
            case PlayerColumn.CHANGE:
                return scene.change_heading
            case PlayerColumn.NUMBER:
                return say(TITLES[column]), say("The pairing number. Click to sort by it.")
            case PlayerColumn():
                return say(TITLES[column]), say(
                    "Click to sort. Rows stay put while you enter results."
                )
            case _:
                return column.title, column.meaning

    def details(self, player: int, column: Column, entry: GameOrBye | None) -> str:
        if isinstance(entry, int):
            return game_details(self.snapshot, entry)
        if entry:
            return cells.bye_details(entry)
        if isinstance(column, ResultColumn) and self.is_unpaired(column):
            return cells.unpaired_details(self.snapshot, player, column.group)
        if column is PlayerColumn.CHANCE:
            return cells.chance_details(self.snapshot, player)
        if isinstance(column, GoalColumn) and (forecast := self.snapshot.forecast):
            return column.details(forecast, player)
        if column is PlayerColumn.NAME:
            person = self.snapshot.scene.shown.players[player]
            return say("{name} (withdrawn)", name=person.name) if person.withdrawn else person.name
        if column is PlayerColumn.POINTS:
            return cells.points_details(self.snapshot, player)
        if column is PlayerColumn.RANK or isinstance(column, TieBreak):
            return cells.rank_details(self.snapshot, player)
        return ""
