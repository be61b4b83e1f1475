"""A rapid round-robin followed by a blitz one among the same players, as one event."""

from collections import Counter
from dataclasses import replace

from mcdesk.formats.assembly.roster import Roster
from mcdesk.formats.listing.listing import GameRole, ListedGame, Listing
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.systems.catalogue import ROUND_ROBIN
from mcdesk.wording import say


def in_stages(listing: Listing, roster: Roster) -> Listing | None:
    """With its rules, and its rounds running on. None if its games' speeds make no such event."""
    main = [game for game in listing.games if game.role is GameRole.MAIN]
    rapid, blitz = ([g for g in main if g.speed is each] for each in (Speed.RAPID, Speed.BLITZ))
    if listing.verbatim or not (rapid and blitz) or len(rapid) + len(blitz) < len(main):
        return None
    rapid_cycles, is_whole = _cycles(rapid, roster)
    blitz_players = {roster.index(person) for game in blitz for person in (game.white, game.black)}
    # A blitz play-off is between a few.
    if not is_whole or 2 * len(blitz_players) <= len(roster.players) or len(roster.players) < 3:
        return None
    blitz_cycles, is_whole = _cycles(blitz, roster)
    preset = PRESETS["rapid-and-blitz"]
    first, second = preset.stages
    blitz_cycles = blitz_cycles if is_whole else max(blitz_cycles, second.cycles)
    stages = replace(first, cycles=rapid_cycles), replace(second, cycles=blitz_cycles)
    last = max(game.round or 0 for game in rapid)
    shift = last if min(game.round or last + 1 for game in blitz) <= last else 0
    blitz = [game._replace(round=game.round and game.round + shift) for game in blitz]
    note = say(
        "Read as one event in two stages, scored as in the Grand Chess Tour: rapid games 2–1–0, "
        "and blitz games 1–½–0."
    )
    return replace(
        listing,
        games=[*rapid, *blitz, *(game for game in listing.games if game.role is not GameRole.MAIN)],
        system=ROUND_ROBIN,
        planned_rounds=None,
        speed=Speed.RAPID,
        whole_rules=replace(preset, stages=stages),
        notes=[note, *listing.notes],
    )


def _cycles(games: list[ListedGame], roster: Roster) -> tuple[int, bool]:
    """How often a pair meets at most, and whether every pair does."""
    met = Counter(frozenset(map(roster.index, (game.white, game.black))) for game in games)
    count, cycles = len(roster.players), max(met.values())
    return cycles, len(games) == cycles * count * (count - 1) // 2
