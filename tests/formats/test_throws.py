from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcdesk.buffon.classroom import Classroom, PupilGroup, judge
from mcdesk.errors import InputError
from mcdesk.formats.pasting.throws import read_column, read_groups
from mcdesk.formats.saved import throws

SAMPLE = Path(__file__).parent / "samples" / "real-throws-1.json"
NAMED = (PupilGroup("Red team", 1200, 764), PupilGroup("Blue", 50, 31))


@pytest.mark.parametrize(
    "text",
    [
        "Red team\t1200\t764\nBlue\t50\t31",
        "Red team,1200,764\r\nBlue, 50, 31\r\n",
        'group,throws,crossings\nRed team,"1,200",764\nBlue,50,31',
        "\ufeffName;HITS;Tosses\nRed team;764;1.200\nBlue;31;50",
        "Year 9 toothpicks\t\t\n\t\t\nTeam\tDrops\tCrosses\nRed team\t1 200\t764\n\nBlue\t50\t31",
        "Needle throws and crossings\t2026\nRed team\t1200.0\t764\nBlue\t50\t31,00",
        "Red team 1,200 764\nBlue   50   31",
        "Pi day in room 12\nRed team 1200 764\nBlue 50 31",
        "Our class, period 3\nRed team,1200,764\nBlue,50,31",
        "March 14 2026\nGroup Crossings Throws\nRed team 764 1200\nBlue 31 50",
        "Red team: 764 of 1200\nBlue 31/50",
        "\tRed team\t1200\t764\t\n\tBlue\t50\t31\t\n\tTotal\t1250\t795",
        "Group\tNeedles thrown\tNot crossing\tNeedles crossing\tHit rate\n"
        "Red team\t1200\t436\t764\t0.64\nBlue\t50\t19\t31\t0.62",
        "| Group | Throws | Hits |\n|---|---|---|\n| Red team | 1200 | 764 |\n| Blue | 50 | 31 |",
        "Group\tThrows\tCrossings\nRed team\t1200\t764\nGroup\tThrows\tCrossings\nBlue\t50\t31",
        "Groep;Kruisingen;Worpen\nRed team;764;1.200\nBlue;31;50\nTotaal;795;1.250",
        "Naam\tNiet raak\tRaak\tAantal\nRed team\t436\t764\t1200\nBlue\t19\t31\t50",
        "Red team: 764 van de 1.200\nBlue 31 uit 50\nSamen 795 op 1250",
    ],
)
def test_text_as_people_paste_it(text):
    assert read_groups(text) == NAMED


@pytest.mark.parametrize(
    "text",
    [
        "200\t127\n50\t31",
        "200,127\n50,31",
        "200 127\n50 31",
        "crossings throws\n127 200\n31 50",
        "Results\n200;127\n50;31",
    ],
)
def test_groups_need_no_names(text):
    assert read_groups(text) == (PupilGroup("", 200, 127), PupilGroup("", 50, 31))


def test_a_first_row_with_a_count_missing_is_no_title():
    assert read_groups("A\t200\t\nB\t50\t31") == (PupilGroup("A", 200), PupilGroup("B", 50, 31))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no counts"),
        ("hello there", "no counts"),
        ("A\t200\t127\nB\t-5\t3", "Line 2: The number of throws must be from 0"),
        ("A\t200\t12.5", "crossings must be a whole number .* not “12.5”"),
        ("A\t200\tl27\nB\t50\t31", "Line 1: .* not “l27”"),
        ("A\t200\t127\t73", "which columns"),
        ("1,000,640", "which columns"),
        ("A\t10000000000000\t1", "throws must be from 0"),
        ("10\t5\n" * 1001, "groups must be from 0 to 1,000"),
        ("x" * 1_000_001, "too much text"),
    ],
    ids=lambda text: text[:30],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_groups(text)


@given(st.text('0123456789 \t\n,;.-"/ofThrowsHit'))
def test_any_text_gives_groups_or_a_message(text):
    try:
        outcome = read_groups(text)
    except InputError as error:
        outcome = str(error)
    assert outcome


def test_one_column_is_told_from_a_table():
    assert read_column("200\n\n1,250\n") == ["200", "", "1,250"]
    assert read_column("200\t127") == read_column("200 127") == read_column("200,127\n") == []


def test_the_export_keeps_names_as_text_and_can_be_pasted_back():
    text = throws.findings_table(judge(Classroom((*NAMED, PupilGroup("=1+1", 5, 0))))).csv_text()
    assert "'=1+1,5,0,,,,,1.0,1.0,no estimate yet" in text
    assert text.splitlines()[-1].startswith(f"Pooled,1255,795,{2510 / 795},")
    assert read_groups(text)[:-1] == NAMED


def test_version_1_still_opens():
    classroom = throws.decode(SAMPLE.read_bytes())
    assert classroom == Classroom((PupilGroup("Zoë's table", 200, 127), PupilGroup("", 50)), 6.5, 7)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [(b'n": 1', b'n": 2', "newer"), (b"}", b"", "damaged"), (b"200", b"-1", "throws")],
)
def test_a_file_that_cannot_be_used_is_named(old, new, cause):
    with pytest.raises(InputError, match=cause):
        throws.decode(SAMPLE.read_bytes().replace(old, new))
