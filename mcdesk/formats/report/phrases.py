"""A tournament's state and settings in words."""

from collections import defaultdict
from collections.abc import Mapping

from mcdesk.tournament.models.settings import ModelKind
from mcdesk.tournament.questions.way_to_win import Way
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games
from mcdesk.wording import counted, listed, score


def stage_in_words(tournament: Tournament) -> str:
    """'after round 7 of 14'."""
    left, latest = open_games(tournament).values(), tournament.latest_round
    rounds = max(tournament.rounds, tournament.planned_rounds or 0)
    if not any(game.result for game in tournament.games):
        return "before the first game"
    if not left and rounds == tournament.rounds:
        return "final standings"
    if not latest:
        return f"{counted(len(left), 'game')} to go"
    under_way = any(game.round == latest for game in left)
    stage = f"{'during' if under_way else 'after'} round {latest} of {rounds}"
    postponed = sum(bool(game.round and game.round < latest) for game in left)
    return f"{stage}, with {counted(postponed, 'earlier game')} open" if postponed else stage


def withdrawal_in_words(tournament: Tournament, player: int) -> str:
    name = tournament.short_names[player]
    if player in tournament.annulled:
        return f"{name} withdraws with under half the games played, so they count for nobody."
    return f"{name} withdraws. The results so far stand, and the other games are forfeits."


def rules_in_words(tournament: Tournament) -> str:
    rules, model = tournament.rules, tournament.model
    scoring = rules.scoring
    choices = [model.kind.value]
    if model.draw_rate is not None:
        choices.append(f"{model.draw_rate:.0%} draws")
    if model.white_advantage is not None:
        choices.append(f"White's advantage {model.white_advantage:g}")
    if model.switched_off and model.kind is ModelKind.CALIBRATED:
        choices.append("without " + listed(sorted(f.label.lower() for f in model.switched_off)))
    if own := sum(game.odds is not None for game in open_games(tournament).values()):
        choices.append(f"odds set by hand for {counted(own, 'game')}")
    points = "–".join(map(score, (scoring.win, scoring.draw, scoring.loss)))
    if scoring.armageddon:
        points += f", and {score(scoring.armageddon_bonus)} more for an Armageddon win"
    ties = [tiebreak.title for tiebreak in rules.tiebreaks]
    if rules.play_off is not PlayOff.NONE:
        play_off = f"a play-off for first ({rules.play_off.title.lower()})"
        ties.insert(len(ties) * rules.play_off_after_tiebreaks, play_off)
    return f"Model: {', '.join(choices)}. Points: {points}. Ties: {', '.join([*ties, 'lots'])}."


def suppositions(tournament: Tournament, results: Mapping[int, Result]) -> list[str]:
    """A line a round."""
    names, by_round = tournament.short_names, defaultdict(list)
    for index, result in sorted(results.items()):
        game = tournament.games[index]
        by_round[game.round or 0].append(f"{names[game.white]} {result.symbol} {names[game.black]}")
    return [
        f"Round {number}: " * bool(number) + ", ".join(games)
        for number, games in sorted(by_round.items())
    ]


def way_in_words(tournament: Tournament, way: Way) -> list[str]:
    decisive = {game: result for game, result in way.results.items() if result is not Result.DRAW}
    lines = suppositions(tournament, decisive)
    if len(decisive) < len(way.results):
        lines.append("Every other game is drawn." if lines else "Every game is drawn.")
    return lines
