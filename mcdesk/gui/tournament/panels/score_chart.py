"""The winner's score as bars, under one player's chance of winning with each score."""

from itertools import pairwise, zip_longest
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtGui import QColor, QTransform
from PySide6.QtWidgets import QApplication, QGraphicsSimpleTextItem

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.charts.key import BLOCK, DOT, PlotKey
from mcdesk.gui.shared.charts.plot import Plot, exact_pen, simulated_pen
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.headline import basis, caveats
from mcdesk.tournament.questions.winning_score import (
    FinalScore,
    final_scores,
    win_text,
    winning_scores,
)
from mcdesk.wording import say, score

LEAST_DRAWN = 0.0005
CLOSE = 0.12  # a dot and the top of a bar that are nearer than this have their labels stacked


class ValueLabel(NamedTuple):
    points: float
    chance: float
    text: str
    colour: str
    lift: int = 0  # in lines, above where it would stand
    is_on_a_slope: bool = False  # it then stands to the left, clear of the line


class ScoreChart(Plot):
    def __init__(self) -> None:
        super().__init__(
            say("The score it takes"), self._table, say("Final score"), say("Chance (%)")
        )
        self._forecast: Forecast | None = None
        self._player = 0
        self._magic_number: float | None = None
        self._labels: list[QGraphicsSimpleTextItem] = []
        self._bars = pg.BarGraphItem(x=[], height=[], width=1, pen=pg.mkPen(None))
        self._curve = pg.PlotDataItem(antialias=True, symbol="o", symbolSize=7)
        self.addItem(self._bars)
        self.addItem(self._curve)
        self._key = PlotKey(self)
        self.plotItem.showGrid(y=True, alpha=0.5)
        self.plotItem.getAxis("left").setTicks([[(n, str(n)) for n in range(0, 101, 25)]])
        self.restyled.connect(self._draw)

    def show_briefing(self, briefing: Briefing | None, player: int) -> None:
        self._forecast, self._player = briefing.forecast if briefing else None, player
        self._magic_number = briefing.clinching.magic_numbers.get(player) if briefing else None
        self._draw()

    def _draw(self) -> None:
        forecast, colours = self._forecast, theme()
        chances = winning_scores(forecast) if forecast else {}
        chances = {points: chance for points, chance in chances.items() if chance >= LEAST_DRAWN}
        self._bars.setVisible(bool(chances))
        self._curve.setVisible(bool(chances))
        if not forecast or not chances:
            self._show_labels([])
            self.plotItem.getAxis("bottom").setTicks([[]])
            self._key.show_entries(("", colours.muted, say("No scores to show")))
            return
        step = min((b - a for a, b in pairwise(chances)), default=0.5)
        low, high = min(chances) - step, max(chances) + step
        self._bars.setOpts(
            x=list(chances),
            height=[100 * chance for chance in chances.values()],
            width=0.8 * step,
            brush=faded(colours.accent, 0.45 if forecast.exact else 1),
        )
        own = final_scores(forecast, self._player, self._magic_number)
        rows = [row for row in own if row.win is not None and low <= row.points <= high]
        self._curve.setData(
            [row.points for row in rows],
            [100 * (row.win or 0) for row in rows],
            pen=(exact_pen if forecast.exact else simulated_pen)(colours.contrast),
            symbolPen=colours.contrast,
            symbolBrush=colours.surface if forecast.exact else colours.contrast,
        )
        self.plotItem.setRange(
            xRange=(low - step / 2, high + step / 2), yRange=(-3, 125), padding=0
        )
        most = forecast.tournament.rules.scoring.points(forecast.kernel.most_units or 0)
        possible = [points for points in (low, *chances, high) if 0 <= points <= most]
        labelled = possible[:: 1 + len(chances) // 14]
        self.plotItem.getAxis("bottom").setTicks([[(points, score(points)) for points in labelled]])
        self._show_labels(_value_labels(forecast, self._player, chances, rows, labelled))
        name = forecast.tournament.short_names[self._player]
        self._key.show_entries(
            (BLOCK, colours.accent, say("the winner's score")),
            (DOT, colours.contrast, say("{name} wins with this score", name=name)),
        )
        self.caption = " ".join([f"{basis(forecast)}.", *caveats(forecast.tournament)])

    def _show_labels(self, labels: list[ValueLabel]) -> None:
        while len(self._labels) < len(labels):
            self._labels.append(item := QGraphicsSimpleTextItem())  # pyqtgraph's are far slower
            item.setFlag(item.GraphicsItemFlag.ItemIgnoresTransformations)
            self.addItem(item, ignoreBounds=True)
        for item, label in zip_longest(self._labels, labels):
            item.setVisible(label is not None)
            if label:
                item.setFont(QApplication.font())
                item.setText(label.text)
                item.setBrush(QColor(label.colour))
                size = item.boundingRect()
                left = size.width() * (1 if label.is_on_a_slope else 0.5)
                up = size.height() * (1 + label.lift) + GAP / 2
                item.setTransform(QTransform.fromTranslate(-left, -up))
                item.setPos(label.points, 100 * label.chance)

    def _table(self) -> Table:
        forecast, header = self._forecast, ["points", "winning_score"]
        if not forecast:
            return Table(header, [])
        winning = winning_scores(forecast)
        wins = {row.points: row.win for row in final_scores(forecast, self._player)}
        rows: list[list[Cell]] = [
            [p, winning.get(p, 0.0), wins.get(p)] for p in sorted({*winning, *wins})
        ]
        return Table(
            [*header, f"{forecast.tournament.players[self._player].name} wins with it"], rows
        )


def _value_labels(
    forecast: Forecast,
    player: int,
    bars: dict[float, float],
    dots: list[FinalScore],
    labelled: list[float],
) -> list[ValueLabel]:
    colours, wins, labels = theme(), {row.points: row for row in dots}, []
    for points in labelled:
        here = []
        if chance := bars.get(points):
            here.append(ValueLabel(points, chance, forecast.chance_text(chance), colours.accent))
        if (row := wins.get(points)) and (text := win_text(forecast, player, row)):
            win = row.win or 0
            here.append(ValueLabel(points, win, text, colours.contrast, 0, 0.05 < win < 0.9))
        here.sort(key=lambda label: label.chance)
        if len(here) == 2 and (here[1].chance - here[0].chance < CLOSE or here[1].chance == chance):
            top = here[1].chance  # a dot on a bar is labelled above it, too
            lower, upper = (each._replace(chance=top, is_on_a_slope=False) for each in here)
            here = [lower, upper._replace(lift=1)]
        labels += here
    return labels
