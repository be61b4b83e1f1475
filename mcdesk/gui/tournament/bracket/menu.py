"""What a right-click in the bracket offers."""

from dataclasses import replace

from PySide6.QtWidgets import QMenu, QWidget

from mcdesk.errors import InputError
from mcdesk.gui.shared.labels import Text, literal
from mcdesk.gui.tournament.bracket.tree import MatchTree, Spot
from mcdesk.gui.tournament.dialogs.choices import ChoiceBox
from mcdesk.gui.tournament.dialogs.dialog import Dialog
from mcdesk.gui.tournament.one_game import add_game_actions, add_withdrawal_action
from mcdesk.gui.tournament.state.document import Document
from mcdesk.tournament.bracket import WentThrough
from mcdesk.tournament.matches import Match
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


def add_match_actions(
    menu: QMenu, document: Document, tree: MatchTree, spot: Spot, parent: QWidget
) -> None:
    match, player, game = tree.match(spot), tree.player(spot), tree.game(spot)
    if game is not None:
        add_game_actions(menu, document, game, parent)
    if player is None or tree.snapshot.supposing or tree.snapshot.scene.marks:
        return
    menu.addSeparator()
    name = literal(tree.tournament.short_names[player])
    if None not in match.players:
        add_went_through_action(menu, document, match, player)
    menu.addAction(
        say("Give {name} Another Seat…", name=name),
        lambda: SeatDialog(document, player, parent).open(),
    )
    add_withdrawal_action(menu, document, player)


def add_went_through_action(menu: QMenu, document: Document, match: Match, player: int) -> None:
    """For a walkover, lots, or rules of the event's own."""
    tournament, stated = document.tournament, WentThrough(match.round, player)
    known = tournament.bracket.went_through
    others = (
        each for each in known if each.round != match.round or each.player not in match.players
    )
    bracket = replace(tournament.bracket, went_through=(*others, *[stated] * (stated not in known)))
    action = menu.addAction(
        say(
            "{name} Wins the Match, Whatever the Score",
            name=literal(tournament.short_names[player]),
        ),
        lambda: document.edit(replace(tournament, bracket=bracket), say("winner of a match")),
    )
    action.setCheckable(True)
    action.setChecked(stated in known)


class SeatDialog(Dialog):
    def __init__(self, document: Document, player: int, parent: QWidget) -> None:
        super().__init__(say("Change the Bracket"), parent)
        self._document, tournament = document, document.tournament
        seats = tournament.bracket.seats
        self._own = seats.index(player)
        titles = {
            seat: _seat_title(tournament, seat)
            for seat in range(len(seats))
            if seat != self._own and (seats[seat], seats[seat ^ 1]) != (None, None)
        }
        by_name = dict(sorted(titles.items(), key=lambda item: item[1].casefold()))
        self.seat_box = ChoiceBox(say("Seat"), by_name, say("Type a name to find it"))
        name = tournament.players[player].name
        question = say("With whom does {name} change places?", name=name)
        note = say("After games have been played, their whole part of the bracket moves with them.")
        self.lay_out(Text(question), self.seat_box, Text(note, muted=True, wrap=True))

    def apply(self) -> None:
        """It swaps the smallest parts of the bracket that leave every played game in its match."""
        tournament, own, other = self._document.tournament, self._own, self.seat_box.chosen
        size, counted = 1, _counted_results(tournament)
        while own // size != other // size:
            bracket = tournament.bracket
            for at in range(size):
                bracket = bracket.with_seats_swapped(
                    own // size * size + at, other // size * size + at
                )
            changed = replace(tournament, bracket=bracket)
            if _counted_results(changed) >= counted:
                self._document.edit(changed, say("bracket"))
                return
            size *= 2
        raise InputError(say("That would break up a match that has results. Clear those first."))


def _counted_results(tournament: Tournament) -> set[int]:
    played = {index for index, game in enumerate(tournament.games) if game.result}
    return played - tournament.system.void_games(tournament)


def _seat_title(tournament: Tournament, seat: int) -> str:
    player, neighbour = tournament.bracket.seats[seat], tournament.bracket.seats[seat ^ 1]
    if player is not None:
        return tournament.players[player].name
    return say("The free seat against {name}", name=tournament.players[neighbour or 0].name)
