import io
import re
from dataclasses import replace
from datetime import date
from itertools import product
from xml.etree import ElementTree

import pytest
from PIL import Image

from mcdesk.errors import InputError
from mcdesk.formats.cards.design import CardDesign, CardKind, CardShape, CardTheme, kinds_for
from mcdesk.formats.pictures.colours import ON_LIGHT
from mcdesk.formats.pictures.shapes import Box, Label, Stroke
from mcdesk.formats.publications import ShareCard
from mcdesk.formats.report.chances_by_round import player_colours
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.forecast.timeline import Point
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Result
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.systems.round_robin import round_robin
from tests.formats.published import (
    NAMES,
    Page,
    answered,
    assert_nothing_collides,
    edition,
    longer_words,
    named,
)
from tests.pseudo_language import untranslated
from tests.tournaments import SIMPLE, random_event, random_swiss, written

LONG = [f"Vachier-Lagrave-Praggnanandhaa de la Fuente {n} y Montenegro, Maxime" for n in range(4)]
STANDINGS, CHART, BRACKET, STAKES = CardKind


def cup(players, rounds_played):
    """White wins every match, of one game."""
    event = knockout(
        "Test", [Player(f"Player {n}", 2700 - n) for n in range(players)], 1, third_place=True
    )
    for _ in range(rounds_played):
        event = event.with_results(
            {i: Result.WHITE_WINS for i, g in enumerate(event.games) if not g.result}
        )
    return replace(event, model=SIMPLE)


CANDIDATES = example("candidates-2024").after_round(3)
EVENTS = {
    "round-robin": random_event(1, 14, left=70, model=SIMPLE),
    "armageddon": random_event(1, 5, left=4, rules=PRESETS["norway"], model=SIMPLE),
    "finished": random_event(1, 6, model=SIMPLE),
    "not begun": random_event(1, 4, left=6, model=SIMPLE),
    "swiss": random_swiss(3, 60, 5, 3, model=SIMPLE).with_results(dict.fromkeys(range(60, 70))),
    "last sixteen": cup(30, 1),
    "third place": cup(8, 2),
    "won cup": cup(8, 3),
    "match": cup(2, 0),
}


def picture(event, *design, what_if=()):
    return edition(ShareCard(CardDesign(*design)), event, *what_if).pages()[0]


def labels(card):
    return [shape for shape in card.shapes if isinstance(shape, Label)]


def text(card):
    return " ".join(label.text for label in labels(card))


def row_of(card, name):
    """The texts and the boxes on a level with that name, from the left."""
    y = next(label.y for label in labels(card) if label.text == name)
    texts = [label.text for label in sorted(labels(card)) if abs(label.y - y) < 15]
    return texts, [s for s in card.shapes if isinstance(s, Box) and s.area.top < y < s.area.bottom]


@pytest.mark.parametrize("event", EVENTS)
def test_every_card_holds_long_names_and_longer_words_legibly(event):
    event = named(EVENTS[event], LONG[: len(EVENTS[event].players)])
    for kind, shape in product(kinds_for(event), CardShape):
        with longer_words():
            card = picture(event, kind, shape, CardTheme.LIGHT, "", LONG[0])
        assert_nothing_collides(card)
        assert min(label.size for label in labels(card)) * 390 / card.width >= 7
        assert not [
            each for each in labels(card) if each.text.endswith("…") and "Vach" not in each.text
        ]


@pytest.mark.parametrize(
    ("shape", "size", "theme", "corner"),
    [
        (CardShape.WIDE, (1920, 1080), CardTheme.TRANSPARENT, (0, 0, 0, 0)),
        (CardShape.SQUARE, (1080, 1080), CardTheme.LIGHT, (255, 255, 255, 255)),
        (CardShape.PORTRAIT, (1080, 1350), CardTheme.DARK, (20, 23, 27, 255)),
    ],
)
def test_both_formats_have_the_size_and_the_background(shape, size, theme, corner):
    made = edition(ShareCard(CardDesign(STANDINGS, shape, theme)), CANDIDATES)
    image, svg = (
        Image.open(io.BytesIO(made.file(".png"))),
        ElementTree.fromstring(made.file(".svg")),
    )
    assert (image.size, image.getpixel((5, size[1] - 5))) == (size, corner)
    assert (int(svg.get("width")), int(svg.get("height"))) == size
    grounds = [rect for rect in svg.findall("{*}rect") if float(rect.get("height")) == size[1]]
    assert bool(grounds) == bool(corner[3])


@pytest.mark.parametrize("kind", [STANDINGS, CHART, STAKES])
def test_it_carries_event_round_date_title_credit_and_method(kind):
    told = text(picture(CANDIDATES, kind, CardShape.WIDE, CardTheme.DARK, "My title", "My channel"))
    for part in ("FIDE Candidates 2024", "after round 3 of 14", "My title", "My channel"):
        assert part in told
    assert f"{date.today().day} {date.today():%B %Y}" in told
    assert "1,000 simulations" in told


def test_bars_are_to_scale_and_a_player_has_one_colour_on_every_card():
    forecast = answered(ShareCard(), CANDIDATES)[1].forecast
    standings, chart, stakes = (picture(CANDIDATES, kind) for kind in (STANDINGS, CHART, STAKES))
    lengths = []
    for player in forecast.order[:3]:
        texts, (bar,) = row_of(standings, CANDIDATES.players[player].name)
        assert f"{forecast.win[player]:.1%}" in texts
        lengths.append(bar.area.width / forecast.win[player])
        short = CANDIDATES.short_names[player]
        assert next(each for each in labels(chart) if short in each.text).colour == bar.colour
        y = next(each.y for each in labels(stakes) if each.text == short)
        below = (s for s in stakes.shapes if isinstance(s, Box) and 0 < s.area.top - y < 40)
        assert {box.colour for box in below} == {bar.colour}
        assert any(isinstance(s, Stroke) and s.colour == bar.colour for s in chart.shapes)
    assert lengths == pytest.approx([lengths[0]] * 3)


def test_a_newcomer_takes_no_colour_from_those_who_stay():
    first = [0.0, *[0.12] * 8, 0.01, 0.03]
    second = [0.3, *[0.1] * 7, 0.0, 0.0, 0.0]
    first[8] = 0.11
    points = [Point(n, win, [], 1000, {}) for n, win in enumerate([first, second])]
    before, after = player_colours(points[:1]), player_colours(points)
    assert len(set(after.values())) == len(after) == len(ON_LIGHT)
    assert {*after} - {*before} == {0}
    assert all(after[player] == before[player] for player in range(1, 8))


def test_the_stakes_are_each_players_own_results():
    """B leads by half a point and has Black in the last game."""
    event = written("B C 1-0, A C =, A B *", model=SIMPLE)
    card = picture(event, STAKES, CardShape.SQUARE)
    figures = re.findall(r"(White|Black) against \w \S+ (\S+) (\S+) (\S+)", text(card))
    assert sorted(figures) == [("Black", "100%", "100%", "0%"), ("White", "100%", "0%", "0%")]
    assert "without sampling" in text(card)


def test_the_stakes_card_says_how_many_contenders_it_has_no_room_for():
    players = [Player(f"Player {n + 1}", 2000) for n in range(30)]
    told = text(picture(round_robin("Equals", players), STAKES))
    (more,) = re.findall(r"(\d+) more players", told)
    assert told.count(" against ") + int(more) == 30


def test_a_favourite_without_a_game_is_still_on_the_stakes_card():
    event = written("A B 1-0, A C =, B C *", model=SIMPLE)
    assert "A no game" in text(picture(event, STAKES))


def test_the_bracket_tells_facts_from_guesses():
    told = text(picture(cup(8, 1), BRACKET))
    assert "?" in told
    assert "Third place" not in told
    told = text(picture(EVENTS["won cup"], BRACKET))
    assert "Third place" in told
    assert not {"?", "%"} & set(told)


def test_a_footnote_explains_only_marks_that_appear():
    late = random_event(1, 6, left=3, model=SIMPLE)
    for kind, note in ((STANDINGS, "Out:"), (CHART, "Cross:")):
        assert note in text(picture(late, kind))
        assert note not in text(picture(CANDIDATES, kind))
    assert not re.search("Grey|Diamond", text(picture(CANDIDATES, CHART)))
    assert "Since" not in text(picture(EVENTS["not begun"], STANDINGS))


def test_a_final_table_names_the_tie_break_that_decided():
    event = written("A B 1-0, B C 1-0, A C =, A D =, B D 1-0, C D =", model=SIMPLE)
    assert "Tie-break DE" in text(picture(event, STANDINGS))


def test_a_what_if_is_marked_except_on_the_chart_of_real_results():
    for kind, is_marked in ((STANDINGS, True), (STAKES, True), (CHART, False)):
        told = text(picture(CANDIDATES, kind, what_if=[(12, Result.DRAW)]))
        assert ("not real" in told, "Supposed: Round 4" in told) == (is_marked, is_marked)


def test_names_stay_text_in_an_svg():
    event = named(random_event(1, 6, left=9, model=SIMPLE), NAMES)
    design = CardDesign(title='</text><script>x("\x00\ud800")</script>', credit="<a href='x'>")
    svg = edition(ShareCard(design), event).file(".svg")
    ElementTree.fromstring(svg)
    page = Page(svg.decode())
    assert page.tags == {"svg", "title", "rect", "polyline", "text"}
    assert {*NAMES, design.credit} <= {*page.texts}


def test_a_png_without_qt_refuses_letters_that_its_font_lacks():
    made = edition(ShareCard(), named(CANDIDATES, ["丁立人"]))
    with pytest.raises(InputError, match=r"丁立人.*SVG"):
        made.file(".png")
    assert "丁立人" in made.file(".svg").decode()


def test_every_phrase_is_translated(pseudo_language):
    for event in EVENTS.values():
        for kind in kinds_for(event):
            assert not untranslated(
                [text(picture(event, kind))], ["Player", "Test", "DE", "SB", "WIN"]
            )
