"""Finds the bracket in a list of games: who met in which round, and who meets whom later."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.tournament.bracket import Bracket, WentThrough, seed_order, seeded
from mcdesk.tournament.game import Game
from mcdesk.tournament.matches import USUAL_LENGTH, decided_after, programme
from mcdesk.tournament.player import by_rating
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.rules import Decider, Rules
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count

Seats = tuple[int | None, ...]
LARGE_FIELD = 64  # whose published seeds come from an older rating list, so differ a little


class ListedMatch(NamedTuple):
    round: int
    players: tuple[int, int]
    games: list[Game]
    stayed: int | None  # who plays again later, in the main bracket


def looks_like_knockout(tournament: Tournament) -> bool:
    """Short matches, whose losers leave."""
    if len(tournament.players) < 3 or not tournament.games:
        return False
    try:
        listed, _ = _listed_matches(tournament)
        _trees(tournament, listed)
    except InputError:
        return False
    if listed[-1].round == 1:
        return all(len(match.games) > 1 for match in listed)
    ended = [match for match in listed if match.round < listed[-1].round]
    return 4 * sum(m.stayed is not None and _lead(m, m.stayed) >= 0 for m in ended) >= 3 * len(
        ended
    )


def with_bracket_from_games(
    tournament: Tournament, notes: list[str], length: int | None
) -> Tournament:
    """Every game gets its match's round. Where the rules have no ladder, one is fitted."""
    listed, for_third = _listed_matches(tournament)
    played = [*listed, *for_third]
    lengths = (length,) if length else _lengths(listed)
    rules = tournament.rules
    if rules in (Rules(), PRESETS["world-cup"]) and played:
        rules = min(_ladders(), key=lambda each: _misfit(played, each, lengths))
    went_through = tuple(
        WentThrough(match.round, match.stayed)
        for match in listed
        if match.stayed is not None and _ending(match, rules, lengths, match.stayed)[1] <= 0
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


def _listed_matches(tournament: Tournament) -> tuple[list[ListedMatch], list[ListedMatch]]:
    """In the order of their rounds. A match for third place comes apart."""
    by_pair: dict[frozenset[int], list[Game]] = defaultdict(list)
    for game in sorted(tournament.games, key=lambda game: game.round or 0):
        by_pair[frozenset((game.white, game.black))].append(game)
    stated = sorted({game.round or 0 for game in tournament.games})
    seats = Counter((games[0].round, player) for pair, games in by_pair.items() for player in pair)
    is_stated = max(seats.values(), default=1) == 1 and all(
        games[0].round and games[0].round == games[-1].round for games in by_pair.values()
    )
    last: Counter[int] = Counter()
    found = []
    for pair, games in by_pair.items():
        number = (
            stated.index(games[0].round or 0) + 1 if is_stated else 1 + max(last[p] for p in pair)
        )
        last |= Counter(dict.fromkeys(pair, number))
        found.append(ListedMatch(number, (games[0].white, games[0].black), games, None))
    found.sort(key=lambda match: match.round)
    for_third = _for_third_place(found)
    main = [match for match in found if match not in for_third]
    last = Counter({player: match.round for match in main for player in match.players})
    return [
        match._replace(stayed=next((p for p in match.players if last[p] > match.round), None))
        for match in main
    ], for_third


def _for_third_place(found: list[ListedMatch]) -> list[ListedMatch]:
    """Of two last matches between the same four, the one between those who lost before."""
    number = found[-1].round if found else 0
    semis, lasts = ([m for m in found if m.round == each] for each in (number - 1, number))
    fours = [{player for match in row for player in match.players} for row in (semis, lasts)]
    if len(semis) != 2 or len(lasts) != 2 or fours[0] != fours[1]:
        return []
    leads = {player: _lead(match, player) for match in semis for player in match.players}
    return [min(lasts, key=lambda match: sum(leads[player] for player in match.players))]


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


def _lead(match: ListedMatch, player: int) -> int:
    scoring = Rules().scoring
    return sum(
        (1 if own == player else -1) * scoring.units(outcome)
        for game in match.games
        for own in match.players
        if (outcome := game.outcome(own))
    )


def _lengths(listed: list[ListedMatch]) -> tuple[int, ...]:
    """For each round, a length after which its longer matches were level, and no other was over."""
    lengths = [USUAL_LENGTH]
    for number in range(1, listed[-1].round + 1 if listed else 1):
        row = [match for match in listed if match.round == number]

        def misfits(length: int, row: list[ListedMatch] = row) -> int:
            count = 0
            for match in row:
                played, lead = decided_after(
                    match.games[:length], programme(Rules(), length), match.players[0]
                )
                is_short = len(match.games) < length and match.stayed is not None and not lead
                is_long = len(match.games) > length and (lead or played < length)
                count += bool(is_short or is_long)
            return count

        lengths.append(min((lengths[-1], 2, 1, *range(4, 26, 2), 3), key=misfits))
    return tuple(lengths[1:])


def _ladders() -> list[Rules]:
    """The World Cup's, and then shorter ones."""
    usual = PRESETS["world-cup"]
    return [
        replace(usual, match_tiebreaks=usual.match_tiebreaks[:parts], match_decider=decider)
        for parts in reversed(range(len(usual.match_tiebreaks) + 1))
        for decider in (Decider.ARMAGEDDON, Decider.SUDDEN_DEATH)
    ]


def _ending(
    match: ListedMatch, rules: Rules, lengths: tuple[int, ...], player: int
) -> tuple[int, int]:
    length = lengths[min(match.round, len(lengths)) - 1]
    return decided_after(match.games, programme(rules, length, len(match.games)), player)


def _misfit(played: list[ListedMatch], rules: Rules, lengths: tuple[int, ...]) -> int:
    """Matches that this ladder would have ended sooner or later than they did."""
    count = 0
    for match in played:
        games, lead = _ending(
            match, rules, lengths, match.players[0] if match.stayed is None else match.stayed
        )
        is_over = match.stayed is not None
        count += (lead != 0 and games < len(match.games)) or (is_over and lead <= 0)
    return count
