"""A bracket's matches by column and row, with the chances to show beside them."""

from typing import NamedTuple

from propcache import cached_property

from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.matches import Match, matches
from mcdesk.tournament.questions.knockout import chance_to_win_match, likeliest_in_seat, reaches


class Spot(NamedTuple):
    """One player's cell for one game. All count from 0."""

    column: int
    match: int
    side: int
    game: int = 0


class MatchTree:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.tournament = snapshot, snapshot.scene.shown
        self.columns = matches(self.tournament)

    def match(self, spot: Spot) -> Match:
        return self.columns[spot.column][spot.match]

    def player(self, spot: Spot) -> int | None:
        return self.match(spot).players[spot.side]

    def game(self, spot: Spot) -> int | None:
        games = self.match(spot).games
        return games[spot.game] if games else None

    def nearest(self, spot: Spot) -> Spot:
        column = _within(spot.column, len(self.columns))
        match = _within(spot.match, len(self.columns[column]))
        games = len(self.columns[column][match].games)
        return Spot(column, match, spot.side, _within(spot.game, games))

    def spot_of_game(self, index: int) -> Spot:
        """White's cell."""
        white = self.tournament.games[index].white
        return next(
            Spot(column, at, match.players.index(white), match.games.index(index))
            for column, row in enumerate(self.columns)
            for at, match in enumerate(row)
            if index in match.games
        )

    def spot_of_player(self, player: int) -> Spot:
        """In their last match so far, at the first game without a result."""
        for column, row in reversed(list(enumerate(self.columns))):
            for at, match in enumerate(row):
                if player in match.players:
                    played = sum(bool(self.tournament.games[each].result) for each in match.games)
                    return self.nearest(Spot(column, at, match.players.index(player), played))
        return Spot(0, 0, 0)

    def above_or_below(self, spot: Spot, rows: int) -> Spot:
        row = _within(2 * spot.match + spot.side + rows, 2 * len(self.columns[spot.column]))
        return self.nearest(Spot(spot.column, *divmod(row, 2), spot.game))

    def beside(self, spot: Spot, step: int) -> Spot:
        """The next game of the match, and past its last the match that it leads to."""
        if 0 <= spot.game + step < len(self.match(spot).games):
            return spot._replace(game=spot.game + step)
        if step > 0 and spot.column + 1 < len(self.columns):
            return Spot(spot.column + 1, *divmod(spot.match, 2))
        if step < 0 and spot.column:
            at = 2 * spot.match * (not self.match(spot).for_third_place) + spot.side
            earlier = self.columns[spot.column - 1][at]
            side = int(earlier.players[1] is not None and earlier.players[1] == self.player(spot))
            return self.nearest(Spot(spot.column - 1, at, side, len(earlier.games)))
        return spot

    def chance_to_win(self, match: Match, player: int) -> float | None:
        """Of that match, in which they have their seat."""
        forecast, chances = self.snapshot.forecast, self._reaches
        if not forecast or chances is None or match.winner is not None:
            return None
        return chance_to_win_match(forecast, chances, match, player)

    def likeliest(self, match: Match, side: int) -> tuple[int, float] | None:
        return None if self._reaches is None else likeliest_in_seat(self._reaches, match, side)

    @cached_property
    def _reaches(self) -> Floats | None:
        forecast = self.snapshot.forecast
        fits = forecast and forecast.tournament.bracket.seats == self.tournament.bracket.seats
        return reaches(forecast) if forecast and fits else None


def _within(number: int, count: int) -> int:
    return max(0, min(number, count - 1))
