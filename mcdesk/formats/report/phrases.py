"""A tournament's state and results in words."""

from collections import defaultdict
from collections.abc import Mapping

from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.matches import matches
from mcdesk.tournament.progress import is_round_under_way, round_before, rounds_in_all
from mcdesk.tournament.questions.way_to_win import Way
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import is_over, open_games
from mcdesk.wording import phrase, say, say_count

OUTCOME_HEADINGS = {  # of a player's next game
    Outcome.WIN: phrase("Won"),
    Outcome.ARMAGEDDON_WIN: phrase("Drawn+"),
    Outcome.DRAW: phrase("Drawn"),
    Outcome.ARMAGEDDON_LOSS: phrase("Drawn−"),
    Outcome.LOSS: phrase("Lost"),
}
LAST_ROUNDS = (  # of a knockout, from the final back
    (phrase("after the final"), phrase("during the final")),
    (phrase("after the semi-finals"), phrase("during the semi-finals")),
    (phrase("after the quarter-finals"), phrase("during the quarter-finals")),
)


def event_in_words(tournament: Tournament) -> str:
    return say("{event}, {stage}", event=tournament.name, stage=stage_in_words(tournament))


def stage_in_words(tournament: Tournament) -> str:
    """'after round 7 of 14'."""
    left, latest = open_games(tournament).values(), tournament.latest_round
    is_open_ended = tournament.system.pairs_by_round and not tournament.planned_rounds
    if not tournament.begun_rounds:
        return say("before the first game")
    if is_over(tournament) and not is_open_ended:
        return say("final standings")
    if tournament.system.has_bracket:
        return _stage_in_a_bracket(tournament)
    if not latest:
        return say_count("{count:,} game to go", "{count:,} games to go", len(left))
    stage = _round_in_words(latest, rounds_in_all(tournament), is_round_under_way(tournament))
    if any(game.round is None for game in left):
        return say_count(
            "{stage}, with {count:,} game to go",
            "{stage}, with {count:,} games to go",
            len(left),
            stage=stage,
        )
    if postponed := sum(bool(game.round and game.round < latest) for game in left):
        return say_count(
            "{stage}, with {count:,} earlier game open",
            "{stage}, with {count:,} earlier games open",
            postponed,
            stage=stage,
        )
    return stage


def _round_in_words(number: int, rounds: int | None, is_under_way: bool) -> str:
    if is_under_way and rounds:
        return say("during round {round} of {rounds}", round=number, rounds=rounds)
    if is_under_way:
        return say("during round {round}", round=number)
    if rounds:
        return say("after round {round} of {rounds}", round=number, rounds=rounds)
    return say("after round {round}", round=number)


def _stage_in_a_bracket(tournament: Tournament) -> str:
    rounds = matches(tournament)
    if len(tournament.players) == 2:
        match = rounds[0][0]
        played = sum(bool(tournament.games[index].result) for index in match.games)
        if played > match.length:
            return say("during the tie-break")
        return say("after game {game} of {games}", game=played, games=match.length)
    latest = min(max(tournament.latest_round, 1), len(rounds))
    is_under_way = any(match.winner is None for row in rounds[:latest] for match in row)
    if (to_go := len(rounds) - latest) < len(LAST_ROUNDS):
        after, during = LAST_ROUNDS[to_go]
        return say(during) if is_under_way else say(after)
    return _round_in_words(latest, len(rounds), is_under_way)


def change_in_words(real: Tournament, *, is_what_if: bool) -> tuple[str, str]:
    """The heading of the column of changes, which names its baseline, and what that means."""
    number = round_before(real)
    if is_what_if:
        return say("Vs real"), say("The change against the real forecast, in percentage points.")
    if not number:
        return say("Since start"), say("The change since the start, in percentage points.")
    if real.bracket.rounds == 1 and (later := number - matches(real)[0][0].length) > 0:
        return (
            say("Since TB{game}", game=later),
            say("The change since game {game} of the tie-break, in percentage points.", game=later),
        )
    if real.bracket.rounds == 1:
        return (
            say("Since G{game}", game=number),
            say("The change since the end of game {game}, in percentage points.", game=number),
        )
    meaning = [
        say("The change since the end of round {round}, in percentage points.", round=number)
    ]
    if real.system.pairs_by_round and any((bye.round or 0) > number + 1 for bye in real.byes):
        meaning.append(
            say("It includes the effect of the byes from round {round} on.", round=number + 2)
        )
    return say("Since R{round}", round=number), " ".join(meaning)


def status_in_words(forecast: Forecast, player: int) -> str:
    """Once all is over, nobody is eliminated: they have finished second, or last."""
    tournament, status = forecast.tournament, forecast.statuses[player]
    if status is Status.CLINCHED:
        return say("winner") if forecast.is_final else say("clinched")
    if tournament.players[player].withdrawn:
        return say("withdrawn")
    return say("eliminated") if status is Status.ELIMINATED and not forecast.is_final else ""


def look_back_in_words(tournament: Tournament, after_round: int) -> str:
    if not after_round:
        return say("A look back to before the first game")
    if tournament.bracket.rounds == 1:
        return say("A look back to after game {game}", game=after_round)
    return say("A look back to after round {round}", round=after_round)


def withdrawal_in_words(tournament: Tournament, player: int) -> str:
    name = tournament.short_names[player]
    if tournament.system.has_bracket:
        return say("{name} withdraws, and their opponent goes through.", name=name)
    if player in tournament.annulled:
        return say(
            "{name} withdraws with under half the games played, so they count for nobody.",
            name=name,
        )
    games = (tournament.games[at] for at in tournament.games_of[player])
    if tournament.system.pairs_by_round and (left := [g for g in games if not g.result]):
        return say(
            "{name} withdraws. {game} counts as a forfeit, unless you enter its result.",
            name=name,
            game=tournament.pairing(left[-1]),
        )
    if tournament.system.pairs_by_round:
        return say(
            "{name} withdraws. The results so far stand, and they are not paired again.", name=name
        )
    return say(
        "{name} withdraws. The results so far stand, and the other games become forfeits as "
        "their rounds come.",
        name=name,
    )


def results_in_words(tournament: Tournament, results: Mapping[int, Result]) -> list[str]:
    """A sentence a round."""
    names, by_round = tournament.short_names, defaultdict(list)
    for index, result in sorted(results.items()):
        game = tournament.games[index]
        by_round[game.round or 0].append(f"{names[game.white]} {result.symbol} {names[game.black]}")
    return [
        say("Game {game}: {results}.", game=number, results=", ".join(games))
        if number and tournament.bracket.rounds == 1
        else say("Round {round}: {results}.", round=number, results=", ".join(games))
        if number
        else say("{results}.", results=", ".join(games))
        for number, games in sorted(by_round.items())
    ]


def way_in_words(tournament: Tournament, way: Way) -> list[str]:
    if way.remark:
        return [*results_in_words(tournament, way.results), way.remark]
    decisive = {game: result for game, result in way.results.items() if result is not Result.DRAW}
    lines = results_in_words(tournament, decisive)
    if len(decisive) < len(way.results):
        lines.append(say("Every other game is drawn.") if lines else say("Every game is drawn."))
    return lines
