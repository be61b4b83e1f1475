import csv
import io
import json
from dataclasses import replace

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.saved.examples import example
from mcdesk.formats.saved.tournament import write
from mcdesk.formats.typed_amounts import amounts_text, read_amounts
from mcdesk.tournament.prizes import PrizeGroup, Prizes
from tests.tournament.test_norms import card
from tests.tournaments import SIMPLE, written

LEVEL = "A B 1-0, A C 0-1, A D 1-0, B C 1-0, B D 1-0, C D 0-1"


@pytest.fixture
def run(cli, tmp_path):
    def run(command, event, *flags):
        (path := tmp_path / "event.mcdesk").write_bytes(write(event))
        code, output, errors = cli(command, path, *flags)
        assert code == 0, errors
        return json.loads(output) if "json" in flags else output

    return run


def column(data, key):
    return [player[key] for player in data["players"]]


def test_standings_give_the_pay_out_and_the_ratings(run):
    flags = "--prizes", "100,80", "--sharing", "hort", "--k", 30
    data = run("standings", written(LEVEL), *flags, "--format", "json")
    assert (column(data, "prize"), data["paid_out"]) == ([95, 85, 0, 0], True)
    assert column(data, "rating_change") == [15, 15, -15, -15]
    assert column(data, "performance") == [2125, 2125, 1875, 1875]
    text = run("standings", written(LEVEL), *flags)
    assert ("+15.0" in text, "exact pay-out" in text, "guessed" in text) == (True, True, False)
    assert "K factors of 4 players are guessed" in run("standings", written(LEVEL), "--rating")
    rows = list(
        csv.DictReader(io.StringIO(run("standings", written(LEVEL), *flags, "--format", "csv")))
    )
    assert (rows[0]["prize"], rows[0]["performance"]) == ("95.0", "2125")


def test_the_flags_keep_a_files_groups(run):
    event = written(LEVEL, prizes=Prizes((9,), groups=(PrizeGroup("All", (10, 10)),), currency="€"))
    text = run("standings", event, "--prizes", "100,80")
    assert text.count("€90") == text.count("€10") == text.count("All") == 2


def test_a_forecast_gives_expected_money_and_rating(run):
    # Between equals without an advantage for White, each wins 20% of the games.
    event = written("A B *", model=replace(SIMPLE, white_advantage=0))
    flags = "--prizes", "100", "--places", "Last=2"
    data = run("forecast", event, *flags, "--format", "json")
    assert column(data, "expected_prize") == pytest.approx([50, 50])
    assert column(data, "prize_chance") == pytest.approx([0.8, 0.8])
    assert column(data, "ranges") == [{"Last": pytest.approx(0.5)}] * 2
    assert column(data, "expected_rating_change") == pytest.approx([0, 0])
    for form in ("table", "markdown"):
        assert all(
            word in run("forecast", event, *flags, "--format", form)
            for word in ("80.0%", "Money", "Last")
        )
    assert "range_Last,prize_chance,expected_prize" in run(
        "forecast", event, *flags, "--format", "csv"
    )
    assert "Money" not in run("forecast", event)


def test_norms_come_with_what_could_not_be_checked(run):
    event = card("111111==*", 2400, federations=[None])
    data = run("forecast", event, "--norms", "--format", "json")
    (seeker,) = (player for player in data["players"] if player["name"] == "Seeker")
    assert seeker["norms"] == {"GM": 1, "IM": 1}
    assert any("mix of federations" in note for note in data["caveats"])
    data = run("forecast", card("111110==*", 2400), "--norms", "--format", "json")
    seeker, (game,) = data["players"][0], data["games"]
    assert (seeker["norms"]["GM"], seeker["norms_need"]) == (
        pytest.approx(game["white_win"]),
        {"GM": 1},
    )
    assert "GM norm" in run("forecast", event, "--norms")
    assert "too small for a norm" in run("forecast", written(LEVEL), "--norms")
    twelve_games = example("world-championship-2018")
    assert "too few players for a norm" in run("forecast", twelve_games, "--norms")


def test_one_players_page(run):
    text = run("forecast", card("111110==*", 2400), "--player", "Seek")
    assert "of a GM norm. That takes a win in the last game. Seeker is sure of an IM norm" in text
    assert "GM norm becomes 100% after a win, 0% after a draw and 0% after a loss." in text
    assert "The K factor of 20 is a guess" in text


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--prizes", "100,200"], "200 comes after 100"),
        (["--prizes", "2,000,1,000"], "thousands marks"),
        (["--prizes", "lots"], "must be a number"),
        (["--sharing", "hort"], "needs prizes"),
        (["--k", "0"], "from 1 to 100"),
        (["--places", "Top"], "NAME=FIRST-LAST"),
    ],
)
def test_bad_flags_are_refused(cli, flags, cause):
    code, _, errors = cli("forecast", "--example", "candidates-2024", *flags)
    assert code == 2
    assert cause in errors


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("", ()),
        ("500,300,100", (500, 300, 100)),
        ("500,300", (500, 300)),
        ("1,500", (1500,)),
        ("€ 1.250,-, € 150,-", (1250, 150)),
        ("€2.500, €1.500, 12,50", (2500, 1500, 12.5)),
        ("1,500; 750.50\n20\t5,", (1500, 750.5, 20, 5)),
    ],
)
def test_a_list_of_prizes_as_people_type_it(text, amounts):
    assert read_amounts(text) == read_amounts(amounts_text(amounts)) == amounts


def test_a_space_for_thousands_is_not_taken_for_two_prizes():
    with pytest.raises(InputError, match="thousands marks"):
        read_amounts("2 000; 1 000")
