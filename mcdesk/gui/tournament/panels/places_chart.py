"""A heat map of finishing places, or in a bracket of the rounds reached, with the top-N chance."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication

from mcdesk.formats.report.data.goals import goal_records
from mcdesk.formats.report.goals.columns import goal_columns
from mcdesk.formats.table import Cell, RowsOnDemand, Table
from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.panels.places_grid import PlacesGrid, PlacesRow
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.matches import Match, matches, round_title
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.questions.headline import basis, caveats
from mcdesk.tournament.questions.knockout import reaches
from mcdesk.tournament.questions.places import in_range
from mcdesk.wording import number, say

MOST_SINGLE_PLACES = 20
BAND_ENDS = (1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000)  # in a larger field
MOST_ROWS = 30


class PlacesChart(Plot):
    def __init__(self) -> None:
        super().__init__(say("Chance of each finishing place"), self._table)
        self._forecast: Forecast | None = None
        self.grid = PlacesGrid()
        self.grid.setParentItem(self.plotItem.vb)
        for side in ("left", "bottom"):
            self.plotItem.hideAxis(side)
        self.plotItem.layout.setContentsMargins(GAP, GAP // 2, GAP, 3 * GAP)  # clear of the buttons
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
        self.setMinimumHeight((rows + 1) * (line + 1) + 4 * GAP if rows else 0)
        self.setMinimumWidth(self.grid.least_width() if rows else 0)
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

        def row(player: int) -> list[Cell]:
            figures = forecast.expected_points[player], in_top[player]
            return [players[player].name, *figures, *forecast.places_of(player).tolist()]

        header = ["name", "expected_points", f"top_{top}", *places]
        return Table(header, RowsOnDemand(len(players), lambda: map(row, forecast.order)))


def _fill_with_places(grid: PlacesGrid, forecast: Forecast, chosen: int | None) -> None:
    names, in_top = forecast.tournament.short_names, _top(forecast, grid.top)
    count = len(names)
    ends = range(1, count) if count <= MOST_SINGLE_PLACES else BAND_ENDS
    starts = [0, *(end for end in ends if end < count)]
    players = forecast.mean_places.argsort(kind="stable")[:MOST_ROWS].tolist()
    grid.title, grid.corner = say("Chance of each finishing place"), say("Place (%)")
    grid.side_titles = [say("Top {places}", places=grid.top), say("Exp. points")]
    grid.headings = [
        f"{first + 1}–{last}" if last > first + 1 else str(last)
        for first, last in pairwise([*starts, count])
    ]
    grid.rows = [
        PlacesRow(
            names[player],
            np.add.reduceat(forecast.places_of(player), starts).tolist(),
            [forecast.exact] * len(starts),
            [in_top(player), number(forecast.expected_points[player], ".1f")],
            player == chosen,
        )
        for player in _under(chosen, players, count)
    ]


def _fill_with_rounds(grid: PlacesGrid, forecast: Forecast, chosen: int | None) -> None:
    """Everyone, from the first round with an empty seat on."""
    tournament, chances, in_top = forecast.tournament, reaches(forecast), _top(forecast, grid.top)
    rows = matches(tournament)
    unseated = (at for at, row in enumerate(rows) if any(_has_empty_seat(m) for m in row))
    first = next(unseated, 0 if forecast.is_final else len(rows) - 1)
    rounds = range(first + 1, len(rows) + 1)
    players = sorted(forecast.order, key=lambda p: (-forecast.win[p], *-chances[p, ::-1]))
    seated = [{player for match in row for player in match.players} for row in rows]
    grid.title, grid.corner = say("Chance of reaching each round"), say("Plays in (%)")
    grid.side_titles = [say("Top {places}", places=grid.top), say("Winner")]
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
                in_top(player),
                forecast.win_text(player),
                *(goal.text(forecast, player) for goal in goals),
            ],
            player == chosen,
        )
        for player in _under(chosen, players, len(players))
    ]


def _has_empty_seat(match: Match) -> bool:
    return None in match.players and not match.is_bye


def _top(forecast: Forecast, places: int) -> Callable[[int], str]:
    """A player's chance of a place so high, which may be proven where first place is not."""
    top = PlaceRange(say("Top {places}", places=places), 1, places)
    return lambda player: in_range(forecast, top, player).text


def _under(chosen: int | None, players: list[int], count: int) -> list[int]:
    is_lost = chosen is not None and count > MOST_SINGLE_PLACES
    return list(dict.fromkeys([chosen or 0, *players])) if is_lost else players
