"""The classic matrix: a column for each opponent, and in a cell the scores against them."""

import itertools
import re
from collections.abc import Iterator

from mcdesk.errors import InputError
from mcdesk.formats.listing.evidence import scoring_note
from mcdesk.formats.listing.listing import ListedGame, Listing
from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.sides import Side, joined
from mcdesk.formats.listing.spelling import parse_result, plain
from mcdesk.formats.tables.grid import ALIGNED, Row
from mcdesk.formats.tables.guidance import RESULT, SCORE, Guidance
from mcdesk.formats.tables.header import column_titled
from mcdesk.formats.tables.shapes.score_cells import WHOLE_RESULT, outcomes_in
from mcdesk.formats.tables.table import ProposedTable
from mcdesk.formats.words.columns import Column
from mcdesk.tournament.result import Outcome, usual_result
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.systems.catalogue import ROUND_ROBIN
from mcdesk.tournament.tournament import GAMES
from mcdesk.wording import say, shortlist

Cells = dict[tuple[int, int], tuple[Place, list[str]]]
Scores = dict[tuple[int, int], tuple[Place, list[Outcome | None]]]


def add_games(listing: Listing, table: ProposedTable, rows: list[Row]) -> None:
    _refuse_misfit(table, rows)
    colours = [column_titled(word) for word in re.findall(r"\w+", table.corner)]
    colours = [colour for colour in colours if colour]
    if colours == [Column.BLACK, Column.WHITE]:
        raise rows[0].place.problem(
            say("With Black in the rows, a result could be either player's. Put White in the rows.")
        )
    by_colour = colours == [Column.WHITE, Column.BLACK]
    GAMES.check(len(rows) * (len(rows) - 1) // 2)
    real = [i for i, entrant in enumerate(listing.entrants) if not is_bye(entrant.person.name)]
    cells: Cells = {}
    for own, other in itertools.permutations(real, 2):
        row, span = rows[own], table.columns[other + 1]
        pair = (other, own) if table.is_transposed else (own, other)
        cells[pair] = row.at(span[0]), [plain(row.cell(column)) for column in span]
    if table.is_transposed:
        listing.notes.append(
            say("Each cell is read as the score of its column's player, since the totals fit that.")
        )
    spellings = {text for _, cell in cells.values() for text in cell}
    if scoring := _other_scoring(spellings):
        listing.scoring = scoring
        listing.notes.append(scoring_note(scoring))
        instead = {f"{scoring.win:g}": "1", "1": "½"}
        for _, cell in cells.values():
            cell[:] = [instead.get(text, text) for text in cell]
    scores = {} if by_colour else _scores(cells, table.block.guidance)
    if not any("+" in text for text in spellings) and _clear_dashes(scores):
        listing.notes.append(say("A dash for both players is read as a game not yet played."))
    are_results = all(map(WHOLE_RESULT.fullmatch, spellings - {"", "*", "-"}))
    if by_colour or (are_results and _is_lopsided(scores)):
        listing.games = list(_home_and_away(listing, cells, table.block.guidance))
        listing.notes.append(
            say("Each cell is read as a game in which the row's player has White.")
        )
    else:
        listing.games = _mirrored_games(listing, scores, real)
        listing.notes += _unanswered(scores)
    listing.entrants = [listing.entrants[index] for index in real]
    listing.system = listing.system or ROUND_ROBIN


def _refuse_misfit(table: ProposedTable, rows: list[Row]) -> None:
    spare = [span[0] for number, span in table.columns.items() if number > len(rows)]
    if len(table.columns) < len(rows) or any(row.cell(at) for at in spare for row in rows):
        raise rows[-1].place.problem(
            say(
                "The crosstable has {players} players but {columns} columns of opponents.",
                players=len(rows),
                columns=len(table.columns),
            )
        )
    for row in rows if table.block.sheet.delimiter == ALIGNED else ():
        if len(row.cells) < len(table.block.header.titles):
            raise row.place.problem(
                say(
                    "Some cells are blank and the rest do not line up with the header, so their "
                    "opponents are unknown. Line them up, or put a dot in each blank cell."
                )
            )


def _other_scoring(spellings: set[str]) -> Scoring | None:
    wins = spellings & {"2", "3"}
    if len(wins) != 1 or any(re.search("[½=]", text) for text in spellings):
        return None
    return Scoring(float(wins.pop()), 1.0)


def _scores(cells: Cells, guidance: Guidance) -> Scores:
    scores: Scores = {}
    for pair, (place, texts) in cells.items():
        scores[pair] = place, []
        for text in texts:
            try:
                scores[pair][1].extend(outcomes_in(text))
            except InputError as error:
                scores[pair][1].append(guidance.meaning(error, text, place, SCORE))
    return scores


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


def _unanswered(scores: Scores) -> Iterator[str]:
    """Where most games stand in both players' rows, one that does not may be a shifted cell."""
    counts = {pair: sum(map(bool, cell)) for pair, (_, cell) in scores.items()}
    lone = [scores[a, b][0] for (a, b), count in counts.items() if count > counts[b, a]]
    if 0 < 2 * len(lone) < sum(map(bool, counts.values())):
        yield say(
            "A score has none opposite it in the opponent's row, and is counted: {places}.",
            places=shortlist([*map(str, lone)], 5),
        )


def _is_lopsided(scores: Scores) -> bool:
    """Whether too many cells differ from their mirror cells to be slips of the pen."""
    pairs = [(cell[0], scores[other, own][1][0]) for (own, other), (_, cell) in scores.items()]
    mirrored = [usual_result(own).black is other for own, other in pairs if own and other]
    return 3 * mirrored.count(False) > len(mirrored)


def _home_and_away(listing: Listing, cells: Cells, guidance: Guidance) -> Iterator[ListedGame]:
    people = [entrant.person for entrant in listing.entrants]
    for (own, other), (place, texts) in cells.items():
        for text in [*filter(None, texts)] or [""]:
            try:
                result = parse_result(text)
            except InputError as error:
                result = guidance.meaning(error, text, place, RESULT)
            yield ListedGame(place, people[own], people[other], None, result)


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
