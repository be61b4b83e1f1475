import json
import subprocess
import sys

import pytest

from tests.formats.feeds.test_broadcasts import club, swiss
from tests.formats.reading import CLUB, CLUB_POINTS
from tests.mock_lichess import Answer, Tour

SECRET = "lip_madeUpForTests"


@pytest.mark.parametrize("kind", ["broadcast", "page"])
def test_an_address_stands_for_a_file(cli, lichess, kind):
    lichess.pages["/club.csv"] = CLUB
    address = lichess.add(club()) if kind == "broadcast" else f"{lichess.url}/club.csv?key=1"
    players = json.loads(cli("standings", address, "--format", "json")[1])["players"]
    assert {player["name"]: player["points"] for player in players} == CLUB_POINTS
    assert len(json.loads(cli("backtest", address, "--format", "json")[1])["games"]) >= 5


def test_the_token_is_sent_and_kept_nowhere(cli, lichess, monkeypatch, tmp_path, home):
    lichess.token, address = SECRET, lichess.add(club())
    code, _, problem = cli("forecast", address)
    assert (code, "LICHESS_TOKEN" in problem) == (2, True)
    assert "LICHESS_TOKEN" in cli("forecast", "--help")[1]
    monkeypatch.setenv("LICHESS_TOKEN", SECRET)
    runs = [
        cli("forecast", address, "--report", tmp_path / "report.html"),
        cli("convert", address, tmp_path / "club.mcdesk"),
    ]
    files = [path.read_bytes() for path in (*tmp_path.iterdir(), *home.rglob("*.*"))]
    assert ([run[0] for run in runs], SECRET in repr((runs, files))) == ([0, 0], False)


def test_a_429_is_waited_out_once(cli, lichess):
    lichess.fault = Answer(429)
    code, _, problem = cli("standings", lichess.add(club()))
    first, second = lichess.requests
    assert (code, "Trying again in 60 seconds" in problem) == (2, True)
    assert second.time - first.time >= 60


@pytest.mark.parametrize("command", ["standings", "forecast", "card"])
def test_top_boards_get_no_figures(cli, lichess, command, tmp_path):
    address = lichess.add(Tour.showing(swiss(1, 60, 3), "9-round Swiss", 10))
    code, output, problem = cli(command, address, *[tmp_path / "x.svg"] * (command == "card"))
    assert (code, output, "only some of the boards" in problem) == (2, "", True)


def test_a_start_loads_nothing_that_goes_online():
    script = (
        "import sys, mcdesk.gui.app, mcdesk.cli.commands.forecast;"
        "print(*{'httpx', 'keyring', 'ssl', 'asyncio'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []
