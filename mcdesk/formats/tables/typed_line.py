"""One typed line, such as 'Ada - Bram 1-0', 'Ada 1-0 Bram' or 'Eva bye'."""

import re
from collections.abc import Iterator

from mcdesk.formats.listing.spelling import parse_result, spells_a_result
from mcdesk.formats.tables.looks import BETWEEN_NAMES, holds_result, is_round_cell, tells_a_game
from mcdesk.formats.tables.shapes.game_row import both_names
from mcdesk.formats.words.headings import BOARD, MONTH
from mcdesk.formats.words.results import HAS, NOBODY
from mcdesk.tournament.result import Result

MOST_WORDS = 30
LONGEST_RESULT = 5  # words, as in '1 - 0 by forfeit'
LONGEST_IN_WORDS = 10  # of a game without a figure or a dash, such as 'Ada remise Bram'

_BOARD = re.compile(rf"(?:(?:{BOARD})\.? ?\d+[.):]? |\d+[.):]? |[a-z]\) )?", re.I)
_TIME = re.compile(  # or the stamp of a chat's message
    r"^\[?(?:[\d./-]{6,10},? )?\d\d?:\d\d(?::\d\d)?(?: [ap]m)?(?:, [\d./-]{6,10})?\]?(?: -)? ", re.I
)
_DATE = re.compile(
    rf"^(?:\d{{1,4}}[-./]\d\d?(?:[-./]\d{{2,4}})?\.?|\d\d?\.? {MONTH}\.?(?: \d{{4}})?(?=:))[:,]? ",
    re.I,
)
_LABEL = re.compile(r"^(?:[^\s:]+ ){0,2}[^\s:]+: ")  # 'Postponed game: Ada - Bram'
_SIGNS = re.compile(r"[-–—\d½=+*]")
_RESULT_FIRST = re.compile(r"^((?:[10½]|1/2) ?[-–:] ?(?:[10½]|1/2)):? (\D.*)")
_OWN_SCORE = r"([^\W\d][^\d:½]*?) ([10½]|0[.,]5|1/2)"
_SCORE_EACH = re.compile(rf"{_OWN_SCORE}(?: [-–])? {_OWN_SCORE}")  # 'Ada 1 Bram 0'
_WEAK_VERSUS = re.compile(r" [x:/] (?=[^\W\d])")  # only a result shows that it parts two names
_DRESSED = re.compile(r"\(([^()]+)\)|(.+[-–:] ?[10½])[.!]+")  # a result, in brackets or with a stop
_HALF_A_RESULT = re.compile(r"[01½] [-–]|[-–] [01½]")  # as in 'Team 1 - Team 2'
_COLOUR = re.compile(r" \(([wbzsn])\)$")
_MISTYPED = re.compile(r"\d(?:[.,]5|½)?[-–:](?:\w|\d[.,]5|\d½)")  # passed on, so that it is refused
_NO_NAME = re.compile(r"½|(?:^| )(?:[01=*.] [01=*.]|[=+])(?: |$)|^[\d\W]*$|,.*,")
_AFTER_A_RESULT = re.compile(r"(?<=[-–: ][01½])[,;] |(?<=1/2)[,;] |(?<=0[.,]5)[,;] ")
_SCORE = r"(?: \(?([10½]|0[.,]5|1/2)\)?)?"
_BYE_LAST = re.compile(rf"(.+?):? (?:(?:{HAS}) )?\(?({NOBODY})\)?{_SCORE}\.?", re.IGNORECASE)
_SCORED_BYE = re.compile(rf"({NOBODY}){_SCORE}", re.IGNORECASE)
_BYE_FIRST = re.compile(rf"({NOBODY})s?: (.+?){_SCORE}\.?", re.IGNORECASE)


def games_in(line: str) -> list[list[str]]:
    """For each game White, Black and the result, and a further result if one follows."""
    if tells_a_game(line):
        return []
    parts = _AFTER_A_RESULT.split(line)
    games = [_game(part) for part in parts]
    if len(parts) > 1 and not all(games):
        games = [_game(line)]
    return [_white_first(g) for g in games if g and not any(map(_is_no_name, g[:2]))]


def bye_in(line: str) -> list[str] | None:
    """As a game against the word for a bye. Only a known name makes that more than a remark."""
    line = _without_board(line)
    if match := _BYE_FIRST.fullmatch(line):
        return [match[2], match[1], match[3] or ""]
    if not BETWEEN_NAMES.search(line) and (match := _BYE_LAST.fullmatch(line)):
        return [match[1].rstrip(","), match[2], match[3] or ""]
    return None


def _without_board(line: str) -> str:
    return _BOARD.sub("", _DATE.sub("", _TIME.sub("", line.lstrip("-*•> "))), count=1)


def _is_no_name(text: str) -> bool:
    return bool(_NO_NAME.search(text)) or any(map(is_round_cell, text.split()[2:]))


def _game(text: str) -> list[str] | None:
    first = _RESULT_FIRST.match(text)
    if first and holds_result(first[1]) and not holds_result(first[2]):
        text = f"{first[2]} {first[1]}"
    text = _without_label(_without_board(text))
    if game := _with_a_score_each(text):
        return game
    words = text.split()[:MOST_WORDS]
    is_prose = len(words) > LONGEST_IN_WORDS and not (
        _SIGNS.search(text) or BETWEEN_NAMES.search(text)
    )
    for before, result, after in () if is_prose else _results(words):
        if holds_result(before):
            continue
        names = both_names(before.rstrip(",: -–"))
        if len(names) == 1 and not after and holds_result(result):
            names = _WEAK_VERSUS.split(names[0])
        if len(names) == 2 and all(names) and (not after or f"{names[0]} " in before):
            # What follows is a remark, such as the opening, or else it must be reported.
            return [*names, result, *[after] * holds_result(after)]
        if after:
            return [before, after, result]
    names = both_names(text)
    if len(names) == 2 and (bye := _SCORED_BYE.fullmatch(names[1])):
        return [names[0], bye[1], bye[2] or ""]
    return [*names, ""] if len(names) == 2 and f"{names[0]} " in text else None


def _without_label(text: str) -> str:
    label = _LABEL.match(text)
    if not label or BETWEEN_NAMES.search(label[0]):
        return text
    rest = text[label.end() :]
    return rest if holds_result(rest) and BETWEEN_NAMES.search(rest) else text


def _with_a_score_each(text: str) -> list[str] | None:
    """Not a total, as in 'Ada 0 out of 1' or 'Ada 1 NED 0'."""
    if not (match := _SCORE_EACH.fullmatch(text)):
        return None
    white, black, result = match[1], match[3], f"{match[2]}-{match[4]}"
    is_name = (black.islower(), black.isupper()) == (white.islower(), white.isupper())
    return [white, black, result] if is_name and holds_result(result) else None


def _white_first(game: list[str]) -> list[str]:
    """Of 'Ada (w) - Bram' and 'Bram (b) - Ada'. Opposite (n), as in French, (b) is White."""
    first, second = ("".join(_COLOUR.findall(name)) for name in game[:2])
    names = [_COLOUR.sub("", name) for name in game[:2]]
    if second == "w" or (first not in ("", "w") and second != "n"):
        result = parse_result(game[2]) if spells_a_result(game[2]) else None
        return [*names[::-1], result.mirrored().value if result else game[2], *game[3:]]
    return [*names, *game[2:]]


def _results(words: list[str]) -> Iterator[tuple[str, str, str]]:
    """Each run of words that spells a result, with the text around it. A line's end comes first."""
    count = len(words)
    runs = [(start, count) for start in range(max(1, count - LONGEST_RESULT), count)]
    runs += [
        (start, end)
        for start in range(1, count)
        for end in range(min(start + LONGEST_RESULT, count - 1), start, -1)
    ]
    for start, end in runs:
        text = " ".join(words[start:end]).rstrip(",;")
        text = match[1] or match[2] if (match := _DRESSED.fullmatch(text)) else text
        if _is_result(text, ends_line=end == count):
            yield " ".join(words[:start]), text, " ".join(words[end:])


def _is_result(text: str, ends_line: bool) -> bool:
    """Not what may end a name: Gukesh D, Team 1, Jan de Wit, Zhao Nan."""
    if _HALF_A_RESULT.fullmatch(text):
        return False
    if not spells_a_result(text):
        return ends_line and bool(_MISTYPED.fullmatch(text))
    result = parse_result(text)
    if text.isalpha():
        is_word = len(text) > 3 and (text.islower() or len(text) > 4 or result is Result.DRAW)
        is_word |= ends_line and text.islower() and len(text) == 3 and text != "nan"  # rem, tbc
        return is_word and result in (None, Result.DRAW)
    if result is None:
        return ends_line or text == "*" or (text[:1].isalpha() and len(text) > 3)
    return len(text) > 1 or text in "½="
