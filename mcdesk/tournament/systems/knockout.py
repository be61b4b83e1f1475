"""A bracket of matches whose losers leave, and the match between two that is its smallest case."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.tournament.bracket import Bracket, seeded
from mcdesk.tournament.game import Game
from mcdesk.tournament.kernels.bracket.kernel import BracketKernel
from mcdesk.tournament.kernels.bracket.scores import ScoresByProgress
from mcdesk.tournament.kernels.kernel import Kernel
from mcdesk.tournament.matches import all_matches, decided_after, matches, programme
from mcdesk.tournament.player import Player, by_rating
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.systems.bracket_from_games import with_bracket_from_games
from mcdesk.tournament.systems.due_games import match_lengths, with_due_games
from mcdesk.tournament.systems.system import System, too_many_players
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import phrase, say, say_count

MOST_PLAYERS = 512  # an exact forecast works out the match of every pair
TITLE_MATCH_LENGTHS = (14, 12)


class Knockout(System):
    key = "knockout"
    name = phrase("Knockout")
    tiebreaks = ()
    usual_preset = "world-cup"
    has_bracket = True

    @property
    def presets(self) -> dict[str, Rules]:
        return {key: PRESETS[key] for key in ("world-cup", "title-match", "lots")}

    def obstacle(self, tournament: Tournament) -> str | None:
        if reason := too_many_players(tournament, MOST_PLAYERS):
            return reason
        if tournament.rules.scoring.armageddon:
            return say(
                "In a match, only the last tie-break can be an Armageddon. Change the rules."
            )
        if not self.describes(tournament):
            return say("Not every player has a seat in the bracket.")
        return None

    def after_round(self, tournament: Tournament, last: int) -> Tournament:
        """The next round's colours were known, but not that any match would need a tie-break."""
        games, is_later = [], False
        for match in all_matches(tournament):
            for at, game in enumerate(tournament.games[index] for index in match.games):
                if (game.round or 1) <= last:
                    games.append(game)
                elif (match.round <= last + 1) and at < match.length:
                    games.append(game.unplayed)
                is_later |= bool(game.result) and (game.round or 1) > last
        bracket = tournament.bracket
        known = last if bracket.rounds > 1 else int(not is_later)
        went_through = tuple(each for each in bracket.went_through if each.round <= known)
        if not is_later and went_through == bracket.went_through:
            return tournament
        then = replace(
            tournament,
            players=tuple(replace(player, withdrawn=False) for player in tournament.players),
            games=tuple(games),
            bracket=replace(bracket, went_through=went_through, lengths=match_lengths(tournament)),
        )
        gone = {match.loser for row in matches(tournament)[:known] for match in row}
        players = (
            tournament.players[p] if p in gone else each for p, each in enumerate(then.players)
        )
        return with_due_games(replace(then, players=tuple(players)))

    def scores(self, tournament: Tournament) -> ScoresByProgress:
        return ScoresByProgress(tournament)

    def kernel(
        self, tournament: Tournament, trials: int, seed: int, also_drawn: frozenset[int]
    ) -> Kernel:
        return BracketKernel(tournament)

    def trial_cost(self, tournament: Tournament) -> int:
        return 400 * len(tournament.players) + 60 * matches(tournament)[0][0].length

    def with_results(
        self, tournament: Tournament, results: Mapping[int, Result | None]
    ) -> Tournament:
        """In turn, since one result can call for the game of the next."""
        for index, result in results.items():
            if index < len(tournament.games):
                tournament = with_due_games(super().with_results(tournament, {index: result}))
        return tournament

    def void_games(self, tournament: Tournament) -> frozenset[int]:
        counted = (index for match in all_matches(tournament) for index in match.games)
        return frozenset(range(len(tournament.games))).difference(counted)

    def has_games_to_come(self, tournament: Tournament) -> bool:
        return any(match.winner is None for match in matches(tournament)[-1])

    def with_late_entry(self, tournament: Tournament, player: Player) -> Tournament:
        """They take the place of a bye, that of the lowest seed who has not played yet."""
        players, seats = tournament.players, list(tournament.bracket.seats)
        free = {
            at: other
            for at, seated in enumerate(seats)
            if seated is None and (other := seats[at ^ 1]) is not None
            if not any(tournament.games[index].result for index in tournament.games_of[other])
        }
        if not free:
            raise InputError(say("The bracket has no free seat for another player."))
        seats[min(free, key=lambda at: players[free[at]].rating or 0)] = len(players)
        bracket = replace(tournament.bracket, seats=tuple(seats))
        return with_due_games(replace(tournament, players=(*players, player), bracket=bracket))

    def arranged(
        self, tournament: Tournament, notes: list[str], cycles: int | None = None
    ) -> Tournament:
        """It also adds the games that are due, so call it after a change of rules or bracket."""
        tournament = replace(tournament, system=self, planned_rounds=None, byes=())
        if not self.describes(tournament):
            tournament = with_bracket_from_games(tournament, notes, cycles)
        return with_due_games(tournament)

    def rounds_in_all(self, tournament: Tournament) -> int | None:
        return tournament.bracket.rounds

    def describes(self, tournament: Tournament) -> bool:
        return {*tournament.bracket.seats} - {None} == {*range(len(tournament.players))}


class MatchOfTwo(Knockout):
    """Its rounds count its games."""

    key = "match"
    name = phrase("Match between two")
    usual_preset = "title-match"

    @property
    def usual_rules(self) -> Rules:
        return replace(super().usual_rules, match_games=None)  # or it would add games unasked

    def arranged(
        self, tournament: Tournament, notes: list[str], cycles: int | None = None
    ) -> Tournament:
        if len(tournament.players) != 2:
            raise InputError(
                say("A match has two players, not {count:,}.", count=len(tournament.players))
            )
        length, bracket, games = (
            cycles or tournament.planned_rounds,
            tournament.bracket,
            tournament.games,
        )
        if not self.describes(tournament):
            if len({game.round for game in games} - {None}) == len(games):
                games = tuple(sorted(games, key=lambda game: game.round or 0))
            games = tuple(replace(game, round=number) for number, game in enumerate(games, start=1))
            bracket, length = Bracket((0, 1)), length or _evident_length(games, notes)
        bracket = replace(bracket, lengths=(length,)) if length else bracket
        tournament = replace(tournament, games=games, bracket=bracket)
        return super().arranged(tournament, notes)

    def rounds_in_all(self, tournament: Tournament) -> int | None:
        return matches(tournament)[0][0].length


KNOCKOUT, MATCH = Knockout(), MatchOfTwo()


def knockout(
    name: str, players: Sequence[Player], games: int, *, third_place: bool = False
) -> Tournament:
    """Seeded by rating. Two players make a match."""
    system = MATCH if len(players) == 2 else KNOCKOUT
    bracket = Bracket(seeded(by_rating(players)), (games,), third_place)
    return with_due_games(
        Tournament(name, tuple(players), rules=system.usual_rules, system=system, bracket=bracket)
    )


def _evident_length(games: tuple[Game, ...], notes: list[str]) -> int | None:
    if not all(game.result for game in games):
        return len(games)
    for length in TITLE_MATCH_LENGTHS if games else ():
        played, lead = decided_after(list(games), programme(PRESETS["title-match"], length), 0)
        if lead and played == len(games) != length:
            notes.append(
                say(
                    "The match is taken to be one of {games} games, which fits its end.",
                    games=length,
                )
            )
            return length
    if games:
        notes.append(
            say_count(
                "The file does not say how long the match is. Unless you or the rules say "
                "otherwise, it is taken to be the one game listed.",
                "The file does not say how long the match is. Unless you or the rules say "
                "otherwise, it is taken to be the {count} games listed.",
                len(games),
            )
        )
    return None
