import json
import re
from dataclasses import replace

import pytest

from mcdesk.formats.export.kinds import TRF, export
from tests.formats.reading import CLUB, read
from tests.tournament.gacrux_peer import their_pairs
from tests.tournaments import random_swiss

OPEN = random_swiss(4, 61, 7, 4)


@pytest.fixture
def trf(tmp_path):
    (path := tmp_path / "open.trf").write_bytes(export(OPEN, TRF).data)
    return path


def test_pair_gives_gacruxs_boards_and_can_save_them(cli, trf, monkeypatch):
    code, out, _ = cli("pair", trf, "--format", "json", "--save", trf.with_stem("next"))
    report = json.loads(out)
    numbers = [
        tuple(int((board[side] or "bye 0").split()[1]) for side in ("white", "black"))
        for board in report["pairings"]
    ]
    assert (code, report["round"]) == (0, 5)
    assert sorted(numbers) == sorted(map(tuple, their_pairs(OPEN, trf.parent, monkeypatch)))
    assert read(trf.with_stem("next")).tournament.paired_rounds == 5
    code, _, err = cli("pair", trf.with_stem("next"))
    assert (code, "still need their results" in err) == (2, True)


def test_the_number_of_rounds_is_asked_for(cli, tmp_path):
    (path := tmp_path / "club.csv").write_text(CLUB, encoding="utf-8")
    for command in ("forecast", "pair"):
        code, _, err = cli(command, path, "--system", "swiss")
        assert (code, "--planned-rounds N" in err) == (2, True)


def test_a_large_field_is_cut_for_people_and_whole_for_scripts(cli, trf):
    command = ("forecast", trf, "--trials", 500)

    def rows(*flags):
        return len(re.findall(r"Player \d+ +\d{4} ", cli(*command, *flags)[1]))

    out = cli(*command)[1]
    assert "Pairings from round 5 on are simulated" in out
    assert f"{61 - rows()} more players have" in out
    assert 15 <= rows() <= 24
    assert rows("--all") == 61
    assert len(cli(*command, "--format", "csv")[1].splitlines()) == 62
    players = json.loads(cli(*command, "--format", "json")[1])["players"]
    assert {len(players), *(len(player["places"]) for player in players)} == {61}


def test_a_report_of_a_large_field_has_everyone_and_likely_opponents(cli, trf):
    report = trf.with_suffix(".html")
    cli("forecast", trf, "--after-round", 3, "--trials", 500, "--report", report)
    page = report.read_text("utf-8")
    assert len(re.findall(r">Player \d+</td><td[^>]*>\d{4}<", page)) == 61
    assert "Likely opponents in round 5" in page
    assert "are simulated" in page


def test_likely_opponents_have_not_been_met(cli, trf):
    command = ("forecast", trf, "--trials", 500, "--opponents", "--format", "json")
    out = cli(*command, "--after-round", 3)[1]
    likely = json.loads(out)["next_opponents"]["Player 1"]
    played = [OPEN.games[i] for i in OPEN.games_of[0] if OPEN.games[i].result.over_the_board]
    met = {f"Player {game.opponent(0) + 1}" for game in played}
    assert not json.loads(out)["next_opponents_exact"]
    assert sum(each["chance"] for each in likely) == pytest.approx(1)
    assert met.isdisjoint(each["opponent"] for each in likely)


def test_between_rounds_the_opponents_are_those_of_the_real_pairing(cli, trf):
    boards = json.loads(cli("pair", trf, "--format", "json")[1])["pairings"]
    real = {b["white"]: b["black"] for b in boards} | {b["black"]: b["white"] for b in boards}
    command = ("forecast", trf, "--trials", 100, "--opponents", "Player 1")
    report = json.loads(cli(*command, "--format", "json")[1])
    assert report["next_opponents_exact"]
    assert len(report["next_opponents"]) == 61
    for name, likely in report["next_opponents"].items():
        assert likely == [{"opponent": real.get(name), "chance": 1}]
    assert f"Player 1: {real['Player 1']}." in cli(*command)[1]


def test_rules_tie_breaks_speed_and_list_from_flags(cli, trf):
    def codes(*flags):
        out = cli("standings", trf, "--format", "json", *flags)[1]
        return list(json.loads(out)["players"][0]["tiebreaks"])

    assert codes("--rules", "grand-swiss") == ["aro-c1", "bh-c1", "bh", "de"]
    assert codes("--tiebreaks", "BH/C2,tpr") == ["bh-c2", "tpr"]
    saved = trf.with_suffix(".mcdesk")
    cli("convert", trf, saved, "--speed", "blitz", "--rating-list", "national")
    model = read(saved).tournament.model
    assert (model.speed.value, model.rating_list.value) == ("blitz", "national")


def test_a_bye_in_the_last_round_does_not_end_the_event(cli, trf):
    ahead = replace(OPEN.byes[0], round=7, left_over=False)
    trf.write_bytes(export(replace(OPEN, byes=(*OPEN.byes, ahead)), TRF).data)
    assert cli("standings", trf)[1].startswith("Test, after round 4 of 7\n")
    code, out, err = cli("standings", trf, "--planned-rounds", 5)
    assert (out.splitlines()[0], "after round 5 are left out" in err) == (
        "Test, after round 4 of 5",
        True,
    )
    cli("convert", trf, saved := trf.with_suffix(".mcdesk"))
    assert "of 5" in cli("standings", saved, "--planned-rounds", 5)[1]
    code, _, err = cli("standings", saved, "--planned-rounds", 3)
    assert (code, "at least 4" in err) == (2, True)
