"""All that the tab shows, as one immutable value."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from mcdesk.gui.shared.history import History
from mcdesk.gui.shared.settings import Setting
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.game import Game, Odds
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.ranking.standings import Standings, standings
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import counted_games, open_games
from mcdesk.wording import say

Supposed = Mapping[int, Result]  # by the game's index on screen

MOST_PLAYERS_AT_A_GLANCE = 20
MOST_GAMES_RANKED_AT_ONCE = 700  # about 10 ms; with more, a worker ranks them


@dataclass(frozen=True, eq=False)
class Scene:
    """The tournament as it is being looked at. A game's index is always one into `shown`."""

    present: Tournament
    supposed: Supposed = field(default_factory=dict)
    looking_back_to: int | None = None  # the last round that counts

    @cached_property
    def real(self) -> Tournament:
        """Without the supposed results."""
        number = self.looking_back_to
        return self.present if number is None else self.present.after_round(number)

    @cached_property
    def shown(self) -> Tournament:
        return self.real.with_results(self.supposed) if self.supposed else self.real

    @cached_property
    def pairings(self) -> list[tuple[int, int, int | None]]:
        return [_pairing(game) for game in self.real.games]

    @cached_property
    def index_in_present(self) -> Sequence[int]:
        """A look back may lack games, which nobody had paired yet."""
        if len(self.real.games) == len(self.present.games):
            return range(len(self.real.games))
        remaining = enumerate(map(_pairing, self.present.games))
        return [next(at for at, each in remaining if each == wanted) for wanted in self.pairings]

    @cached_property
    def counted(self) -> dict[int, Game]:
        return counted_games(self.shown)

    @cached_property
    def standings(self) -> Standings:
        return standings(self.shown)

    @cached_property
    def tiebreaks(self) -> tuple[TieBreak, ...]:
        """Those that can be applied."""
        return applied_rules(self.shown).rules.tiebreaks

    @cached_property
    def obstacle(self) -> str | None:
        """Why there is no forecast, if there is none."""
        return self.shown.obstacle

    def prepared(self) -> "Scene":
        """Works out the slow parts, so that a worker can do it."""
        _ = self.standings, self.obstacle
        return self

    @cached_property
    def playing_order(self) -> list[int]:
        games, unknown = self.shown.games, self.shown.rounds + 1
        return sorted(range(len(games)), key=lambda index: games[index].round or unknown)

    @cached_property
    def open_games(self) -> list[int]:
        return list(open_games(self.shown))

    @property
    def first_open_game(self) -> int | None:
        """Once all is over, the last game. None while the next round waits to be paired."""
        last = [] if self.shown.unpaired_rounds else self.playing_order[-1:]
        return next(iter(self.open_games or last), None)

    @property
    def is_large(self) -> bool:
        return len(self.present.players) > MOST_PLAYERS_AT_A_GLANCE

    def next_without_result(self, game: int) -> int | None:
        """After the last one it starts again at the first, which may be a postponed game."""
        at = self.playing_order.index(game)
        others = self.playing_order[at + 1 :] + self.playing_order[:at]
        return next((i for i in others if i in self.counted and not self.counted[i].result), None)

    @cached_property
    def rounds(self) -> list[int]:
        """Those with a page in the round panel. 0 stands for games whose round is unknown."""
        tournament = self.shown
        last = max(tournament.rounds, tournament.planned_rounds or 0)
        unknown = not last or any(number is None for _, _, number in self.pairings)
        return [*range(1, last + 1), *[0] * unknown]

    @property
    def marks(self) -> list[Setting]:
        """What anything that leaves the tab must say, unless it shows the real present."""
        number, marks = self.looking_back_to, []
        if self.supposed:
            marks.append(Setting("what_if", "yes", say("What if"), in_title=True))
        if number is not None:
            words = say("Looking back to round {round}", round=number)
            words = words if number else say("Looking back to the start")
            marks.append(Setting("looking_back_to_round", number, words, in_title=True))
        return marks


@dataclass(frozen=True, eq=False)
class Snapshot:
    edits: History[Tournament]
    scene: Scene  # follows from `edits` and `what_if`
    ranked: Scene  # the same, or an earlier one with these players while a worker ranks it
    opening: int  # goes up each time that another tournament replaces the open one
    path: Path | None
    saved: Tournament | None  # what the file held when it was last read or written
    round: int  # the one in the round panel
    file_is_gone: bool = False
    what_if: History[Supposed] | None = None  # while results are supposed, undo works on this
    before_edit: Tournament | None = None
    remark: str = ""  # on the step that led to this scene
    briefing: Briefing | None = None  # always has the players of the scene
    briefed: Scene | None = None  # the scene that it is about
    stale: bool = True  # it is out of date, and is shown dimmed

    @property
    def supposing(self) -> bool:
        return self.what_if is not None

    @cached_property
    def modified(self) -> bool:
        return self.file_is_gone or self.edits.present != self.saved

    @property
    def standings(self) -> Standings:
        return self.ranked.standings

    @property
    def obstacle(self) -> str | None:
        return self.ranked.obstacle

    @property
    def forecast(self) -> Forecast | None:
        return self.briefing.forecast if self.briefing else None

    @property
    def comparison(self) -> tuple[Tournament | None, str]:
        """What the Change column compares with, and that in words."""
        scene, before = self.scene, self.before_edit
        if scene.supposed:
            return scene.real, say("Percentage points gained against the real forecast")
        if before and scene.looking_back_to is None:
            return before, say("Percentage points gained by the last edit")
        latest = scene.real.latest_round
        return None, say("Percentage points gained in round {round}", round=max(latest, 1))

    def odds(self, game: int) -> Odds | None:
        """Of an open game. A stale forecast may have had another game at that index."""
        forecast = self.forecast
        if not forecast or game not in forecast.odds:
            return None
        is_same = _pairing(forecast.tournament.games[game]) == self.scene.pairings[game]
        return forecast.odds[game] if is_same else None

    def showing(
        self, edits: History[Tournament], what_if: History[Supposed] | None, back_to: int | None
    ) -> "Snapshot":
        """With a new scene, and without anything that would not fit it."""
        old, present = self.scene, edits.present
        scene = Scene(present, what_if.present if what_if else {}, back_to)
        if present is old.present and (scene.supposed, back_to) == (
            old.supposed,
            old.looking_back_to,
        ):
            return replace(self, edits=edits, what_if=what_if)
        if what_if and [p[:2] for p in scene.pairings] != [p[:2] for p in old.pairings]:
            what_if, scene = None, Scene(present, {}, back_to)
        same_field = _is_same_field(old.present, present)
        before_edit = self.before_edit if present is old.present else old.present
        can_wait = same_field and len(present.games) > MOST_GAMES_RANKED_AT_ONCE
        ranked, rounds = self.ranked if can_wait else scene, scene.rounds
        return replace(
            self,
            edits=edits,
            what_if=what_if,
            scene=scene,
            ranked=ranked,
            round=self.round if self.round in rounds else rounds[-1],
            before_edit=before_edit if same_field else None,
            remark="",
            briefing=self.briefing if same_field and not ranked.obstacle else None,
            stale=True,
        )


def _pairing(game: Game) -> tuple[int, int, int | None]:
    return game.white, game.black, game.round


def _is_same_field(before: Tournament, after: Tournament) -> bool:
    """One other name is a correction."""
    pairs = zip(before.players, after.players, strict=False)
    renamed = sum(one.name != other.name for one, other in pairs)
    return len(before.players) == len(after.players) and renamed < 2
