import pytest

from mcdesk.errors import InputError
from mcdesk.formats.tables.player_list import parse_players
from mcdesk.tournament.player import Player


def listed(text):
    return [(player.name, player.rating) for player in parse_players(text)]


@pytest.mark.parametrize(
    ("line", "name", "rating"),
    [
        ("Ada 1900", "Ada", 1900),
        ("Caruana, Fabiano, 2795", "Caruana, Fabiano", 2795),
        ('"Caruana, Fabiano",2795', "Caruana, Fabiano", 2795),
        ("Caruana, Fabiano", "Caruana, Fabiano", None),
        ("1. Bram (1800)", "Bram", 1800),
        ("12) Bram - 800", "Bram", 800),
        ("- Cleo", "Cleo", None),
        ("Cleo; unrated", "Cleo", None),
        ("Cleo 0", "Cleo", None),
        ("3\tGM\tWei, Yi\tCHN\t2754", "Wei, Yi", 2754),
        ("GM Wei Yi 2754 CHN", "Wei Yi", 2754),
        ("2754 Wei Yi", "Wei Yi", 2754),
        ("Player 1", "Player 1", None),
        ("Player 1, 1500", "Player 1", 1500),
        ("Stockfish 16", "Stockfish 16", None),
        ("SF_1500", "SF_1500", None),
        ("=1+1", "=1+1", None),
        ("<b>Bold</b> 1500", "<b>Bold</b>", 1500),
    ],
)
def test_a_typed_line(line, name, rating):
    assert listed(f"{line}\n\nZed 1000\n") == [(name, rating), ("Zed", 1000)]


@pytest.mark.parametrize(
    "text",
    [
        "Name\tRating\nAda\t1900\nBram\t\n",
        "Club list\n\nElo;Naam;Club\n1900;Ada;Zwolle\n0;Bram;Zwolle\n",
        "Name Rating\nAda 1900\nBram\n",
        "Players:\nAda 1900\nBram\n",
        "No.\t\tName\tFideID\tFED\tRtg\n1\tCM\tAda\t5304946\tNED\t1900\n2\t\tBram\t\tNED\t0\n",
    ],
)
def test_a_header_is_no_player(text):
    assert listed(text) == [("Ada", 1900), ("Bram", None)]


@pytest.mark.parametrize(
    "text",
    [
        "GM Anish Giri (NED) 2760",
        "1. GM Anish Giri (NED), 2760",
        "Anish Giri (GM, NED, 2760)",
        "Anish Giri (GM) [NED] - 2760",
        "Anish Giri GM NED 2760",
        "Anish Giri, NED, 2760, GM",
        "🇳🇱 GM Anish Giri 2760 (NED)",
        "7\tNED\tGM\tAnish Giri\t2760",
        "Name;Rating\nGM Anish Giri (NED);2760",
    ],
)
def test_titles_and_federations_go_into_their_own_fields(text):
    assert parse_players(text) == [Player("Anish Giri", 2760, title="GM", federation="NED")]


@pytest.mark.parametrize(
    "name", ["Jan Smit (ASV)", "Jan Smit (jr)", "Zhongyi TAN", "JAN DE LES", "Jansen, CM", "USA"]
)
def test_what_only_looks_like_one_stays_in_the_name(name):
    assert parse_players(f"{name} 1500") == [Player(name, 1500)]


def test_names_in_parts_and_fast_ratings():
    [player] = parse_players("Voornaam;Tussenvoegsel;Achternaam;Rating;Blitz\nJo;van;Dam;1900;1850")
    assert (player.name, player.rating, player.blitz_rating) == ("van Dam, Jo", 1900, 1850)


def test_nothing_typed_is_nobody():
    assert parse_players(" \n") == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Ada\nada", "Line 2.*line 1"), ("Ada\nBram 19000", "Line 2.*rating"), ("1900", "no name")],
)
def test_faults_name_the_line(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_players(text)
