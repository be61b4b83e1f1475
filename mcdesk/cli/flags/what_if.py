"""The flag that supposes results."""

import argparse
import re

from mcdesk.cli.flags.tournament import player_named
from mcdesk.errors import InputError
from mcdesk.formats.listing.spelling import parse_outcome, quoted
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games
from mcdesk.wording import say


def add_what_if(group: argparse._ActionsContainer) -> None:
    group.add_argument(
        "--what-if",
        action="append",
        default=[],
        metavar="[ROUND:]NAME=SCORE",
        help=say("suppose a result, in the player's next game unless a round is given; repeatable"),
    )


def supposed_results(tournament: Tournament, suppositions: list[str]) -> dict[int, Result]:
    results: dict[int, Result] = {}
    for text in suppositions:
        match = re.fullmatch(r"(?:(\d+):)?(.+?)=(=|[^=]+)", text)
        if not match or len(match[1] or "") > 9 or not (outcome := parse_outcome(match[3])):
            raise InputError(
                say(
                    "--what-if takes NAME=SCORE or ROUND:NAME=SCORE, not {text}.", text=quoted(text)
                )
            )
        player = player_named(tournament, match[2])
        theirs = [i for i in tournament.games_of[player] if i not in results]
        games = [i for i in open_games(tournament) if i in theirs]
        if match[1]:
            games = [i for i in (*games, *theirs) if tournament.games[i].round == int(match[1])]
        if not games:
            raise InputError(_no_game(tournament, player, match[1] and int(match[1]), text))
        results[games[0]] = tournament.games[games[0]].result_giving(player, outcome)
        # In a bracket, a result can call for the games that the next supposition is about.
        tournament = tournament.with_results({games[0]: results[games[0]]})
    return results


def _no_game(tournament: Tournament, player: int, number: int | str | None, text: str) -> str:
    fields = {"name": tournament.players[player].name, "round": number, "text": quoted(text)}
    if (unpaired := tournament.unpaired_rounds) and (number is None or number in unpaired):
        fields["round"] = number or unpaired[0]
        return say("Round {round} is not paired yet, so {name} has no game for {text}.", **fields)
    if number is None:
        return say("{name} has no game left for {text}.", **fields)
    return say("{name} has no game in round {round} for {text}.", **fields)
