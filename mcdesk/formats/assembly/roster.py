"""Decides who the players are, from every way in which the file writes their names."""

import functools
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from mcdesk.errors import InputError
from mcdesk.formats.listing.details import Details
from mcdesk.formats.listing.listing import Entrant, Listing, Person
from mcdesk.formats.listing.names import identity, same_person, similar_pairs
from mcdesk.formats.listing.place import Place
from mcdesk.tournament.player import Player
from mcdesk.tournament.tournament import PLAYERS
from mcdesk.wording import say, shortlist

NamePair = tuple[str, str]
Spelling = tuple[str, int | None]  # a name and a FIDE id

MOST_QUESTIONS = 50


@dataclass(eq=False)
class _Someone:
    place: Place
    spellings: list[Spelling]
    entrant: Entrant | None = None
    rounds: set[int] = field(default_factory=set)
    opponents: set[Spelling] = field(default_factory=set)

    @property
    def name(self) -> str:
        return self.spellings[0][0]

    @property
    def fide_id(self) -> int | None:
        return next((fide_id for _, fide_id in self.spellings if fide_id), None)

    def could_be(self, other: "_Someone") -> bool:
        return not (
            (self.entrant and other.entrant)
            or (self.fide_id and other.fide_id and self.fide_id != other.fide_id)
            or not self.opponents.isdisjoint(other.spellings)
        )

    def absorb(self, other: "_Someone") -> None:
        self.spellings += other.spellings
        self.entrant = self.entrant or other.entrant
        self.rounds |= other.rounds
        self.opponents |= other.opponents


class Roster:
    """`agreed` are similar names that the user has said are one person."""

    def __init__(self, listing: Listing, agreed: Iterable[NamePair] = ()) -> None:
        self.notes: list[str] = []
        people = self._merge_spellings(_everyone(listing), listing.verbatim)
        PLAYERS.check(len(people))
        self.similar = [] if listing.verbatim else _similar(people)
        people = self._merge_agreed(people, list(agreed))
        self._index = {key: i for i, someone in enumerate(people) for key in someone.spellings}
        mentions = self._mentions(len(people), listing)
        numbers = [next((each.number for each in own if each.number), 0) for own in mentions]
        self.players = tuple(
            replace(
                player,
                start_points=listing.start_points.get(number or at, 0.0),
                withdrawn=player.withdrawn or (number or at) in listing.withdrawn_numbers,
            )
            for at, (player, number) in enumerate(
                zip(self._players(people, mentions), numbers, strict=True), start=1
            )
        )
        is_numbered = len({*numbers} - {0}) == len(people)
        # The players by the file's start numbers, if it gives everyone one.
        self.starting_order = sorted(range(len(people)), key=numbers.__getitem__) * is_numbered

    def index(self, person: Person) -> int:
        return self._index[person.name, person.details.fide_id]

    def _merge_spellings(self, everyone: list[_Someone], verbatim: bool) -> list[_Someone]:
        people: list[_Someone] = []
        by_key: dict[object, list[_Someone]] = defaultdict(list)
        for new in everyone:
            key = new.name.casefold() if verbatim else identity(new.name)
            alike = [old for old in by_key[key] if same_person(old.name, new.name)]
            alike.sort(key=lambda old: old.name.casefold() != new.name.casefold())
            same_id = by_key[new.fide_id] if new.fide_id and not verbatim else []
            known = next((old for old in (*same_id, *alike) if _is_same(old, new)), None)
            if known:
                known.absorb(new)
            else:
                people.append(new)
                if len(people) > PLAYERS.high:
                    raise new.place.problem(
                        say("An event can have {most:,} players at most.", most=PLAYERS.high)
                    )
            for each in (key, new.fide_id):
                if each and known not in by_key[each]:
                    by_key[each].append(known or new)
        spelled = [list(dict.fromkeys(name for name, _ in each.spellings)) for each in people]
        if merged := [" = ".join(f"'{n}'" for n in names) for names in spelled if len(names) > 1]:
            self.notes.append(say("Read as one player each: {names}.", names=shortlist(merged)))
        return people

    @staticmethod
    def _merge_agreed(people: list[_Someone], agreed: list[NamePair]) -> list[_Someone]:
        owner = {name: someone for someone in people for name, _ in someone.spellings}
        for first, second in agreed:
            if unknown := [name for name in (first, second) if name not in owner]:
                raise InputError(say("No player is called '{name}'.", name=unknown[0]))
            kept, gone = owner[first], owner[second]
            if kept is not gone:
                if not kept.could_be(gone):
                    raise InputError(
                        say(
                            "The file has '{first}' and '{second}' as two people.",
                            first=first,
                            second=second,
                        )
                    )
                kept.absorb(gone)
                people.remove(gone)
                owner = {name: kept if old is gone else old for name, old in owner.items()}
        return people

    def _mentions(self, count: int, listing: Listing) -> list[list[Person]]:
        """For each player, the different things that the file says of them."""
        everyone = [entrant.person for entrant in listing.entrants]
        everyone += [person for game in listing.games for person in (game.white, game.black)]
        mentions: list[list[Person]] = [[] for _ in range(count)]
        for person in dict.fromkeys(everyone + [bye.person for bye in listing.byes]):
            mentions[self.index(person)].append(person)
        return mentions

    def _players(self, people: list[_Someone], mentions: list[list[Person]]) -> tuple[Player, ...]:
        players, taken, changing = [], set(), []
        for number, (someone, own) in enumerate(zip(people, mentions, strict=True), start=1):
            name, entrant = someone.name, someone.entrant
            if name.casefold() in taken:
                name = f"{name} ({someone.fide_id or number})"
                self.notes.append(
                    say(
                        "Two players are called {old}; one is now {new}.",
                        old=someone.name,
                        new=name,
                    )
                )
            taken.add(name.casefold())
            ratings = [person.rating for person in own if person.rating]
            changing += [name] if len({*ratings}) > 1 else []
            rapid, blitz = (entrant.rapid_rating, entrant.blitz_rating) if entrant else (None, None)
            details = functools.reduce(Details.filled_from, (person.details for person in own))
            with someone.place.blamed():
                players.append(
                    Player(name, next(iter(ratings), None), rapid, blitz, **details.known)
                )
        if changing:
            self.notes.append(
                say("The first of several ratings is used for {names}.", names=shortlist(changing))
            )
        return tuple(players)


def _is_same(old: _Someone, new: _Someone) -> bool:
    if old.name.casefold() == new.name.casefold():  # even if they meet, which is then refused
        return not (old.fide_id and new.fide_id and old.fide_id != new.fide_id)
    return old.could_be(new)


def _everyone(listing: Listing) -> list[_Someone]:
    everyone: dict[Spelling, _Someone] = {}

    def meet(person: Person, place: Place) -> _Someone:
        key = person.name, person.details.fide_id
        return everyone.get(key) or everyone.setdefault(key, _Someone(place, [key]))

    for entrant in listing.entrants:
        meet(entrant.person, entrant.place).entrant = entrant
    for game in listing.games:
        for person, opponent in ((game.white, game.black), (game.black, game.white)):
            someone = meet(person, game.place)
            someone.opponents.add((opponent.name, opponent.details.fide_id))
            someone.rounds.update([game.round] if game.round else [])
    for bye in listing.byes:
        meet(bye.person, bye.place).rounds.update([bye.round] if bye.round else [])
    return list(everyone.values())


def _similar(people: list[_Someone]) -> list[NamePair]:
    """Nobody plays themselves or two games at once, which settles most likenesses."""
    if all(someone.entrant for someone in people):
        return []
    pairs = ((people[a], people[b]) for a, b in similar_pairs([each.name for each in people]))
    return [
        (first.name, second.name)
        for first, second in pairs
        if first.could_be(second) and first.rounds.isdisjoint(second.rounds)
    ][:MOST_QUESTIONS]
