"""Small tournaments for tests."""

import random
from dataclasses import replace

from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.models.settings import ModelKind, ModelSettings
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, USUAL_RESULTS, Outcome, Result
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.systems.catalogue import AS_LISTED
from mcdesk.tournament.systems.round_robin import round_robin
from mcdesk.tournament.systems.swiss import swiss
from mcdesk.tournament.tournament import Tournament

SIMPLE = ModelSettings(ModelKind.SIMPLE)
FORFEITS = [result for result in Result if not result.over_the_board]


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


def random_swiss(seed, players, rounds, played=None, mishaps=0.08, **fields):
    """Paired by score without rematches, with forfeits, byes, late entries and withdrawals."""
    rng = random.Random(seed)
    ratings = sorted((rng.randrange(1500, 2500) for _ in range(players)), reverse=True)
    field = [Player(f"Player {n + 1}", rating) for n, rating in enumerate(ratings)]
    enters = [rng.choice([2, 3]) if rng.random() < mishaps else 1 for _ in field]
    leaves = [rng.randint(2, rounds + 1) if rng.random() < mishaps else rounds + 1 for _ in field]
    event = replace(swiss("Test", field, rounds), **fields)
    games, byes, points = [], [], [0] * players
    for number in range(1, (rounds if played is None else played) + 1):
        waiting = []
        for player in sorted(range(players), key=lambda p: (-points[p], rng.random())):
            if rng.random() < mishaps / 2 and number < leaves[player]:
                byes.append(Bye(player, number, rng.choice([*Outcome][:3])))
            elif enters[player] <= number < leaves[player] or player < 2:
                waiting.append(player)
        met = {frozenset((game.white, game.black)) for game in games}
        while len(waiting) > 1:
            first = waiting.pop(0)
            other = next((p for p in waiting if frozenset((first, p)) not in met), waiting[0])
            waiting.remove(other)
            result = rng.choice(FORFEITS if rng.random() < mishaps else USUAL_RESULTS)
            games.append(game := Game(*rng.sample([first, other], 2), number, result))
            for player in (first, other):
                points[player] += Scoring().units(game.outcome(player))
        byes += [Bye(player, number, Outcome.WIN, left_over=True) for player in waiting]
    return replace(event, games=tuple(games), byes=tuple(byes))
