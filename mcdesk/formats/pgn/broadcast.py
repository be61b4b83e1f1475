"""How Lichess names a broadcast's event, rounds and games, which its tags often get wrong."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mcdesk.formats.words.results import NOT_YET_KNOWN

Tags = Mapping[str, str]

_ROUND_WORDS = (
    r"(?:round|ronde|runde|ronda|game|day|rd?|tie-?breaks?|play-?offs?|armageddon"
    r"|(?:quarter|semi)?[- ]?finals?)"
)
_ROUND_NAME = re.compile(rf"{_ROUND_WORDS}(?![a-z])[^:]{{0,30}}", re.IGNORECASE)
_CHAPTER = re.compile(rf"({_ROUND_NAME.pattern}): (?:.+ - .+|chapter \d+)", re.IGNORECASE)
_NUMBERED_ROUND = re.compile(r"(?:round|ronde|runde|ronda)[- ](\d{1,4})(\.\d+)?", re.IGNORECASE)
_ADDRESS = re.compile(r"lichess\.org/broadcast/([^/]+)/([^/]*)")
_GAME_ADDRESS = re.compile(r"lichess\.org/(?:broadcast/[^/]+/[^/]+|study)/\w{8}/(\w{8})\b")


class Slugs(NamedTuple):
    event: str = ""
    round: str = ""


def slugs(tags: Tags) -> Slugs:
    address = _ADDRESS.search(tags.get("broadcasturl") or tags.get("site", ""))
    return Slugs(*(slug.strip("-") for slug in address.groups())) if address else Slugs()


def game_id(tags: Tags) -> str:
    """It stays the same when the game is corrected."""
    address = _GAME_ADDRESS.search(tags.get("gameurl") or tags.get("site", ""))
    return address[1] if address else ""


def event_name(tags: Tags) -> str:
    """Event may name the game, and the exports of 2024 name the round in StudyName."""
    event, study = tags.get("event", "").strip(), tags.get("studyname", "")
    if event in ("?", "-") or is_chapter(tags):
        event = ""
    return tags.get("broadcastname") or event or ("" if _ROUND_NAME.fullmatch(study) else study)


def is_chapter(tags: Tags) -> bool:
    """Whether the Event tag reads like 'Round 3: Ada - Bram'."""
    event, study = tags.get("event", ""), tags.get("studyname")
    return bool(_CHAPTER.fullmatch(event) or (study and event.startswith(f"{study}: ")))


def round_name(tags: Tags) -> str:
    """As the broadcast shows it, such as 'Round 4.1' or 'Tiebreak'."""
    if chapter := _CHAPTER.fullmatch(tags.get("event", "")):
        return chapter[1]
    return study if _ROUND_NAME.fullmatch(study := tags.get("studyname", "")) else ""


def is_relayed(tags: Tags) -> bool:
    return bool(round_name(tags) or any(slugs(tags)) or "broadcastname" in tags)


def is_placeholder(tags: Tags) -> bool:
    """What stands for a round that is not paired yet."""
    names = {tags.get("white", ""), tags.get("black", "")}
    is_unknown = all(not name or re.fullmatch(NOT_YET_KNOWN, name, re.I) for name in names)
    return tags.get("result") == "*" and is_unknown and ("?" not in names or is_relayed(tags))


class RoundNames(NamedTuple):
    """The numbers that a game's round has in its name and in its address."""

    in_name: int | None
    in_address: int | None

    @staticmethod
    def of(tags: Tags) -> "RoundNames":
        found = map(_NUMBERED_ROUND.fullmatch, (round_name(tags), slugs(tags).round))
        return RoundNames(*(int(match[1]) or None if match else None for match in found))


def true_rounds(tagged: Sequence[int | None], names: Sequence[RoundNames]) -> list[int | None]:
    """A round's name goes before the Round tag, which is whatever the organiser's board sent.

    An address drops the dot of 'Round 4.1', so it is trusted only where it counts 1, 2, 3…
    """
    addresses = {each.in_address for each in names} - {None}
    counts_up = addresses == set(range(1, len(addresses) + 1))
    return [
        own.in_name or (own.in_address if counts_up else None) or number
        for number, own in zip(tagged, names, strict=True)
    ]
