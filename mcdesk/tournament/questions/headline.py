"""The answer in one sentence, and how far to trust it."""

from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.forecast.proofs import Status
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.rules import PlayOff
from mcdesk.wording import counted, listed, percent


def headline(forecast: Forecast) -> str:
    names, leader = forecast.tournament.short_names, forecast.order[0]
    if not forecast.odds and not any(bye.to_come for bye in forecast.tournament.byes):
        return _final(forecast)
    if forecast.statuses[leader] is Status.CLINCHED:
        return f"{names[leader]} is certain to win"
    if forecast.exact:
        return f"{names[leader]} wins with a chance of {forecast.win_text(leader)}"
    return f"{names[leader]} wins {forecast.win_text(leader)} of simulated tournaments"


def basis(forecast: Forecast) -> str:
    """Whether the figures are exact or estimated, and from what."""
    if not forecast.enumerated:
        intervals = [forecast.interval(player) for player in range(len(forecast.win))]
        reach = 50 * max(interval.high - interval.low for interval in intervals)
        error = f"±{reach:.2f}" if reach >= 0.005 else "under ±0.01"
        return f"Estimated from {counted(forecast.done, 'trial')}, {error} points (95%)"
    games = len(forecast.prospects.ledger.games)
    weighed = f"all {forecast.total:,} outcomes of the last {counted(games, 'game')} weighed"
    weighed = weighed if games else "every game is over"
    if forecast.exact:
        return f"Exact: {weighed}"
    return f"Estimated: {weighed}, but the largest play-offs are sampled"


def tie_chance(forecast: Forecast) -> str:
    lots = forecast.tournament.rules.play_off is PlayOff.NONE
    chance = percent(forecast.undecided, certain=forecast.enumerated)
    return f"Chance that lots decide: {chance}" if lots else f"Chance of a play-off: {chance}"


def _final(forecast: Forecast) -> str:
    tournament = forecast.tournament
    table, names = standings(tournament), tournament.short_names
    first, second = table.order[:2]
    if table.ranks[second] == 1:
        tied = listed([names[player] for player in table.order if table.ranks[player] == 1])
        return f"{tied} go to a play-off" if table.play_off else f"{tied} tie for first"
    if table.play_off:
        return f"{names[first]} won the play-off"
    if table.points[first] != table.points[second]:
        return f"{names[first]} won"
    deciding = (t.title for t, values in table.tiebreaks.items() if values[first] != values[second])
    return f"{names[first]} won on tie-break: {next(deciding, 'Direct encounter')}"
