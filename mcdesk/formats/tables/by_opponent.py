"""The classic matrix: a column for each opponent, and in a cell the scores against them."""

import itertools
import re
from collections.abc import Iterator

from mcdesk.errors import InputError
from mcdesk.formats.listing.listing import ListedGame, Listing
from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.sides import Side, joined
from mcdesk.formats.listing.spelling import parse_outcome, parse_points, parse_result, plain
from mcdesk.formats.tables.grid import Row
from mcdesk.tournament.result import Outcome, usual_result
from mcdesk.tournament.rules import PRESETS
from mcdesk.tournament.systems.catalogue import ROUND_ROBIN
from mcdesk.tournament.tournament import GAMES
from mcdesk.wording import say

Cells = dict[tuple[int, int], tuple[Place, list[str]]]
Scores = dict[tuple[int, int], tuple[Place, list[Outcome | None]]]

_WHOLE_RESULT = re.compile(r"[10½] ?- ?[10½]")
_RUN = re.compile(r"[10½=+\-*.·_?](?:[ ,;/]*[10½=+\-*.·_?])*")


def add_games(listing: Listing, rows: list[Row], spans: dict[int, range], by_colour: bool) -> None:
    """`spans` has the columns of each row's player. `by_colour`: the table says rows have White."""
    GAMES.check(len(rows) * (len(rows) - 1) // 2)
    real = [i for i, entrant in enumerate(listing.entrants) if not is_bye(entrant.person.name)]
    texts = {
        (own, other): [plain(rows[own].cell(column)) for column in spans[other]]
        for own, other in itertools.permutations(real, 2)
    }
    spellings = {text for cell in texts.values() for text in cell}
    instead = {}
    if "3" in spellings and not spellings & {"2", "½", "="}:
        instead = {"3": "1", "1": "½"}
        listing.scoring = PRESETS["three-points"].scoring
        listing.notes.append(
            say("The scores are read as 3 for a win, 1 for a draw and 0 for a loss.")
        )
    cells = {
        (own, other): (rows[own].at(spans[other][0]), [instead.get(text, text) for text in cell])
        for (own, other), cell in texts.items()
    }
    scores = {} if by_colour else _scores(cells)
    if not any("+" in text for text in spellings) and _clear_dashes(scores):
        listing.notes.append(say("A dash for both players is read as a game not yet played."))
    are_results = all(map(_WHOLE_RESULT.fullmatch, spellings - {"", "*", "-"}))
    if by_colour or (are_results and _is_lopsided(scores)):
        listing.games = list(_home_and_away(listing, cells))
        listing.notes.append(
            say("Each cell is read as a game in which the row's player has White.")
        )
    else:
        listing.games = _mirrored_games(listing, scores, real)
    listing.entrants = [listing.entrants[index] for index in real]
    listing.system = listing.system or ROUND_ROBIN


def _scores(cells: Cells) -> Scores:
    scores = {}
    for pair, (place, texts) in cells.items():
        with place.blamed():
            scores[pair] = place, [outcome for text in texts for outcome in _outcomes(text)]
    return scores


def _outcomes(text: str) -> list[Outcome | None]:
    if (parse_points(text) or 0) > 1 and not _RUN.fullmatch(text) and len(text) < 5:
        raise InputError(
            say("'{text}' is the score of a team or of several games, not of one game.", text=text)
        )
    if text in ("½+", "½-") or not _RUN.fullmatch(text):
        return [parse_outcome(text)]
    if _WHOLE_RESULT.fullmatch(text):
        result = parse_result(text)  # the whole result, with the row's player first
        return [result.white if result else None]
    return [parse_outcome(sign) for sign in re.findall(r"[^ ,;/]", text)]


def _clear_dashes(scores: Scores) -> bool:
    """Where nobody wins by forfeit, a dash that has no score opposite only holds a place."""
    dashes = [
        (cell, at)
        for (own, other), (_, cell) in scores.items()
        for at, outcome in enumerate(cell)
        if outcome is Outcome.FORFEIT_LOSS and scores[other, own][1][at : at + 1] != [Outcome.WIN]
    ]
    for cell, at in dashes:
        cell[at] = None
    return bool(dashes)


def _is_lopsided(scores: Scores) -> bool:
    """Whether too many cells differ from their mirror cells to be slips of the pen."""
    pairs = [(cell[0], scores[other, own][1][0]) for (own, other), (_, cell) in scores.items()]
    mirrored = [usual_result(own).black is other for own, other in pairs if own and other]
    return 3 * mirrored.count(False) > len(mirrored)


def _home_and_away(listing: Listing, cells: Cells) -> Iterator[ListedGame]:
    people = [entrant.person for entrant in listing.entrants]
    for (own, other), (place, texts) in cells.items():
        with place.blamed():
            results = [parse_result(text) for text in texts if text] or [None]
        yield from (ListedGame(place, people[own], people[other], None, each) for each in results)


def _mirrored_games(listing: Listing, scores: Scores, real: list[int]) -> list[ListedGame]:
    """Some tables put each player's game with White first, so mirror cells run the other way.

    In the wrong order, scores contradict each other or stand opposite blanks and count twice.
    """
    readings, problems = [], []
    for step in (1, -1) if any(cell[1:] for _, cell in scores.values()) else (1,):
        try:
            readings.append(_games(listing, scores, real, step))
        except InputError as problem:
            problems.append(problem)
    if not readings:
        raise problems[0]
    return min(readings, key=lambda games: sum(game.result is not None for game in games))


def _games(listing: Listing, scores: Scores, real: list[int], step: int) -> list[ListedGame]:
    cycles = max((len(cell) for _, cell in scores.values()), default=1)
    GAMES.check(cycles * len(scores) // 2)
    games = []
    for cycle, (own, other) in itertools.product(range(cycles), itertools.combinations(real, 2)):
        sides = []
        for player, opponent, order in ((own, other, 1), (other, own, step)):
            place, cell = scores[player, opponent]
            outcome = cell[::order][cycle] if cycle < len(cell) else None
            sides.append(Side(place, listing.entrants[player], None, outcome))
        games.append(joined(sides[0], sides[1], None))
    return games
