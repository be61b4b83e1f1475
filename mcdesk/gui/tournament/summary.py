"""The answer in a sentence, and under it what is being shown and how to leave that view."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.fields import THE_NUMBER, label_around, whole_field
from mcdesk.gui.shared.labels import Aside, tooltip
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.crosstable.keys import ENTER_KEYS, key_hint
from mcdesk.gui.tournament.dialogs.rules import RulesDialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.widgets import Align, OneLineHeadline, Strut
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.questions.headline import caveats, headline, tie_chance
from mcdesk.wording import say, say_count


class Summary(QWidget):
    """It keeps its height whatever it says, so that the table under it never moves."""

    finished = Signal()  # with a field that has now gone, so the keys should go to the table

    def __init__(self, document: Document, tools: QWidget, finder: QWidget) -> None:
        super().__init__()
        self._document = document
        self._scene: TournamentScene | None = None
        self._ranked: TournamentScene | None = None
        self._opening = -1
        self.headline, self.detail, self.hint = OneLineHeadline(), Aside(), Aside()
        self.caveats = Aside()
        self.caveats.setForegroundRole(QPalette.ColorRole.WindowText)
        self.hint.setAlignment(Align.AlignRight | Align.AlignVCenter)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clear_button = push_button(say("Clear the What-If"), say("Back to the real results"))
        self.present_button = push_button(
            say("Back to the Present"), say("Count the later results again")
        )
        self.system_button = push_button(
            say("Set the System…"), say("Say what kind of event this is")
        )
        self.finder, self.rounds_box = finder, whole_field(ROUND, 1)
        label_around(self.rounds_box, say("{rounds} rounds in all", rounds=THE_NUMBER))
        self.rounds_box.setAccessibleName(say("Rounds in all"))
        self.rounds_button = push_button(say("Forecast"), say("With this number of rounds"))
        self.winner_box = QComboBox()
        self.winner_box.setAccessibleName(say("Winner of the play-off"))
        self.winner_box.setToolTip(say("Who won the real play-off"))

        top, below = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.headline, 1)
        top.addWidget(tools)
        below.setSpacing(GAP)
        below.addWidget(self.detail)
        below.addWidget(self.hint, 1)
        for widget in (
            self.rounds_box,
            self.rounds_button,
            self.system_button,
            self.winner_box,
            self.clear_button,
            self.present_button,
            finder,
        ):
            below.addWidget(widget)
        below.addWidget(Strut(self.clear_button))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addLayout(below)
        layout.addWidget(self.caveats)

        self.clear_button.clicked.connect(lambda: document.set_supposing(False))
        self.present_button.clicked.connect(lambda: document.look_back(None))
        self.system_button.clicked.connect(lambda: RulesDialog(document, self).open())
        self.rounds_button.clicked.connect(self._enter_rounds)
        self.winner_box.activated.connect(self._enter_winner)
        document.follow(self._follow)

    def _follow(self, snapshot: Snapshot) -> None:
        scene, forecast = snapshot.scene, snapshot.forecast
        if scene is not self._scene:
            self._scene, real = scene, scene.real
            notes = caveats(scene.shown)
            self.caveats.setText(" ".join(notes))
            self.caveats.setVisible(bool(notes) or scene.shown.system.pairs_by_round)
            self.headline.note = real.note
            self.rounds_box.setMinimum(max(scene.present.rounds, 1))
        if snapshot.ranked is not self._ranked:
            self._ranked = snapshot.ranked
            self._list_play_off(snapshot.ranked)
        if snapshot.opening != self._opening:
            self._opening = snapshot.opening
            self.rounds_box.setValue(scene.present.rounds)
        self._show_controls(snapshot)
        self.detail.setText(
            snapshot.obstacle or "  ·  ".join([scene.in_words, *_details(snapshot)])
        )
        needs = snapshot.briefing.clinching.lines if snapshot.briefing else []
        self.detail.setToolTip(tooltip("\n".join(needs)) if needs and not snapshot.stale else "")
        self.headline.setEnabled(not (forecast and snapshot.stale))
        if not forecast:
            self.headline.setText(
                say("No forecast") if snapshot.obstacle else say("Working it out…")
            )
        elif not snapshot.stale:
            self.headline.setText(_marked(headline(forecast), scene))

    def _show_controls(self, snapshot: Snapshot) -> None:
        scene, tournament = snapshot.scene, snapshot.scene.shown
        lacks_rounds = tournament.system.pairs_by_round and not tournament.planned_rounds
        controls: dict[QWidget, bool] = {
            self.rounds_box: lacks_rounds,
            self.rounds_button: lacks_rounds,
            self.clear_button: snapshot.supposing,
            self.present_button: scene.looking_back_to is not None,
            self.system_button: not tournament.system.is_confirmed,
            self.winner_box: bool(snapshot.standings.play_off) and not scene.supposed,
        }
        for control, applies in controls.items():
            control.setVisible(applies)
        self.finder.setVisible(scene.is_large)
        hint = key_hint(tournament.rules.scoring, say("the row's player"))
        self.hint.setText("" if any(controls.values()) or snapshot.obstacle else hint)

    def _list_play_off(self, scene: TournamentScene) -> None:
        table, box = scene.standings, self.winner_box
        box.clear()
        box.addItem(say("Who won the play-off?"), None)
        for player in table.play_off:
            box.addItem(
                say("{name} won the play-off", name=scene.shown.short_names[player]), player
            )
        box.setCurrentIndex(max(0, box.findData(table.play_off_winner)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A number field passes its Enter on."""
        if event.key() in ENTER_KEYS and self.rounds_box.hasFocus():
            self._enter_rounds()
        else:
            super().keyPressEvent(event)

    def _enter_rounds(self) -> None:
        if self.rounds_box.hasAcceptableInput():
            self.rounds_box.interpretText()
            entered = replace(self._document.tournament, planned_rounds=self.rounds_box.value())
            self._document.edit(entered, say("number of rounds"))
            self.finished.emit()

    def _enter_winner(self) -> None:
        entered = replace(self._document.tournament, play_off_winner=self.winner_box.currentData())
        self._document.edit(entered, say("play-off"))


def _details(snapshot: Snapshot) -> Iterator[str]:
    if count := len(snapshot.scene.supposed):
        yield say_count(
            "{count:,} supposed result, never saved",
            "{count:,} supposed results, never saved",
            count,
        )
    elif snapshot.supposing:
        yield say("What if: type or click a result to suppose it")
    forecast, briefing = snapshot.forecast, snapshot.briefing
    if briefing and briefing.clinching.news and not snapshot.stale:
        yield briefing.clinching.news
        return
    is_running = forecast and (forecast.odds or forecast.tournament.unpaired_rounds)
    if forecast and is_running and (chance := tie_chance(forecast)):
        yield chance


def _marked(answer: str, scene: TournamentScene) -> str:
    if scene.supposed:
        return say("What if: {answer}", answer=answer)
    if scene.looking_back_to and scene.is_one_match:
        return say("After game {game}: {answer}", game=scene.looking_back_to, answer=answer)
    if scene.looking_back_to:
        return say("After round {round}: {answer}", round=scene.looking_back_to, answer=answer)
    return answer if scene.looking_back_to is None else say("At the start: {answer}", answer=answer)
