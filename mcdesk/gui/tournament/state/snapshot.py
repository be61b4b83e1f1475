"""All that the tab shows, as one immutable value."""

from dataclasses import dataclass, replace
from pathlib import Path

from propcache import cached_property

from mcdesk.gui.shared.history import History
from mcdesk.gui.tournament.state.scene import Supposed, TournamentScene
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.game import Odds
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.ranking.standings import Standings
from mcdesk.tournament.tournament import Tournament

MOST_GAMES_RANKED_AT_ONCE = 700  # about 10 ms; with more, a worker ranks them


@dataclass(frozen=True, eq=False)
class Snapshot:
    edits: History[Tournament]
    scene: TournamentScene  # follows from `edits` and `what_if`
    ranked: TournamentScene  # the same, or an earlier one while a worker ranks a large event
    opening: int  # goes up each time that another tournament replaces the open one
    path: Path | None
    saved: Tournament | None  # what the file held when it was last read or written
    round: int  # the one in the round panel
    file_is_gone: bool = False
    what_if: History[Supposed] | None = None  # while results are supposed, undo works on this
    remark: str = ""  # on the step that led to this scene
    briefing: Briefing | None = None  # always has the players of the scene
    briefed: TournamentScene | None = None  # the scene that it is about
    stale: bool = True  # it is out of date, and is shown dimmed

    @property
    def supposing(self) -> bool:
        return self.what_if is not None

    @cached_property
    def modified(self) -> bool:
        return self.file_is_gone or self.edits.present != self.saved

    @cached_property
    def standings(self) -> Standings:
        """Always with the players of the scene."""
        return self.ranked.standings.for_field_of(len(self.scene.present.players))

    @property
    def obstacle(self) -> str | None:
        return self.ranked.obstacle

    @property
    def forecast(self) -> Forecast | None:
        return self.briefing.forecast if self.briefing else None

    def odds(self, game: int) -> Odds | None:
        """Of an open game. A stale forecast may have had another game at that index."""
        forecast = self.forecast
        if not forecast or game not in forecast.odds:
            return None
        is_same = forecast.tournament.pairings[game] == self.scene.pairings[game]
        return forecast.odds[game] if is_same else None

    def showing(
        self,
        edits: History[Tournament],
        what_if: History[Supposed] | None,
        back_to: int | None,
        prepared: TournamentScene | None = None,
    ) -> "Snapshot":
        """With a new scene, which a worker may have `prepared`, and with nothing that misfits."""
        old, present = self.scene, edits.present
        scene = prepared or TournamentScene(present, what_if.present if what_if else {}, back_to)
        has_moved = present is not old.present or back_to != old.looking_back_to
        if not has_moved and scene.supposed == old.supposed:
            return replace(self, edits=edits, what_if=what_if)
        present.share_pairings_of(old.present)
        if what_if and has_moved and _pairs(scene.real) != _pairs(old.real):
            # It stays a what-if, or the next key would enter a real result.
            what_if, scene = History({}), TournamentScene(present, {}, back_to)
        same_field = _is_same_field(old.present, present)
        is_known = same_field or _differs_by_late_entries(self.ranked.present, present)
        can_wait = is_known and not prepared and len(present.games) > MOST_GAMES_RANKED_AT_ONCE
        ranked, rounds = self.ranked if can_wait else scene, scene.rounds
        return replace(
            self,
            edits=edits,
            what_if=what_if,
            scene=scene,
            ranked=ranked,
            round=self.round if self.round in rounds else rounds[-1],
            remark="",
            briefing=self.briefing if same_field and not ranked.obstacle else None,
            stale=True,
        )


def _pairs(tournament: Tournament) -> list[tuple[int, int]]:
    return [(game.white, game.black) for game in tournament.games]


def _differs_by_late_entries(one: Tournament, other: Tournament) -> bool:
    return one.players[: len(other.players)] == other.players[: len(one.players)]


def _is_same_field(before: Tournament, after: Tournament) -> bool:
    """One other name is a correction."""
    if before.players is after.players:
        return True
    pairs = zip(before.players, after.players, strict=False)
    renamed = sum(one.name != other.name for one, other in pairs)
    return len(before.players) == len(after.players) and renamed < 2
