"""Small tournaments for tests."""

import random
from dataclasses import replace

from mcdesk.tournament.game import Game
from mcdesk.tournament.models.settings import ModelKind, ModelSettings
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, USUAL_RESULTS, Result
from mcdesk.tournament.rules import PRESETS
from mcdesk.tournament.systems.catalogue import AS_LISTED
from mcdesk.tournament.systems.round_robin import round_robin
from mcdesk.tournament.tournament import Tournament

SIMPLE = ModelSettings(ModelKind.SIMPLE)


def written(games, rating=2000, **fields):
    """From text like 'A B 1-0, B C *'. Players are in alphabetical order, a game to a round."""
    rows = [game.split(maxsplit=2) for game in games.split(",")]
    names = sorted({name for row in rows for name in row[:2]})
    spelled = {"*": None, "=": Result.DRAW} | {result.value: result for result in Result}
    return Tournament(
        "Test",
        tuple(Player(name, rating) for name in names),
        tuple(
            Game(names.index(white), names.index(black), number, spelled[result])
            for number, (white, black, result) in enumerate(rows, start=1)
        ),
        system=AS_LISTED,
        **fields,
    )


def random_event(seed, players, cycles=1, left=0, results=None, rules=PRESETS["club"], **fields):
    """A round-robin with random results in all but the last `left` games."""
    rng = random.Random(seed)
    if results is None:
        wins = (Result.WHITE_WINS, Result.BLACK_WINS)
        results = (*wins, *ARMAGEDDON_RESULTS) if rules.scoring.armageddon else USUAL_RESULTS
    field = [Player(f"Player {n + 1}", rng.randrange(2400, 2800)) for n in range(players)]
    event = replace(round_robin("Test", field, cycles), rules=rules, **fields)
    return event.with_results({i: rng.choice(results) for i in range(len(event.games) - left)})
