"""The winner's score as bars, under one player's chance of winning with each score."""

from itertools import pairwise

import pyqtgraph as pg

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.plot import Plot, exact_pen, simulated_pen
from mcdesk.gui.shared.plot_key import BLOCK, DOT, PlotKey
from mcdesk.gui.shared.theme import faded, theme
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.headline import basis, caveats
from mcdesk.tournament.questions.winning_score import final_scores, winning_scores
from mcdesk.wording import say, score

LEAST_DRAWN = 0.0005


class ScoreChart(Plot):
    def __init__(self) -> None:
        super().__init__(
            say("The score it takes"), self._table, say("Final score"), say("Chance (%)")
        )
        self._forecast: Forecast | None = None
        self._player = 0
        self._bars = pg.BarGraphItem(x=[], height=[], width=1, pen=pg.mkPen(None))
        self._curve = pg.PlotDataItem(antialias=True, symbol="o", symbolSize=7)
        self.addItem(self._bars)
        self.addItem(self._curve)
        self._key = PlotKey(self)
        self.plotItem.showGrid(y=True, alpha=0.5)
        self.plotItem.getAxis("left").setTicks([[(n, str(n)) for n in range(0, 101, 25)]])
        self.restyled.connect(self._draw)

    def show_forecast(self, forecast: Forecast | None, player: int) -> None:
        self._forecast, self._player = forecast, player
        self._draw()

    def _draw(self) -> None:
        forecast, colours = self._forecast, theme()
        chances = winning_scores(forecast) if forecast else {}
        chances = {points: chance for points, chance in chances.items() if chance >= LEAST_DRAWN}
        self._bars.setVisible(bool(chances))
        self._curve.setVisible(bool(chances))
        if not forecast or not chances:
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
        rows = [
            (r.points, 100 * r.win)
            for r in final_scores(forecast, self._player)
            if r.win is not None
        ]
        rows = [row for row in rows if low <= row[0] <= high]
        self._curve.setData(
            [row[0] for row in rows],
            [row[1] for row in rows],
            pen=(exact_pen if forecast.exact else simulated_pen)(colours.contrast),
            symbolPen=colours.contrast,
            symbolBrush=colours.surface if forecast.exact else colours.contrast,
        )
        self.plotItem.setRange(
            xRange=(low - step / 2, high + step / 2), yRange=(-3, 105), padding=0
        )
        labelled = [low, *chances, high][:: 1 + len(chances) // 14]
        self.plotItem.getAxis("bottom").setTicks([[(points, score(points)) for points in labelled]])
        name = forecast.tournament.short_names[self._player]
        self._key.show_entries(
            (BLOCK, colours.accent, say("the winner's score")),
            (DOT, colours.contrast, say("{name} wins with this score", name=name)),
        )
        self.caption = " ".join([f"{basis(forecast)}.", *caveats(forecast.tournament)])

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
