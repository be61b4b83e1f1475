"""One event of a PGN, from its games' tags."""

import contextlib
import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import lru_cache, partial

from mcdesk.errors import InputError
from mcdesk.formats.listing.clock import parse_date, speed_of
from mcdesk.formats.listing.details import parse_details
from mcdesk.formats.listing.listing import Event, GameRole, ListedGame, Listing, Person
from mcdesk.formats.listing.own_facts import KEYS, read_own_facts
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.sides import add_game
from mcdesk.formats.listing.spelling import (
    by_forfeit,
    parse_rating,
    parse_result,
    parse_round,
    standard_result,
)
from mcdesk.formats.listing.statements import role_named, state_system
from mcdesk.formats.pgn import broadcast
from mcdesk.formats.pgn.moves import told_apart
from mcdesk.formats.pgn.scan import TAG, ScannedEvent, Span, scan, tags_of, unescaped
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.result import USUAL_RESULTS, Result
from mcdesk.tournament.systems.catalogue import ARENA, ROUND_ROBIN, SWISS, TEAMS
from mcdesk.tournament.tournament import GAMES
from mcdesk.wording import say, say_count, shortlist

_ENDING = re.compile(r"(?:^|[\s}])(1-0|0-1|1/2-1/2)\s*$")
_NAMED_ROUND = re.compile(r"\b(?:round|ronde|runde|game)[- ](\d{1,4})\b", re.IGNORECASE)
_OWN_TAGS = {key: "mcdesk" + key.replace("_", "") for key in KEYS}
_DATE_TAGS = ("eventdate", "date", "utcdate")
_details = lru_cache(maxsize=4096)(parse_details)
_NOT_PLAYED = ("forfeit", "unplayed", "default", "walkover")


def is_pgn(text: str) -> bool:
    names = {match[1].lower() for match in TAG.finditer(text, 0, 20_000)}
    return bool(names & {"event", "white", "black"})


def events(texts: Sequence[str]) -> Generator[float, None, list[Event]]:
    groups = yield from scan(texts)
    if not groups:
        raise InputError(say('There is no game here: PGN has tags such as [White "Ada"].'))
    return [Event(group.name, len(group.spans), partial(_read, group)) for group in groups]


def _read(group: ScannedEvent) -> Listing:
    GAMES.check(len(group.spans))
    listing = Listing(group.name)
    nameless, disputed, without_moves = [], [], []
    dates, games, spans, round_names = set(), [], list[Span](), []
    for span, tags in _latest_versions(group.spans):
        place, text = Place(0, span.line), span.text
        role = span.role if span.role is not GameRole.MAIN else _role(listing, tags)
        if broadcast.is_placeholder(tags):
            number = _round(tags) if role is GameRole.MAIN else None
            listing.announced_rounds = max(listing.announced_rounds, number or 0)
            continue
        ending = _ENDING.search(text[max(span.moves, span.end - 100) : span.end])
        with place.blamed():
            _read_statements(listing, tags)
            white, black = _person(tags, "white"), _person(tags, "black")
            result = _result(tags, ending[1] if ending else None)
        if not listing.verbatim and {white.name, black.name} & {"?", ""}:
            nameless.append(str(span.line))
            continue
        if ending and result in USUAL_RESULTS and result is not Result(ending[1]):
            disputed.append(str(span.line))
        if result in USUAL_RESULTS and text.find("1.", span.moves, span.end) < 0:
            without_moves.append(str(span.line))
        dates.add(next((tags[key] for key in _DATE_TAGS if tags.get(key, "")[:1].isdigit()), ""))
        listing.is_relayed = listing.is_relayed or (not spans and broadcast.is_relayed(tags))
        spans.append(span)
        games.append(_game(place, tags, (white, black), result)._replace(role=role))
        round_names.append(broadcast.RoundNames.of(tags))
    rounds = broadcast.true_rounds([game.round for game in games], round_names)
    games = [game._replace(round=number) for game, number in zip(games, rounds, strict=True)]
    for game in told_apart(games, spans):
        add_game(listing, game)
    if listing.announced_rounds and not games:
        raise InputError(say("No round of this event has been paired yet."))
    if 2 * len(without_moves) >= sum(game.result in USUAL_RESULTS for game in listing.games):
        without_moves = []  # a file of results only
    listing.notes += _notes(nameless, disputed, without_moves)
    listing.date = min(filter(None, map(parse_date, dates)), default=None)
    # The slowest, since tie-breaks are faster, and may be most of a knockout's games.
    speeds = {game.speed for game in listing.games if game.role is GameRole.MAIN}
    listing.speed = listing.speed or next((speed for speed in Speed if speed in speeds), None)
    return listing


def _latest_versions(spans: Sequence[Span]) -> Iterable[tuple[Span, dict[str, str]]]:
    """A broadcast's stream sends a game again with each move, and when it is corrected."""
    latest = {}
    for index, span in enumerate(spans):
        raw = tags_of(span.text, span.start, span.moves)
        tags = {name: unescaped(value) for name, value in raw.items()}
        latest[broadcast.game_id(tags) or index] = span, tags
    return latest.values()


def _game(
    place: Place, tags: dict[str, str], people: tuple[Person, Person], result: Result | None
) -> ListedGame:
    turn = re.fullmatch(r"\d+\.(\d{1,4})", tags.get("round", ""))
    return ListedGame(
        place,
        *people,
        _round(tags),
        result,
        colours_known=tags.get("mcdeskcolours") != "unknown",
        speed=speed_of(tags.get("timecontrol", ""), in_seconds=True),
        turn=int(turn[1]) if turn else None,
    )


def _notes(nameless: list[str], disputed: list[str], without_moves: list[str]) -> Iterator[str]:
    """Each list has the lines on which its games start."""
    if nameless:
        yield say_count(
            "Left out for want of a player's name: {count:,} game (line {lines}).",
            "Left out for want of a player's name: {count:,} games (lines {lines}).",
            len(nameless),
            lines=shortlist(nameless),
        )
    if disputed:
        yield say_count(
            "The Result tag is used where the moves end in another result: {count:,} game "
            "(line {lines}).",
            "The Result tag is used where the moves end in another result: {count:,} games "
            "(lines {lines}).",
            len(disputed),
            lines=shortlist(disputed),
        )
    if without_moves:
        yield say_count(
            "Counted as played, though without moves and so perhaps forfeited: {count:,} game "
            "(line {lines}).",
            "Counted as played, though without moves and so perhaps forfeited: {count:,} games "
            "(lines {lines}).",
            len(without_moves),
            lines=shortlist(without_moves),
        )


def _person(tags: dict[str, str], colour: str) -> Person:
    if colour not in tags:
        raise InputError(say("The game here has no readable {tag} tag.", tag=colour.title()))
    rating = None
    with contextlib.suppress(InputError):  # engines and servers write ratings of any size
        rating = parse_rating(tags.get(f"{colour}elo") or tags.get(f"{colour}rating", ""))

    def tag(*names: str) -> str:
        return next(filter(None, (tags.get(colour + name) for name in names)), "")

    details = _details(
        tag("fideid"),
        tag("title"),
        tag("fed", "federation", "country"),
        tag("birthyear", "born"),
        tag("sex"),
        tag("kfactor"),
    )
    number = re.fullmatch(r"\d{1,4}", tags.get(f"mcdesk{colour}no", ""))
    return Person(tags[colour], rating, details, int(number[0]) if number else None, tag("team"))


def _result(tags: dict[str, str], ending: str | None) -> Result | None:
    result = parse_result(tags.get("result", "")) or parse_result(ending or "")
    exact = parse_result(tags.get("mcdeskresult", ""))
    if exact and standard_result(exact) == standard_result(result):
        return exact
    if result and tags.get("termination", "").casefold() in _NOT_PLAYED:
        return by_forfeit(result)
    return result


def _labels(tags: dict[str, str]) -> str:
    """The words by which a broadcast names this game's round."""
    labels = tags.get("round", ""), tags.get("stage", ""), broadcast.round_name(tags)
    return " ".join([*labels, broadcast.slugs(tags).round])


def _round(tags: dict[str, str]) -> int | None:
    with contextlib.suppress(InputError):  # the tag is free text
        if (number := parse_round(tags.get("round", ""))) or "mcdesksystem" in tags:
            return number
    named = _NAMED_ROUND.search(f"{_labels(tags)} {tags.get('event', '')}")
    return int(named[1]) or None if named else None


def _role(listing: Listing, tags: dict[str, str]) -> GameRole:
    own_event = tags.get("event", "") if role_named(listing.name) is GameRole.MAIN else ""
    return role_named(f"{_labels(tags)} {'' if broadcast.is_chapter(tags) else own_event}")


def _read_statements(listing: Listing, tags: dict[str, str]) -> None:
    if re.fullmatch(r"\d{1,4}", tags.get("eventrounds", "")):
        listing.planned_rounds = int(tags["eventrounds"]) or None
    kind = tags.get("eventtype", "").casefold()
    if "mcdesksystem" in tags:
        read_own_facts(listing, {key: tags.get(tag, "") for key, tag in _OWN_TAGS.items()})
    elif kind.startswith("tourn"):  # ChessBase's word for all-play-all
        listing.system = ROUND_ROBIN
    elif kind.startswith("team"):
        listing.system = TEAMS
    elif "lichess.org/tournament/" in tags.get("event", "") + tags.get("site", ""):
        listing.system = ARENA
    elif "lichess.org/swiss/" in tags.get("event", "") + tags.get("site", ""):
        listing.system = SWISS
    else:
        state_system(listing, kind)
