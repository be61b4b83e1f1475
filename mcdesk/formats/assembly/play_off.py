"""Sets a play-off's games apart, since they add no points."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from mcdesk.formats.assembly.repeats import PlacedGame
from mcdesk.formats.listing.listing import GameRole
from mcdesk.tournament.game import Game, meetings
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import PlayOff, Rules
from mcdesk.tournament.scoring import Scoring
from mcdesk.wording import say, say_count, shortlist


def score_units(games: Iterable[Game], scoring: Scoring) -> Counter[int]:
    units: Counter[int] = Counter()
    for game in games:
        if game.result:
            units[game.white] += scoring.units(game.result.white)
            units[game.black] += scoring.units(game.result.black)
    return units


def without_play_off(
    entries: list[PlacedGame],
    players: tuple[Player, ...],
    rules: Rules,
    notes: list[str],
    cycles: int | None,
) -> tuple[list[PlacedGame], Rules, int | None]:
    """The other games, rules that allow for the play-off, and its winner where that is plain.

    `cycles` is how often everyone meets, if the file or the user says so.
    """
    main = [entry for entry in entries if entry.role is GameRole.MAIN]
    if not main:
        return entries, rules, None  # the file is a play-off and nothing else
    extra = _unlabelled(main, len(players), rules.scoring, cycles or 1)
    games = [_decided(entry) for entry in (*extra, *entries) if entry.role is not GameRole.MAIN]
    if not games:
        return entries, rules, None
    moved = {id(entry.game) for entry in extra}
    main = [entry for entry in main if id(entry.game) not in moved]
    units = score_units((entry.game for entry in main), rules.scoring)
    best = max(units.values(), default=0)
    for_first = [game for game in games if units[game.white] == units[game.black] == best]
    for_first = games if rules.stages else for_first  # whose points these sums do not give
    winner = _winner(for_first)
    who = sorted({player for game in games for player in (game.white, game.black)})
    note = say_count(
        "Read as a play-off, which adds no points: {count:,} game between {names}.",
        "Read as a play-off, which adds no points: {count:,} games between {names}.",
        len(games),
        names=shortlist([players[player].name for player in who]),
    )
    if winner is not None:
        note += " " + say("{name} is taken to have won it.", name=players[winner].name)
    notes.append(note)
    if winner is None and _may_end_in_armageddon(for_first):
        notes.append(
            say(
                "The play-off is level, so it is taken to be undecided. If its last game was an "
                "Armageddon, the draw makes {name} the winner.",
                name=players[for_first[-1].black].name,
            )
        )
    if for_first and rules.play_off is PlayOff.NONE:
        rules = replace(rules, play_off=PlayOff.BLITZ_SUDDEN_DEATH)
        notes.append(say("A blitz play-off for first place is added to the default rules."))
    return main, rules, winner


def _may_end_in_armageddon(games: list[Game]) -> bool:
    """The first game of another pair looks the same."""
    is_odd_one_out = len(games) % 2 == 1 and len(meetings(games)) == 1
    return is_odd_one_out and all(game.result for game in games) and games[-1].result is Result.DRAW


def _decided(entry: PlacedGame) -> Game:
    """A drawn Armageddon is Black's win."""
    if entry.role is not GameRole.PLAY_OFF and entry.game.result is Result.DRAW:
        return replace(entry.game, result=Result.BLACK_WINS)
    return entry.game


def _unlabelled(
    entries: list[PlacedGame], players: int, scoring: Scoring, cycles: int
) -> list[PlacedGame]:
    """Games that follow a finished event, all between players who ended level."""
    for extra in (_beyond_the_cycles(entries, players, cycles), _after_the_last_round(entries)):
        before = [entry.game for at, entry in enumerate(entries) if at not in extra]
        after = [entries[at] for at in sorted(extra)]
        units = score_units(before, scoring)
        appearances = Counter(p for entry in after for p in (entry.game.white, entry.game.black))
        busy = _seats(before)
        starts_again = all(not busy.isdisjoint(_seats([entry.game])) for entry in after)
        is_lone = len(after) == 1 and players > 3 and bool(after[0].game.result)
        if (
            0 < len(appearances) < players
            and all(game.result for game in before)
            and all(units[entry.game.white] == units[entry.game.black] for entry in after)
            # Else it may be the next cycle's first round.
            and (
                max(appearances.values()) > 1
                or ((starts_again or is_lone) and _lead(appearances, units))
            )
        ):
            return [entry._replace(role=GameRole.PLAY_OFF) for entry in after]
    return []


def _lead(players: Iterable[int], units: Counter[int]) -> bool:
    return all(units[player] == max(units.values(), default=0) for player in players)


def _seats(games: Iterable[Game]) -> set[tuple[int, int]]:
    """Each round with a player who has a game in it."""
    return {(g.round, player) for g in games if g.round for player in (g.white, g.black)}


def _beyond_the_cycles(entries: list[PlacedGame], players: int, stated: int) -> set[int]:
    """What a round-robin has too many of: a pair's last games, or those in rounds that are full."""
    by_pair = defaultdict(list)
    for at, entry in enumerate(entries):
        by_pair[frozenset((entry.game.white, entry.game.black))].append(at)
    if len(by_pair) < players * (players - 1) // 2:
        return set()
    cycles = max(stated, min(map(len, by_pair.values())))
    busy = _seats(entries[at].game for own in by_pair.values() if len(own) == cycles for at in own)

    def lateness(at: int) -> tuple[bool, float]:
        game = entries[at].game
        return not busy.isdisjoint(_seats([game])), game.round or math.inf

    extra = {at for own in by_pair.values() for at in sorted(own, key=lateness)[cycles:]}
    scheduled = [entry.game for at, entry in enumerate(entries) if at not in extra]
    last, taken = max(game.round or 0 for game in scheduled), _seats(scheduled)
    games = (entries[at].game for at in extra)
    fits = all((g.round or math.inf) >= last or not taken.isdisjoint(_seats([g])) for g in games)
    return extra if fits else set()


def _after_the_last_round(entries: list[PlacedGame]) -> set[int]:
    """The end of a file whose rounds start again, for players who have had those rounds."""
    rounds = [entry.game.round or 0 for entry in entries]
    start = len(rounds) - rounds[::-1].index(max(rounds))
    busy = _seats(entry.game for entry in entries[:start])
    again = _seats(entry.game for entry in entries[start:])
    return set(range(start, len(entries))) if again and again <= busy else set()


def _winner(games: list[Game]) -> int | None:
    """The top scorer among the leaders, once they have all met equally often."""
    units, met = score_units(games, Scoring()), meetings(games)
    everyone_met = len(met) == len(units) * (len(units) - 1) // 2 and len({*met.values()}) == 1
    if not everyone_met or not all(game.result for game in games):
        return None
    (leader, most), (_, second) = units.most_common(2)
    return leader if most > second else None
