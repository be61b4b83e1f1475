"""Finds the matches in a list of games, and the lengths and tie-breaks that fit them."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from mcdesk.tournament.game import Game
from mcdesk.tournament.matches import USUAL_LENGTH, decided_after, programme
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.rules import Decider, Rules
from mcdesk.tournament.tournament import Tournament


class ListedMatch(NamedTuple):
    round: int
    players: tuple[int, int]
    games: list[Game]
    stayed: int | None  # who plays again later, in the main bracket


def listed_matches(tournament: Tournament) -> tuple[list[ListedMatch], list[ListedMatch]]:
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
    leads = {player: lead_of(match, player) for match in semis for player in match.players}
    return [min(lasts, key=lambda match: sum(leads[player] for player in match.players))]


def lead_of(match: ListedMatch, player: int) -> int:
    scoring = Rules().scoring
    return sum(
        (1 if own == player else -1) * scoring.units(outcome)
        for game in match.games
        for own in match.players
        if (outcome := game.outcome(own))
    )


def fitting_lengths(listed: list[ListedMatch]) -> tuple[int, ...]:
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


def fitting_rules(played: list[ListedMatch], lengths: tuple[int, ...]) -> Rules:
    return min(_ladders(), key=lambda each: _misfit(played, each, lengths))


def _ladders() -> list[Rules]:
    """The World Cup's, and then shorter ones."""
    usual = PRESETS["world-cup"]
    return [
        replace(usual, match_tiebreaks=usual.match_tiebreaks[:parts], match_decider=decider)
        for parts in reversed(range(len(usual.match_tiebreaks) + 1))
        for decider in (Decider.ARMAGEDDON, Decider.SUDDEN_DEATH)
    ]


def ending(
    match: ListedMatch, rules: Rules, lengths: tuple[int, ...], player: int
) -> tuple[int, int]:
    length = lengths[min(match.round, len(lengths)) - 1]
    return decided_after(match.games, programme(rules, length, len(match.games)), player)


def _misfit(played: list[ListedMatch], rules: Rules, lengths: tuple[int, ...]) -> int:
    """Matches that this ladder would have ended sooner or later than they did."""
    count = 0
    for match in played:
        games, lead = ending(
            match, rules, lengths, match.players[0] if match.stayed is None else match.stayed
        )
        is_over = match.stayed is not None
        count += (lead != 0 and games < len(match.games)) or (is_over and lead <= 0)
    return count
