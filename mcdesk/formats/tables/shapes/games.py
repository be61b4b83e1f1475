"""A list of games, a row each."""

import re
from collections import Counter
from collections.abc import Iterator

from mcdesk.errors import InputError
from mcdesk.formats.listing.clock import parse_date
from mcdesk.formats.listing.listing import GameRole, ListedGame, Listing, Person
from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.listing.own_facts import read_own_facts, speed_stated
from mcdesk.formats.listing.sides import add_game
from mcdesk.formats.listing.spelling import parse_round, quoted
from mcdesk.formats.listing.statements import role_named
from mcdesk.formats.tables.guidance import ROUND
from mcdesk.formats.tables.shapes.game_lines import Line
from mcdesk.formats.tables.shapes.game_row import coloured, mirrored, people_in, result_in
from mcdesk.formats.tables.titles import titled
from mcdesk.formats.words.results import NOBODY_OR_A_NAME, NOT_YET_KNOWN
from mcdesk.tournament.result import Outcome
from mcdesk.wording import listed, say

_NOT_YET_KNOWN = re.compile(NOT_YET_KNOWN, re.IGNORECASE)


def read(name: str, lines: list[Line]) -> Listing:
    listing = titled(lines[0].table.block)
    listing.name, listing.is_games_table = name, True
    games = list(_games(listing, lines))
    if not listing.verbatim:
        games = _with_words_as_byes([*filter(_is_paired, games)], listing.notes)
    for game in games:
        add_game(listing, game)
    if any(line.columns.running_scores for line in lines) and not listing.verbatim:
        listing.notes.append(
            say("A number in brackets after a name is taken for the score so far.")
        )
    if not (listing.games or listing.byes):
        raise lines[0].row.place.problem(say("No row from here on names two players."))
    if lines[0].columns.result is None:
        listing.notes.append(say("The table has no column of results, so every game is unplayed."))
    return listing


def _games(listing: Listing, lines: list[Line]) -> Iterator[ListedGame]:
    rounds = [row.cell(c.round) for row, c, *_ in lines if all(map(row.cell, c.names))] or [""]
    written = [text for text in rounds if text]
    runs_on = bool(rounds[0]) and len(set(written)) == len(written) < len(rounds)
    carried, earlier_facts = None, dict[str, str]()
    for row, columns, number, role, *_ in lines:
        header = columns.header
        facts = {key: row.cell(column) for key, column in header.facts.items()}
        if facts != earlier_facts:
            with row.place.blamed():
                read_own_facts(listing, earlier_facts := facts)
        listing.date = listing.date or parse_date(row.cell(header.date_column))
        people = people_in(row, columns, listing.verbatim)
        if people is None:
            continue
        label = row.cell(columns.round)
        if role_named(label) is not GameRole.MAIN:
            role, label = role_named(label), ""
        try:
            number = parse_round(label) or number
        except InputError as error:
            number = columns.guidance.meaning(error, label, row.at(columns.round), ROUND)
        carried = number = number or (carried if runs_on and not listing.verbatim else None)
        result = result_in(row, columns, people)
        speed = speed_stated(facts["speed"]) if facts.get("speed") else None
        game = ListedGame(row.place, *people, number, result, role=role, speed=speed)
        yield coloured(game, row, columns)
    if runs_on and not listing.verbatim:
        listing.notes.append(say("A game without a round is taken to be in the round above it."))


def _is_paired(game: ListedGame) -> bool:
    return bool(game.result) or not any(
        map(_NOT_YET_KNOWN.fullmatch, (game.white.name, game.black.name))
    )


def _with_words_as_byes(games: list[ListedGame], notes: list[str]) -> list[ListedGame]:
    """'Frei' is a bye, unless it scores or has a rating. So is a word that never plays."""
    people = {person for game in games for person in (game.white, game.black)}
    names, rated = {p.name for p in people}, {p.name for p in people if p.rating}
    words = {name for name in names - rated if re.fullmatch(NOBODY_OR_A_NAME, name, re.IGNORECASE)}
    for game in games if words else ():
        if result := game.result:
            sides = (game.white, result.white), (game.black, result.black)
            lost = (Outcome.LOSS, Outcome.FORFEIT_LOSS)
            words -= {person.name for person, outcome in sides if outcome not in lost}
    idle = _never_playing(games) - words - rated
    if not any(name.islower() for name in names - idle - words):
        words |= {name for name in idle if name.islower()}
    notes += [
        say(
            "{name} has no result in any round. If that is a word for no opponent, write BYE.",
            name=quoted(name),
        )
        for name in sorted(idle - words)
    ]
    if not words:
        return games
    notes.append(say("Read as a bye, and not as a player: {words}.", words=listed(sorted(words))))
    return [
        game._replace(
            white=Person("bye") if game.white.name in words else game.white,
            black=Person("bye") if game.black.name in words else game.black,
        )
        for game in games
    ]


def _never_playing(games: list[ListedGame]) -> set[str]:
    """Names without any result, though several of their rounds have been played."""
    played = {person.name for game in games if game.result for person in (game.white, game.black)}
    begun = {game.round for game in games if game.result and game.round}
    waiting = Counter(
        person.name
        for game in games
        for person in (game.white, game.black)
        if game.round in begun and person.name not in played
    )
    return {name for name, count in waiting.items() if count > 1 and not is_bye(name)}


def each_once(games: list[ListedGame]) -> list[ListedGame]:
    """A table of players and opponents may list each game from both sides."""
    waiting: dict[object, ListedGame] = {}
    kept = []
    for game in games:
        other = game if game.colours_known else mirrored(game)
        first = waiting.pop((game.round, other.white.name, other.black.name), None)
        if first is None:
            waiting[game.round, game.white.name, game.black.name] = game
            kept.append(game)
        elif first.result is not other.result:
            raise game.place.problem(
                say(
                    "{white} and {black} have another result on {place}.",
                    white=game.white.name,
                    black=game.black.name,
                    place=first.place,
                )
            )
    return kept
