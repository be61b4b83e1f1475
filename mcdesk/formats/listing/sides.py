"""Crosstables and TRF write each game twice, once for each player. This makes one of the two."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.formats.listing.listing import Entrant, ListedBye, ListedGame, Listing
from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.spelling import CrosstableCell, result_of
from mcdesk.tournament.result import Outcome, Result, usual_result
from mcdesk.tournament.tournament import PLAYERS
from mcdesk.wording import say

_BYE_AWARDS = {
    Outcome.WIN: Outcome.WIN,
    Outcome.FORFEIT_WIN: Outcome.WIN,
    Outcome.LOSS: Outcome.LOSS,
    Outcome.FORFEIT_LOSS: Outcome.FORFEIT_LOSS,
}


class Side(NamedTuple):
    place: Place
    entrant: Entrant
    has_white: bool | None
    outcome: Outcome | None


def bye_award(outcome: Outcome | None) -> Outcome | None:
    return _BYE_AWARDS.get(outcome, Outcome.DRAW) if outcome else None


def add_game(listing: Listing, game: ListedGame) -> None:
    """A game against BYE is a bye."""
    white_is_bye, black_is_bye = is_bye(game.white.name), is_bye(game.black.name)
    if not (white_is_bye or black_is_bye):
        listing.games.append(game)
    elif not (white_is_bye and black_is_bye):
        outcome = game.result and (game.result.white if black_is_bye else game.result.black)
        person = game.white if black_is_bye else game.black
        listing.byes.append(ListedBye(game.place, person, game.round, bye_award(outcome)))


def joined(first: Side, second: Side, round_number: int | None) -> ListedGame:
    checkpoint()
    if first.has_white is not None and first.has_white == second.has_white:
        both = _both(first, second)
        raise first.place.problem(
            say("{both} cannot both have White.", both=both)
            if first.has_white
            else say("{both} cannot both have Black.", both=both)
        )
    if first.has_white is False or second.has_white:
        first, second = second, first
    result: Result | None = None
    if first.outcome and second.outcome:
        result = result_of(first.outcome, second.outcome)
        if result is None:
            raise first.place.problem(
                say(
                    "{both} contradict each other: they cannot score {one} and {other} in the "
                    "same game.",
                    both=_both(first, second),
                    one=first.outcome.value,
                    other=second.outcome.value,
                )
            )
    elif first.outcome:
        result = usual_result(first.outcome)
    elif second.outcome:
        result = usual_result(second.outcome).mirrored()
    known = first.has_white is not None or second.has_white is not None
    white, black = first.entrant.person, second.entrant.person
    return ListedGame(first.place, white, black, round_number, result, known)


def _both(first: Side, second: Side) -> str:
    return say(
        "{first} and {second} ({place})",
        first=first.entrant.person.name,
        second=second.entrant.person.name,
        place=second.place,
    )


def with_own_names(entrants: Sequence[Entrant], notes: list[str]) -> list[Entrant]:
    """Namesakes get a number, since a tournament tells its players apart by name."""
    PLAYERS.check(max(len(entrants), PLAYERS.low))
    uses: Counter[str] = Counter()
    distinct = []
    for entrant in entrants:
        name = entrant.person.name
        uses[name.casefold()] += 1
        if (count := uses[name.casefold()]) > 1:
            new = f"{name} ({count})"
            notes.append(
                say("Two players are called {old}; the later is now {new}.", old=name, new=new)
            )
            entrant = entrant._replace(person=entrant.person._replace(name=new))
        distinct.append(entrant)
    return distinct


def add_rounds(
    listing: Listing,
    numbers: Sequence[int],
    cells: Iterable[tuple[int, int, Place, CrosstableCell]],
) -> None:
    """`cells` are (round, index of the entrant, place, cell); `numbers` are what they go by."""
    index_of = {number: index for index, number in enumerate(numbers)}
    table = {(round_number, index): (place, cell) for round_number, index, place, cell in cells}
    games, byes = [], []
    for (round_number, index), (place, cell) in sorted(table.items()):
        entrant = listing.entrants[index]
        name = entrant.person.name
        if cell.opponent is None:
            if cell.outcome:
                byes.append(ListedBye(place, entrant.person, round_number, bye_award(cell.outcome)))
            continue
        other = index_of.get(cell.opponent)
        seat: dict[str, object] = {"round": round_number, "name": name, "number": cell.opponent}
        if other is None:
            raise place.problem(
                say(
                    "In round {round}, {name} meets number {number}, who is not in the list.",
                    **seat,
                )
            )
        if other == index:
            raise place.problem(
                say("In round {round}, {name} meets number {number}, which is their own.", **seat)
            )
        opponent = listing.entrants[other]
        other_place, mirror = table.get(
            (round_number, other), (opponent.place, CrosstableCell(None, None, None))
        )
        is_blank = mirror.opponent is None and mirror.outcome is None
        if mirror.opponent != numbers[index] and not is_blank:
            seat |= {"other": opponent.person.name, "number": mirror.opponent, "place": other_place}
            raise place.problem(
                say(
                    "In round {round}, {name} meets {other}, who meets number {number} ({place}).",
                    **seat,
                )
                if mirror.opponent
                else say(
                    "In round {round}, {name} meets {other}, who meets nobody ({place}).", **seat
                )
            )
        if index < other or is_blank:
            own = Side(place, entrant, cell.has_white, cell.outcome)
            theirs = Side(other_place, opponent, mirror.has_white, mirror.outcome)
            games.append(joined(own, theirs, round_number))
    listing.games, listing.byes = games, byes
