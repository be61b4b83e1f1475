"""What is said of a forecast and in which order, for the terminal, HTML, PDF and Markdown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from mcdesk import __version__
from mcdesk.formats.passages import Passage, ReportTable
from mcdesk.formats.pictures.colours import LIGHT_INKS
from mcdesk.formats.report import sections
from mcdesk.formats.report.chances_by_round import PlayerLine, chart_title, player_lines
from mcdesk.formats.report.chart import ReportChart, chart_marks
from mcdesk.formats.report.contents import PAGE, Contents, further_answers, matches_under_way
from mcdesk.formats.report.goals.notes import goal_notes
from mcdesk.formats.report.phrases import (
    event_in_words,
    look_back_in_words,
    results_in_words,
)
from mcdesk.formats.report.player.section import norms_section, player_sections
from mcdesk.formats.report.player_tables import by_standing, chances_table, foremost_players
from mcdesk.formats.report.results import results_section
from mcdesk.formats.report.rules_in_words import rules_in_words
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.forecast.timeline import fewest_trials
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Briefing, Request
from mcdesk.tournament.questions.headline import basis, caveats, headline, tie_chance
from mcdesk.tournament.ranking.standings import standings
from mcdesk.wording import a_chance, listed, say, say_count
from mcdesk.wording.dates import long_date, short_time


@dataclass(frozen=True)
class Article:
    event: str
    date: str
    warnings: list[Passage]
    headline: str
    table: ReportTable
    caveats: list[str]  # what must not be overlooked below the table
    other_players: Passage | None  # of a large field, for a format with room to spare
    results: list[Passage]  # of the latest round
    last_round: list[Passage]
    chart: ReportChart | None
    chart_note: str
    answers: list[Passage]
    method: list[str]


def for_report(request: Request) -> Request:
    """The same question, with every answer that a report holds."""
    job = replace(request.job, questions=request.job.questions | EVERY_QUESTION)
    long_shots = 0 if job.tournament.system.has_bracket else 1  # there, the way is to keep winning
    return replace(request, job=job, timeline=True, with_change=True, long_shots=long_shots)


def article(briefing: Briefing, contents: Contents = PAGE) -> Article:
    briefing = without_later_rounds(briefing)
    forecast, request, timeline = briefing.forecast, briefing.request, briefing.timeline
    tournament, table = forecast.tournament, standings(forecast.tournament)
    lines = player_lines(tournament, timeline)
    colours = {line.player: LIGHT_INKS.of_player(line.colour) for line in lines if line.label}
    order = by_standing(forecast, table)
    wanted = [p for p in (contents.followed, *request.ways_for) if p is not None]
    wanted += [] if tournament.system.has_bracket else colours
    shown = set(order) if contents.everyone else foremost_players(briefing, table, wanted)
    main = chances_table(briefing, table, [p for p in order if p in shown], contents.top, colours)
    notes, others = caveats(tournament) + goal_notes(tournament), None
    if rest := [player for player in order if player not in shown]:
        notes.insert(0, about_the_rest(forecast, rest))
        rest_table = chances_table(briefing, table, rest, contents.top)
        others = Passage(say("The other players"), [rest_table])
    title, has_chart = headline(forecast), contents.is_page and len(timeline) > 1
    return Article(
        event=event_in_words(request.real_job.tournament),
        date=made_in_words(),
        warnings=warnings(request),
        headline=say("What if: {headline}", headline=title) if request.what_if else title,
        table=main,
        caveats=notes,
        other_players=others,
        results=results_section(request.real_job.tournament, order) if contents.is_page else [],
        last_round=sections.clinching_section(briefing, as_paragraph=contents.is_page)
        + matches_under_way(forecast, contents),
        chart=ReportChart(chart_title(tournament), timeline, lines) if has_chart else None,
        chart_note=_chart_note(briefing, lines) if timeline else "",
        answers=player_sections(briefing, table)
        + norms_section(forecast)
        + further_answers(briefing, contents),
        method=_method(forecast),
    )


def without_later_rounds(briefing: Briefing) -> Briefing:
    """A look back knows nothing later."""
    if (last := briefing.request.after_round) is None:
        return briefing
    return replace(briefing, timeline=[point for point in briefing.timeline if point.round <= last])


def made_in_words() -> str:
    """With the time, since a notice board or a web page may see several versions in a day."""
    now = datetime.now()
    return say("Made on {date} at {time}", date=long_date(now), time=short_time(now))


def about_the_rest(forecast: Forecast, rest: Sequence[int]) -> str:
    if all(forecast.statuses[player] is Status.ELIMINATED for player in rest):
        return say_count(
            "{count:,} more player is out.", "{count:,} more players are out.", len(rest)
        )
    together, is_certain = sum(forecast.win[p] for p in rest), all(map(forecast.is_certain, rest))
    return say_count(
        "{count:,} more player has {chance}.",
        "{count:,} more players have {chance} between them.",
        len(rest),
        chance=a_chance(forecast.chance_text(together, certain=is_certain)),
    )


def warnings(request: Request) -> list[Passage]:
    """That this is supposed, or a look back."""
    found = []
    if request.after_round is not None:
        explanation = say("This is how things stood then. Later results are left out.")
        found.append(
            Passage(look_back_in_words(request.job.tournament, request.after_round), [explanation])
        )
    if supposed := results_in_words(
        request.real_job.supposing(request.what_if).tournament, request.what_if
    ):
        found.append(Passage(say("What if: these results are supposed, not real"), supposed))
    return found


def _chart_note(briefing: Briefing, lines: Sequence[PlayerLine]) -> str:
    timeline = briefing.timeline
    least = fewest_trials(timeline)
    exact = [str(point.round) for point in timeline if not point.trials]
    notes = (
        (briefing.request.what_if, say("Real results only.")),
        (least, say("Estimated from at least {trials:,} trials a round.", trials=least)),
        (
            exact,
            say_count(
                "Exact after round {rounds}.",
                "Exact after rounds {rounds}.",
                len(exact),
                rounds=listed(exact),
            ),
        ),
    )
    return " ".join([*(note for applies, note in notes if applies), *chart_marks(timeline, lines)])


def _method(forecast: Forecast) -> list[str]:
    basis_and_seed = say("{basis}. Seed {seed}.", basis=basis(forecast), seed=forecast.job.seed)
    return [
        *([f"{tie}."] if (tie := tie_chance(forecast)) else []),
        f"{basis(forecast)}." if forecast.exact else basis_and_seed,
        rules_in_words(forecast.tournament),
    ]


def small_print(article: Article) -> str:
    return " ".join([*article.method, say("Made with mcdesk {version}.", version=__version__)])
