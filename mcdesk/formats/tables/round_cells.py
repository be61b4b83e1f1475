"""Reads one round of one player, such as 12w1 or +B4, in a given notation."""

import re
from functools import cache, lru_cache

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.listing.spelling import CrosstableCell, parse_pairing, plain
from mcdesk.formats.words.notations import BYES, FORFEIT, SCORED_BYE, Notation
from mcdesk.formats.words.results import OUTCOMES
from mcdesk.tournament.result import Outcome

_WORD_FIRST = re.compile(rf"(?:{SCORED_BYE}) ?\(?([10½+=])\)?")
_SCORE_FIRST = re.compile(rf"([-10½+=]) ?(?:{FORFEIT} )?\(?(?:{SCORED_BYE})\)?(?<!-)")
_BYES = {re.compile(pattern): outcome for outcome, pattern in BYES.items()}
_BY_FORFEIT = {Outcome.WIN: Outcome.FORFEIT_WIN, Outcome.LOSS: Outcome.FORFEIT_LOSS}


@lru_cache(maxsize=1 << 16)
def cell_in(text: str, notation: Notation) -> CrosstableCell | None:
    """None if the notation has no such spelling."""
    spelled = plain(text)
    for pattern in _patterns(notation):
        if match := pattern.fullmatch(spelled):
            parts = match.groupdict()
            colour, outcome = parts.get("colour"), notation.scores.get(parts["score"])
            if colour == FORFEIT:
                colour, outcome = None, outcome and _BY_FORFEIT.get(outcome, outcome)
                if not outcome:
                    continue
            has_white = colour in notation.white if colour else None
            return CrosstableCell(int(parts["opponent"]) or None, has_white, outcome)
    if outcome := _bye(spelled):
        return CrosstableCell(None, None, outcome)
    try:
        return parse_pairing(text)
    except InputError:
        return None


def is_unscored_bye(text: str) -> bool:
    spelled = plain(text)
    is_word = spelled[:1].isalpha() and is_bye(spelled)
    return is_word and not any(pattern.fullmatch(spelled) for pattern in _BYES)


def _bye(spelled: str) -> Outcome | None:
    if match := _WORD_FIRST.fullmatch(spelled) or _SCORE_FIRST.fullmatch(spelled):
        return OUTCOMES[match[1]]
    if is_unscored_bye(spelled):
        return Outcome.LOSS
    return next((outcome for pattern, outcome in _BYES.items() if pattern.fullmatch(spelled)), None)


@cache
def _patterns(notation: Notation) -> list[re.Pattern[str]]:
    parts = {
        "opponent": "(?P<opponent>[0-9]{1,4})",
        "colour": f"(?P<colour>[{notation.white}{notation.black}{FORFEIT}])",
        "score": f"(?P<score>{'|'.join(map(re.escape, notation.scores))})",
    }
    return [re.compile(pattern.format(**parts)) for pattern in notation.patterns]
