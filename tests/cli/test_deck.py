import csv
import io
import json
import math

import pytest

from mcdesk.shuffle.history import growing_history
from mcdesk.shuffle.methods.riffle import Riffle
from tests.pseudo_language import untranslated

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
DUTCH_RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "B", "V", "H"]
RANK_NAMES = [
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
]
DUTCH_NAMES = [
    "aas",
    "twee",
    "drie",
    "vier",
    "vijf",
    "zes",
    "zeven",
    "acht",
    "negen",
    "tien",
    "boer",
    "vrouw",
    "heer",
]
DUTCH_SUITS = ["schoppen", "harten", "ruiten", "klaveren"]
ENGLISH = [rank + suit for suit in "SHDC" for rank in RANKS]
DUTCH = [suit + rank for suit in "shrk" for rank in DUTCH_RANKS]
NUMBERS = [str(place) for place in range(1, 53)]
THREE_RIFFLES = next(growing_history(Riffle(), 52, 2)).order(3).tolist()


def riffled(names, separator=" "):
    return separator.join(names[card] for card in THREE_RIFFLES)


@pytest.fixture
def judge(cli):
    def judge(*arguments):
        code, out, err = cli("deck", *arguments, "--format", "json")
        assert (code, err) == (0, "")
        return json.loads(out)

    return judge


def test_one_perfect_riffle(judge):
    data = judge(" ".join(f"{top} {top + 26}" for top in range(1, 27)))
    assert (data["cards"], data["rising_sequences"], data["likeliest_riffles"]) == (52, 2, 1)
    assert data["chance_of_so_few"] * math.factorial(52) == pytest.approx(2**52 - 52)


@pytest.mark.parametrize(
    ("names", "separator", "language"),
    [
        (NUMBERS, ", ", "en"),
        (NUMBERS, "\r\n", "nl"),
        (ENGLISH, " ", "en"),
        ([name.lower().replace("10", "t") for name in ENGLISH], ";", "en"),
        ([suit + rank for suit in "SHDC" for rank in RANKS], "\t", "en"),
        ([rank + suit for suit in "♠♥♦♣" for rank in RANKS], "", "nl"),
        ([f"{rank}{suit}\ufe0f" for suit in "♠♥♦♣" for rank in DUTCH_RANKS], "\xa0", "en"),
        (DUTCH, " ", "nl"),
        (
            [f"{r} of {s}" for s in ("Spades", "Hearts", "Diamonds", "Clubs") for r in RANK_NAMES],
            " ",
            "nl",
        ),
        ([suit + rank for suit in DUTCH_SUITS for rank in DUTCH_NAMES], ", ", "en"),
        ([f"{suit} {rank}" for suit in DUTCH_SUITS for rank in DUTCH_RANKS], " ", "en"),
    ],
)
def test_every_spelling_gives_the_same_verdict(judge, names, separator, language):
    data = judge(riffled(names, separator), "--language", language)
    assert (data["cards"], data["rising_sequences"], data["likeliest_riffles"]) == (52, 8, 3)


def test_the_verdict_depends_on_the_start(judge):
    other = ENGLISH[1::2] + ENGLISH[::2]
    assert judge(riffled(other), "--start", " ".join(other))["rising_sequences"] == 8
    assert judge(riffled(other))["rising_sequences"] > 20
    assert judge(riffled(NUMBERS), "--start", " ".join(other))["rising_sequences"] == 8
    assert judge("30 10 20", "--start", "30 20 10")["rising_sequences"] == 2
    piquet = [rank + suit for suit in "SHDC" for rank in [*RANKS[6:], "A"]]
    assert judge(*piquet, "--start", "piquet")["likeliest_riffles"] == 0


def test_a_random_deck_fits_best_past_the_average(judge):
    data = judge("3 2 1")
    assert (data["chance_of_so_few"], data["likeliest_riffles"]) == (1, None)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (riffled(ENGLISH), "This deck looks like 3 riffles."),
        (" ".join(reversed(riffled(NUMBERS).split())), "from the other end it has 8 rising"),
        (" ".join(riffled(NUMBERS).split()[26:] + riffled(NUMBERS).split()[:26]), "3 riffles"),
        ("2 4 1 3", "proves nothing"),
        (" ".join(map(str, range(1, 521))), "less than 1 in 10³⁰⁰"),
    ],
)
def test_the_verdict_in_words(cli, order, words):
    assert words in cli("deck", order)[1]


def test_csv_has_the_keys(cli):
    (row,) = csv.DictReader(io.StringIO(cli("deck", "2 1 3", "--format", "csv")[1]))
    assert float(row["chance_of_so_few"]) == pytest.approx(5 / 6)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([riffled(ENGLISH).replace("QH", "")], "Q♥ is missing."),
        ([" ".join(ENGLISH).replace("QH", "AS")], "A♠ is repeated, at places 1 and 25. Q♥ is miss"),
        ([" ".join(NUMBERS).replace("27", "277")], "277 is not in the starting order. 27 is miss"),
        ([" ".join(NUMBERS).replace(" 27", "")], "27 is missing."),
        (["0 1 2"], "0 is not in the starting order. 3 is missing."),
        ([riffled(DUTCH)], "klaveren heer in Dutch"),
        (["AS 2S XH"], "Entry 3, 'XH', is no card"),
        (["AS 2 , 3S"], "Entry 2, '2', does not fit"),
        (["9" * 5000], "is no card"),
        ([" , "], "No cards"),
        (["1"], "from 2 to 520"),
        (["AS 2S", "--start", "AS 2S AS"], "In --start: A♠ is repeated"),
    ],
)
def test_bad_input_names_the_cause(cli, arguments, cause):
    code, out, err = cli("deck", *arguments)
    assert (code, out) == (2, "")
    assert cause in err


def test_every_phrase_can_be_translated(pseudo_language, cli):
    backwards = " ".join(reversed(NUMBERS))
    orders = [riffled(ENGLISH), riffled(DUTCH), backwards, "2 1 3", "1 1 9", "x"]
    lines = [
        line for order in orders for text in cli("deck", order)[1:] for line in text.split("\n")
    ]
    assert untranslated(lines, ["error"]) == []
