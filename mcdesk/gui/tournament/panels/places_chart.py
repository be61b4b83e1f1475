"""A heat map of finishing places, or in a bracket of the rounds reached, with the top-N chance."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QApplication, QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from mcdesk.formats.report.goal_columns import goal_columns
from mcdesk.formats.report.goal_data import goal_records
from mcdesk.formats.table import Table
from mcdesk.gui.shared.plot import Plot
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.tournament.widgets import Align
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.matches import matches, round_title
from mcdesk.tournament.questions.headline import basis, caveats
from mcdesk.tournament.questions.knockout import reaches
from mcdesk.wording import number, say

MOST_SINGLE_PLACES = 20
BAND_ENDS = (1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000)  # in a larger field
MOST_ROWS = 30


class PlacesRow(NamedTuple):
    name: str
    chances: list[float]  # for each column
    certain: list[bool]  # which of them have no sampling error
    beside: list[str]


class PlacesChart(Plot):
    def __init__(self) -> None:
        super().__init__(say("Chance of each finishing place"), self._table)
        self._forecast: Forecast | None = None
        self.grid = PlacesGrid()
        self.grid.setParentItem(self.plotItem.vb)
        for side in ("left", "bottom"):
            self.plotItem.hideAxis(side)
        self.plotItem.layout.setContentsMargins(3 * GAP, GAP // 2, GAP, GAP)  # clear of the button
        self.plotItem.vb.sigResized.connect(self._fit)
        self.restyled.connect(self._fit)

    def show_forecast(self, forecast: Forecast | None, top: int, chosen: int | None) -> None:
        """A large field shows its leaders only, under the `chosen` player."""
        self._forecast, self.grid.top, self.grid.rows, self.caption = forecast, top, [], ""
        if forecast:
            fill = (
                _fill_with_rounds if forecast.tournament.system.has_bracket else _fill_with_places
            )
            fill(self.grid, forecast, chosen)
            self.name = self.grid.title
            self.caption = " ".join([f"{basis(forecast)}.", *caveats(forecast.tournament)])
        self._fit()

    def _fit(self) -> None:
        rows, line = len(self.grid.rows), QFontMetrics(QApplication.font()).height()
        self.setMinimumHeight((rows + 1) * (line + 1) + 2 * GAP if rows else 0)
        self.setMinimumWidth(self.grid.least_width() if len(self.grid.side_titles) > 2 else 0)
        self.grid.prepareGeometryChange()
        self.grid.area = self.plotItem.vb.rect()
        self.grid.update()

    def _table(self) -> Table:
        """Every player and every place."""
        forecast, top = self._forecast, self.grid.top
        if not forecast:
            return Table(["name"], [])
        players, in_top = forecast.tournament.players, forecast.top(top)
        if forecast.tournament.system.has_bracket:
            chances, goals = reaches(forecast), goal_records(forecast)
            rounds = (f"reaches_round_{n + 1}" for n in range(chances.shape[1]))
            return Table(
                ["name", *rounds, "win", f"top_{top}", *goals],
                [
                    [
                        players[p].name,
                        *chances[p].tolist(),
                        forecast.win[p],
                        in_top[p],
                        *(values[p] for values in goals.values()),
                    ]
                    for p in forecast.order
                ],
            )
        places = (f"place_{n + 1}" for n in range(len(players)))
        return Table(
            ["name", "expected_points", f"top_{top}", *places],
            [
                [
                    players[p].name,
                    forecast.expected_points[p],
                    in_top[p],
                    *forecast.places[p].tolist(),
                ]
                for p in forecast.order
            ],
        )


def _fill_with_places(grid: "PlacesGrid", forecast: Forecast, chosen: int | None) -> None:
    places, names, in_top = forecast.places, forecast.tournament.short_names, forecast.top(grid.top)
    count = len(names)
    ends = range(1, count) if count <= MOST_SINGLE_PLACES else BAND_ENDS
    starts = [0, *(end for end in ends if end < count)]
    by_mean_place = np.einsum("ij,j->i", places, np.arange(count, dtype=float))
    players = by_mean_place.argsort(kind="stable")[:MOST_ROWS].tolist()
    grid.title, grid.corner = say("Chance of each finishing place"), say("Place (%)")
    grid.side_titles = [say("Top {places}", places=grid.top), say("Expected")]
    grid.headings = [
        f"{first + 1}–{last}" if last > first + 1 else str(last)
        for first, last in pairwise([*starts, count])
    ]
    grid.rows = [
        PlacesRow(
            names[player],
            np.add.reduceat(places[player], starts).tolist(),
            [forecast.exact] * len(starts),
            [forecast.chance_text(in_top[player]), number(forecast.expected_points[player], ".1f")],
        )
        for player in _under(chosen, players, count)
    ]


def _fill_with_rounds(grid: "PlacesGrid", forecast: Forecast, chosen: int | None) -> None:
    """Everyone, from the round in play on."""
    tournament, chances, in_top = forecast.tournament, reaches(forecast), forecast.top(grid.top)
    rows = matches(tournament)
    first = next((at for at, row in enumerate(rows) if any(m.winner is None for m in row)), 0)
    rounds = range(first + 1, len(rows) + 1)
    players = sorted(forecast.order, key=lambda p: (-forecast.win[p], *-chances[p, ::-1]))
    seated = [{player for match in row for player in match.players} for row in rows]
    grid.title, grid.corner = say("Chance of reaching each round"), say("Plays in (%)")
    grid.side_titles = [say("Top {places}", places=grid.top), say("Wins")]
    goals = goal_columns(tournament)  # a bracket has no table to hold them
    grid.side_titles += [goal.title for goal in goals]
    grid.headings = [
        round_title(tournament, n) if n > len(rows) - 3 else say("R{round}", round=n)
        for n in rounds
    ]
    grid.rows = [
        PlacesRow(
            tournament.short_names[player],
            chances[player, first:].tolist(),
            [forecast.is_certain(player) or player in seated[n - 1] for n in rounds],
            [
                forecast.chance_text(in_top[player]),
                forecast.win_text(player),
                *(goal.text(forecast, player) for goal in goals),
            ],
        )
        for player in _under(chosen, players, len(players))
    ]


def _under(chosen: int | None, players: list[int], count: int) -> list[int]:
    is_lost = chosen is not None and count > MOST_SINGLE_PLACES
    return list(dict.fromkeys([chosen or 0, *players])) if is_lost else players


class PlacesGrid(QGraphicsItem):
    """One item for the whole map."""

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.headings: list[str] = []
        self.rows: list[PlacesRow] = []
        self.top, self.title, self.corner, self.side_titles = 1, "", "", ["", ""]
        self.area = QRectF()

    def boundingRect(self) -> QRectF:
        return self.area

    def least_width(self) -> int:
        """With the margins, and a short name."""
        texts = [self.corner, self.corner, *self.headings]
        width_of = QFontMetrics(QApplication.font()).horizontalAdvance
        return sum(self._side_widths()) + sum(width_of(text) + GAP // 2 for text in texts)

    def _side_widths(self) -> list[int]:
        width_of = QFontMetrics(QApplication.font()).horizontalAdvance
        beside = zip(self.side_titles, *(row.beside for row in self.rows), strict=True)
        return [max(map(width_of, [*texts, ">99.9%"])) + GAP for texts in beside]

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not self.rows:
            return
        painter.setFont(QApplication.font())
        metrics, colours, right = painter.fontMetrics(), theme(), self.area.width()
        width_of, side_titles = metrics.horizontalAdvance, self.side_titles
        name_width = min(max(width_of(row.name) for row in self.rows) + GAP, right / 4)
        name_width = max(name_width, width_of(self.corner) + GAP)
        sides = self._side_widths()
        room, needs = (
            right - name_width - sum(sides),
            [width_of(h.rjust(2, "8")) + GAP for h in self.headings],
        )
        shares = np.array(needs if len(set(needs)) > 2 else [1] * len(needs), dtype=float)
        edges = (name_width + room * np.cumsum([0, *shares]) / shares.sum()).tolist()
        height = self.area.height() / (len(self.rows) + 1)
        darkest = min(0.6, max(max(row.chances) for row in self.rows))

        def write(line: int, left: float, wide: float, text: str, ink: str, align: Align) -> None:
            painter.setPen(QColor(ink))
            painter.drawText(
                QRectF(left, line * height, wide, height), align | Align.AlignVCenter, text
            )

        def write_sides(line: int, name: str, beside: list[str], ink: str) -> None:
            fitting = metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(name_width))
            write(line, 0, name_width, fitting, ink, Align.AlignLeft)
            for at, text in enumerate(beside):
                write(line, right - sum(sides[at:]), sides[at], text, ink, Align.AlignRight)

        write_sides(0, self.corner, side_titles, colours.muted)
        free = 0.0
        for heading, (left, end) in zip(self.headings, pairwise(edges), strict=True):
            start = (left + end - width_of(heading)) / 2
            if start >= free:  # with large text there is no room for every one
                write(0, start, width_of(heading) + 1, heading, colours.muted, Align.AlignLeft)
                free = start + width_of(heading) + 2
        for line, row in enumerate(self.rows, start=1):
            if (
                not option.exposedRect.top() - height
                <= line * height
                <= option.exposedRect.bottom()
            ):
                continue
            write_sides(line, row.name, row.beside, colours.text)
            for chance, certain, (left, end) in zip(
                row.chances, row.certain, pairwise(edges), strict=True
            ):
                depth, width = min(1, chance / darkest), end - left
                cell = QRectF(left, line * height, width - (width > GAP), height - 1)
                painter.fillRect(cell, faded(colours.accent, 0.04 + 0.96 * depth))
                if width > width_of("88") + 2:
                    ink = colours.surface if depth > 0.65 else colours.text
                    write(
                        line,
                        left,
                        width,
                        _whole_percent(chance, certain),
                        ink,
                        Align.AlignHCenter,
                    )


def _whole_percent(chance: float, exact: bool) -> str:
    if chance < 0.005:
        return "" if exact and not chance else "·"
    return "100" if exact and chance == 1 else f"{min(99, 100 * chance):.0f}"
