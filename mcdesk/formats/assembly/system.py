"""Which kind of event a list of games is, and the games that a round-robin still lacks."""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.assembly.play_off import meetings
from mcdesk.tournament.game import Game
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.schedule import round_robin
from mcdesk.tournament.tournament import GAMES, System, Tournament
from mcdesk.wording import counted

LARGEST_ASSUMED_ROUND_ROBIN = 16


def is_complete(tournament: Tournament) -> bool:
    """Whether everyone is listed against everyone, equally often."""
    count, met = len(tournament.players), meetings(tournament.games)
    return len(met) == count * (count - 1) // 2 and len(set(met.values())) == 1


def guessed_system(tournament: Tournament, notes: list[str]) -> System:
    count = len(tournament.players)
    if any(bye.award is not Outcome.LOSS for bye in tournament.byes):
        notes.append("Taken to be a Swiss, because byes score points.")
        return System.SWISS
    if is_complete(tournament):
        return System.ROUND_ROBIN
    if (planned := tournament.planned_rounds) and planned < count - 1 and tournament.games:
        notes.append(f"Taken to be a Swiss: in {planned} rounds, not all {count} players can meet.")
        return System.SWISS
    if count <= LARGEST_ASSUMED_ROUND_ROBIN:
        notes.append(
            f"The file does not say what kind of event this is. With {count} players, "
            "it is taken to be a round-robin."
        )
        return System.ROUND_ROBIN
    notes.append(
        f"The file does not say what kind of event this is. With {count:,} players it is opened "
        "as listed, and a forecast needs to be told its system."
    )
    return System.UNCONFIRMED


def listed_cycles(tournament: Tournament, planned_rounds: int | None = None) -> int:
    """How often everyone must meet, given the games and the number of rounds."""
    count = len(tournament.players)
    rounds_a_cycle = count - 1 + count % 2
    planned, rest = divmod(planned_rounds or 0, rounds_a_cycle)
    return max(1, 0 if rest else planned, *meetings(tournament.games).values())


def doubt_about_the_end(tournament: Tournament) -> Iterator[str]:
    """The first half of a double round-robin looks like a whole single one."""
    is_over = all(game.result for game in tournament.games) and tournament.play_off_winner is None
    if tournament.system is System.ROUND_ROBIN and is_over:
        yield (
            'The event is taken to be finished. If the players meet again, set "Everyone meets" '
            f"or --cycles {listed_cycles(tournament) + 1}."
        )


def completed(tournament: Tournament, cycles: int, notes: list[str]) -> Tournament:
    """With every game of a round-robin. Those added have no round: the file gives none."""
    count = len(tournament.players)
    cycles = max(cycles, listed_cycles(tournament))
    GAMES.check(cycles * count * (count - 1) // 2)
    often = {1: "once", 2: "twice"}.get(cycles, f"{cycles} times")
    byes = tuple(bye for bye in tournament.byes if bye.award is not Outcome.LOSS)
    if not tournament.games:
        notes.append(
            f"A new schedule is made, in which everyone meets {often}: FIDE's Berger table, in "
            "the order of the list. Its rounds and colours are not from the file."
        )
        games = round_robin(tournament.name, tournament.players, cycles).games
        return replace(tournament, games=games, byes=byes)
    met = meetings(tournament.games)
    as_white = Counter((g.white, g.black) for g in tournament.games if g.colours_known)
    added = []
    for first, second in itertools.combinations(range(count), 2):
        missing = cycles - met[first, second]
        lead = as_white[first, second] - as_white[second, first]
        returns = min(abs(lead), missing) if cycles % 2 == 0 else 0
        added += [Game(second, first) if lead > 0 else Game(first, second)] * returns
        added += [Game(first, second, colours_known=False)] * (missing - returns)
    if added:
        returns = sum(game.colours_known for game in added)
        colours = "A return game reverses the colours." if returns else ""
        unknown = "rounds" if returns == len(added) else "rounds and colours"
        notes.append(
            f"Added as unplayed, so that everyone meets {often}: {counted(len(added), 'game')} "
            f"missing from the file, with {unknown} unknown. {colours}".strip()
        )
    return replace(tournament, games=(*tournament.games, *added), byes=byes)
