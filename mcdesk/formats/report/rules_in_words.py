"""A tournament's model, scoring and tie-breaks, for the small print."""

import itertools
from collections.abc import Iterator

from mcdesk.tournament.models.settings import ModelKind
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.rules import PlayOff, Rules
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games
from mcdesk.wording import listed, say, say_count, score


def rules_in_words(tournament: Tournament) -> str:
    rules = applied_rules(tournament).rules
    points = _points(rules.scoring)
    if tournament.stages:
        points = listed(
            [
                say(
                    "{points} ({speed})",
                    points=_points(stage.scoring),
                    speed=stage.speed.in_a_sentence,
                )
                for stage in rules.stages
            ]
        )
    ties = [tiebreak.title for tiebreak in rules.tiebreaks]
    if rules.play_off is not PlayOff.NONE:
        play_off = say("a play-off for first ({kind})", kind=rules.play_off.title)
        ties.insert(len(ties) * rules.play_off_after_tiebreaks, play_off)
    ties.append(say("lots"))
    if tournament.system.has_bracket:
        ties = [*_ladder(rules), rules.match_decider.title]
    return say(
        "Model: {model}. Points: {points}. Ties: {ties}.",
        model=", ".join(_model_choices(tournament)),
        points=points,
        ties=", ".join(ties),
    )


def _ladder(rules: Rules) -> Iterator[str]:
    for part, run in itertools.groupby(rules.match_tiebreaks):
        games = say_count(
            "{count} game ({speed})",
            "{count} games ({speed})",
            part.games,
            speed=part.speed.in_a_sentence,
        )
        times = len(list(run))
        yield games if times == 1 else say("{times} × {games}", times=times, games=games)


def _points(scoring: Scoring) -> str:
    points = "–".join(map(score, (scoring.win, scoring.draw, scoring.loss)))
    if not scoring.armageddon:
        return points
    bonus = score(scoring.armageddon_bonus)
    return say("{points}, and {bonus} more for an Armageddon win", points=points, bonus=bonus)


def _model_choices(tournament: Tournament) -> list[str]:
    model = tournament.model
    is_calibrated = model.kind is ModelKind.CALIBRATED
    calibrated = say(
        "calibrated (speed: {speed}; ratings: {rating_list})",
        speed=model.speed.in_a_sentence,
        rating_list=model.rating_list.in_a_sentence,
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
