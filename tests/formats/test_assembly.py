"""What is assumed about a list of games, whatever its format."""

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.updating.newer_version import updated
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.systems.catalogue import AS_LISTED, ROUND_ROBIN, SWISS, UNCONFIRMED
from tests.formats.reading import CLUB_GAMES, games, noted, pgn, points, read

TIED = ["1 A D 1-0", "1 B C 1-0", "2 D C 0-1", "2 A B 1/2-1/2", "3 B D 1-0", "3 C A 0-1"]


def table(*lines):
    return "Round;White;Black;Result\n" + "\n".join(lines)


def names(reading):
    return [player.name for player in reading.tournament.players]


def test_one_player_written_two_ways():
    reading = read(
        table("1;Ding, Liren;Wei Yi;1", "2;WEI,YI;Liren  Ding;0", "3;GM Ding Liren;Yi Wei;1")
    )
    assert points(reading.tournament) == {"Ding, Liren": 3, "Wei Yi": 0}
    assert noted(reading, "'Ding, Liren' = 'Liren Ding'")


def test_the_same_words_can_be_two_people():
    assert len(names(read(table("1;Li, Wang;A;1", "2;Wang, Li;A;1")))) == 3
    assert len(names(read(table("1;Li Wang;Wang Li;1")))) == 2


@pytest.mark.parametrize(
    "pair",
    [
        ("Müller, Jürgen", "Mueller, Jurgen"),
        ("Muñoz", "Munoz"),
        ("Carlsen,M", "Magnus Carlsen"),
        ("Nepomniachtchi", "Nepomniachtchy"),
        ("Gukesh D", "Gukesh"),
    ],
)
def test_similar_names_are_merged_only_when_asked(pair):
    text = table(f"1;{pair[0]};Ada;1", f"2;Bram;{pair[1]};0")
    assert (len(names(read(text))), read(text).similar) == (4, (pair,))
    assert points(read(text, same_people=(pair,)).tournament)[pair[0]] == 2


def test_no_question_about_names_that_cannot_be_one_player():
    assert not read(
        table("1;Jan;Ada;1", "1;Jan B;Bram;1", "2;Engine 16;Ada;1", "3;Engine 17;Ada;1")
    ).similar
    with pytest.raises(InputError, match="two people"):
        read(table("1;Ada;Bram;1"), same_people=(("Ada", "Bram"),))


def test_fide_ids_decide_who_is_who():
    text = pgn(
        ("1 Wang,Y A 1-0", {"WhiteFideId": 11}),
        ("2 Wang,Y A 1-0", {"WhiteFideId": 22}),
        ("3 Wang,Yue B 1-0", {"WhiteFideId": 11}),
    )
    assert points(read(text).tournament) == {"Wang,Y": 2, "A": 0, "Wang,Y (22)": 1, "B": 0}


def test_missing_games_are_added_without_rounds_or_colours():
    reading = read(pgn(*CLUB_GAMES[:4]))
    assert games(reading.tournament)[4:] == ["? Ada Zoë *~", "? Bram Dirk *~"]
    assert noted(reading, "taken to be a round-robin")
    assert noted(reading, "2 games missing")


def test_a_return_game_shows_a_second_cycle():
    tournament = read(pgn("1 A B 1-0", "2 B C 1-0", "3 C A 1-0", "4 B A 1-0")).tournament
    assert games(tournament)[4:] == ["? A C *", "? C B *"]
    assert len(read(pgn(*TIED), cycles=2).tournament.games) == 12


@pytest.mark.parametrize(
    ("boards", "chosen", "system", "count"),
    [
        (8, None, ROUND_ROBIN, 120),
        (9, None, UNCONFIRMED, 9),
        (9, ROUND_ROBIN, ROUND_ROBIN, 153),
        (8, SWISS, SWISS, 8),
        (8, AS_LISTED, AS_LISTED, 8),
    ],
)
def test_the_size_of_the_field_decides_unless_the_user_does(boards, chosen, system, count):
    tournament = read(pgn(*(f"1 W{n} B{n} 1-0" for n in range(boards))), system=chosen).tournament
    assert (tournament.system, len(tournament.games)) == (system, count)


def test_a_player_list_starts_a_new_tournament():
    for text in ("Name,Rating\nAda,1900\nBram,\nCleo,1700", "Ada 1900\nBram\nCleo 1700"):
        reading = read(text)
        assert [p.rating for p in reading.tournament.players] == [1900, None, 1700]
        assert games(reading.tournament) == ["1 Bram Cleo *", "2 Ada Bram *", "3 Cleo Ada *"]
        assert noted(reading, "not from the file")


@pytest.mark.parametrize(
    "play_off",
    [
        pgn("4 A B 1/2-1/2", "5 B A 1-0"),
        pgn("? A B 1/2-1/2", "? B A 1-0"),
        pgn("1 A B 1/2-1/2", "2 B A 1-0", Event="Club TB"),
        pgn("1 A B 1/2-1/2", "1 B A 1-0", Event="Tiebreak: A - B"),
        pgn("1 A B 0-1", Event="Club Playoff"),
        pgn("1 A B 1/2-1/2", Event="Club Playoff Armageddon"),
        pgn("1 A B 1-0", "2 B A 1-0", Event="Club TB")
        + pgn("3 A B 1/2-1/2", Event="Club Armageddon"),
    ],
)
def test_a_play_off_adds_no_points(play_off):
    reading = read(pgn(*TIED) + play_off)
    assert games(reading.tournament) == sorted(TIED)
    assert names(reading)[reading.tournament.play_off_winner] == "B"
    assert names(reading)[standings(reading.tournament).order[0]] == "B"
    assert noted(reading, "play-off for first place is added")


def test_an_update_brings_the_play_off_into_the_default_rules():
    newer = read(pgn(*TIED) + pgn("1 A B 0-1", Event="Club TB"))
    tournament = updated(read(pgn(*TIED)).tournament, newer.tournament).merge.tournament
    assert standings(tournament).play_off_winner == names(newer).index("B")


def test_an_unfinished_play_off_has_no_winner():
    assert read(pgn(*TIED, "4 A B 1-0", "5 B A *")).tournament.play_off_winner is None


def test_a_whole_cycle_may_be_half_of_the_event():
    assert noted(read(pgn(*TIED)), "how often everyone meets")
    assert not noted(read(pgn(*TIED), cycles=1), "finished")
    assert not noted(read(pgn(*CLUB_GAMES)), "finished")


@pytest.mark.parametrize(("result", "award", "total"), [("", "win", 2), ("1", "loss", 1)])
def test_a_blank_bye_scores_like_the_others_until_its_round_is_over(result, award, total):
    reading = read(table("1;A;B;1", "1;C;BYE;1", f"2;B;C;{result}", "2;A;BYE;"))
    assert points(reading.tournament)["A"] == total
    assert noted(reading, f"a {award} for A in round 2")


def test_a_second_cycle_is_no_play_off():
    for more, cycles in ((["4 B A 1-0", "4 D C *"], None), (["4 B A *"], None), (["4 B A 1-0"], 2)):
        assert len(read(pgn(*TIED, *more), cycles=cycles).tournament.games) == 12


def test_one_more_game_between_the_leaders_is_a_play_off():
    tournament = read(pgn(*TIED, "4 B A 1-0")).tournament
    assert len(tournament.games) == 6
    assert tournament.players[tournament.play_off_winner].name == "B"


def test_one_more_game_between_others_starts_a_cycle_with_a_warning():
    assert noted(read(pgn(*TIED, "4 D A 1-0")), "meet 2 times, and so everyone")


def test_a_draw_that_may_be_an_armageddon_names_no_winner_but_says_so():
    reading = read(pgn(*TIED, "4 A B 1-0", "5 B A 1-0", "6 A B 1/2-1/2"))
    assert reading.tournament.play_off_winner is None
    assert noted(reading, "the draw makes B the winner")


def test_groups_that_never_meet_get_no_games_added():
    reading = read(pgn("1 A B 1-0", "2 B C 1-0", "3 C A *", "1 X Y 1-0", "2 Y Z 1-0", "3 Z X *"))
    assert len(reading.tournament.games) == 6
    assert noted(reading, "2 groups that never meet")


@pytest.mark.parametrize("event", ["Club", "Club Armageddon"])
def test_an_armageddon_decides_its_draw(event):
    classical = pgn("1 A B 1/2-1/2", "2 B A 1-0", "3 A B 1/2-1/2")
    reading = read(classical + pgn("1 A B 1-0", "3 A B 1/2-1/2", Event=event))
    assert games(reading.tournament) == ["1 A B 1/2-1/2 (1-0)", "2 B A 1-0", "3 A B 1/2-1/2 (0-1)"]
    assert noted(reading, "Armageddon")


def test_an_engine_match_may_put_every_game_in_one_round():
    results = ["1/2-1/2", "1-0", "1/2-1/2", "0-1"]
    lines = [f"1 {pair} {result}" for result in results for pair in ("A B", "B A")]
    assert games(read(pgn(*lines), system=AS_LISTED).tournament) == sorted(lines)
    assert [g.result.value for g in read(pgn(*lines)).tournament.games[:8:2]] == results


def test_a_match_within_a_round_has_no_copies_and_no_armageddon():
    lines = ["1 A B 1/2-1/2", "1 A B 1-0", "1 B A 1-0", "1 C D 1-0", "1 D C 0-1", "2 A C 1-0"]
    assert games(read(pgn(*lines), system=AS_LISTED).tournament) == sorted(lines)


def test_limits():
    with pytest.raises(InputError, match="2,000 players"):
        read(table(*(f"1;W{n};B{n};1" for n in range(1001))))
    with pytest.raises(InputError, match="too large for a round-robin"):
        read(table(*(f"1;W{n};B{n};1" for n in range(500))), system=ROUND_ROBIN)
