"""The crosstable's rows and columns, and which game stands in which cell."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from mcdesk.formats.report.goals.columns import GoalColumn
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.game import Bye, meetings
from mcdesk.tournament.tiebreak import TieBreak

BYES = -1  # in the matrix, their column stands where an opponent's would


class PlayerColumn(Enum):
    NUMBER = auto()
    NAME = auto()
    RATING = auto()
    POINTS = auto()
    RANK = auto()
    CHANCE = auto()
    CHANGE = auto()


class ResultColumn(NamedTuple):
    group: int  # the round (0 if unknown), or in the matrix the opponent
    repeat: int  # a second game in that round, or a second meeting


Column = PlayerColumn | TieBreak | ResultColumn | GoalColumn
GameOrBye = int | Bye  # a game by its index

BEFORE_RESULTS = (PlayerColumn.NUMBER, PlayerColumn.NAME, PlayerColumn.RATING)


class CrosstableLayout:
    def __init__(self, scene: TournamentScene, order: list[int], *, by_round: bool) -> None:
        """`order` has the player in each row. If not `by_round`, it is the classic matrix."""
        self.order, self.by_round = order, by_round
        self.row_of = {player: row for row, player in enumerate(order)}
        self._scene, self._rows = scene, dict[int, dict[ResultColumn, GameOrBye]]()
        widths = self._most_entries()
        groups = [*filter(None, scene.rounds), 0] if by_round else [*order, BYES]
        results = [
            ResultColumn(group, repeat)
            for group in groups
            for repeat in range(widths.get(group, group != groups[-1]))
        ]
        self.columns: list[Column] = [*BEFORE_RESULTS, *results, *_after_results(scene)]
        self.number_of = {column: number for number, column in enumerate(self.columns)}
        self.result_columns = range(len(BEFORE_RESULTS), len(BEFORE_RESULTS) + len(results))

    def fits(self, scene: TournamentScene) -> bool:
        old, new = self._scene.shown, scene.shown
        return (len(old.players), old.byes, self._scene.rounds, _after_results(self._scene)) == (
            len(new.players),
            new.byes,
            scene.rounds,
            _after_results(scene),
        ) and (self._scene.pairings, self._scene.void_games) == (scene.pairings, scene.void_games)

    def entry(self, row: int, number: int) -> GameOrBye | None:
        column = self.columns[number]
        return self._row(self.order[row]).get(column) if isinstance(column, ResultColumn) else None

    def cell_of(self, player: int, game: int) -> tuple[int, int]:
        column = next(column for column, entry in self._row(player).items() if entry == game)
        return self.row_of[player], self.number_of[column]

    def _most_entries(self) -> dict[int, int]:
        """For each group of columns: the most games and byes that one player has in it."""
        scene = self._scene
        if self.by_round:
            return scene.most_in_a_round
        games = (game for at, game in enumerate(scene.shown.games) if at not in scene.void_games)
        most = {BYES: max(Counter(bye.player for bye in scene.shown.byes).values(), default=0)}
        for pair, count in meetings(games).items():
            most |= {player: max(count, most.get(player, 0)) for player in pair}
        return most

    def _row(self, player: int) -> dict[ResultColumn, GameOrBye]:
        """Worked out when it first comes into view."""
        if player not in self._rows:
            tournament, row = self._scene.shown, self._rows.setdefault(player, {})
            games = [
                (index, tournament.games[index])
                for index in tournament.games_of[player]
                if index not in self._scene.void_games
            ]
            games.sort(key=lambda item: item[1].round or tournament.rounds + 1)
            seats: list[tuple[GameOrBye, int | None, int]] = [
                *((index, game.round, game.opponent(player)) for index, game in games),
                *((bye, bye.round, BYES) for bye in tournament.byes if bye.player == player),
            ]
            filled: Counter[int] = Counter()
            for entry, number, opponent in seats:
                group = (number or 0) if self.by_round else opponent
                row[ResultColumn(group, filled[group])] = entry
                filled[group] += 1
        return self._rows[player]


def _after_results(scene: TournamentScene) -> list[Column]:
    standing: list[Column] = [PlayerColumn.POINTS, *scene.tiebreaks]
    standing += [] if scene.is_one_match else [PlayerColumn.RANK]
    chances: list[Column] = [PlayerColumn.CHANCE, PlayerColumn.CHANGE, *scene.goals]
    return standing * scene.shown.system.has_standings + chances


def sorted_players(snapshot: Snapshot, column: Column) -> list[int]:
    """Equals stay in the order of the standings."""
    players, order = snapshot.scene.shown.players, snapshot.standings.order
    if column is PlayerColumn.NUMBER:
        return sorted(order, key=snapshot.scene.pairing_numbers.__getitem__)
    if column is PlayerColumn.NAME:
        return sorted(order, key=lambda player: players[player].name.casefold())
    if column is PlayerColumn.RATING:
        return sorted(order, key=lambda player: -(players[player].rating or 0))
    if not (forecast := snapshot.forecast):
        return order
    if column in (PlayerColumn.CHANCE, PlayerColumn.CHANGE):
        return sorted(order, key=lambda player: -forecast.win[player])
    if isinstance(column, GoalColumn):
        values = [column.value(forecast, player) for player in range(len(players))]
        return sorted(order, key=lambda player: (values[player] is None, -(values[player] or 0)))
    return order
