import json
from pathlib import Path

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.saved import lesson

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = (SAMPLES / "lesson-1.mclesson").read_bytes()


def holds(whole, part):
    """Later versions may add keys."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_the_sample_opens_whole():
    assert holds(json.loads(lesson.write(lesson.read(SAMPLE))), json.loads(SAMPLE))
    assert lesson.read(b"\xef\xbb\xbf" + SAMPLE) == lesson.read(SAMPLE)


@pytest.mark.parametrize("kind", lesson.PARTS.values(), ids=lesson.PARTS)
def test_every_part_has_defaults_and_comes_back(kind):
    assert lesson.read(lesson.write({kind: kind()})) == {kind: kind()}


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        (b'"real_throws"', b'"real_trows"', "real_trows"),
        (b'"crossings"', b'"crosings"', "crosings"),
        (b'"version": 1', b'"version": 2', "newer"),
        (b"mcdesk lesson", b"something else", "not a lesson"),
        (b'"throws": 200', b'"throws": -200', "must be from"),
        (b'"throws": 200', b'"throws": "many"', "damaged"),
        (b"{", b"\xff", "damaged"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(right, wrong, said):
    assert right in SAMPLE
    with pytest.raises(InputError, match=said):
        lesson.read(SAMPLE.replace(right, wrong))


def test_a_tournament_is_not_taken_for_a_lesson():
    with pytest.raises(InputError, match="not a lesson"):
        lesson.load(SAMPLES / "version-1.mcdesk")
