"""Takes pasted pairings into a tournament's schedule."""

from collections import defaultdict
from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.formats.pasting.lines import PastedGame, PastedLines
from mcdesk.formats.pasting.seating import Seat, pair_of, seats, swiss_byes
from mcdesk.tournament.game import ROUND, Bye, Game
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count


def with_pasted_pairings(event: Tournament, lines: PastedLines, notes: list[str]) -> Tournament:
    """They replace the unplayed games and the byes of their rounds."""
    if lines.strangers:
        raise lines.strangers[0]
    if not lines.games:
        raise InputError(say("Paste a game a line, such as 'Ada - Bram'."))
    pasted = _in_rounds(event, lines.games)
    new = _not_played_yet(event, pasted)
    rounds = sorted({line.game.round or 0 for line in pasted})
    byes = _byes(event, lines, rounds[-1], {seat for line in pasted for seat in seats(line.game)})
    taken = {seat for game in new for seat in seats(game)} | {(b.round, b.player) for b in byes}
    kept, new = _in_place_of_open_games(event, new)
    displaced = {game for game in kept if not game.result and not taken.isdisjoint(seats(game))}
    if event.system.has_cycles:  # they still have to meet
        kept = [replace(game, round=None) if game in displaced else game for game in kept]
    else:
        kept = [game for game in kept if game not in displaced]
    notes += [*_told(event, len(new), rounds, len(displaced)), *lines.notes]
    return replace(
        event,
        games=tuple(sorted([*kept, *new], key=lambda game: game.round or ROUND.high + 1)),
        byes=(*(bye for bye in event.byes if (bye.round, bye.player) not in taken), *byes),
        planned_rounds=event.planned_rounds and max(event.planned_rounds, rounds[-1]),
    )


def _in_rounds(event: Tournament, lines: list[PastedGame]) -> list[PastedGame]:
    """Without a heading they follow the last result. A name that comes again starts a round."""
    number, busy, placed = event.latest_round + 1, set[int](), []
    for place, game in lines:
        if not game.round:
            if not busy.isdisjoint(pair_of(game)):
                number, busy = number + 1, set()
            busy |= pair_of(game)
        with place.blamed():
            placed.append(PastedGame(place, replace(game, round=game.round or number)))
    return placed


def _not_played_yet(event: Tournament, lines: list[PastedGame]) -> list[Game]:
    played = {seat: game for game in event.games if game.result for seat in seats(game)}
    new = []
    for place, game in lines:
        others = [played[seat] for seat in seats(game) if seat in played]
        if other := next((each for each in others if pair_of(each) != pair_of(game)), None):
            raise place.problem(
                say(
                    "Round {round} already has a result for {game}.",
                    round=game.round,
                    game=event.pairing(other),
                )
            )
        new += [game] * (not others)
    return new


def _in_place_of_open_games(event: Tournament, new: list[Game]) -> tuple[list[Game], list[Game]]:
    """The other games, and the new ones. A round-robin's game moves, with the user's odds."""
    kept, placed = dict(enumerate(event.games)), []
    open_games: dict[frozenset[int], list[int]] = defaultdict(list)
    for at, game in kept.items():
        open_games[pair_of(game)] += [at] * (not game.result)
    for game in new:
        twins = [
            (kept[at].round != game.round, kept[at].white != game.white, at)
            for at in open_games[pair_of(game)]
            if at in kept and (event.system.has_cycles or kept[at].round in (None, game.round))
        ]
        if event.system.has_cycles and not twins:
            raise InputError(say("{game} has no game left to play.", game=event.pairing(game)))
        twin = kept.pop(min(twins)[-1]) if twins else game
        twin = twin if twin.white == game.white else twin.with_colours_swapped()
        placed.append(replace(game, odds=twin.odds))
    return list(kept.values()), placed


def _byes(event: Tournament, lines: PastedLines, last: int, playing: set[Seat]) -> list[Bye]:
    byes = swiss_byes(event, lines, last)
    playing = playing | {seat for game in event.games if game.result for seat in seats(game)}
    return [bye for bye in dict.fromkeys(byes) if (bye.round, bye.player) not in playing]


def _told(event: Tournament, games: int, rounds: list[int], displaced: int) -> list[str]:
    first, last = rounds[0], rounds[-1]
    if first == last:
        told = say_count(
            "{count:,} game is now in round {round}.",
            "{count:,} games are now in round {round}.",
            games,
            round=first,
        )
    else:
        told = say_count(
            "{count:,} game is now in rounds {first} to {last}.",
            "{count:,} games are now in rounds {first} to {last}.",
            games,
            first=first,
            last=last,
        )
    if event.system.has_cycles:
        other = say_count(
            "{count:,} other game has no round now.",
            "{count:,} other games have no round now.",
            displaced,
        )
    else:
        other = say_count(
            "{count:,} other pairing is removed.",
            "{count:,} other pairings are removed.",
            displaced,
        )
    return [told, *[other] * bool(displaced)]
