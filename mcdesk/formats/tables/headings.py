"""What a line above or between tables announces: a round, a group, results or standings."""

import re

from mcdesk.formats.words import headings as words

LONGEST = 120

_ROUND = (
    rf"{words.ROUND_WORD}\.? ?#?(\d{{1,4}})\b"
    # Not the board and initial of '1 R. Smith'.
    rf"|(\d{{1,4}})(?:\.|e|ste|de|st|nd|rd|th)? ?(?!r\b\.? ?\w){words.ROUND_WORD}\b"
    rf"|(?:{'|'.join(f'({each})' for each in words.ORDINALS)}) (?:{words.LONG_ROUND_WORD})\b"
)
_ROUND_FIRST = re.compile(
    rf"[-=#*> ]*(?:(?:{words.RESULTS})[ :,/-]+(?:(?:{words.LINKING}) )*)*(?:{_ROUND})", re.I
)
_ROUND_LATER = re.compile(rf"(?<!\w)(?=\d|{words.LONG_ROUND_WORD})(?:{_ROUND})", re.I)
_NOT_THIS_ROUND = re.compile(  # the second is a date: 'next round 3 March'
    rf"\b(?:{words.AFTER})\b|\b(?:{words.NEXT}) {words.ROUND_WORD} \d+(?:\w*\.? \w|[./-]\d)", re.I
)
_NEXT_ROUND = re.compile(rf"\b(?:{words.NEXT}) (?:{words.LONG_ROUND_WORD}|week|woche)\b", re.I)
_RESULTS = re.compile(rf"\W*(?:{words.RESULTS})\W*", re.I)
_STANDINGS = re.compile(rf"\b(?:{words.STANDINGS})\b(?! \d)", re.I)  # not 'Table 1'
_GROUP = re.compile(rf"\b(?:{words.GROUP})\b|^\W*open\W*$", re.I)


def round_heading(text: str) -> int | None:
    """For a text that starts with it, as 'Results of round 3' does."""
    return _number(_ROUND_FIRST.match(text))


def round_in(line: str) -> int | None:
    """For a line that is no game. The round may follow a name, as in 'Group B, round 3'."""
    if number := round_heading(line):
        return number
    is_other = len(line) > LONGEST or _NOT_THIS_ROUND.search(line) or announces_standings(line)
    match = None if is_other else _ROUND_LATER.search(line)
    return (
        _number(match) if match and not re.match(r" [a-z]{2,} [a-z]", line[match.end() :]) else None
    )


def after_round(text: str) -> str:
    match = _ROUND_FIRST.match(text)
    return text[match.end() :] if match else text


def without_round(line: str) -> str:
    """'Group B' of 'Group B, round 3' and of 'Round 3: Group B'."""
    if match := _ROUND_FIRST.match(line) or _ROUND_LATER.search(line):
        line = line[: match.start()] or line[match.end() :]
    return line.strip(" #*=>,:;/|-–—")


def announces_games(line: str) -> bool:
    found = round_in(line) or _RESULTS.fullmatch(line) or announces_next_round(line)
    return bool(found) and not announces_standings(line)


def announces_next_round(line: str) -> bool:
    return len(line) <= LONGEST and bool(_NEXT_ROUND.search(line))


def announces_standings(line: str) -> bool:
    return len(line) <= LONGEST and bool(_STANDINGS.search(line))


def names_a_group(line: str) -> bool:
    return len(line) <= LONGEST and line.count(" ") < 8 and bool(_GROUP.search(line))


def _number(match: re.Match[str] | None) -> int | None:
    if not match:
        return None
    return int(match[1] or match[2] or (match.lastindex or 0) - 2) or None
