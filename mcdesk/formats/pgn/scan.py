"""Finds a PGN's games and sorts them into events, in one pass that keeps only their positions."""

import re
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mcdesk.formats.listing.listing import GameRole
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.statements import role_named, without_role

# By the standard, or else with the unescaped quotes that some programs leave in a value.
_VALUE = r'(?>(?:[^"\\\r\n]++|\\.)*)|[^\r\n]{0,255}?'
_TAG = rf'\[[ \t]*+\w++[ \t]*+"(?:{_VALUE})"[ \t]*+\]'
TAG = re.compile(rf'\[[ \t]*+(\w++)[ \t]*+"({_VALUE})"[ \t]*+\]')
# Tags up to a repeat of the first, then all that is not a tag. A comment may hold anything.
_GAME = re.compile(
    rf"(?=\[[ \t]*+(\w++))({_TAG}(?>(?:\s*+(?!\[[ \t]*+\1\b){_TAG})*))"
    rf"(?>(?:[^\[{{;]++|\{{[^{{}}]*+\}}|;[^\r\n]*+|(?!{_TAG}).)*)"
)
# Lichess names a broadcast's game, not its event, in the Event tag.
CHAPTER = re.compile(
    r"(?:round|ronde|runde|game|day|rd?|tie-?breaks?|play-?offs?|armageddon)\b[^:]{0,30}: .+ - .+",
    re.IGNORECASE,
)
ROUND_SUFFIX = re.compile(
    r"[-–|:,( ]+(?:round|ronde|runde|rd\.?) ?(\d{1,4})\)?(?:: .+ - .+)?$", re.IGNORECASE
)
BROADCAST = re.compile(r"lichess\.org/broadcast/([^/]+)/([^/]*)")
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
    return {name.lower(): value for name, value in TAG.findall(text, start, end)}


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


def _games(texts: Sequence[str]) -> Iterator[tuple[re.Match[str], int, float]]:
    """Each with its line, and the share of the text before it."""
    line = 1
    for number, text in enumerate(texts):
        newline, counted_to = "\n" if "\n" in text else "\r", 0
        for game in _GAME.finditer(text):
            line += text.count(newline, counted_to, game.start())
            counted_to = game.start()
            yield game, line, (number + counted_to / len(text)) / len(texts)
        line += text.count(newline, counted_to)


def _event_of(tags: dict[str, str]) -> tuple[str, str]:
    """A key that the event's games share, and its name if this game has it."""
    event = tags.get("event", "").strip()
    if "mcdesksystem" in tags:
        return event, event
    if event in ("?", "-") or CHAPTER.fullmatch(event):
        event = ""
    name = tags.get("broadcastname") or tags.get("studyname") or ROUND_SUFFIX.sub("", event[:300])
    if url := tags.get("tournament"):  # chess.com calls every event "Live Chess"
        name = url.rstrip("/").rpartition("/")[2]
    if (section := tags.get("section", "?")) not in ("?", "") and section not in name:
        name = f"{name}, {section}"
    broadcast = BROADCAST.search(tags.get("broadcasturl") or tags.get("site", ""))
    if broadcast and "broadcastname" not in tags and broadcast[1] != "-":
        return broadcast[1], name
    return " ".join(name.casefold().split()), name


def _adopt_nameless(*both: ScannedEvent) -> bool:
    """Games without an event's name belong to the only named event if they are its players'."""
    nameless, named = sorted(both, key=lambda group: group.name)
    if nameless.players <= named.players:
        named.spans = sorted(named.spans + nameless.spans)
    return nameless.players <= named.players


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
    editions: list[ScannedEvent] = []
    rounds_seen: set[str] = set()
    for year, spans in sorted(by_year.items()):
        repeats = [span.round for span in spans if span.round in rounds_seen]
        if not editions or (year.isdigit() and "1" in repeats and 2 * len(repeats) > len(spans)):
            editions.append(ScannedEvent(f"{group.name} {year}".strip()))
            rounds_seen = set()
        editions[-1].spans += spans
        rounds_seen.update(span.round for span in spans if year.isdigit())
    for edition in editions:
        edition.spans.sort()
    return editions if len(editions) > 1 else [group]
