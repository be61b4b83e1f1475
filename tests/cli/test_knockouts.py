import json

import pytest

CUP = ("--example", "world-cup-2025", "--after-round")
MATCH = ("--example", "world-championship-2018", "--after-round")


def data(cli, *arguments):
    code, out, err = cli(*arguments, "--format", "json")
    assert code == 0, err
    return json.loads(out)


def test_the_examples_end_as_they_really_did(cli):
    cup = data(cli, "standings", *CUP[:2])
    assert [p["name"].split(",")[0] for p in cup["players"][:3]] == ["Sindarov", "Wei", "Esipenko"]
    assert (len(cup["players"]), cup["games_played"], cup["games_pending"]) == (206, 667, 0)
    assert "Carlsen won in the tie-break" in cli("forecast", *MATCH[:2])[1]


def test_each_round_is_reached_by_as_many_as_play_in_it(cli):
    players = data(cli, "forecast", *CUP, 3, "--trials", 300)["players"]
    totals = [sum(chances) for chances in zip(*(p["reaches"] for p in players), strict=True)]
    assert totals == pytest.approx([156, 128, 64, 32, 16, 8, 4, 2])
    assert sum(player["status"] == "open" for player in players) == 32


def test_a_knockout_in_words(cli, tmp_path):
    report = tmp_path / "cup.html"
    out = cli("forecast", *CUP, 5, "--trials", 300, "--opponents", "--report", report)[1]
    for text in (out, report.read_text("utf-8")):
        for words in (
            "after round 5 of 8",
            "Semi-final",
            "Matches under way",
            "The likely road of",
        ):
            assert words in text
        assert "Expected" not in text
        assert "lots decide" not in text


def test_a_supposition_may_be_about_a_game_that_an_earlier_one_calls_for(cli):
    suppose = [flag for _ in range(3) for flag in ("--what-if", "Sindarov==")]
    found = data(cli, "forecast", *CUP, 7, "--trials", 300, *suppose)
    assert [game["round"] for game in found["what_if"]] == [8, 8, 8]


def test_how_a_match_ends(cli):
    command = ("forecast", *MATCH, 10, "--model", "simple", "--scores")
    match = data(cli, *command)["match"]
    assert sum(each["chance"] for each in match["scores"]) == pytest.approx(1)
    level = next(each for each in match["scores"] if set(each["points"].values()) == {6})
    assert match["tiebreak"] == level["chance"]
    assert match["ends_after"] == [{"game": 12, "chance": pytest.approx(1 - match["tiebreak"])}]
    out = cli(*command)[1]
    assert "after game 10 of 12" in out
    assert "When the match ends" in out
