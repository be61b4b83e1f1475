"""What goes into the report and in which order, before it becomes HTML, PDF or Markdown."""

from dataclasses import dataclass, replace

from mcdesk import __version__
from mcdesk.formats.report import sections
from mcdesk.formats.report.chances_by_round import player_lines
from mcdesk.formats.report.chart import Shape, ink, timeline_shapes
from mcdesk.formats.report.colours import OTHERS
from mcdesk.formats.report.phrases import stage_in_words
from mcdesk.formats.report.sections import Section
from mcdesk.formats.table import Table
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Briefing, Request
from mcdesk.tournament.questions.headline import headline
from mcdesk.tournament.ranking.standings import standings
from mcdesk.wording import listed

MOST_STAKES, MOST_SCORES, MOST_CONTENDERS = 4, 8, 3  # what the page has room for
LONGEST_WAY = 1000  # characters
BAR_COLUMN = "Win"
WORDY_COLUMNS = {"Player", "Game", "Final score", "Status"}  # the others hold figures
COLUMN_NOTES = {
    "Win": "chance of first place",
    "±": "sampling error (95%)",
    "Change": "against the real forecast, in points",
    "Expected": "final score",
    "Status": "proven",
}
CHART_TITLE = "Chance of winning after each round"


@dataclass(frozen=True)
class Article:
    event: str
    headline: str
    what_if: list[Section]
    last_round: list[Section]
    table: Table
    table_note: str
    bars: list[tuple[float, str]]  # for each row, the chance of winning and its colour
    chart: list[Shape]
    chart_note: str
    answers: list[Section]
    method: str


def for_report(request: Request) -> Request:
    """The same question, with every answer that a report holds."""
    return replace(
        request, job=replace(request.job, questions=EVERY_QUESTION), timeline=True, long_shots=1
    )


def article(briefing: Briefing, followed: int | None = None, top: int = 3) -> Article:
    """What is at stake is told for `followed`, or else for the favourite."""
    forecast, real = briefing.forecast, briefing.request.job.tournament
    table, lines = sections.chances_table(briefing, top), player_lines(real, briefing.timeline)
    colours = {line.player: ink(line) for line in lines if line.label}
    answers = []
    if forecast.job.questions:
        alive = [p for p in forecast.order if forecast.win[p]]
        player = alive[0] if followed is None else followed
        if forecast.statuses[player] is Status.OPEN:
            answers += sections.stakes_section(forecast, player, MOST_STAKES)
        answers += sections.scores_section(forecast, alive[:MOST_CONTENDERS], MOST_SCORES)
    return Article(
        event=f"{real.name}, {stage_in_words(real)}",
        headline="What if: " * bool(briefing.request.what_if) + headline(forecast),
        what_if=sections.what_if_section(briefing),
        last_round=sections.last_round_section(briefing),
        table=table,
        table_note=" ".join(f"{c}: {COLUMN_NOTES[c]}." for c in table.header if c in COLUMN_NOTES),
        bars=[
            (forecast.win[player], colours.get(player, OTHERS))
            for player in standings(forecast.tournament).order
        ],
        chart=timeline_shapes(briefing.timeline, lines),
        chart_note=_chart_note(briefing, len(colours)),
        answers=answers + [_run_in(section) for section in sections.ways_sections(briefing)],
        method=" ".join([*sections.method_lines(forecast), f"Made with mcdesk {__version__}."]),
    )


def _chart_note(briefing: Briefing, named: int) -> str:
    timeline = briefing.timeline
    trials = [point.trials for point in timeline if point.trials]
    statuses = {status for point in timeline for status in point.statuses}
    exact = [str(point.round) for point in timeline if not point.trials]
    notes = {
        "Real results only.": briefing.request.what_if,
        f"Estimated from at least {min(trials, default=0):,} trials a round.": trials,
        f"Exact after round{'s' * (len(exact) > 1)} {listed(exact)}.": exact,
        "Grey: the other players.": named < len(briefing.forecast.win),
        "Cross: eliminated.": Status.ELIMINATED in statuses,
        "Diamond: clinched.": Status.CLINCHED in statuses,
    }
    return " ".join(note for note, applies in notes.items() if applies)


def _run_in(way: Section) -> Section:
    """A line a round would fill the page early in an event."""
    text = " ".join(str(line).removesuffix(".") + "." for line in way.parts)
    if len(text) > LONGEST_WAY:
        text = f"{way.parts[0]} The results that it takes are too many to list here."
    return Section(way.title, [text])
