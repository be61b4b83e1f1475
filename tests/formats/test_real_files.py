import json

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.export.kinds import OTHERS, TRF, export
from tests.formats.reading import games, points, read


def expectations(real_data):
    for folder in (real_data / "files", real_data / "awkward"):
        for name, expected in json.loads((folder / "EXPECTED.json").read_bytes()).items():
            yield folder / name, expected


def test_each_file_gives_the_expected_standings(real_data, cli):
    for path, expected in expectations(real_data):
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


@pytest.mark.parametrize("kind", OTHERS, ids=lambda kind: kind.suffix)
def test_each_file_survives_an_export(real_data, tmp_path, kind):
    copy, refused = tmp_path / f"copy{kind.suffix}", 0
    for path, expected in expectations(real_data):
        if "refusal_mentions" in expected:
            continue
        arguments = expected.get("args", [""])
        tournament = read(path, arguments[1] if arguments[0] == "--event" else None).tournament
        try:
            data, losses = export(tournament, kind)
        except InputError:
            refused += 1
            continue
        copy.write_bytes(data)
        again = read(copy).tournament
        assert points(again) == points(tournament), path.name
        if not any("Armageddon" in loss for loss in losses):
            assert games(again) == games(tournament), path.name
    assert refused == (3 if kind is TRF else 0)  # two matrices, and two games to a round
