"""However a file is damaged, it is read or refused with the app's own error."""

import contextlib
import random

import pytest

from mcdesk.errors import InputError
from mcdesk.formats import files
from mcdesk.formats.export.kinds import XLSX, export
from mcdesk.formats.opening.source import open_source
from mcdesk.formats.tables.player_list import parse_players
from tests.formats import test_crosstables, test_pgn, test_tables, test_trf
from tests.formats.reading import read
from tests.tournaments import random_event

SAMPLES = {
    "games": [*test_tables.SAME_GAMES.values()],
    "crosstables": [*test_crosstables.MATRICES.values(), *test_crosstables.BY_ROUND.values()],
    "pgn": [*test_pgn.SAME_GAMES.values()],
    "trf": [test_trf.CLUB + "162  W 3.0    D 1.0\n062 4\n", test_trf.SWISS],
    "players": ["Name;Rating\nAda;1900\nBram;\n", "1. Ada (1900)\nBram, B, 1800\n"],
}
SPLINTERS = [*"\n\t,;|\"'[]{}<>\\ -+*=½²٣0129wb\0\ufeff", "9" * 5000, "bye", "Name", "<![", "1e9"]
TRIES = 500


def damaged(text, rng):
    for _ in range(rng.randint(1, 4)):
        at, lines = rng.randrange(len(text) + 1), text.splitlines(keepends=True) or [""]
        line = rng.randrange(len(lines))
        text = rng.choice(
            [
                text[:at],
                text[:at] + text[at + rng.randint(1, 9) :],
                text[:at] + rng.choice(SPLINTERS) + text[at:],
                text[:at] + rng.choice(SPLINTERS) + text[at + 1 :],
                "".join(lines[:line] + lines[line + 1 :]),
                "".join([*lines[:line], rng.choice(lines), *lines[line:]]),
            ]
        )
    return text


@pytest.mark.parametrize("kind", SAMPLES)
def test_damaged_text(kind):
    rng, refused = random.Random(kind), 0
    for _ in range(TRIES):
        text = damaged(rng.choice(SAMPLES[kind]), rng)
        with contextlib.suppress(InputError):
            parse_players(text)
        try:
            source = open_source(text)
            for event in range(len(source.events)):
                source.read(event)
        except InputError:
            refused += 1
    assert 0 < refused < TRIES


def test_damaged_workbooks(tmp_path):
    rng, path = random.Random(1), tmp_path / "club.xlsx"
    whole, refused = export(random_event(1, 4), XLSX).data, 0
    for _ in range(100):
        at = rng.randrange(len(whole))
        path.write_bytes(whole[:at] + rng.choice([b"", rng.randbytes(3) + whole[at + 3 :]]))
        try:
            read(path)
        except InputError:
            refused += 1
    assert refused > 50


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "PDF"),
        (b"\x1f\x8b\x08", "compressed"),
        (b"PK\x03\x04", "damaged"),
        (random.Random(1).randbytes(999), "not text"),
    ],
)
def test_other_kinds_of_file_are_named(tmp_path, data, cause):
    (tmp_path / "file.csv").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read(tmp_path / "file.csv")


def test_a_file_over_the_limit_is_not_read(tmp_path):
    with (tmp_path / "huge.pgn").open("wb") as file:
        file.truncate(files.MOST_BYTES + 1)
    with pytest.raises(InputError, match="200 MB"):
        read(tmp_path / "huge.pgn")
