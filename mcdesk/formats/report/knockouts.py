"""The answers that only a knockout or a match has."""

from collections.abc import Sequence

from mcdesk.formats.passages import ColumnKind, Columns, Passage, ReportColumn, ReportTable
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.matches import Match, all_matches, match_points, matches, round_title
from mcdesk.tournament.questions.knockout import (
    chance_to_win_match,
    is_settled,
    match_ends,
    reaches,
)
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count, score, shortlist

MOST_ROUNDS, MOST_SCORES, MOST_NAMED = 3, 9, 8
LEAST_SHOWN = 0.005


def reach_columns(forecast: Forecast, shown: Sequence[int]) -> Columns:
    """For the last rounds, as far as it is still open who plays in them."""
    tournament, chances, columns = forecast.tournament, reaches(forecast), Columns()
    for number in range(2, tournament.bracket.rounds + 1)[-MOST_ROUNDS:]:
        settled = [is_settled(forecast, player, number) for player in shown]
        if not all(settled):
            note = "" if columns else say("Under a round: the chance of playing in it.")
            column = ReportColumn(f"round_{number}", round_title(tournament, number), note=note)
            columns[column] = [
                forecast.chance_text(float(chances[player, number - 1]), certain=is_fact)
                for player, is_fact in zip(shown, settled, strict=True)
            ]
    return columns


def furthest_round(tournament: Tournament, player: int) -> str:
    own = (m for row in reversed(matches(tournament)) for m in row if player in m.players)
    last = next((match for match in own if not match.for_third_place), None)
    return round_title(tournament, last.round) if last else ""


def matches_section(forecast: Forecast, most: int | None) -> list[Passage]:
    """Those under way, from the one with the favourite."""
    tournament, names = forecast.tournament, forecast.tournament.short_names
    playing = [
        (match, one, other)
        for match in all_matches(tournament)
        if match.is_under_way and (one := match.players[0]) is not None
        if (other := match.players[1]) is not None
    ]
    if not playing or len(tournament.players) == 2:
        return []
    playing.sort(key=lambda each: -max(forecast.win[each[1]], forecast.win[each[2]]))
    playing, chances = playing[:most], reaches(forecast)

    def wins(match: Match, player: int) -> str:
        return forecast.chance_text(chance_to_win_match(forecast, chances, match, player))

    def title(match: Match) -> str:
        return say("Third place") if match.for_third_place else round_title(tournament, match.round)

    columns: Columns = {
        ReportColumn("match", say("Match"), ColumnKind.WORDS): [
            f"{names[one]} – {names[other]}" for _, one, other in playing
        ],
        ReportColumn("round", say("Round"), ColumnKind.WORDS): [title(m) for m, _, _ in playing],
        ReportColumn("score", say("Score")): [
            score_text(match_points(tournament, m)) for m, _, _ in playing
        ],
        ReportColumn("chances", say("Chances")): [
            f"{wins(match, one)} – {wins(match, other)}" for match, one, other in playing
        ],
    }
    return [Passage(say("Matches under way"), [ReportTable.of(columns)])]


def through_in_words(before: Tournament, after: Tournament) -> str:
    """Who has won a match in between, short of the last round. Empty outside a knockout."""
    earlier = {(number, name) for number, name, _ in _winners(before)}
    names = [
        after.short_names[p] for number, name, p in _winners(after) if (number, name) not in earlier
    ]
    if not names:
        return ""
    return say_count(
        "{players} goes through.",
        "{players} go through.",
        len(names),
        players=shortlist(names, MOST_NAMED),
    )


def ending_section(forecast: Forecast) -> list[Passage]:
    if not (ends := match_ends(forecast)):
        return []
    tournament = forecast.tournament
    likeliest = sorted(ends.scores, key=lambda each: -each.chance)[:MOST_SCORES]
    scores = [each for each in ends.scores if each in likeliest and each.chance >= LEAST_SHOWN]
    pairing = " – ".join(tournament.short_names[p or 0] for p in matches(tournament)[0][0].players)
    by_score = {score_text(each.points): each.chance for each in scores}
    by_game = {
        say("Game {game}", game=game): chance
        for game, chance in list(ends.after_game.items())[-MOST_SCORES:]
        if chance >= LEAST_SHOWN
    }

    def in_a_row(label: str, chances: dict[str, float]) -> list[ReportTable]:
        columns: Columns = {ReportColumn("label", label, ColumnKind.WORDS): [say("Chance")]}
        for at, (title, chance) in enumerate(chances.items()):
            columns[ReportColumn(str(at), title)] = [forecast.chance_text(chance)]
        return [ReportTable.of(columns)]

    by_game[say("Tie-break")] = ends.tiebreak
    return [
        Passage(say("The score before any tie-break"), in_a_row(pairing, by_score)),
        Passage(say("When the match ends"), in_a_row(say("It ends with"), by_game)),
    ]


def _winners(tournament: Tournament) -> list[tuple[int, str, int]]:
    """The round and the name, which outlast an update, and the player."""
    return [
        (match.round, tournament.players[match.winner].name, match.winner)
        for match in (all_matches(tournament) if tournament.system.has_bracket else ())
        if match.winner is not None and not match.is_bye and match.round < tournament.bracket.rounds
    ]


def score_text(points: tuple[float, float]) -> str:
    return "–".join(map(score, points))
