import random
from dataclasses import replace

import pytest

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.export.kinds import TRF, export
from mcdesk.formats.opening.source import open_source
from mcdesk.formats.updating.from_source import updates
from mcdesk.formats.updating.newer_version import updated
from mcdesk.tournament.editing.edits import without_player
from mcdesk.tournament.game import Bye, Game, Odds
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.swiss_setup import SwissSetup
from mcdesk.tournament.systems.catalogue import AS_LISTED, SWISS
from mcdesk.tournament.systems.swiss import swiss
from mcdesk.tournament.withdrawals import with_withdrawal
from tests.formats.reading import CLUB_GAMES, CLUB_POINTS, games, pgn, points, read, typed
from tests.tournaments import random_event, random_swiss


def update(tournament, text):
    return [*updates(tournament, open_source(text))][-1]


@pytest.mark.parametrize("seed", range(20))
def test_round_by_round_ends_at_the_whole_event(seed):
    rng = random.Random(seed)
    whole = random_event(seed, rng.choice([2, 4, 6]), cycles=rng.randint(1, 3))
    lines, only_latest = [line.replace("Player ", "P") for line in games(whole)], seed % 2

    def file(first, last):
        return pgn(*(line for line in lines if first <= int(line.split()[0]) <= last))

    tournament = read(file(1, 1)).tournament
    for number in range(2, whole.rounds + 1):
        merge = update(tournament, file(number if only_latest else 1, number)).merge
        assert (merge.new_results, merge.conflicts) == (len(whole.players) // 2, ())
        tournament = merge.tournament
    assert games(tournament) == lines
    assert update(tournament, file(1, whole.rounds)).merge.tournament == tournament


def test_settings_and_edits_stay():
    mine = replace(read(pgn(*CLUB_GAMES[:2], "2 Ada Bram *")).tournament, rules=PRESETS["tata"])
    mine = mine.with_player(0, replace(mine.players[0], name="Lovelace", rating=2222))
    mine = mine.with_game(2, replace(mine.games[2], odds=Odds(0.5, 0.5, 0)))
    result = update(mine, pgn(*CLUB_GAMES, WhiteElo=1500))
    after = result.merge.tournament
    assert games(after) == sorted(line.replace("Ada", "Lovelace") for line in CLUB_GAMES)
    assert (after.rules, after.games[2].odds) == (mine.rules, mine.games[2].odds)
    assert [player.rating for player in after.players] == [2222, 1500, 1500, 1500]
    assert "'Ada' is Lovelace" in result.notes[0]


def test_conflicts_keep_the_users_version_until_accepted():
    mine = typed(read(pgn("1 Ada Dirk 0-1", "1 Zoë Bram 1/2-1/2", "3 Zoë Ada 1-0")).tournament)
    result = update(mine, pgn(*CLUB_GAMES))
    assert [result.describe(conflict) for conflict in result.merge.conflicts] == [
        "Round 1: Ada – Dirk 0–1, but the new version has 1–0",
        "Round 1: Zoë – Bram ½–½, but the new version has Bram – Zoë ½–½",
    ]
    assert set(games(result.merge.tournament)) > set(games(mine)[:3])
    accepted = result.merge.accepting(result.merge.conflicts).tournament
    assert games(accepted) == [*CLUB_GAMES[:5], "3 Zoë Ada 1-0"]


def test_a_plainer_result_is_no_conflict_and_a_fuller_one_is_taken():
    mine = read(pgn("1 A B +/-", "2 B A 1/2-1/2")).tournament
    merge = update(mine, "Round,White,Black,Result\n1,A,B,1-0\n2,B,A,½-½ (0-1)").merge
    assert (games(merge.tournament), merge.conflicts) == (["1 A B +/-", "2 B A 1/2-1/2 (0-1)"], ())


def test_a_matrix_and_a_list_complete_each_other():
    matrix = "Name;1;2;3;4\nAda;x;;½;1\nZoë;;x;½;1\nBram;;;x;0\nDirk;;;;x"
    filled = update(read(matrix).tournament, pgn(*CLUB_GAMES)).merge
    assert (games(filled.tournament), filled.conflicts) == (CLUB_GAMES, ())
    scored = update(read(pgn(*CLUB_GAMES)).tournament.after_round(1), matrix).merge
    assert (games(scored.tournament), scored.conflicts) == (CLUB_GAMES, ())


def test_a_swiss_gains_rounds_byes_and_late_entries_and_drops_old_pairings():
    mine = read(pgn("1 A B 1-0", "1 C BYE 1-0", "2 C A *")).tournament
    newer = pgn("1 A B 1-0", "1 C BYE 1-0", "2 B C 1-0", "2 D A 1-0")
    after = update(mine, newer).merge.tournament
    assert (after.system, games(after)) == (SWISS, ["1 A B 1-0", "2 B C 1-0", "2 D A 1-0"])
    assert points(after) == {"A": 1, "B": 1, "C": 1, "D": 1}


def test_a_similar_name_is_not_taken_for_a_player():
    result = update(read(pgn(*CLUB_GAMES[:2])).tournament, pgn(*CLUB_GAMES[:2], "2 Dirk Zoe 0-1"))
    assert (result.merge.new_results, "left out: Zoe" in result.notes[0]) == (0, True)


def test_the_event_is_found_by_its_players():
    mine = replace(read(pgn(*CLUB_GAMES[:2])).tournament, name="Renamed")
    after = update(mine, pgn("1 X Y 1-0", Event="Other") + pgn(*CLUB_GAMES)).merge.tournament
    assert points(after) == CLUB_POINTS
    with pytest.raises(InputError, match="another event"):
        updated(mine, random_event(1, 4))


def test_a_swiss_takes_its_next_round_from_a_newer_trf(tmp_path):
    newer = random_swiss(3, 21, 7, 4, swiss=SwissSetup(seeded_as_listed=True))
    late = next(p for p in range(21) if min(newer.games[i].round for i in newer.games_of[p]) == 3)
    playing = next(game.white for game in newer.games if game.round == 3 and game.white < late)
    older = saved.read(saved.write(without_player(newer.after_round(1), late)))
    older = replace(older, byes=(*older.byes, Bye(playing, 3, Outcome.DRAW)))  # since taken back
    newer = newer.with_player(5, replace(newer.players[5], withdrawn=True))
    (path := tmp_path / "open.trf").write_bytes(export(newer, TRF).data)
    *_, update = updates(older, open_source(path))
    after = update.merge.tournament
    assert (after.players, games(after)) == (newer.players, games(newer))
    assert (points(after), update.merge.conflicts) == (points(newer), ())
    assert "Withdrawn, going by the file: Player 6." in update.notes
    assert [*updates(after, open_source(path))][-1].summary() == "nothing new"


def test_a_round_that_was_paired_anew_loses_its_old_games_and_bye():
    start = swiss("Open", [Player(name) for name in "ABCDE"], 3)
    old = replace(start, games=(Game(0, 1, 1), Game(2, 3, 1)), byes=(Bye(4, 1, Outcome.WIN, True),))
    byes = (Bye(2, 1, Outcome.DRAW), Bye(3, 1, Outcome.DRAW), Bye(1, 1, Outcome.WIN, True))
    new = replace(start, games=(Game(0, 4, 1),), byes=byes)
    assert updated(old, new).merge.tournament == new


def test_a_swiss_gets_no_second_game_in_a_round_and_a_dropped_bye_is_named():
    start = swiss("Open", [Player(name) for name in "ABCD"], 3)
    newer = replace(start, games=(Game(0, 1, 1), Game(2, 3, 1)))
    asked = replace(start, byes=(Bye(2, 1, Outcome.DRAW),))
    assert updated(asked, newer).notes[0].startswith("C is paired in round 1")
    played = replace(start, games=(Game(0, 2, 1, Result.DRAW), Game(1, 3, 1, Result.DRAW)))
    with pytest.raises(InputError, match="against another opponent"):
        updated(played, newer)


def test_a_file_corrects_its_own_results_pairings_and_byes_but_not_the_users():
    mine = read(pgn("1 A B 1-0", "1 C D 1-0", "1 E BYE 1-0", "2 A C 1-0", "2 B D *")).tournament
    mine = saved.read(saved.write(mine.with_results({1: Result.DRAW})))
    newer = pgn("1 A B 0-1", "1 C D 0-1", "1 E BYE 1/2-1/2", "2 A E 1-0", "2 D B *")
    result = update(mine, newer)
    after = result.merge.tournament
    assert games(after) == ["1 A B 0-1", "1 C D 1/2-1/2", "2 A E 1-0", "2 D B *"]
    assert (points(after)["E"], len(result.merge.conflicts)) == (0.5, 1)
    assert result.summary() == "1 new result and 2 corrections"


@pytest.mark.parametrize("source", [lambda event: event, typed])
def test_a_cleared_result_stays_out_until_the_file_has_another(source):
    mine = source(read(pgn(*CLUB_GAMES)).tournament).with_results({0: None})
    mine = update(saved.read(saved.write(mine)), pgn(*CLUB_GAMES)).merge.tournament
    assert games(mine)[0] == "1 Ada Dirk *"
    assert games(update(mine, pgn("1 Ada Dirk 0-1")).merge.tournament)[0] == "1 Ada Dirk 0-1"


def test_a_later_game_between_the_same_two_is_no_correction_of_an_earlier_one():
    mine = read(pgn("1 A B 1-0", "1 B A 1-0"), system=AS_LISTED).tournament
    assert games(update(mine, pgn("1 A B 0-1")).merge.tournament)[:2] == games(mine)[:2]


@pytest.mark.parametrize("who_knows", ["the file", "the user"])
def test_the_byes_of_a_withdrawn_player_lapse(who_knows):
    start = swiss("Open", [Player(name) for name in "ABCD"], 5)
    played = replace(start, games=(Game(0, 1, 1, Result.DRAW), Game(2, 3, 1, Result.DRAW)))
    asked = replace(played, byes=(Bye(3, 3, Outcome.DRAW),))
    gone = with_withdrawal(asked, 3, withdrawn=True)
    mine, newer = (asked, gone) if who_knows == "the file" else (gone, asked)
    assert updated(mine, newer).merge.tournament == gone
