import csv
import json

import pytest
from scipy import stats


def data_of(cli, *arguments):
    return json.loads(cli(*arguments, "--format", "json")[1])


def test_die(cli):
    data = data_of(cli, "die", "--weights", "1,1,1,1,1,2", "--trials", 7000)
    counts = [face["throws"] for face in data["faces"]]
    assert sum(counts) == data["trials"] == 7000
    assert data["chi_square"] == pytest.approx(stats.chisquare(counts).statistic)
    assert data["looks_fair"] is False
    assert data_of(cli, "die", "--trials", 1)["p_value"] is None


def test_coin(cli):
    data = data_of(cli, "coin", "--trials", 12_345)
    assert data["heads"] + data["tails"] == 12_345
    assert [step["tosses"] for step in data["steps"]] == [10, 100, 1000, 10_000, 12_345]
    assert data["set"]["exactly"] == 120 / 1024


def test_prime(cli):
    data = data_of(cli, "prime", 2047, "--bases", "2,3")
    assert (data["verdict"], data["witness"]) == ("composite", "3")
    assert data["bases"][0] == {"base": "2", "random": False, "verdict": "liar"}
    data = data_of(cli, "prime", "2^127-1", "--trials", 5)
    assert (data["verdict"], data["error_bound"]) == ("probably prime", 1 / 1024)


@pytest.mark.parametrize(
    ("command", "answer", "rows"),
    [
        ("die", "1,000 throws", 6),
        ("coin --trials 1", "After 1 toss,", 1),
        ("prime 97", "97 is probably prime", 20),
        ("prime 1", "1 is neither prime nor composite", 1),
        ("prime 2", "2 is prime", 1),
        ("prime 10", "10 is composite: it is even", 1),
    ],
)
def test_the_answer_comes_first_and_csv_has_the_rows(cli, command, answer, rows):
    assert cli(*command.split())[1].startswith(answer)
    records = csv.DictReader(cli(*command.split(), "--format", "csv")[1].splitlines())
    assert len(list(records)) == rows


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("die --weights 1,2", "6 weights"),
        ("die --weights 1,1,1,1,1,x", "'x' is not a number"),
        ("coin --trials 0", "trials must be from 1"),
        ("coin --heads 11", "cannot give 11 heads"),
        ("prime 10^1000", "1,000 digits"),
        ("prime -7", "negative"),
        ("prime seven", "not a whole number"),
    ],
)
def test_impossible_input_is_named(cli, command, cause):
    code, out, err = cli(*command.split())
    assert (code, out) == (2, "")
    assert cause in err
