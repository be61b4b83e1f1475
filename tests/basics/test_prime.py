import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcdesk.basics import prime, prime_words
from mcdesk.basics.integers import read_integer
from mcdesk.basics.prime import Primality, RandomBase, examine, read_bases, try_base
from mcdesk.engine.batches import batch_rng, last
from mcdesk.errors import InputError


def examined(number, chosen=(), bases=20, seed=1):
    return last(examine(number, chosen, bases, seed))


def test_small_numbers_agree_with_trial_division(monkeypatch):
    monkeypatch.setattr(prime, "LARGEST_FOR_CENSUS", 0)
    for number in range(300):
        is_prime = number > 1 and all(number % d for d in range(2, math.isqrt(number) + 1))
        verdict = examined(number, bases=8).verdict
        assert (verdict in (Primality.PRIME, Primality.PROBABLY_PRIME)) == is_prime
        assert (verdict is Primality.NEITHER) == (number < 2)


@pytest.mark.parametrize(
    ("number", "liars"),
    [(9, 2), (91, 18), (341, 50), (561, 10), (1729, 162), (1891, 450), (2047, 242), (97, None)],
)
def test_strong_liars(number, liars):
    assert examined(number).liars == liars


def test_3215031751_fools_four_bases_and_not_the_fifth():
    evidence = examined(3215031751, (2, 3, 5, 7, 11))
    assert [each.is_witness for each in evidence.rounds[:5]] == [False] * 4 + [True]
    assert (evidence.witness, evidence.error_bound) == (11, 0)


@pytest.mark.parametrize("example", prime_words.EXAMPLES, ids=lambda example: example.number)
def test_each_example_does_what_its_title_says(example):
    number, chosen = read_integer(example.number), read_bases(example.chosen_bases)
    assert not any(try_base(number, base).is_witness for base in chosen)
    fools = "fools" in example.title
    expected = Primality.COMPOSITE if fools else Primality.PROBABLY_PRIME
    assert examined(number, bases=10 if fools else 2).verdict is expected


def test_only_random_bases_earn_the_bound():
    steps = list(examine(2**61 - 1, (2, 3), 5, seed=1))
    assert [step.error_bound for step in steps] == [1, 1, *(4.0**-n for n in range(1, 6))]
    assert "proves nothing" in prime_words.headline(steps[1])
    assert "once in 1,024" in prime_words.certainty(steps[-1])


def test_random_bases_cover_2_to_n_minus_2():
    assert {each.base for each in RandomBase(17).run(batch_rng(1, 0), 300)} == set(range(2, 16))


@given(st.integers(0, 2**700), st.integers(0, 2**700), st.integers(2**250, 2**700))
def test_the_stepwise_power_is_pow(base, exponent, modulus):
    assert prime.power(base, exponent, modulus) == pow(base, exponent, modulus)


@pytest.mark.parametrize(
    "text",
    [
        "1048575",
        " 1,048,575\n",
        "1 048 575",
        "1.048.575",
        "1_048_575",
        "1048\n575",
        "2^20 − 1",
        "2**20-1",
    ],
)
def test_numbers_as_people_write_them(text):
    assert read_integer(text) == 2**20 - 1


def test_the_limit_is_1000_digits():
    assert read_integer("9" * 1000) == read_integer("10^1000-1")
    for text in ("1" + "0" * 1000, "7" * 100_000, "10^1000", "9^999999999999"):
        with pytest.raises(InputError, match="up to 1,000 digits"):
            read_integer(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type a"),
        ("-7", "negative"),
        ("7.5", "not a whole"),
        ("1,5", "not a whole"),
        ("²", "not a"),
    ],
)
def test_other_text_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_integer(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1", "from 2 to 95"), ("96", "not 96"), ("x", "'x'"), ("2,047", "Write 2047")],
)
def test_a_useless_base_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        examined(97, read_bases(text))
