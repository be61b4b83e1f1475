"""A Swiss's set-up and a bracket, between players by index and players by name."""

from mcdesk.errors import InputError
from mcdesk.formats.saved import records
from mcdesk.formats.saved.records import AWARD_WORDS, AWARDS
from mcdesk.tournament.bracket import Bracket, WentThrough
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.swiss_setup import KeptApart, SwissSetup, VirtualPoints
from mcdesk.wording import say

MOST_SEATS = 4096


def saved_setup(setup: SwissSetup, names: list[str]) -> records.SavedSwissSetup:
    return records.SavedSwissSetup(
        AWARD_WORDS[setup.bye_award],
        [
            records.SavedKeptApart([names[p] for p in k.players], k.first_round, k.last_round)
            for k in setup.kept_apart
        ],
        [
            records.SavedVirtualPoints(
                [names[p] for p in a.players], a.first_round, a.last_round, a.points
            )
            for a in setup.acceleration
        ],
        setup.seeded_as_listed,
        setup.top_seed_has_white,
        setup.tiebreak_edition,
    )


def setup_from(saved: records.SavedSwissSetup, index: dict[str, int]) -> SwissSetup:
    def span(
        record: records.SavedKeptApart | records.SavedVirtualPoints,
    ) -> tuple[tuple[int, ...], int, int]:
        players = tuple(index[name] for name in record.players)
        return players, ROUND.check(record.first_round), ROUND.check(record.last_round)

    return SwissSetup(
        AWARDS[saved.bye_award],
        tuple(KeptApart(*span(each)) for each in saved.kept_apart),
        tuple(VirtualPoints(*span(each), each.points) for each in saved.acceleration),
        saved.seeded_as_listed,
        saved.top_seed_has_white,
        saved.tiebreak_edition,
    )


def saved_bracket(bracket: Bracket, names: list[str]) -> records.SavedBracket:
    return records.SavedBracket(
        [None if player is None else names[player] for player in bracket.seats],
        list(bracket.lengths),
        bracket.third_place,
        [records.SavedWentThrough(each.round, names[each.player]) for each in bracket.went_through],
    )


def bracket_from(saved: records.SavedBracket, index: dict[str, int]) -> Bracket:
    if len(saved.seats) > MOST_SEATS:
        raise InputError(say("A bracket can have {most:,} seats at most.", most=MOST_SEATS))
    return Bracket(
        tuple(None if name is None else index[name] for name in saved.seats),
        tuple(saved.lengths),
        saved.third_place,
        tuple(WentThrough(ROUND.check(w.round), index[w.player]) for w in saved.went_through),
    )
