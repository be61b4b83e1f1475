"""Results, ratings and rounds, in the ways that people and programs spell them."""

import re
from functools import lru_cache
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.words import results as words
from mcdesk.formats.words.headings import MONTH, ROUND_WORD
from mcdesk.tournament.player import RATING
from mcdesk.tournament.result import (
    BY_OUTCOMES,
    PLAINER,
    USUAL_RESULTS,
    Outcome,
    Result,
    usual_result,
)
from mcdesk.wording import say

_DASHES = str.maketrans("‐‑‒–—―−⁄", "-------/")
_FRACTION = re.compile(r"[.,/]\d")
_HALF = re.compile(r"(?<![\d.,])(?:1/2|0?[.,]50*)(?!\d)")
_WHOLE = re.compile(r"(?<![\d.,])([01])[.,]0+(?![\d.])")
_UNPLAYED = re.compile(words.UNPLAYED)
_SIDE = r"(½[+-]|[10][fkr]?|[½=+-])"
_BOTH_SIDES = re.compile(rf"{_SIDE}(?: ?[-:/] ?| ){_SIDE}")
_BY_FORFEIT = re.compile(rf"(.+?) ?\(?(?:{words.BY_FORFEIT})\.?\)?")
_ARMAGEDDON = re.compile(r"(?:½ ?[-:] ?½|½|=) ?\((.+)\)")
_WINNER = re.compile(rf"(?:({words.WHITE})|{words.BLACK}|b)(?: (?:{words.WINS}))?")
_FORFEITS = {
    Result.WHITE_WINS: Result.WHITE_WINS_BY_FORFEIT,
    Result.BLACK_WINS: Result.BLACK_WINS_BY_FORFEIT,
    Result.BOTH_LOSE: Result.DOUBLE_FORFEIT,
}
_OPPONENT_FIRST = re.compile(r"(\d{1,4})(?: ?([wbsz]) ?| |(?=[-+=]))(.*)")
_DATE_OR_TIME = re.compile(
    rf"{MONTH}[-. /]+\d+|\d+[-. /]+{MONTH}.*|\d+[-./]\d+[-./]\d+.*|\d+:\d\d(:\d\d)?( [ap]m)?"
    r"|[34]\d{4}"  # a date's serial number
)
_ROUND_OR_GAME = rf"(?:{ROUND_WORD}|game|partij|partie)"
_ROUND = re.compile(
    rf"(?:{_ROUND_OR_GAME}\.? ?)?(\d{{1,9}})(?:[-.,/][\d?]+)*(?:\.|e|ste|de|st|nd|rd|th)?"
    rf"(?: ?{_ROUND_OR_GAME}\.?)?(?: ?[(:].*)?"
)


class CrosstableCell(NamedTuple):
    """A crosstable's cell."""

    opponent: int | None  # by their number in the table
    has_white: bool | None
    outcome: Outcome | None


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower case, single spaces, one kind of dash, and 1, ½ or 0 for a score."""
    text = " ".join(text.casefold().translate(_DASHES).split()).removeprefix("'")
    if not _FRACTION.search(text):
        return text
    return _WHOLE.sub(r"\1", _HALF.sub("½", text))


@lru_cache(maxsize=256)
def parse_result(text: str) -> Result | None:
    """White's side first; a lone score is White's. None for a game not yet played."""
    spelled = plain(text)
    if _UNPLAYED.fullmatch(spelled):
        return None
    if result := _result(spelled):
        return result
    if _is_match_score(spelled):
        raise InputError(
            say(
                "{text} is not a result but a match score. Give each game a row of its own.",
                text=quoted(text),
            )
        )
    refuse_date(text, "1-0")
    raise InputError(
        say("{text} is not a result. Write 1-0, ½-½ or 0-1, or leave it empty.", text=quoted(text))
    )


def spells_a_result(text: str) -> bool:
    """Whether `parse_result` takes it. This spares wording an error that nobody will see."""
    spelled = plain(text)
    return bool(_UNPLAYED.fullmatch(spelled) or _result(spelled))


def _result(spelled: str) -> Result | None:
    if result := _simple_result(spelled):
        return result
    if (match := _BY_FORFEIT.fullmatch(spelled)) and (result := _simple_result(match[1])):
        return _FORFEITS.get(result) if result.over_the_board else result
    if (match := _ARMAGEDDON.fullmatch(spelled)) and (result := _simple_result(match[1])):
        return after_armageddon(result)
    return None


def _is_match_score(spelled: str) -> bool:
    sides = [side.strip() for side in re.split("[-:]", spelled)]
    points = [parse_points(side) for side in sides if not re.match(r"0\d|\d{3}|.*/", side)]
    if len(sides) != 2 or len(points) != 2 or None in points or re.search(r":\d\d$", spelled):
        return False
    total = sum(filter(None, points))
    return total > 1 and total % 1 == 0


def _simple_result(spelled: str) -> Result | None:
    if spelled in words.OUTCOMES:
        return usual_result(words.OUTCOMES[spelled])
    if match := _BOTH_SIDES.fullmatch(spelled):
        return result_of(words.OUTCOMES[match[1]], words.OUTCOMES[match[2]])
    if match := _WINNER.fullmatch(spelled):
        return Result.WHITE_WINS if match[1] else Result.BLACK_WINS
    return words.WHOLE_RESULTS.get(spelled)


def result_of(white: Outcome, black: Outcome) -> Result | None:
    """None if no game ends so. A forfeit may be marked on one side only, as in + against 0."""
    if result := BY_OUTCOMES.get((white, black)):
        return result
    as_played = {Outcome.FORFEIT_WIN: Outcome.WIN, Outcome.FORFEIT_LOSS: Outcome.LOSS}
    played = BY_OUTCOMES.get((as_played.get(white, white), as_played.get(black, black)))
    return _FORFEITS.get(played) if played else None


def standard_result(result: Result | None) -> str:
    """The nearest of the four results that PGN knows."""
    nearest = PLAINER.get(result, result) if result else None
    return nearest.value if nearest and nearest in USUAL_RESULTS else "*"


def after_armageddon(armageddon: Result) -> Result:
    """A drawn game's result once its Armageddon is known, in which a draw is Black's win."""
    won = armageddon.white in (Outcome.WIN, Outcome.FORFEIT_WIN)
    return Result.WHITE_WINS_ARMAGEDDON if won else Result.BLACK_WINS_ARMAGEDDON


def by_forfeit(result: Result) -> Result:
    return _FORFEITS.get(result, result)


def parse_outcome(text: str) -> Outcome | None:
    """One player's own score, perhaps after the opponent and colour: '½', '8w 1'."""
    return parse_pairing(text).outcome


def parse_pairing(text: str) -> CrosstableCell:
    spelled = plain(text)
    if spelled in words.OUTCOMES or _UNPLAYED.fullmatch(spelled):
        return CrosstableCell(None, None, words.OUTCOMES.get(spelled))
    match = _OPPONENT_FIRST.fullmatch(spelled)
    if match and (match[3] in words.OUTCOMES or _UNPLAYED.fullmatch(match[3])):
        has_white = match[2] == "w" if match[2] else None
        return CrosstableCell(int(match[1]) or None, has_white, words.OUTCOMES.get(match[3]))
    refuse_date(text, "1/2")
    raise InputError(
        say("{text} is not a score. Write 1, ½ or 0, or + or - for a forfeit.", text=quoted(text))
    )


@lru_cache(maxsize=4096)
def parse_rating(text: str) -> int | None:
    """None for an unrated player. Marks around the number, as in 1850P or ~1500, are dropped."""
    if not any(map(str.isdigit, text)):
        return None
    match = re.fullmatch(r"\D{0,5}?(-?\d(?:[.,'’\s]\d{3}|\d{0,8}))(?:[.,]\d+)?(?:\D.*)?", text)
    if not match:
        raise InputError(say("{text} is not a rating.", text=quoted(text)))
    rating = int(re.sub(r"[^-\d]", "", match[1]))
    return None if rating in (0, -1) else RATING.check(rating)


@lru_cache(maxsize=4096)
def parse_round(text: str) -> int | None:
    """'3', 'Round 3', '3. Runde', and '3.2' for its second board. None where it has no number."""
    spelled = " ".join(text.casefold().translate(_DASHES).split())
    if not any(map(str.isdigit, spelled)):
        return None
    if (match := _ROUND.fullmatch(spelled)) and not re.search(r"\d[-./]\d{4}|\d{4}[-./]", spelled):
        return int(match[1]) or None
    refuse_date(text, "1.1")
    raise InputError(say("{text} is not the number of a round.", text=quoted(text)))


def parse_points(text: str) -> float | None:
    """A printed total such as 6,5 or 6½ or 6.5/9. None for anything else."""
    match = re.fullmatch(r"(\d{1,5}(?:[.,]\d{1,4})?)? ?(½)?(?: ?/ ?\d+)?", text)
    if not match or not (match[1] or match[2]):
        return None
    return float((match[1] or "0").replace(",", ".")) + (0.5 if match[2] else 0)


def refuse_date(text: str, original: str) -> None:
    if _DATE_OR_TIME.fullmatch(text.strip().casefold()):
        raise InputError(
            say(
                "{text} is a date or time: a spreadsheet probably made it from something like "
                "{original}. Format the column as text and type it again.",
                text=quoted(text),
                original=original,
            )
        )


def quoted(text: str) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in text.strip()[:41])
    return f"'{text[:40]}…'" if len(text) > 40 else f"'{text}'"
