"""What happened in the latest round."""

from collections.abc import Sequence

from mcdesk.formats.passages import Passage
from mcdesk.formats.report.knockouts import score_text
from mcdesk.tournament.game import Game
from mcdesk.tournament.matches import match_points, matches, round_title
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import counted_games
from mcdesk.wording import say, say_count

MOST_RESULTS = 10


def results_section(tournament: Tournament, foremost: Sequence[int]) -> list[Passage]:
    """Of a large round, the games of the players who come first in `foremost`."""
    number, names = tournament.latest_round, tournament.short_names
    if not number:
        return []
    if tournament.bracket.rounds > 1:
        number = min(number, tournament.bracket.rounds)
        title = say("Results: {round}", round=round_title(tournament, number))
        found = [
            (one, other, score_text(match_points(tournament, match)))
            for match in matches(tournament)[number - 1]
            if (one := match.players[0]) is not None and (other := match.players[1]) is not None
            if match.winner is not None  # the others are listed as under way
            if any(tournament.games[index].result for index in match.games)
        ]
    else:
        title = say("Results of round {round}", round=number)
        if tournament.system.has_bracket:
            title = say("The result of game {game}", game=number)
        games = counted_games(tournament).values()
        found = [(g.white, g.black, _result(g)) for g in games if g.round == number and g.result]
    if len(found) > MOST_RESULTS:
        place = {player: at for at, player in enumerate(foremost)}
        found.sort(key=lambda each: min(place[each[0]], place[each[1]]))
    told = "; ".join(f"{names[a]} {result} {names[b]}" for a, b, result in found[:MOST_RESULTS])
    if (more := len(found) - MOST_RESULTS) > 0:
        line = say_count(
            "{results}; and {count:,} more result.",
            "{results}; and {count:,} more results.",
            more,
            results=told,
        )
        return [Passage(title, [line])]
    return [Passage(title, [say("{results}.", results=told)])] if found else []


def _result(game: Game) -> str:
    return game.result.symbol if game.result else ""
