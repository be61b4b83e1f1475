"""The longest time for which the window takes no input, for all that an organiser does in a Swiss.

The window fills the screen, and the last round but one is being played. Each step lasts until its
figures are painted. The evening is gone through twice: with a forecast keeping both cores busy as
each step begins, and with the window at rest. The numbers of players may be given as arguments.
"""

import gc
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from itertools import islice, product
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from mcdesk.engine.checkpoints import Pulse
from mcdesk.formats import saved
from mcdesk.formats.export.kinds import TRF, export
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.gui.tournament.dialogs.dialog import open_dialog
from mcdesk.gui.tournament.files.preview import Preview
from mcdesk.gui.tournament.files.storage import first_example
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.window import Window
from mcdesk.tournament.result import Result
from mcdesk.tournament.systems.dutch import why_not_pair
from tests.benchmarks.measure import application, best_seconds, peak_megabytes, report, wait_until
from tests.benchmarks.typist import Typist
from tests.desk import answering
from tests.tournaments import random_swiss

ROUNDS, PAIRED, KEYS_A_PAGE = 9, 8, 3
LONG_EVENING_PLAYERS, MANY_RESULTS, SECONDS_A_RESULT = 1000, 1000, 0.15
WATCHED_SECONDS = 0.4  # after the first figures, for the pages that follow them
EXAMPLE = "grand-swiss-2025"
DIALOGS = (
    "Players…",
    "Pairings…",
    "Rules…",
    "Prizes…",
    "Places That Matter…",
    "Rating and Norms…",
    "Model…",
    "Head-to-Head…",
    "Late Entry…",
    "Why This Order?…",
    "Card…",
    "Notice-Board Sheet…",
    "Report…",
    "How Good Is the Model?…",
    "New Tournament…",
)


class Evening:
    def __init__(self, window, typist, players, folder, *, is_busy):
        self.typist, self._is_busy = typist, is_busy
        self.name = f"Swiss of {players:,}, {'busy' if is_busy else 'at rest'}"
        self.tab, self.document = window.tournament, window.tournament.document
        actions = (action for menu in window.findChildren(QMenu) for action in menu.actions())
        self.commands = {action.text().replace("&", ""): action for action in actions}
        self.whole = random_swiss(1, players - 1, ROUNDS, PAIRED, mishaps=0.02)  # one comes late
        self.open_games = [at for at, game in enumerate(self.whole.games) if game.round == PAIRED]
        games = (replace(g, result=None) if g.round == PAIRED else g for g in self.whole.games)
        self.event = replace(self.whole, games=tuple(games))
        self.path, self.trf = folder / f"{players}.mcdesk", folder / f"{players}.trf"
        self.path.write_bytes(saved.write(self.event))
        self.trf.write_bytes(export(self.whole, TRF).data)
        self._changed_elsewhere = saved.write(replace(self.event, name="Another name"))
        self.stalls = {}

    def step(self, name, act, until=lambda: True):
        self._keep_the_cores_busy() if self._is_busy else self._come_to_rest()
        self.typist.begin()
        QTimer.singleShot(0, act)
        wait_until(lambda: True)
        wait_until(lambda: until() and not self.document.snapshot.stale)
        wait(WATCHED_SECONDS)
        self.stalls[name] = max(self.stalls.get(name, 0), self.typist.longest_wait())

    def press(self, name, key):
        self.step(name, partial(QTest.keyClick, self.tab.results, key))

    def _keep_the_cores_busy(self):
        forecaster, snapshot = self.tab.forecaster, self.document.snapshot
        if snapshot.forecast and snapshot.forecast.done > 0.7 * snapshot.forecast.total:
            forecaster.run_bar.seed_box.stepUp()
            wait_until(lambda: not self.document.snapshot.stale)

    def _come_to_rest(self):
        self.tab.forecaster.runner.cancel()
        wait(Pulse.GONE_SECONDS)

    def _is_done(self, owner):
        return not any(runner.busy for runner in owner.findChildren(Runner))

    def type_on_every_page(self, when=""):
        answers = self.tab.answers
        for page in filter(answers.isTabVisible, reversed(range(answers.count()))):
            self.step("Turn a page" + when, partial(answers.setCurrentIndex, page))
            for _ in range(KEYS_A_PAGE):
                self.press("Type a result" + when, "1")
                self.press("Return, to the next game" + when, "\r")

    def enter_results(self):
        tab = self.tab
        self.step(
            "Open", partial(tab.files.open, self.path), lambda: self.document.path == self.path
        )
        self.step("Go to a game", partial(tab.crosstable.go_to, self.open_games[0]))
        self.type_on_every_page()
        self.step("Late Entry…", self.commands["Late Entry…"].trigger, lambda: open_dialog(tab))
        open_dialog(tab).name_box.setText("Late")
        self.step("A late entry", open_dialog(tab).accept)
        self.step("Undo", self.document.undo)
        self.step("Save", self.commands["Save"].trigger, lambda: not self.document.modified)

    def look_around(self):
        tab, document, view = self.tab, self.document, self.tab.crosstable
        self.step("Look back", partial(document.look_back, PAIRED - 2))
        self.step("Look back", partial(document.look_back, None))
        self.step("What if", partial(document.suppose, {self.open_games[-1]: Result.DRAW}))
        self.step("What if", partial(document.set_supposing, False))
        for column in (PlayerColumn.NAME, PlayerColumn.RANK):
            self.step("Sort", partial(view.table.sort_by, column))
        self.press("Page down", Qt.Key.Key_PageDown)
        self.press("Find a player", "P")
        self.step("Find a player", partial(QTest.keyClick, tab.summary.finder, Qt.Key.Key_Return))
        self.step("Select all", view.selectAll)
        QApplication.clipboard().clear()
        self.step("Copy the whole table", view.copy, QApplication.clipboard().text)
        view.clearSelection()

    def save_the_charts(self):
        answers = self.tab.answers
        for chart in (answers.scores, answers.places, answers.timeline):
            page = next(at for at in range(answers.count()) if _holds(answers.widget(at), chart))
            self.step("Turn a page", partial(answers.setCurrentIndex, page))
            for action, suffix in ((1, ".png"), (-1, ".csv")):
                (path := self.path.with_suffix(suffix)).unlink(missing_ok=True)
                save = chart.export_menu().actions()[action].trigger
                with answering(path):
                    self.step(f"Save a chart as {suffix}", save, path.exists)

    def change_the_look(self):
        for title in ("Dark", "Light"):
            self.step("Change the colours", self.commands[title].trigger)
        for title in ("Larger Text", "Usual Text Size"):
            self.step("Change the text size", self.commands[title].trigger)

    def open_dialogs(self):
        for title in DIALOGS:
            self.open_and_close(title)

    def open_and_close(self, title, when=""):
        self.step(title + when, self.commands[title].trigger, lambda: open_dialog(self.tab))
        self.step(title + when, open_dialog(self.tab).reject)

    def finish_the_round(self):
        files, document = self.tab.files, self.document
        self.step(
            "Update from a TRF",
            partial(files.updater.update_from, self.trf),
            lambda: self._is_done(files.updater),
        )
        if conflicts := open_dialog(self.tab):
            self.step("Update from a TRF", conflicts.accept)
        assert not why_not_pair(document.tournament)
        self.step(
            "Pair the next round",
            self.tab.commands.swiss.pair,
            lambda: document.tournament.paired_rounds > PAIRED,
        )
        for title in DIALOGS[:3]:  # while it works out who needs what
            self.open_and_close(title, " in the last round")
        self.type_on_every_page(" in the last round")
        self.path.write_bytes(self._changed_elsewhere)
        with answering("Overwrite"):
            self.step("Save over a changed file", files.saver.save, lambda: not document.modified)
        self.press("Type a result", "1")
        self.step(
            "Import a TRF",
            partial(files.open, self.trf),
            lambda: isinstance(open_dialog(self.tab), Preview),
        )
        with answering("Save"):
            self.step("Import a TRF", files.importer.preview.accept, lambda: not document.path)
        document.mark_saved(None, document.tournament)
        self.step(
            "Open an example", partial(files.open_example, EXAMPLE), lambda: not files.reader.busy
        )


def _holds(page, chart):
    return page is chart or page.isAncestorOf(chart)


def type_for_long(evening):
    """Every result is an undo step, which must cost neither time nor much memory later."""
    tab, document = evening.tab, evening.document
    document.open(TournamentScene(evening.event))
    wait(WATCHED_SECONDS)
    longest = 0
    for key, game in islice(product("1=0", evening.open_games), MANY_RESULTS):
        evening.typist.begin()
        tab.crosstable.go_to(game)
        QTimer.singleShot(0, partial(QTest.keyClick, tab.results, key))
        wait(SECONDS_A_RESULT)
        longest = max(longest, evening.typist.longest_wait())
    what = f"{evening.name}: {len(document.snapshot.edits.past):,} results"
    report_stall(f"{what} in a row", longest)
    report(f"{what}, peak memory", peak_megabytes(), "MB", at_most=700)
    report(f"{what}, the sweep on leaving the app", 1000 * best_seconds(gc.collect, 1), "ms")


def report_stall(what, seconds):
    report(what, 1000 * seconds, "ms", at_most=50)


def wait(seconds):
    end = time.perf_counter() + seconds
    wait_until(lambda: time.perf_counter() > end)


def main(sizes):
    with application(), tempfile.TemporaryDirectory() as folder:
        window, typist = Window(), Typist()
        window.resize(window.screen().availableSize())
        window.show()
        gc.freeze()
        wait_until(lambda: not window.tournament.forecaster.runner.busy)
        for players, is_busy in product(sizes, (True, False)):
            evening = Evening(window, typist, players, Path(folder), is_busy=is_busy)
            gc.freeze()  # the evening's own events
            evening.enter_results()
            evening.look_around()
            evening.save_the_charts()
            evening.change_the_look()
            evening.open_dialogs()
            evening.finish_the_round()
            for name, stall in evening.stalls.items():
                report_stall(f"{evening.name}: {name}", stall)
            if players == LONG_EVENING_PLAYERS and not is_busy:
                type_for_long(evening)
                evening.document.load(first_example())
        window.stop_work()
        typist.leave()
        report("Stops of a core by the host, which are not counted", typist.stops, "")


if __name__ == "__main__":
    main([int(players) for players in sys.argv[1:]] or [116, 1000, 2000])
