"""What a file says about one event, before anything is assumed. Every reader produces this."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from mcdesk.formats.listing.details import Details
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.tiebreak_names import StatedTieBreak
from mcdesk.tournament.bracket import Bracket
from mcdesk.tournament.models.settings import RatingList, Speed
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.swiss_setup import SwissSetup
from mcdesk.tournament.systems.catalogue import System


class Person(NamedTuple):
    """A player as one line of the file writes them."""

    name: str
    rating: int | None = None
    details: Details = Details()
    number: int | None = None  # in the starting order
    team: str = ""


class Entrant(NamedTuple):
    """A row of a player list or crosstable. Two rows are two people, however alike their names."""

    place: Place
    person: Person
    printed_points: float | None = None
    rapid_rating: int | None = None
    blitz_rating: int | None = None
    printed_rank: int | None = None
    printed_tiebreaks: tuple[float | None, ...] = ()
    printed_games: int | None = None
    printed_wins: int | None = None


class GameRole(Enum):
    MAIN = auto()
    ARMAGEDDON = auto()
    PLAY_OFF = auto()
    PLAY_OFF_ARMAGEDDON = auto()


class ListedGame(NamedTuple):
    place: Place
    white: Person
    black: Person
    round: int | None
    result: Result | None
    colours_known: bool = True
    role: GameRole = GameRole.MAIN
    speed: Speed | None = None
    turn: int | None = None  # the 2 of round 3.2: a board, or a game of a match
    version: int = 0  # differs between a pair's games in one round that are known to be no copies


class ListedBye(NamedTuple):
    place: Place
    person: Person
    round: int | None
    award: Outcome | None  # None: the file names the player and gives no score
    left_over: bool | None = None  # None: the file does not say whether it was asked for


@dataclass
class Listing:
    name: str = ""
    entrants: list[Entrant] = field(default_factory=list)
    games: list[ListedGame] = field(default_factory=list)
    byes: list[ListedBye] = field(default_factory=list)
    # What the file states, if it does.
    system: System | None = None
    planned_rounds: int | None = None
    guessed_rounds: int = 0  # of a Swiss that dates its paired rounds only, and so may go on
    announced_rounds: int = 0  # the last that a broadcast has made room for; more may follow
    cycles: int | None = None
    date: datetime.date | None = None  # of the start
    speed: Speed | None = None
    rating_list: RatingList | None = None
    scoring: Scoring | None = None
    tiebreaks: list[StatedTieBreak] | None = None
    tiebreak_edition: int | None = None
    top_seed_has_white: bool | None = None
    swiss: SwissSetup = field(default_factory=SwissSetup)  # names players by their entrant's index
    baku: bool = False
    start_points: dict[int, float] = field(default_factory=dict)  # by start number
    withdrawn_numbers: frozenset[int] = frozenset()  # likewise
    whole_rules: Rules | None = None  # where the scoring and the tie-breaks do not say it all
    bracket: Bracket | None = None  # names players by their place in the starting order
    # What kind of file it is.
    verbatim: bool = False  # written by mcdesk: each name is a player and each game a game
    is_games_table: bool = False
    is_relayed: bool = False  # exported from a broadcast, which may show only the top boards
    can_list_absences: bool = False  # for rounds to come, so that silence means presence
    notes: list[str] = field(default_factory=list)

    @property
    def names(self) -> set[str]:
        """Of its entrants, and of everyone with a game or a bye."""
        people = [person for game in self.games for person in (game.white, game.black)]
        people += [each.person for each in self.entrants] + [bye.person for bye in self.byes]
        return {person.name for person in people}

    @property
    def rules(self) -> Rules:
        return self.whole_rules or Rules(self.scoring or Scoring())


class Event(NamedTuple):
    """One of a file's events. It is read only when chosen, so a fault in another does no harm."""

    name: str
    games: int | None  # where that is known without reading it
    read: Callable[[], Listing]
    parts: tuple[str, ...] = ()  # the names of the file's other events that are its stages

    @staticmethod
    def of(listing: Listing) -> "Event":
        return Event(listing.name, len(listing.games), lambda: listing)
