"""One game in words and in a menu, the same in the crosstable and the round panel."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from mcdesk.gui.shared.labels import literal
from mcdesk.gui.tournament.dialogs.by_hand import OpponentDialog
from mcdesk.gui.tournament.dialogs.odds import OddsDialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.game import Odds
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Result
from mcdesk.tournament.rules import Scoring
from mcdesk.wording import percent, say


def game_title(scene: TournamentScene, index: int) -> str:
    game = scene.shown.games[index]
    title = " ".join([scene.shown.pairing(game), *([game.result.symbol] if game.result else [])])
    if index in scene.supposed:
        title = say("{game} (supposed)", game=title)
    if not game.colours_known:
        title = say("{game} (colours unknown)", game=title)
    if game.round:
        return say("Round {round}: {game}", round=game.round, game=title)
    return say("Round unknown: {game}", game=title)


def odds_text(odds: Odds) -> str:
    white, draw, black = (percent(chance, certain=True) for chance in odds)
    return say(
        "White wins {white}, draw {draw}, Black wins {black}", white=white, draw=draw, black=black
    )


def game_details(snapshot: Snapshot, index: int) -> str:
    """For an open game, its odds and what each factor contributes."""
    scene, forecast = snapshot.scene, snapshot.forecast
    game, lines = scene.shown.games[index], [game_title(scene, index)]
    if game.result:
        waiting = scene.shown.is_open(game)
        lines.append(
            say("Draw, with the Armageddon to come") if waiting else game.result.description
        )
    elif forecast and not snapshot.stale and (odds := snapshot.odds(index)):
        lines.append(odds_text(odds))
        if game.odds:
            lines.append(say("These odds are your own."))
        else:
            lines += forecast.explain(index)
    return "\n".join(lines)


def offered_results(scoring: Scoring, current: Result | None) -> list[Result]:
    return [r for r in Result if scoring.armageddon or r not in ARMAGEDDON_RESULTS or r is current]


def add_game_actions(menu: QMenu, document: Document, index: int, parent: QWidget) -> None:
    scene = document.snapshot.scene
    game = scene.shown.games[index]
    menu.addAction(literal(scene.shown.pairing(game))).setEnabled(False)
    for result in offered_results(scene.shown.rules.scoring, game.result):
        action = menu.addAction(f"{result.description}\t{result.symbol}")
        action.setCheckable(True)
        action.setChecked(result is game.result)
        action.triggered.connect(lambda _=False, result=result: document.enter({index: result}))
    menu.addAction(say("No Result"), lambda: document.enter({index: None}))
    if document.snapshot.supposing:  # the rest would be real
        return
    menu.addSeparator()
    at, present = scene.index_in_present[index], scene.present
    swapped = present.with_game(at, present.games[at].with_colours_swapped())
    menu.addAction(say("Swap Colours"), lambda: document.edit(swapped, say("colours")))
    odds = menu.addAction(say("Set the Odds…"), partial(ask_for_odds, document, index, parent))
    odds.setEnabled(game.result is None)
    if game.round and not game.result and scene.looking_back_to is None:
        for player in (game.white, game.black):
            add_opponent_action(menu, document, player, game.round, parent)


def add_opponent_action(
    menu: QMenu, document: Document, player: int, number: int, parent: QWidget
) -> None:
    tournament = document.tournament
    if tournament.system.pairs_by_round:
        title = say("Choose the Opponent of {name}…", name=literal(tournament.short_names[player]))
        menu.addAction(title, lambda: OpponentDialog(document, player, number, parent).open())


def ask_for_odds(document: Document, index: int, parent: QWidget) -> None:
    snapshot = document.snapshot
    OddsDialog(
        document, snapshot.scene.index_in_present[index], snapshot.odds(index), parent
    ).open()
