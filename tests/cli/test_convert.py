import json

import pytest

from tests.formats.reading import CLUB, CLUB_GAMES, games, pgn, read


@pytest.fixture
def club(tmp_path):
    path = tmp_path / "club.csv"
    path.write_text(CLUB, encoding="utf-8")
    return path


def test_through_every_format(cli, club):
    path = club
    for suffix in (".PGN", ".trf", ".xlsx", ".mcdesk", ".csv"):
        path, before = club.with_name(f"next{suffix}"), path
        assert cli("convert", before, path)[0] == 0
    assert games(read(path).tournament) == CLUB_GAMES


def test_losses_are_warnings(cli, tmp_path):
    code, out, err = cli("convert", "--example", "candidates-2024", tmp_path / "out.csv")
    assert (code, out) == (0, "")
    assert "out.csv: The file does not hold the rules for a play-off" in err


def test_a_refusal_leaves_the_files_alone(cli, club):
    target = club.with_suffix(".trf")
    target.write_text("old")
    club.write_text("Name,1,2\nA,x,1\nB,0,x")
    for out, cause in ((target, "round"), (club, "itself"), (club.with_suffix(".doc"), ".xlsx")):
        code, _, err = cli("convert", club, out)
        assert (code, cause in err) == (2, True)
    assert (target.read_text(), club.read_text()[:4]) == ("old", "Name")


def test_assumptions_are_warnings_and_flags_overrule_them(cli, club):
    club.write_text(pgn("1 Carlsen,M Ada 1-0", "2 Bram Carlsen,Magnus 0-1"))

    def standings(*flags):
        _, out, err = cli("standings", club, "--format", "json", *flags)
        return len(json.loads(out)["players"]), json.loads(out)["games_pending"], err

    players, pending, warnings = standings()
    assert (players, pending) == (4, 4)
    assert "taken to be a round-robin" in warnings
    assert '--same-player "Carlsen,M" "Carlsen,Magnus"' in warnings
    assert standings("--system", "as-listed")[:2] == (4, 0)
    assert standings("--same-player", "Carlsen,M", "Carlsen,Magnus", "--cycles", 2)[:2] == (3, 4)


def test_replacing_a_pgn_that_has_moves_is_a_warning(cli, club):
    target = club.with_suffix(".pgn")
    target.write_text(pgn("1 Ada Bram 1-0"))
    assert "had moves" in cli("convert", club, target)[2]
    assert "had moves" not in cli("convert", club, target)[2]


def test_an_error_names_the_file(cli, club):
    club.write_text(CLUB.replace("1-0", "?!"), encoding="utf-8")
    assert cli("standings", club)[2].startswith("mcdesk: club.csv: Line 2, column D: '?!'")
