"""A game in words, for tooltips and screen readers."""

from mcdesk.gui.tournament.forecaster import Forecaster
from mcdesk.gui.tournament.viewpoint import Viewpoint
from mcdesk.tournament.game import Odds
from mcdesk.wording import percent


def game_title(viewpoint: Viewpoint, index: int) -> str:
    tournament = viewpoint.shown
    game = tournament.games[index]
    when = f"Round {game.round}" if game.round else "Round unknown"
    title = f"{when}: {tournament.pairing(game)}" + " (colours unknown)" * (not game.colours_known)
    if game.result is None:
        return title
    return f"{title}, {game.result.symbol}" + " (supposed)" * (index in viewpoint.pins)


def odds_text(odds: Odds) -> str:
    white, draw, black = (percent(chance, certain=True) for chance in odds)
    return f"White wins {white}, draw {draw}, Black wins {black}"


def game_details(viewpoint: Viewpoint, forecaster: Forecaster, index: int) -> str:
    """For an open game, its odds and what each factor contributes."""
    lines = [game_title(viewpoint, index)]
    game, forecast = viewpoint.shown.games[index], forecaster.forecast
    if game.result:
        lines.append(
            game.result.description + viewpoint.shown.is_open(game) * "; Armageddon to come"
        )
    elif forecast and not forecaster.stale and index in forecast.odds:
        lines.append(odds_text(forecast.odds[index]))
        lines += (
            ["These odds are your own."] if game.odds else forecast.prospects.model.explain(game)
        )
    return "\n".join(lines)
