"""One game in words and in a menu, the same in the crosstable and the round panel."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from mcdesk.gui.shared.labels import literal
from mcdesk.gui.tournament.dialogs.by_hand import OpponentDialog
from mcdesk.gui.tournament.dialogs.odds import OddsDialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.game import Odds
from mcdesk.tournament.matches import Match, all_matches
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Result
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import with_withdrawal
from mcdesk.wording import percent, say, score


def game_title(scene: TournamentScene, index: int) -> str:
    game = scene.shown.games[index]
    title = " ".join([scene.shown.pairing(game), *([game.result.symbol] if game.result else [])])
    if index in scene.supposed:
        title = say("{game} (supposed)", game=title)
    if not game.colours_known:
        title = say("{game} (colours unknown)", game=title)
    if game.round and scene.is_one_match:
        return say("Game {number}: {game}", number=game.round, game=title)
    if game.round:
        return say("Round {round}: {game}", round=game.round, game=title)
    return say("Round unknown: {game}", game=title)


def game_heading(match: Match, number: int) -> tuple[str, str]:
    """A game of a match, counted from 1: in short and in full."""
    if number <= match.length:
        return say("G{game}", game=number), say("Game {game}", game=number)
    number -= match.length
    return say("TB{game}", game=number), say("Game {game} of the tie-break", game=number)


def _stage_lines(tournament: Tournament, index: int) -> Iterator[str]:
    if tournament.stages:
        stage = tournament.stages[tournament.stage_numbers[index]]
        win, draw = score(stage.scoring.win), score(stage.scoring.draw)
        yield say(
            "{speed}: {win} for a win, {draw} for a draw",
            speed=stage.speed.label,
            win=win,
            draw=draw,
        )
    for match in (each for each in all_matches(tournament) if index in each.games):
        slot = match.slots[match.games.index(index)]
        if slot.is_armageddon:
            yield say("Armageddon: a draw wins the match for Black")
        elif slot.speed:
            yield say("Tie-break: {speed}", speed=slot.speed.in_a_sentence)


def odds_text(odds: Odds) -> str:
    white, draw, black = (percent(chance, certain=True) for chance in odds)
    return say(
        "White wins {white}, draw {draw}, Black wins {black}", white=white, draw=draw, black=black
    )


def game_details(snapshot: Snapshot, index: int) -> str:
    """For an open game, its odds and what each factor contributes."""
    scene, forecast = snapshot.scene, snapshot.forecast
    game, lines = scene.shown.games[index], [game_title(scene, index)]
    lines += _stage_lines(scene.shown, index)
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
    at, present = scene.index_in_present[index], scene.present
    if document.snapshot.supposing or at is None:  # the rest would be real
        return
    menu.addSeparator()
    real = present.games[at]
    choices = {say("Swap Colours"): present.with_game(at, real.with_colours_swapped())}
    if not real.colours_known:
        choices = {
            say("{name} Has White", name=literal(present.short_names[white])): _with_white(
                present, at, white
            )
            for white in (real.white, real.black)
        }
    for title, edited in choices.items():
        menu.addAction(title).triggered.connect(
            lambda _=False, edited=edited: document.edit(edited, say("colours"))
        )
    odds = menu.addAction(say("Set the Odds…"), partial(ask_for_odds, document, index, parent))
    odds.setEnabled(game.result is None)
    if game.round and not game.result and scene.looking_back_to is None:
        for player in (game.white, game.black):
            add_opponent_action(menu, document, player, game.round, parent)


def _with_white(tournament: Tournament, index: int, white: int) -> Tournament:
    """In a match, the colours then alternate to the end of that part of it."""
    games = [index]
    for match in (each for each in all_matches(tournament) if index in each.games):
        at = match.games.index(index)
        games = list(match.games[at : at + match.slots[at].left + 1])
    for number, each in enumerate(games):
        if not (game := tournament.games[each]).colours_known:
            is_right = (game.white == white) == (number % 2 == 0)
            game = game if is_right else game.with_colours_swapped()
            tournament = tournament.with_game(each, replace(game, colours_known=True))
    return tournament


def add_opponent_action(
    menu: QMenu, document: Document, player: int, number: int, parent: QWidget
) -> None:
    tournament = document.tournament
    if tournament.system.pairs_by_round:
        title = say("Choose the Opponent of {name}…", name=literal(tournament.short_names[player]))
        menu.addAction(title, lambda: OpponentDialog(document, player, number, parent).open())


def add_withdrawal_action(menu: QMenu, document: Document, player: int) -> None:
    tournament = document.tournament
    person, name = tournament.players[player], literal(tournament.short_names[player])
    changed = with_withdrawal(tournament, player, withdrawn=not person.withdrawn)
    title = (
        say("Reinstate {name}", name=name)
        if person.withdrawn
        else say("Withdraw {name}", name=name)
    )
    action = menu.addAction(title, lambda: document.edit(changed, say("withdrawal")))
    action.setEnabled(not document.snapshot.supposing)


def ask_for_odds(document: Document, index: int, parent: QWidget) -> None:
    snapshot = document.snapshot
    if (at := snapshot.scene.index_in_present[index]) is not None:
        OddsDialog(document, at, snapshot.odds(index), parent).open()
