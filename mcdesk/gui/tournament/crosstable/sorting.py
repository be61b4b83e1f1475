"""The order of the rows. The user's last choice also holds for the next tournament."""

from mcdesk.gui.shared.preferences import preferences
from mcdesk.gui.tournament.crosstable.columns import Column, Fact
from mcdesk.gui.tournament.viewpoint import Viewpoint
from mcdesk.tournament.forecast.forecast import Forecast

_KEY = "tournament/sorted_by"


def sorted_players(
    column: Column, viewpoint: Viewpoint, forecast: Forecast | None = None
) -> list[int]:
    """Equals stay in the order of the standings."""
    players, order = viewpoint.shown.players, viewpoint.standings.order
    if column is Fact.NUMBER:
        order.sort()
    elif column is Fact.NAME:
        order.sort(key=lambda player: players[player].name.casefold())
    elif column is Fact.RATING:
        order.sort(key=lambda player: -(players[player].rating or 0))
    elif column in (Fact.CHANCE, Fact.CHANGE) and forecast:
        order.sort(key=lambda player: -forecast.win[player])
    return order


def remember_sorting(column: Column) -> None:
    preferences().setValue(_KEY, column.name if isinstance(column, Fact) else "")


def usual_sorting() -> Fact:
    return Fact.__members__.get(str(preferences().value(_KEY)), Fact.RANK)
