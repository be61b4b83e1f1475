"""What each result of the next games would do to a player's chance of winning."""

from collections.abc import Iterable
from typing import NamedTuple

from mcdesk.formats.passages import ColumnKind, Columns, Passage, ReportColumn, ReportTable
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.game import Game
from mcdesk.tournament.matches import matches, round_title
from mcdesk.tournament.models.settings import ModelKind
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.next_game import is_settled_by
from mcdesk.tournament.questions.stakes import Branch, stakes
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import number, percent, say


class StakesTable(NamedTuple):
    games: list[int]  # the one in each row
    subject: str  # whose chances they are
    table: ReportTable  # its last columns are the results, from White's best
    note: str


def stakes_title(tournament: Tournament, games: Iterable[Game]) -> str:
    rounds = {game.round for game in games}
    if len(rounds) != 1 or not (coming := rounds.pop()):
        return say("What is at stake")
    if tournament.bracket.rounds > 1:
        return say("{round}: what is at stake", round=round_title(tournament, coming))
    if not tournament.system.has_bracket:
        return say("What is at stake in round {round}", round=coming)
    if coming > matches(tournament)[0][0].length:
        return say("What is at stake in the tie-break")
    return say("What is at stake in game {game}", game=coming)


def chance_after(briefing: Briefing, game: int, branch: Branch, player: int) -> str:
    """It reads 0% or 100% only where the result proves that."""
    forecast, chance = briefing.forecast, branch.win[player]
    certain = chance in (0, 1) and (
        forecast.is_certain(player)
        or any((game, branch.result) == sure[1:] for sure in briefing.clinching.sure_results)
        or is_settled_by(forecast.tournament, game, branch.result, player)
    )
    trials = None if forecast.enumerated else round(branch.weight)
    return percent(chance, certain=certain, trials=trials)


def stakes_table(briefing: Briefing, player: int, most_games: int | None) -> StakesTable:
    forecast, tournament = briefing.forecast, briefing.forecast.tournament
    biggest, columns = stakes(forecast)[:most_games], Columns()
    games = [tournament.games[stake.game] for stake in biggest]
    if len({game.round for game in games}) > 1:
        columns[ReportColumn("round", say("Round"))] = [game.round for game in games]
    columns |= {
        ReportColumn("game", say("Game"), ColumnKind.WORDS): [*map(tournament.pairing, games)],
        ReportColumn("swing", say("Swing")): [number(100 * each.swing, ".1f") for each in biggest],
    }
    after = [
        {b.result: chance_after(briefing, each.game, b, player) for b in each.branches}
        for each in biggest
    ]
    for result in tournament.rules.scoring.ladder[::-1]:
        column = ReportColumn(result.value, say("If {result}", result=result.symbol))
        columns[column] = [each.get(result) for each in after]
    name = tournament.short_names[player]
    subject = say("The chance that {name} wins the tournament, after each result:", name=name)
    if tournament.bracket.rounds == 1:
        subject = say("The chance that {name} wins the match, after each result:", name=name)
    notes = [say("Swing: the percentage points that change hands, on average.")]
    note = " ".join(notes + _against_a_what_if(forecast))
    return StakesTable([stake.game for stake in biggest], subject, ReportTable.of(columns), note)


def stakes_section(briefing: Briefing, player: int, most_games: int | None = None) -> list[Passage]:
    tournament = briefing.forecast.tournament
    games, subject, table, note = stakes_table(briefing, player, most_games)
    title = stakes_title(tournament, (tournament.games[game] for game in games))
    return [Passage(title, [subject, table, note])] if games else []


def _against_a_what_if(forecast: Forecast) -> list[str]:
    """Why supposing one of the results gives another figure, if it does."""
    if forecast.tournament.model.kind is ModelKind.CALIBRATED:
        return [say("A what-if refits the model, so it can differ a little.")]
    return [] if forecast.exact else [say("A what-if differs only by the sampling error.")]
