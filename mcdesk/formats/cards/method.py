"""A card's line on where its chances come from."""

from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.headline import caveats
from mcdesk.wording import say, say_count


def method_notes(forecast: Forecast) -> list[str]:
    if forecast.exact:
        basis = say("Chances are calculated from a model of each game, without sampling.")
    elif forecast.enumerated:
        basis = say("Chances are calculated from a model of each game, with play-offs simulated.")
    else:
        basis = say_count(
            "Chances are estimated from {count:,} simulation.",
            "Chances are estimated from {count:,} simulations.",
            forecast.done,
        )
    return [basis, *caveats(forecast.tournament)]
