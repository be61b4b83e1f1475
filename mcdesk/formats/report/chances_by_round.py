"""What the chart of chances by round shows, for the screen and for paper to draw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mcdesk.formats.pictures.colours import ON_LIGHT
from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.forecast.timeline import Point
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import phrase, say

TITLE = phrase("Chance of winning after each round")
COLOURS = len(ON_LIGHT)
FAVOURITES = 3  # today's, who are named whatever their past
CONTENDERS, LEAST_TO_CONTEND = 6, 0.1  # so are up to this many, with this share of the best chance
ENOUGH_TO_CONTEND = 0.02  # or with this chance, however far ahead the leader is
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
    latest, chances = timeline[-1], np.array([point.win for point in timeline])
    colours, drawn = player_colours(timeline), _foremost(chances, MOST_LINES, LEAST_TO_DRAW)
    peaks = chances.max(axis=0)
    return [
        PlayerLine(
            player,
            [point.win[player] for point in timeline],
            colours.get(player),
            _label(tournament, latest, player) if player in colours else "",
            _proof(timeline, player),
        )
        for player in sorted(drawn, key=lambda p: (-latest.win[p], -peaks[p], p))
    ]


def chart_title(tournament: Tournament) -> str:
    return (
        say("Chance of winning after each game") if tournament.bracket.rounds == 1 else say(TITLE)
    )


def round_label(number: int) -> str:
    return str(number) if number else say("Start")


def player_colours(timeline: Sequence[Point]) -> dict[int, int]:
    """For those who are named now. Handed out round by round, so that each keeps theirs."""
    chances = np.array([point.win for point in timeline])
    owners: dict[int, int] = {}  # of each colour, the last player who had it
    colours: dict[int, int] = {}
    for known in range(1, len(timeline) + 1):
        named = sorted(_foremost(chances[:known], COLOURS, LEAST_TO_NAME))
        colours = {player: colour for colour, player in owners.items() if player in named}
        for player in (player for player in named if player not in colours):
            free = {*range(COLOURS)} - {*colours.values()}
            colours[player] = min(free, key=lambda c: (c in owners, (c - player) % COLOURS))
            owners[colours[player]] = player
    return colours


def _foremost(chances: Floats, most: int, least_share: float) -> list[int]:
    """Today's favourites, and then those whose chance has been highest. Rows are rounds."""
    latest, peaks = chances[-1], chances.max(axis=0)
    by_chance = np.lexsort((-peaks, -latest))[:CONTENDERS].tolist()
    to_contend = min(LEAST_TO_CONTEND * latest.max(), ENOUGH_TO_CONTEND)
    favourites = [
        player
        for place, player in enumerate(by_chance)
        if latest[player] > (0 if place < FAVOURITES else to_contend)
    ]
    ranked = [*dict.fromkeys(favourites + np.lexsort((-latest, -peaks))[:most].tolist())][:most]
    least = least_share * np.sort(peaks)[-2] if len(peaks) > most else 0
    return [player for player in ranked if player in favourites or peaks[player] >= least]


def _label(tournament: Tournament, point: Point, player: int) -> str:
    name = tournament.short_names[player]
    name = name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1].rstrip() + "…"
    return f"{point.win_text(player)} {name}"


def _proof(timeline: Sequence[Point], player: int) -> tuple[int, Status] | None:
    statuses = enumerate(point.statuses[player] for point in timeline)
    return next(((at, status) for at, status in statuses if status is not Status.OPEN), None)
