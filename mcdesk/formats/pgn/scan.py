"""Finds a PGN's games and sorts them into events, in one pass that keeps only their positions."""

import re
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mcdesk.formats.listing.listing import GameRole
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.statements import role_named, without_role
from mcdesk.formats.pgn import broadcast

# By the standard, or else with the unescaped quotes that some programs leave in a value.
_VALUE = r'(?>(?:[^"\\\r\n]++|\\.)*)|[^\r\n]{0,255}?'
_TAG = rf'\[[ \t]*+\w++[ \t]*+"(?:{_VALUE})"[ \t]*+\]'
TAG = re.compile(rf'\[[ \t]*+(\w++)[ \t]*+"({_VALUE})"[ \t]*+\]')
_COMMENT = r"\{[^{}]*+\}|;[^\r\n]*+|(?<![^\r\n])%[^\r\n]*+"
_TAG_OR_COMMENT = re.compile(rf"{TAG.pattern}|{_COMMENT}")
# Tags up to a repeat of the first, then all that is not a tag. A comment may hold anything.
_GAME = re.compile(
    rf"{_COMMENT}|(?=\[[ \t]*+(\w++))"
    rf"({_TAG}(?>(?:\s*+(?:(?:{_COMMENT})\s*+)*+(?!\[[ \t]*+\1\b){_TAG})*))"
    rf"(?>(?:[^\[{{;%]++|{_COMMENT}|(?!{_TAG}).)*)"
)
_ROUND_SUFFIX = re.compile(
    r"[-–|:,( ]+(?:round|ronde|runde|rd\.?) ?(\d{1,4})\)?(?:: .+ - .+)?$", re.IGNORECASE
)
_SEASON = re.compile(r"\b(?:19|20)\d\d ?[-–/] ?(?:19|20)?\d\d\b")
GAMES_BETWEEN_REPORTS = 500
PIECE_BYTES = 250_000
_BETWEEN_GAMES = re.compile(rb"\n\r?\n(?=\[Event )")


class Span(NamedTuple):
    line: int
    start: int
    moves: int
    end: int
    year: str
    round: str
    text: str  # the piece of the file that it is in
    role: GameRole = GameRole.MAIN


@dataclass
class ScannedEvent:
    name: str
    spans: list[Span] = field(default_factory=list)
    players: set[str] = field(default_factory=set)


def tags_of(text: str, start: int, end: int) -> dict[str, str]:
    found = _TAG_OR_COMMENT.findall(text, start, end)
    return {name.lower(): value for name, value in found if name}


def unescaped(value: str) -> str:
    return tidy(re.sub(r'\\(["\\])', r"\1", value))


def pieces(data: bytes) -> Iterator[bytes]:
    """Cut between games. In one string, a single emoji would make every character four bytes."""
    start = 0
    while gap := _BETWEEN_GAMES.search(data, start + PIECE_BYTES):
        yield data[start : gap.end()]
        start = gap.end()
    yield data[start:]


def scan(texts: Sequence[str]) -> Generator[float, None, list[ScannedEvent]]:
    """Yields the share of the text that is done."""
    groups: dict[str, ScannedEvent] = {}
    shared: dict[str, str] = {}  # one copy of each year and round
    for count, (game, line, share) in enumerate(_games(texts)):
        text, (start, moves) = game.string, game.span(2)
        tags = tags_of(text, start, moves)
        key, name = _event_of(tags)
        group = groups.get(key) or groups.setdefault(key, ScannedEvent(""))
        group.name = group.name or name
        year, number = tags.get("date", "")[:4], tags.get("round", "").partition(".")[0]
        year, number = shared.setdefault(year, year), shared.setdefault(number, number)
        group.spans.append(Span(line, start, moves, game.end(), year, number, text))
        group.players.update((tags.get("white", ""), tags.get("black", "")))
        if count % GAMES_BETWEEN_REPORTS == 0:
            yield share
    for key, group in groups.items():
        group.name = unescaped(group.name or key.replace("-", " "))
    if "" in groups and len(groups) == 2 and _adopt_nameless(*groups.values()):
        del groups[""]
    return [edition for group in _with_side_events([*groups.values()]) for edition in _years(group)]


def games_in(text: str) -> Iterator[tuple[dict[str, str], str]]:
    """The tags and the moves of each, as they are written."""
    for game, _, _ in _games([text]):
        yield tags_of(text, *game.span(2)), text[game.end(2) : game.end()]


def _games(texts: Sequence[str]) -> Iterator[tuple[re.Match[str], int, float]]:
    """Each with its line, and the share of the text before it."""
    line = 1
    for number, text in enumerate(texts):
        newline, counted_to = "\n" if "\n" in text else "\r", 0
        for game in (found for found in _GAME.finditer(text) if found[2]):
            line += text.count(newline, counted_to, game.start())
            counted_to = game.start()
            yield game, line, (number + counted_to / len(text)) / len(texts)
        line += text.count(newline, counted_to)


def _event_of(tags: dict[str, str]) -> tuple[str, str]:
    """A key that the event's games share, and its name if this game has it."""
    event = tags.get("event", "").strip()
    if "mcdesksystem" in tags:
        return event, event
    name = _ROUND_SUFFIX.sub("", broadcast.event_name(tags)[:300])
    if url := tags.get("tournament"):  # chess.com calls every event "Live Chess"
        name = url.rstrip("/").rpartition("/")[2]
    if (section := tags.get("section", "?")) not in ("?", "") and section not in name:
        name = f"{name}, {section}"
    if "broadcastname" not in tags and (slug := broadcast.slugs(tags).event):
        return slug, name
    return " ".join(name.casefold().split()), name


def _adopt_nameless(*both: ScannedEvent) -> bool:
    """Games without an event's name belong to the only named event if they are its players'."""
    nameless, named = sorted(both, key=lambda group: group.name)
    if belongs := nameless.players - {"", "?"} <= named.players:
        named.spans = sorted(named.spans + nameless.spans)
    return belongs


def _with_side_events(groups: list[ScannedEvent]) -> list[ScannedEvent]:
    """TWIC lists 'Masters TB' and 'Masters Armageddon' apart from 'Masters'."""
    roles = [role_named(group.name) for group in groups]
    if all(role is GameRole.MAIN for role in roles):
        return groups
    events_of = defaultdict(list)
    for group, role in zip(groups, roles, strict=True):
        for player in group.players if role is GameRole.MAIN else ():
            events_of[player].append(group)
    kept = []
    for group, role in zip(groups, roles, strict=True):
        hosts = [
            host
            for host in (events_of[min(group.players)] if role is not GameRole.MAIN else ())
            if group.players <= host.players and without_role(group.name) <= without_role(host.name)
        ]
        if len(hosts) == 1:
            hosts[0].spans += [span._replace(role=role, round="") for span in group.spans]
        else:
            kept.append(group)
    return kept


def _years(group: ScannedEvent) -> list[ScannedEvent]:
    """An event that starts again from round 1 in a later year is another event."""
    by_year = defaultdict(list)
    for span in group.spans:
        by_year[span.year].append(span)
    if len(by_year) == 1 or _SEASON.search(group.name):
        return [group]
    editions: list[ScannedEvent] = []
    played: dict[str, set[str]] = {}  # the latest edition's rounds, by player
    for year, spans in sorted(by_year.items()):
        seats = [(span.round, _names(span)) for span in spans if year.isdigit()]
        if not editions or _starts_again(seats, played):
            editions.append(ScannedEvent(f"{group.name} {year}".strip()))
            played = {}
        editions[-1].spans += spans
        for number, names in seats:
            for name in names:
                played.setdefault(name, set()).add(number)
    for edition in editions:
        edition.spans.sort()
    return editions if len(editions) > 1 else [group]


def _names(span: Span) -> list[str]:
    tags = tags_of(span.text, span.start, span.moves)
    return [tags.get("white", ""), tags.get("black", "")]


def _starts_again(seats: list[tuple[str, list[str]]], played: dict[str, set[str]]) -> bool:
    """A postponed game repeats a round too, but its players had no game in that round."""
    rounds = set().union(*played.values())
    repeats = [
        number
        for number, names in seats
        if number in rounds
        and (played.keys().isdisjoint(names) or any(number in played.get(n, ()) for n in names))
    ]
    return "1" in repeats and 2 * len(repeats) > len(seats)
