"""Knowing a Swiss by its pairings, and its tie-breaks by their names or their values."""

import random
import re
from dataclasses import replace

import pytest

from mcdesk.formats.assembly.system import is_paired_as_a_swiss
from mcdesk.formats.listing.tiebreak_names import tiebreak_described
from mcdesk.tournament.game import Game
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import USUAL_RESULTS
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.systems.catalogue import SWISS
from mcdesk.tournament.systems.dutch import with_next_round
from mcdesk.tournament.tiebreak import TieBreak
from tests.formats.reading import noted, pgn, read
from tests.tournaments import random_event, random_swiss


def order(codes):
    return tuple(map(TieBreak, codes.split()))


def crosstable(event, *, below="", shown=None, change=lambda values: values):
    """As Chess-Results prints a ranking."""
    table = standings(event)
    place = {player: at for at, player in enumerate(table.order, start=1)}
    columns = [change(values) for values in table.tiebreaks.values()][:shown]
    rounds = range(1, event.rounds + 1)
    header = ["Rk.", "SNo", "Name", "Rtg", *(f"{n}.Rd" for n in rounds), "Pts."]
    rows = [[*header, *(f"TB{n + 1}" for n in range(len(columns)))]]
    for p in table.order:
        cells = {bye.round: f"-{bye.award.value}" for bye in event.byes if bye.player == p}
        for game in (event.games[index] for index in event.games_of[p]):
            colour = "w" if game.white == p else "b"
            cells[game.round] = f"{place[game.opponent(p)]}{colour}{game.outcome(p).value}"
        player, played = event.players[p], (cells.get(n, "-0") for n in rounds)
        figures = (table.points[p], *(values[p] for values in columns))
        rows.append([table.ranks[p], p + 1, player.name, player.rating, *played, *figures])
    lines = "\n".join(";".join(map(str, row)) for row in rows)
    return f"Open\nTournament type : Swiss-System\nNumber of rounds : 5\n{lines}\n{below}"


def open_with(codes, **fields):
    return random_swiss(2, 30, 5, rules=Rules(tiebreaks=order(codes)), **fields)


@pytest.mark.parametrize("codes", ["de bh-c1 bh", "bh-m1 sb win", "aro-c1 bh-c2 ps bwg"])
def test_unnamed_tie_breaks_are_known_by_their_values(codes):
    event = open_with(codes)
    reading = read(crosstable(event))
    assert reading.tournament.rules == event.rules
    assert standings(reading.tournament).ranks == standings(event).ranks  # by start number
    assert reading.tournament.swiss.seeded_as_listed
    assert not noted(reading, "differ")


def test_numbers_as_a_data_frame_writes_them():
    text = crosstable(open_with("bh"))
    with_points = re.sub(r"(?m)^(\d+);(\d+);", r"\1.0;\2.0;", text)
    assert read(with_points).tournament == read(text).tournament


def test_the_values_show_which_edition_the_program_followed():
    event = open_with("bh-c1 bh")
    event = replace(event, swiss=replace(event.swiss, tiebreak_edition=2024))
    reading = read(crosstable(event))
    assert reading.tournament.swiss.tiebreak_edition == 2024
    assert noted(reading, "rules of 2024")


def test_values_of_no_known_tie_break_name_no_winner():
    text = crosstable(open_with("bh sb"), change=lambda values: [7 * v + 100 for v in values])
    rules = read(text).tournament.rules
    assert (rules.tiebreaks, rules.unknown_tiebreak) == ((), "TB1")


def test_the_values_settle_what_an_annotation_leaves_open():
    below = (
        "Annotation:\nTie Break1: Buchholz Tie-Breaks (variabel with parameter)\n"
        "Tie Break2: Buchholz Tie-Breaks (variabel with parameter)\n"
        "Tie Break3: Recursive Ratingperformance\nTie Break4: The greater number of victories\n"
    )
    tournament = read(crosstable(open_with("bh-c1 bh"), below=below)).tournament
    assert tournament.rules.tiebreaks == order("bh-c1 bh")
    assert tournament.rules.unknown_tiebreak == "Recursive Ratingperformance"
    assert len(tournament.players) == 30


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("Buchholz Tie-Break Variable (2026) (Gamepoints, Cut1)", "bh-c1"),
        ("Buchholz Tie-Break Variable (2023) (Gamepoints)", "bh"),
        ("Buchholz Tie-Break Variable (2023) (Gamepoints, Median1)", "bh-m1"),
        ("Buchholz Tie-Break Variable (2023) (Gamepoints, Cut3)", None),
        ("Sonneborn Berger Tie-Break Variable (2026) (Gamepoints)", "sb"),
        ("Direct Encounter (The results of the players in the same point group)", "de"),
        ("Number of wins including byes (WIN) (Gamepoints, Forfeited games count)", "win"),
        ("Number of games won (WON)", "won"),
        ("Average Rating of Opponents (ARO) (Cut1)", "aro-c1"),
        ("Most black", "bpg"),
        ("Manually input (after Tie-Break matches)", None),
        ("Das Ergebnis der betroffenen Spieler gegeneinander", "de"),
        ("Direkte Begegnung", "de"),
        ("Buchholzwertung (1 Streichresultat)", "bh-c1"),
        ("Sonneborn-Berger-Wertung", "sb"),
        ("Die größere Anzahl von Siegen", "win"),
        ("Eloschnitt der Gegner", "aro"),
    ],
)
def test_descriptions(words, code):
    assert [each.value for each in tiebreak_described(words).meanings[:1]] == [code] * bool(code)


def test_ranks_that_differ_are_explained():
    event = open_with("aro")
    assert noted(read(crosstable(event, shown=0)), "probably has other tie-breaks")
    misnamed = read(crosstable(event, shown=1, below="Tie Break1: Sonneborn-Berger"))
    assert noted(misnamed, "other values for Sonneborn-Berger")
    assert not noted(read(crosstable(event, shown=0), rules=PRESETS["lots"]), "differ")


def test_two_rounds_away_is_a_withdrawal_where_the_file_cannot_say():
    event = random_swiss(1, 12, 5, 3, mishaps=0)
    kept = [game for game in event.games if game.round == 1 or 11 not in (game.white, game.black)]
    reading = read(crosstable(replace(event, games=tuple(kept))))
    assert [p.name for p in reading.tournament.players if p.withdrawn] == ["Player 12"]
    assert noted(reading, "taken to have withdrawn: Player 12")


@pytest.mark.parametrize(("players", "rounds"), [(40, 1), (40, 2), (24, 4), (14, 5)])
def test_a_broadcast_is_known_for_a_swiss_by_its_pairings(players, rounds):
    event, rng = random_swiss(5, players, 7, 0), random.Random(5)
    for _ in range(rounds):
        event = with_next_round(event)
        blank = [index for index, game in enumerate(event.games) if not game.result]
        event = event.with_results({index: rng.choice(USUAL_RESULTS) for index in blank})
    rating = [player.rating for player in event.players]
    lines = [
        (
            f"{g.round} P{g.white} P{g.black} {g.result.value}",
            {"WhiteElo": rating[g.white], "BlackElo": rating[g.black]},
        )
        for g in event.games
    ]
    assert read(pgn(*lines)).tournament.system == SWISS


def test_a_round_robin_under_way_or_a_knockouts_first_round_is_not():
    for seed in range(120):
        event = random_event(seed, 6 + 2 * (seed % 8))
        for last in range(1, event.rounds):
            played = tuple(game for game in event.games if game.round <= last)
            assert not is_paired_as_a_swiss(replace(event, games=played))
    bracket = tuple(Game(seed, 63 - seed, 1) for seed in range(32))
    assert not is_paired_as_a_swiss(replace(random_swiss(1, 64, 6, 0), games=bracket))
