import numpy as np
import pytest

from mcdesk.tournament.kernels.paired.meetings import Meetings, by_pair


@pytest.mark.parametrize("seeds", [2, 8, 10, 50])
def test_meetings_agree_with_a_plain_table_for_each_trial(seeds):
    rng, trials = np.random.default_rng(seeds), np.arange(20)[:, None]
    known = np.triu(rng.random((seeds, seeds)) < 0.1)
    meetings = Meetings(by_pair(known), seeds, len(trials))
    met = np.tile(known | known.T, (len(trials), 1, 1))
    everyone = np.tile(np.indices(known.shape).reshape(2, 1, -1), (len(trials), 1))
    for _ in range(4):
        order = rng.permuted(np.tile(np.arange(seeds), (len(trials), 1)), axis=1)
        one, other = order[:, 0::2], order[:, 1::2]
        meetings.add(trials, one, other)
        met[trials, one, other] = met[trials, other, one] = True
        assert (meetings.barred(trials, *everyone) == met.reshape(len(trials), -1)).all()
