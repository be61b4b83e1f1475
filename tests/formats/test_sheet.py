import re
from dataclasses import replace

import pytest

from mcdesk.formats.publications import NoticeSheet
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.game import Game
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.prizes import Prizes
from mcdesk.tournament.result import Result
from mcdesk.tournament.systems.catalogue import UNCONFIRMED
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.systems.unsupported import TOP_BOARDS
from mcdesk.tournament.withdrawals import with_withdrawal
from tests.formats.published import (
    NAMES,
    Page,
    assert_nothing_collides,
    edition,
    longer_words,
    named,
    pdf_texts,
)
from tests.tournaments import SIMPLE, random_event, random_swiss, written

POINTS = {"1": 1, "+": 1, "½": 0.5, "3": 3}
LONG = [f"Vachier-Lagrave-Praggnanandhaa de la Fuente {n} y Montenegro, Maxime" for n in range(4)]
CLUB = random_event(4, 7, left=12, model=SIMPLE)  # after round 3
EVENTS = {
    "round-robin": CLUB,
    "withdrawal": with_withdrawal(random_event(2, 6, 2, left=9), 1, withdrawn=True),
    "early withdrawal": with_withdrawal(CLUB, 1, withdrawn=True),
    "three points": random_event(1, 6, 2, left=9, rules=PRESETS["three-points"]),
    "swiss": random_swiss(3, 45, 7, 5, mishaps=0.2),
    "wide": random_event(1, 24, 2, left=100),
}


def html(event, *what_if, chances=False):
    return Page(edition(NoticeSheet(chances), event, *what_if).file(".html").decode())


def value(score):
    return float(score.replace("½", ".5"))


@pytest.mark.parametrize("event", EVENTS)
def test_each_row_of_the_crosstable_adds_up_to_its_points(event):
    standings, (header, *rows) = html(EVENTS[event]).tables[:2]
    assert [row[1] for row in rows] == [row[1] for row in standings[1:]]
    for row in rows:
        cells = row[header.index("Rating") + 1 : -1]
        assert sum(POINTS.get(cell[-1:], 0) for cell in cells) == value(row[-1])


def test_a_swiss_cell_names_the_opponents_row_and_the_colour():
    event = EVENTS["swiss"]
    header, *rows = html(event).tables[1]
    row_of = {row[1]: row for row in rows}
    for game in event.games:
        white, black = (row_of[event.players[p].name] for p in (game.white, game.black))
        column = header.index(f"R{game.round}")
        assert white[column] == f"{black[0]}w{game.result.white.value}"
        assert black[column] == f"{white[0]}b{game.result.black.value}"


def test_the_next_round_is_not_misled_by_a_postponed_or_an_early_game():
    event = CLUB.with_results({1: None, 20: Result.DRAW})
    page, names = html(event), [player.name for player in event.players]
    games = [game for game in event.games if game.round == 4]
    assert [(row[1], row[3]) for row in page.tables[2][1:]] == [
        (names[game.white], names[game.black]) for game in games
    ]
    (resting,) = {*range(7)} - {p for game in games for p in (game.white, game.black)}
    assert f"{names[resting]} rests." in page.texts
    assert f"Left from round 1: {event.pairing(event.games[1])}." in page.texts
    last = "; ".join(map(event.pairing, event.games[18:20]))
    assert f"Round 7: {last}." in page.texts


def test_a_swiss_names_its_byes_or_says_that_it_is_not_paired():
    event = random_swiss(1, 7, 4, 2, mishaps=0)
    assert "This round is not paired yet." in html(event).texts
    paired = event.with_results({i: None for i, g in enumerate(event.games) if g.round == 2})
    assert f"Bye, worth 1: {event.players[event.byes[1].player].name}." in html(paired).texts
    assert "The byes of round 2 are already counted." in html(paired).text
    assert "already counted" not in html(event).text


def test_money_shows_once_it_is_won():
    done = written("A B 1-0, B A 0-1", prizes=Prizes((90,), currency="€"))
    assert html(done).tables[0][1][-1] == "€90"
    assert "Prize" not in html(done.with_results({0: None})).tables[0][0]


def test_a_later_tie_break_shows_only_where_it_settles_a_place():
    def tiebreaks(*results):
        games = tuple(Game(2 * n, 2 * n + 1, 1, result) for n, result in enumerate(results))
        header = html(replace(random_swiss(1, 4, 3, 0), games=games)).tables[0][0]
        return header[header.index("Points") + 1 :]

    assert tiebreaks(Result.WHITE_WINS, Result.WHITE_WINS) == ["BH-C1", "BH", "SB"]
    assert tiebreaks(Result.WHITE_WINS, Result.BLACK_WINS) == ["BH-C1", "BH", "SB", "BWG"]


def test_chances_are_optional_and_need_a_forecast():
    assert "%" not in html(CLUB).texts[-1] + str(html(CLUB).tables)
    header, *rows = html(CLUB, chances=True).tables[0]
    assert {"SB", "Chance"} <= {*header}
    assert sum(float(row[header.index("Chance")].strip("<>%")) for row in rows) == pytest.approx(
        100, abs=1.5
    )
    without = html(replace(written("A B 1-0, B C *"), system=UNCONFIRMED), chances=True)
    assert [row[1] for row in without.tables[0]][:2] == ["Player", "A"]
    assert "Chance" not in without.tables[0][0]


def test_a_broadcast_of_the_top_boards_gets_its_results_and_no_standings():
    page = html(replace(written("A B 1-0, B C *"), system=TOP_BOARDS))
    assert [table[1] for table in page.tables] == [["1", "A", "1–0", "B"], ["1", "B", "", "C"]]
    assert "there are no standings" in page.text
    assert "Not playing" not in page.text


def test_the_key_explains_only_marks_that_appear():
    assert not re.search("forfeit|dot", html(random_event(1, 4)).text)
    assert (
        "+ is a win by forfeit" in html(CLUB.with_results({0: Result.WHITE_WINS_BY_FORFEIT})).text
    )


def test_a_knockout_leads_with_the_round_in_play():
    event = knockout("Cup", [Player(name, 2000) for name in "ABCDEF"], 1)
    event = event.with_results({0: Result.WHITE_WINS, 1: Result.BLACK_WINS})
    page, winner = html(event), event.players[event.games[0].white].name
    assert page.texts.index("Semi-final") < page.texts.index("Standings")
    assert all(row[-1] == "still open" for row in page.tables[0][1:])
    assert page.tables[2][1][-1] == winner
    assert "Bye: A and B." in page.texts


def test_a_what_if_is_labelled_on_every_page():
    event = random_event(1, 30, left=100)
    pages = pdf_texts(edition(NoticeSheet(), event, (434, Result.DRAW)).file(".pdf"))
    assert len(pages) > 1
    assert all("supposed, not real" in page for page in pages)


def test_names_stay_text_and_a_club_gets_one_page():
    made = edition(NoticeSheet(), named(random_event(1, 14, left=28), NAMES))
    (text,), page = pdf_texts(made.file(".pdf")), Page(made.file(".html").decode())
    assert all(name in text and name in page.texts for name in NAMES)
    assert "b" not in page.tags


def test_a_large_swiss_repeats_its_headings_and_loses_nobody():
    event = example("grand-swiss-2025")
    pages = pdf_texts(edition(NoticeSheet(), event).file(".pdf"))
    assert all("Player Rating R1" in page for page in pages[:2])
    assert all(f"{player.name} {player.rating}" in " ".join(pages) for player in event.players)


@pytest.mark.parametrize("event", EVENTS)
def test_long_names_and_longer_words_stay_in_their_columns(event):
    with longer_words():
        pages = edition(NoticeSheet(), named(EVENTS[event], LONG)).pages()
    for page in pages:
        assert_nothing_collides(page)
