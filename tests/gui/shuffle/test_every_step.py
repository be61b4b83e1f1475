"""What must hold on each step of each page."""

import re

import pytest
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from mcdesk.errors import InputError
from mcdesk.formats.saved import lesson as lesson_file
from mcdesk.gui.shared.charts.drawing import Drawing
from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.theme import DARK, LIGHT, apply_theme
from mcdesk.shuffle.real.typed_deck import TypedDeck
from mcdesk.shuffle.setup import ShuffleSetup
from tests.gui.texts import texts_of
from tests.pseudo_language import untranslated

OWN_DECK = TypedDeck(order=" ".join(f"{top} {top + 26}" for top in range(1, 27)))
ANSWERS = r"7 riffles|0\.334|0\.614|0\.924|26\.5|236|235\.98|151|256|8 out|looks like|4\.54|80\.7"


@pytest.fixture
def painted(monkeypatch):
    """The texts that pictures have painted by hand."""
    texts, draw_text = [], QPainter.drawText

    def note(painter, *values):
        texts.append(values[-1])
        return draw_text(painter, *values)

    monkeypatch.setattr(QPainter, "drawText", note)
    return texts


def test_every_phrase_can_be_translated(pseudo_language, start, lesson, painted):
    lesson.keep(OWN_DECK)
    user, texts = start(), []
    for step in user.every_step():
        step.grab()
        pictures = [plot.picture() for plot in step.findChildren(Plot)]
        texts += [*texts_of(user.tab.page), user.headline, user.words]
        texts += [text for picture in pictures for text in (picture.title, picture.caption)]
    unused = ["Export"]  # an action that pyqtgraph makes, and no menu shows
    assert untranslated([*texts, *texts_of(user.tab), *painted], unused) == []


def test_no_answer_shows_until_it_is_revealed(start, lesson, painted):
    lesson.keep(OWN_DECK)
    lesson.set_predicting(True)
    user = start()

    def on_show(step):
        painted.clear()
        step.grab()
        texts = [user.headline, user.words, *painted]
        for plot in step.findChildren(Plot):
            items = [item for item in plot.scene().items() if hasattr(item, "toPlainText")]
            texts += [item.toPlainText() for item in items if item.isVisible()]
        return "\n".join([*texts, user.status if user.tab.page.run_bar else ""])

    for step in user.every_step():
        assert user.headline.endswith("?")
        assert not re.findall(ANSWERS, on_show(step)), type(step)
        assert not hasattr(step, "player") or step.player.shuffles == 0
    step = user.open("How many", 6)
    lesson.set_predicting(False)
    assert {"7 riffles", "0.334"} <= set(re.findall(ANSWERS, on_show(step)))
    user.open("Perfect")
    assert user.tab.page.picture.player.history.shuffles == 8


def test_exports_state_their_settings_and_seed_and_carry_no_hint(start, lesson, painted):
    lesson.keep(OWN_DECK)
    lesson.set_seed(4711)
    user = start()
    user.tab.page.picture.grab()
    assert "Click a card to follow it" in painted
    painted.clear()
    for step in user.every_step():
        for plot in step.findChildren(Plot):
            table, picture = plot.exported_table(), plot.picture()
            assert {"cards", "stickers"} & set(table.header)
            assert {len(row) for row in table.rows} <= {len(table.header)}
            assert ("Seed 4711" in picture.caption) == (user.tab.page.run_bar is not None)
            painted.clear()
            if isinstance(plot, Drawing):  # the others paint no text of their own
                picture.recorded()
            assert not [text for text in painted if re.search("Click|Press|Drag", text)]


@pytest.mark.parametrize("cards", [2, 520])
def test_the_smallest_and_largest_decks_draw_in_the_dark(start, lesson, cards, monkeypatch):
    monkeypatch.setattr("mcdesk.shuffle.methods.overhand.Overhand.horizon", lambda *_: 20)
    monkeypatch.setattr("mcdesk.shuffle.methods.smoosh.Smoosh.horizon", lambda *_: 20)
    numbers = " ".join(map(str, range(1, cards + 1)))
    lesson.keep(ShuffleSetup(cards=cards, in_shuffles=cards == 520))
    lesson.keep(TypedDeck(numbers, numbers))
    apply_theme(DARK)
    try:
        user = start()
        for step in user.every_step():
            assert not step.grab().isNull()
            assert user.tab.page.banner.text() == ""
            assert not user.headline.endswith("?")
    finally:
        apply_theme(LIGHT)


def test_every_step_fits_a_projector_with_the_largest_text(start, lesson, qapp):
    lesson.keep(OWN_DECK)
    lesson.keep(ShuffleSetup(method="smoosh"))  # with the most controls
    usual, large = qapp.font(), qapp.font()
    large.setPointSizeF(2 * usual.pointSizeF())
    QApplication.setFont(large)
    try:
        user = start()
        user.tab.resize(1280, 640)  # under the menus and the tabs
        for step in user.every_step():
            area = user.tab.titles.currentWidget()
            assert not area.horizontalScrollBar().maximum(), type(step)
            assert not area.verticalScrollBar().maximum(), type(step)
    finally:
        QApplication.setFont(usual)


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ('"shuffling": {"cards": 1}', "from 2 to 520"),
        ('"shuffling": {"method": "hindu"}', "no shuffle called 'hindu'"),
        ('"shuffling": {"push": 9}', "from 0.15 to 0.6"),
        ('"shuffling": {"bet_riffles": 99}', "from 1 to 15"),
        ('"real_deck": {"language": "fr"}', "language 'fr'"),
    ],
)
def test_a_lesson_file_out_of_range_is_refused(part, cause):
    with pytest.raises(InputError, match=cause):
        lesson_file.read(f'{{"format": "mcdesk lesson", "version": 1, {part}}}'.encode())
