"""Holds a reading against what the file says of itself: its totals and its counts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from mcdesk.formats.listing.listing import GameRole, Listing
from mcdesk.formats.listing.names import identity
from mcdesk.formats.words.headings import NUMBER_OF, STATED_COUNTS
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.scoring import Scoring
from mcdesk.wording import say, shortlist

OTHER_SCORINGS = (Scoring(3.0, 1.0), Scoring(2.0, 1.0), Scoring(3.0, 2.0, 1.0))

_FORFEITS = (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS)
_STATED = {
    what: re.compile(
        rf"\W*(?:(?:(?:{NUMBER_OF}) )?(?:{words}) ?[:,;= ] ?(\d{{1,5}})\W*$"
        rf"|(\d{{1,5}}) (?:{words})(?:$|[:,;]))",
        re.IGNORECASE,
    )
    for what, words in STATED_COUNTS.items()
}


class Records:
    """Each entrant's outcomes, in games and in byes."""

    def __init__(self, listing: Listing) -> None:
        games, byes = defaultdict[str, Counter[Outcome]](Counter), defaultdict(list)
        for game in listing.games:
            if game.result and game.role is GameRole.MAIN:
                games[game.white.name][game.result.white] += 1
                games[game.black.name][game.result.black] += 1
        for bye in listing.byes:
            byes[bye.person.name].append(bye.award or Outcome.LOSS)
        self.entrants = listing.entrants
        # Entrants of a crosstable may differ only in the order of their names.
        key = str if {e.person.name for e in listing.entrants} >= set(games) else identity
        played = defaultdict[object, Counter[Outcome]](Counter)
        unplayed = defaultdict[object, list[Outcome]](list)
        for name, outcomes in games.items():
            played[key(name)].update(outcomes)
        for name, awards in byes.items():
            unplayed[key(name)] += awards
        self.games = [played[key(each.person.name)] for each in self.entrants]
        self.byes = [Counter(unplayed[key(each.person.name)]) for each in self.entrants]

    def misfits(self, scoring: Scoring) -> int:
        """How many printed totals differ from the results."""
        totals = (
            scoring.points(sum(scoring.units(each) * n for each, n in (games + byes).items()))
            for games, byes in zip(self.games, self.byes, strict=True)
        )
        printed = (entrant.printed_points for entrant in self.entrants)
        return sum(p not in (None, total) for p, total in zip(printed, totals, strict=True))


def has_totals(listing: Listing) -> bool:
    return any(entrant.printed_points for entrant in listing.entrants)


def fit_to_totals(listing: Listing) -> int:
    """Counts the printed totals that differ, unless a scoring or a bye's worth explains all."""
    if not has_totals(listing) or listing.verbatim:
        return 0
    records = Records(listing)
    misfits = records.misfits(listing.rules.scoring)
    for scoring in OTHER_SCORINGS if misfits > 1 and not listing.scoring else ():
        if not records.misfits(scoring):
            listing.scoring = scoring
            listing.notes.append(scoring_note(scoring))
            return 0
    return 0 if misfits and _scored_byes_fit(listing) else misfits


def _scored_byes_fit(listing: Listing) -> bool:
    """Gives the byes without a score the one with which every total is right, if there is one."""
    if all(bye.award for bye in listing.byes):
        return False
    scoring = listing.rules.scoring
    for award, points in ((Outcome.WIN, scoring.win), (Outcome.DRAW, scoring.draw)):
        byes = [bye._replace(award=bye.award or award) for bye in listing.byes]
        if not Records(replace(listing, byes=byes)).misfits(scoring):
            listing.byes = byes
            listing.notes.append(
                say("A bye without a score counts {points:g}, as the totals show.", points=points)
            )
            return True
    return False


def scoring_note(scoring: Scoring) -> str:
    return say(
        "The scores are read as {win:g} for a win, {draw:g} for a draw and {loss:g} for a loss.",
        win=scoring.win,
        draw=scoring.draw,
        loss=scoring.loss,
    )


def wrong_counts(listing: Listing, lines: Iterable[str]) -> Iterator[str]:
    """`lines` stand around the table. Programs differ on counting byes and forfeits."""
    if any(e.printed_games is not None or e.printed_wins is not None for e in listing.entrants):
        yield from _wrong_records(Records(listing))
    for line in lines:
        if stated := _stated("players", line):
            count = len(listing.entrants) or len(set(map(identity, listing.names)))
            if stated != count:
                yield say(
                    "The file speaks of {stated:,} players, but {count:,} were read.",
                    stated=stated,
                    count=count,
                )
        # A small number may be the games of each player.
        elif (stated := _stated("games", line)) and stated > len(listing.games):
            yield say(
                "The file speaks of {stated:,} games, but {count:,} were read.",
                stated=stated,
                count=len(listing.games),
            )


def _stated(what: str, line: str) -> int | None:
    match = _STATED[what].match(line)
    return int(match[1] or match[2]) if match else None


def _wrong_records(records: Records) -> Iterator[str]:
    wrong = []
    for entrant, games, byes in zip(records.entrants, records.games, records.byes, strict=True):
        every = games + byes
        played = games.total() - sum(games[each] for each in _FORFEITS)
        most_wins = every[Outcome.WIN] + every[Outcome.FORFEIT_WIN] + every[Outcome.ARMAGEDDON_WIN]
        if entrant.printed_games not in (None, *range(played, every.total() + 1)) or (
            entrant.printed_wins not in (None, *range(games[Outcome.WIN], most_wins + 1))
        ):
            wrong.append(entrant.person.name)
    if wrong:
        yield say(
            "The printed number of games or wins differs from the results for {names}.",
            names=shortlist(wrong, 6),
        )
