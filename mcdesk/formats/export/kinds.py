"""The formats that a tournament can be saved in, and what each would lose."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.export import games_table, pgn, trf, xlsx
from mcdesk.formats.export.rows import marks_withdrawals, written_out
from mcdesk.formats.listing.names import is_bye
from mcdesk.tournament.models.settings import ModelSettings
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import forfeits_to_come
from mcdesk.wording import Phrase, listed, phrase, say, shortlist


class ExportKind(NamedTuple):
    suffix: str
    name: Phrase
    write: Callable[[Tournament], bytes]

    @property
    def title(self) -> str:
        return say(self.name)


class Export(NamedTuple):
    data: bytes
    notices: tuple[str, ...]  # sentences on what the file changes, or does not hold


CSV = ExportKind(".csv", phrase("CSV"), games_table.write)
PGN = ExportKind(".pgn", phrase("PGN"), pgn.write)
TRF = ExportKind(".trf", phrase("TRF"), trf.write)
XLSX = ExportKind(".xlsx", phrase("Excel workbook"), xlsx.write)
OWN = ExportKind(saved.SUFFIX, phrase("mcdesk"), saved.write)
OTHERS = (CSV, PGN, TRF, XLSX)


def kind_of(path: Path) -> ExportKind:
    kinds = {kind.suffix: kind for kind in (OWN, *OTHERS)}
    if path.suffix.lower() not in kinds:
        suffixes = listed(list(kinds), "or")
        raise InputError(
            say("The name {name} should end in {suffixes}.", name=path.name, suffixes=suffixes)
        )
    return kinds[path.suffix.lower()]


def export(tournament: Tournament, kind: ExportKind) -> Export:
    if kind is OWN:
        return Export(kind.write(tournament), ())
    for player in tournament.players:
        if is_bye(player.name) and kind is not TRF:
            raise InputError(
                say("The player '{name}' would read as a bye. Rename them first.", name=player.name)
            )
    plain = written_out(tournament)
    notices = [*_about_withdrawals(tournament), *(trf.notices(plain) if kind is TRF else ())]
    if lost := list(_not_held(tournament, kind)):
        notices.append(say("The file does not hold {things}.", things=listed(lost, "or")))
    return Export(kind.write(plain), tuple(notices))


def _about_withdrawals(tournament: Tournament) -> Iterator[str]:
    names = {index: p.name for index, p in enumerate(tournament.players) if p.withdrawn}
    if marks_withdrawals(tournament):
        yield say(
            "Only mcdesk will see that {names} withdrew. The later games have no result yet.",
            names=shortlist(list(names.values())),
        )
        return
    if annulled := [names.pop(index) for index in sorted(tournament.annulled)]:
        yield say(
            "The games of {names} count for nobody after a withdrawal, and are left out.",
            names=shortlist(annulled),
        )
    if names:
        yield say(
            "The file cannot mark a withdrawal, so what {names} did not play is written as "
            "forfeits or absences.",
            names=shortlist(list(names.values())),
        )
    if forfeits_to_come(tournament):
        yield say("The file's scores therefore include forfeits of rounds that are still to come.")


def _not_held(tournament: Tournament, kind: ExportKind) -> Iterator[str]:
    players, model, setup = tournament.players, tournament.model, tournament.swiss
    rules = tournament.rules
    usual_model = replace(ModelSettings(), speed=model.speed, rating_list=model.rating_list)

    def anyone(*keys: str) -> bool:
        return any(getattr(player, key) for player in players for key in keys)

    for is_lost, what in (
        (
            rules.play_off is not PlayOff.NONE and (kind is TRF or not rules.stages),
            say("the rules for a play-off"),
        ),
        (tournament.play_off_winner is not None, say("who won the play-off")),
        (kind is not TRF and setup.acceleration, say("the acceleration")),
        (kind is not TRF and setup.kept_apart, say("who may not meet")),
        (kind is not TRF and setup.bye_award is not Outcome.WIN, say("the pairing bye's worth")),
        (
            kind is not XLSX and anyone("rapid_rating", "blitz_rating"),
            say("rapid and blitz ratings"),
        ),
        (kind is PGN and anyone("birth_year", "sex"), say("the players' age and sex")),
        (tournament.k_factor or (kind in (PGN, TRF) and anyone("k_factor")), say("K factors")),
        (tournament.prizes.are_offered, say("the prizes")),
        (tournament.ranges, say("the places that matter")),
        (tournament.federations_waived, say("that norms need no foreign opponents")),
        (model != usual_model, say("the model's settings")),
        (anyone("adjustment"), say("form adjustments")),
        (anyone("improving"), say("who is improving")),
        (any(game.odds for game in tournament.games), say("your own odds for games")),
        (tournament.head_to_head, say("head-to-head records")),
        (tournament.note, say("the note on sources")),
    ):
        if is_lost:
            yield what
