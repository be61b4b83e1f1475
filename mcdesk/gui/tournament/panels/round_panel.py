"""One round under its title, with the way to the others and to pairing the next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.labels import Aside, Heading
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.panels.round_games import RoundGames, byes_in_round
from mcdesk.gui.tournament.panels.round_model import RoundModel
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.widgets import Strut
from mcdesk.tournament.matches import round_title
from mcdesk.tournament.progress import rounds_in_all
from mcdesk.tournament.systems.swiss import round_to_pair
from mcdesk.wording import say, shortlist


class RoundPanel(QWidget):
    pairing_asked = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._shown: tuple[TournamentScene, int, bool] | None = None
        self.games = RoundGames(RoundModel(document, self))
        self.title, self.byes = Heading(), Aside()
        self.earlier = _arrow(Qt.ArrowType.LeftArrow, say("Previous round"), "Alt+Left")
        self.later = _arrow(Qt.ArrowType.RightArrow, say("Next round"), "Alt+Right")
        self.key = Aside(say("Odds: White, draw, Black"))
        self.pair_button = push_button("", say("By FIDE's Dutch rules. Undo takes it back."))
        head = QHBoxLayout()
        for widget in (self.earlier, self.title, self.later):
            head.addWidget(widget)
        head.addStretch()
        for part in (self.key, self.pair_button, Strut(self.pair_button)):
            head.addWidget(part)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP // 2)
        layout.addLayout(head)
        layout.addWidget(self.games)
        layout.addWidget(self.byes)
        self.earlier.clicked.connect(lambda: self._step(-1))
        self.later.clicked.connect(lambda: self._step(1))
        self.pair_button.clicked.connect(self.pairing_asked)
        document.follow(self._follow)

    def _step(self, by: int) -> None:
        snapshot = self._document.snapshot
        rounds = snapshot.scene.rounds
        # A shortcut clicks its button a moment later, when there may be no further round.
        if 0 <= (at := rounds.index(snapshot.round) + by) < len(rounds):
            self._document.show_round(rounds[at])

    def _follow(self, snapshot: Snapshot) -> None:
        scene, number = snapshot.scene, snapshot.round
        if self._shown == (scene, number, snapshot.supposing):
            return
        if self._shown and self._shown[1] != number:
            self.games.scrollToTop()
        self._shown, rounds, tournament = (
            (scene, number, snapshot.supposing),
            scene.rounds,
            scene.shown,
        )
        title = say("Round {round}", round=number)
        if last := rounds_in_all(tournament):
            title = say("Round {round} of {last}", round=number, last=last)
        if scene.shows_bracket:
            title = round_title(tournament, number)
        elif scene.is_one_match:
            title = say("The games")
        self.title.setText(title if number else say("Round unknown"))
        for arrow in (self.earlier, self.later):
            arrow.setVisible(not scene.is_one_match)
        self.earlier.setEnabled(number != rounds[0])
        self.later.setEnabled(number != rounds[-1])
        coming = tournament.unpaired_rounds
        is_real = not snapshot.supposing and scene.looking_back_to is None
        to_pair = round_to_pair(tournament) if tournament.system.pairs_by_round else 0
        is_half_paired = 0 < to_pair == number <= tournament.paired_rounds  # begun by hand
        is_next = bool(coming) and (number in coming or not scene.open_games)
        is_due = is_real and (is_next or is_half_paired)
        self.pair_button.setText(say("Pair Round {round}", round=to_pair))
        self.pair_button.setVisible(is_due)
        lacks_odds = tournament.system.has_bracket and not any(
            scene.is_one_match or tournament.games[game].round == number
            for game in scene.open_games
        )
        self.key.setVisible(not (is_due or lacks_odds))
        byes = byes_in_round(tournament, number)
        self.byes.setText(say("Without a game: {byes}", byes=shortlist(byes)) if byes else "")
        self.byes.setVisible(tournament.system.pairs_by_round)


def _arrow(direction: Qt.ArrowType, name: str, shortcut: str) -> QToolButton:
    button = QToolButton(arrowType=direction, autoRaise=True)
    button.setShortcut(shortcut)
    button.setAccessibleName(name)
    key = QKeySequence(shortcut).toString(QKeySequence.SequenceFormat.NativeText)
    button.setToolTip(say("{tip} ({key})", tip=name, key=key))
    return button
