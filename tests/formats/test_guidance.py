"""A reader's questions, and what it does with the answers."""

import pytest

from mcdesk.formats.opening.source import open_source
from mcdesk.formats.tables.guidance import Guidance, Role, UnknownColumnsError, UnknownSpellingError
from mcdesk.tournament.result import Outcome, Result
from tests.formats.reading import CLUB, CLUB_GAMES, CLUB_POINTS, games, points, ratings
from tests.formats.test_crosstables import MATRIX, ROUNDS


def answered(text, *values):
    """The reading after each question got the next of `values`, and the questions."""
    guidance, questions = Guidance(), []
    for value in values:
        with pytest.raises(UnknownSpellingError) as asked:
            open_source(text, guidance).read()
        questions.append(question := asked.value)
        meaning = next(each for each in question.meanings if each.value is value)
        guidance = guidance.answering(question, meaning)
    return open_source(text, guidance).read(), questions


def test_a_spelling_is_asked_about_once():
    text = CLUB.replace("1/2-1/2", "Peace", 1).replace("1/2-1/2", "peace")
    reading, [question] = answered(text, Result.DRAW)
    assert (question.text, str(question.place)) == ("Peace", "line 3, column D")
    assert games(reading.tournament) == CLUB_GAMES


def test_an_answer_holds_for_every_opponent_and_colour():
    text = ROUNDS.replace("3b\n", "3b later\n").replace("1w\n", "1w later\n")
    reading, _ = answered(text, None)
    assert games(reading.tournament) == CLUB_GAMES


def test_each_kind_of_cell_can_be_asked_about():
    reading, [question] = answered(MATRIX.replace("½", "peace"), Outcome.DRAW)
    assert (points(reading.tournament), question.place.line) == (CLUB_POINTS, 2)
    reading, _ = answered("Name,R1\nAda,2w1\nBram,1b0\nCleo,ill", Outcome.DRAW)
    assert points(reading.tournament)["Cleo"] == 0.5
    text = "Round,White,White Elo,Black,Result\nabout 1,Ada,190000,Bram,1-0"
    reading, _ = answered(text, None, None)
    assert (games(reading.tournament), ratings(reading.tournament)["Ada"]) == (
        ["? Ada Bram 1-0"],
        None,
    )


def test_a_crosstable_can_be_pointed_out():
    text = "Turnaj\nČ.;Jméno;I;II;III\n" + ROUNDS.partition("\n")[2]
    guidance = Guidance(columns=(Role.NUMBER, Role.NAME, *[Role.CROSSTABLE] * 3))
    assert games(open_source(text, guidance).read().tournament) == CLUB_GAMES
    with pytest.raises(UnknownColumnsError, match="Point out"):
        open_source(text, Guidance(columns=(None, Role.WHITE)))


def test_columns_can_be_pointed_out():
    rows = [line.split(",") for line in CLUB.splitlines()[1:]]
    text = "Kolo;Sudí;Černý;Bílý;Výsledek\n" + "\n".join(
        f"{n};Jan Novák;{black};{white};{result}" for n, white, black, result in rows
    )
    with pytest.raises(UnknownColumnsError) as asked:
        open_source(text)
    assert asked.value.grid.rows[1].cells == ["1", "Jan Novák", "Dirk", "Ada", "1-0"]
    guidance = Guidance(columns=(Role.ROUND, None, Role.BLACK, Role.WHITE, Role.RESULT))
    assert games(open_source(text, guidance).read().tournament) == CLUB_GAMES


def test_a_reading_that_makes_no_sense_asks_for_the_columns():
    text = "Name\tmon\tb\nAda\t2w1\t2b½\nBram\t1b0\t1w½"
    with pytest.raises(UnknownColumnsError, match="no games could be made"):
        open_source(text).read()
    guidance = Guidance(columns=(Role.NAME, Role.CROSSTABLE, Role.CROSSTABLE))
    assert points(open_source(text, guidance).read().tournament) == {"Ada": 1.5, "Bram": 0.5}


def test_a_guess_at_the_columns_comes_with_the_grid():
    assert open_source(CLUB).grid is None
    assert len(open_source(CLUB.partition("\n")[2]).grid.rows) == 6
