"""What settles an event that is won on points, as values."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.kernels.kernel import LastRound
from mcdesk.tournament.kernels.open_games import OpenGames
from mcdesk.tournament.kernels.points_race import PointsRace
from mcdesk.tournament.questions.clinching.conditions import (
    ALWAYS,
    Clause,
    Condition,
    clause,
    condition_for,
    one_way,
)
from mcdesk.tournament.questions.clinching.proofs import ByRanking, OnPoints, Proof, least_that_wins
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.result import Result

MOST_TIES = 6
MOST_FAVOURITES = 100  # the others get no proofs, so that a large field costs no more
# A magic number is near if it takes this share of what is left to play for, or this many wins.
NEAR_SHARE, NEAR_WINS = 0.8, 3


class Need(NamedTuple):
    """With one of their `own` results, the player clinches just when the condition holds."""

    own: Clause | None  # None: whatever they do
    condition: Condition | None  # on the next round's other games. None: too long to tell
    one_way: Condition | None  # a short part of one that is too long


class SureResult(NamedTuple):
    """It clinches for the player, whatever else happens."""

    player: int
    game: int
    result: Result


class SafeLead(NamedTuple):
    """With one of their `own` results, nobody passes the player, and only `rivals` draw level."""

    own: Clause | None
    rivals: list[int]


class TieForFirst(NamedTuple):
    players: list[int]
    condition: Condition
    is_final: bool  # otherwise a tie-break, which other games move, may still part them


@dataclass(frozen=True)
class RaceFacts:
    """By player, for those who have any."""

    magic_numbers: dict[int, int]  # final scores, in units
    within_reach: set[int]  # those whose magic number is near enough to be news
    needs: dict[int, list[Need]]  # from their best result down
    sure_results: frozenset[SureResult]
    safe_leads: dict[int, SafeLead]
    ties: list[TieForFirst]  # the likeliest of the last round
    tie_partners: dict[int, list[int]]  # in all ties, for a player with some that are not told


def race_facts(forecast: Forecast, race: PointsRace) -> RaceFacts:
    """May rank every outcome again, so call it on a worker."""
    tournament = forecast.tournament
    alive = [p for p in forecast.order if forecast.statuses[p] is not Status.ELIMINATED]
    if last := forecast.kernel.last_round() if len(alive) > 1 else None:
        last = last._replace(first={p: last.first[p] for p in alive})
    proof = _best_proof(forecast, race, last, alive)
    on_points = OnPoints(race, [p for p in forecast.order if p not in tournament.annulled])
    upcoming = _upcoming(race.games)
    magic_numbers, needs, safe_leads = {}, {}, {}
    for player in alive[:MOST_FAVOURITES]:
        checkpoint()
        if (units := least_that_wins(race, proof, player)) is not None:
            magic_numbers[player] = units
        if own := _needs(race, proof, player, upcoming):
            needs[player] = own
        if lead := _safe_lead(race, on_points, proof, player):
            safe_leads[player] = lead
    ties, partners = _ties(race, last) if last else ([], {})
    near = {p for p, units in magic_numbers.items() if _is_near(race, p, units)}
    sure = frozenset(
        SureResult(player, race.games.indices[race.games.rows_of[player][0]], result)
        for player, own in needs.items()
        for need in own
        if need.own and need.condition == ALWAYS
        for result in need.own.meant
    )
    return RaceFacts(magic_numbers, near, needs, sure, safe_leads, ties, partners)


def _upcoming(games: OpenGames) -> list[int]:
    """The next round's rows, but for two games of one pair, which no sentence could tell apart."""
    pairs = [frozenset((game.white, game.black)) for game in games.games]
    pairs = pairs if games.are_one_round else pairs[: games.upcoming]
    meetings = Counter(pairs)
    return [row for row, pair in enumerate(pairs) if meetings[pair] == 1]


def _is_near(race: PointsRace, player: int, units: int) -> bool:
    to_gain, most = units - race.floor[player], race.ceiling[player] - race.floor[player]
    return bool(to_gain <= max(NEAR_SHARE * most, NEAR_WINS * race.games.units.max(initial=0)))


def _best_proof(
    forecast: Forecast, race: PointsRace, last: LastRound | None, alive: list[int]
) -> Proof:
    rules = applied_rules(forecast.tournament).rules
    tiebreaks_count = rules.tiebreaks and not rules.plays_off_on_points and len(alive) > 1
    is_ranked = last and last.settled.all()
    if tiebreaks_count and not is_ranked and (endings := forecast.kernel.endings()):
        return ByRanking.of_endings(race, endings)
    return ByRanking.of_last_round(race, last) if last else OnPoints(race, alive)


def _own_results(race: PointsRace, player: int) -> Iterator[dict[int, int]]:
    """Of their next game, from their best down. One empty choice if they have none."""
    games = race.games
    for row in games.rows_of[player][:1]:
        choices = range(len(games.possible_results(row)))
        yield from ({row: at} for at in choices[:: -1 if player == games.white[row] else 1])
    if not games.rows_of[player]:
        yield {}


def _own_clause(race: PointsRace, results: list[dict[int, int]]) -> Clause | None:
    if not results[0]:
        return None
    (row,) = results[0]
    own = clause(race.games, row, sorted(given[row] for given in results))
    return None if own.meant == own.possible else own


def _needs(race: PointsRace, proof: Proof, player: int, upcoming: list[int]) -> list[Need]:
    """Own results that leave the same condition go together."""
    others = [row for row in upcoming if row not in race.games.rows_of[player]]
    alike: dict[tuple[Condition | None, Condition | None], list[dict[int, int]]] = {}
    for given in _own_results(race, player):
        if (cases := proof.cases(player, given, others)) and cases.clinched.any():
            whole = condition_for(race.games, *cases)
            part = None if whole else one_way(race.games, *cases)
            alike.setdefault((whole, part), []).append(given)
    return [Need(_own_clause(race, results), *told) for told, results in alike.items()]


def _safe_lead(race: PointsRace, on_points: OnPoints, proof: Proof, player: int) -> SafeLead | None:
    """For the worst result that is enough for it, unless that clinches."""
    enough, level = [], []
    for given in _own_results(race, player):
        if any(excess > 0 for _, excess in on_points.excesses(player, given)):
            break
        if not ((cases := proof.cases(player, given, [])) and cases.clinched.all()):
            level = [rival for rival, excess in on_points.excesses(player, given) if not excess]
        enough.append(given)
    return SafeLead(_own_clause(race, enough), level) if level else None


def _ties(race: PointsRace, last: LastRound) -> tuple[list[TieForFirst], dict[int, list[int]]]:
    players, tied = np.array(list(last.first)), np.flatnonzero(last.sharers > 1)
    flags = np.stack([each.ravel()[tied] for each in (*last.first.values(), last.settled)], axis=1)
    groups, which = np.unique(flags, axis=0, return_inverse=True)
    chances = race.games.chances(last.rows, race.games.all_rungs(last.rows)[:, tied])
    ties, untold = [], np.zeros(len(players), bool)
    for place, group in enumerate(np.argsort(-np.bincount(which, chances), kind="stable")):
        members, found = groups[group, :-1], None
        if place < MOST_TIES:
            cells = np.zeros(last.settled.size, bool)
            cells[tied[which == group]] = True
            found = condition_for(race.games, last.rows, cells.reshape(last.settled.shape))
        if found:
            ties.append(TieForFirst(players[members].tolist(), found, bool(groups[group, -1])))
        else:
            untold |= members
    partners = {}
    for at in np.flatnonzero(untold).tolist():
        met = groups[groups[:, at], :-1].any(axis=0)
        partners[int(players[at])] = players[met & (players != players[at])].tolist()
    return ties, partners
