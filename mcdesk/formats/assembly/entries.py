"""A listing's games and byes, with the players by their index."""

from collections import Counter
from collections.abc import Iterator

from mcdesk.formats.assembly.play_off import without_play_off
from mcdesk.formats.assembly.repeats import PlacedGame, with_armageddons, without_repeats
from mcdesk.formats.assembly.roster import Roster
from mcdesk.formats.listing.listing import Listing
from mcdesk.tournament.game import ROUND, Bye, Game
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import Rules
from mcdesk.wording import say, shortlist

NO_POINTS = (Outcome.LOSS, Outcome.FORFEIT_LOSS)


def listed_entries(
    listing: Listing, roster: Roster, notes: list[str], every_row: bool
) -> tuple[list[PlacedGame], Rules, int | None]:
    """The games that score, rules that allow for a play-off, and its winner."""
    entries, rules = placed_games(listing, roster, notes), listing.rules
    if listing.verbatim:
        return entries, rules, None
    if every_row and listing.is_games_table:
        notes += _doubtful_rows(entries, roster.players, listing)
        return entries, rules, None
    return _main_games(entries, roster.players, listing, notes)


def placed_games(listing: Listing, roster: Roster, notes: list[str]) -> list[PlacedGame]:
    entries = []
    for game in listing.games:
        white, black = roster.index(game.white), roster.index(game.black)
        if white == black:
            raise game.place.problem(
                say("{name} is on both sides of the game.", name=game.white.name)
            )
        indexed = Game(white, black, _within_limit(game.round), game.result, game.colours_known)
        entries.append(PlacedGame(game.place, indexed, game.role, game.version))
    if any(game.round != _within_limit(game.round) for game in listing.games):
        notes.append(say("Rounds after {last:,} are read as unknown.", last=ROUND.high))
    return entries


def _main_games(
    entries: list[PlacedGame], players: tuple[Player, ...], listing: Listing, notes: list[str]
) -> tuple[list[PlacedGame], Rules, int | None]:
    entries = with_armageddons(without_repeats(entries, players, notes), notes)
    return without_play_off(entries, players, listing.rules, notes, listing.cycles)


def _doubtful_rows(
    entries: list[PlacedGame], players: tuple[Player, ...], listing: Listing
) -> Iterator[str]:
    kept = {entry.place for entry in _main_games(entries, players, listing, [])[0]}
    if places := [str(entry.place) for entry in entries if entry.place not in kept]:
        yield say(
            "Counted as ordinary games, though they may be a play-off, an Armageddon or a copy: "
            "{places}.",
            places=shortlist(places, 5),
        )


def listed_byes(listing: Listing, roster: Roster, notes: list[str]) -> tuple[Bye, ...]:
    """The one bye of an unfinished round may be left blank, as its games are."""
    awards = {bye.award for bye in listing.byes if bye.award and bye.award not in NO_POINTS}
    unfinished = {game.round for game in listing.games if game.result is None}
    paired = {game.round for game in listing.games}
    blanks = Counter(bye.round for bye in listing.byes if bye.award is None)
    full_points = Counter(bye.round for bye in listing.byes if bye.award is Outcome.WIN)
    a_loss_scores = listing.scoring and listing.scoring.loss
    byes, guesses = [], []
    for bye in (bye for bye in listing.byes if bye.award or bye.round):
        award = bye.award or Outcome.FORFEIT_LOSS
        if awards and bye.award is None:
            if len(awards) == blanks[bye.round] == 1 and bye.round in unfinished:
                (award,) = awards
            guesses.append(_guess(award, bye.person.name, bye.round))
        if award is Outcome.FORFEIT_LOSS and not a_loss_scores:
            award = Outcome.LOSS
        left_over = bye.left_over
        if left_over is None:  # a pairing leaves one player over at most
            left_over = award is Outcome.WIN and full_points[bye.round] < 2 and bye.round in paired
        byes.append(Bye(roster.index(bye.person), _within_limit(bye.round), award, left_over))
    if guesses:
        notes.append(say("A bye without a score is counted as {byes}.", byes=shortlist(guesses, 5)))
    return tuple(byes if listing.verbatim else dict.fromkeys(byes))


def _guess(award: Outcome, name: str, number: int | None) -> str:
    if award is Outcome.WIN:
        return say("a win for {name} in round {round}", name=name, round=number)
    if award is Outcome.DRAW:
        return say("a draw for {name} in round {round}", name=name, round=number)
    return say("a loss for {name} in round {round}", name=name, round=number)


def _within_limit(round_number: int | None) -> int | None:
    return round_number if round_number and round_number <= ROUND.high else None
