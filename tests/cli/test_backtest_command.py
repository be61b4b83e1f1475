import json

import pytest

from tests.pseudo_language import untranslated

SWISS = """event,system,speed,rating_list,round,white,black,white_elo,black_elo,result
Open,swiss,blitz,national,1,Ada,Dirk,1900,1600,1
Open,swiss,blitz,national,1,Eva,Bram,1500,1800,0
Open,swiss,blitz,national,1,Cleo,Finn,1700,,1
Open,swiss,blitz,national,2,Bram,Ada,1800,1900,0
Open,swiss,blitz,national,2,Dirk,Cleo,1600,1700,0.5
Open,swiss,blitz,national,2,Finn,Eva,,1500,0
Open,swiss,blitz,national,3,Ada,Cleo,1900,1700,1
Open,swiss,blitz,national,3,Bram,Finn,1800,,1
Open,swiss,blitz,national,3,Eva,Dirk,1500,1600,0
"""


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text(SWISS)
    return path


@pytest.fixture
def backtest(cli):
    def backtest(*arguments):
        code, out, errors = cli("backtest", *arguments, "--format", "json")
        assert code == 0, errors
        return json.loads(out)

    return backtest


def test_a_swiss_is_scored_on_first_place_and_the_top_three_by_speed_and_level(backtest, table):
    report = backtest(table)
    assert report["trials"] == 20_000
    assert [(g["speed"], g["level"], g["events"], g["played"]) for g in report["groups"]] == [
        ("blitz", None, 1, 9),
        ("blitz", "under-2000", 1, 9),
    ]
    for moment in ("start", "half_way"):
        assert report["winner"][moment]["favourite_won"] == 1
        assert report["top_three"][moment]["favourites"]["cases"] == 3
        assert sum(each["cases"] for each in report["top_three"][moment]["calibration"]) == 6


@pytest.mark.parametrize(
    ("column", "other", "flag"),
    [("blitz", "rapid", "--speed"), ("national", "fide", "--rating-list")],
)
def test_the_columns_count_and_a_flag_overrides_them(backtest, table, column, other, flag):
    as_stated, by_flag = (
        backtest(table, "--trials", 50),
        backtest(table, "--trials", 50, flag, other),
    )
    table.write_text(SWISS.replace(column, other))
    assert backtest(table, "--trials", 50) == by_flag
    assert by_flag["log_loss"] != as_stated["log_loss"]


def test_only_a_swiss_is_paired_anew(backtest, table):
    paired = backtest(table)["winner"]["start"]["mean_chance"]
    table.write_text(SWISS.replace("swiss", "as-listed"))
    assert backtest(table)["winner"]["start"]["mean_chance"] != paired


@pytest.mark.usefixtures("pseudo_language")
def test_the_report_is_made_of_phrases(cli, table, monkeypatch):
    monkeypatch.setenv("COLUMNS", "500")
    code, out, _ = cli("backtest", table, "--trials", 50)
    assert (code, "⟦At half-way⟧" in out) == (0, True)
    assert not untranslated(out.splitlines())


def test_real_events_of_every_level(backtest, real_data):
    """With few trials, since this is about the games."""
    report = backtest(real_data / "all_levels.csv", "--trials", 2)
    by_speed = {g["speed"]: g["log_loss"] for g in report["groups"] if g["level"] is None}
    assert report["log_loss"] < 0.844
    assert by_speed == pytest.approx(
        {"classical": 0.880, "rapid": 0.849, "blitz": 0.781}, abs=0.003
    )
    assert report["winner"]["start"]["events"] == 166
    for predicted, observed, _ in (each.values() for each in report["calibration"]):
        assert observed == pytest.approx(predicted, abs=0.015)
