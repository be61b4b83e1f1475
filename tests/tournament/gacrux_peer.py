"""Asks gacrux's own commands, through a TRF written here and not by the app's export."""

import json
import sys

from gacrux.pairingchecker import pairingchecker
from gacrux.tiebreakchecker import tiebreakchecker

from mcdesk.tournament.result import Outcome

MARKS = {"½": "=", "−": "-"}
BYES = {Outcome.WIN: "F", Outcome.DRAW: "H", Outcome.LOSS: "Z"}
POINTS = {"1": 1, "+": 1, "F": 1, "U": 1, "=": 0.5, "H": 0.5}


def report_file(event):
    setup = event.swiss
    lines = ["012 Test", f"042 {setup.tiebreak_edition}/10/01", "152 W"]
    lines += [f"142 {event.planned_rounds}"] * bool(event.planned_rounds)
    for each in setup.acceleration:
        rounds = f"{each.first_round:03} {each.last_round:03}"
        players = f"{min(each.players) + 1:04} {max(each.players) + 1:04}"
        lines.append(f"250      {each.points:4.1f} {rounds} {players}")
    for each in setup.kept_apart:
        players = " ".join(f"{player + 1:04}" for player in each.players)
        lines.append(f"260 {each.first_round:03} {min(each.last_round, 999):03} {players}")
    for number, player in enumerate(event.players):
        cells = dict.fromkeys(range(1, event.paired_rounds + 1 + player.withdrawn), "0000 - Z")
        for game in (event.games[index] for index in event.games_of[number]):
            mark = MARKS.get(*[game.outcome(number).value] * 2)
            cells[game.round] = f"{game.opponent(number) + 1:4} {'wb'[game.black == number]} {mark}"
        for bye in event.byes:
            if bye.player == number and bye.round <= event.paired_rounds + 1:
                cells[bye.round] = f"0000 - {'U' if bye.left_over else BYES[bye.award]}"
        cells = [cells[at] for at in sorted(cells) if at <= (event.planned_rounds or at)]
        points = sum(POINTS.get(cell[-1], 0) for cell in cells)
        start = f"001 {number + 1:4}      {player.name:<34}{player.rating or ''}"
        lines.append(f"{start:<80}{points:4.1f} {number + 1:4}  " + "  ".join(cells))
    return "\n".join(lines) + "\n"


def ask(command, event, flags, folder, monkeypatch):
    question, answer = folder / "event.trf", folder / "answer.json"
    question.write_text(report_file(event))
    monkeypatch.setattr(sys, "argv", ["gacrux", "-i", str(question), "-o", str(answer), *flags])
    command().common_main()
    return json.loads(answer.read_text())


def their_standings(event, folder, monkeypatch):
    codes = [tiebreak.code.replace("-", "/") for tiebreak in event.rules.tiebreaks]
    # Without -n it leaves out a last round that has only forfeits.
    flags = ["-n", str(event.paired_rounds), "-s" if event.planned_rounds else "-p"]
    answer = ask(tiebreakchecker, event, [*flags, "-t", "PTS", *codes], folder, monkeypatch)
    return sorted(answer["tiebreakResult"]["competitors"], key=lambda each: each["cid"])


def their_pairs(event, folder, monkeypatch):
    flags = ["-p", "-m", "dutch", "-n", str(event.paired_rounds + 1)]
    answer = ask(pairingchecker, event, flags, folder, monkeypatch)["pairingResult"]
    return [tuple(pair) for pair in answer["pairs"] or answer["roundpairing"][0]["pairs"]]
