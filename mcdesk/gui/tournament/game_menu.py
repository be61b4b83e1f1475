"""What a right-click on a game offers."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from mcdesk.gui.shared.labels import literal
from mcdesk.gui.tournament.dialogs.odds import OddsDialog
from mcdesk.gui.tournament.forecaster import Forecaster
from mcdesk.gui.tournament.result_keys import offered_results
from mcdesk.gui.tournament.viewpoint import Viewpoint


def add_game_actions(
    menu: QMenu, viewpoint: Viewpoint, forecaster: Forecaster, index: int, parent: QWidget
) -> None:
    document, game = viewpoint.document, viewpoint.shown.games[index]
    menu.addAction(literal(viewpoint.shown.pairing(game))).setEnabled(False)
    for result in offered_results(viewpoint.shown.rules.scoring, game.result):
        action = menu.addAction(f"{result.description}\t{result.symbol}")
        action.setCheckable(True)
        action.setChecked(result is game.result)
        action.triggered.connect(partial(viewpoint.enter, {index: result}))
    menu.addAction("No Result", partial(viewpoint.enter, {index: None}))
    if viewpoint.supposing:  # the rest would be real
        return
    menu.addSeparator()
    swapped = document.tournament.games[index].with_colours_swapped()
    menu.addAction(
        "Swap Colours",
        partial(document.edit, document.tournament.with_game(index, swapped), "colours"),
    )
    odds = menu.addAction(
        "Set the Odds…", partial(ask_for_odds, viewpoint, forecaster, index, parent)
    )
    odds.setEnabled(game.result is None)


def ask_for_odds(viewpoint: Viewpoint, forecaster: Forecaster, index: int, parent: QWidget) -> None:
    forecast = forecaster.forecast
    OddsDialog(
        viewpoint.document, index, forecast.odds.get(index) if forecast else None, parent
    ).open()
