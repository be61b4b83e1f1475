"""A whole card: the event and a title, a body of its kind, and the small print."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from mcdesk.formats.cards import bracket, chart, stakes, standings
from mcdesk.formats.cards.canvas import CardCanvas, NothingToShowError
from mcdesk.formats.cards.design import LONGEST_CAPTION, CardDesign, CardKind, CardShape, CardTheme
from mcdesk.formats.pictures.colours import DARK_INKS, LIGHT_INKS, OVERLAY_INKS
from mcdesk.formats.pictures.shapes import Anchor, Area, Box, Label, Picture
from mcdesk.formats.pictures.typeface import one_line, shortened, text_width, wrapped
from mcdesk.formats.report.article import without_later_rounds
from mcdesk.formats.report.chances_by_round import player_colours
from mcdesk.formats.report.phrases import look_back_in_words, results_in_words, stage_in_words
from mcdesk.tournament.questions.briefing import Briefing, Request
from mcdesk.tournament.questions.headline import headline
from mcdesk.wording import say, say_count
from mcdesk.wording.dates import long_date

MARGIN = 48
MOST_NOTE_LINES, MOST_SUPPOSED_NAMED = 6, 4
NOTE_SPACING, TITLE_SPACING = 1.25, 1.16  # in sizes of their text


class _Sizes(NamedTuple):
    """In pixels. On a phone that is 390 wide, the body's text is 11 or more."""

    width: int
    height: int
    title: int
    body: int
    small: int


class _Kind(NamedTuple):
    title: Callable[[Briefing], str]
    draw: Callable[[CardCanvas, Briefing], None]


def _headline(briefing: Briefing) -> str:
    return headline(briefing.forecast, as_a_chance=True)


class DrawnCard(NamedTuple):
    picture: Picture
    why_empty: str  # on the card too, in place of a body


SIZES = {
    CardShape.WIDE: _Sizes(1920, 1080, 78, 55, 38),
    CardShape.SQUARE: _Sizes(1080, 1080, 56, 40, 27),
    CardShape.PORTRAIT: _Sizes(1080, 1350, 60, 42, 28),
}
INKS = {CardTheme.LIGHT: LIGHT_INKS, CardTheme.DARK: DARK_INKS, CardTheme.TRANSPARENT: OVERLAY_INKS}
KINDS = {
    CardKind.STANDINGS: _Kind(_headline, standings.draw),
    CardKind.CHART: _Kind(chart.title, chart.draw),
    CardKind.BRACKET: _Kind(_headline, bracket.draw),
    CardKind.STAKES: _Kind(stakes.title, stakes.draw),
}


def drawn_card(briefing: Briefing, design: CardDesign) -> DrawnCard:
    """The briefing needs its timeline, since that gives the players their colours."""
    briefing, kind = without_later_rounds(briefing), KINDS[design.kind]
    sizes, inks, request = SIZES[design.shape], INKS[design.theme], briefing.request
    if design.kind is CardKind.CHART:  # which has the real results only
        request = Request(request.job, after_round=request.after_round)
    whole = Area(MARGIN, MARGIN, sizes.width - MARGIN, sizes.height - 0.75 * MARGIN)
    colours = player_colours(briefing.timeline)
    title = one_line(design.title[:LONGEST_CAPTION]) or kind.title(briefing)
    frame = CardCanvas(whole, sizes.body, sizes.small, inks, colours)
    frame.shapes.append(Box(Area(0, 0, sizes.width, MARGIN / 4), inks.accent))
    top = _draw_title(frame, _draw_event(frame, request), title, sizes.title)
    bottom, line = _draw_credit(frame, design.credit), NOTE_SPACING * sizes.small

    for room in range(1, MOST_NOTE_LINES + 1):  # the notes depend on the body, and it on their room
        area = Area(whole.left, top, whole.right, bottom - (room + 0.4) * line)
        body = CardCanvas(area, sizes.body, sizes.small, inks, colours)
        why_empty = _draw_body(body, kind, briefing)
        notes = wrapped(" ".join([*_supposed(request), *body.notes]), whole.width, sizes.small)
        if len(notes) <= room:
            break
    notes[room - 1 :] = [shortened(" ".join(notes[room - 1 :]), whole.width, sizes.small)]
    for number, note in enumerate(notes):
        frame.heading(whole.left, bottom - (len(notes) - number - 0.5) * line, note)
    shapes = frame.shapes + body.shapes
    picture = Picture(title, sizes.width, sizes.height, shapes, inks.background, inks.halo)
    return DrawnCard(picture, why_empty)


def _draw_event(frame: CardCanvas, request: Request) -> float:
    """Returns how far down it reaches. A long name gives way to the round."""
    area, inks, event = frame.area, frame.inks, request.real_job.tournament
    size, stage = 1.15 * frame.small, stage_in_words(event)
    y, gap = area.top + size / 2, size / 2
    room = area.width - text_width(stage, size) - gap
    has_one_line = text_width(event.name, frame.small, bold=True) <= room
    name = Label(area.left, y, event.name, size, inks.accent, bold=True)
    after = area.left + frame.write(name, room if has_one_line else area.width) + gap
    x, y = (after, y) if has_one_line else (area.left, y + NOTE_SPACING * size)
    frame.write(Label(x, y, stage, size, inks.muted), area.right - x)
    marks = [say("What if: with results that are supposed, not real")] if request.what_if else []
    if request.after_round is not None:
        marks.append(look_back_in_words(request.job.tournament, request.after_round))
    for mark in marks:
        y += NOTE_SPACING * size
        frame.write(Label(area.left, y, mark, size, inks.supposed, bold=True), area.width)
    return y + 0.7 * size


def _draw_title(frame: CardCanvas, top: float, title: str, size: float) -> float:
    """On one line if a smaller size allows it, and never on more than two."""
    room, least = frame.area.width, 0.8 * size
    fitting = room / text_width(title, 1, bold=True)
    size = min(size, fitting) if fitting >= least else least
    first, *rest = [title] if fitting >= least else wrapped(title, room, size, bold=True)
    for line in filter(None, (first, " ".join(rest))):
        y, top = top + TITLE_SPACING * size / 2, top + TITLE_SPACING * size
        frame.write(Label(frame.area.left, y, line, size, frame.inks.text, bold=True), room)
    return top + 0.4 * frame.size


def _draw_credit(frame: CardCanvas, credit: str) -> float:
    """Returns how far up it reaches."""
    area, size = frame.area, frame.small
    y, made = (
        area.bottom - size / 2,
        say("Made with mcdesk on {date}", date=long_date(date.today())),
    )
    frame.heading(area.right, y, made, Anchor.END)
    room = area.width - text_width(made, size) - size
    frame.write(Label(area.left, y, one_line(credit), size, frame.inks.text, bold=True), room)
    return area.bottom - NOTE_SPACING * size


def _draw_body(canvas: CardCanvas, kind: _Kind, briefing: Briefing) -> str:
    try:
        kind.draw(canvas, briefing)
    except NothingToShowError as reason:
        area = canvas.area
        label = Label(area.left, area.middle, str(reason), canvas.size, canvas.inks.muted)
        canvas.write(label, area.width)
        return str(reason)
    return ""


def _supposed(request: Request) -> list[str]:
    if (count := len(request.what_if)) > MOST_SUPPOSED_NAMED:
        return [
            say_count("{count:,} result is supposed.", "{count:,} results are supposed.", count)
        ]
    event = request.real_job.supposing(request.what_if).tournament
    told = " ".join(results_in_words(event, request.what_if))
    return [say("Supposed: {results}", results=told)] if told else []
