"""Takes a newer version of an event into a tournament: its players, games, byes and bracket."""

from dataclasses import replace

from mcdesk.formats.updating.same_players import with_players_of
from mcdesk.formats.updating.swiss import (
    refuse_second_games,
    with_pairing_news,
    without_replaced_pairings,
)
from mcdesk.formats.updating.update import Update
from mcdesk.tournament.editing.merge import merge
from mcdesk.tournament.game import Bye, games_per_round
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


def updated(tournament: Tournament, newer: Tournament, *, retracts: bool = False) -> Update:
    notes: list[str] = []
    grown, index = with_players_of(tournament, newer, notes)
    games = [
        replace(game, white=index[game.white], black=index[game.black])
        for game in newer.games
        if game.white in index and game.black in index and index[game.white] != index[game.black]
    ]
    if grown.system.has_bracket:  # without the games that only the file's guessed bracket has
        games = [game for game in games if game.result or game.colours_known]
    byes = [replace(bye, player=index[bye.player]) for bye in newer.byes if bye.player in index]
    if grown.system.pairs_by_round:
        grown = with_pairing_news(grown, newer, index, notes)
        grown = without_replaced_pairings(grown, games, byes, notes)
    grown = _with_byes(grown, byes, newer.paired_rounds, notes)
    if grown.play_off_winner is None and newer.play_off_winner is not None:
        grown = replace(grown, play_off_winner=index.get(newer.play_off_winner))
        if grown.rules == PRESETS[grown.system.usual_preset]:  # the winner would not count
            grown = replace(grown, rules=replace(grown.rules, play_off=newer.rules.play_off))
            notes.append(say("The file's play-off is added to the default rules."))
    merged = merge(grown, games, retracts=retracts)
    if tournament.system.has_cycles and tournament.system.describes(tournament):
        merged = replace(merged, tournament=tournament.system.arranged(merged.tournament, notes))
    if tournament.system.pairs_by_round:
        refuse_second_games(grown, merged.tournament)
    if tournament.system.has_bracket:
        merged = replace(
            merged, tournament=_with_bracket_news(merged.tournament, newer, index, notes)
        )
    return Update(tournament, merged, tuple(notes))


def _with_bracket_news(
    own: Tournament, newer: Tournament, index: dict[int, int], notes: list[str]
) -> Tournament:
    """The games that were played overrule a bracket that was guessed before them."""
    theirs, system = newer.bracket.renumbered(index.get), own.system

    def lost(event: Tournament) -> int:
        return sum(bool(event.games[at].result) for at in system.void_games(event))

    went_through = tuple(dict.fromkeys(own.bracket.went_through + theirs.went_through))
    bracket = replace(
        own.bracket,
        went_through=went_through,
        third_place=own.bracket.third_place or theirs.third_place,
    )
    kept = system.arranged(replace(own, bracket=bracket), notes)
    redrawn = replace(own, bracket=replace(bracket, seats=theirs.seats))
    if system.describes(redrawn) and lost(redrawn) < lost(kept):
        notes.append(say("The file's games do not fit the bracket, so it is drawn again."))
        return system.arranged(redrawn, notes)
    return kept


def _with_byes(own: Tournament, newer: list[Bye], paired: int, notes: list[str]) -> Tournament:
    """`paired` is the last round that the file has games for."""
    byes, is_swiss = list(own.byes), own.system.pairs_by_round
    known = {(bye.player, bye.round): at for at, bye in enumerate(byes)}
    playing = games_per_round(own.games)
    for bye in newer:
        at, player = known.get((bye.player, bye.round)), own.players[bye.player]
        award, name = None if at is None else byes[at].award, player.name
        if is_swiss and player.withdrawn and (bye.round or 0) > max(paired, own.paired_rounds):
            continue  # it lapsed when they left
        if at is not None and bye.round and bye.reported and byes[at].reported:
            byes[at] = byes[at] if byes[at] == bye else bye
        elif award and award is not bye.award:
            notes.append(
                say(
                    "The bye of {name} keeps {own}; the file has {theirs}.",
                    name=name,
                    own=award.value,
                    theirs=bye.award.value,
                )
            )
        elif is_swiss and (bye.round, bye.player) in playing:
            notes.append(
                say(
                    "{name} keeps your result in round {round}; the file has a bye.",
                    name=name,
                    round=bye.round,
                )
            )
        elif not award and (bye.award is not Outcome.LOSS or is_swiss):
            byes.append(bye)
    return replace(own, byes=tuple(byes))
