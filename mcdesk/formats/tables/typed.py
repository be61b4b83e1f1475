"""Games typed as lines, such as 'Ada - Bram 1-0' or 'Ada 1-0 Bram'."""

import re
from collections import Counter
from collections.abc import Iterator

from mcdesk.errors import InputError
from mcdesk.formats.listing.spelling import parse_result
from mcdesk.formats.tables.game_row import both_names
from mcdesk.formats.tables.grid import Row, Sheet
from mcdesk.formats.tables.header import Header, Layout
from mcdesk.formats.tables.sections import Section, round_heading
from mcdesk.formats.tables.titles import Column
from mcdesk.tournament.result import Result
from mcdesk.wording import say

MOST_WORDS = 30
LONGEST_RESULT = 5  # words, as in '1 - 0 by forfeit'

_BOARD = re.compile(r"\d+[.)]? ")
_MISTYPED = re.compile(r"\d[-–:]\w")  # passed on as a result, so that it is refused
_NO_NAME = re.compile(r"½|(?:^| )[01=*.] [01=*.](?: |$)|^[\d\W]*$|,.*,")


def section_of(sheet: Sheet) -> Section | None:
    glue = ", " if sheet.delimiter == "," else " "
    rows, titles, games = [], [], 0
    for row in sheet.rows:
        text = glue.join(row.filled)[:300]
        cells = None if round_heading(text) else _game(text)
        if not cells or any(_NO_NAME.search(name) for name in cells[:2]):
            cells = [text]
        games += len(cells) > 1
        if games:
            rows.append(Row(row.place, cells))
        else:
            titles.append(text)
    lines = sum(not round_heading(row.cells[0]) for row in rows)
    if 2 * games <= lines or games <= len(titles) // 3:
        return None
    _part_names_from_remarks([row.cells for row in rows if len(row.cells) > 1])
    note = say("Each line is read as a game, with White named first.")
    return Section(
        sheet,
        Header.of(Column.WHITE, Column.BLACK, Column.RESULT),
        Layout.GAMES,
        titles,
        rows,
        [note],
    )


def _game(text: str) -> list[str] | None:
    """White, Black and the result."""
    text = text[board.end() :] if (board := _BOARD.match(text)) else text
    for before, result, after in _results(text.split()[:MOST_WORDS]):
        names = both_names(before.rstrip(",: -–"))
        if len(names) == 2 and all(names) and (not after or f"{names[0]} " in before):
            return [*names, result]  # what follows is a remark, such as the opening
        if after:
            return [before, after, result]
    names = both_names(text)
    return [*names, ""] if len(names) == 2 and f"{names[0]} " in text else None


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
        text = re.sub(r"^\(([^()]*)\)$", r"\1", " ".join(words[start:end]).rstrip(",;"))
        if _is_result(text, ends_line=end == count):
            yield " ".join(words[:start]), text, " ".join(words[end:])


def _is_result(text: str, ends_line: bool) -> bool:
    """Not what may end a name: Gukesh D, Team 1, Jan de Wit, Zhao Nan."""
    if re.fullmatch(r"[01½] [-–]|[-–] [01½]", text):  # as in 'Team 1 - Team 2'
        return False
    try:
        result = parse_result(text)
    except InputError:
        return ends_line and bool(_MISTYPED.fullmatch(text))
    if text.isalpha():
        is_word = len(text) > 3 and (text.islower() or len(text) > 4 or result is Result.DRAW)
        return is_word and result in (None, Result.DRAW)
    if result is None:
        return ends_line or text == "*" or (text[:1].isalpha() and len(text) > 3)
    return len(text) > 1 or text in "½="


def _part_names_from_remarks(games: list[list[str]]) -> None:
    """In 'Ada - Bram next week', where Bram plays elsewhere, the rest stands for the result."""
    uses = Counter(name for game in games for name in game[:2])
    for game in (game for game in games if not game[2] and uses[game[1]] == 1):
        for space in reversed([*re.finditer(" ", game[1])]):
            name, rest = game[1][: space.start()], game[1][space.end() :]
            if name in uses and rest == rest.lower() and not re.fullmatch(r"\(\d+\)", rest):
                game[1:] = name, rest
                break
