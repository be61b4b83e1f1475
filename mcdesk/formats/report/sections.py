"""The answers to the further questions, as passages. One that has nothing to say is left out."""

from collections.abc import Sequence

from mcdesk.formats.passages import ColumnKind, Columns, Passage, ReportColumn, ReportTable
from mcdesk.formats.report.chances_by_round import chart_title, player_lines
from mcdesk.formats.report.phrases import way_in_words
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.next_opponents import next_opponents
from mcdesk.tournament.questions.winning_score import final_scores, win_text, winning_scores
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import is_over
from mcdesk.wording import number, say, score

LEAST_SHOWN = 0.005  # a winning score or an opponent rarer than this is left out
MOST_OPPONENTS = 5
MOST_PLAYERS_BY_ROUND = 14
LONGEST_PARAGRAPH = 1000  # characters


def clinching_section(briefing: Briefing, *, as_paragraph: bool) -> list[Passage]:
    title, lines = briefing.clinching.title, briefing.clinching.lines
    return [Passage(title, [" ".join(lines)] if as_paragraph else lines)] if lines else []


def scores_section(briefing: Briefing, players: Sequence[int], most_scores: int) -> list[Passage]:
    forecast = briefing.forecast
    winning, names = winning_scores(forecast), forecast.tournament.short_names
    likeliest = sorted(winning, key=lambda points: -winning[points])[:most_scores]
    shown = sorted(points for points in likeliest if winning[points] >= LEAST_SHOWN)
    if not shown or is_over(forecast.tournament):
        return []
    magic = briefing.clinching.magic_numbers
    by_player = {
        p: {r.points: win_text(forecast, p, r) for r in final_scores(forecast, p, magic.get(p))}
        for p in players
    }
    wins = {p: own for p, own in by_player.items() if any(map(own.get, shown))}
    labels = [say("{name} wins with it", name=names[player]) for player in wins]
    columns: Columns = {
        ReportColumn("label", say("Final score"), ColumnKind.WORDS): [
            say("The winner's score"),
            *labels,
        ]
    }
    for points in shown:
        chances = [
            forecast.chance_text(winning[points]),
            *(own.get(points) for own in wins.values()),
        ]
        columns[ReportColumn(str(points), score(points))] = chances
    return [Passage(say("The score it takes"), [ReportTable.of(columns)])]


def opponents_section(forecast: Forecast, players: Sequence[int]) -> list[Passage]:
    """Once every result is in, the rules fix the pairings, which trials only approximate."""
    tournament = forecast.tournament
    if not (tournament.unpaired_rounds and forecast.odds):
        return []
    lines = []
    for player in players:
        likely = [
            say(
                "{name} {chance}",
                name=say("no game") if opponent is None else tournament.short_names[opponent],
                chance=forecast.chance_text(chance),
            )
            for opponent, chance in next_opponents(forecast, player)[:MOST_OPPONENTS]
        ]
        name = tournament.short_names[player]
        lines.append(say("{name}: {opponents}.", name=name, opponents=", ".join(likely)))
    title = say("Likely opponents in round {round}", round=tournament.unpaired_rounds[0])
    return [Passage(title, lines)] if lines else []


def pairings_section(
    tournament: Tournament, players: Sequence[int], opponents: Sequence[int | None]
) -> Passage:
    names: dict[int | None, str] = {
        None: say("no game"),
    }
    names.update(enumerate(tournament.short_names))
    lines = [
        say("{name}: {opponents}.", name=names[player], opponents=names[opponents[player]])
        for player in players
    ]
    note = say("Paired by FIDE's Dutch rules. mcdesk is not FIDE-endorsed pairing software.")
    title = say("Opponents in round {round}", round=tournament.unpaired_rounds[0])
    return Passage(title, [*lines, note])


def ways_sections(briefing: Briefing, *, as_paragraphs: bool) -> list[Passage]:
    """A line a round would fill a page early in an event, so there it is one paragraph."""
    tournament, passages = briefing.forecast.tournament, []
    for player, way in briefing.ways.items():
        lines = [way.summary, *way_in_words(tournament, way)]
        if as_paragraphs and sum(map(len, lines)) > LONGEST_PARAGRAPH:
            lines[1:] = [say("The results that it takes are too many to list here.")]
        title = say("One way for {name} to win", name=tournament.short_names[player])
        passages.append(Passage(title, [" ".join(lines)] if as_paragraphs else lines))
    return passages


def timeline_section(briefing: Briefing) -> list[Passage]:
    """The chart's figures, where there can be no chart."""
    forecast, timeline = briefing.forecast, briefing.timeline
    players, tournament = forecast.order, forecast.tournament
    if len(players) > MOST_PLAYERS_BY_ROUND:
        players = [line.player for line in player_lines(tournament, timeline) if line.label]
    columns: Columns = {ReportColumn("round", say("Round")): [point.round for point in timeline]}
    for player in players:
        column = ReportColumn(str(player), tournament.short_names[player])
        columns[column] = [point.win_text(player) for point in timeline]
    trials = [number(point.trials) if point.trials else say("exact") for point in timeline]
    columns[ReportColumn("trials", say("Trials"))] = trials
    notes = [say("Real results only.")] if briefing.request.what_if else []
    return [Passage(chart_title(tournament), [*notes, ReportTable.of(columns)])] if timeline else []
