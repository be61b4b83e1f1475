import csv
import json
import math

import pytest


@pytest.mark.parametrize("variant", ["lines", "grid", "bent"])
@pytest.mark.parametrize("length", [0.5, 2])
def test_every_variant_finds_pi(cli, variant, length):
    _, out, _ = cli("buffon", "--variant", variant, "--length", length, "--format", "json")
    data = json.loads(out)
    assert data["throws"] == data["trials"] == 1_000_000
    assert data["pi_low"] < data["pi"] < data["pi_high"] < data["pi_low"] + 0.03
    assert abs(data["pi"] - math.pi) < data["pi_high"] - data["pi_low"]
    assert {"crossings", "seed", "version"} <= data.keys()


def test_the_seed_decides_the_numbers_and_threads_do_not(cli):
    first = cli("buffon", "--throws", "2e5", "--threads", 1)
    assert first == cli("buffon", "--throws", "2e5", "--threads", 3)
    assert first != cli("buffon", "--throws", "2e5", "--seed", 2)


def test_real_counts(cli):
    arguments = ("buffon", "--throws", 200, "--crossings", 127)
    assert "at 3.1496 (exact 95% interval: 2.850 to 3.545)" in cli(*arguments)[1]
    assert "approximate 95%" in cli(*arguments, "--length", 1.2)[1]
    (row,) = csv.DictReader(cli(*arguments, "--format", "csv")[1].splitlines())
    assert float(row["pi_low"]) == pytest.approx(2.8499505036926505)


def test_counts_that_luck_cannot_explain_are_flagged(cli):
    arguments = ("buffon", "--throws", 100, "--crossings", 90)
    assert "too far off to be luck: expect about 64" in cli(*arguments)[1]
    assert json.loads(cli(*arguments, "--format", "json")[1])["too_far_off"] is True


def test_the_next_decimal_is_the_one_after_those_that_are_paid_for(cli):
    expected = "Enough for 2 decimals (±0.005). One more takes about 87 million throws."
    assert expected in cli("buffon")[1]


def test_no_crossings(cli):
    arguments = ("buffon", "--throws", 3, "--crossings", 0)
    assert "no estimate yet" in cli(*arguments)[1]
    assert json.loads(cli(*arguments, "--format", "json")[1])["pi"] is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--throws 10 --crossings 11", "10 throws cannot give 11 crossings"),
        ("--length 0", "needle length"),
        ("--throws -5", "number of throws"),
        ("--throws 10 --crossings -1", "number of crossings"),
        ("--crossings 5", "needs --throws"),
        ("--throws 9 --crossings 5 --variant grid", "parallel lines"),
    ],
)
def test_impossible_input_is_named(cli, arguments, cause):
    code, out, err = cli("buffon", *arguments.split())
    assert (code, out) == (2, "")
    assert cause in err
