import csv
import itertools
import random
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from mcdesk.engine.batches import last
from mcdesk.errors import InputError
from mcdesk.tournament.bracket import WentThrough
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts, sampled
from mcdesk.tournament.game import Game, Odds
from mcdesk.tournament.matches import matches
from mcdesk.tournament.models.settings import Factor, ModelSettings, Speed
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.questions.briefing import EVERY_QUESTION
from mcdesk.tournament.questions.headline import headline
from mcdesk.tournament.questions.knockout import chance_to_win_match, match_ends, reaches, road
from mcdesk.tournament.questions.stakes import stakes
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import USUAL_RESULTS, Result
from mcdesk.tournament.rules import Decider, MiniMatch, Rules
from mcdesk.tournament.systems.bracket_from_games import looks_like_knockout
from mcdesk.tournament.systems.catalogue import AS_LISTED, KNOCKOUT, MATCH
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import is_over, open_games
from tests.tournaments import SIMPLE, random_event, random_swiss

TEXTBOOK = replace(SIMPLE, rapid_draw_rate=0.4, blitz_draw_rate=0.2)
LADDERS = [
    PRESETS["lots"],
    Rules(match_tiebreaks=(MiniMatch(2, Speed.RAPID),), match_decider=Decider.ARMAGEDDON),
    Rules(match_tiebreaks=(MiniMatch(3, Speed.BLITZ),)),
]


def new(count, games=2, third_place=False, **fields):
    players = [Player(f"Player {n + 1}", 2750 - 400 * n // count) for n in range(count)]
    return replace(
        knockout("Cup", players, games, third_place=third_place), **{"model": TEXTBOOK} | fields
    )


def played(event, seed, games=10_000):
    rng = random.Random(seed)
    for _ in range(games):
        if not (waiting := open_games(event)):
            break
        event = event.with_results({next(iter(waiting)): rng.choice(USUAL_RESULTS)})
    return event


def forecast(event, trials=2000):
    return last(forecasts(ForecastJob(event, trials, questions=EVERY_QUESTION)))


def sample(event, trials=60_000):
    job = ForecastJob(event, trials, questions=EVERY_QUESTION)
    return last(sampled(job, job.kernel()))


def every_match(event, a, b, length):
    """(a won, a's half points before the tie-breaks, games) -> chance, by listing every game."""
    lead = event.players[a].rating - event.players[b].rating
    rates = {Speed.RAPID: 0.4, Speed.BLITZ: 0.2}
    parts = [
        (length, 0.6),
        *((part.games, rates[part.speed]) for part in event.rules.match_tiebreaks),
    ]
    found = Counter()

    def go_on(part, halves, games, main, white, chance):
        own, left = sum(halves), part < len(parts) and parts[part][0] - len(halves)
        main = own if part == 0 else main
        if part == len(parts):
            by_armageddon = event.rules.match_decider is Decider.ARMAGEDDON
            wins = 1 / (1 + 10 ** (-lead / 400)) if by_armageddon else 0.5
            found[True, main, games + by_armageddon] += chance * wins
            found[False, main, games + by_armageddon] += chance * (1 - wins)
        elif abs(own - len(halves)) > left:
            found[own > len(halves), main, games] += chance
        elif not left:
            go_on(part + 1, (), games, main, white, chance)
        else:
            draw, expected = (
                parts[part][1],
                1 / (1 + 10 ** (-(lead + (35 if white else -35)) / 400)),
            )
            for half, odds in (
                (2, (1 - draw) * expected),
                (1, draw),
                (0, (1 - draw) * (1 - expected)),
            ):
                go_on(part, (*halves, half), games + 1, main, not white, chance * odds)

    for white in (True, False):
        go_on(0, (), 0, 0, white, 0.5)
    return found


def brute_force_places(event):
    """Lists every winner of every match."""

    @cache
    def beats(a, b, number):
        length = event.bracket.lengths[min(number, len(event.bracket.lengths)) - 1]
        return sum(chance for (won, *_), chance in every_match(event, a, b, length).items() if won)

    places = np.zeros((len(event.players),) * 2)

    def play(field, number, chance, out):
        if len(field) == 1:
            groups, first = [field, *reversed(out)], 0
            if event.bracket.third_place:
                third = beats(*groups[2], number - 1)
                places[groups[2], 2] += chance * np.array([third, 1 - third]) - chance / 2
                places[groups[2], 3] += chance * np.array([1 - third, third]) - chance / 2
            for group in groups:
                places[group, first : first + len(group)] += chance / len(group)
                first += len(group)
            return
        options = [
            [(a if b is None else b, None, 1)]
            if None in (a, b)
            else [(a, b, beats(a, b, number)), (b, a, 1 - beats(a, b, number))]
            for a, b in zip(field[::2], field[1::2], strict=True)
        ]
        for choice in itertools.product(*options):
            winners, losers, odds = zip(*choice, strict=True)
            losers = [player for player in losers if player is not None]
            play(list(winners), number + 1, chance * np.prod(odds), [*out, losers])

    play(list(event.bracket.seats), 1, 1.0, [])
    return places


@pytest.mark.parametrize("rules", LADDERS)
@pytest.mark.parametrize(("count", "third_place"), [(2, False), (3, False), (6, True), (8, True)])
def test_both_methods_agree_with_brute_force(rules, count, third_place):
    event = new(count, 2, third_place, rules=rules)
    event = replace(event, bracket=replace(event.bracket, lengths=(2, 1, 4)))
    truth, exact, estimate = brute_force_places(event), forecast(event), sample(event)
    assert exact.exact
    assert exact.places == pytest.approx(truth, abs=1e-9)
    assert estimate.places == pytest.approx(truth, abs=0.01)


@pytest.mark.parametrize("rules", LADDERS)
def test_how_a_match_ends_agrees_with_brute_force(rules):
    event = new(2, 4, rules=rules)
    scores, ends = Counter(), Counter()
    for (_, main, games), chance in every_match(event, 0, 1, 4).items():
        scores[main / 2, min(games, 4) - main / 2] += chance
        ends[games] += chance * (main != 4 or games < 4)
    for found, error in ((forecast(event), 1e-9), (sample(event), 0.01)):
        answer = match_ends(found)
        assert dict(answer.scores) == pytest.approx(dict(scores), abs=error)
        assert answer.tiebreak == pytest.approx(scores[2, 2], abs=error)
        assert answer.after_game == pytest.approx({3: ends[3], 4: ends[4]}, abs=error)


@pytest.mark.parametrize("preset", ["world-cup", "title-match"])
@pytest.mark.parametrize("games", [0, 5, 13, 24])
def test_sampling_agrees_with_the_exact_chances_at_any_point(preset, games):
    known = ModelSettings(
        switched_off=frozenset([Factor.UNCERTAINTY, Factor.FORM, Factor.DRAW_HABITS])
    )
    event = played(new(11, 2, True, rules=PRESETS[preset], model=known), games, games)
    index = next(iter(open_games(event)))
    event = event.with_game(index, replace(event.games[index], odds=Odds(0.1, 0.1, 0.8)))
    exact, estimate = forecast(event), sample(event)
    assert estimate.places == pytest.approx(exact.places, abs=0.01)
    units = estimate.kernel.play(np.random.default_rng(1), 20_000).units.mean(axis=1)
    assert units / 2 == pytest.approx(exact.expected_points, abs=0.08)
    theirs = {stake.game: stake for stake in stakes(estimate)}
    for stake in stakes(exact):
        for branch, other in zip(stake.branches, theirs[stake.game].branches, strict=True):
            after = forecast(event.with_results({stake.game: branch.result}))
            assert other.win == pytest.approx(branch.win, abs=0.03)
            # A result hints at who drew White, which a forecast after it does not weigh.
            assert branch.win == pytest.approx(after.win, abs=0.01)


def test_each_round_has_as_many_players_as_it_has_seats():
    event = played(new(206, model=ModelSettings()), 1, 30)
    found = forecast(event, 300)
    assert not found.exact
    assert reaches(found).sum(axis=0) == pytest.approx([156, 128, 64, 32, 16, 8, 4, 2])
    losers = [match.loser for match in matches(event)[0] if match.loser is not None]
    assert losers
    assert [p for p, status in enumerate(found.statuses) if status is Status.ELIMINATED] == sorted(
        losers
    )
    stops = road(found, 0)
    assert [stop.round for stop in stops] == [*range(2, 9)]
    assert [sum(chance for _, chance in stop.opponents) for stop in stops] == pytest.approx([1] * 7)


def test_the_chances_in_a_match_add_up_also_where_its_winner_gets_a_bye():
    event = new(6)
    bracket = replace(event.bracket, seats=(0, 1, None, None, 2, 3, 4, 5))
    event = KNOCKOUT.arranged(replace(event, games=(), bracket=bracket), [])
    assert matches(event)[1][0].is_bye
    found, match = forecast(event), matches(event)[0][0]
    chances = [chance_to_win_match(found, reaches(found), match, player) for player in (0, 1)]
    assert sum(chances) == pytest.approx(1)


def test_a_match_ends_once_it_is_decided_and_climbs_the_ladder_while_level():
    event = new(2, 4, rules=LADDERS[1])
    one_sided = event.with_results({0: Result.WHITE_WINS, 1: Result.BLACK_WINS, 2: Result.DRAW})
    assert is_over(one_sided)
    assert headline(forecast(one_sided)) == "Player 1 won"
    level = event.with_results(dict.fromkeys(range(6), Result.DRAW))
    assert list(open_games(level)) == [6]
    drawn = level.with_results({6: Result.DRAW})
    assert standings(drawn).ranks[drawn.games[6].black] == 1
    assert headline(forecast(drawn)).endswith("won in the tie-break")


def test_a_corrected_result_sends_the_other_player_on_and_loses_nothing():
    event = new(4, 1).with_results(
        {0: Result.WHITE_WINS, 1: Result.WHITE_WINS, 2: Result.WHITE_WINS}
    )
    corrected = event.with_results({0: Result.BLACK_WINS})
    assert matches(corrected)[1][0].players == (3, 1)
    assert standings(corrected).points == [0, 1, 0, 1]
    assert standings(corrected.with_results({0: Result.WHITE_WINS})) == standings(event)


def test_a_withdrawal_or_a_stated_winner_settles_a_match():
    event = new(4)
    left = event.with_player(0, replace(event.players[0], withdrawn=True))
    stated = replace(event, bracket=replace(event.bracket, went_through=(WentThrough(1, 3),)))
    assert forecast(left).win == pytest.approx(forecast(stated).win)
    assert forecast(left).statuses[0] is Status.ELIMINATED


def as_read(event):
    """Just its games, as a file gives them."""
    return Tournament("Cup", event.players, event.games, system=AS_LISTED)


@pytest.mark.parametrize("with_rounds", [True, False])
@pytest.mark.parametrize("seed", range(12))
def test_a_bracket_is_found_again_in_its_games(seed, with_rounds):
    event = played(new(8 + 3 * seed, 2, seed % 2 == 0), seed)
    listed = as_read(replace(event, games=tuple(game for game in event.games if game.result)))
    if not with_rounds:
        listed = replace(listed, games=tuple(replace(game, round=None) for game in listed.games))
    assert looks_like_knockout(listed)
    found = KNOCKOUT.arranged(listed, [])
    assert is_over(found)
    assert len(found.games) == len(listed.games)
    assert standings(found).order[:2] == standings(event).order[:2]
    if with_rounds:
        assert standings(found) == standings(event)


def test_the_rest_of_a_bracket_follows_the_seeding_if_that_fits_and_else_the_file():
    event, notes = new(8), []
    assert KNOCKOUT.arranged(as_read(event), notes).bracket.seats == event.bracket.seats
    games = tuple(Game(a, b, 1) for a, b in ((0, 4), (1, 5), (2, 6), (3, 7)))
    other = KNOCKOUT.arranged(as_read(replace(event, games=games)), notes)
    assert other.bracket.seats == (0, 4, 1, 5, 2, 6, 3, 7)
    assert ["seeding by rating" in notes[0], "order of the file" in notes[1]] == [True, True]


@pytest.mark.parametrize(
    "event",
    [random_event(1, 4), random_event(1, 8).after_round(1), random_swiss(1, 16, 2, mishaps=0)],
)
def test_other_events_are_not_taken_for_knockouts(event):
    assert not looks_like_knockout(event)
    with pytest.raises(InputError, match="no knockout"):
        KNOCKOUT.arranged(event, [])


def test_real_knockouts_and_matches_end_with_their_real_winners(real_data):
    rows = defaultdict(list)
    with (real_data / "knockouts.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            rows[row["event"]].append(row)
    winners = {}
    for name, listed in rows.items():
        names = list(dict.fromkeys(row[side] for row in listed for side in ("white", "black")))
        results = dict(zip(("1", "0.5", "0"), USUAL_RESULTS, strict=True))
        system = MATCH if len(names) == 2 else KNOCKOUT
        games = tuple(
            Game(
                names.index(r["white"]),
                names.index(r["black"]),
                int(r["round"]),
                results[r["result"]],
            )
            for r in listed
        )
        event = Tournament(
            name, tuple(map(Player, names)), games, rules=system.usual_rules, system=AS_LISTED
        )
        event = system.arranged(event, [])
        assert len(event.games) == len(games) or "2004" in name  # which ended level
        winners[name[-8:]] = (
            forecast(event).exact and names[standings(event).order[0]].split(",")[0]
        )
    assert winners.items() >= {
        ("iga 2019", "Mamedyarov"),
        ("Cup 2023", "Carlsen"),
        ("Cup 2025", "Sindarov"),
        ("hip 2008", "Anand"),
        ("hip 2012", "Anand"),
        ("hip 2018", "Carlsen"),
        ("hip 2021", "Carlsen"),
    }
