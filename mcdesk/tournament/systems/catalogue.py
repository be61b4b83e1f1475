"""Every kind of event, by its key."""

from mcdesk.tournament.systems.as_listed import AS_LISTED, UNCONFIRMED
from mcdesk.tournament.systems.knockout import KNOCKOUT, MATCH
from mcdesk.tournament.systems.round_robin import ROUND_ROBIN
from mcdesk.tournament.systems.swiss import SWISS
from mcdesk.tournament.systems.system import System
from mcdesk.tournament.systems.unsupported import ARENA, LADDER, TEAMS, TOP_BOARDS

__all__ = [
    "ARENA",
    "AS_LISTED",
    "KNOCKOUT",
    "LADDER",
    "MATCH",
    "ROUND_ROBIN",
    "SWISS",
    "SYSTEMS",
    "TEAMS",
    "TOP_BOARDS",
    "UNCONFIRMED",
    "System",
]

SYSTEMS: dict[str, System] = {
    each.key: each
    for each in (
        ROUND_ROBIN,
        SWISS,
        KNOCKOUT,
        MATCH,
        AS_LISTED,
        UNCONFIRMED,
        TEAMS,
        ARENA,
        LADDER,
        TOP_BOARDS,
    )
}
