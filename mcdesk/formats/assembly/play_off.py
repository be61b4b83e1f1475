"""Sets a play-off's games apart, since they add no points."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from mcdesk.formats.assembly.repeats import PlacedGame
from mcdesk.formats.listing.listing import GameRole
from mcdesk.tournament.game import Game, meetings
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import PlayOff, Rules, Scoring
from mcdesk.wording import say, say_count, shortlist


def score_units(games: Iterable[Game], scoring: Scoring) -> Counter[int]:
    units: Counter[int] = Counter()
    for game in games:
        if game.result:
            units[game.white] += scoring.units(game.result.white)
            units[game.black] += scoring.units(game.result.black)
    return units


def without_play_off(
    entries: list[PlacedGame], players: tuple[Player, ...], rules: Rules, notes: list[str]
) -> tuple[list[PlacedGame], Rules, int | None]:
    """The other games, rules that allow for the play-off, and its winner where that is plain."""
    main = [entry for entry in entries if entry.role is GameRole.MAIN]
    if not main:
        return entries, rules, None  # the file is a play-off and nothing else
    extra = _unlabelled(main, len(players), rules.scoring)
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
    if for_first and rules.play_off is PlayOff.NONE:
        rules = replace(rules, play_off=PlayOff.BLITZ_SUDDEN_DEATH)
        notes.append(say("A blitz play-off for first place is added to the default rules."))
    return main, rules, winner


def _decided(entry: PlacedGame) -> Game:
    """A drawn Armageddon is Black's win."""
    if entry.role is not GameRole.PLAY_OFF and entry.game.result is Result.DRAW:
        return replace(entry.game, result=Result.BLACK_WINS)
    return entry.game


def _unlabelled(entries: list[PlacedGame], players: int, scoring: Scoring) -> list[PlacedGame]:
    """Games that follow a finished round-robin, all between players who ended level."""
    cycle = players * (players - 1) // 2
    in_order = sorted(entries, key=lambda entry: entry.game.round or math.inf)
    met = meetings(entry.game for entry in entries)
    cycles = min(met.values()) if len(met) == cycle else 0
    before = [entry.game for entry in in_order[: cycles * cycle]]
    after = in_order[cycles * cycle :]
    if len(after) < 2 or set(meetings(before).values()) != {cycles}:
        return []
    units = score_units(before, scoring)
    appearances = Counter(p for entry in after for p in (entry.game.white, entry.game.black))
    if (
        all(game.result for game in before)
        and all(units[entry.game.white] == units[entry.game.black] for entry in after)
        and max(appearances.values()) > 1  # else it may be the next cycle's first round
        and len(appearances) < players
    ):
        return [entry._replace(role=GameRole.PLAY_OFF) for entry in after]
    return []


def _winner(games: list[Game]) -> int | None:
    """The top scorer among the leaders, once they have all met equally often."""
    units, met = score_units(games, Scoring()), meetings(games)
    everyone_met = len(met) == len(units) * (len(units) - 1) // 2 and len({*met.values()}) == 1
    if not everyone_met or not all(game.result for game in games):
        return None
    (leader, most), (_, second) = units.most_common(2)
    return leader if most > second else None
