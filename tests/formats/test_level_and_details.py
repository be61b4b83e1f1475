"""An event's speed and rating list, and a player's details, from each kind of file."""

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.listing.clock import speed_of
from mcdesk.formats.listing.details import Details
from mcdesk.tournament.models.settings import RatingList, Speed
from mcdesk.tournament.player import Sex
from tests.formats.reading import noted, pgn, read

CLOCKS = {
    Speed.CLASSICAL: [
        "90+30",
        "5400+30",
        "40/7200:3600",
        "90 min + 30 sec increment",
        "1:30 + 10 from move 1",
        "120'/60 +, 60'/20m + 15'/end & 30\"/m from move 61",
        "2 Std/40 Züge",
        "1h30 + 30s",
        "G/90;d5",
        "45 min + 15 sec",
    ],
    Speed.RAPID: [
        "15+10",
        "600+5",
        "10 minutes + 3 secs per move",
        "25' + 10''",
        "G/30;d5",
        "Rapid",
    ],
    Speed.BLITZ: ["3+2", "180+2", "600", "60+1", "3 Minuten + 2 Sekunden", "5'", "10 min"],
    None: ["", "?", "-", "moves/time, increment", "9" * 5000],
}
TABLE = "No,Name,Rating,1,2\n1,Ada,1900,x,1\n2,Bram,1800,0,x\n"


@pytest.mark.parametrize("speed", CLOCKS)
def test_time_controls(speed):
    assert [text for text in CLOCKS[speed] if speed_of(text, in_seconds=True) is not speed] == []


@pytest.mark.parametrize(
    ("text", "speed", "rating_list"),
    [
        (pgn("1 A B 1-0"), "classical", "fide"),
        (pgn("1 A B 1-0", TimeControl="180+2", Date="2024.02.29"), "blitz", "fide-before-2024"),
        (pgn("1 A B 1-0", Event="City Rapid", Date="2024.03.01"), "rapid", "fide"),
        (
            pgn("1 A B 1-0", Event="Rapid & Blitz", Date="1999.??.??"),
            "classical",
            "fide-before-2024",
        ),
        (pgn("1 A B 1-0", Event="Grand Rapids Open", Date="????.??.??"), "classical", "fide"),
        (pgn("1 A B 1-0", Event="Blitz Club Open", TimeControl="90+30"), "classical", "fide"),
        (
            "Cup\nTime control (Rapid) : 10+0\nDate : 2023/05/01\n" + TABLE,
            "rapid",
            "fide-before-2024",
        ),
        ("Cup\nBedenkzeit : 5 Minuten\n" + TABLE.replace("Rating", "DWZ"), "blitz", "national"),
        ("White,Black,Result,speed,rating_list\nA,B,1,Blitz,national", "blitz", "national"),
        ("year,White,Black,Result\n2019,A,B,1", "classical", "fide-before-2024"),
    ],
    ids=range(10),
)
def test_speed_and_list(text, speed, rating_list):
    model = read(text).tournament.model
    assert (model.speed.value, model.rating_list.value) == (speed, rating_list)


def test_a_guess_from_the_name_is_noted_and_the_user_overrules_it():
    text = pgn("1 A B 1-0", Event="City Rapid")
    assert noted(read(text), "from the event's name")
    chosen = read(text, speed=Speed.BLITZ, rating_list=RatingList.NATIONAL)
    model = chosen.tournament.model
    assert (model.speed, model.rating_list) == (Speed.BLITZ, RatingList.NATIONAL)
    assert not noted(chosen, "from the event's name")


def test_an_unknown_list_is_refused():
    with pytest.raises(InputError, match=r"Line 2: 'uscf' should be fide, "):
        read("White,Black,Result,rating_list\nA,B,1,uscf")


@pytest.mark.parametrize(
    ("text", "details"),
    [
        (
            pgn("1 Ada Bram 1-0", WhiteTitle="WIM", WhiteFideId="0012345", WhiteCountry="NED"),
            Details(12345, "WIM", "NED"),
        ),
        (
            "No.;;Name;FideID;FED;Rtg;sex;B-Year;K\n1;WIM;Ada;12345;NED;2200;w;2008;40\n2;;Bram",
            Details(12345, "WIM", "NED", 2008, Sex.FEMALE, 40),
        ),
        (
            "Naam;Titel;Geboortedatum;M/V\nAda;wim;01-02-2008;v\nBram;AIM;?;x",
            Details(None, "WIM", None, 2008, Sex.FEMALE),
        ),
        (
            "Bo.;No.;;White;FED;Result;;Black;FED;No.\n1;1;WIM;Ada;NED;1-0;;Bram;;2",
            Details(None, "WIM", "NED"),
        ),
        ("White,Black,Result,White title,Black title\nAda,Bram,1,WIM,", Details(None, "WIM")),
        ("WIM Ada 2200 NED\nBram 1900", Details(None, "WIM", "NED")),
        ("1 WIM Ada NED 2200 * 1\n2 Bram 1900 0 *", Details(None, "WIM", "NED")),
    ],
    ids=range(7),
)
def test_details(text, details):
    ada, bram = read(text).tournament.players
    assert (ada.name, Details.of(ada), Details.of(bram)) == ("Ada", details, Details())
