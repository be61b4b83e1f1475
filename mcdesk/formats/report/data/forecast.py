"""A forecast as JSON and CSV."""

from collections.abc import Mapping

from mcdesk.formats.report.data.goals import (
    goal_records,
    goals_to_come,
)
from mcdesk.formats.report.data.standings import look_back_marks
from mcdesk.formats.report.goals.notes import goal_notes
from mcdesk.formats.report.player.section import player_sections
from mcdesk.formats.table import Table
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.headline import caveats
from mcdesk.tournament.questions.knockout import match_ends, reaches, road
from mcdesk.tournament.questions.next_opponents import next_opponents
from mcdesk.tournament.questions.stakes import stakes
from mcdesk.tournament.questions.winning_score import final_scores, winning_scores
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tournament import Tournament

Record = dict[str, object]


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


def forecast_data(briefing: Briefing, *, details: bool = False, opponents: bool = False) -> Record:
    forecast = briefing.forecast
    tournament = forecast.tournament
    names = [player.name for player in tournament.players]
    points = standings(tournament).points
    rounds = reaches(forecast).tolist() if tournament.system.has_bracket else None
    data: Record = {
        "event": tournament.name,
        "model": tournament.model.kind.value,
        "exact": forecast.exact,
        "lots" if tournament.rules.play_off is PlayOff.NONE else "play_off": forecast.undecided,
        "players": [
            {
                "name": names[p],
                "rating": tournament.players[p].rating,
                "points": points[p],
                "win": forecast.win[p],
                "win_low": forecast.interval(p).low,
                "win_high": forecast.interval(p).high,
                "status": forecast.statuses[p].value,
                "withdrawn": tournament.players[p].withdrawn,
                "magic_number": briefing.clinching.magic_numbers.get(p),
                "clinching": briefing.clinching.of(p),
                "expected_points": forecast.expected_points[p],
                **goals_to_come(forecast, p),
                "places": forecast.places[p].tolist(),
                **({"reaches": rounds[p]} if rounds else {}),
                **({"real_win": briefing.real.win[p]} if briefing.real else {}),
            }
            for p in forecast.order
        ],
        "games": [
            _game(tournament, index) | odds._asdict() for index, odds in forecast.odds.items()
        ],
        "what_if": _results(tournament, briefing.request.what_if),
        "last_round": briefing.last_round,
        "clinching": briefing.clinching.lines,
        **look_back_marks(briefing.request.after_round),
        **({"caveats": notes} if (notes := caveats(tournament) + goal_notes(tournament)) else {}),
    }
    if details:
        data |= _details(forecast, names, briefing.clinching.magic_numbers)
    if details and rounds and (ends := match_ends(forecast)):
        first, second = (names[player or 0] for player in tournament.bracket.seats)
        data["match"] = {
            "scores": [
                {"points": dict(zip((first, second), points, strict=True)), "chance": chance}
                for points, chance in ends.scores
            ],
            "tiebreak": ends.tiebreak,
            "ends_after": [{"game": n, "chance": chance} for n, chance in ends.after_game.items()],
        }
    if opponents and rounds:
        data["roads"] = {
            names[player]: [
                {
                    "round": stop.round,
                    "chance": stop.chance,
                    "opponents": {names[other]: chance for other, chance in stop.opponents},
                }
                for stop in road(forecast, player)
            ]
            for player in forecast.order
        }
    elif opponents:
        data["next_opponents"] = {
            names[player]: [
                {"opponent": None if other is None else names[other], "chance": chance}
                for other, chance in next_opponents(forecast, player)
            ]
            for player in forecast.order
        }
    if briefing.ways:
        data["ways"] = [
            {"name": names[p], "summary": way.summary, "games": _results(tournament, way.results)}
            for p, way in briefing.ways.items()
        ]
    if briefing.request.pages_for:
        data["player_pages"] = {
            page.title: [part for part in page.parts if isinstance(part, str)]
            for page in player_sections(briefing, standings(tournament))
        }
    if briefing.timeline:
        data["timeline"] = [
            {
                "round": point.round,
                "exact": point.trials is None,
                "win": dict(zip(names, point.win, strict=True)),
                "status": {n: s.value for n, s in zip(names, point.statuses, strict=True)},
            }
            for point in briefing.timeline
        ]
    return data


def _details(forecast: Forecast, names: list[str], magic: Mapping[int, float]) -> Record:
    return {
        "stakes": [
            _game(forecast.tournament, stake.game)
            | {
                "swing": stake.swing,
                "results": [
                    {
                        "result": branch.result.value,
                        "chance": branch.chance,
                        "win": dict(zip(names, branch.win, strict=True)),
                    }
                    for branch in stake.branches
                ],
            }
            for stake in stakes(forecast)
        ],
        "winning_score": [
            {"points": points, "chance": chance}
            for points, chance in winning_scores(forecast).items()
        ],
        "final_scores": {
            names[p]: [row._asdict() for row in final_scores(forecast, p, magic.get(p))]
            for p in forecast.order
        },
    }


def _game(tournament: Tournament, index: int) -> Record:
    game, players = tournament.games[index], tournament.players
    return {
        "round": game.round,
        "white": players[game.white].name,
        "black": players[game.black].name,
    }


def _results(tournament: Tournament, results: Mapping[int, Result]) -> list[Record]:
    return [_game(tournament, i) | {"result": result.value} for i, result in results.items()]
