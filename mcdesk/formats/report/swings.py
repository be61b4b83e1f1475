"""What new results did to the chances of winning."""

import math

from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.wording import listed, say

MOST_NAMED = 4
LEAST_SWING = 0.005


def swings_in_words(before: Forecast, after: Forecast) -> str:
    """The largest first, and none that sampling alone could explain."""
    earlier = {player.name: at for at, player in enumerate(before.tournament.players)}
    swings = []
    for now, player in enumerate(after.tournament.players):
        if (then := earlier.get(player.name)) is None:
            continue
        swing = abs(after.win[now] - before.win[then])
        is_settled = after.statuses[now] is not before.statuses[then]
        if is_settled or (swing >= LEAST_SWING and swing > _noise(before, then, after, now)):
            swings.append((swing, then, now))
    if not swings:
        return say("The chances of winning hardly change.")
    named = [
        say(
            "{name} from {old} to {new}",
            name=after.tournament.short_names[now],
            old=before.win_text(then),
            new=after.win_text(now),
        )
        for _, then, now in sorted(swings, reverse=True)[:MOST_NAMED]
    ]
    return say("Chance of winning: {changes}.", changes=listed(named))


def _noise(before: Forecast, then: int, after: Forecast, now: int) -> float:
    return (
        math.hypot(*(high - low for low, high in (before.interval(then), after.interval(now)))) / 2
    )
