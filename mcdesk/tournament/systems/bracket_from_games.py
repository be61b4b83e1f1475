"""Finds the bracket in a list of games: who met in which round, and who meets whom later."""

from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.tournament.bracket import Bracket, WentThrough, seed_order, seeded
from mcdesk.tournament.player import by_rating
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.systems.listed_matches import (
    ListedMatch,
    ending,
    fitting_lengths,
    fitting_rules,
    lead_of,
    listed_matches,
)
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count

Seats = tuple[int | None, ...]
LARGE_FIELD = 64  # whose published seeds come from an older rating list, so differ a little


def looks_like_knockout(tournament: Tournament) -> bool:
    """Short matches, whose losers leave."""
    if len(tournament.players) < 3 or not tournament.games:
        return False
    try:
        listed, _ = listed_matches(tournament)
        _trees(tournament, listed)
    except InputError:
        return False
    if listed[-1].round == 1:
        return all(len(match.games) > 1 for match in listed)
    ended = [match for match in listed if match.round < listed[-1].round]
    return 4 * sum(m.stayed is not None and lead_of(m, m.stayed) >= 0 for m in ended) >= 3 * len(
        ended
    )


def with_bracket_from_games(
    tournament: Tournament, notes: list[str], length: int | None
) -> Tournament:
    """Every game gets its match's round. Where the rules have no ladder, one is fitted."""
    listed, for_third = listed_matches(tournament)
    played = [*listed, *for_third]
    lengths = (length,) if length else fitting_lengths(listed)
    rules = tournament.rules
    if rules in (Rules(), PRESETS["world-cup"]) and played:
        rules = fitting_rules(played, lengths)
    went_through = tuple(
        WentThrough(match.round, match.stayed)
        for match in listed
        if match.stayed is not None and ending(match, rules, lengths, match.stayed)[1] <= 0
    )
    if went_through:
        notes.append(
            say_count(
                "The games of one match do not decide it, so whoever played on is its winner.",
                "The games of {count} matches do not decide them, so those who played on have won.",
                len(went_through),
            )
        )
    seats = _seats(tournament, listed, notes)
    games = tuple(replace(game, round=match.round) for match in played for game in match.games)
    bracket = Bracket(seats, lengths, bool(for_third), went_through)
    return replace(tournament, games=games, rules=rules, bracket=bracket)


def _trees(tournament: Tournament, listed: list[ListedMatch]) -> list[Seats]:
    """The parts of the bracket that the games fix, in the file's order."""
    tree_of: dict[int, Seats] = {player: (player,) for player in range(len(tournament.players))}
    newest: dict[Seats, None] = dict.fromkeys(tree_of.values())
    for match in listed:
        halves = [tree_of[player] for player in match.players]
        for player, half in zip(match.players, halves, strict=True):
            if half not in newest or halves[0] is halves[1] or match.round > 11:
                raise InputError(
                    say(
                        "This is no knockout: {name} and an earlier opponent both play on.",
                        name=tournament.players[player].name,
                    )
                )
            del newest[half]
        tree = sum((_padded(half, 2 ** (match.round - 1)) for half in halves), ())
        tree_of |= dict.fromkeys(match.players, tree)
        newest[tree] = None
    return list(newest)


def _seats(tournament: Tournament, listed: list[ListedMatch], notes: list[str]) -> Seats:
    trees, players = _trees(tournament, listed), tournament.players
    if len(trees) == 1:
        return trees[0]
    best_first = by_rating(players)
    seeded_seats, is_rated = seeded(best_first), any(player.rating for player in players)
    seat = {player: at for at, player in enumerate(seeded_seats)}
    by_seeding = say("Who meets whom later follows the seeding by rating, which fits the games.")
    if (is_rated or not listed) and all(
        (seat[a] ^ seat[b]).bit_length() == number for number, (a, b), *_ in listed
    ):
        notes.append(by_seeding if listed else say("The bracket is seeded by rating."))
        return seeded_seats

    size = 2 ** listed[-1].round
    parts = [tree for tree in trees if len(tree) == size]
    waiting = [_padded(tree, size // 2) for tree in trees if len(tree) < size]
    count = 1 << (len(parts) + -(-len(waiting) // 2) - 1).bit_length()
    while waiting:  # a part has a bye while there is room, and then meets the match beside it
        has_room = len(parts) + 1 + len(waiting) // 2 <= count
        half = waiting.pop(0)
        part = _padded(half, size) if has_room or not waiting else half + waiting.pop()
        parts.insert(2 * sum(None in each[size // 2 :] for each in parts), part)
    if len(parts) < count:
        notes.append(
            say(
                "The games do not fill a bracket, so some winners get a bye. If seeded players "
                "join later, they are missing here."
            )
        )
    seed = {player: at for at, player in enumerate(best_first)}
    best = {part: min(seed[player] for player in part if player is not None) for part in parts}
    if (
        is_rated
        and len(players) >= LARGE_FIELD
        and 4 * sum(s < len(parts) for s in best.values()) >= 3 * len(parts)
    ):
        notes.append(by_seeding)
        ranked = sorted(parts, key=best.__getitem__)
        order = [ranked[s] if s < len(ranked) else () for s in seed_order(count)]
    else:
        notes.append(say("Who meets whom later follows the order of the file. Check the bracket."))
        rest = iter(parts)
        order = [next(rest) if s < len(parts) else () for s in seed_order(count)]
    return sum((_padded(part, size) for part in order), ())


def _padded(seats: Seats, size: int) -> Seats:
    return seats + (None,) * (size - len(seats))
