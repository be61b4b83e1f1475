"""The .mcdesk file: readable JSON with a format version."""

import json

import msgspec

from mcdesk.errors import InputError
from mcdesk.tournament.game import Bye, Game, HeadToHead, Odds
from mcdesk.tournament.models.settings import ModelSettings
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.systems.catalogue import SYSTEMS
from mcdesk.tournament.tournament import Tournament

SUFFIX = ".mcdesk"
FORMAT = "mcdesk tournament"
VERSION = 1

AWARDS = {"win": Outcome.WIN, "draw": Outcome.DRAW, "loss": Outcome.LOSS}


class _Stamp(msgspec.Struct):
    format: str
    version: int


class _Record(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A misspelt key is refused, where ignoring it would lose what it says."""


class _Player(_Record):
    name: str
    rating: int | None = None
    rapid_rating: int | None = None
    blitz_rating: int | None = None
    adjustment: int = 0
    withdrawn: bool = False


class _Game(_Record):
    round: int | None
    white: str
    black: str
    result: Result | None = None
    colours_known: bool = True
    odds: Odds | None = None


class _Bye(_Record):
    round: int | None
    player: str
    award: str


class _HeadToHead(_Record):
    player: str
    opponent: str
    wins: int
    draws: int
    losses: int


class _File(_Record, kw_only=True):
    format: str
    version: int
    name: str
    note: str = ""
    system: str
    planned_rounds: int | None = None
    rules: Rules
    model: ModelSettings
    players: list[_Player]
    games: list[_Game]
    byes: list[_Bye] = []
    head_to_head: list[_HeadToHead] = []
    play_off_winner: str | None = None


def write(tournament: Tournament) -> bytes:
    names = [player.name for player in tournament.players]
    awards = {outcome: word for word, outcome in AWARDS.items()}
    winner = tournament.play_off_winner
    file = _File(
        format=FORMAT,
        version=VERSION,
        name=tournament.name,
        note=tournament.note,
        system=tournament.system.key,
        planned_rounds=tournament.planned_rounds,
        rules=tournament.rules,
        model=tournament.model,
        players=msgspec.convert(tournament.players, list[_Player], from_attributes=True),
        games=[
            _Game(g.round, names[g.white], names[g.black], g.result, g.colours_known, g.odds)
            for g in tournament.games
        ],
        byes=[_Bye(bye.round, names[bye.player], awards[bye.award]) for bye in tournament.byes],
        head_to_head=[
            _HeadToHead(names[h.player], names[h.opponent], h.wins, h.draws, h.losses)
            for h in tournament.head_to_head
        ],
        play_off_winner=None if winner is None else names[winner],
    )
    return _one_record_a_line(msgspec.to_builtins(file, order="deterministic")).encode()


def read(data: bytes) -> Tournament:
    try:
        text = data.decode("utf-8-sig")
        stamp = msgspec.json.decode(text, type=_Stamp)
        if stamp.format != FORMAT or stamp.version < 1:
            raise InputError("This is not an mcdesk tournament.")
        if stamp.version > VERSION:
            raise InputError(
                f"This file is from a newer mcdesk (format {stamp.version}; "
                f"this one reads up to {VERSION}). Update mcdesk to open it."
            )
        return _tournament(msgspec.json.decode(text, type=_File))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"The file is damaged: {error}.") from error
    except KeyError as error:
        raise InputError(f"The file is damaged: it names {error}, which is unknown.") from error


def _tournament(file: _File) -> Tournament:
    index = {player.name: number for number, player in enumerate(file.players)}
    return Tournament(
        name=file.name,
        players=tuple(Player(**msgspec.structs.asdict(player)) for player in file.players),
        games=tuple(
            Game(index[g.white], index[g.black], g.round, g.result, g.colours_known, g.odds)
            for g in file.games
        ),
        byes=tuple(Bye(index[bye.player], bye.round, AWARDS[bye.award]) for bye in file.byes),
        rules=file.rules,
        model=file.model,
        system=SYSTEMS[file.system],
        planned_rounds=file.planned_rounds,
        play_off_winner=None if file.play_off_winner is None else index[file.play_off_winner],
        head_to_head=tuple(
            HeadToHead(index[h.player], index[h.opponent], h.wins, h.draws, h.losses)
            for h in file.head_to_head
        ),
        note=file.note,
    )


def _one_record_a_line(fields: dict[str, object]) -> str:
    def spell(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n    " + ",\n    ".join(map(spell, value)) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    return "{\n" + ",\n".join(f'  "{key}": {spell(v)}' for key, v in fields.items()) + "\n}\n"
