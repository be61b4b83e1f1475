"""The crosstable's columns of results, with a key to the marks that appear in them."""

from collections.abc import Sequence

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.formats.crosstable import Meeting, PrintedCrosstable, crosstable
from mcdesk.formats.passages import ColumnKind, Columns, ReportColumn
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, score

TO_PLAY, ONESELF = "·", "×"


def game_columns(tournament: Tournament, order: Sequence[int]) -> Columns:
    """Empty where the games make no crosstable."""
    grid, columns = crosstable(tournament, order), Columns()
    if not grid or not grid.cells[0]:
        return columns
    is_match = tournament.system.has_bracket
    text, key = _result if grid.by_opponent or is_match else _pairing, _key(grid, is_match=is_match)
    for at in range(len(grid.cells[0])):
        title = str(at + 1) if grid.by_opponent or is_match else say("R{round}", round=at + 1)
        checkpoint()
        cells = [[*map(text, grid.cells[player][at])] for player in order]
        for game in range(max(1, *map(len, cells))):  # in one cell, 1 and ½ would read as 1½
            column = ReportColumn(
                f"game_{at}_{game}", title, ColumnKind.GAME, "" if columns else key
            )
            columns[column] = [
                ONESELF if grid.by_opponent and row == at else "".join(cell[game : game + 1])
                for row, cell in enumerate(cells)
            ]
    starts = [player.start_points for player in tournament.players]
    for key, title, points in (
        ("byes", say("Byes"), grid.other_byes),
        ("start", say("Head start"), starts),
    ):
        if any(points):
            columns[ReportColumn(key, title)] = [
                score(points[p]) if points[p] else "" for p in order
            ]
    return columns


def _result(meeting: Meeting) -> str:
    if meeting.outcome is None:
        return TO_PLAY
    return meeting.outcome.value if meeting.points is None else score(meeting.points)


def _pairing(meeting: Meeting) -> str:
    """Without a dot for a game to come, which after a letter would look like a minus."""
    fields = {"opponent": meeting.opponent, "result": _result(meeting) if meeting.outcome else ""}
    if meeting.opponent is None:
        if meeting.outcome is Outcome.FORFEIT_LOSS:
            return ""
        return say("bye {result}", **fields)
    if meeting.has_white is None:
        return "{opponent}:{result}".format(**fields)
    if meeting.has_white:
        return say("{opponent}w{result}", **fields)
    return say("{opponent}b{result}", **fields)


def _key(grid: PrintedCrosstable, *, is_match: bool) -> str:
    games = [each for row in grid.cells for cell in row for each in cell if each.opponent]
    signs = {_result(each) for each in games}
    has_pairings = bool(games) and not (grid.by_opponent or is_match)
    has_colours = any(each.has_white is not None for each in games)
    notes = (
        (
            has_pairings and has_colours,
            say("A cell has the opponent's number, w for White or b for Black, and the result."),
        ),
        (has_pairings and not has_colours, say("A cell has the opponent's number and the result.")),
        (TO_PLAY in signs and not has_pairings, say("A dot is a game still to be played.")),
        (Outcome.FORFEIT_WIN.value in signs, say("+ is a win by forfeit.")),
        (Outcome.FORFEIT_LOSS.value in signs, say("− is a loss by forfeit.")),
    )
    return " ".join(note for applies, note in notes if applies)
