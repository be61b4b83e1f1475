"""Decides who the players are, from every way in which the file writes their names."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from mcdesk.errors import InputError
from mcdesk.formats.listing.listing import Entrant, Listing, Person
from mcdesk.formats.listing.names import identity, same_person, similar_pairs
from mcdesk.formats.listing.place import Place
from mcdesk.tournament.player import Player
from mcdesk.tournament.tournament import PLAYERS
from mcdesk.wording import shortlist

NamePair = tuple[str, str]
Spelling = tuple[str, str]  # a name and a FIDE id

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
    def fide_id(self) -> str:
        return next((fide_id for _, fide_id in self.spellings if fide_id), "")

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
        self.players = self._players(people, listing)

    def index(self, person: Person) -> int:
        return self._index[person.name, person.fide_id]

    def _merge_spellings(self, everyone: list[_Someone], verbatim: bool) -> list[_Someone]:
        people: list[_Someone] = []
        by_key: dict[object, list[_Someone]] = defaultdict(list)
        for new in everyone:
            key = new.name.casefold() if verbatim else identity(new.name)
            alike = [old for old in by_key[key] if same_person(old.name, new.name)]
            alike.sort(key=lambda old: old.name.casefold() != new.name.casefold())
            same_id = by_key[new.fide_id] if new.fide_id else []
            known = next((old for old in (*same_id, *alike) if _is_same(old, new)), None)
            if known:
                known.absorb(new)
            else:
                people.append(new)
                if len(people) > PLAYERS.high:
                    raise new.place.problem(f"An event can have {PLAYERS.high:,} players at most.")
            for each in (key, new.fide_id):
                if each and known not in by_key[each]:
                    by_key[each].append(known or new)
        spelled = [list(dict.fromkeys(name for name, _ in each.spellings)) for each in people]
        if merged := [" = ".join(f"'{n}'" for n in names) for names in spelled if len(names) > 1]:
            self.notes.append(f"Read as one player each: {shortlist(merged)}.")
        return people

    @staticmethod
    def _merge_agreed(people: list[_Someone], agreed: list[NamePair]) -> list[_Someone]:
        owner = {name: someone for someone in people for name, _ in someone.spellings}
        for first, second in agreed:
            if unknown := [name for name in (first, second) if name not in owner]:
                raise InputError(f"No player is called '{unknown[0]}'.")
            kept, gone = owner[first], owner[second]
            if kept is not gone:
                if not kept.could_be(gone):
                    raise InputError(f"The file has '{first}' and '{second}' as two people.")
                kept.absorb(gone)
                people.remove(gone)
                owner = {name: kept if old is gone else old for name, old in owner.items()}
        return people

    def _players(self, people: list[_Someone], listing: Listing) -> tuple[Player, ...]:
        ratings: list[list[int]] = [[] for _ in people]
        mentions = [entrant.person for entrant in listing.entrants]
        mentions += [person for game in listing.games for person in (game.white, game.black)]
        for person in mentions + [bye.person for bye in listing.byes]:
            if person.rating:
                ratings[self.index(person)].append(person.rating)
        players, taken = [], set()
        for number, (someone, own) in enumerate(zip(people, ratings, strict=True), start=1):
            name, entrant = someone.name, someone.entrant
            if name.casefold() in taken:
                name = f"{name} ({someone.fide_id or number})"
                self.notes.append(f"Two players are called {someone.name}; one is now {name}.")
            taken.add(name.casefold())
            fast = (entrant.rapid_rating, entrant.blitz_rating) if entrant else (None, None)
            with someone.place.blamed():
                players.append(Player(name, own[0] if own else None, fast[0], fast[1]))
        if changing := [p.name for p, own in zip(players, ratings, strict=True) if len({*own}) > 1]:
            self.notes.append(f"The first of several ratings is used for {shortlist(changing)}.")
        return tuple(players)


def _is_same(old: _Someone, new: _Someone) -> bool:
    if old.name.casefold() == new.name.casefold():  # even if they meet, which is then refused
        return not (old.fide_id and new.fide_id and old.fide_id != new.fide_id)
    return old.could_be(new)


def _everyone(listing: Listing) -> list[_Someone]:
    everyone: dict[Spelling, _Someone] = {}

    def meet(person: Person, place: Place) -> _Someone:
        key = person.name, person.fide_id
        return everyone.get(key) or everyone.setdefault(key, _Someone(place, [key]))

    for entrant in listing.entrants:
        meet(entrant.person, entrant.place).entrant = entrant
    for game in listing.games:
        for person, opponent in ((game.white, game.black), (game.black, game.white)):
            someone = meet(person, game.place)
            someone.opponents.add((opponent.name, opponent.fide_id))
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
