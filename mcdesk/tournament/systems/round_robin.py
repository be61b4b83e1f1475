"""An event in which everyone meets everyone, equally often."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mcdesk.limits import Limit
from mcdesk.tournament.game import Game, meetings
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.systems.as_listed import AsListed
from mcdesk.tournament.systems.berger import berger_games
from mcdesk.tournament.tournament import GAMES, PLAYERS, Tournament
from mcdesk.wording import phrase, say, say_count

CYCLES = Limit(phrase("The number of cycles"), 1, 100)


class RoundRobin(AsListed):
    key = "round-robin"
    name = phrase("Round-robin")
    has_cycles = True

    def with_late_entry(self, tournament: Tournament, player: Player) -> Tournament:
        """They meet everyone as often as the others do. In an odd field, that is whoever rests."""
        newcomer = len(tournament.players)
        cycles = round(len(tournament.games) / (newcomer * (newcomer - 1) / 2))
        rests, games = _rests(tournament, cycles), []
        for cycle, other in itertools.product(range(cycles), range(newcomer)):
            own = rests[other]
            has_white = ((own[0] - 1 if own else other) + cycle) % 2  # as in the Berger table
            pair = (newcomer, other) if has_white else (other, newcomer)
            games.append(Game(*pair, own[cycle] if cycle < len(own) else None))
        return replace(
            super().with_late_entry(tournament, player),
            games=(*tournament.games, *games),
            byes=tuple(bye for bye in tournament.byes if bye.round not in rests[bye.player]),
        )

    def arranged(
        self, tournament: Tournament, notes: list[str], cycles: int | None = None
    ) -> Tournament:
        """With every game. Those added have no round, since nothing says which."""
        count = len(tournament.players)
        cycles = max(
            cycles or 0, listed_cycles(tournament, None if cycles else tournament.planned_rounds)
        )
        cycles = max(cycles, sum(stage.cycles for stage in tournament.rules.stages))
        GAMES.check(cycles * count * (count - 1) // 2)
        if tournament.games:
            added = tuple(_missing_games(tournament, cycles))
            notes += _about_added(added, cycles)
        else:
            added = berger_games(count, cycles)
            notes.append(
                say_count(
                    "A new schedule is made, in which everyone meets once: FIDE's Berger table, in "
                    "the order of the list. Its rounds and colours are not from the file.",
                    "A new schedule is made, in which everyone meets {count} times: FIDE's Berger "
                    "table, in the order of the list. Its rounds and colours are not from the "
                    "file.",
                    cycles,
                )
            )
        return replace(
            super().arranged(tournament, notes),
            games=tournament.games + added,
            byes=tuple(bye for bye in tournament.byes if bye.award is not Outcome.LOSS),
        )

    def rounds_in_all(self, tournament: Tournament) -> int | None:
        return len(tournament.games) // (len(tournament.players) // 2)

    def describes(self, tournament: Tournament) -> bool:
        count, met = len(tournament.players), meetings(tournament.games)
        return len(met) == count * (count - 1) // 2 and len(set(met.values())) == 1


ROUND_ROBIN = RoundRobin()


def round_robin(
    name: str, players: Sequence[Player], cycles: int = 1, *, swap_last_rounds: bool = False
) -> Tournament:
    count = PLAYERS.check(len(players))
    GAMES.check(CYCLES.check(cycles) * count * (count - 1) // 2)
    games = berger_games(count, cycles, swap_last_rounds=swap_last_rounds)
    return Tournament(name, tuple(players), games, system=ROUND_ROBIN)


def listed_cycles(tournament: Tournament, planned_rounds: int | None = None) -> int:
    """How often everyone must meet, given the games and the number of rounds."""
    count = len(tournament.players)
    rounds_a_cycle = count - 1 + count % 2
    planned, rest = divmod(planned_rounds or 0, rounds_a_cycle)
    return max(1, 0 if rest else planned, *meetings(tournament.games).values())


def _rests(tournament: Tournament, cycles: int) -> list[list[int]]:
    """By player: the rounds in which they alone have no game, if the schedule works that way."""
    everyone = range(len(tournament.players))
    idle = {number: set(everyone) for number in range(1, tournament.rounds + 1)}
    for game in tournament.games:
        if game.round:
            idle[game.round] -= {game.white, game.black}
    rests = [[number for number, free in idle.items() if free == {player}] for player in everyone]
    return [rounds if len(rounds) <= cycles else [] for rounds in rests]


def _missing_games(tournament: Tournament, cycles: int) -> Iterator[Game]:
    met = meetings(tournament.games)
    as_white = Counter((g.white, g.black) for g in tournament.games if g.colours_known)
    for first, second in itertools.combinations(range(len(tournament.players)), 2):
        missing = cycles - met[first, second]
        lead = as_white[first, second] - as_white[second, first]
        returns = min(abs(lead), missing) if cycles % 2 == 0 else 0
        yield from [Game(second, first) if lead > 0 else Game(first, second)] * returns
        yield from [Game(first, second, colours_known=False)] * (missing - returns)


def _about_added(added: Sequence[Game], cycles: int) -> list[str]:
    if not added:
        return []
    sentences = [
        say_count("Everyone meets once.", "Everyone meets {count} times.", cycles),
        say_count(
            "Added as unplayed: {count:,} game missing from the file, with its round unknown.",
            "Added as unplayed: {count:,} games missing from the file, with rounds unknown.",
            len(added),
        ),
    ]
    returns = sum(game.colours_known for game in added)
    if returns:
        sentences.append(say("A return game reverses the colours."))
    if returns < len(added):
        sentences.append(say("The colours of a first meeting are unknown."))
    return [" ".join(sentences)]
