"""Crosstables and TRF write each game twice, once for each player. This makes one of the two."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mcdesk.formats.listing.listing import Entrant, ListedBye, ListedGame, Listing
from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.spelling import Pairing, result_of
from mcdesk.tournament.result import Outcome, Result, usual_result
from mcdesk.tournament.tournament import PLAYERS

_BYE_AWARDS = {
    Outcome.WIN: Outcome.WIN,
    Outcome.FORFEIT_WIN: Outcome.WIN,
    Outcome.LOSS: Outcome.LOSS,
    Outcome.FORFEIT_LOSS: Outcome.LOSS,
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
    if first.has_white is not None and first.has_white == second.has_white:
        colour = "White" if first.has_white else "Black"
        raise first.place.problem(f"{_both(first, second)} cannot both have {colour}.")
    if first.has_white is False or second.has_white:
        first, second = second, first
    result: Result | None = None
    if first.outcome and second.outcome:
        result = result_of(first.outcome, second.outcome)
        if result is None:
            raise first.place.problem(
                f"{_both(first, second)} contradict each other: they cannot score "
                f"{first.outcome.value} and {second.outcome.value} in the same game."
            )
    elif first.outcome:
        result = usual_result(first.outcome)
    elif second.outcome:
        result = usual_result(second.outcome).mirrored()
    known = first.has_white is not None or second.has_white is not None
    white, black = first.entrant.person, second.entrant.person
    return ListedGame(first.place, white, black, round_number, result, known)


def _both(first: Side, second: Side) -> str:
    return f"{first.entrant.person.name} and {second.entrant.person.name} ({second.place})"


def with_own_names(entrants: Sequence[Entrant], notes: list[str]) -> list[Entrant]:
    """Namesakes get a number, since a tournament tells its players apart by name."""
    PLAYERS.check(max(len(entrants), PLAYERS.low))
    uses: Counter[str] = Counter()
    distinct = []
    for entrant in entrants:
        name = entrant.person.name
        uses[name.casefold()] += 1
        if (count := uses[name.casefold()]) > 1:
            notes.append(f"Two players are called {name}; the later is now {name} ({count}).")
            entrant = entrant._replace(person=entrant.person._replace(name=f"{name} ({count})"))
        distinct.append(entrant)
    return distinct


def add_rounds(
    listing: Listing,
    numbers: Sequence[int],
    cells: Iterable[tuple[int, int, Place, Pairing]],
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
        if other is None or other == index:
            who = "who is not in the list" if other is None else "which is their own"
            raise place.problem(
                f"In round {round_number}, {name} meets number {cell.opponent}, {who}."
            )
        opponent = listing.entrants[other]
        other_place, mirror = table.get(
            (round_number, other), (opponent.place, Pairing(None, None, None))
        )
        is_blank = mirror.opponent is None and mirror.outcome is None
        if mirror.opponent != numbers[index] and not is_blank:
            instead = f"number {mirror.opponent}" if mirror.opponent else "nobody"
            raise place.problem(
                f"In round {round_number}, {name} meets {opponent.person.name}, "
                f"who meets {instead} ({other_place})."
            )
        if index < other or is_blank:
            own = Side(place, entrant, cell.has_white, cell.outcome)
            theirs = Side(other_place, opponent, mirror.has_white, mirror.outcome)
            games.append(joined(own, theirs, round_number))
    listing.games, listing.byes = games, byes
