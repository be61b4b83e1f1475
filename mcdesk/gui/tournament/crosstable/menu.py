"""The crosstable's context menu."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu

from mcdesk.gui.shared.labels import literal
from mcdesk.gui.tournament.crosstable.entering import BYE_AWARDS
from mcdesk.gui.tournament.crosstable.grid import Slot
from mcdesk.gui.tournament.crosstable.view import CrosstableView
from mcdesk.gui.tournament.forecaster import Forecaster
from mcdesk.gui.tournament.game_menu import add_game_actions
from mcdesk.tournament.edits import with_bye_replaced
from mcdesk.tournament.game import Bye


class CrosstableMenu(QObject):
    def __init__(self, view: CrosstableView, forecaster: Forecaster) -> None:
        super().__init__(view)
        self._view, self._forecaster = view, forecaster
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._open)

    def _open(self, position: QPoint) -> None:
        view, model = self._view, self._view.table
        document, player = model.viewpoint.document, view.player
        tournament = document.tournament
        column, entry = (
            model.columns[view.currentIndex().column()],
            model.entry(view.currentIndex()),
        )
        menu = QMenu(view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if isinstance(entry, int):
            add_game_actions(menu, model.viewpoint, self._forecaster, entry, view)
        elif isinstance(column, Slot) and model.grid.by_round and not model.viewpoint.supposing:
            for award in BYE_AWARDS:
                bye = Bye(player, column.group or None, award)
                changed = with_bye_replaced(tournament, entry, bye)
                menu.addAction(f"Bye Worth {award.value}", partial(document.edit, changed, "bye"))
        menu.addSeparator()
        person, name = tournament.players[player], literal(tournament.short_names[player])
        changed = tournament.with_player(player, replace(person, withdrawn=not person.withdrawn))
        menu.addAction(
            f"{'Reinstate' if person.withdrawn else 'Withdraw'} {name}",
            partial(document.edit, changed, "withdrawal"),
        ).setEnabled(not model.viewpoint.supposing)
        menu.addAction(f"Why Is {name} in This Place?", view.why_asked.emit)
        menu.popup(view.viewport().mapToGlobal(position))
