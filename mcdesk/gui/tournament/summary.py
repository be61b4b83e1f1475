"""The answer in a sentence, and under it what is being shown and how to leave that view."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from mcdesk.formats.report.phrases import stage_in_words
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.labels import Aside
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.crosstable.keys import key_hint
from mcdesk.gui.tournament.dialogs.rules import RulesDialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Scene, Snapshot
from mcdesk.gui.tournament.widgets import Align, OneLineHeadline
from mcdesk.tournament.questions.headline import headline, tie_chance
from mcdesk.wording import say, say_count


class Summary(QWidget):
    """It keeps its height whatever it says, so that the table under it never moves."""

    def __init__(self, document: Document, tools: QWidget) -> None:
        super().__init__()
        self._document = document
        self._scene: Scene | None = None
        self._stage = ""
        self.headline, self.detail, self.hint = OneLineHeadline(), Aside(), Aside()
        self.hint.setAlignment(Align.AlignRight | Align.AlignVCenter)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clear_button = push_button(say("Clear the What-If"), say("Back to the real results"))
        self.present_button = push_button(
            say("Back to the Present"), say("Count the later results again")
        )
        self.system_button = push_button(
            say("Set the System…"), say("Say what kind of event this is")
        )
        self.winner_box = QComboBox()
        self.winner_box.setAccessibleName(say("Winner of the play-off"))
        self.winner_box.setToolTip(say("Who won the real play-off"))

        top, below = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.headline, 1)
        top.addWidget(tools)
        self.headline.setMinimumWidth(50 * GAP)  # with large text, the tools fold into a menu first
        below.setSpacing(GAP)
        below.addWidget(self.detail)
        below.addWidget(self.hint, 1)
        for widget in (self.clear_button, self.present_button, self.system_button, self.winner_box):
            below.addWidget(widget)
        below.addWidget(_Strut(self.clear_button))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addLayout(below)

        self.clear_button.clicked.connect(lambda: document.set_supposing(False))
        self.present_button.clicked.connect(lambda: document.look_back(None))
        self.system_button.clicked.connect(lambda: RulesDialog(document, self).open())
        self.winner_box.activated.connect(self._enter_winner)
        document.follow(self._follow)

    def _follow(self, snapshot: Snapshot) -> None:
        scene, forecast = snapshot.scene, snapshot.forecast
        if scene is not self._scene:
            self._scene, real = scene, scene.real
            self._stage = say("{event}, {stage}", event=real.name, stage=stage_in_words(real))
            self.headline.note = real.note
            self._list_play_off(scene)
        self._show_controls(snapshot)
        self.detail.setText(scene.obstacle or "  ·  ".join([self._stage, *_details(snapshot)]))
        self.headline.setEnabled(not (forecast and snapshot.stale))
        if not forecast:
            self.headline.setText(say("No forecast") if scene.obstacle else say("Working it out…"))
        elif not snapshot.stale:
            self.headline.setText(_marked(headline(forecast), scene))

    def _show_controls(self, snapshot: Snapshot) -> None:
        scene, tournament = snapshot.scene, snapshot.scene.shown
        unsure = not tournament.system.is_confirmed or tournament.system.pairs_by_round
        controls: dict[QWidget, bool] = {
            self.clear_button: snapshot.supposing,
            self.present_button: scene.looking_back_to is not None,
            self.system_button: unsure and bool(scene.obstacle),
            self.winner_box: bool(scene.standings.play_off) and not scene.supposed,
        }
        for control, applies in controls.items():
            control.setVisible(applies)
        hint = key_hint(tournament.rules.scoring, say("the row's player"))
        self.hint.setText("" if any(controls.values()) or scene.obstacle else hint)

    def _list_play_off(self, scene: Scene) -> None:
        table, box = scene.standings, self.winner_box
        box.clear()
        box.addItem(say("Who won the play-off?"), None)
        for player in table.play_off:
            box.addItem(
                say("{name} won the play-off", name=scene.shown.short_names[player]), player
            )
        box.setCurrentIndex(max(0, box.findData(table.play_off_winner)))

    def _enter_winner(self) -> None:
        entered = replace(self._document.tournament, play_off_winner=self.winner_box.currentData())
        self._document.edit(entered, say("play-off"))


class _Strut(QWidget):
    """As high as a control that comes and goes, at any text size."""

    def __init__(self, control: QWidget) -> None:
        super().__init__()
        self._control = control
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, self._control.sizeHint().height() + 2)


def _details(snapshot: Snapshot) -> Iterator[str]:
    if count := len(snapshot.scene.supposed):
        yield say_count(
            "{count:,} supposed result, never saved",
            "{count:,} supposed results, never saved",
            count,
        )
    elif snapshot.supposing:
        yield say("What if: type or click a result to suppose it")
    if snapshot.forecast and snapshot.forecast.odds:
        yield tie_chance(snapshot.forecast)


def _marked(answer: str, scene: Scene) -> str:
    if scene.supposed:
        return say("What if: {answer}", answer=answer)
    if scene.looking_back_to:
        return say("After round {round}: {answer}", round=scene.looking_back_to, answer=answer)
    return answer if scene.looking_back_to is None else say("At the start: {answer}", answer=answer)
