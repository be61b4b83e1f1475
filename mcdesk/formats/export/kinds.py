"""The formats that a tournament can be saved in, and what each would lose."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.export import games_table, pgn, trf, xlsx
from mcdesk.formats.listing.names import is_bye
from mcdesk.tournament.models.settings import ModelSettings
from mcdesk.tournament.rules import PlayOff, Rules
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import listed


class Kind(NamedTuple):
    suffix: str
    title: str
    write: Callable[[Tournament], bytes]


class Export(NamedTuple):
    data: bytes
    losses: tuple[str, ...]  # each ends the sentence "The file will not hold …"


CSV = Kind(".csv", "CSV", games_table.write)
PGN = Kind(".pgn", "PGN", pgn.write)
TRF = Kind(".trf", "TRF", trf.write)
XLSX = Kind(".xlsx", "Excel workbook", xlsx.write)
OWN = Kind(saved.SUFFIX, "mcdesk", saved.write)
OTHERS = (CSV, PGN, TRF, XLSX)


def kind_of(path: Path) -> Kind:
    kinds = {kind.suffix: kind for kind in (OWN, *OTHERS)}
    if path.suffix.lower() not in kinds:
        raise InputError(f"The name {path.name} should end in {listed(list(kinds), 'or')}.")
    return kinds[path.suffix.lower()]


def export(tournament: Tournament, kind: Kind) -> Export:
    if kind is OWN:
        return Export(kind.write(tournament), ())
    for player in tournament.players:
        if is_bye(player.name) and kind is not TRF:
            raise InputError(f"The player '{player.name}' would read as a bye. Rename them first.")
    return Export(kind.write(tournament), tuple(_losses(tournament, kind)))


def _losses(tournament: Tournament, kind: Kind) -> Iterator[str]:
    players, rules = tournament.players, tournament.rules
    if kind is TRF:
        yield from trf.losses(tournament)
        if rules.scoring.armageddon or rules.play_off is not PlayOff.NONE:
            yield "the rules for Armageddon and the play-off"
    elif replace(rules, play_off_after_tiebreaks=False) != Rules():
        yield "the rules (scoring, tie-breaks and play-off)"
    has_fast_ratings = any(player.rapid_rating or player.blitz_rating for player in players)
    for is_there, what in (
        (tournament.play_off_winner is not None, "who won the play-off"),
        (any(player.withdrawn for player in players), "who has withdrawn"),
        (has_fast_ratings and kind is not XLSX, "rapid and blitz ratings"),
        (tournament.model != ModelSettings(), "the model's settings"),
        (any(player.adjustment for player in players), "form adjustments"),
        (any(game.odds for game in tournament.games), "your own odds for games"),
        (bool(tournament.head_to_head), "head-to-head records"),
        (bool(tournament.note), "the note on sources"),
    ):
        if is_there:
            yield what
