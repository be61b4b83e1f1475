import json

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.export.kinds import OTHERS, TRF, export
from mcdesk.formats.opening.archive import read_archive
from mcdesk.formats.opening.source import open_source
from mcdesk.tournament.models.settings import RatingList, Speed
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.systems.catalogue import SWISS
from tests.formats.reading import games, noted, points, read


def expectations(real_data, folders=("files", "awkward")):
    for folder in (real_data / name for name in folders):
        for name, expected in json.loads((folder / "EXPECTED.json").read_bytes()).items():
            yield folder / name, expected


def test_each_file_gives_the_expected_standings(real_data, cli):
    for path, expected in expectations(real_data, ("files", "awkward", "misread")):
        code, out, err = cli("standings", path, "--format", "json", *expected.get("args", []))
        if "refusal_mentions" in expected:
            assert (code, expected["refusal_mentions"] in err) == (2, True), path.name
            continue
        report = json.loads(out)
        players = report["players"]
        found = {
            "players": len(players),
            "games_pending": report["games_pending"],
            "top_points": [player["points"] for player in players][: len(expected["top_points"])],
            "ranks": [player["rank"] for player in players],
        }
        assert {key: expected.get(key, value) for key, value in found.items()} == found, path.name
        assert set(expected.get("names", [])) <= {player["name"] for player in players}
        assert expected.get("leader", "") in players[0]["name"]


@pytest.mark.parametrize("kind", OTHERS, ids=lambda kind: kind.suffix)
def test_each_file_survives_an_export(real_data, tmp_path, kind):
    copy, refused = tmp_path / f"copy{kind.suffix}", 0
    for path, expected in expectations(real_data):
        if "refusal_mentions" in expected:
            continue
        arguments = expected.get("args", [""])
        tournament = read(path, arguments[1] if arguments[0] == "--event" else None).tournament
        try:
            data, notices = export(tournament, kind)
        except InputError:
            refused += 1
            continue
        copy.write_bytes(data)
        again = read(copy).tournament
        assert points(again) == points(tournament), path.name
        if not any("Armageddon" in notice for notice in notices):
            assert games(again) == games(tournament), path.name
    assert refused == (3 if kind is TRF else 0)  # two matrices, and two games to a round


def test_chess_results_gives_its_printed_tie_breaks_and_its_order(real_data):
    path = real_data / "files" / "chessresults_swiss_final.xlsx"
    reading, rows = read(path), open_source(path).events[0].read().entrants
    table = standings(reading.tournament)
    assert [each.code for each in table.tiebreaks] == ["DE", "BH-C1", "BH"]
    assert [*zip(*table.tiebreaks.values(), strict=True)] == [row.printed_tiebreaks for row in rows]
    assert table.order == list(range(73))
    assert noted(reading, "5 ranks differ")
    assert noted(reading, "who stay level share their rank")
    assert reading.tournament.model.speed is Speed.RAPID


def test_a_broadcast_is_known_for_a_swiss_and_other_events_are_not(real_data):
    for path in (real_data / "events").glob("*.pgn"):
        source = open_source(path)
        systems = {source.read(at).tournament.system for at in range(len(source.events))}
        assert (SWISS in systems) == path.name.startswith("swiss"), path.name


def test_an_archive_has_each_events_system_speed_and_list(real_data):
    events = read_archive(real_data / "all_levels.csv").events
    swisses = [event for event in events if event.system == SWISS]
    assert (len(swisses), len(events)) == (105, 166)
    assert all(event.planned_rounds == event.paired_rounds for event in swisses)
    assert {event.model.speed for event in events} == set(Speed)
    assert {event.model.rating_list for event in events} == set(RatingList)


@pytest.mark.parametrize(
    ("name", "system", "games_in_all", "winner"),
    [
        ("knockout_worldcup2025", "knockout", 667, "Sindarov"),
        ("knockout_riga_grandprix2019", "knockout", 69, "Mamedyarov"),
        ("match_wch2018_with_tiebreak", "match", 15, "Carlsen"),
        ("rapid_blitz_saintlouis2019", "round-robin", 135, "Aronian"),
        ("teamleague_bangladesh2022", "teams", 264, "Idani"),
    ],
)
def test_other_kinds_of_event(real_data, name, system, games_in_all, winner):
    event = read(real_data / "events" / f"{name}.pgn").tournament
    assert (event.system.key, len(event.games)) == (system, games_in_all)
    assert event.players[standings(event).order[0]].name.startswith(winner)
