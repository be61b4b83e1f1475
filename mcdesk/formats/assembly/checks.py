"""What the user should know about a listing, though nothing had to be assumed."""

from collections import Counter
from collections.abc import Iterator, Mapping

from mcdesk.formats.assembly.play_off import score_units
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import counted, shortlist

_RULINGS = (Result.BOTH_LOSE, Result.ONLY_WHITE_DRAWS, Result.ONLY_BLACK_DRAWS)


def remarks(tournament: Tournament) -> Iterator[str]:
    games, players = tournament.games, tournament.players
    rounds = sum(game.round is None for game in games)
    colours = sum(not game.colours_known for game in games)
    unknown = {"rounds": rounds, "colours": colours}
    for what, count in ({"rounds and colours": rounds} if rounds == colours else unknown).items():
        if count:
            share = "every game" if count == len(games) else counted(count, "game")
            yield f"The file leaves the {what} of {share} unknown."
    if (first := min((game.round or 1 for game in games), default=1)) > 1:
        yield f"The file starts at round {first}, so earlier points are missing."
    if unrated := [player.name for player in players if player.rating is None]:
        everyone = len(unrated) == len(players)
        yield (
            "The file gives no ratings." if everyone else f"No rating for {shortlist(unrated, 5)}."
        )
    if rulings := [
        f"{tournament.pairing(game)} ({game.result.symbol})"
        for game in games
        if game.result in _RULINGS
    ]:
        yield f"Less than the full point was given out in {shortlist(rulings)}."
    load = Counter((g.round, player) for g in games if g.round for player in (g.white, g.black))
    busy = [f"{players[p].name} in round {number}" for (number, p), n in load.items() if n > 1]
    if 2 * len(busy) > len(load):
        yield "Players have more than one game in a round. All of them count."
    elif busy:
        yield f"More than one game in a round, all of which count: {shortlist(busy, 6)}."


def wrong_totals(tournament: Tournament, printed: Mapping[int, float]) -> Iterator[str]:
    scoring = tournament.rules.scoring
    units = score_units(tournament.games, scoring)
    ahead: Counter[int] = Counter()  # programs differ on counting the bye of a round to come
    for bye in tournament.byes:
        is_ahead = (bye.round or 0) > tournament.latest_round
        (ahead if is_ahead else units)[bye.player] += scoring.units(bye.award)
    wrong = [
        f"{tournament.players[player].name} ({total:g} printed, {points:g} counted)"
        for player, total in printed.items()
        if (points := scoring.points(units[player] + ahead[player])) != total
        and scoring.points(units[player]) != total
    ]
    if wrong and any(printed.values()):
        yield f"Printed totals differ from the results, which are used: {shortlist(wrong, 20)}."
