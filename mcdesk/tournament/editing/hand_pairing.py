"""An organiser's own changes to the rounds of a Swiss."""

from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


def game_in_round(tournament: Tournament, player: int, number: int) -> int | None:
    games = tournament.games
    return next((at for at in tournament.games_of[player] if games[at].round == number), None)


def with_opponent(tournament: Tournament, number: int, player: int, opponent: int) -> Tournament:
    """Their former opponents meet each other. If there is only one, that one gets the bye."""
    games = list(tournament.games)
    own, other = (game_in_round(tournament, each, number) for each in (player, opponent))
    if own is not None and own == other:
        return tournament
    for game in (games[at] for at in (own, other) if at is not None):
        if game.result:
            raise InputError(
                say("{game} has a result. Clear that first.", game=tournament.pairing(game))
            )
    byes = [b for b in tournament.byes if b.round != number or b.player not in (player, opponent)]
    if own is None and other is not None:
        player, opponent, own, other = opponent, player, other, None
    if own is None:
        games.append(Game(player, opponent, number))
    else:
        displaced = games[own].opponent(player)
        games[own] = _seating(games[own], displaced, opponent)
        if other is None:
            byes.append(Bye(displaced, number, tournament.swiss.bye_award, left_over=True))
        else:
            games[other] = _seating(games[other], opponent, displaced)
    return replace(tournament, games=tuple(games), byes=tuple(byes))


def without_last_pairings(tournament: Tournament) -> Tournament:
    """Byes that were asked for stay."""
    number = tournament.paired_rounds
    if tournament.latest_round == number:
        raise InputError(say("Round {round} has results. Clear those first.", round=number))
    return replace(
        tournament,
        games=tuple(game for game in tournament.games if game.round != number),
        byes=tuple(bye for bye in tournament.byes if not (bye.round == number and bye.left_over)),
    )


def with_latecomer(tournament: Tournament, player: Player, award: Outcome) -> Tournament:
    """They get `award` for each round that was paired without them."""
    grown, newcomer = tournament.system.with_late_entry(tournament, player), len(tournament.players)
    missed = (Bye(newcomer, number + 1, award) for number in range(tournament.paired_rounds))
    return replace(grown, byes=(*tournament.byes, *missed))


def _seating(game: Game, leaving: int, coming: int) -> Game:
    """With the same colour. Odds set by hand were for other players."""
    white, black = (coming if each == leaving else each for each in (game.white, game.black))
    return replace(game, white=white, black=black, odds=None)
