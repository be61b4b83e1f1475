"""Several tables about one event: its games, its crosstable, its players and its standings."""

from collections import defaultdict
from collections.abc import Sequence

from mcdesk.formats.listing.listing import Entrant, GameRole, ListedGame, Listing
from mcdesk.formats.listing.names import identity
from mcdesk.formats.listing.place import Place
from mcdesk.formats.tables.shapes.game_row import mirrored
from mcdesk.wording import say, shortlist


def add_crosstable(listing: Listing, crosstable: Listing) -> None:
    """The list has rounds and colours, but it may hold only the last round, or only the next."""
    listed = defaultdict(list)
    for at, game in enumerate(listing.games):
        if game.role is GameRole.MAIN:
            listed[_pair(game)].append(at)
    games, added, disputed = list(listing.games), [], list[Place]()
    for game in sorted(crosstable.games, key=lambda game: game.result is None):
        own = listed[_pair(game)]
        same_round = [
            at
            for at in own
            if None in (game.round, games[at].round) or games[at].round == game.round
        ]
        agreeing = [at for at in same_round if _seen_as(game, games[at]).result is games[at].result]
        open_ = [at for at in same_round if games[at].result is None]
        if not same_round:
            added += [game] if game.result or game.round else []
            continue
        own.remove(at := (agreeing or open_ or same_round)[0])
        if not agreeing and open_:
            games[at] = games[at]._replace(result=_seen_as(game, games[at]).result)
        elif not agreeing and game.result:
            disputed.append(games[at].place)
    seats = {(identity(bye.person.name), bye.round): bye for bye in listing.byes}
    seats |= {(identity(bye.person.name), bye.round): bye for bye in crosstable.byes}
    listing.games, listing.byes = (
        [*sorted(added, key=lambda g: g.round or 0), *games],
        [*seats.values()],
    )
    listing.entrants = crosstable.entrants
    for stated in ("system", "planned_rounds", "scoring", "tiebreaks", "rating_list", "speed"):
        setattr(listing, stated, getattr(listing, stated) or getattr(crosstable, stated))
    listing.notes += [note for note in crosstable.notes if note not in listing.notes]
    if added:
        listing.notes.append(say("The crosstable and the list of games are read as one event."))
    if disputed:
        listing.notes.append(
            say(
                "The crosstable has other results than these games, which are used: {places}.",
                places=shortlist([*map(str, disputed)], 5),
            )
        )


def add_lists(listing: Listing, lists: Sequence[list[Entrant]]) -> None:
    """The first list gives the order. Totals come from the latest standings, which have most."""
    names = listing.names
    playing = set(map(identity, names))
    lists = [[each for each in own if identity(each.person.name) in playing] for own in lists]
    sources = [own for own in (listing.entrants, *lists) if own]
    if not sources:
        return
    latest = max(sources, key=lambda own: sum(each.printed_points or 0 for each in own))
    has_totals = any(each.printed_points for each in latest)
    entrants = [
        each if sources[0] is latest and has_totals else unranked(each) for each in sources[0]
    ]
    position = {identity(each.person.name): at for at, each in enumerate(entrants)}
    for own in sources[1:]:
        for new in own:
            at = position.setdefault(identity(new.person.name), len(entrants))
            entrants += [unranked(new)] * (at == len(entrants))
            entrants[at] = _completed(entrants[at], new, with_totals=own is latest and has_totals)
    listing.entrants = entrants
    unlisted = sorted(name for name in names if identity(name) not in position)
    if has_totals and 0 < 3 * len(unlisted) <= len(entrants):  # else it shows only the top
        listing.notes.append(
            say("In the games but not in the standings: {names}.", names=shortlist(unlisted, 5))
        )


def unranked(entrant: Entrant) -> Entrant:
    return Entrant(entrant.place, entrant.person, None, entrant.rapid_rating, entrant.blitz_rating)


def _completed(old: Entrant, new: Entrant, with_totals: bool) -> Entrant:
    person = old.person._replace(
        rating=old.person.rating or new.person.rating,
        details=old.person.details.filled_from(new.person.details),
        number=old.person.number or new.person.number,
    )
    return (new if with_totals else old)._replace(
        person=person,
        rapid_rating=old.rapid_rating or new.rapid_rating,
        blitz_rating=old.blitz_rating or new.blitz_rating,
    )


def _pair(game: ListedGame) -> frozenset[tuple[str, ...]]:
    return frozenset((identity(game.white.name), identity(game.black.name)))


def _seen_as(game: ListedGame, other: ListedGame) -> ListedGame:
    """With the players in the order of `other`."""
    return game if identity(game.white.name) == identity(other.white.name) else mirrored(game)
