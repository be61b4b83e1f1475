import itertools
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from mcdesk.engine.batches import batch_rng, last
from mcdesk.errors import InputError
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts, sampled
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.kernels.open_games import OpenGames
from mcdesk.tournament.kernels.paired.cards import BLACK, NO_OPPONENT, UNPLAYED, KnownCards
from mcdesk.tournament.kernels.paired.rounds import RoundsToCome
from mcdesk.tournament.kernels.paired.scores import ScoresByRound, TableBasis
from mcdesk.tournament.models.choice import model_for
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.questions.briefing import EVERY_QUESTION
from mcdesk.tournament.questions.clinching.clinching import clinching
from mcdesk.tournament.questions.headline import caveats, headline
from mcdesk.tournament.questions.next_opponents import next_opponents
from mcdesk.tournament.questions.stakes import stakes
from mcdesk.tournament.questions.way_to_win import way_to_win
from mcdesk.tournament.ranking.order import rank
from mcdesk.tournament.ranking.reasons import why_above
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import USUAL_RESULTS, Outcome, Result
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.swiss_setup import KeptApart, SwissSetup, baku
from mcdesk.tournament.systems.catalogue import SWISS
from mcdesk.tournament.systems.dutch import with_next_round
from mcdesk.tournament.systems.swiss import swiss
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.withdrawals import open_games, with_withdrawal
from tests.benchmarks.swiss_accuracy import own_references, shared_references, worst_errors
from tests.tournaments import SIMPLE, random_event, random_swiss, written


def forecast(event, trials=2000):
    return last(forecasts(ForecastJob(event, trials, questions=EVERY_QUESTION)))


def played(event, rounds, seed=1):
    """Paired by gacrux."""
    rng = random.Random(seed)
    for _ in range(rounds):
        event = with_next_round(event)
        event = event.with_results({i: rng.choice(USUAL_RESULTS) for i in open_games(event)})
    return event


def new(players, rounds, **fields):
    return random_swiss(players, players, rounds, played=0, **fields)


def trials_of(event, count=60):
    """Each as a finished tournament, with the kernel's own order after the tie-breaks."""
    scoring, rounds = event.rules.scoring, event.unpaired_rounds
    known = KnownCards(event, event.planned_rounds, OpenGames(event, model_for(event)))
    cards = known.with_results(np.zeros((0, count), np.int8))
    RoundsToCome(event, model_for(event), known).play(cards, None, batch_rng(1, 0))
    ahead = rank(ScoresByRound(TableBasis(event, known), cards)).ahead
    results = dict(zip(scoring.rung_units, scoring.ladder, strict=True))
    for trial in range(count):
        games, byes = list(event.games), list(event.byes)
        for number, player in itertools.product(rounds, range(len(event.players))):
            other, _, marks = (int(array[number - 1, player, trial]) for array in cards)
            if marks & BLACK:
                games.append(
                    Game(other, player, number, results[cards.units[number - 1, other, trial]])
                )
            elif marks == NO_OPPONENT | UNPLAYED and Bye(player, number, Outcome.WIN) not in byes:
                byes.append(Bye(player, number, event.swiss.bye_award, left_over=True))
        yield replace(event, games=tuple(games), byes=tuple(byes)), ahead[:, trial] + 1


@pytest.mark.parametrize("players", [12, 15, 41, 116])
def test_trials_keep_the_pairing_rules(players):
    setup = SwissSetup(
        kept_apart=(KeptApart((0, 1, 2)),), acceleration=baku(range(players), 6, Scoring())
    )
    event = played(new(players, 6, swiss=setup), 1)
    event = replace(event, byes=(*event.byes, Bye(3, 4, Outcome.DRAW)))
    event = event.with_player(5, replace(event.players[5], withdrawn=True))
    broken = 0
    for trial, _ in trials_of(event):
        seats = Counter((g.round, p) for g in trial.games for p in (g.white, g.black))
        seats.update((bye.round, bye.player) for bye in trial.byes)
        everyone = {(n, p) for n in range(1, 7) for p in range(players) if p != 5 or n == 1}
        assert seats == Counter(everyone)
        pairs = [frozenset((game.white, game.black)) for game in trial.games]
        byes = [bye.player for bye in trial.byes if bye.left_over]
        broken += len(pairs) - len(set(pairs)) + len(byes) - len(set(byes))
        broken += sum(pair <= {0, 1, 2} for pair in pairs)
        for player, games in enumerate(trial.games_of):
            colours = "".join(
                "wb"[trial.games[i].black == player] for i in games if trial.games[i].round < 6
            )
            broken += (
                "www" in colours
                or "bbb" in colours
                or abs(2 * colours.count("w") - len(colours)) > 2
            )
    assert broken == 0


@pytest.mark.parametrize("players", [9, 24, 90])
@pytest.mark.parametrize(
    "rules",
    [
        PRESETS["swiss"],
        PRESETS["grand-swiss"],
        Rules(Scoring(3, 1, 0, 0.5), tuple(TieBreak)),
        Rules(Scoring(100, 33.33, 0.01), tuple(TieBreak)[::-1]),
    ],
)
def test_a_trial_is_ranked_as_its_own_table_would_be(players, rules):
    event = random_swiss(players, players, 5, played=2, rules=rules)
    if rules.scoring.armageddon:
        drawn = [i for i, game in enumerate(event.games) if game.result is Result.DRAW]
        event = event.with_results(dict.fromkeys(drawn, Result.WHITE_WINS_ARMAGEDDON))
    event = event.with_player(4, replace(event.players[4], withdrawn=True))
    for trial, ranks in trials_of(event, 12):
        assert standings(trial).ranks == ranks.tolist()


@pytest.mark.parametrize("acceleration", [(), baku(range(40), 9, Scoring())])
def test_the_leading_boards_are_mostly_those_of_gacrux(acceleration):
    same, event = [], new(40, 9, swiss=SwissSetup(acceleration=acceleration))
    for number in range(1, 9):
        after, (trial, _) = played(event, 1, number), next(trials_of(event, 1))
        ours = {(game.white, game.black) for game in trial.games if game.round == number}
        same += [(g.white, g.black) in ours for g in after.games[len(event.games) :][:3]]
        event = after
    assert sum(same) >= 20


def assert_close_to(references):
    for event, first, top_three, _ in references:
        on_first, on_top = worst_errors(event, first, top_three, 10_000)
        assert on_first < 2.5
        assert on_top < 4


def test_small_fields_match_trials_paired_by_gacrux():
    assert_close_to(own_references())


def test_larger_fields_match_trials_paired_by_bbp(real_data):
    assert_close_to(shared_references(real_data / "swiss_reference"))


def test_a_requested_bye_counts_in_trials_and_in_the_table_once_its_round_is_paired():
    event = replace(played(new(10, 2), 1), byes=(Bye(0, 2, Outcome.DRAW),))
    before = standings(replace(event, byes=())).points[0]
    found = forecast(event)
    assert (standings(event).points[0], found.expected_points[0]) == (before, before + 0.5)
    assert next_opponents(found, 0) == [(None, 1)]
    assert standings(with_next_round(event)).points[0] == before + 0.5


def test_looking_back_knows_the_next_pairings_and_nothing_later():
    then = with_next_round(played(new(11, 6), 2))
    later = then.with_results(dict.fromkeys(open_games(then), Result.DRAW))
    later = replace(later, byes=(*later.byes, Bye(1, 4, Outcome.DRAW), Bye(2, 6, Outcome.LOSS)))
    leaver = then.games[-1].white
    later = played(later.with_player(leaver, replace(later.players[leaver], withdrawn=True)), 2)
    back = later.after_round(2)
    assert (back.games, back.players) == (then.games, then.players)
    assert forecast(back).win == forecast(then).win
    assert sum(standings(back).points) == 2 * 6


def test_the_likely_next_opponents_follow_from_the_open_games():
    event = with_next_round(new(4, 3, model=replace(SIMPLE, draw_rate=0)))
    expected = Counter()
    for results in itertools.product((Result.WHITE_WINS, Result.BLACK_WINS), repeat=2):
        odds = forecast(event, 1).odds
        chance = np.prod([odds[i][USUAL_RESULTS.index(r)] for i, r in enumerate(results)])
        after = with_next_round(event.with_results(dict(enumerate(results))))
        expected[after.games[after.games_of[0][1]].opponent(0)] += chance
    assert dict(next_opponents(forecast(event, 20_000), 0)) == pytest.approx(expected, abs=0.015)


def last_round(seed, players, **fields):
    return with_next_round(played(new(players, 4, model=SIMPLE, **fields), 3, seed))


def every_ending(event):
    games = list(open_games(event))
    for results in itertools.product(USUAL_RESULTS, repeat=len(games)):
        ending = dict(zip(games, results, strict=True))
        ranks = standings(event.with_results(ending)).ranks
        yield ending, {player for player, place in enumerate(ranks) if place == 1}


@pytest.mark.parametrize("preset", ["swiss", "grand-swiss", "world-rapid"])
@pytest.mark.parametrize("seed", range(4))
def test_what_the_contenders_boards_prove_holds_whatever_the_others_do(seed, preset):
    event = last_round(seed, 11, rules=PRESETS[preset])
    job = ForecastJob(event, 300)
    found = last(sampled(job, job.kernel()))
    cases, endings = found.kernel.last_round(), list(every_ending(event))
    for ending, winners in endings:
        games = found.kernel.race.games
        case = tuple(games.ladder.index(ending[games.indices[row]]) for row in cases.rows)
        named = {player for player, flags in cases.first.items() if flags[case]}
        assert winners == named if cases.settled[case] else winners <= named
    for player in set().union(*(winners for _, winners in endings)):
        assert not found.kernel.is_out(player)
        way = way_to_win(found, player)
        if "ties with" not in way.summary:
            assert all(won == {player} for e, won in endings if way.results.items() <= e.items())


def test_a_last_round_is_exact_where_it_can_be_listed():
    event = last_round(1, 10)
    odds, truth = forecast(event).odds, np.zeros(10)
    for ending, winners in every_ending(event):
        chance = np.prod([odds[i][USUAL_RESULTS.index(result)] for i, result in ending.items()])
        truth[list(winners)] += chance / len(winners)
    assert forecast(event).exact
    assert forecast(event).win == pytest.approx(truth)


def test_a_large_last_round_names_only_the_boards_that_matter():
    event = with_next_round(played(new(60, 6, model=SIMPLE), 5))
    found = forecast(event)
    leader, way = found.order[0], way_to_win(found, found.order[0])
    assert not found.enumerated
    assert found.statuses.count(Status.ELIMINATED) > 45
    assert 0 < len(way.results) < 6
    assert way.remark == "The other games do not matter."
    assert forecast(event.with_results(way.results)).statuses[leader] is Status.CLINCHED
    assert "clinches first place" in clinching(found).of(leader)[0]


def test_with_rounds_to_pair_only_the_unreachable_are_out():
    event = played(new(30, 7), 5)
    points, found = np.array(standings(event).points), forecast(event, 200)
    assert [status is Status.ELIMINATED for status in found.statuses] == list(
        points + 2 < points.max()
    )
    assert "2 rounds still to be paired" in way_to_win(found, found.order[0]).remark
    assert caveats(event) == ["Pairings from round 6 on are simulated, and nobody else withdraws."]


def test_more_players_than_eight_bits_can_number():
    field = [replace(player, rating=None) for player in new(601, 2).players]
    event = replace(new(601, 2, model=SIMPLE, rules=PRESETS["world-rapid"]), players=tuple(field))
    found = forecast(event, 256)
    assert set(found.tally.places.sum(axis=0)) == {256}
    assert sum(found.win[300:]) == pytest.approx(0.5, abs=0.12)


def test_a_lacking_tiebreak_names_no_winner_on_the_strength_of_a_later_one():
    rules = Rules(tiebreaks=(TieBreak.PERFORMANCE, TieBreak.WINS))
    event = written("A B 1-0, B C 1-0, C A 0-1, B A 1-0, C B =, A C =, C D 1-0", rules=rules)
    assert headline(forecast(event)) == "A and B tie for first"
    assert "“Performance rating” cannot be applied" in caveats(event)[0]


def test_what_fide_rules_out_is_skipped_and_said():
    unrated = random_swiss(1, 10, 4, rules=PRESETS["grand-swiss"])
    unrated = unrated.with_player(3, replace(unrated.players[3], rating=None))
    assert [tiebreak.code for tiebreak in standings(unrated).tiebreaks] == ["BH-C1", "BH", "DE"]
    assert "unrated" in caveats(unrated)[0]
    all_play_all = random_event(1, 6, rules=Rules(tiebreaks=(TieBreak.BUCHHOLZ, TieBreak.WINS)))
    assert list(standings(all_play_all).tiebreaks) == [TieBreak.WINS]
    assert "round-robin" in caveats(all_play_all)[0]


def test_buchholz_is_shown_round_by_round():
    event = written("A B 1-0, C D 1-0, A C 0-1, B D 1-0, A D 1-0", rules=PRESETS["swiss"])
    games = tuple(replace(game, round=(game.round + 1) // 2) for game in event.games)
    event = replace(event, games=games, byes=(Bye(2, 3, Outcome.LOSS),), system=SWISS)
    # Byes after a player's last game count as draws for their opponents, so C counts 2½.
    assert why_above(event, 0, 2) == [
        "A is above C on the tie-break “Buchholz Cut 1”.",
        "Points: A 2, C 2",
        "Buchholz Cut 1 (the opponents' scores, without a missed round or else the lowest)",
        "    A: 1½ (B) + 2½ (C) + 0 (D) = 4",
        "    C: 0 (D) + 2 (A) + 1½ (no game, so at most half the rounds) − 1½ = 2",
    ]


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        (played(new(4, 4), 3), "Round 4 cannot be paired"),
        (played(new(6, 2), 2), "Every round is paired"),
        (with_next_round(new(6, 3)), "3 games still need their results"),
        (replace(new(6, 3), planned_rounds=None), "how many rounds"),
        (random_event(1, 4), "Only a Swiss"),
    ],
)
def test_a_round_that_cannot_be_paired_says_why(event, reason):
    with pytest.raises(InputError, match=reason):
        with_next_round(event)


def test_under_the_rules_of_2012_a_missed_round_has_a_virtual_opponent():
    event = written("A B 1-0, A C =, B C 1-0", rules=Rules(tiebreaks=(TieBreak.BUCHHOLZ,)))
    byes = (Bye(2, 1, Outcome.WIN), Bye(1, 2, Outcome.WIN), Bye(0, 3, Outcome.LOSS))
    event = replace(event, byes=byes, system=SWISS, swiss=SwissSetup(tiebreak_edition=2012))
    # To their opponents A counts 2, B 1½ and C 1. The virtual opponents end on 2½, ½ and 1.
    assert standings(event).tiebreaks[TieBreak.BUCHHOLZ] == [
        1.5 + 1 + 2.5,
        2 + 0.5 + 1,
        1 + 2 + 1.5,
    ]


def club_night(players=8, rounds=4):
    return swiss("Club", [Player(f"P{n}", 2000 - 20 * n) for n in range(players)], rounds)


def test_a_forfeit_that_a_pairing_rests_on_stays_when_the_player_returns():
    event = with_next_round(club_night())
    gone, opponent = event.games[0].white, event.games[0].black
    event = event.with_results(dict.fromkeys((1, 2, 3), Result.DRAW))
    event = with_withdrawal(event, gone, withdrawn=True)
    assert 0 in open_games(with_withdrawal(event, gone, withdrawn=False))
    back = with_withdrawal(with_next_round(event), gone, withdrawn=False)
    assert 0 not in open_games(back)
    assert standings(back).points[opponent] == 1


def test_a_withdrawal_drops_the_byes_that_were_still_to_come():
    byes = Bye(0, 1, Outcome.DRAW), Bye(0, 3, Outcome.DRAW), Bye(1, 3, Outcome.DRAW)
    event = with_withdrawal(played(replace(club_night(), byes=byes), 1), 0, withdrawn=True)
    assert forecast(event).expected_points[0] == 0.5
    assert byes[2] in event.byes


def test_a_swiss_that_cannot_be_played_says_why():
    assert "meeting twice" in caveats(club_night(8, 8))[-1]
    assert "meeting twice" not in " ".join(caveats(club_night(7, 7)))
    both = replace(with_next_round(club_night()), byes=(Bye(0, 1, Outcome.DRAW),))
    assert "P0 has both a game and a bye in round 1" in both.obstacle


def test_sampling_noise_is_not_a_swing():
    event = with_next_round(played(club_night(30, 5), 4))
    swings = {stake.game: stake.swing for stake in stakes(forecast(event, 500))}
    first_board, last_board = min(swings), max(swings)
    assert swings[last_board] < 0.01 < 0.1 < swings[first_board]
