"""Reads pasted games, and finds their players in the open tournament."""

import re
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.listing.listing import GameRole, Listing
from mcdesk.formats.listing.names import player_finder
from mcdesk.formats.listing.omission import Omission
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.spelling import quoted
from mcdesk.formats.opening.source import open_source
from mcdesk.formats.tables.decorated_names import is_label
from mcdesk.formats.updating.likely_players import is_part_of, likely_players
from mcdesk.tournament.game import ROUND, Game
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, shortlist

LEAST_AGREEMENT = 0.75
_RESULT = r"(?:[01½]|1/2) ?[-–:] ?(?:[01½]|1/2)(?!\S)"
_WORD = r"[^\W\d_]{2}"


class PastedGame(NamedTuple):
    place: Place
    game: Game


class PastedBye(NamedTuple):
    player: int
    round: int | None
    award: Outcome | None


class PastedLines(NamedTuple):
    games: list[PastedGame]
    byes: list[PastedBye]
    strangers: list[InputError]  # one for each line that names someone else
    notes: list[str]
    is_whole_event: bool  # as a crosstable or a TRF is
    fits: bool  # most of its names are the open tournament's


def looks_like_games(text: str) -> bool:
    """Like 'Ada - Bram' or 'Ada 1-0 Bram', and so no cell of a table."""
    pattern = rf"{_WORD}.* (?:[-–—]|vs?\.?|{_RESULT}) .*{_WORD}|{_WORD}-{_WORD}.* {_RESULT}"
    lines = text[:10_000].splitlines()
    return any("\t" not in line and re.search(pattern, line[:200]) for line in lines)


def pasted_lines(tournament: Tournament, text: str) -> PastedLines:
    listing = _listing(text)
    games = [game for game in listing.games if game.role is GameRole.MAIN]
    people = [p for game in games for p in (game.white, game.black)]
    people += [bye.person for bye in listing.byes]
    names = [*dict.fromkeys(person.name for person in people)]
    index, notes = _players(tournament, names)
    notes += [note for note in listing.notes if isinstance(note, Omission)]
    is_whole_event = bool(listing.entrants) and not listing.is_games_table
    lines = PastedLines([], [], [], notes, is_whole_event, fits=2 * len(index) > len(names))
    for game in games:
        white, black = index.get(game.white.name), index.get(game.black.name)
        if white is None or black is None or white == black:
            stranger = game.white if white is None else game.black
            lines.strangers.append(_unknown(game.place, stranger.name))
        else:
            number = game.round if game.round and game.round <= ROUND.high else None
            own = Game(white, black, number, game.result, game.colours_known)
            lines.games.append(PastedGame(game.place, own))
    for bye in listing.byes:
        if bye.person.name in index:
            lines.byes.append(PastedBye(index[bye.person.name], bye.round, bye.award))
        else:
            lines.strangers.append(_unknown(bye.place, bye.person.name))
    if others := [str(game.place) for game in listing.games if game.role is not GameRole.MAIN]:
        notes.append(
            say("Play-offs and Armageddons are left out: {places}.", places=shortlist(others))
        )
    return lines


def is_same_event(tournament: Tournament, lines: PastedLines) -> bool:
    """Whether it repeats the results so far, as the same players' next event would not."""
    theirs = {line.game for line in lines.games}
    theirs |= {game.with_colours_swapped() for game in theirs}
    scores = {(game.white, game.black, game.result) for game in theirs}
    known = [(g.white, g.black, g.result) in scores for g in tournament.games if g.result]
    return lines.fits and sum(known) >= LEAST_AGREEMENT * len(known)


def _listing(text: str) -> Listing:
    """Two columns of names without a header would otherwise be a list of players."""
    try:
        listing = _only_event(text)
    except InputError:
        if (as_lines := _names_joined(text)) == text:
            raise
        return _only_event(as_lines)
    return listing if listing.games else _only_event(_names_joined(text))


def _only_event(text: str) -> Listing:
    events = open_source(text).events
    if len(events) != 1:
        raise InputError(say("The pasted text is not the games of one event."))
    return events[0].read()


def _names_joined(text: str) -> str:
    """Without a board's number, titles and ratings. Any other cell may be a result, and stays."""
    lines = []
    for line in text.split("\n"):
        cells = [cell.strip() for cell in re.split(r"[\t;]", re.sub(r"^\d+\.?[\t;]", "", line))]
        names = [c for c in cells if not (re.fullmatch(r"\d{3,4}|[-–]|", c) or is_label(c))]
        lines.append(" - ".join(names) if len(names) == 2 else line)
    return "\n".join(lines)


def _players(tournament: Tournament, names: list[str]) -> tuple[dict[str, int], list[str]]:
    """People type just a first or a family name."""
    find, players = player_finder(tournament.players), tournament.players
    index = {name: at for name in names if (at := find(name)) is not None}
    own = {at: player.name for at, player in enumerate(players)}
    likely = likely_players([name for name in names if name not in index], own)
    guesses = [
        say("'{theirs}' is {own}", theirs=name, own=own[at])
        for name, at in likely.items()
        if not is_part_of(name, own[at])
    ]
    note = say("Going by their spelling, {findings}.", findings=shortlist(guesses))
    return index | likely, [note] * bool(guesses)


def _unknown(place: Place, name: str) -> InputError:
    return place.problem(say("It is not clear which player {name} is.", name=quoted(name)))
