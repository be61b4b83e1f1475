"""Which kind of event a list of games is."""

from collections.abc import Iterator

from mcdesk.tournament.result import Outcome
from mcdesk.tournament.systems.catalogue import ROUND_ROBIN, SWISS, UNCONFIRMED, System
from mcdesk.tournament.systems.round_robin import listed_cycles
from mcdesk.tournament.tournament import Tournament

LARGEST_ASSUMED_ROUND_ROBIN = 16


def guessed_system(tournament: Tournament, notes: list[str]) -> System:
    count = len(tournament.players)
    if any(bye.award is not Outcome.LOSS for bye in tournament.byes):
        notes.append("Taken to be a Swiss, because byes score points.")
        return SWISS
    if ROUND_ROBIN.describes(tournament):
        return ROUND_ROBIN
    if (planned := tournament.planned_rounds) and planned < count - 1 and tournament.games:
        notes.append(f"Taken to be a Swiss: in {planned} rounds, not all {count} players can meet.")
        return SWISS
    if count <= LARGEST_ASSUMED_ROUND_ROBIN:
        notes.append(
            f"The file does not say what kind of event this is. With {count} players, "
            "it is taken to be a round-robin."
        )
        return ROUND_ROBIN
    notes.append(
        f"The file does not say what kind of event this is. With {count:,} players it is opened "
        "as listed, and a forecast needs to be told its system."
    )
    return UNCONFIRMED


def doubt_about_the_end(tournament: Tournament) -> Iterator[str]:
    """The first half of a double round-robin looks like a whole single one."""
    is_over = all(game.result for game in tournament.games) and tournament.play_off_winner is None
    if tournament.system.has_cycles and is_over:
        yield (
            'The event is taken to be finished. If the players meet again, set "Everyone meets" '
            f"or --cycles {listed_cycles(tournament) + 1}."
        )
