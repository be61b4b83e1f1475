"""Standings beside those of gacrux, FIDE's tie-break checker."""

import json
import sys

import pytest
from gacrux.tiebreakchecker import tiebreakchecker

from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import USUAL_RESULTS, Result
from mcdesk.tournament.rules import Rules, TieBreak
from tests.tournaments import random_event

ORDERS = ["de sb win", "sb win de", "de win sb", "ks won bwg bpg de", "bpg de bwg ks sb", "de"]
RESULTS = [
    *(*USUAL_RESULTS, Result.DRAW) * 6,
    Result.WHITE_WINS_BY_FORFEIT,
    Result.BLACK_WINS_BY_FORFEIT,
]


def report_file(event):
    """Written here, so that the check does not lean on the app's own export."""
    lines = ["012 Test", "042 2026/06/01"]
    for player, games in enumerate(event.games_of):
        cells, points = ["0000 - Z"] * event.rounds, 0
        for game in (event.games[index] for index in games):
            mark = {"½": "=", "−": "-"}.get(*[game.outcome(player).value] * 2)
            colour = "w" if game.white == player else "b"
            cells[game.round - 1] = f"{game.opponent(player) + 1:4} {colour} {mark}"
            points += {"1": 1, "+": 1, "=": 0.5}.get(mark, 0)
        start = f"001 {player + 1:4}      {event.players[player].name}"
        lines.append(f"{start:<80}{points:4.1f} {player + 1:4}  " + "  ".join(cells))
    return "\n".join(lines) + "\n"


def ask_gacrux(event, codes, folder, monkeypatch):
    question, answer = folder / "event.trf", folder / "answer.json"
    question.write_text(report_file(event))
    # Without -n it leaves out a last round that has only forfeits.
    flags = [
        "-i",
        str(question),
        "-o",
        str(answer),
        "-n",
        str(event.rounds),
        "-p",
        "-t",
        "PTS",
        *codes,
    ]
    monkeypatch.setattr(sys, "argv", ["tiebreakchecker", *flags])
    tiebreakchecker().common_main()
    competitors = json.loads(answer.read_text())["tiebreakResult"]["competitors"]
    return sorted(competitors, key=lambda competitor: competitor["cid"])


@pytest.mark.parametrize("cycles", [1, 2])
@pytest.mark.parametrize("order", ORDERS)
def test_random_round_robins(order, cycles, tmp_path, monkeypatch):
    tiebreaks = tuple(map(TieBreak, order.split()))
    with_ties = 0
    for seed in range(40):
        event = random_event(
            f"{order}{seed}",
            4 + seed % 9,
            cycles,
            results=RESULTS,
            rules=Rules(tiebreaks=tiebreaks),
        )
        ours, theirs = (
            standings(event),
            ask_gacrux(event, order.upper().split(), tmp_path, monkeypatch),
        )
        assert ours.ranks == [competitor["rank"] for competitor in theirs], seed
        for column, tiebreak in enumerate(tiebreaks, start=1):
            if tiebreak is not TieBreak.DIRECT_ENCOUNTER:  # for which gacrux prints a rank
                values = [float(competitor["tiebreakScore"][column]) for competitor in theirs]
                assert ours.tiebreaks[tiebreak] == values, (seed, tiebreak)
        with_ties += len(set(ours.points)) < len(ours.points)
    assert with_ties > 20
