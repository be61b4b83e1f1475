"""A forecast and a table as plain data. Scripts rely on these keys: add, but never rename."""

from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.stakes import stakes
from mcdesk.tournament.questions.winning_score import final_scores, winning_scores
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games

Record = dict[str, object]


def standings_data(tournament: Tournament) -> Record:
    table, players = standings(tournament), tournament.players
    return {
        "event": tournament.name,
        "games_played": sum(game.result is not None for game in tournament.games),
        "games_pending": sum(game.result is None for game in open_games(tournament).values()),
        "players": [
            {
                "rank": table.ranks[p],
                "name": players[p].name,
                "rating": players[p].rating,
                "points": table.points[p],
                "tiebreaks": {kind.value: values[p] for kind, values in table.tiebreaks.items()},
            }
            for p in table.order
        ],
    }


def forecast_data(briefing: Briefing) -> Record:
    forecast = briefing.forecast
    tournament = forecast.tournament
    names = [player.name for player in tournament.players]
    points = standings(tournament).points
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
                "expected_points": forecast.expected_points[p],
                "places": forecast.places[p].tolist(),
                **({"real_win": briefing.real.win[p]} if briefing.real else {}),
            }
            for p in forecast.order
        ],
        "games": [
            _game(tournament, index) | odds._asdict() for index, odds in forecast.odds.items()
        ],
        "what_if": _results(tournament, dict(briefing.request.what_if)),
        "last_round": briefing.last_round,
    }
    if forecast.job.questions:
        data |= _details(forecast, names)
    if briefing.ways:
        data["ways"] = [
            {"name": names[p], "summary": way.summary, "games": _results(tournament, way.results)}
            for p, way in briefing.ways.items()
        ]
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


def _details(forecast: Forecast, names: list[str]) -> Record:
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
            names[p]: [row._asdict() for row in final_scores(forecast, p)] for p in forecast.order
        },
    }


def _game(tournament: Tournament, index: int) -> Record:
    game, players = tournament.games[index], tournament.players
    return {
        "round": game.round,
        "white": players[game.white].name,
        "black": players[game.black].name,
    }


def _results(tournament: Tournament, results: dict[int, Result]) -> list[Record]:
    return [_game(tournament, i) | {"result": result.value} for i, result in results.items()]
