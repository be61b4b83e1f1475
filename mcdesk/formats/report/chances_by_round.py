"""What the chart of chances by round shows, for the screen and for paper to draw."""

from collections.abc import Sequence
from dataclasses import dataclass

from mcdesk.formats.palette import ON_LIGHT
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.forecast.timeline import Point
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import phrase, say

TITLE = phrase("Chance of winning after each round")
COLOURS = len(ON_LIGHT)
FAVOURITES = 3  # today's, who are named whatever their past
MOST_LINES = 30
LEAST_TO_NAME, LEAST_TO_DRAW = 0.2, 0.02  # a player's best chance, as a share of anyone's best
LONGEST_NAME = 17


@dataclass(frozen=True)
class PlayerLine:
    player: int
    chances: list[float]  # for each point of the timeline
    colour: int | None  # a place in the palette; None is grey, and has no label
    label: str
    proof: tuple[int, Status] | None  # the first point at which they had clinched or were out


def player_lines(tournament: Tournament, timeline: Sequence[Point]) -> list[PlayerLine]:
    """Those who matter, from today's favourite down. A large field's also-rans get no line."""
    if not timeline:
        return []
    latest = timeline[-1]
    peaks = [max(chances) for chances in zip(*(point.win for point in timeline), strict=True)]
    by_chance = sorted(range(len(peaks)), key=lambda p: (-latest.win[p], -peaks[p]))
    favourites = [player for player in by_chance[:FAVOURITES] if latest.win[player]]
    ranked = list(dict.fromkeys(favourites + sorted(by_chance, key=lambda p: -peaks[p])))

    def foremost(most: int, least_share: float) -> list[int]:
        least = least_share * sorted(peaks)[-2] if len(peaks) > most else 0
        return [p for p in ranked[:most] if p in favourites or peaks[p] >= least]

    colours = _colours(foremost(COLOURS, LEAST_TO_NAME))
    drawn = set(foremost(MOST_LINES, LEAST_TO_DRAW))
    return [
        PlayerLine(
            player,
            [point.win[player] for point in timeline],
            colours.get(player),
            _label(tournament, latest, player) if player in colours else "",
            _proof(timeline, player),
        )
        for player in by_chance
        if player in drawn
    ]


def round_label(number: int) -> str:
    return str(number) if number else say("Start")


def _colours(named: list[int]) -> dict[int, int]:
    """By place in the players' list, so that a colour outlasts a change of fortune."""
    owners = {player % COLOURS: player for player in sorted(named, reverse=True)}
    colours = {player: colour for colour, player in owners.items()}
    free = (colour for colour in range(COLOURS) if colour not in owners)
    return colours | {player: next(free) for player in sorted(named) if player not in colours}


def _label(tournament: Tournament, point: Point, player: int) -> str:
    name = tournament.short_names[player]
    name = name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1].rstrip() + "…"
    return f"{point.win_text(player)} {name}"


def _proof(timeline: Sequence[Point], player: int) -> tuple[int, Status] | None:
    statuses = enumerate(point.statuses[player] for point in timeline)
    return next(((at, status) for at, status in statuses if status is not Status.OPEN), None)
