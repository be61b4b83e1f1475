import math

import numpy as np
import pytest
from scipy import stats

from mcdesk.buffon.classroom import Classroom, PupilGroup, example_group, judge, judge_group
from mcdesk.buffon.estimate import chance_this_far_off, from_totals
from mcdesk.buffon.needles import throw
from mcdesk.buffon.setup import NeedleSetup
from mcdesk.buffon.words import luck_sentence
from mcdesk.engine.batches import batch_rng


def test_the_pool_adds_the_counts_that_are_complete_possible_and_not_left_out():
    groups = (
        PupilGroup("A", 150, 127),
        PupilGroup("B", 50, 0),
        PupilGroup("C", 5, 6),
        PupilGroup("D", 40),
        PupilGroup("E", 100, 60, left_out=True),
    )
    findings = judge(Classroom(groups, needle=6.5, spacing=6.5))
    assert findings.pool.estimate == from_totals(1, 200, 127)
    assert [each.pooled for each in findings.groups] == [True, True, False, False, False]
    assert [each.group.name for each in findings.groups if each.problem] == ["C"]


@pytest.mark.parametrize("length", [0.5, 1])
@pytest.mark.parametrize("crossings", [0, 30, 64, 90, 100])
def test_the_chance_of_being_so_far_off_is_twice_the_binomial_tail(length, crossings):
    law = stats.binom(100, 2 * length / math.pi)
    expected = min(1, 2 * law.cdf(crossings), 2 * law.sf(crossings - 1))
    assert chance_this_far_off(length, 100, crossings) == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize("length", [1, 1.5, 4])
def test_careful_groups_are_hardly_ever_flagged(length):
    needles = throw(NeedleSetup(length=length), batch_rng(1, 0), 50 * 20_000)
    counts, groups = np.unique(needles.crossings.reshape(-1, 50).sum(axis=1), return_counts=True)
    flagged = [
        judge_group(PupilGroup("", 50, count), length).too_far_off for count in counts.tolist()
    ]
    assert 0 < groups[flagged].sum() <= 30  # 20 would be 1 in 1,000


def test_a_large_class_needs_rarer_luck_for_a_flag():
    unlucky = PupilGroup("", 100, 80)  # about 1 in 1,600
    assert judge(Classroom((unlucky,) * 30)).groups[0].too_far_off
    assert not judge(Classroom((unlucky,) * 1000)).groups[0].too_far_off


@pytest.mark.parametrize(
    ("throws", "crossings", "remark"),
    [
        (100, 74, "Luck can do that"),
        (100, 90, "too far off to be luck: expect about 64. Check both lengths"),
        (100, 36, "misses counted by mistake"),
        (135, 10, "too far off"),  # pi = 27
        (100, 0, "too far off"),
    ],
)
def test_only_a_near_miss_is_put_down_to_luck(throws, crossings, remark):
    assert remark in luck_sentence(judge_group(PupilGroup("", throws, crossings), 1), 1)


def test_the_example_leaves_the_pool_when_the_first_group_comes():
    classroom = Classroom().with_groups((example_group(), PupilGroup("A", 100, 60)))
    assert judge(classroom).pool.group.throws == 100
    assert classroom.own_groups == (PupilGroup("A", 100, 60),)
