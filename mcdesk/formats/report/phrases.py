"""A tournament's state and settings in words."""

from collections import defaultdict
from collections.abc import Mapping

from mcdesk.tournament.models.settings import ModelKind
from mcdesk.tournament.questions.way_to_win import Way
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import is_over, open_games
from mcdesk.wording import listed, say, say_count, score


def event_in_words(tournament: Tournament) -> str:
    return say("{event}, {stage}", event=tournament.name, stage=stage_in_words(tournament))


def stage_in_words(tournament: Tournament) -> str:
    """'after round 7 of 14'."""
    left, latest = open_games(tournament).values(), tournament.latest_round
    is_open_ended = tournament.system.pairs_by_round and not tournament.planned_rounds
    if not any(game.result for game in tournament.games):
        return say("before the first game")
    if is_over(tournament) and not is_open_ended:
        return say("final standings")
    if not latest:
        return say_count("{count:,} game to go", "{count:,} games to go", len(left))
    rounds = {"round": latest, "rounds": max(tournament.rounds, tournament.planned_rounds or 0)}
    if any(game.round == latest for game in left):
        stage = (
            say("during round {round}", **rounds)
            if is_open_ended
            else say("during round {round} of {rounds}", **rounds)
        )
    elif is_open_ended:
        stage = say("after round {round}", **rounds)
    else:
        stage = say("after round {round} of {rounds}", **rounds)
    if postponed := sum(bool(game.round and game.round < latest) for game in left):
        return say_count(
            "{stage}, with {count:,} earlier game open",
            "{stage}, with {count:,} earlier games open",
            postponed,
            stage=stage,
        )
    return stage


def look_back_in_words(after_round: int) -> str:
    if not after_round:
        return say("A look back to before the first game")
    return say("A look back to after round {round}", round=after_round)


def withdrawal_in_words(tournament: Tournament, player: int) -> str:
    name = tournament.short_names[player]
    if player in tournament.annulled:
        return say(
            "{name} withdraws with under half the games played, so they count for nobody.",
            name=name,
        )
    if tournament.system.pairs_by_round:
        return say(
            "{name} withdraws. The results so far stand, and they are not paired again.", name=name
        )
    return say(
        "{name} withdraws. The results so far stand, and the other games are forfeits.", name=name
    )


def rules_in_words(tournament: Tournament) -> str:
    rules = applied_rules(tournament).rules
    scoring = rules.scoring
    points = "–".join(map(score, (scoring.win, scoring.draw, scoring.loss)))
    if scoring.armageddon:
        bonus = score(scoring.armageddon_bonus)
        points = say("{points}, and {bonus} more for an Armageddon win", points=points, bonus=bonus)
    ties = [tiebreak.title for tiebreak in rules.tiebreaks]
    if rules.play_off is not PlayOff.NONE:
        play_off = say("a play-off for first ({kind})", kind=rules.play_off.title)
        ties.insert(len(ties) * rules.play_off_after_tiebreaks, play_off)
    return say(
        "Model: {model}. Points: {points}. Ties: {ties}.",
        model=", ".join(_model_choices(tournament)),
        points=points,
        ties=", ".join([*ties, say("lots")]),
    )


def _model_choices(tournament: Tournament) -> list[str]:
    model = tournament.model
    is_calibrated = model.kind is ModelKind.CALIBRATED
    calibrated = say(
        "calibrated (speed: {speed}; ratings: {rating_list})",
        speed=model.speed.label,
        rating_list=model.rating_list.label,
    )
    choices = [calibrated if is_calibrated else say("simple")]
    if model.draw_rate is not None:
        choices.append(say("{rate:.0%} draws", rate=model.draw_rate))
    if model.white_advantage is not None:
        choices.append(say("White's advantage {points:g}", points=model.white_advantage))
    if model.switched_off and is_calibrated:
        factors = sorted(factor.label for factor in model.switched_off)
        choices.append(say("without {factors}", factors=listed(factors)))
    if own := sum(game.odds is not None for game in open_games(tournament).values()):
        choices.append(
            say_count(
                "odds set by hand for {count:,} game", "odds set by hand for {count:,} games", own
            )
        )
    return choices


def results_in_words(tournament: Tournament, results: Mapping[int, Result]) -> list[str]:
    """A sentence a round."""
    names, by_round = tournament.short_names, defaultdict(list)
    for index, result in sorted(results.items()):
        game = tournament.games[index]
        by_round[game.round or 0].append(f"{names[game.white]} {result.symbol} {names[game.black]}")
    return [
        say("Round {round}: {results}.", round=number, results=", ".join(games))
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
