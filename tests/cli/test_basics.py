import csv
import json

import pytest
from scipy import stats

from tests.pseudo_language import untranslated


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


@pytest.mark.parametrize("counts", ["8,12,9,11,5,15", "8, 12, 9, 11, 5, 15", "8;12; 9 11:5 15"])
def test_a_real_die(cli, counts):
    data, peer = data_of(cli, "die", "--counts", counts), stats.chisquare([8, 12, 9, 11, 5, 15])
    assert (data["chi_square"], data["p_value"]) == pytest.approx((peer.statistic, peer.pvalue))
    assert (data["looks_fair"], data["power"], data["faces"][5]["chance"]) == (True, None, None)
    assert "seed" not in data
    text = cli("die", "--counts", counts)[1]
    assert "cannot prove" in text
    assert "built" not in text


def test_a_decimal_comma_never_splits_a_weight_in_two(cli):
    assert cli("die", "--weights", "1 1 1 1 1,5")[0] == 2
    assert cli("die", "--weights", "1;1;1;1;1;1,5") == cli("die", "--weights", "1,1,1,1,1,1.5")


@pytest.mark.parametrize(("heads", "tails"), [(7, 3), (61, 39), (2048, 1992), (178_079, 172_678)])
def test_a_real_coin(cli, heads, tails):
    data = data_of(cli, "coin", "--counts", f"{heads},{tails}")
    peer = stats.binomtest(heads, heads + tails).pvalue
    assert (data["heads"], data["tails"], data["looks_fair"]) == (heads, tails, peer >= 0.05)
    assert data["p_value"] == data["set"]["as_lopsided"] == pytest.approx(peer, rel=1e-6, abs=0)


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
        ("die --counts 8,12,9", "6 counts, not 3"),
        ("die --counts 1,2,3,4,5,6.5", "must be a whole number"),
        ("die --counts 0,0,0,0,0,0", "no throws"),
        ("die --counts 1,1,1,1,1,1 --weights 1,1,1,1,1,1", "not allowed"),
        ("coin --counts 1,354,1,200", "2 counts"),
        ("coin --counts 0,0", "no tosses"),
        ("coin --counts=5,-1", "from 0"),
        ("die --weights 1,1,1,1,1,x", "must be a number"),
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


@pytest.mark.parametrize(
    "command",
    [
        "die",
        "die --trials 5 --weights 1,1,1,1,1,2",
        "die --counts 1,2,3,4,5,60",
        "die --counts 1,2",
        "coin",
        "coin --counts 60,30",
        "coin --heads 11",
        "prime 1891",
        "prime 2^127-1 --bases 2",
        "prime 1",
        "prime 97 --bases 96",
        "buffon --throws 100",
        "buffon --throws 1e4 --variant grid",
        "buffon --throws 100 --crossings 190 --length 2",
        "buffon --throws 3 --crossings 0",
        "buffon --throws 3 --crossings 4",
    ],
)
def test_every_word_can_be_translated(pseudo_language, cli, command):
    _, out, err = cli(*command.split())
    assert "⟦" in out + err
    assert untranslated([out, err], ["error"]) == []
