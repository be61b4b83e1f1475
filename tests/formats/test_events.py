import json

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import player_finder
from mcdesk.formats.opening.archive import read_archive
from tests.formats.reading import games, read


def test_interleaved_events_keep_the_order_of_the_file(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("event,round,white,black,result\nX,2,A,B,1\nY,1,A,C,0\nX,1,C,A,0.5\n")
    events, order, _ = read_archive(path)
    assert [games(event) for event in events] == [["1 C A 1/2-1/2", "2 A B 1-0"], ["1 A C 0-1"]]
    assert [events[event].games[game].round for event, game in order] == [2, 1, 1]
    assert order == [(0, 0), (1, 0), (0, 1)]


def test_a_fault_names_its_file_and_event(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("event,white,black,result\nCup,A,B,1\nOpen,A,B,7\n")
    with pytest.raises(InputError, match=r"games\.csv: Open: Line 3"):
        read_archive(path)


def test_a_name_from_another_file():
    tournament = read("Name;Elo\nDing, Liren;2800\nLi, Wang;2000\nWang, Li;2100").tournament
    names = ["liren ding", "Ding,L", "Wang, Li", "Wang Li"]
    assert [player_finder(tournament.players)(name) for name in names] == [0, None, 2, None]


def test_a_backtest_keeps_rows_that_look_like_a_play_off(cli, tmp_path):
    rows = ["1,A,D,1", "1,B,C,1", "2,D,C,½", "2,A,B,½", "3,B,D,1", "3,C,A,0", "4,A,B,1", "5,B,A,½"]
    path = tmp_path / "games.csv"
    path.write_text("\n".join(["round,white,black,result", *rows]), encoding="utf-8")
    _, out, err = cli("backtest", path, "--format", "json", "--trials", 32)
    assert [game["white"] for game in json.loads(out)["games"]] == [row[2] for row in rows]
    assert "may be a play-off, an Armageddon or a copy: line 8 and line 9" in err
