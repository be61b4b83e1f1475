"""Every sentence is read back, and held against every way in which the event can end."""

import itertools
import random
import re
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np
import pytest

from mcdesk.engine.batches import last
from mcdesk.formats.report.sections import scores_section
from mcdesk.formats.report.stakes import stakes_section
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.game import Game
from mcdesk.tournament.matches import matches
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Request, briefings
from mcdesk.tournament.questions.clinching.clinching import clinching
from mcdesk.tournament.questions.clinching.conditions import alternatives
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import USUAL_RESULTS, Outcome, Result
from mcdesk.tournament.rules import Decider, MiniMatch, Rules
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.withdrawals import open_games
from tests.tournament import brute_force
from tests.tournament.reader import read
from tests.tournaments import SIMPLE, random_event, random_swiss, written

SEEDS = 3
OTHER_WAYS = re.compile("clinches first place if .+, and in other ways too")
LETTERS = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}
LETTERS |= {Outcome.ARMAGEDDON_WIN: "w", Outcome.ARMAGEDDON_LOSS: "l"}


class Ending(NamedTuple):
    outcomes: dict  # of the next game of each pair, by (name, opponent)
    first: set  # those who are left for a play-off or lots
    points: dict

    def outcome(self, name, opponent):
        return self.outcomes[name, opponent]


def lettered(event):
    names = zip(event.players, ascii_uppercase, strict=False)
    return replace(event, players=tuple(replace(player, name=name) for player, name in names))


def ending(event, results, first, points):
    names, outcomes = event.short_names, {}
    for index, game in reversed(open_games(event).items()):
        outcomes[names[game.white], names[game.black]] = LETTERS[results[index].white]
        outcomes[names[game.black], names[game.white]] = LETTERS[results[index].black]
    return Ending(outcomes, {names[p] for p in first}, dict(zip(names, points, strict=True)))


def round_robin_endings(event):
    for results, _ in brute_force.endings(event, brute_force.simple_odds(event)):
        groups, points = brute_force.tied_groups(event, results)
        level = [p for p, own in enumerate(points) if own == max(points)]
        yield ending(
            event, results, level if event.rules.plays_off_on_points else groups[0], points
        )


def swiss_endings(event):
    """With one round to pair, under any pairing at all."""
    games, everyone = list(open_games(event)), list(range(len(event.players)))
    byes = tuple(replace(bye, to_come=False) for bye in event.byes)
    for pairs in pairings(everyone) if event.unpaired_rounds else [[]]:
        added = tuple(Game(*pair, event.planned_rounds) for pair in pairs)
        paired = replace(event, games=event.games + added, byes=byes)
        left = [*games, *range(len(event.games), len(paired.games))]
        for each in itertools.product(USUAL_RESULTS, repeat=len(left)):
            results = dict(zip(left, each, strict=True))
            table = standings(paired.with_results(results))
            first = [p for p in everyone if table.ranks[p] == 1]
            yield ending(event, results, first, table.points)


def pairings(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in pairings([p for p in players[1:] if p != other]):
            yield [(players[0], other), *rest]


def told(event):
    return clinching(last(forecasts(ForecastJob(event, 64), 1)))


@pytest.fixture
def sampled(monkeypatch):
    """Small events then get the proofs of large ones."""
    monkeypatch.setattr("mcdesk.tournament.kernels.enumeration.MOST_OUTCOMES", 1)


def check(event, found, endings):
    """Returns the claims, all of which are true."""
    sentences = {*found.lines, *itertools.chain(*found.by_player.values())}
    assert not found.news or found.news in sentences
    for sentence in sentences:
        claim = read(sentence)
        name, cases = claim.fields.get("name"), [e for e in endings if claim.applies(e.outcome)]
        assert cases, sentence
        if claim.kind == "wins":
            assert all(e.first == {name} for e in cases), sentence
        elif claim.kind == "may win":
            assert any(e.first == {name} for e in cases), sentence
        elif claim.kind == "tie":
            assert cases == [e for e in endings if e.first == claim.players], sentence
        elif claim.kind == "may tie" and claim.fields:
            assert all(e.first <= claim.players for e in cases), sentence
        elif claim.kind == "safe":
            for points in (e.points for e in cases):
                assert points[name] == max(points.values()), sentence
                assert {n for n in points if points[n] == points[name]} <= {name, *claim.players}
        elif claim.kind == "score":
            so_far = standings(event).points[event.short_names.index(name)]
            assert claim.number("more") == claim.number("total") - Fraction(so_far), sentence
    for player, total in found.magic_numbers.items():
        name = event.short_names[player]
        reached = [e for e in endings if e.points[name] >= total]
        assert reached
        assert all(e.first == {name} for e in reached)
    return [read(sentence) for sentence in sentences]


def check_nothing_is_missed(event, found, endings):
    """Whatever clinches in the next round is told, and no lower score would do."""
    rounds = {game.round for game in open_games(event).values()}
    names = event.short_names
    pairs = [
        (names[g.white], names[g.black])
        for g in open_games(event).values()
        if g.round == min(rounds)
    ]
    after_the_round = defaultdict(list)
    for each in endings:
        after_the_round[tuple(each.outcomes[pair] for pair in pairs)].append(each)
    for player, name in enumerate(names):
        lines = [*found.of(player)]
        lines += [OTHER_WAYS.sub("needs other results to clinch first place", s) for s in lines]
        claims = [c for c in map(read, lines) if c.kind in ("wins", "may win")]
        for group in after_the_round.values():
            if all(each.first == {name} for each in group):
                assert any(claim.applies(group[0].outcome) for claim in claims)
        unsafe = max((e.points[name] for e in endings if e.first != {name}), default=-1)
        safe = min((e.points[name] for e in endings if e.points[name] > unsafe), default=None)
        assert found.magic_numbers.get(player) == safe


@pytest.mark.parametrize("preset", ["club", "candidates", "three-points", "norway"])
@pytest.mark.parametrize(
    ("players", "cycles", "left"), [(6, 1, 3), (4, 2, 4), (5, 1, 4), (6, 1, 5)]
)
def test_a_round_robin_is_told_truly_and_in_full(preset, players, cycles, left):
    kinds = set()
    for seed in range(SEEDS if left < 5 else SEEDS // 2):
        fields = {"left": left, "rules": PRESETS[preset], "model": SIMPLE}
        event = lettered(random_event(seed, players, cycles, **fields))
        endings, found = list(round_robin_endings(event)), told(event)
        kinds |= {claim.kind for claim in check(event, found, endings)}
        check_nothing_is_missed(event, found, endings)
    assert kinds & {"wins", "score"}


@pytest.mark.parametrize("preset", ["club", "tata", "norway"])
def test_what_is_proven_on_points_alone_is_true(preset, sampled):
    kinds = set()
    for seed in range(2 * SEEDS):
        event = lettered(random_event(seed, 4, 2, left=4, rules=PRESETS[preset], model=SIMPLE))
        endings, found = list(round_robin_endings(event)), told(event)
        kinds |= {claim.kind for claim in check(event, found, endings)}
        if event.rules.plays_off_on_points:
            check_nothing_is_missed(event, found, endings)
    assert {"wins", "score"} <= kinds


@pytest.mark.parametrize("preset", ["swiss", "grand-swiss", "world-rapid"])
@pytest.mark.parametrize("by_sample", [False, True])
def test_the_last_round_of_a_swiss_is_told_truly(preset, by_sample, request):
    if by_sample:
        request.getfixturevalue("sampled")
    kinds = set()
    for seed in range(SEEDS):
        whole = random_swiss(seed, 9, 4, rules=PRESETS[preset], model=SIMPLE)
        event = lettered(whole.after_round(3))
        endings = list(swiss_endings(event))
        if event.rules.plays_off_on_points:
            top = [max(e.points.values()) for e in endings]
            endings = [
                e._replace(first={name for name, own in e.points.items() if own == best})
                for e, best in zip(endings, top, strict=True)
            ]
        kinds |= {claim.kind for claim in check(event, told(event), endings)}
    assert "wins" in kinds


def test_a_swiss_can_be_clinched_before_its_last_round_is_paired():
    whole = lettered(random_swiss(0, 4, 5, played=4, mishaps=0, model=SIMPLE))
    a_wins = {
        index: game.result_giving(0, Outcome.WIN) if 0 in (game.white, game.black) else Result.DRAW
        for index, game in enumerate(whole.games)
    }
    event = whole.with_results(a_wins).after_round(3)
    found = told(event)
    check(event, found, list(swiss_endings(event)))
    assert re.fullmatch(r"A draw with \w clinches first place for A\.", found.news)
    assert found.magic_numbers == {0: 3.5}


@pytest.mark.parametrize("seed", range(4))
def test_a_score_in_a_swiss_wins_under_any_pairing(seed):
    event = lettered(random_swiss(seed, 6, 4, played=3, mishaps=0, model=SIMPLE))
    check(event, told(event), list(swiss_endings(event)))


def winners(event, part_ends):
    """Of a match, in every way to play on to the game with that number. None is still level."""
    match = matches(event)[0][0]
    played = sum(bool(event.games[index].result) for index in match.games)
    if match.winner is not None or played == part_ends:
        return [(match.winner, ())]
    index, game = next(iter(open_games(event).items()))
    return [
        (winner, (result.white if game.white == 0 else result.black, *rest))
        for result in USUAL_RESULTS
        for winner, rest in winners(event.with_results({index: result}), part_ends)
    ]


@pytest.mark.parametrize("seed", range(6))
def test_a_match_is_told_truly_from_game_to_game(seed):
    rules = Rules(match_tiebreaks=(MiniMatch(2, Speed.RAPID),), match_decider=Decider.ARMAGEDDON)
    event = replace(knockout("Match", [Player("A"), Player("B")], 4), rules=rules, model=SIMPLE)
    rng, played = random.Random(seed), 0
    while left := open_games(event):
        index, game = next(iter(left.items()))
        event = event.with_game(index, replace(game, colours_known=True))
        ends = winners(event, next(end for end in (4, 6, 7) if end > played))
        sure = {o for o in LETTERS if {w for w, own in ends if own[0] is o} == {0}}
        lost = {o for o in LETTERS if {w for w, own in ends if own[0] is o} == {1}}
        text = " ".join(told(event).of(0))
        assert ("A draw with B clinches the match for A." in text) == (Outcome.DRAW in sure)
        assert ("A win against B clinches the match for A." in text) == (sure == {Outcome.WIN})
        if not sure:
            assert ("A must beat B" in text) == (Outcome.DRAW in lost)
            assert ("A needs at least a draw" in text) == (lost == {Outcome.LOSS})
        if more := re.search(r"(?:takes|a score of) (\d?)(½?)", text):
            needed = int(more[1] or 0) + 0.5 * bool(more[2])
            scores = [
                (winner, own.count(Outcome.WIN) + own.count(Outcome.DRAW) / 2)
                for winner, own in ends
            ]
            assert all((winner == 0) == (score >= needed) for winner, score in scores)
        event = event.with_results({index: rng.choice([*USUAL_RESULTS, Result.DRAW, Result.DRAW])})
        played += 1


def test_a_knockout_names_what_the_match_is_for():
    players = [Player(name, 2700 - n) for n, name in enumerate("ABCD")]
    event = replace(knockout("Cup", players, 2), model=SIMPLE)
    index, game = next((i, g) for i, g in open_games(event).items() if 0 in (g.white, g.black))
    found = told(event.with_results({index: game.result_giving(0, Outcome.WIN)}))
    assert found.of(0) == ["A draw with D clinches a place in the final for A."]
    assert found.of(3) == ["D must beat A to stay in the match."]
    assert not found.news


def test_the_last_round_names_opponents_and_who_meets_in_a_play_off():
    # A has 2 points and B 1½.
    event = written("A C 1-0, B D 1-0, A D 1-0, B C =, A C *, D B *", rules=PRESETS["tata"])
    found = told(event)
    assert found.title == "The last round"
    assert found.lines == [
        "A win against C clinches first place for A.",
        "With a draw against C, A clinches first place unless B beats D.",
        "With a loss to C, A clinches first place if B loses to D.",
        "With a win against D, B clinches first place if A loses to C.",
        "A and B meet in a play-off if A loses to C and B draws with D, "
        "or if A draws with C and B beats D.",
    ]


def test_of_a_condition_that_is_too_long_one_true_way_is_told():
    told_in_part = 0
    for seed in range(6):
        event = lettered(random_swiss(seed, 10, 4, model=SIMPLE, mishaps=0).after_round(3))
        found = told(event)
        if count := sum("in other ways too" in line for line in found.lines):
            check(event, found, list(swiss_endings(event)))
            if (told_in_part := told_in_part + count) > 1:
                break
    assert told_in_part


def test_the_2026_candidates_could_be_clinched_two_rounds_from_the_end():
    found = told(example("candidates-2026").after_round(12))
    assert found.news == "A draw with Giri clinches first place for Sindarov."
    assert told(example("candidates-2026").after_round(3)).lines == []
    assert told(example("candidates-2026")).lines == []


def test_two_open_games_of_one_pair_are_in_no_condition():
    event = written("A B 1-0, A B 1-0, A C 1-0, D C 1-0, D C 1-0, A C *, D B *, B D *")
    event = replace(event, games=tuple(replace(game, round=None) for game in event.games))
    assert not any(" if " in line or " unless " in line for line in told(event).of(0))


def briefed(event):
    request = Request(ForecastJob(event, 4000, questions=EVERY_QUESTION))
    return list(briefings(request, ForecastCache(), 1))


def test_the_magic_number_is_certain_in_a_sample_and_comes_after_the_first_figures():
    event = example("candidates-2026").after_round(9)
    first, *_, briefing = briefed(event)
    leader = event.short_names.index("Sindarov")
    assert (first.clinching.lines, briefing.forecast.exact) == ([], False)
    assert briefing.clinching.magic_numbers[leader] == 11  # Giri has 5½ of 9, and they meet again
    (table,) = scores_section(briefing, [leader], 10)[0].parts
    wins = dict(zip(table.header, table.rows[1], strict=True))
    assert (wins["11"], wins["10½"][0]) == ("certain", ">")


def test_a_result_that_clinches_is_certain_at_stake(sampled):
    event = example("candidates-2026").after_round(12)
    briefing = briefed(event)[-1]
    table = stakes_section(briefing, event.short_names.index("Sindarov"))[0].parts[1]
    (row,) = (row for row in table.rows if "Giri – Sindarov" in row)
    assert [cell == "100%" for cell in row[-3:]] == [False, True, True]


@pytest.mark.parametrize("seed", range(20))
def test_alternatives_cover_exactly_the_chosen_outcomes(seed):
    chosen = np.random.default_rng(seed).random((3, 4, 3)) < 0.6
    covered = {cell for clause in alternatives(chosen, 36) for cell in itertools.product(*clause)}
    assert covered == set(map(tuple, np.argwhere(chosen).tolist()))
