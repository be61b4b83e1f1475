"""A script for the first release may shorten any flag as far as it was then unique."""

import json
from pathlib import Path

import pytest

from mcdesk.cli.dispatch import parser_of
from mcdesk.cli.flags.abbreviations import spelled_out

RELEASED = json.loads(Path(__file__).with_name("released_flags.json").read_text())


@pytest.mark.parametrize("command", RELEASED)
def test_every_flag_is_still_there_and_can_be_shortened_as_before(command):
    flags, manual = RELEASED[command], parser_of(command).format_help()
    for flag in flags:
        assert flag in manual
        for start in (flag[:length] for length in range(3, len(flag) + 1)):
            if sum(other.startswith(start) for other in flags) == 1:
                assert spelled_out(command, [f"{start}=1", "--", start]) == [
                    f"{flag}=1",
                    "--",
                    start,
                ]


def test_a_later_flag_does_not_take_over_a_short_one(cli):
    whole = cli("buffon", "--throws", 100, "--length", 0.5)
    assert whole[0] == 0
    assert cli("buffon", "--throws", 100, "--l", 0.5) == whole
