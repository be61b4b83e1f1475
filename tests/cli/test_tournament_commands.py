import csv
import json
import math

import pytest

AFTER_7 = ("--example", "candidates-2026", "--after-round", 7)
GAMES = """event,round,white,black,white_elo,black_elo,result
One,1,Ada,Bram,2000,1900,1-0
Two,1,Cleo,Dirk,2400,2400,0.5
One,2,Bram,Ada,1900,2000,{}
Two,2,Dirk,Cleo,2400,2400,0-1
"""


@pytest.fixture
def data(cli):
    def data(*arguments):
        code, out, errors = cli(*arguments, "--format", "json")
        assert code == 0, errors
        return json.loads(out)

    return data


def test_forecast_has_the_promised_keys(data):
    report = data("forecast", *AFTER_7, "--model", "simple", "--rules", "lots", "--seed", 5)
    assert (report["seed"], report["trials"], report["exact"]) == (5, 1_000_000, False)
    assert report["version"]
    first = report["players"][0]
    assert (first["name"], first["rating"], first["points"], first["status"]) == (
        "Sindarov, Javokhir",
        2745,
        6,
        "open",
    )
    assert first["win_low"] < first["win"] == first["places"][0] < first["win_high"]
    assert first["win"] == pytest.approx(0.8134, abs=0.003)
    assert len(report["games"]) == 28
    assert report["games"][0] == {
        "round": 8,
        "white": "Esipenko, Andrey",
        "black": "Sindarov, Javokhir",
        "white_win": pytest.approx(0.4 / (1 + 10 ** (12 / 400))),
        "draw": 0.6,
        "black_win": pytest.approx(0.4 / (1 + 10 ** (-12 / 400))),
    }


def test_threads_change_nothing_and_seeds_do(data):
    def run(*flags):
        return data("forecast", *AFTER_7, "--trials", "2e5", *flags)["players"]

    assert run("--threads", 1) == run("--threads", 3) != run("--seed", 2)


def test_a_finished_event_is_exact(data):
    report = data("forecast", "--example", "candidates-2013")
    winner = report["players"][0]
    assert (report["exact"], winner["name"], winner["win"], winner["status"]) == (
        True,
        "Carlsen, Magnus",
        1,
        "clinched",
    )


def test_the_commentators_questions(data):
    questions = (
        "--what-if",
        "sind=0",
        "--what-if",
        "9:Giri==",
        "--stakes",
        "--timeline",
        "--way",
        "Esip",
    )
    report = data("forecast", *AFTER_7, "--trials", 20_000, *questions)
    assert [(game["round"], game["result"]) for game in report["what_if"]] == [
        (8, "1-0"),
        (9, "1/2-1/2"),
    ]
    leader = report["players"][0]
    assert leader["win"] < leader["real_win"] == report["timeline"][-1]["win"][leader["name"]]
    assert sorted(game["round"] for game in report["stakes"]) == [8, 8, 8, 9, 9, 9]
    assert sum(row["chance"] for row in report["winning_score"]) == pytest.approx(1)
    assert len(report["ways"][0]["games"]) == 26


def test_the_table_says_what_its_figures_are(cli):
    _, out, errors = cli(
        "forecast", "--example", "candidates-2024", "--after-round", 13, "--stakes", "--scores"
    )
    for expected in (
        "Exact if the model's odds are right: all 81 outcomes",
        "eliminated",
        "A win against Nakamura clinches first place for Gukesh D.",
        "What is at stake",
    ):
        assert expected in out
    assert errors == ""


def test_names_stay_text_in_tables_and_csv(cli, tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("round,white,black,result\n1,=1+1,[bold]B[/bold],1-0\n")
    assert "[bold]B[/bold]" in cli("standings", path)[1]
    for command in ("standings", "forecast"):
        rows = csv.DictReader(cli(command, path, "--format", "csv")[1].splitlines())
        assert [row["name"] for row in rows] == ["'=1+1", "[bold]B[/bold]"]


def test_standings_share_a_rank_until_a_tie_break_splits_it(data):
    def top(*flags):
        report = data("standings", "--example", "candidates-2013", *flags)
        assert (report["games_played"], report["games_pending"]) == (56, 0)
        return [(p["rank"], p["name"][:7], p["tiebreaks"]) for p in report["players"][:2]]

    assert top("--rules", "lots") == [(1, "Carlsen", {}), (1, "Kramnik", {})]
    assert top("--tiebreaks", "SB") == [
        (1, "Kramnik", {"sb": 57.75}),
        (2, "Carlsen", {"sb": 56.25}),
    ]


def test_backtest_keeps_the_files_order_and_never_sees_later_results(data, tmp_path):
    path = tmp_path / "games.csv"
    path.write_text(GAMES.format("0-1"))
    report = data("backtest", path)
    games = report["games"]
    assert [game["white"] for game in games] == ["Ada", "Cleo", "Bram", "Dirk"]
    truth = ("white_win", "draw", "black_win", "black_win")
    losses = [-math.log(game[key]) for game, key in zip(games, truth, strict=True)]
    assert report["log_loss"] == pytest.approx(sum(losses) / 4)
    assert report["winner"]["start"]["events"] == 2
    path.write_text(GAMES.format("1-0"))
    assert [game["draw"] for game in data("backtest", path)["games"]] == [g["draw"] for g in games]


@pytest.mark.parametrize(
    ("model", "low", "high"), [("simple", 0.9355, 0.9359), ("calibrated", 0.89, 0.905)]
)
def test_log_loss_on_real_round_robins(data, real_data, model, low, high):
    report = data("backtest", real_data / "roundrobins.csv", "--model", model, "--trials", 32)
    assert len(report["games"]) == 8098
    assert low < report["log_loss"] < high


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("forecast", "--example", "nowhere"), "candidates-2026"),
        (("forecast", "missing.csv"), "missing.csv"),
        (("forecast", *AFTER_7, "--trials", 0), "from 1 to"),
        (("forecast", *AFTER_7, "--trials", "nan"), "must be a whole number"),
        (("forecast", *AFTER_7, "--draw-rate", 60), "draw rate"),
        (("forecast", *AFTER_7, "--what-if", "Sindarov"), "NAME=SCORE"),
        (("forecast", *AFTER_7, "--what-if", "15:Sindarov=1"), "round 15"),
        (("forecast", *AFTER_7, "--way", "an"), "several players"),
        (("standings", *AFTER_7, "--tiebreaks", "buchholz"), "de, sb"),
        (("standings", *AFTER_7, "--tiebreaks", "sb,sb"), "only once"),
        (("forcast",), "forecast"),
    ],
)
def test_bad_input_exits_2_with_the_cause(cli, arguments, cause):
    code, out, errors = cli(*arguments)
    assert (code, out) == (2, "")
    assert cause in errors
