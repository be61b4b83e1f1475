"""An event that is paired round by round, each player against one with a like score."""

from collections.abc import Sequence
from dataclasses import replace

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.game import Bye
from mcdesk.tournament.kernels.kernel import Kernel
from mcdesk.tournament.kernels.paired.kernel import PairedKernel, trial_cost
from mcdesk.tournament.kernels.paired.scores import ScoresByRound
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.systems.system import System
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import phrase, say

MOST_ROUNDS = 100


class Swiss(System):
    key = "swiss"
    name = phrase("Swiss")
    tiebreaks = tuple(TieBreak)
    usual_preset = "swiss"
    pairs_by_round = True

    def obstacle(self, tournament: Tournament) -> str | None:
        planned = tournament.planned_rounds
        if planned is None:
            return say("A forecast needs to know how many rounds this Swiss has.")
        if max(planned, tournament.paired_rounds) > MOST_ROUNDS:
            return say("A forecast takes a Swiss of up to {most} rounds.", most=MOST_ROUNDS)
        last = tournament.paired_rounds
        is_open = round_to_pair(tournament) == last
        if is_open and 2 * len(tournament.unseated(last)) > len(tournament.players):
            return say("Most players have no game in round {round} yet. Pair the rest.", round=last)
        if planned <= last:
            return None
        return unpairable(tournament)

    def starting_order(self, tournament: Tournament) -> list[int]:
        return tournament.swiss.seeding(tournament.players)

    def after_round(self, tournament: Tournament, last: int) -> Tournament:
        """The next round's pairings, with who sits it out, and nothing later.

        Results of an unknown round count from round 1 on.
        """
        if last >= tournament.latest_round and last + 1 >= tournament.paired_rounds:
            if last >= tournament.paired_rounds:
                return tournament
            return replace(tournament, byes=tuple(_seen_after(last, b) for b in tournament.byes))
        games = tuple(
            game if number <= last else game.unplayed
            for game in tournament.games
            if (number := game.round or 1) <= last + 1
        )
        checkpoint()
        later = [game for game in tournament.games if (game.round or 1) > last]
        stayed = {player for game in later for player in (game.white, game.black)}
        checkpoint()
        return replace(
            tournament,
            players=tuple(
                replace(player, withdrawn=False) if player.withdrawn and index in stayed else player
                for index, player in enumerate(tournament.players)
            ),
            games=games,
            byes=tuple(
                _seen_after(last, bye) for bye in tournament.byes if (bye.round or 1) <= last + 1
            ),
            play_off_winner=None,
        )

    def scores(self, tournament: Tournament) -> ScoresByRound:
        return ScoresByRound.as_they_stand(tournament)

    def kernel(
        self, tournament: Tournament, trials: int, seed: int, also_drawn: frozenset[int]
    ) -> Kernel:
        return PairedKernel(tournament, trials, seed, also_drawn)

    def trial_cost(self, tournament: Tournament) -> int:
        return trial_cost(len(tournament.players), tournament.planned_rounds or 1)

    def arranged(
        self, tournament: Tournament, notes: list[str], cycles: int | None = None
    ) -> Tournament:
        if planned := tournament.planned_rounds:
            return replace(tournament, system=self, planned_rounds=max(planned, tournament.rounds))
        notes.append(
            say("The file does not say how many rounds this Swiss has, which a forecast needs.")
        )
        return replace(tournament, system=self)


SWISS = Swiss()


def _seen_after(last: int, bye: Bye) -> Bye:
    to_come = (bye.round or 1) > last
    return bye if to_come == bye.to_come else replace(bye, to_come=to_come)


def swiss(name: str, players: Sequence[Player], rounds: int) -> Tournament:
    return Tournament(
        name, tuple(players), rules=PRESETS["swiss"], system=SWISS, planned_rounds=rounds
    )


def round_to_pair(tournament: Tournament) -> int:
    """The next one, unless the last was begun by hand and still lacks boards."""
    last = tournament.paired_rounds
    is_fresh = not any(g.result or g.reported for g in tournament.games_in(last))
    return last if last and is_fresh and len(tournament.unseated(last)) > 1 else last + 1


def unpairable(tournament: Tournament) -> str | None:
    """Why the rounds to come cannot be paired, in a trial or for real."""
    if 0 in tournament.games_by_round:
        return say("To pair the rounds to come, every game needs its round.")
    if tournament.double_booking:
        number, player = tournament.double_booking
        return say(
            "{name} has more than one game in round {round}, so the rounds to come cannot be "
            "paired.",
            name=tournament.players[player].name,
            round=number,
        )
    playing = {number: set(tournament.playing_in(number)) for number in tournament.games_by_round}
    for bye in tournament.byes:
        if bye.player in playing.get(bye.round or 0, ()):
            return say(
                "{name} has both a game and a bye in round {round}. Clear one of them.",
                name=tournament.players[bye.player].name,
                round=bye.round,
            )
    if sum(not player.withdrawn for player in tournament.players) < 2:
        return say("Fewer than two players are left to pair.")
    return None
