"""The JSON keys that a forecast has only when its further questions are asked."""

from collections.abc import Mapping, Sequence

from mcdesk.formats.report.player.section import player_sections
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.knockout import match_ends, road
from mcdesk.tournament.questions.next_opponents import LikelyOpponent, next_opponents
from mcdesk.tournament.questions.stakes import stakes
from mcdesk.tournament.questions.winning_score import final_scores, winning_scores
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament

Record = dict[str, object]


def stakes_and_scores(briefing: Briefing, names: list[str]) -> Record:
    forecast, magic = briefing.forecast, briefing.clinching.magic_numbers
    return {
        "stakes": [
            game_data(forecast.tournament, stake.game)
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


def match_ending(forecast: Forecast, names: list[str]) -> Record:
    if not (ends := match_ends(forecast)):
        return {}
    pair = [names[player or 0] for player in forecast.tournament.bracket.seats]
    return {
        "match": {
            "scores": [
                {"points": dict(zip(pair, points, strict=True)), "chance": chance}
                for points, chance in ends.scores
            ],
            "tiebreak": ends.tiebreak,
            "ends_after": [{"game": n, "chance": chance} for n, chance in ends.after_game.items()],
        }
    }


def roads(forecast: Forecast, names: list[str]) -> Record:
    return {
        "roads": {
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
    }


def opponents(forecast: Forecast, names: list[str], paired: Sequence[int | None]) -> Record:
    def likely(player: int) -> list[LikelyOpponent]:
        return [LikelyOpponent(paired[player], 1.0)] if paired else next_opponents(forecast, player)

    return {
        "next_opponents": {
            names[player]: [
                {"opponent": None if other is None else names[other], "chance": chance}
                for other, chance in likely(player)
            ]
            for player in forecast.order
        },
        "next_opponents_exact": bool(paired),
    }


def ways(briefing: Briefing, names: list[str]) -> Record:
    tournament = briefing.forecast.tournament
    return {
        "ways": [
            {
                "name": names[p],
                "summary": way.summary,
                "games": results_data(tournament, way.results),
            }
            for p, way in briefing.ways.items()
        ]
    }


def player_pages(briefing: Briefing) -> Record:
    return {
        "player_pages": {
            page.title: [part for part in page.parts if isinstance(part, str)]
            for page in player_sections(briefing, standings(briefing.forecast.tournament))
        }
    }


def timeline(briefing: Briefing, names: list[str]) -> Record:
    return {
        "timeline": [
            {
                "round": point.round,
                "exact": point.trials is None,
                "win": dict(zip(names, point.win, strict=True)),
                "status": {n: s.value for n, s in zip(names, point.statuses, strict=True)},
            }
            for point in briefing.timeline
        ]
    }


def game_data(tournament: Tournament, index: int) -> Record:
    game, players = tournament.games[index], tournament.players
    return {
        "round": game.round,
        "white": players[game.white].name,
        "black": players[game.black].name,
    }


def results_data(tournament: Tournament, results: Mapping[int, Result]) -> list[Record]:
    return [game_data(tournament, i) | {"result": result.value} for i, result in results.items()]
