"""Whatever the tab says goes through `wording`."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from mcdesk.formats.saved.examples import example, example_names
from mcdesk.gui.tournament.bracket.menu import SeatDialog
from mcdesk.gui.tournament.dialogs.by_hand import OpponentDialog
from mcdesk.gui.tournament.dialogs.draw_rate import DrawRateDialog
from mcdesk.gui.tournament.dialogs.rules import RulesDialog
from mcdesk.gui.tournament.files import confirmations
from mcdesk.gui.tournament.files.storage import first_example
from mcdesk.gui.tournament.one_game import ask_for_odds
from mcdesk.tournament.game import HeadToHead
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.player import TITLES, Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.prizes import PrizeGroup, Prizes
from mcdesk.tournament.result import Result
from mcdesk.tournament.systems.catalogue import UNCONFIRMED
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.tiebreak import TieBreak
from tests.desk import answering, press
from tests.formats.reading import pgn
from tests.gui.texts import texts_of
from tests.pseudo_language import untranslated
from tests.tournaments import random_event, random_swiss, written

CODES = [*TITLES, *(each.code for each in TieBreak), "Player", "Test", "Club", "Ctrl"]
CODES += ["PNG", "SVG", "PDF", "HTML", "Markdown"]
CODES += ["Export"]  # an action of pyqtgraph's own, which no menu shows
CODES += first_example().short_names  # a hidden chart may keep them


def swiss_under_way():
    event = random_swiss(3, 22, 4, 3, mishaps=0.2)
    return event.with_results({i: None for i, game in enumerate(event.games) if game.round == 3})


EVERY_GOAL = {
    "prizes": Prizes((9, 6), groups=(PrizeGroup("Club", (7,), rated_below=2600),)),
    "ranges": (PlaceRange("Test", 1, 3),),
    "shows_rating": True,
    "shows_norms": True,
}
FIELD = [Player(f"Player {n}", 2700 - n) for n in range(6)]
EVENTS = {
    "round-robin": lambda: random_event(1, 5, left=2, rules=PRESETS["norway"]),
    "play-off": lambda: written("A B =, B A =", rules=PRESETS["tata"]),
    "knockout": lambda: knockout("Test", FIELD, 1, third_place=True).with_results({0: Result.DRAW}),
    "match": lambda: knockout("Test", FIELD[:2], 2).with_results({0: Result.DRAW, 1: Result.DRAW}),
    "swiss": swiss_under_way,
    "goals": lambda: replace(random_event(2, 10, left=8), **EVERY_GOAL),
    "no forecast": lambda: replace(written("A B 1-0, B C *"), system=UNCONFIRMED),
}


@pytest.fixture
def desk(pseudo_language, open_desk):
    return open_desk()


@pytest.mark.parametrize("event", EVENTS)
def test_every_page_in_every_view(desk, event):
    desk.load(EVENTS[event]())
    texts, answers, document = [], desk.tab.answers, desk.document
    for change in (
        lambda: press("7"),
        lambda: document.enter({0: Result.DOUBLE_FORFEIT}),
        lambda: document.suppose({0: Result.DRAW}),
        lambda: (document.look_back(1), desk.table.arrange(by_round=False)),
    ):
        change()
        for page in filter(answers.isTabVisible, range(answers.count())):
            answers.setCurrentIndex(page)
            desk.settle()
            texts += texts_of(answers)
        texts += [*texts_of(desk.tab), *(each.words for each in answers.export_settings())]
    assert not untranslated(texts, CODES)


def test_every_dialog_and_context_menu(desk):
    desk.load(replace(swiss_under_way(), head_to_head=(HeadToHead(0, 1, 1, 2, 3),)))
    tab, game, texts = desk.tab, desk.snapshot.scene.open_games[0], []
    entries = tab.commands.menus[2].actions()
    entries += [action for each in entries if each.menu() for action in each.menu().actions()]
    commands = [action for action in entries if "…" in action.text()]
    assert len(commands) >= 11
    for show in (
        *(action.trigger for action in commands),
        tab.files.new,
        *(action.trigger for action in tab.publisher.actions[:3]),
        lambda: DrawRateDialog(tab).open(),
        lambda: ask_for_odds(desk.document, game, tab),
        lambda: OpponentDialog(desk.document, desk.event.games[game].white, 3, tab).open(),
        lambda: tab.files.importer.open_text(pgn("1 A B 1-0", "2 B C *")),
    ):
        show()
        dialog = desk.dialog()
        desk.settle()
        texts += texts_of(dialog)
        dialog.reject()
    for column in desk.table.layout.result_columns:
        desk.view.setCurrentIndex(desk.table.index(0, column))
        desk.view.customContextMenuRequested.emit(desk.view.rect().center())
        texts += texts_of(menu := QApplication.activePopupWidget())
        menu.close()
    events = [example(name) for name in example_names()]
    names = [name for e in events for name in (e.name, *e.short_names)]
    assert not untranslated(texts, [*CODES, *names])


def test_the_bracket_its_menu_and_its_dialogs(desk):
    desk.load(EVENTS["knockout"]())
    desk.settle()
    picture, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(picture)
    desk.tab.bracket.viewport().render(generator)
    texts = re.findall(r">([^<>]+)</text>", bytes(picture.data().data()).decode())
    assert len(texts) > 10
    for show in (
        lambda: SeatDialog(desk.document, 0, desk.tab).open(),
        lambda: RulesDialog(desk.document, desk.tab).open(),
    ):
        show()
        texts += texts_of(dialog := desk.dialog())
        dialog.reject()
    desk.tab.bracket.customContextMenuRequested.emit(desk.view.rect().center())
    texts += texts_of(menu := QApplication.activePopupWidget())
    menu.close()
    assert not untranslated(texts, CODES)


def test_every_question_before_work_could_be_lost(desk, tmp_path):
    texts = []

    def read(box):
        texts.extend(texts_of(box))
        box.reject()

    with answering(*[read] * 5):
        confirmations.ask_to_save(desk.tab, "Test", file_is_gone=False)
        confirmations.ask_to_save(desk.tab, "Test", file_is_gone=True)
        confirmations.ask_to_restore(desk.tab, "Test")
        confirmations.ask_to_drop_report(desk.tab)
        confirmations.ask_about_changed_file(desk.tab, tmp_path / "Test", "")
    assert not untranslated(texts)
