"""An event whose listed games are all there will be."""

from dataclasses import replace

from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.kernels.fixed.kernel import FixedKernel
from mcdesk.tournament.kernels.fixed.scores import ScoresByOpponent
from mcdesk.tournament.kernels.kernel import Kernel
from mcdesk.tournament.systems.system import System, too_many_players
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import phrase, say

MOST_PLAYERS = 500  # a trial holds a score for every pair of them
MOST_GAMES = 10_000


class AsListed(System):
    key = "as-listed"
    name = phrase("Just the listed games")
    has_stages = True
    tiebreaks = (
        TieBreak.DIRECT_ENCOUNTER,
        TieBreak.SONNEBORN_BERGER,
        TieBreak.WINS,
        TieBreak.GAMES_WON,
        TieBreak.GAMES_WITH_BLACK,
        TieBreak.WINS_WITH_BLACK,
        TieBreak.KOYA,
    )

    def obstacle(self, tournament: Tournament) -> str | None:
        if reason := too_many_players(tournament, MOST_PLAYERS):
            return reason
        if (count := len(tournament.games)) > MOST_GAMES:
            return say(
                "A forecast takes up to {most:,} games, not {count:,}.",
                most=MOST_GAMES,
                count=count,
            )
        if not tournament.games:
            return say("There are no games to forecast.")
        if len(self.annulled(tournament)) == len(tournament.players):
            return say("Everyone has withdrawn.")
        return None

    def after_round(self, tournament: Tournament, last: int) -> Tournament:
        """Every pairing was known. Results of an unknown round count from round 1 on."""

        def is_later(entry: Game | Bye) -> bool:
            return (entry.round or 1) > last

        def had_left(player: int) -> bool:
            """A withdrawal has no date, so it counts from the first game that it cost."""
            games = [tournament.games[index] for index in tournament.games_of[player]]
            played = [g.round or 1 for g in games if g.result and g.result.over_the_board]
            return any(max(played, default=0) < (game.round or 1) <= last for game in games)

        later = any(game.result and is_later(game) for game in tournament.games)
        return replace(
            tournament,
            games=tuple(g.unplayed if g.result and is_later(g) else g for g in tournament.games),
            players=tuple(
                replace(player, withdrawn=had_left(index)) if player.withdrawn and later else player
                for index, player in enumerate(tournament.players)
            ),
            byes=tuple(replace(bye, to_come=is_later(bye)) for bye in tournament.byes),
            play_off_winner=None if later else tournament.play_off_winner,
        )

    def scores(self, tournament: Tournament) -> ScoresByOpponent:
        return ScoresByOpponent.as_they_stand(tournament)

    def kernel(
        self, tournament: Tournament, trials: int, seed: int, also_drawn: frozenset[int]
    ) -> Kernel:
        return FixedKernel(tournament, trials, seed, also_drawn)

    def trial_cost(self, tournament: Tournament) -> int:
        """A larger field has more ties, so it goes over its pairs more often."""
        players = len(tournament.players)
        return len(tournament.games) + players**2 * (1 + players // 50)

    def annulled(self, tournament: Tournament) -> frozenset[int]:
        """FIDE's 50% rule: those who left with under half their games played."""

        def played_under_half(player: int) -> bool:
            results = [tournament.games[index].result for index in tournament.games_of[player]]
            played = sum(bool(result and result.over_the_board) for result in results)
            return 2 * played < len(results)

        return frozenset(
            index
            for index, player in enumerate(tournament.players)
            if player.withdrawn and played_under_half(index)
        )


class Unconfirmed(AsListed):
    """As listed, but nobody has said that the list is complete."""

    key = "unconfirmed"
    name = phrase("Ask me before a forecast")
    is_confirmed = False

    def obstacle(self, tournament: Tournament) -> str | None:
        return say(
            "It is not known whether the listed games are all there will be. "
            "A forecast needs the system: round-robin, Swiss or as listed."
        )

    def arranged(
        self, tournament: Tournament, notes: list[str], cycles: int | None = None
    ) -> Tournament:
        return replace(tournament, system=self)  # its number of rounds may yet be of use


AS_LISTED, UNCONFIRMED = AsListed(), Unconfirmed()
