"""The answer in a sentence, and under it what is being shown and how to leave that view."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from mcdesk.formats.report.phrases import stage_in_words
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.labels import Aside, Headline, Text, tooltip
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.dialogs.rules import RulesDialog
from mcdesk.gui.tournament.forecaster import Forecaster
from mcdesk.gui.tournament.qt_types import Align
from mcdesk.gui.tournament.result_keys import key_hint
from mcdesk.gui.tournament.viewpoint import Viewpoint
from mcdesk.tournament.questions.headline import headline, tie_chance
from mcdesk.wording import counted


class Summary(QWidget):
    def __init__(self, viewpoint: Viewpoint, forecaster: Forecaster, tools: QWidget) -> None:
        super().__init__()
        self._viewpoint, self._forecaster = viewpoint, forecaster
        self.headline = Headline()
        self.detail = Aside()
        self.hint = Aside()
        self.hint.setAlignment(Align.AlignRight | Align.AlignVCenter)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.obstacle = Text(wrap=True)
        self.clear_button = push_button("Clear the What-If", "Back to the real results")
        self.present_button = push_button("Back to the Present", "Count the later results again")
        self.system_button = push_button("Set the System…", "Say what kind of event this is")
        self.winner_box = QComboBox()
        self.winner_box.setAccessibleName("Winner of the play-off")
        self.winner_box.setToolTip("Who won the real play-off")
        self._controls = (
            self.clear_button,
            self.present_button,
            self.system_button,
            self.winner_box,
        )

        top, below = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.headline, 1)
        top.addWidget(tools)
        self.headline.setMinimumWidth(50 * GAP)  # with large text, the tools fold into a menu first
        below.addWidget(self.detail)
        below.addWidget(self.hint, 1)
        for widget in self._controls:
            below.addWidget(widget)
        below.addStrut(
            self.clear_button.sizeHint().height()
        )  # the table stays put as they come and go
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addLayout(below)
        layout.addWidget(self.obstacle)
        below.setSpacing(GAP)

        self.clear_button.clicked.connect(lambda: viewpoint.set_supposing(False))
        self.present_button.clicked.connect(lambda: viewpoint.rewind(None))
        self.system_button.clicked.connect(lambda: RulesDialog(viewpoint.document, self).open())
        self.winner_box.activated.connect(self._enter_winner)
        viewpoint.changed.connect(self._show_controls)
        forecaster.updated.connect(self._show_answer)
        self._show_controls()

    def _show_answer(self) -> None:
        viewpoint, forecaster = self._viewpoint, self._forecaster
        forecast, real = forecaster.forecast, viewpoint.real
        parts = [f"{real.name}, {stage_in_words(real)}"]
        if viewpoint.supposing:
            supposed = counted(len(viewpoint.pins), "supposed result")
            parts.append(
                f"{supposed}, never saved"
                if viewpoint.pins
                else "What if: type or click a result to suppose it"
            )
        if forecast and forecast.odds:
            parts.append(tie_chance(forecast))
        self.detail.setText("  ·  ".join(parts))
        self.obstacle.setText(forecaster.obstacle or "")
        self.obstacle.setVisible(bool(forecaster.obstacle))
        self.headline.setToolTip(tooltip(real.note) if real.note else "")
        self.headline.setEnabled(not (forecast and forecaster.stale))
        if not forecast:
            self.headline.setText("No forecast" if forecaster.obstacle else "Working it out…")
        elif not forecaster.stale:
            then = (
                f"After round {viewpoint.rewound_to}: "
                if viewpoint.rewound_to
                else "At the start: "
            )
            prefix = "What if: " if viewpoint.pins else then * (viewpoint.rewound_to is not None)
            self.headline.setText(prefix + headline(forecast))

    def _show_controls(self) -> None:
        viewpoint, table = self._viewpoint, self._viewpoint.standings
        tournament = viewpoint.shown
        unsure = tournament.system.pairs_by_round or not tournament.system.is_confirmed
        shown = (
            viewpoint.supposing,
            viewpoint.rewound_to is not None,
            unsure and bool(self._forecaster.obstacle),
            bool(table.play_off) and not viewpoint.pins,
        )
        for control, visible in zip(self._controls, shown, strict=True):
            control.setVisible(visible)
        self.hint.setText("" if any(shown) else key_hint(tournament.rules.scoring))
        self.winner_box.clear()
        self.winner_box.addItem("Who won the play-off?", None)
        for player in table.play_off:
            self.winner_box.addItem(f"{tournament.short_names[player]} won the play-off", player)
        self.winner_box.setCurrentIndex(max(0, self.winner_box.findData(table.play_off_winner)))

    def _enter_winner(self) -> None:
        document = self._viewpoint.document
        document.edit(
            replace(document.tournament, play_off_winner=self.winner_box.currentData()), "play-off"
        )
