"""A cell of a crosstable by opponent: one player's scores against another, such as '1 ½'."""

import re
from collections.abc import Sequence
from functools import lru_cache

from mcdesk.errors import InputError
from mcdesk.formats.listing.spelling import parse_outcome, parse_points, parse_result, plain
from mcdesk.formats.words.results import OUTCOMES
from mcdesk.tournament.result import Outcome
from mcdesk.wording import say

WHOLE_RESULT = re.compile(r"[10½] ?- ?[10½]")
_RUN = re.compile(r"[10½=+\-*.·_?](?:[ ,;/]*[10½=+\-*.·_?])*")


def is_readable(text: str) -> bool:
    try:
        outcomes_in(plain(text))
    except InputError:
        return text in ("2", "3")
    return plain(text) in OUTCOMES or not re.search(r"[2-9]|\d ?[wbsz]", plain(text))


@lru_cache(maxsize=1024)
def outcomes_in(text: str) -> Sequence[Outcome | None]:
    if (parse_points(text) or 0) > 1 and not _RUN.fullmatch(text) and len(text) < 5:
        raise InputError(
            say("'{text}' is the score of a team or of several games, not of one game.", text=text)
        )
    if " | " in text:
        return [outcome for part in text.split(" | ") for outcome in outcomes_in(part)]
    if re.fullmatch(r"[10½][fkr]?(?: [10½][fkr]?)+", text):
        return [parse_outcome(word) for word in text.split()]
    if text in ("½+", "½-") or not _RUN.fullmatch(text):
        return [parse_outcome(text)]
    if WHOLE_RESULT.fullmatch(text):
        result = parse_result(text)  # the whole result, with the row's player first
        return [result.white if result else None]
    return [parse_outcome(sign) for sign in re.findall(r"[^ ,;/]", text)]
