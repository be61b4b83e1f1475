"""How much weight earlier meetings deserve."""

import re
from collections import Counter, defaultdict
from itertools import combinations

import numpy as np
from scipy.optimize import minimize_scalar

from mcdesk.tournament.game import HeadToHead
from mcdesk.tournament.models.abilities import Abilities
from mcdesk.tournament.models.head_to_head import EarlierMeetings
from mcdesk.tournament.models.ratings import Entrants
from mcdesk.tournament.result import SCORE_IN_PLAY


def earlier_meetings(events, years):
    """For each event, the games that its players had with each other in earlier years."""

    def person(player):  # spellings differ between events: family name and initial
        family, *given = re.findall(r"\w+", player.name.casefold())
        return (family, given[0][0]) if given else None  # one word may be a mere seat number

    scores = defaultdict(list)
    for event, year in zip(events, years, strict=True):
        people = list(map(person, event.players))
        for game in event.games:
            if (score := SCORE_IN_PLAY.get(game.result)) is not None:
                scores[people[game.white], people[game.black]].append((year, score))
                scores[people[game.black], people[game.white]].append((year, 1 - score))
    for event, year in zip(events, years, strict=True):
        named = [(seat, who) for seat, who in enumerate(map(person, event.players)) if who]
        yield [
            HeadToHead(a, b, met[1], met[0.5], met[0])
            for (a, one), (b, other) in combinations(named, 2)
            if (met := Counter(score for when, score in scores[one, other] if when < year))
        ]


def fit_head_to_head(stacked, events, years, constants):
    """Fitted last and apart, since a backtest has no records. Returns the gain a game as well."""
    records = list(earlier_meetings(events, years))
    sides = np.array([(game.white, game.black) for game in stacked.games])

    def surprise(sd):
        leads = np.zeros(len(sides))
        for index, (event, met) in enumerate(zip(events, records, strict=True)):
            entrants, its = Entrants.of(event.players, event.model.speed), stacked.event_of == index
            strengths = Abilities.before_play(entrants, event.model, constants).by_rating
            leads[its] = EarlierMeetings(met, strengths, sd).lead(*sides[its].T)
        return -stacked.log_chances(constants, extra_leads=leads).sum()

    best = minimize_scalar(surprise, bounds=(1, 100), options={"xatol": 0.5})
    games = np.isin(stacked.event_of, np.flatnonzero(list(map(len, records)))).sum()
    return best.x, (surprise(1e-6) - best.fun) / max(games, 1)
