"""The rules that are lists: a match's ladder of tie-breaks, and an event's stages."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.fields import decimal_field, whole_field
from mcdesk.gui.tournament.dialogs.choices import speed_box
from mcdesk.tournament.bracket import MATCH_GAMES
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.rules import STAGE_CYCLES, MiniMatch, Stage
from mcdesk.tournament.scoring import POINTS, Scoring
from mcdesk.wording import say


class PartRow(QWidget):
    """A speed and a number of games or cycles. A stage also has its points."""

    changed = Signal()

    def __init__(self, part: MiniMatch | Stage) -> None:
        super().__init__()
        self._part, self.speed_box = part, speed_box()
        self.speed_box.choose(part.speed)
        self.speed_box.activated.connect(self.changed)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.speed_box, 1)
        self.point_boxes = []
        if isinstance(part, Stage):
            self.count_box, points = whole_field(STAGE_CYCLES, part.cycles), part.scoring
            self.point_boxes = [
                decimal_field(POINTS, p, 0.5) for p in (points.win, points.draw, points.loss)
            ]
            titles = [say("Cycles"), say("A win"), say("A draw"), say("A loss")]
        else:
            self.count_box, titles = whole_field(MATCH_GAMES, part.games), [say("Games")]
        for title, box in zip(titles, (self.count_box, *self.point_boxes), strict=True):
            row.addWidget(QLabel(title))
            row.addWidget(box)
        self.count_box.valueChanged.connect(self.changed)
        for field in self.point_boxes:
            field.valueChanged.connect(self.changed)

    def part(self) -> MiniMatch | Stage:
        speed, count = self.speed_box.chosen, self.count_box.value()
        if isinstance(self._part, MiniMatch):
            return MiniMatch(count, speed)
        win, draw, loss = (round(box.value(), 2) for box in self.point_boxes)
        return Stage(speed, replace(self._part.scoring, win=win, draw=draw, loss=loss), count)


class PartList(QWidget):
    changed = Signal()

    def __init__(self, new: MiniMatch | Stage, tip: str, most: int) -> None:
        super().__init__()
        self.rows: list[PartRow] = []
        self._most = most
        self.add_button = push_button(say("Add"), tip)
        self.remove_button = push_button(say("Remove"), say("The last one"))
        buttons = QHBoxLayout()
        for button in (self.add_button, self.remove_button):
            button.setAutoDefault(False)
            buttons.addWidget(button)
        buttons.addStretch()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addLayout(buttons)
        self.add_button.clicked.connect(lambda: self._resize([new]))
        self.remove_button.clicked.connect(lambda: self._resize([], dropped=1))

    def parts(self) -> list[MiniMatch | Stage]:
        return [row.part() for row in self.rows]

    def show_parts(self, parts: Sequence[MiniMatch | Stage]) -> None:
        self._resize(parts, dropped=len(self.rows))

    def _resize(self, added: Sequence[MiniMatch | Stage], dropped: int = 0) -> None:
        for _ in range(dropped):
            self.rows[-1].hide()
            self.rows.pop().deleteLater()
        for row in map(PartRow, added):
            row.changed.connect(self.changed)
            self._column.insertWidget(self._column.count() - 1, row)
            self.rows.append(row)
        self.add_button.setEnabled(len(self.rows) < self._most)
        self.remove_button.setEnabled(bool(self.rows))
        self.changed.emit()


def ladder_list() -> PartList:
    return PartList(
        MiniMatch(2, Speed.BLITZ), say("More games, for a match that is still level"), 10
    )


def stage_list() -> PartList:
    tip = say("A part of the event with its own speed and points, in which everyone meets")
    return PartList(Stage(Speed.RAPID, Scoring()), tip, 6)
