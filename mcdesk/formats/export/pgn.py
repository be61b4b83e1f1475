"""PGN without moves. What its standard tags cannot say goes into tags that start with Mcdesk."""

from mcdesk.formats.export.rows import game_rows, player_at, shows_the_starting_order
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.own_facts import LONG_KEYS, own_facts
from mcdesk.formats.listing.spelling import standard_result
from mcdesk.tournament.result import USUAL_RESULTS
from mcdesk.tournament.tournament import Tournament


def write(tournament: Tournament) -> bytes:
    rows, name = list(game_rows(tournament)), tidy(tournament.name)
    facts = own_facts(tournament)
    shared = {"EventRounds": facts.pop("planned_rounds", None)}
    once = {_tag(key): facts.pop(key) for key in LONG_KEYS if key in facts}
    shared |= {_tag(key): value for key, value in facts.items()}
    is_numbered = not shows_the_starting_order(rows)
    games: list[str] = []
    for number, white, black, result, colours_known in rows:
        standard = standard_result(result)
        tags: dict[str, object] = {
            "Event": name,
            "Site": "?",
            "Date": "????.??.??",
            "Round": number or "?",
            "White": player_at(tournament, white).name,
            "Black": player_at(tournament, black).name,
            "Result": standard,
        }
        for colour, index in (("White", white), ("Black", black)):
            player = player_at(tournament, index)
            tags |= {
                f"{colour}Elo": player.rating,
                f"{colour}Title": player.title,
                f"{colour}FideId": player.fide_id,
                f"{colour}Country": player.federation,
                f"Mcdesk{colour}No": index + 1 if is_numbered and index is not None else None,
            }
        tags |= {
            "Termination": "forfeit" if result and not result.over_the_board else None,
            **shared,
            **({} if games else once),
            "McdeskResult": result.value if result and result not in USUAL_RESULTS else None,
            "McdeskColours": None if colours_known else "unknown",
        }
        lines = [f'[{tag} "{_escaped(value)}"]' for tag, value in tags.items() if value is not None]
        games.append("\n".join([*lines, "", standard, "", ""]))
    return "".join(games).encode()


def _tag(key: str) -> str:
    return "Mcdesk" + key.title().replace("_", "")


def _escaped(value: object) -> str:
    return str(value).replace("\\", "\\\\").replace('"', '\\"')
