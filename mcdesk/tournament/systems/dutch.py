"""The real next round of a Swiss, paired by gacrux under FIDE's Dutch rules (C.04.3)."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any

from mcdesk.engine.checkpoints import STOP
from mcdesk.engine.own_process import in_own_process
from mcdesk.errors import InputError
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.systems.swiss import round_to_pair, unpairable
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import counted_games, open_games
from mcdesk.wording import say, say_count, shortlist

Record = dict[str, Any]

MOST_PAIRED_QUICKLY = 200  # players; more take gacrux seconds, and hundreds of MB
MOST_PAIRED_BESIDE_A_WINDOW = 30  # which gacrux slows to half its speed for as long as it runs


def why_not_pair(tournament: Tournament) -> str | None:
    """What plainly stands in the way of pairing the next round. It is quick."""
    tournament = _left_to_pair(tournament)
    if not tournament.system.pairs_by_round:
        return say("Only a Swiss is paired round by round.")
    if tournament.planned_rounds is None:
        return say("Pairing needs to know how many rounds this Swiss has.")
    if not tournament.unpaired_rounds:
        return say("Every round is paired. To play another, raise the number of rounds.")
    if waiting := [tournament.pairing(game) for game in open_games(tournament).values()]:
        return say_count(
            "One game still needs its result: {games}. FIDE pairs a postponed game as a draw, so "
            "enter that and correct it later.",
            "{count:,} games still need their results: {games}. FIDE pairs a postponed game as a "
            "draw, so enter that and correct it later.",
            len(waiting),
            games=shortlist(waiting, 3),
        )
    if len(_present(tournament)) < 2:
        return say("Fewer than two players are left to pair.")
    return unpairable(tournament)


def with_next_round(tournament: Tournament) -> Tournament:
    """Its games come last, by board. Takes seconds in a large field, so call it on a worker."""
    if reason := why_not_pair(tournament):
        raise InputError(reason)
    number, seeding = round_to_pair(tournament), tournament.swiss.seeding(tournament.players)
    pair = partial(_boards, _for_gacrux(_left_to_pair(tournament)), number)
    most_here = MOST_PAIRED_BESIDE_A_WINDOW if STOP.get(None) else MOST_PAIRED_QUICKLY
    boards = pair() if len(seeding) <= most_here else in_own_process(pair)
    if boards is None:
        raise InputError(
            say(
                "Round {round} cannot be paired by FIDE's rules: someone would meet an opponent "
                "again, get a second bye or break the colour rules. Pair it by hand, or end the "
                "event a round earlier.",
                round=number,
            )
        )
    games, byes = list(tournament.games), list(tournament.byes)
    for board in boards:
        white, *black = (seeding[seed - 1] for seed in board)
        if black:
            games.append(Game(white, black[0], number))
        else:
            byes.append(Bye(white, number, tournament.swiss.bye_award, left_over=True))
    return replace(tournament, games=tuple(games), byes=tuple(byes))


@lru_cache(maxsize=1)  # each player's page asks
def paired_opponents(tournament: Tournament) -> tuple[int | None, ...]:
    """By player: whom the next round's pairing gives them, if anyone."""
    opponents: list[int | None] = [None] * len(tournament.players)
    for game in with_next_round(tournament).games[len(tournament.games) :]:
        opponents[game.white], opponents[game.black] = game.black, game.white
    return tuple(opponents)


def _boards(event: Record, number: int) -> list[list[int]] | None:
    """White's seed and Black's, or one alone for the bye. None if the rules allow no pairing."""
    from gacrux.gacruxexeptions import GacruxNoLegalPairing
    from gacrux.pairingdutch import pairing_dutch

    try:
        engine = pairing_dutch(event, number, {"experimental": [], "verbose": 0})
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    pairs = sorted((p for each in brackets for p in each["pairs"]), key=lambda p: p["board"])
    return [[pair[side] for side in "wb" if pair[side]] for pair in pairs]


def _left_to_pair(tournament: Tournament) -> Tournament:
    """Those who were paired by hand count as absent, so that the others are paired around them."""
    number = round_to_pair(tournament)
    if not (by_hand := tournament.games_in(number)):
        return tournament
    away = (Bye(p, number, Outcome.FORFEIT_LOSS) for g in by_hand for p in (g.white, g.black))
    games = tuple(game for game in tournament.games if game.round != number)
    return replace(tournament, games=games, byes=(*tournament.byes, *away))


def _present(tournament: Tournament) -> set[int]:
    return set(tournament.unseated(tournament.paired_rounds + 1))


def _for_gacrux(tournament: Tournament) -> Record:
    """The event as gacrux holds one that it has read. It numbers players by their seeds."""
    setup, scoring, present = tournament.swiss, tournament.rules.scoring, _present(tournament)
    numbers = {player: at for at, player in enumerate(setup.seeding(tournament.players), start=1)}
    points = {"W": scoring.win, "D": scoring.draw, "L": scoring.loss, "Z": 0}
    scores: Record = {letter: Decimal(str(value)) for letter, value in points.items()}
    boosts = [
        {
            "gamePoints": Decimal(str(round(bonus, 2))),
            "firstRound": number,
            "lastRound": number,
            "firstCompetitor": numbers[player],
            "lastCompetitor": numbers[player],
        }
        for number in range(1, tournament.paired_rounds + 2)
        for player, bonus in enumerate(setup.pairing_bonus(tournament.players, number))
        if bonus
    ]
    return {
        "tournamentType": "Swiss",
        "teamTournament": False,
        "numRounds": tournament.planned_rounds,
        "currentRound": tournament.paired_rounds,
        "topColor": "w" if _top_seed_had_white(tournament, numbers) else "b",
        "scoreSystem": {"game": scores | {"P": _LETTERS[setup.bye_award]}, "match": {}},
        "competitors": [
            {"cid": number, "rank": number, "present": player in present}
            for player, number in numbers.items()
        ],
        "gameList": list(_results(tournament, numbers)),
        "accelerated": {"values": boosts},
        "prohibited": [
            {
                "firstRound": group.first_round,
                "lastRound": group.last_round,
                "competitors": [numbers[player] for player in group.players],
            }
            for group in setup.kept_apart
        ],
    }


_LETTERS = {
    **dict.fromkeys((Outcome.WIN, Outcome.FORFEIT_WIN), "W"),
    **dict.fromkeys((Outcome.DRAW, Outcome.ARMAGEDDON_WIN, Outcome.ARMAGEDDON_LOSS), "D"),
    Outcome.LOSS: "L",
    Outcome.FORFEIT_LOSS: "Z",
}


def _results(tournament: Tournament, numbers: dict[int, int]) -> Iterator[Record]:
    scoring = tournament.rules.scoring

    scores = {each: Decimal(str(scoring.points(scoring.units(each)))) for each in Outcome}

    def side(player: int, outcome: Outcome, letter: str = "") -> Record:
        result = letter or _LETTERS[outcome]
        return {"cid": numbers[player], "result": result, "score": scores[outcome]}

    for game in counted_games(tournament).values():
        assert game.result
        yield {
            "round": game.round,
            "white": side(game.white, game.result.white),
            "black": side(game.black, game.result.black),
            "played": game.result.over_the_board,
        }
    for bye in tournament.byes:
        if bye.round and bye.round <= tournament.paired_rounds:
            alone = side(bye.player, bye.award, "P" * bye.left_over)
            yield {"round": bye.round, "white": alone, "black": None, "played": bye.left_over}


def _top_seed_had_white(tournament: Tournament, numbers: dict[int, int]) -> bool:
    """Round 1 shows how the lot fell."""
    first = [game for game in tournament.games if game.round == 1 and game.colours_known]
    if not first:
        return tournament.swiss.top_seed_has_white
    top = min(first, key=lambda game: min(numbers[game.white], numbers[game.black]))
    return numbers[top.white] < numbers[top.black]
