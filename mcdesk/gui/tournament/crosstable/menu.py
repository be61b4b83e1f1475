"""The crosstable's context menu."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu

from mcdesk.gui.shared.labels import literal
from mcdesk.gui.tournament.bracket.menu import add_went_through_action
from mcdesk.gui.tournament.crosstable.keys import set_bye
from mcdesk.gui.tournament.crosstable.layout import ResultColumn
from mcdesk.gui.tournament.crosstable.view import CrosstableView
from mcdesk.gui.tournament.one_game import (
    add_game_actions,
    add_opponent_action,
    add_withdrawal_action,
)
from mcdesk.tournament.matches import matches
from mcdesk.tournament.result import Outcome
from mcdesk.wording import say


class CrosstableMenu(QObject):
    def __init__(self, view: CrosstableView) -> None:
        super().__init__(view)
        self._view = view
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._open)

    def _open(self, position: QPoint) -> None:
        view, model, cell = self._view, self._view.table, self._view.currentIndex()
        document, entry, is_real = model.document, model.entry(cell), not model.snapshot.supposing
        is_present = is_real and model.snapshot.scene.looking_back_to is None
        menu = QMenu(view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if isinstance(entry, int):
            add_game_actions(menu, document, entry, view)
        elif (
            isinstance(view.column, ResultColumn)
            and model.layout.by_round
            and is_present
            and not model.snapshot.scene.is_one_match
        ):
            for title, award in (
                (say("Full-Point Bye"), Outcome.WIN),
                (say("Half-Point Bye"), Outcome.DRAW),
                (say("Absent"), Outcome.LOSS),
            ):
                menu.addAction(f"{title}\t{award.value}", partial(set_bye, model, cell, award))
            if entry:
                menu.addAction(say("No Bye"), partial(set_bye, model, cell, None))
            if 0 < view.column.group <= document.tournament.paired_rounds + 1:
                add_opponent_action(menu, document, view.player, view.column.group, view)
        menu.addSeparator()
        if model.snapshot.scene.is_one_match and is_present:
            add_went_through_action(menu, document, matches(document.tournament)[0][0], view.player)
        add_withdrawal_action(menu, document, view.player)
        name = literal(document.tournament.short_names[view.player])
        if document.tournament.system.has_standings:
            menu.addAction(say("Why Is {name} in This Place?", name=name), view.why_asked.emit)
        menu.popup(view.viewport().mapToGlobal(position))
