import json
from pathlib import Path

import pytest

from mcdesk.shuffle import bottom_card
from mcdesk.shuffle.landing import exact_order_chances
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.methods.top_to_random import TopToRandom
from mcdesk.shuffle.mixing import THRESHOLD
from tests.shuffle import brute_force

REFERENCE = json.loads(Path(__file__).with_name("reference_values.json").read_text())


def close(expected):
    return pytest.approx(expected, abs=1e-11)


@pytest.mark.parametrize("cards", REFERENCE["riffle"])
def test_riffle_against_reference_values(cards):
    exact, reference = Riffle().exact(int(cards), 20), REFERENCE["riffle"][cards]
    assert exact.distance[1:] == close(reference["distance"])
    assert exact.separation[1:] == close(reference["separation"])


@pytest.mark.parametrize("cards", [32, 52, 104, 520])
def test_top_to_random_against_reference_values(cards):
    reference = REFERENCE["top_to_random"][str(cards)]
    values = {int(k): row for k, row in reference["distance_separation_unfinished"].items()}
    exact, finished = TopToRandom().exact(cards, max(values)), bottom_card.finished_by(cards)
    for moves, expected in values.items():
        assert [exact.distance[moves], exact.separation[moves], 1 - finished[moves]] == close(
            expected
        )
    assert bottom_card.mean_time(cards) == close(reference["mean_time"])


def test_faro_against_reference_values():
    for cards, counts in REFERENCE["faro"].items():
        assert Faro(inward=False).restored_after(int(cards)) == counts["out"]
        assert Faro(inward=True).restored_after(int(cards)) == counts["in"]


@pytest.mark.parametrize("cards", range(2, 7))
@pytest.mark.parametrize(
    ("method", "one_shuffle", "shuffles"),
    [(Riffle(), brute_force.riffle, 5), (TopToRandom(), brute_force.top_to_random, 14)],
)
def test_against_brute_force(method, one_shuffle, shuffles, cards):
    laws = brute_force.repeated(one_shuffle(cards), shuffles)
    exact = method.exact(cards, shuffles)
    assert exact.distance == close([brute_force.distance(law) for law in laws])
    assert exact.separation == close([brute_force.separation(law) for law in laws])
    for count, law in enumerate(laws):
        assert exact_order_chances(method, cards, count) == close(brute_force.chances(law))


@pytest.mark.parametrize("method", [Riffle(), TopToRandom()])
def test_the_horizon_reaches_the_strictest_threshold(method):
    for cards in [*range(2, 66), 101, 161, 256, 406, 520]:
        assert method.exact(cards, method.horizon(cards)).distance[-1] < THRESHOLD.low


def test_more_riffles_than_a_float_can_count_outcomes_for():
    assert Riffle().exact(52, 1200).distance[-1] == close(0)
