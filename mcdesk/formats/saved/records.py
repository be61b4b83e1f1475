"""What a .mcdesk file holds. Records name players by name, so that people can read and edit it."""

from typing import Literal

import msgspec

from mcdesk.tournament.game import ROUND, Odds
from mcdesk.tournament.models.settings import ModelSettings
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.player import Sex
from mcdesk.tournament.prizes import Prizes
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.rules import Rules

Award = Literal["win", "draw", "loss", "nothing"]

AWARDS: dict[Award, Outcome] = {
    "win": Outcome.WIN,
    "draw": Outcome.DRAW,
    "loss": Outcome.LOSS,
    "nothing": Outcome.FORFEIT_LOSS,
}
AWARD_WORDS = {outcome: word for word, outcome in AWARDS.items()}


class _Record(msgspec.Struct, omit_defaults=True):
    pass


class SavedPlayer(_Record):
    name: str
    rating: int | None = None
    rapid_rating: int | None = None
    blitz_rating: int | None = None
    adjustment: int = 0
    withdrawn: bool = False
    improving: bool = False
    fide_id: int | None = None
    title: str | None = None
    federation: str | None = None
    birth_year: int | None = None
    sex: Sex | None = None
    k_factor: int | None = None
    start_points: float = 0
    other_names: tuple[str, ...] = ()


class SavedGame(_Record):
    round: int | None
    white: str
    black: str
    result: Result | None = None
    colours_known: bool = True
    odds: Odds | None = None
    reported: bool = False
    cleared: Result | None = None


class SavedBye(_Record):
    round: int | None
    player: str
    award: Award
    left_over: bool = False
    reported: bool = False


class SavedHeadToHead(_Record):
    player: str
    opponent: str
    wins: int
    draws: int
    losses: int


class SavedKeptApart(_Record):
    players: list[str]
    first_round: int = 1
    last_round: int = ROUND.high


class SavedVirtualPoints(_Record):
    players: list[str]
    first_round: int
    last_round: int
    points: float


class SavedSwissSetup(_Record):
    bye_award: Award = "win"
    kept_apart: list[SavedKeptApart] = []
    acceleration: list[SavedVirtualPoints] = []
    seeded_as_listed: bool = False
    top_seed_has_white: bool = True
    tiebreak_edition: int = 2026


class SavedWentThrough(_Record):
    round: int
    player: str


class SavedBracket(_Record):
    seats: list[str | None] = []
    lengths: list[int] = []
    third_place: bool = False
    went_through: list[SavedWentThrough] = []


class SavedTournament(_Record, kw_only=True):
    format: str
    version: int
    name: str
    note: str = ""
    system: str
    planned_rounds: int | None = None
    swiss: SavedSwissSetup | None = None
    bracket: SavedBracket | None = None
    rules: Rules
    model: ModelSettings
    prizes: Prizes | None = None
    ranges: list[PlaceRange] = []
    k_factor: int | None = None
    federations_waived: bool = False
    shows_rating: bool = False
    shows_norms: bool = False
    players: list[SavedPlayer]
    games: list[SavedGame]
    byes: list[SavedBye] = []
    head_to_head: list[SavedHeadToHead] = []
    play_off_winner: str | None = None
