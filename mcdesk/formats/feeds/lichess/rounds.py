"""Numbers a broadcast's rounds. Their games' own tags are whatever the organiser's boards sent."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mcdesk.formats.feeds.lichess.api import Round
from mcdesk.formats.listing.listing import GameRole
from mcdesk.formats.listing.statements import role_named

_NUMBER = re.compile(r"(?<!\d)\d{1,3}(?!\d)")
_GAME_OF_A_MATCH = re.compile(r"\d\.\d|\d\D+(?:game|partie|partij|partida) ?\d", re.IGNORECASE)


class RoundSlot(NamedTuple):
    number: int | None  # None: games from several rounds, such as postponed ones
    role: GameRole


def slots(rounds: Sequence[Round]) -> dict[str, RoundSlot]:
    """By the round's id. A tie-break or an Armageddon has the number of the round before it."""
    roles = {each.id: _role(each) for each in rounds}
    main = [each for each in rounds if roles[each.id] is GameRole.MAIN]
    numbers = dict(zip((each.id for each in main), _numbers([m.name for m in main]), strict=True))
    found, latest = {}, None
    for each in rounds:
        found[each.id] = RoundSlot(numbers.get(each.id, latest), roles[each.id])
        latest = found[each.id].number or latest
    return found


def _role(round_: Round) -> GameRole:
    points = round_.custom_scoring
    draw_is_a_win = points and points.black.draw == points.black.win > points.white.draw
    return role_named(f"{round_.name} {'Armageddon' if draw_is_a_win else ''}")


def _numbers(names: list[str]) -> list[int | None]:
    """Their own, unless they start again, as 'Rapid 1' and 'Blitz 1' do. Then they are counted."""
    own = [int(found[0]) or None if (found := _NUMBER.search(name)) else None for name in names]
    stated = [number for number in own if number]
    counts_up = stated == sorted(stated) and 2 * len(stated) > len(names)
    if not counts_up or any(map(_GAME_OF_A_MATCH.search, names)):
        return [*range(1, len(names) + 1)]
    if own[-1] is None and re.search("final|last|letzte|laatste|última", names[-1].casefold()):
        own[-1] = stated[-1] + 1
    return own
