import csv
import io
import json

import pytest

from mcdesk.shuffle.methods.catalogue import METHODS
from tests.pseudo_language import untranslated


@pytest.fixture
def report(cli):
    def report(*arguments):
        code, out, err = cli("shuffle", *arguments, "--format", "json")
        assert (code, err) == (0, "")
        return json.loads(out)

    return report


@pytest.mark.parametrize("method", METHODS)
def test_every_method_reports_each_count(report, method):
    data = report(method, "--cards", 10, "--shuffles", 6, "--trials", 500, "--seed", 4)
    assert [step["shuffles"] for step in data["steps"]] == [1, 2, 3, 4, 5, 6]
    assert (data["seed"], data["trials"]) == (4, 1 if "faro" in method else 500)
    for step in data["steps"]:
        assert (step["distance"] is None) == (method in ("overhand", "smoosh"))
        assert 0 <= step["distance_at_least"] <= 1 <= step["rising_sequences"] <= 10


def test_seven_riffles(report):
    data = report("riffle", "--trials", 20_000)
    assert data["needed"] == 7
    assert data["steps"][6]["distance"] == pytest.approx(0.334061)
    assert data["steps"][6]["distance_at_least"] == pytest.approx(0.325, abs=0.015)
    assert data["steps"][6]["rising_sequences"] == pytest.approx(24.710, abs=0.05)


def test_top_to_random_has_a_stopping_time(report):
    time = report("top-to-random", "--shuffles", 1, "--trials", 20_000)["stopping_time"]
    assert time["exact_mean"] == pytest.approx(235.978285)
    assert 0 < abs(time["simulated_mean"] - time["exact_mean"]) < 1.5


def test_faros_say_when_the_deck_is_restored(report):
    assert report("faro-out")["restored_after"] == 8
    assert report("Faro In")["restored_after"] == 52


def test_settings_reach_the_method(report):
    data = report("overhand", "--cut-chance", 0.9, "--shuffles", 1, "--trials", 2000)
    assert data["steps"][0]["surviving_neighbours"] == pytest.approx(5.1, abs=0.2)


def test_the_table_leads_with_the_answer_and_says_what_is_a_bound(cli):
    assert cli("shuffle", "riffle", "--trials", 100)[1].startswith("52 cards need 7 riffles")
    assert "still 1.000" in cli("shuffle", "riffle", "--trials", 100, "--shuffles", 2)[1]
    assert "need at least" in cli("shuffle", "overhand", "--trials", 100)[1]


def test_csv_has_every_count(cli):
    out = cli("shuffle", "smoosh", "--shuffles", 40, "--trials", 50, "--format", "csv")[1]
    assert [int(row["shuffles"]) for row in csv.DictReader(io.StringIO(out))] == [*range(1, 41)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("riffle --cards 521", "from 2 to 520"),
        ("riffle --cards 1", "from 2 to 520"),
        ("riffle --shuffles 0", "from 1 to 20,000"),
        ("riffle --shuffles 1e9", "from 1 to 20,000"),
        ("riffle --trials 1e10", "from 1 to 100,000,000"),
        ("overhand --cut-chance 1", "from 0.05 to 0.95"),
        ("riffle --push 0.3", "--push does not apply to riffle"),
        ("hindu", "top-to-random"),
    ],
)
def test_bad_input_names_the_cause(cli, arguments, cause):
    code, out, err = cli("shuffle", *arguments.split())
    assert (code, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("method", METHODS)
def test_every_phrase_can_be_translated(pseudo_language, cli, method, monkeypatch):
    monkeypatch.setattr(
        "mcdesk.cli.commands.shuffle.HEADING_WIDTH", 100
    )  # keeps each heading on a line
    out = cli("shuffle", method, "--trials", 50, "--shuffles", 40)[1]
    assert untranslated(out.splitlines()) == []
