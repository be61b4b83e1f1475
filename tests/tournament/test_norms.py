"""Cases worked from FIDE's tables, and a plain second reading of the regulations."""

import itertools
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from mcdesk.engine.batches import batch_rng, last
from mcdesk.tournament.fide.norm_chases import norm_chases, why_no_norms
from mcdesk.tournament.fide.norm_judge import NormJudge
from mcdesk.tournament.fide.norms import NORMS, Requirement
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.game import Game
from mcdesk.tournament.models.settings import ModelSettings, RatingList, Speed
from mcdesk.tournament.player import Player, Sex
from mcdesk.tournament.questions.norm_chances import count_norms, norm_chances
from mcdesk.tournament.result import Result
from mcdesk.tournament.systems.catalogue import AS_LISTED, SYSTEMS
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.tournament import Tournament
from tests.tournament import brute_force
from tests.tournament.test_ratings import LEADS
from tests.tournaments import SIMPLE, random_event, random_swiss

RESULTS = {"1": Result.WHITE_WINS, "=": Result.DRAW, "0": Result.BLACK_WINS, "*": None}
RESULTS["+"] = Result.WHITE_WINS_BY_FORFEIT
FEDERATIONS = ["GER", "BEL", "FRA"]


def card(results, ratings=2400, titles="GM", federations=FEDERATIONS, is_swiss=False, **own):
    """The first player's games, one a round. Lists repeat as needed."""
    facts = (
        itertools.cycle(x if isinstance(x, list) else [x]) for x in (ratings, titles, federations)
    )
    opponents = [
        Player(f"Opponent {n}", rating, title=title, federation=federation)
        for n, rating, title, federation in zip(range(len(results)), *facts, strict=False)
    ]
    return Tournament(
        "Test",
        (Player("Seeker", 2350, federation="NED", **own), *opponents),
        tuple(Game(0, n, n, RESULTS[result]) for n, result in enumerate(results, start=1)),
        system=SYSTEMS["swiss"] if is_swiss else AS_LISTED,
        planned_rounds=len(results) if is_swiss else None,
    )


def chase(event, title="GM"):
    return next(c for c in norm_chases(event).by_player[0] if c.norm.title == title)


@pytest.mark.parametrize(
    ("title", "mean", "halves"),
    [
        *[("GM", 2380, 14), ("GM", 2433, 14), ("GM", 2434, 13), ("GM", 2475, 12)],  # 220, 166, 125
        *[("GM", 2680, 7), ("GM", 2800, 7)],  # 3 of 9 is under 35%
        *[("IM", 2230, 14), ("IM", 2407, 10), ("WGM", 2180, 14), ("WIM", 2030, 14)],
    ],
)
def test_the_score_needed_in_nine_games(title, mean, halves):
    assert chase(card("*" * 9, mean, sex=Sex.FEMALE), title).needed == halves


def test_what_is_scored_counts_towards_it():
    assert chase(card("11=1=1***")).needed == 4
    assert chase(card("1111111**")).is_made
    assert chase(card("00=1*****"))[2:] == (False, None, Requirement.SCORE)


def test_only_the_lowest_opponent_is_raised_to_the_floor():
    # 8 × 2403 + 2200 = 21,424, a mean of 2380.4. With 2402 it is 2379.6, which rounds to 2380.
    assert chase(card("1" * 9, [None, *[2402] * 8])).is_made
    assert chase(card("1" * 9, [None, *[2401] * 8])).lacks is Requirement.OPPONENTS_RATING
    # 2200 + 1400 + 7 × 2546 = 21,422.
    assert chase(card("1" * 9, [None, None, *[2546] * 7])).is_made
    assert not chase(card("1" * 9, [None, None, *[2545] * 7])).is_made


@pytest.mark.parametrize(
    ("titles", "is_made"),
    [
        (["GM"] * 3 + ["FM", "WFM"] + [None] * 4, True),
        (["GM"] * 3 + ["FM"] + ["CM"] * 5, False),
        (["GM"] * 2 + ["IM"] * 7, False),
        ([None], True),  # not known
    ],
)
def test_the_opponents_titles(titles, is_made):
    assert chase(card("1" * 9, titles=titles)).is_made is is_made


@pytest.mark.parametrize(
    ("federations", "is_made"),
    [
        (["NED"] * 5 + ["GER"] * 3 + ["BEL"], True),
        (["NED"] * 6 + ["GER"] * 2 + ["BEL"], False),
        (["GER"] * 6 + ["NED"] * 2 + ["BEL"], True),
        (["GER"] * 7 + ["NED", "BEL"], False),
        (["GER"] * 5 + ["NED"] * 4, False),
        ([None], True),
    ],
)
def test_the_opponents_federations(federations, is_made):
    event = card("1" * 9, federations=federations)
    assert chase(event).is_made is is_made
    assert chase(replace(event, federations_waived=True)).is_made


def test_a_swiss_with_twenty_foreigners_needs_no_mix():
    event = card("1" * 9, federations="NED", is_swiss=True)
    hosts = [Player(f"Host {n}", 2000, federation="NED") for n in range(5)]
    guests = [
        Player(f"Guest {n}", 2300, title="WIM" if n < 10 else None, federation=FEDERATIONS[n % 3])
        for n in range(20)
    ]
    assert chase(replace(event, players=(*event.players, *hosts, *guests))).is_made
    assert not chase(replace(event, players=(*event.players, *hosts, *guests[:-1]))).is_made


def test_eight_games_suffice_only_beside_a_free_point_in_nine_rounds():
    assert chase(card("+111111==", is_swiss=True)).is_made
    assert chase(card("+111111==")).is_made
    assert chase(card("++1111111", is_swiss=True)).lacks is Requirement.GAMES
    assert chase(card("++11111111", is_swiss=True)).lacks is Requirement.GAMES


def test_wins_and_later_rounds_may_be_left_out_unless_the_pairings_are_fixed():
    for results, ratings in (
        ("111111==" + "=00", 2440),
        ("11" + "111111===", [1500] * 2 + [2400] * 9),
    ):
        assert chase(card(results, ratings, is_swiss=True)).is_made
        assert not chase(card(results, ratings)).is_made
    assert chase(card("111111===**", is_swiss=True)).is_made


def test_a_double_round_robin_needs_six_players():
    for players, cycles, is_made in ((6, 2, True), (4, 3, False)):
        event = random_event(1, players, cycles, results=[Result.DRAW])
        event = replace(
            event, players=tuple(replace(p, rating=2600) for p in event.players), shows_norms=True
        )
        assert chase(event).is_made is is_made


def test_norms_are_for_titles_that_a_player_can_hold_and_does_not():
    def titles(**own):
        return [c.norm.title for c in norm_chases(card("1" * 9, **own)).by_player[0]]

    assert (titles(), titles(title="IM"), titles(title="GM")) == (["GM", "IM"], ["GM"], [])
    assert titles(title="WIM") == ["GM", "IM", "WGM"]


def test_there_are_none_in_a_short_fast_or_national_event():
    event = card("1" * 9)
    assert not why_no_norms(event)
    assert why_no_norms(card("1" * 8))
    assert why_no_norms(card("1" * 17, is_swiss=True))
    for model in (ModelSettings(speed=Speed.RAPID), ModelSettings(rating_list=RatingList.NATIONAL)):
        assert not any(norm_chases(replace(event, model=model)).by_player)


def meets(norm, own, games):
    """`games` are (opponent, half points)."""
    count, ratings = len(games), sorted(other.rating or 1400 for other, _ in games)
    ratings[0] = max(ratings[0], norm.floor)
    mean, share = int(sum(ratings) / count + 0.5), 50 * sum(h for _, h in games) / count
    lead = LEADS[int(share + 0.5) - 50] if share >= 49.5 else -LEADS[50 - int(share + 0.5)]
    holders = [other for other, _ in games if other.title in norm.holders]
    federations = Counter(other.federation for other, _ in games)
    return (
        mean >= norm.opponents_mean
        and mean + lead >= norm.performance
        and share >= 35
        and len(set(holders)) >= 3
        and len(holders) >= count / 3
        and sum(other.title not in (None, "CM", "WCM") for other, _ in games) >= count / 2
        and len(federations.keys() - {own.federation}) >= 2
        and 5 * federations[own.federation] <= 3 * count
        and 3 * max(federations.values()) <= 2 * count
    )


def meets_with_some(norm, own, games):
    for end in range(9, len(games) + 1):
        wins = [at for at in range(end) if games[at][1] == 2]
        for count in range(end - 8):
            for out in itertools.combinations(wins, count):
                if meets(norm, own, [games[at] for at in range(end) if at not in out]):
                    return True
    return False


def with_details(event, seed, ratings=(2150, 2650)):
    rng = random.Random(seed)
    players = (
        replace(
            player,
            rating=rng.randrange(*ratings),
            title=rng.choice(["GM", "GM", "IM", "FM", None, None]),
            federation=rng.choice(["NED", "NED", "NED", "GER", "GER", "BEL"]),
        )
        for player in event.players
    )
    return replace(event, players=tuple(players), model=SIMPLE)


@pytest.mark.parametrize("norm", NORMS[:2], ids=lambda norm: norm.title)
def test_every_choice_of_games_is_tried(norm):
    event, rng = with_details(random_swiss(1, 24, 13, played=0), 1, (1900, 2750)), random.Random(2)
    opponents = np.array([rng.sample(range(1, 24), 13) for _ in range(300)]).T
    halves = np.array([rng.choices([2, 1, 0], [5, 3, 1], k=13) for _ in range(300)], np.int8).T
    judge = NormJudge(event)
    made = judge.is_made(norm, judge.cards(np.zeros(300, int), opponents, halves))
    cards = [
        [(event.players[other], int(h)) for other, h in zip(*column, strict=True)]
        for column in zip(opponents.T, halves.T, strict=True)
    ]
    assert made.tolist() == [meets_with_some(norm, event.players[0], each) for each in cards]
    assert sum(meets(norm, event.players[0], each) for each in cards) < made.sum() < 300


def games_of(event, player):
    own = sorted((event.games[i] for i in event.games_of[player]), key=lambda game: game.round)
    return [
        (event.players[game.opponent(player)], "0½1".index(game.outcome(player).value))
        for game in own
        if game.result
    ]


def test_the_chances_in_a_round_robin_equal_brute_force():
    event = random_event(4, 10, left=6, model=SIMPLE)
    players = (
        replace(
            p, rating=2440 + 10 * n, title="GM" if n % 2 else "FM", federation=FEDERATIONS[n % 3]
        )
        for n, p in enumerate(event.players)
    )
    event = replace(event, players=tuple(players))
    found = last(forecasts(ForecastJob(event, questions=frozenset([count_norms]))))
    own = [each for player in range(10) for each in norm_chances(found, player)]
    true = np.zeros(len(own))
    for results, chance in brute_force.endings(event, brute_force.simple_odds(event)):
        ended = event.with_results(dict(enumerate(results)))
        for at, ((player, norm, *_), _, _) in enumerate(own):
            true[at] += chance * meets(norm, event.players[player], games_of(ended, player))
    assert [each.chance.value for each in own] == pytest.approx(true)
    assert any(0.01 < chance < 0.99 for chance in true)


def swiss_under_way():
    event = with_details(random_swiss(5, 22, 11, played=9, mishaps=0), 5)
    return event.with_results({i: None for i, game in enumerate(event.games) if game.round == 9})


def cup():
    players = [Player(f"Player {n}", 2500) for n in range(32)]
    return with_details(knockout("Cup", players, 2, third_place=True), 6, (2400, 2600))


@pytest.mark.parametrize("make", [swiss_under_way, cup])
def test_each_trial_is_judged_as_a_finished_event_would_be(make):
    event = make()
    kernel, chases = ForecastJob(event).kernel(), norm_chases(event)
    batch, true = kernel.play(batch_rng(1, 0), 60), Counter()
    later, ladder = batch.later_games(), event.rules.scoring.ladder
    for trial in range(60):
        results = {
            i: ladder[rung] for i, rung in zip(kernel.odds, batch.rungs[:, trial], strict=True)
        }
        paired = event if event.system.has_bracket else event.with_results(results)
        for player, own in enumerate(chases.by_player):
            lines = zip(*(array[:, player, trial].tolist() for array in later), strict=True)
            games = games_of(paired, player) + [
                (event.players[o], h) for o, h in lines if o != player
            ]
            for each in own:
                true[each] += meets_with_some(each.norm, event.players[player], games)
    made = count_norms(kernel, batch)[:, :6, 1].sum(axis=1)
    assert made.tolist() == [true[each] for each in chases.open]
    assert made.any()
    assert all(
        count == 60 * each.is_made for each, count in true.items() if each.is_made is not None
    )
