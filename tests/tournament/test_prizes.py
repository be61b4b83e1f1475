import random
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from mcdesk.engine.batches import last
from mcdesk.errors import InputError
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts, sampled
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.player import Player, Sex
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.prizes import PrizeGroup, Prizes, Sharing
from mcdesk.tournament.questions.places import in_range
from mcdesk.tournament.questions.prize_money import count_prizes, prize_chances
from mcdesk.tournament.ranking.pay_out import is_paid_out, prizes_by_table
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import USUAL_RESULTS, Result
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.withdrawals import open_games
from tests.tournament import brute_force
from tests.tournaments import SIMPLE, random_event, random_swiss, written

GROUPS = (
    PrizeGroup("Under 2650", (70, 25), rated_below=2650),
    PrizeGroup("Under 2550", (45, 30, 5), rated_below=2550),
    PrizeGroup("Middle", (60,), rated_from=2500, rated_below=2700),
)


def forecast(event, trials=4000):
    return last(forecasts(ForecastJob(event, trials, questions=frozenset([count_prizes]))))


def sample(event, trials):
    job = ForecastJob(event, trials, questions=frozenset([count_prizes]))
    return last(sampled(job, job.kernel()))


def paid(event):
    return [prize.money for prize in prizes_by_table(event, standings(event))]


def paid_by_hand(event, groups, points):
    """The whole of every list is shared out anew after each player's choice."""
    prizes, order = event.prizes, [player for group in groups for player in sorted(group)]
    rank = {player: at for at, group in enumerate(groups) for player in group}
    rating = [player.rating for player in event.players]
    entered = [order] + [
        [p for p in order if (g.rated_from or 0) <= rating[p] < (g.rated_below or 9999)]
        for g in prizes.groups
    ]
    lists = [list(members) for members in entered]

    def share(player, members, amounts):
        own = dict(zip(members, map(Fraction, amounts), strict=False))

        def mean(key):
            alike = [other for other in members if key[other] == key[player]]
            return Fraction(sum(own.get(other, 0) for other in alike), len(alike))

        if player not in members:
            return 0
        equal, by_tiebreak = mean(points), mean(rank)
        choices = {"equal": equal, "tie-break": by_tiebreak, "hort": (equal + by_tiebreak) / 2}
        return choices[prizes.sharing.value]

    while True:
        due = {
            p: [share(p, *each) for each in zip(lists, prizes.lists, strict=True)] for p in order
        }
        chooser = next((p for p in order if sum(map(bool, due[p])) > 1), None)
        if chooser is None:
            break
        for number, amount in enumerate(due[chooser]):
            if amount and number != due[chooser].index(max(due[chooser])):
                lists[number].remove(chooser)
    key = points if prizes.sharing is Sharing.EQUAL else rank
    kind = {p: (key[p], [p in members for members in entered]) for p in order}
    peers = [[q for q in order if kind[q] == kind[p]] for p in sorted(order)]
    return [float(sum(sum(due[q]) for q in alike) / len(alike)) for alike in peers]


@pytest.mark.parametrize("sharing", Sharing)
@pytest.mark.parametrize("groups", [(), GROUPS], ids=["main", "groups"])
@pytest.mark.parametrize(("seed", "preset"), [(1, "club"), (2, "lots"), (3, "three-points")])
def test_chances_and_money_equal_brute_force(sharing, groups, seed, preset):
    prizes = Prizes((100, 60, 20), sharing, groups)
    event = random_event(seed, 7, left=4, rules=PRESETS[preset], model=SIMPLE, prizes=prizes)
    money, chance = np.zeros((2, 7))
    for results, weight in brute_force.endings(event, brute_force.simple_odds(event)):
        due = np.array(paid_by_hand(event, *brute_force.tied_groups(event, results)))
        money += weight * due
        chance += weight * (due > 0)
    found = forecast(event)
    own = [prize_chances(found, player) for player in range(7)]
    assert found.exact
    assert [each.expected for each in own] == pytest.approx(money)
    assert [each.chance.value for each in own] == pytest.approx(chance)


@pytest.mark.parametrize("sharing", Sharing)
def test_a_final_swiss_pays_what_brute_force_pays(sharing):
    groups = [PrizeGroup(f"U{top}", (55, 35, 15), rated_below=top) for top in (2300, 2100, 1800)]
    for seed in range(8):
        event = random_swiss(seed, 24, 4, prizes=Prizes((90, 70, 50, 30), sharing, tuple(groups)))
        table = standings(event)
        tied = [[p for p in range(24) if table.ranks[p] == r] for r in sorted({*table.ranks})]
        assert paid(event) == pytest.approx(paid_by_hand(event, tied, table.points))


@pytest.mark.parametrize(
    ("sharing", "expected"),
    [(Sharing.EQUAL, [90, 90]), (Sharing.HORT, [95, 85]), (Sharing.TIE_BREAK, [100, 80])],
)
def test_two_who_are_level_share_as_the_rules_say(sharing, expected):
    games = "A B 1-0, A C 0-1, A D 1-0, B C 1-0, B D 1-0, C D 0-1"
    event = written(games, prizes=Prizes((100, 80), sharing))
    assert paid(event) == [*expected, 0, 0]
    found = forecast(event)
    assert [prize_chances(found, p).expected for p in range(4)] == [*expected, 0, 0]


def test_a_player_takes_the_larger_prize_and_the_other_passes_down():
    event = written("A B 1-0, A C 1-0, A D 1-0, B C 1-0, B D 1-0, C D 1-0")
    girls = [replace(p, birth_year=2012, sex=Sex.FEMALE) for p in event.players]
    event = event.with_player(1, girls[1]).with_player(3, girls[3])

    def with_prize(amount, **limits):
        group = PrizeGroup("Girls", (amount,), sex=Sex.FEMALE, **limits)
        return paid(replace(event, prizes=Prizes((100, 50), groups=(group,))))

    assert with_prize(60, born_from=2012) == [100, 60, 50, 0]
    assert with_prize(40, born_from=2012) == [100, 50, 0, 40]
    assert with_prize(60, born_until=2011) == [100, 50, 0, 0]


def test_a_main_prize_can_pass_down_from_many_who_share_one_prize_of_a_group():
    event = written("A B =, A C =, B C =, A D 1-0, B D 1-0, C D 1-0")
    event = event.with_player(3, replace(event.players[3], rating=2400))
    prizes = Prizes((10,), groups=(PrizeGroup("Under 2100", (90,), rated_below=2100),))
    event = replace(event, prizes=prizes)
    assert paid(event) == [30, 30, 30, 10]
    assert prize_chances(forecast(event), 3).chance.value == 1


def test_an_unrated_player_is_under_every_limit_and_above_none():
    assert PrizeGroup("U", rated_below=1400).admits(None, None, None)
    assert not PrizeGroup("U", rated_from=1, rated_below=1400).admits(None, None, None)
    assert not PrizeGroup("U", rated_below=1400).admits(1400, None, None)
    assert not PrizeGroup("Seniors", born_until=1960).admits(1400, None, None)


def test_an_annulled_player_gets_nothing_even_level_on_points():
    event = random_event(1, 4, results=[Result.DRAW], left=6, prizes=Prizes((40, 30, 20, 10)))
    event = event.with_player(0, replace(event.players[0], withdrawn=True))
    assert event.annulled == {0}
    assert paid(event) == [0, 30, 30, 30]


def test_a_play_off_moves_money_only_where_tie_breaks_do():
    event = written("A B =, A C 1-0, B C 1-0", rules=PRESETS["tata"], model=SIMPLE)
    equal = replace(event, prizes=Prizes((100, 80)))
    hort = replace(event, prizes=Prizes((100, 80), Sharing.HORT))
    assert is_paid_out(equal)
    assert not is_paid_out(hort)
    assert prize_chances(found := forecast(hort), 0).expected == pytest.approx(
        85 + 10 * found.win[0]
    )
    assert paid(replace(equal, play_off_winner=1)) == [90, 90, 0]
    assert paid(replace(hort, play_off_winner=1)) == [85, 95, 0]


def test_a_sample_agrees_with_the_enumeration():
    event = random_event(5, 6, left=7, model=SIMPLE, prizes=Prizes((100, 60), Sharing.HORT, GROUPS))
    exact, rough = forecast(event), sample(event, 20_000)
    for player in range(6):
        own, other = prize_chances(exact, player), prize_chances(rough, player)
        assert other.expected == pytest.approx(own.expected, abs=1)
        for found, true in zip(other.by_list, own.by_list, strict=True):
            assert found.value == pytest.approx(true.value, abs=0.015)


def cup(count, games, third_place=False, **fields):
    players = [Player(f"Player {n + 1}", 2750 - 40 * n) for n in range(count)]
    event = replace(knockout("Cup", players, 1, third_place=third_place), model=SIMPLE, **fields)
    rng = random.Random(count)
    for _ in range(games):
        if waiting := open_games(event):
            event = event.with_results({next(iter(waiting)): rng.choice(USUAL_RESULTS[::2])})
    return event


@pytest.mark.parametrize("third_place", [False, True])
def test_those_who_go_out_together_share_their_places_prizes(third_place):
    event = cup(7, 2, third_place, prizes=Prizes((100, 60, 40, 20, 9)))
    exact, rough = forecast(event), sample(event, 20_000)
    assert exact.exact
    by_place = [100, 60, *((40, 20) if third_place else (30, 30)), 3, 3, 3]
    for player in range(7):
        own = prize_chances(exact, player)
        assert own.expected == pytest.approx(exact.places[player] @ by_place)
        assert (own.chance.value, own.chance.is_proven) == (1, True)
        assert prize_chances(rough, player).expected == pytest.approx(own.expected, abs=1)


def test_a_bracket_with_groups_is_sampled_until_it_is_over():
    prizes = Prizes((100, 60), groups=GROUPS)
    going_on, over = forecast(cup(8, 2, prizes=prizes)), forecast(cup(8, 99, prizes=prizes))
    assert (going_on.exact, over.exact) == (False, True)
    assert [prize_chances(over, p).expected for p in range(8)] == paid(over.tournament)


@pytest.mark.parametrize(
    "event",
    [
        random_event(2, 8, left=4),
        random_swiss(3, 16, 5, played=4),
        *(cup(11, games, third) for games in (5, 9, 10) for third in (False, True)),
    ],
)
def test_what_is_called_proven_happens_in_every_trial(event):
    found = sample(replace(event, prizes=Prizes((9, 6, 3))), 3000)
    count, proofs = len(event.players), 0
    for player in range(count):
        for first, end in ((1, 2), (1, 3), (1, 6), (4, 9)):
            for from_bottom in (False, True):
                chance = in_range(found, PlaceRange("Range", first, end, from_bottom), player)
                places = found.places[player][:: -1 if from_bottom else 1]
                assert chance.value == pytest.approx(places[first - 1 : end].sum())
                proofs += chance.is_proven
        own = prize_chances(found, player)
        assert own.chance.value == pytest.approx(sum(each.value for each in own.by_list))
    assert proofs


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Prizes((50, 100)), "100 comes after 50"),
        (lambda: Prizes((float("nan"),)), "A prize must be"),
        (lambda: Prizes(groups=(PrizeGroup("A"), PrizeGroup("a"))), "name of its own"),
        (lambda: PrizeGroup("A", rated_from=2000, rated_below=2000), "Nobody can be"),
        (lambda: PlaceRange("A", 3, 2), "from place 3 to 2"),
        (lambda: PlaceRange("A\x1b", 1, 2), "needs a name"),
    ],
)
def test_nonsense_is_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        make()
