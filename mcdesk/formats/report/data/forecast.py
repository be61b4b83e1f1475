"""A forecast as JSON and CSV."""

from mcdesk.formats.report.contents import Contents
from mcdesk.formats.report.data import answers
from mcdesk.formats.report.data.answers import Record, game_data, results_data
from mcdesk.formats.report.data.goals import (
    goal_records,
    goals_to_come,
)
from mcdesk.formats.report.data.standings import look_back_marks
from mcdesk.formats.report.goals.notes import goal_notes
from mcdesk.formats.table import Table
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.headline import caveats
from mcdesk.tournament.questions.knockout import reaches
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.rules import PlayOff


def forecast_records(briefing: Briefing) -> Table:
    forecast, real = briefing.forecast, briefing.real
    players, points = forecast.tournament.players, standings(forecast.tournament).points
    marks = ({"what_if": "yes"} if real else {}) | look_back_marks(briefing.request.after_round)
    header = ["name", "rating", "points", "win", "win_low", "win_high", "status", "expected_points"]
    header += [f"place_{number + 1}" for number in range(len(players))]
    has_bracket = forecast.tournament.system.has_bracket
    rounds = reaches(forecast).tolist() if has_bracket else [[] for _ in players]
    header += [f"reaches_{number + 1}" for number in range(len(rounds[0]))]
    header += (goals := goal_records(forecast))
    rows = [
        [
            *(players[p].name, players[p].rating, points[p], forecast.win[p]),
            *forecast.interval(p),
            forecast.statuses[p].value,
            forecast.expected_points[p],
            *forecast.places[p].tolist(),
            *rounds[p],
            *(values[p] for values in goals.values()),
            *([real.win[p]] if real else []),
            *marks.values(),
        ]
        for p in forecast.order
    ]
    return Table([*header, *["real_win"] * bool(real), *marks], rows)


def forecast_data(briefing: Briefing, contents: Contents, *, with_report: bool) -> Record:
    """A report asks for the stakes and the scores, so with one those keys come too."""
    forecast, request = briefing.forecast, briefing.request
    tournament = forecast.tournament
    names = [player.name for player in tournament.players]
    data: Record = {
        "event": tournament.name,
        "model": tournament.model.kind.value,
        "exact": forecast.exact,
        "lots" if tournament.rules.play_off is PlayOff.NONE else "play_off": forecast.undecided,
        "players": _players(briefing),
        "games": [
            game_data(tournament, index) | odds._asdict() for index, odds in forecast.odds.items()
        ],
        "what_if": results_data(tournament, request.what_if),
        "last_round": briefing.last_round,
        "clinching": briefing.clinching.lines,
        **look_back_marks(request.after_round),
        **({"caveats": notes} if (notes := caveats(tournament) + goal_notes(tournament)) else {}),
    }
    if contents.stakes or contents.scores or with_report:
        data |= answers.stakes_and_scores(briefing, names) | answers.match_ending(forecast, names)
    if contents.opponents and tournament.system.has_bracket:
        data |= answers.roads(forecast, names)
    elif contents.opponents:
        data |= answers.opponents(forecast, names, contents.paired_opponents)
    if briefing.ways:
        data |= answers.ways(briefing, names)
    if request.pages_for:
        data |= answers.player_pages(briefing)
    if briefing.timeline:
        data |= answers.timeline(briefing, names)
    return data


def _players(briefing: Briefing) -> list[Record]:
    forecast = briefing.forecast
    players, points = forecast.tournament.players, standings(forecast.tournament).points
    rounds = reaches(forecast).tolist() if forecast.tournament.system.has_bracket else None
    return [
        {
            "name": players[p].name,
            "rating": players[p].rating,
            "points": points[p],
            "win": forecast.win[p],
            "win_low": forecast.interval(p).low,
            "win_high": forecast.interval(p).high,
            "status": forecast.statuses[p].value,
            "withdrawn": players[p].withdrawn,
            "magic_number": briefing.clinching.magic_numbers.get(p),
            "clinching": briefing.clinching.of(p),
            "expected_points": forecast.expected_points[p],
            **goals_to_come(forecast, p),
            "places": forecast.places[p].tolist(),
            **({"reaches": rounds[p]} if rounds else {}),
            **({"real_win": briefing.real.win[p]} if briefing.real else {}),
        }
        for p in forecast.order
    ]
