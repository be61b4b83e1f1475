"""What a title, tag or header line says about the kind of event."""

import re

from mcdesk.formats.listing.clock import parse_date, speed_named, speed_of, without_speed
from mcdesk.formats.listing.listing import GameRole, Listing
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.systems.catalogue import (
    ARENA,
    AS_LISTED,
    KNOCKOUT,
    LADDER,
    MATCH,
    ROUND_ROBIN,
    SWISS,
    TEAMS,
)

_SWISS = re.compile(r"swiss|schweizer|zwitsers|suisse|suizo|dutch|dubov|burstein")
_ROUND_ROBIN = re.compile(
    r"round[-_ ]?robin|all[- ]play[- ]all|berger(?![-_ ]tie)|rundenturnier|rundensystem"
    r"|vollrundig|doppelrundig|rondtoernooi|(halve|hele|dubbele) competitie|gesloten"
)
KNOCKOUT_WORDS = re.compile(r"knock[- ]?out|\bk\.?-?o\b|afvalsysteem", re.IGNORECASE)
LADDER_WORDS = re.compile(r"\bladder|keizer|forderungs", re.IGNORECASE)
_TEAMS = re.compile(r"\bteams?\b|mannschaft")
_DOUBLE = re.compile(r"double|doppel|dubbel|hele competitie")
# In a title, "Swiss" alone may be the country.
_SWISS_TITLE = re.compile(r"swiss[- ](system|tournament)|schweizer[- ]system|zwitsers\b|\(swiss\)")
_TYPE_LINE = re.compile(
    r"(?:(?:tournament |pairing )?(?:type|system)|turnier(?:modus|art|typ|form)|modus"
    r"|(?:toernooi|speel)?(?:type|systeem|vorm))\s*[: ]\s*(.+)"
)
_ROUNDS_LINE = re.compile(
    r"(?:(?:number of )?rounds|runden(?:anzahl|zahl)?|anzahl (?:der )?runden"
    r"|(?:aantal )?ronde[ns])\s*[: ]\s*(\d{1,4})\b"
    r"|(?:final|end|eind)\D* (?:after|nach|na) (\d{1,4}) r"
)
_CLOCK_LINE = re.compile(
    r"(?:time control|bedenkzeit|speeltempo|tempo)\b ?(?:\((\w+)\))?\s*[: ]\s*(.*)"
)
_DATE_LINE = re.compile(r"(?:date|datum|von|playing schedule)\s*[: ]\s*(\d.*)")
_PLAY_OFF = re.compile(
    r"\b(tie[- ]?breaks?|tie[- ]?breakers?|play[- ]?offs?|tb|stichkampf|barrage)\b"
)


def state_system(listing: Listing, text: str) -> None:
    """`text` is known to name a kind of event, such as 'Individual: Swiss-System'."""
    text = text.casefold()
    if _TEAMS.search(text):
        listing.system = TEAMS
    elif _ROUND_ROBIN.search(text):
        listing.system = ROUND_ROBIN
        listing.cycles = 2 if _DOUBLE.search(text) else listing.cycles
    elif _SWISS.search(text):
        listing.system = SWISS
    elif KNOCKOUT_WORDS.search(text):
        listing.system = KNOCKOUT
    elif text.strip() in ("match", "wettkampf", "tweekamp"):
        listing.system = MATCH
    elif re.search(r"\barena\b", text):
        listing.system = ARENA
    elif LADDER_WORDS.search(text):
        listing.system = LADDER
    elif re.search(r"as[- ]listed|schev|gauntlet", text):
        listing.system = AS_LISTED


def read_statement(listing: Listing, line: str) -> bool:
    """Takes in a line above a table. True if it was a statement, and so is no title."""
    line = line.casefold().lstrip("# ")
    if match := _ROUNDS_LINE.match(line):
        listing.planned_rounds = listing.planned_rounds or int(match[1] or match[2]) or None
        return True
    if match := _CLOCK_LINE.match(line):
        stated = Speed.CLASSICAL if match[1] == "standard" else speed_named(match[1] or "")
        listing.speed = stated or speed_of(match[2])
        return True
    if (match := _DATE_LINE.match(line)) and (date := parse_date(match[1])):
        listing.date = date
        return True
    if match := _TYPE_LINE.match(line):
        state_system(listing, match[1])
        return True
    if _SWISS_TITLE.search(line) or (_ROUND_ROBIN.search(line) and "berger" not in line):
        state_system(listing, _TEAMS.sub("", line))  # a title may have the word for any reason
    return False


def role_named(text: str) -> GameRole:
    text = text.casefold()
    if _PLAY_OFF.search(text):
        return GameRole.PLAY_OFF_ARMAGEDDON if "armageddon" in text else GameRole.PLAY_OFF
    return GameRole.ARMAGEDDON if "armageddon" in text else GameRole.MAIN


def without_role(text: str) -> set[str]:
    """The words of an event's name that its play-off's name would share."""
    return set(without_speed(_PLAY_OFF.sub("", text.casefold())).split()) - {"armageddon"}
