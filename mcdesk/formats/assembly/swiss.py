"""What a Swiss needs beyond its games: its set-up, and who is still in it."""

import datetime
from collections import Counter
from dataclasses import replace

from mcdesk.formats.assembly.entries import NO_POINTS
from mcdesk.formats.assembly.roster import Roster
from mcdesk.formats.listing.listing import Listing
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.swiss_setup import EDITIONS, baku
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count, shortlist

NEW_TIEBREAK_RULES = datetime.date(2026, 3, 1)
MISSED_TO_HAVE_LEFT = 2  # rounds in a row


def with_setup(tournament: Tournament, listing: Listing, roster: Roster) -> Tournament:
    is_old = listing.date and listing.date < NEW_TIEBREAK_RULES
    order = roster.starting_order
    setup = replace(
        listing.swiss,
        tiebreak_edition=listing.tiebreak_edition or (2024 if is_old else EDITIONS[-1]),
        seeded_as_listed=listing.swiss.seeded_as_listed or bool(order and not listing.verbatim),
    )
    seeding = order if order and setup.seeded_as_listed else setup.seeding(tournament.players)
    has_white = listing.top_seed_has_white
    if has_white is None:
        whites = {g.white: True for g in tournament.games if g.round == 1 and g.colours_known}
        blacks = {g.black: False for g in tournament.games if g.round == 1 and g.colours_known}
        has_white = next(
            filter(lambda seat: seat is not None, map((whites | blacks).get, seeding)), True
        )
    setup = replace(setup, top_seed_has_white=bool(has_white))
    if listing.baku and tournament.planned_rounds and not setup.acceleration:
        points = baku(seeding, tournament.planned_rounds, tournament.rules.scoring)
        setup = replace(setup, acceleration=points)
    return replace(tournament, swiss=setup)


def with_withdrawals(tournament: Tournament, listing: Listing, notes: list[str]) -> Tournament:
    """No format marks a withdrawal, so it shows only in the rounds that a player misses."""
    paired, to_come = tournament.paired_rounds, tournament.unpaired_rounds
    if not listing.entrants and not listing.verbatim:
        notes += _unexplained_absences(tournament)
    if not to_come and tournament.planned_rounds:
        return tournament
    last_seen = dict.fromkeys(range(len(tournament.players)), 0)
    for game in tournament.games:
        for player in (game.white, game.black):
            if game.outcome(player) is not Outcome.FORFEIT_LOSS:
                last_seen[player] = max(last_seen[player], game.round or paired)
    excused: Counter[int] = Counter()
    for bye in tournament.byes:
        if bye.award not in NO_POINTS or bye.left_over:
            last_seen[bye.player] = max(last_seen[bye.player], bye.round or paired)
        elif bye.round in to_come:
            excused[bye.player] += 1
    absent = {p for p, seen in last_seen.items() if paired - seen >= MISSED_TO_HAVE_LEFT}
    absent -= {p for g in tournament.games if g.round == paired for p in (g.white, g.black)}
    rounds = tournament.planned_rounds or 0
    gone = {
        player
        for player, count in excused.items()
        if count == len(to_come) and rounds - last_seen[player] >= MISSED_TO_HAVE_LEFT
    }
    if silent := [tournament.players[player].name for player in sorted(absent - gone)]:
        if listing.can_list_absences or listing.verbatim:
            notes.append(
                say(
                    "Absent from the last two rounds, but not withdrawn in the file, and so paired "
                    "again: {names}.",
                    names=shortlist(silent),
                )
            )
        else:
            gone |= absent
            notes.append(
                say(
                    "Absent from the last two rounds, and so taken to have withdrawn: {names}.",
                    names=shortlist(silent),
                )
            )
    return replace(
        tournament,
        players=tuple(
            replace(player, withdrawn=True) if index in gone else player
            for index, player in enumerate(tournament.players)
        ),
        byes=tuple(b for b in tournament.byes if not (b.player in gone and b.round in to_come)),
    )


def _unexplained_absences(tournament: Tournament) -> list[str]:
    """A list of games has no row for a bye, and a broadcast may show only the top boards."""
    seats = Counter(player for game in tournament.games for player in (game.white, game.black))
    seats.update(bye.player for bye in tournament.byes)
    rounds = len({game.round for game in tournament.games} - {None})
    names = [p.name for index, p in enumerate(tournament.players) if seats[index] < rounds]
    note = say_count(
        "{count:,} player has rounds with neither a game nor a bye, which score nothing: {names}.",
        "{count:,} players have rounds with neither a game nor a bye, which score nothing: "
        "{names}.",
        len(names),
        names=shortlist(names, 5),
    )
    return [note] if names else []
