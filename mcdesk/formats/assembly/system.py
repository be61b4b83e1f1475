"""Which kind of event a list of games is."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mcdesk.formats.assembly.entries import NO_POINTS
from mcdesk.formats.assembly.play_off import score_units
from mcdesk.formats.listing.advice import Advice
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.statements import LADDER_WORDS
from mcdesk.tournament.game import ROUND, Game, meetings
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.systems.catalogue import (
    ARENA,
    LADDER,
    ROUND_ROBIN,
    SWISS,
    UNCONFIRMED,
    System,
)
from mcdesk.tournament.systems.round_robin import listed_cycles
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count

LARGEST_ASSUMED_ROUND_ROBIN = 16
# Opponents' scores in a Swiss differ by at most this share of what blind pairing gives, and by at
# least this many standard deviations less. A round-robin hardly ever does both.
MOST_GAP, LEAST_DEVIATIONS = 0.45, 3.7


def guessed_system(tournament: Tournament, notes: list[str]) -> System:
    count = len(tournament.players)
    if any(bye.award not in NO_POINTS for bye in tournament.byes):
        notes.append(say("Taken to be a Swiss, because byes score points."))
        return SWISS
    if ROUND_ROBIN.describes(tournament):
        return ROUND_ROBIN
    has_rounds = any(game.round for game in tournament.games)
    if tournament.games and not has_rounds and re.search(r"\barena\b", tournament.name.casefold()):
        return ARENA
    if tournament.games and LADDER_WORDS.search(tournament.name):
        return LADDER
    if (planned := tournament.planned_rounds) and planned < count - 1 and tournament.games:
        notes.append(
            say(
                "Taken to be a Swiss: in {rounds} rounds, not all {count:,} players can meet.",
                rounds=planned,
                count=count,
            )
        )
        return SWISS
    if is_paired_as_a_swiss(tournament):
        notes.append(say("Taken to be a Swiss, because it is paired like one."))
        return SWISS
    cycles, pairs = listed_cycles(tournament), count * (count - 1) // 2
    if (
        cycles > 2
        and len(meetings(tournament.games)) < pairs
        and 2 * len(tournament.games) < cycles * pairs
    ):
        notes.append(
            say(
                "Some players meet {count} times and others never, as in a ladder or an arena. No "
                "games are added, and a forecast needs to be told the system.",
                count=cycles,
            )
        )
        return UNCONFIRMED
    if (groups := _closed_groups(tournament.games)) > 1:
        notes.append(
            say(
                "The players form {count} groups that never meet each other, so these may be "
                "several events. No games are added. A heading above each group keeps them apart.",
                count=groups,
            )
        )
        return UNCONFIRMED
    if count <= LARGEST_ASSUMED_ROUND_ROBIN:
        notes.append(
            say(
                "The file does not say what kind of event this is. With {count} players, it is "
                "taken to be a round-robin.",
                count=count,
            )
        )
        return ROUND_ROBIN
    notes.append(
        say(
            "The file does not say what kind of event this is. With {count:,} players it is opened "
            "as listed, and a forecast needs to be told its system.",
            count=count,
        )
    )
    return UNCONFIRMED


def _closed_groups(games: Sequence[Game]) -> int:
    """How many there are, if the field falls into groups within which everyone meets."""
    met = defaultdict[int, set[int]](set)
    for game in games:
        for player in (game.white, game.black):
            met[player] |= {game.white, game.black}
    groups = Counter(map(frozenset, met.values()))
    return len(groups) * all(2 < len(group) == members for group, members in groups.items())


def with_announced_rounds(
    listed: Tournament, system: System, announced: int, notes: list[str]
) -> Tournament:
    """A broadcast's empty rounds give its length. They may be too few to tell its system by."""
    adds_cycles = system.has_cycles and listed_cycles(listed, announced) > listed_cycles(listed)
    adds_rounds = system.pairs_by_round and announced > listed.paired_rounds
    if listed.planned_rounds or announced > ROUND.high or not (adds_cycles or adds_rounds):
        return listed
    notes.append(
        say("The event is taken to end with round {round}, the broadcast's last.", round=announced)
    )
    return replace(listed, planned_rounds=announced)


def plays_in_teams(listing: Listing) -> bool:
    """An open may name clubs too, but a team meets one other team in a round, on several boards."""
    games = listing.games
    if listing.verbatim or not games or not all(g.white.team and g.black.team for g in games):
        return False
    boards = Counter((game.round, frozenset((game.white.team, game.black.team))) for game in games)
    matches = Counter((number, team) for number, teams in boards for team in teams if number)
    has_opponents = all(len(teams) == 2 for _, teams in boards)
    return has_opponents and max(matches.values(), default=1) == 1 and len(games) >= 2 * len(boards)


def warning_of_added_games(listed: Tournament, guessed: Tournament) -> list[str]:
    added = len(guessed.games) - len(listed.games)
    warning = say_count(
        "This is a guess, and it adds {added:,} games to the file's {count:,} game. If the system "
        "is not {system}, choose another.",
        "This is a guess, and it adds {added:,} games to the file's {count:,} games. If the system "
        "is not {system}, choose another.",
        len(listed.games),
        added=added,
        system=guessed.system.title,
    )
    return [warning] if 0 < len(listed.games) < added else []


def is_paired_as_a_swiss(tournament: Tournament) -> bool:
    """Like scores meet, hardly anyone meets twice, and losers stay in."""
    rounds: dict[int | None, list[Game]] = defaultdict(list)
    for game in tournament.games:
        rounds[game.round].append(game)
    if None in rounds or len(meetings(tournament.games)) < 0.98 * len(tournament.games):
        return False
    in_order = [rounds[number] for number in sorted(filter(None, rounds))]
    if len(in_order) < 2:
        return _is_top_half_against_bottom(tournament)
    if max(map(len, in_order[1:])) < 0.6 * len(in_order[0]) or ROUND_ROBIN.describes(tournament):
        return False
    scores: Counter[int] = Counter()
    gaps = expected = variance = 0.0
    for games in in_order:
        gaps += sum(abs(scores[game.white] - scores[game.black]) for game in games)
        mean, spread = _blind_gap([scores[p] for g in games for p in (g.white, g.black)])
        expected, variance = expected + len(games) * mean, variance + len(games) * spread
        scores.update(score_units(games, Scoring()))
    return gaps < MOST_GAP * expected and expected - gaps > LEAST_DEVIATIONS * variance**0.5


def _blind_gap(scores: Sequence[int]) -> tuple[float, float]:
    """The mean and variance of the difference between two of these, drawn blindly."""
    pairs = len(scores) * (len(scores) - 1) / 2
    groups = itertools.combinations(Counter(scores).items(), 2)
    gaps = [(abs(one - other), count * others / pairs) for (one, count), (other, others) in groups]
    mean = sum(gap * share for gap, share in gaps)
    return mean, max(0, sum(gap**2 * share for gap, share in gaps) - mean**2)


def _is_top_half_against_bottom(tournament: Tournament) -> bool:
    """In the same order, as in a Swiss's first round. A knockout turns the bottom half round."""
    ratings = [player.rating or 0 for player in tournament.players]
    boards = sorted(sorted((ratings[g.white], ratings[g.black]))[::-1] for g in tournament.games)
    rises = [after[1] - before[1] for before, after in itertools.pairwise(boards)]
    rises = [rise for rise in rises if rise]
    if 2 * len(rises) < LARGEST_ASSUMED_ROUND_ROBIN:
        return False
    middle = sorted(ratings)[len(ratings) // 2]
    crossing = sum(low <= middle <= high for high, low in boards)
    return crossing >= 0.85 * len(boards) and sum(rise > 0 for rise in rises) >= 0.8 * len(rises)


def doubt_about_a_cycle(listed: Tournament, arranged: Tournament) -> Iterator[str]:
    """One pair that meets more often than all others makes everyone meet that often."""
    met = Counter(frozenset((game.white, game.black)) for game in listed.games).most_common(2)
    is_added_to = arranged.system.has_cycles and len(arranged.games) > len(listed.games)
    if is_added_to and len(listed.players) > 3 and len(met) == 2 and met[0][1] > met[1][1]:
        first, second = (listed.players[player].name for player in sorted(met[0][0]))
        yield say(
            "Only {first} and {second} meet {count} times, and so everyone is taken to meet that "
            "often. If the extra game is a replay or a friendly, take it out of the file.",
            first=first,
            second=second,
            count=met[0][1],
        )


def doubt_about_the_end(tournament: Tournament) -> Iterator[str]:
    """The first half of a double round-robin looks like a whole single one."""
    is_over = all(game.result for game in tournament.games) and tournament.play_off_winner is None
    if tournament.system.has_cycles and is_over:
        yield Advice(
            say("The event is taken to be finished. If not, say how often everyone meets."),
            f"--cycles {listed_cycles(tournament) + 1}",
        )
