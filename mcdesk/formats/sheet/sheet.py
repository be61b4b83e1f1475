"""What the notice-board sheet says. It needs no forecast."""

from dataclasses import dataclass

from mcdesk import __version__
from mcdesk.formats.cards.method import method_notes
from mcdesk.formats.passages import ColumnKind, Columns, Passage, ReportColumn, ReportTable
from mcdesk.formats.report.article import made_in_words, warnings
from mcdesk.formats.report.phrases import stage_in_words
from mcdesk.formats.report.player_tables import LAST_SIXTEEN, standings_columns
from mcdesk.formats.sheet.bracket import match_sections
from mcdesk.formats.sheet.games import game_columns
from mcdesk.formats.sheet.schedule import schedule_sections
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.briefing import Request
from mcdesk.tournament.ranking.pay_out import is_paid_out
from mcdesk.tournament.ranking.standings import Standings, standings
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import listed, say

BEFORE_GAMES = ("name", "rating")  # the keys of columns


@dataclass(frozen=True)
class SheetText:
    event: str
    stage: str
    date: str
    warnings: list[Passage]
    apart: list[Passage]  # the standings and the crosstable, or a knockout's latest round
    together: ReportTable | None  # the first two as one table, for where that fits
    remarks: list[str]  # on the standings
    schedule: list[Passage]
    small_print: str


def sheet(request: Request, forecast: Forecast | None = None) -> SheetText:
    """With a forecast, which must be the request's, the standings have the chances."""
    tournament = request.real_job.supposing(request.what_if).tournament
    table, is_knockout = standings(tournament), tournament.bracket.rounds > 1
    places = _for_the_board(tournament, table)
    if forecast and not forecast.is_final:
        note = say("Chance: of finishing first.")
        column = ReportColumn("win", say("Chance"), ColumnKind.MAIN_CHANCE, note)
        chances: Columns = {column: [forecast.win_text(player) for player in table.order]}
        places = _only(places, "rank", *BEFORE_GAMES, "points") | chances | places
    if is_knockout:
        rounds, together = match_sections(tournament), None
        apart = [*rounds[0], _furthest(places, table)]
        schedule = [section for earlier in rounds[1:] for section in earlier]
    else:
        apart, together = _with_games(places, game_columns(tournament, table.order), table)
        schedule = schedule_sections(tournament, table)
    method = method_notes(forecast) if forecast and not forecast.is_final else []
    remarks = [*_remarks(tournament, table), *applied_rules(tournament).notes]
    if not tournament.system.has_standings:
        apart, together, remarks = [], None, [tournament.obstacle or ""]
    made = say("Made with mcdesk {version}.", version=__version__)
    return SheetText(
        event=tournament.name,
        stage=stage_in_words(request.real_job.tournament),
        date=made_in_words(),
        warnings=warnings(request),
        apart=apart,
        together=together,
        remarks=remarks,
        schedule=schedule,
        small_print=" ".join([*(note for note in method if note not in remarks), made]),
    )


def _for_the_board(tournament: Tournament, table: Standings) -> Columns:
    """Without money that is not won yet, and without tie-breaks that settle nothing."""
    unwanted = {each.value for each in table.tiebreaks if each not in table.telling_tiebreaks}
    if not is_paid_out(tournament):
        unwanted |= {"prize", "group"}
    if tournament.system.pairs_by_round:  # where every round has its cell
        unwanted.add("games")
    columns = standings_columns(tournament, table).items()
    return {column: cells for column, cells in columns if column.key not in unwanted}


def _furthest(places: Columns, table: Standings) -> Passage:
    """In a knockout, points decide nothing, and the matches tell of those who left early."""
    rows = sum(rank <= LAST_SIXTEEN for rank in table.ranks)
    columns = {column: cells[:rows] for column, cells in places.items() if column.key != "points"}
    rest = [say("The other players are out.")] if rows < len(table.ranks) else []
    return Passage(say("Standings"), [ReportTable.of(columns), *rest])


def _with_games(
    places: Columns, games: Columns, table: Standings
) -> tuple[list[Passage], ReportTable | None]:
    """As two tables, and as one. A game's cell names a row, since ranks may be shared."""
    apart = [Passage(say("Standings"), [ReportTable.of(places)])]
    if not games:
        return apart, None

    rows = range(1, len(table.ranks) + 1)
    front: Columns = {ReportColumn("rank", say("No.")): rows, **_only(places, *BEFORE_GAMES)}
    back = _only(places, *{column.key for column in places} - {"rank", *BEFORE_GAMES})
    if len({*table.ranks}) < len(rows):
        back[ReportColumn("place", say("Rank"))] = sorted(table.ranks)
    apart.append(
        Passage(say("Crosstable"), [ReportTable.of(front | games | _only(places, "points"))])
    )
    return apart, ReportTable.of(front | games | back)


def _only(columns: Columns, *keys: str) -> Columns:
    return {column: cells for column, cells in columns.items() if column.key in keys}


def _remarks(tournament: Tournament, table: Standings) -> list[str]:
    names = tournament.short_names
    remarks = [
        say("{name} withdrew early, so their games count for nobody.", name=names[player])
        for player in sorted(tournament.annulled)
    ]
    coming = tournament.paired_rounds
    scoring = (bye.round for bye in tournament.byes if bye.award in (Outcome.WIN, Outcome.DRAW))
    if tournament.system.pairs_by_round and coming > tournament.latest_round and coming in scoring:
        remarks.append(say("The byes of round {round} are already counted.", round=coming))
    if table.play_off_winner is not None:
        remarks.append(say("{name} won the play-off.", name=names[table.play_off_winner]))
    elif table.play_off:
        tied = listed([names[player] for player in table.play_off])
        remarks.append(say("{players} go to a play-off.", players=tied))
    return remarks
