"""The .mcdesk file: readable JSON with a format version."""

from dataclasses import replace
from typing import Any

import msgspec

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.errors import InputError
from mcdesk.formats.listing.names import printable
from mcdesk.formats.listing.spelling import quoted
from mcdesk.formats.saved import records
from mcdesk.formats.saved.records import AWARD_WORDS, AWARDS
from mcdesk.formats.saved.setups import bracket_from, saved_bracket, saved_setup, setup_from
from mcdesk.formats.saved.strict import convert_strictly
from mcdesk.tournament.bracket import Bracket
from mcdesk.tournament.game import Bye, Game, HeadToHead
from mcdesk.tournament.player import Player
from mcdesk.tournament.prizes import Prizes
from mcdesk.tournament.swiss_setup import SwissSetup
from mcdesk.tournament.systems.catalogue import SYSTEMS
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

SUFFIX = ".mcdesk"
FORMAT = "mcdesk tournament"
VERSION = 2


class _Stamp(msgspec.Struct):
    format: str
    version: int


def write(tournament: Tournament) -> bytes:
    checkpoint()
    names = [player.name for player in tournament.players]
    winner = tournament.play_off_winner
    file = records.SavedTournament(
        format=FORMAT,
        version=VERSION,
        name=tournament.name,
        note=tournament.note,
        system=tournament.system.key,
        planned_rounds=tournament.planned_rounds,
        swiss=None if tournament.swiss == SwissSetup() else saved_setup(tournament.swiss, names),
        bracket=None
        if tournament.bracket == Bracket()
        else saved_bracket(tournament.bracket, names),
        rules=tournament.rules,
        model=tournament.model,
        prizes=None if tournament.prizes == Prizes() else tournament.prizes,
        ranges=list(tournament.ranges),
        k_factor=tournament.k_factor,
        federations_waived=tournament.federations_waived,
        shows_rating=tournament.shows_rating,
        shows_norms=tournament.shows_norms,
        players=msgspec.convert(
            tournament.players, list[records.SavedPlayer], from_attributes=True
        ),
        games=[_saved_game(game, names) for game in tournament.games],
        byes=[
            records.SavedBye(
                bye.round, names[bye.player], AWARD_WORDS[bye.award], bye.left_over, bye.reported
            )
            for bye in tournament.byes
        ],
        head_to_head=[
            records.SavedHeadToHead(names[h.player], names[h.opponent], h.wins, h.draws, h.losses)
            for h in tournament.head_to_head
        ],
        play_off_winner=None if winner is None else names[winner],
    )
    long_lists = {"players": file.players, "games": file.games}  # quicker to spell as they are
    rest = msgspec.structs.replace(file, players=[], games=[])
    return _one_record_a_line(msgspec.to_builtins(rest, order="deterministic") | long_lists)


def _saved_game(game: Game, names: list[str]) -> records.SavedGame:
    checkpoint()
    return records.SavedGame(
        game.round,
        names[game.white],
        names[game.black],
        game.result,
        game.colours_known,
        game.odds,
        game.reported,
        game.cleared,
    )


def read(data: bytes) -> Tournament:
    try:
        content = msgspec.json.decode(data.decode("utf-8-sig"))
        stamp = msgspec.convert(content, _Stamp)
        if stamp.format != FORMAT or stamp.version < 1:
            raise InputError(say("This is not an mcdesk tournament."))
        if stamp.version > VERSION:
            raise InputError(
                say(
                    "This file is from a newer mcdesk (format {version}; this one reads up to "
                    "{newest}). Update mcdesk to open it.",
                    version=stamp.version,
                    newest=VERSION,
                )
            )
        for migrate in _MIGRATIONS[stamp.version - 1 :]:
            migrate(content)
        return _whole(_tournament(convert_strictly(content, records.SavedTournament)))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        cause = printable(str(error))[:300]
        raise InputError(say("The file is damaged: {cause}.", cause=cause)) from error
    except KeyError as error:
        name = quoted(error.args[0])
        raise InputError(
            say("The file is damaged: it names {name}, which is unknown.", name=name)
        ) from error


def _whole(tournament: Tournament) -> Tournament:
    """A file that was edited by hand may lack its bracket, or the games that are due."""
    system = tournament.system
    return system.arranged(tournament, []) if system.has_bracket else tournament


def _from_version_1(content: dict[str, Any]) -> None:
    """It wrote the play-offs' default draw rates as if someone had set them."""
    model = content.get("model")
    for key, default in (("rapid_draw_rate", 0.45), ("blitz_draw_rate", 0.30)):
        if isinstance(model, dict) and model.get(key) == default:
            del model[key]


_MIGRATIONS = (_from_version_1,)  # each turns the JSON of one version into that of the next


def _tournament(file: records.SavedTournament) -> Tournament:
    index = {player.name: number for number, player in enumerate(file.players)}
    return Tournament(
        name=printable(file.name),
        players=tuple(Player(**msgspec.structs.asdict(player)) for player in file.players),
        games=tuple(
            Game(
                index[g.white],
                index[g.black],
                g.round,
                g.result,
                g.colours_known,
                g.odds,
                g.reported,
                g.cleared,
            )
            for g in file.games
        ),
        byes=tuple(
            Bye(index[b.player], b.round, AWARDS[b.award], b.left_over, reported=b.reported)
            for b in file.byes
        ),
        rules=replace(file.rules, unknown_tiebreak=printable(file.rules.unknown_tiebreak)),
        model=file.model,
        prizes=file.prizes or Prizes(),
        ranges=tuple(file.ranges),
        k_factor=file.k_factor,
        federations_waived=file.federations_waived,
        shows_rating=file.shows_rating,
        shows_norms=file.shows_norms,
        system=SYSTEMS[file.system],
        planned_rounds=file.planned_rounds,
        swiss=setup_from(file.swiss or records.SavedSwissSetup(), index),
        bracket=bracket_from(file.bracket or records.SavedBracket(), index),
        play_off_winner=None if file.play_off_winner is None else index[file.play_off_winner],
        head_to_head=tuple(
            HeadToHead(index[h.player], index[h.opponent], h.wins, h.draws, h.losses)
            for h in file.head_to_head
        ),
        note="\n".join(map(printable, file.note.replace("\r\n", "\n").split("\n"))),
    )


def _one_record_a_line(fields: dict[str, object]) -> bytes:
    def on_one_line(value: object) -> bytes:
        checkpoint()
        return msgspec.json.format(msgspec.json.encode(value), indent=0)

    def spell(value: object) -> bytes:
        if isinstance(value, list) and value:
            return b"[\n    " + b",\n    ".join(map(on_one_line, value)) + b"\n  ]"
        return on_one_line(value)

    lines = (b'  "%s": %s' % (key.encode(), spell(value)) for key, value in fields.items())
    return b"{\n" + b",\n".join(lines) + b"\n}\n"
