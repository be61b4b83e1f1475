"""PGN without moves. What its standard tags cannot say goes into tags that start with Mcdesk."""

from mcdesk.formats.export.rows import game_rows, stated_system
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.pgn.reader import standard_result
from mcdesk.tournament.result import USUAL_RESULTS
from mcdesk.tournament.tournament import Tournament


def write(tournament: Tournament) -> bytes:
    name, system = tidy(tournament.name), stated_system(tournament).key
    games = []
    for number, white, black, result, colours_known in game_rows(tournament):
        standard = standard_result(result)
        tags = {
            "Event": name,
            "Site": "?",
            "Date": "????.??.??",
            "Round": number or "?",
            "White": white.name,
            "Black": black.name,
            "Result": standard,
            "WhiteElo": white.rating,
            "BlackElo": black.rating,
            "EventRounds": tournament.planned_rounds,
            "Termination": "forfeit" if result and not result.over_the_board else None,
            "McdeskSystem": system,
            "McdeskResult": result.value if result and result not in USUAL_RESULTS else None,
            "McdeskColours": None if colours_known else "unknown",
        }
        lines = [f'[{tag} "{_escaped(value)}"]' for tag, value in tags.items() if value is not None]
        games.append("\n".join([*lines, "", standard, "", ""]))
    return "".join(games).encode()


def _escaped(value: object) -> str:
    return str(value).replace("\\", "\\\\").replace('"', '\\"')
