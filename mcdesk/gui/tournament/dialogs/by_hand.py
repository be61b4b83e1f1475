"""What happens at the start of a round: someone comes late, or needs another opponent."""

from collections.abc import Iterator

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import tidy
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.tournament.dialogs.choices import ChoiceBox
from mcdesk.gui.tournament.dialogs.dialog import Dialog
from mcdesk.gui.tournament.dialogs.records import typed_rating
from mcdesk.gui.tournament.state.document import Document
from mcdesk.tournament.editing.hand_pairing import game_in_round, with_latecomer, with_opponent
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.systems.swiss import round_to_pair
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, score


class LateEntryDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(say("Late Entry"), parent)
        self._document = document
        self.name_box, self.rating_box = QLineEdit(), QLineEdit(placeholderText=say("unrated"))
        awards = {Outcome.LOSS: say("An absence"), Outcome.DRAW: say("A half-point bye")}
        self.award_box = ChoiceBox(say("Each missed round"), awards)
        form = QFormLayout()
        form.addRow(say("&Name"), self.name_box)
        form.addRow(say("&Rating"), self.rating_box)
        form.addRow(say("Each &missed round"), self.award_box)
        form.setRowVisible(self.award_box, document.tournament.paired_rounds > 0)
        self.lay_out(form)
        self.setMinimumWidth(26 * self.fontMetrics().height())

    def apply(self) -> None:
        player = Player(tidy(self.name_box.text()), typed_rating(self.rating_box.text()))
        grown = with_latecomer(self._document.tournament, player, self.award_box.chosen)
        remark = say(
            "{name} is in the last row, and is paired from round {round} on.",
            name=player.name,
            round=self._document.tournament.paired_rounds + 1,
        )
        self._document.edit(grown, say("late entry"), remark, rejoin=True)


class OpponentDialog(Dialog):
    def __init__(self, document: Document, player: int, number: int, parent: QWidget) -> None:
        super().__init__(say("Change a Pairing"), parent)
        self._document, self._player, self._number = document, player, number
        self._before = before = document.tournament
        points = document.snapshot.scene.standings.points

        def nearness(other: int) -> tuple[bool, float]:
            """Those without a game come first, and then those with the nearest score."""
            has_game = game_in_round(before, other, number) is not None
            return has_game, abs(points[other] - points[player])

        others = (p for p, each in enumerate(before.players) if p != player and not each.withdrawn)
        titles = {
            p: f"{before.players[p].name} ({score(points[p])})"
            for p in sorted(others, key=nearness)
        }
        self.opponent_box = ChoiceBox(say("Opponent"), titles, say("Type a name to find it"))
        self.outcome = Text(wrap=True)
        self.outcome.setMinimumSize(
            30 * self.fontMetrics().height(), 4 * self.fontMetrics().lineSpacing()
        )
        name = before.players[player].name
        question = Text(say("Who plays {name} in round {round}?", name=name, round=number))
        self.lay_out(question, self.opponent_box, self.outcome)
        self.opponent_box.currentIndexChanged.connect(self._show_outcome)
        self._show_outcome()

    def apply(self) -> None:
        changed = self._changed()
        self._document.edit(changed, say("pairing"), " ".join(self._news(changed)), rejoin=True)

    def _changed(self) -> Tournament:
        if not self.opponent_box.count():
            raise InputError(say("Everyone else has withdrawn."))
        return with_opponent(self._before, self._number, self._player, self.opponent_box.chosen)

    def _show_outcome(self) -> None:
        try:
            self.outcome.setText("\n".join(self._news(self._changed())) or say("As it is now."))
        except InputError as error:
            self.outcome.setText(str(error))

    def _news(self, after: Tournament) -> Iterator[str]:
        before, names = self._before, after.short_names
        for at, game in enumerate(after.games):
            if at < len(before.games) and game is before.games[at]:
                continue
            fields = {"white": names[game.white], "black": names[game.black]}
            earlier = (before.games[each] for each in before.games_of[game.white])
            met = [g.round or "?" for g in earlier if g.opponent(game.white) == game.black]
            if met:
                yield say(
                    "{white} has White against {black}, but they met in round {round}.",
                    round=met[0],
                    **fields,
                )
            else:
                yield say("{white} has White against {black}.", **fields)
        for bye in set(after.byes) - set(before.byes):
            yield say("{name} gets the bye.", name=names[bye.player])
        if round_to_pair(after) == self._number:
            yield say("The others can then be paired as usual.")
