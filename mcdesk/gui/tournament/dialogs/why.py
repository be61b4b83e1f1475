"""Why one player stands above another."""

from functools import partial
from typing import Never

from PySide6.QtWidgets import QHBoxLayout, QWidget

from mcdesk.gui.shared.labels import Heading
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.dialog import Button, Dialog
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.tournament.widgets import Prose, player_box
from mcdesk.tournament.ranking.reasons import why_above
from mcdesk.wording import say


class WhyDialog(Dialog):
    def __init__(self, scene: TournamentScene, player: int, parent: QWidget) -> None:
        super().__init__(say("Why This Order?"), parent, Button.Close)
        self._tournament, self._order = scene.shown, scene.standings.order
        self._marks = [mark.words for mark in scene.marks]  # the text can be copied
        points, place = scene.standings.points, self._order.index(player)
        neighbours = [n for n in (place - 1, place + 1) if 0 <= n < len(self._order)]
        nearest = min(neighbours, key=lambda n: abs(points[self._order[n]] - points[player]))
        self.boxes = [player_box(), player_box()]
        self.answer = Heading(wrap=True)
        self.working = Prose(say("The arithmetic"))
        row = QHBoxLayout()
        titles = (say("Player"), say("Other player"))
        for title, box, start in zip(titles, self.boxes, sorted((place, nearest)), strict=True):
            box.addItems([self._tournament.short_names[p] for p in self._order])
            box.setCurrentIndex(start)
            box.setAccessibleName(title)
            box.currentIndexChanged.connect(self._explain)
            row.addWidget(box, 1)
        self.lay_out(row, self.answer, self.working, banner_over=self.working)
        self.size_in_lines(52, 34)
        self._runner = Runner[Never, list[str]](self)  # it ranks the whole field again
        self._runner.succeeded.connect(self._show)
        self._runner.failed.connect(self.banner.show_problem)
        self._explain()

    def _explain(self) -> None:
        one, other = (self._order[box.currentIndex()] for box in self.boxes)
        if one == other:
            self._runner.cancel()
            self._show([say("Choose two players.")])
        else:
            self._runner.call(partial(why_above, self._tournament, one, other))

    def _show(self, lines: list[str]) -> None:
        self.answer.setText(lines[0])
        self.working.show_lines([*self._marks, *lines[1:]])
