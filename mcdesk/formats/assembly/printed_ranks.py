"""Where the ranks that a file prints differ from mcdesk's, and why."""

from collections import Counter
from collections.abc import Iterator, Mapping

from mcdesk.formats.assembly.roster import Roster
from mcdesk.formats.assembly.stated_tiebreaks import (
    agreement,
    are_stated,
    as_printed,
    under_other_editions,
)
from mcdesk.formats.listing.advice import Advice
from mcdesk.formats.listing.listing import Entrant, Listing
from mcdesk.tournament.ranking.standings import Standings, standings
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import listed, say, say_count

Entrants = Mapping[int, Entrant]  # by player


def differing_ranks(tournament: Tournament, listing: Listing, roster: Roster) -> Iterator[str]:
    entrants = {roster.index(each.person): each for each in listing.entrants}
    printed = {player: each.printed_rank for player, each in entrants.items() if each.printed_rank}
    if listing.verbatim or not printed or not any(game.result for game in tournament.games):
        return
    moments = [(each, standings(each)) for each in (as_printed(tournament), tournament)]
    then, table = min(moments, key=lambda moment: len(_misplaced(printed, moment[1])))
    shown = moments[-1][1]
    by_rank = sorted(printed, key=lambda player: (printed[player], -table.points[player]))
    points = [table.points[player] for player in by_rank]
    follow_points = points == sorted(points, reverse=True)
    if not follow_points and all(rank == entrants[p].person.number for p, rank in printed.items()):
        return  # some programs fill the column with the start numbers
    differing = [player for player in by_rank if printed[player] != shown.ranks[player]]
    if not differing:
        return
    example = (_misplaced(printed, shown) or differing)[0]
    finding = say_count(
        "{count:,} rank differs from the file's: {name} is {printed} there and {own} here.",
        "{count:,} ranks differ from the file's, such as {name}: {printed} there and {own} here.",
        len(differing),
        name=tournament.players[example].name,
        printed=printed[example],
        own=shown.ranks[example],
    )
    if table.ranks != shown.ranks:
        finding += " " + say(
            "The file's ranks leave out the byes of round {round}, which count here.",
            round=tournament.paired_rounds,
        )
    if not follow_points:
        reason = say("The file's ranks do not follow the points that its results give.")
    elif table.ranks != shown.ranks and not _misplaced(printed, table):
        reason = ""
    elif not _misplaced(printed, table):
        reason = say("The order is the same, but here players who stay level share their rank.")
    elif not are_stated(listing):
        reason = say("The event probably has other tie-breaks than those assumed here.")
    else:
        reason = _why_the_same_tiebreaks_differ(then, table, entrants, printed)
    note = f"{finding} {reason}".rstrip()
    yield Advice(note, reason.flag) if isinstance(reason, Advice) else note


def _misplaced(printed: Mapping[int, int], table: Standings) -> list[int]:
    """Those whose rank differs by more than the numbering of players who share one."""
    sharing = Counter(table.ranks)
    return [
        player
        for player in sorted(printed, key=lambda p: min(printed[p], table.ranks[p]))
        if not 0 <= printed[player] - table.ranks[player] < sharing[table.ranks[player]]
    ]


def _why_the_same_tiebreaks_differ(
    tournament: Tournament, table: Standings, entrants: Entrants, printed: Mapping[int, int]
) -> str:
    edition = tournament.swiss.tiebreak_edition
    for other in under_other_editions(tournament):
        if not _misplaced(printed, standings(other)):
            text = say(
                "The file counts unplayed rounds by FIDE's rules of {theirs}, and mcdesk by those "
                "of {own}. You can choose the file's among the tournament's rules.",
                theirs=other.swiss.tiebreak_edition,
                own=edition,
            )
            return Advice(text, f"--tiebreak-edition {other.swiss.tiebreak_edition}")
    columns = zip(*(each.printed_tiebreaks for each in entrants.values()), strict=False)
    values = [dict(zip(entrants, (value or 0 for value in c), strict=True)) for c in columns]
    if differing := [
        tiebreak.title
        for tiebreak, own in table.tiebreaks.items()
        if values
        and tiebreak is not TieBreak.DIRECT_ENCOUNTER
        and all(agreement(column, own) < 1 for column in values)
    ]:
        return say(
            "The file has other values for {tiebreaks}. Its program may count forfeits and byes "
            "in its own way.",
            tiebreaks=listed(differing),
        )
    return say(
        "By FIDE's rules, the file's tie-breaks give the order shown here. A play-off, a ruling "
        "or its program's way with forfeits may have changed that."
    )
