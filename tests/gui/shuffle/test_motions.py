import numpy as np
import pytest

from mcdesk.gui.shuffle.deck.layout import DEPTH, RibbonLayout, X, Y
from mcdesk.gui.shuffle.deck.scenes import DeckMoment, choreography, next_scene
from mcdesk.shuffle.cards import simulated_pack
from mcdesk.shuffle.history import growing_history
from mcdesk.shuffle.methods.catalogue import METHODS


def played(name, cards, shuffles):
    history, layout = (
        next(growing_history(METHODS[name], cards, 1)),
        RibbonLayout(1260, 250, cards, 1),
    )
    now, motions = DeckMoment(0), []
    while scene := next_scene(history, now, go_on=now.shuffles < shuffles):
        motions.append(choreography(layout, history, scene).cards)
        now = scene.after
    return history, now.shuffles, motions


@pytest.mark.parametrize("cards", [2, 3, 52, 520])
@pytest.mark.parametrize("name", METHODS)
def test_cards_never_jump_or_leave_the_stage_and_end_in_the_order_of_the_core(name, cards):
    history, shuffles, motions = played(name, cards, 3)
    poses = np.array([motion.at(time) for motion in motions for time in np.linspace(0, 1, 150)])
    assert poses[0, X].argsort().tolist() == list(range(cards))
    for row in (X, DEPTH):
        assert poses[-1, row].argsort().tolist() == history.order(shuffles).tolist()
    assert np.abs(np.diff(poses[:, [X, Y]], axis=0)).max() < 80
    assert 0 < poses[:, X].min() < poses[:, X].max() < 1260
    assert 0 < poses[:, Y].min() < poses[:, Y].max() < 250


def test_a_riffle_holds_the_two_packets_apart_before_they_fall():
    history, _, (motion,) = played("riffle", 52, 1)
    cut = 1 + int(np.diff(history.order(1).argsort()).argmin())
    held = motion.at(0.24)
    assert held[X, :cut].max() + 50 < held[X, cut:].min()


def test_a_smoosh_move_stirs_just_the_cards_under_the_palm():
    history, _, motions = played("smoosh", 52, 8)
    for state, motion in zip(history.states[1:9], motions[1:-1], strict=True):
        stirred = np.abs(motion.at(1) - motion.at(0))[X] > 1e-9
        assert (stirred == state.palm.covered[:, 0]).all()


def test_packs_have_their_usual_cards():
    assert len(set(simulated_pack(52))) == 52
    assert {card.rank for card in simulated_pack(32)} == {*"789JQKA", "10"}
    assert simulated_pack(104)[52] == simulated_pack(104)[0]
