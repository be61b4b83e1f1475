"""What the user should know about a listing, though nothing had to be assumed."""

from collections import Counter
from collections.abc import Iterator, Mapping

from mcdesk.formats.assembly.play_off import score_units
from mcdesk.tournament.game import games_per_round
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count, shortlist

_RULINGS = (Result.BOTH_LOSE, Result.ONLY_WHITE_DRAWS, Result.ONLY_BLACK_DRAWS)


def remarks(tournament: Tournament, in_matches: bool) -> Iterator[str]:
    games, players = tournament.games, tournament.players
    yield from () if in_matches else _unknowns(tournament)
    if (first := min((game.round or 1 for game in games), default=1)) > 1:
        yield say("The file starts at round {round}, so earlier points are missing.", round=first)
    unrated = [p.name for p in players if not (p.rating or p.rapid_rating or p.blitz_rating)]
    if len(unrated) == len(players):
        yield say("The file gives no ratings.")
    elif unrated:
        yield say("No rating for {names}.", names=shortlist(unrated, 5))
    if rulings := [
        f"{tournament.pairing(game)} ({game.result.symbol})"
        for game in games
        if game.result in _RULINGS
    ]:
        yield say("Less than the full point was given out in {games}.", games=shortlist(rulings))
    if not in_matches:
        yield from _busy_rounds(tournament)


def _busy_rounds(tournament: Tournament) -> Iterator[str]:
    games, players = tournament.games, tournament.players
    load = games_per_round(games)
    busy = [
        say("{name} in round {round}", name=players[player].name, round=number)
        for (number, player), count in load.items()
        if count > 1
    ]
    if 2 * len(busy) > len(load):
        yield say("Players have more than one game in a round. All of them count.")
    elif busy:
        yield say(
            "More than one game in a round, all of which count: {who}.", who=shortlist(busy, 6)
        )


def _unknowns(tournament: Tournament) -> Iterator[str]:
    rounds = sum(game.round is None for game in tournament.games)
    colours = sum(not game.colours_known for game in tournament.games)
    if rounds and rounds == colours:
        yield say_count(
            "The file leaves the round and colours of {count:,} game unknown.",
            "The file leaves the rounds and colours of {count:,} games unknown.",
            rounds,
        )
        return
    if rounds:
        yield say_count(
            "The file leaves the round of {count:,} game unknown.",
            "The file leaves the rounds of {count:,} games unknown.",
            rounds,
        )
    if colours:
        yield say_count(
            "The file leaves the colours of {count:,} game unknown.",
            "The file leaves the colours of {count:,} games unknown.",
            colours,
        )


def wrong_totals(tournament: Tournament, printed: Mapping[int, float]) -> Iterator[str]:
    scoring = tournament.rules.scoring
    units = score_units(tournament.games, scoring)
    units.update(dict(enumerate(tournament.start_units)))
    ahead: Counter[int] = Counter()  # programs differ on counting the bye of a round to come
    for bye in tournament.byes:
        is_ahead = (bye.round or 0) > tournament.latest_round
        (ahead if is_ahead else units)[bye.player] += scoring.units(bye.award)
    wrong = [
        say(
            "{name} ({printed:g} printed, {points:g} counted)",
            name=tournament.players[player].name,
            printed=total,
            points=points,
        )
        for player, total in printed.items()
        if (points := scoring.points(units[player] + ahead[player])) != total
        and scoring.points(units[player]) != total
    ]
    if wrong and any(printed.values()):
        yield say(
            "Printed totals differ from the results, which are used: {totals}.",
            totals=shortlist(wrong, 20),
        )
