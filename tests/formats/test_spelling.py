import pytest

from mcdesk.errors import InputError
from mcdesk.formats.listing.spelling import parse_outcome, parse_rating, parse_result, parse_round
from mcdesk.tournament.result import Outcome, Result

RESULTS = {
    Result.WHITE_WINS: "1|1.0|1,00|1 - 0|1–0|1:0|1 : 0|1.0-0.0|White|wit wint|Weiß gewinnt|'1-0",
    Result.DRAW: "½|0.5|,5|=|1/2|1/2 - 1/2|0,5-0,5|.5-.5|½:½|Remise|REMIS|draw|=-=|1⁄2-1⁄2",
    Result.BLACK_WINS: "0|0.0|0−1|0 1|Black wins|zwart",
    Result.WHITE_WINS_BY_FORFEIT: "+|+-|+ - -|+:-|1F-0F|1-0 ff|1-0R|1-0 (forfeit)|1 - 0 kl|+ - 0",
    Result.BLACK_WINS_BY_FORFEIT: "-+|- - +|-:+|0F-1F|0-1 FF|0-1 r|0K-1K",
    Result.DOUBLE_FORFEIT: "- - -|-:-|0F-0F|0-0 ff",
    Result.BOTH_LOSE: "0 - 0|0:0",
    Result.ONLY_WHITE_DRAWS: "½-0|0.5-0",
    Result.ONLY_BLACK_DRAWS: "0-½|0-0,5",
    Result.BLACK_WINS_ARMAGEDDON: "½-½ (0-1)|½-½ (½-½)",
    None: "|*|-|?|--|vs|TBD|uitgesteld|verlegt|NaN",
}


@pytest.mark.parametrize("result", RESULTS)
def test_usual_spellings_of_a_result(result):
    spellings = RESULTS[result].split("|")
    assert {text: parse_result(text) for text in spellings} == dict.fromkeys(spellings, result)


@pytest.mark.parametrize("result", Result)
def test_whatever_the_app_shows_reads_back(result):
    assert {parse_result(t) for t in (result.value, result.symbol, result.description)} == {result}
    assert parse_outcome(result.white.value) is result.white


@pytest.mark.parametrize("text", ["1-1", "2-0", "1-½", "10", "1.5", "0.55", "Ada", "1-0 or 0-1"])
def test_no_other_text_is_a_result(text):
    with pytest.raises(InputError, match="not a result"):
        parse_result(text)


@pytest.mark.parametrize(
    "text", ["Jan-00", "1-Feb", "01. Feb", "2-jan", "2000-01-01", "1/2/2026", "36526", "01:00:00"]
)
def test_a_result_that_became_a_date_is_named_so(text):
    with pytest.raises(InputError, match="date"):
        parse_result(text)


def test_cells_of_a_crosstable():
    cells = ["8w 1", "4b½", "12s0,5", "3 b =", "7w+", "7w−", "8 0", "8w", "", "5w ½+"]
    scores = ["1", "½", "½", "½", "+", "−", "0", None, None, "½+"]
    assert list(map(parse_outcome, cells)) == [score and Outcome(score) for score in scores]
    with pytest.raises(InputError, match="not a score"):
        parse_outcome("8w 2")


def test_ratings():
    spellings = ["1900", "1900.0", "1.900", "1,900", "1 900", "1900P", "~1900", "1900-45"]
    assert set(map(parse_rating, spellings)) == {1900}
    assert set(map(parse_rating, ["", "0", "-", "?", "unrated", "0000"])) == {None}
    with pytest.raises(InputError, match="19,000"):
        parse_rating("19000")


def test_rounds():
    spellings = ["3", "03", "3.2", "3.0", "03-01", "Round 3", "R3", "3. Runde", "3e ronde", "3rd"]
    assert set(map(parse_round, spellings)) == {3}
    assert set(map(parse_round, ["", "?", "-", "0"])) == {None}
    with pytest.raises(InputError, match="date"):
        parse_round("2026-03-01")
