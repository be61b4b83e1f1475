"""Results and pairings that are pasted into an open tournament."""

import random
from dataclasses import replace

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.pasting.lines import looks_like_games, pasted_lines
from mcdesk.formats.pasting.pairings import with_pasted_pairings
from mcdesk.formats.pasting.results import with_pasted_results
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.systems.round_robin import round_robin
from mcdesk.tournament.systems.swiss import swiss
from tests.formats.reading import points
from tests.tournaments import random_event, random_swiss

NAMES = ("Aalto, Ida", "Berg, Otto", "Cruz, Pia", "Dahl, Nils", "Muñoz, Uma")
FIELD = [Player(name, 2000 - n) for n, name in enumerate(NAMES)]
CLUB = round_robin("Club", FIELD[:4])  # round 1 is Ida - Nils and Otto - Pia
SWISS = replace(
    swiss("Open", FIELD, 3),
    games=(Game(0, 2, 1), Game(3, 1, 1)),
    byes=(Bye(4, 1, Outcome.WIN, True),),
)


def pasted(event, text):
    return with_pasted_results(event, pasted_lines(event, text))


def paired(event, text):
    return with_pasted_pairings(event, pasted_lines(event, text), [])


def as_lines(event, games):
    names = [player.name for player in event.players]
    return "\n".join(f"{names[g.white]} - {names[g.black]} {g.result.value}" for g in games)


@pytest.mark.parametrize(
    "text",
    [
        "Ida - Nils 1-0\nOtto - Pia remise",
        "Hi all,\n\nRound 1\n1. Aalto - Dahl 1-0\n2. Otto Berg - Pia Cruz ½-½",
        "Dahl 0-1 Aalto\r\nBERG 1/2-1/2 CRUZ",
        "White\tBlack\tResult\nAalto, I.\tDahl, N.\t1-0\nBerg, O.\tCruz, P.\t0.5",
    ],
)
def test_results_find_their_games_by_any_part_of_a_name(text):
    after = pasted(CLUB, text).merge.tournament
    assert after == CLUB.with_results({0: Result.WHITE_WINS, 1: Result.DRAW})
    assert pasted(after, text).summary() == "nothing new"


@pytest.mark.parametrize("cycles", [1, 2, 4])
@pytest.mark.parametrize("again", [False, True])
def test_a_season_pasted_round_by_round_gives_that_season(cycles, again):
    whole = random_event(cycles, 4, cycles)
    event = whole.with_results(dict.fromkeys(range(len(whole.games))))
    for number in range(1, whole.paired_rounds + 1):
        games = [g for g in whole.games if g.round == number or (again and g.round < number)]
        random.Random(number).shuffle(games) if not again else None
        event = pasted(event, as_lines(whole, games)).merge.tournament
    assert event == whole


def test_a_swiss_gains_the_rounds_that_were_paired_elsewhere():
    whole = random_swiss(1, 8, 4, mishaps=0)
    event = replace(whole, games=tuple(game for game in whole.games if game.round == 1))
    assert pasted(event, as_lines(whole, whole.games)).merge.tournament.games == whole.games


@pytest.mark.parametrize("heading", ["", "Round 2\n"])
def test_a_line_with_the_wrong_opponent_starts_no_round(heading):
    event = SWISS.with_results({0: Result.DRAW, 1: Result.DRAW})
    update = pasted(event, heading + "Ida - Otto 1-0")
    assert update.merge.tournament == event
    assert update.notes[-1].endswith("Aalto – Berg is not among the pairings.")


def test_a_new_round_names_those_whom_it_leaves_out():
    event = SWISS.with_results({0: Result.DRAW, 1: Result.DRAW})
    assert pasted(event, "Ida - Otto 1-0\nUma - Nils 0-1").notes == ("Absent in round 2: Cruz.",)


def test_a_bye_goes_into_the_round_of_the_games_beside_it():
    first = pasted(SWISS, "Ida - Pia 1-0\nNils - Otto 0-1\nUma - bye").merge.tournament
    text = "Otto - Ida 1-0\nMunoz - Nils 1-0\nPia - bye"
    update = pasted(first, text)
    assert [*points(update.merge.tournament).values()] == [1, 2, 1, 0, 2]
    assert update.notes == ("Going by their spelling, 'Munoz' is Muñoz, Uma.",)
    assert pasted(update.merge.tournament, text).summary() == "nothing new"


def test_a_knockout_takes_a_tie_break_that_it_did_not_list_yet():
    event = replace(knockout("Cup", FIELD[:2], 2), rules=PRESETS["world-cup"])
    text = "Ida - Otto 1-0\nOtto - Ida 1-0\nIda - Otto 1-0\nOtto - Ida 0-1"
    assert points(pasted(event, text).merge.tournament) == {"Aalto, Ida": 3, "Berg, Otto": 1}


def test_another_result_is_a_conflict_and_changes_nothing():
    event = CLUB.with_results({0: Result.DRAW})
    merge = pasted(event, "Ida - Nils 1-0").merge
    assert merge.tournament == event
    assert merge.accepting(merge.conflicts).tournament == CLUB.with_results({0: Result.WHITE_WINS})


def test_what_is_not_entered_is_named_with_its_line():
    update = pasted(SWISS, "Ida - Otto 1-0\nNils - Otto 1-0\nPia - Zed 0-1")
    assert update.merge.tournament == SWISS.with_results({1: Result.WHITE_WINS})
    assert update.notes == (
        "2 lines are left out.",
        "Line 3: It is not clear which player 'Zed' is.",
        "Line 1: Aalto – Berg is not among the pairings.",
    )


def test_a_line_that_is_no_game_is_not_passed_over_in_silence():
    update = pasted(CLUB, "Ida - Nils 1-0\nOtto - Pia 0-1\nNils - Pia 1-0\nOtto lost to Ida again")
    assert "line 4" in update.notes[0]


def test_the_start_of_a_long_name_will_do():
    event = round_robin("Match", [Player("Nepomniachtchi, Ian"), Player("Praggnanandhaa R")])
    assert pasted(event, "Nepo - Pragg 1-0").merge.new_results == 1


def test_a_name_that_two_players_share_is_nobody():
    event = round_robin("Club", [Player("Jan Smit"), Player("Jan Bos"), Player("Eva")])
    assert not pasted_lines(event, "Jan - Eva 1-0").fits


@pytest.mark.parametrize("text", ["Anna-Maria Smit", "1-0\n0-1", "Ada\t1900\t2w 1", "½ - ½"])
def test_cells_are_no_games(text):
    assert not looks_like_games(text)


@pytest.mark.parametrize(
    "text",
    [
        "Otto - Ida\nPia - Uma\nNils - bye",
        "Round 1\n1. Berg - Aalto\n2. Cruz - Muñoz\nDahl - BYE",
        "1\tBerg, Otto\t1999\tAalto, Ida\t2000\n2\tCruz, Pia\t1998\tMuñoz, Uma\t1996\n"
        "3\tDahl, Nils\t1997\tbye\t",
        "Otto\tIda\nPia\tUma\nNils\tbye",
        "White;Black\nOtto;Ida\nPia;Uma\nNils;bye",
    ],
)
def test_pairings_replace_a_round_that_has_no_result(text):
    after = paired(SWISS, text)
    assert after.games == (Game(1, 0, 1), Game(2, 4, 1))
    assert after.byes == (Bye(3, 1, Outcome.WIN, True),)


def test_pairings_follow_a_round_that_has_results():
    played = SWISS.with_results({0: Result.DRAW})
    assert paired(played, "Otto - Ida").games == (*played.games, Game(1, 0, 2))
    with pytest.raises(InputError, match="Line 2: Round 1 already has a result for Aalto – Cruz"):
        paired(played, "Round 1\nOtto - Ida")


def test_a_round_robin_takes_its_own_schedule_and_keeps_every_game():
    one = paired(CLUB, "Otto - Ida\nNils - Pia")
    assert (len(one.games), one.system.describes(one)) == (6, True)
    assert {game for game in one.games if game.round == 1} == {Game(1, 0, 1), Game(3, 2, 1)}
    whole = paired(CLUB, "Otto - Ida\nNils - Pia\nIda - Pia\nOtto - Nils\nNils - Ida\nPia - Otto")
    assert [(g.round, g.white) for g in whole.games] == [
        (1, 1),
        (1, 3),
        (2, 0),
        (2, 1),
        (3, 3),
        (3, 2),
    ]
