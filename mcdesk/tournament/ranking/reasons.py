"""Why one player stands above another, with the arithmetic."""

from mcdesk.tournament.ranking.ledger import Ledger
from mcdesk.tournament.ranking.scores import Scores
from mcdesk.tournament.ranking.standings import Step, standings, steps
from mcdesk.tournament.ranking.tiebreaks import koya_threshold
from mcdesk.tournament.rules import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import counted, listed, score

DEFINITIONS = {
    TieBreak.DIRECT_ENCOUNTER: "points among {group}, repeated meetings averaged",
    TieBreak.SONNEBORN_BERGER: "points against each opponent × that opponent's score",
    TieBreak.KOYA: "points against those on {half} or more",
}


def why_above(tournament: Tournament, one: int, other: int) -> list[str]:
    """The answer first, then each comparison that led to it."""
    table, scores = standings(tournament), Scores.as_they_stand(Ledger(tournament))
    upper, lower = pair = sorted((one, other), key=table.ranks.__getitem__)
    names = tournament.short_names
    above = f"{names[upper]} is above {names[lower]}"
    level = f"{names[upper]} and {names[lower]} share a place"
    points = "Points: " + ", ".join(f"{names[p]} {score(table.points[p])}" for p in pair)

    if scores.ledger.annulled[lower] and not scores.ledger.annulled[upper]:
        return [f"{above}, who withdrew before playing half the games."]
    if table.points[upper] != table.points[lower]:
        return [f"{above} on points.", points]
    if upper == table.play_off_winner and lower in table.play_off:
        return [f"{above} by winning the play-off.", points]
    if table.play_off_winner is None and {upper, lower} <= set(table.play_off):
        return [f"{level} until the play-off.", points]

    lines = [points]
    previous = None
    for step in steps(scores):
        group = [p for p, ahead in enumerate(step.ahead) if ahead == step.ahead[upper]]
        if previous == (step.tiebreak, group):
            continue
        previous = step.tiebreak, group
        definition = DEFINITIONS.get(step.tiebreak, "").format(
            group=listed([names[player] for player in group]),
            half=score(tournament.rules.scoring.points(koya_threshold(scores))),
        )
        lines.append(step.tiebreak.title + (f" ({definition})" if definition else ""))
        lines += [f"    {names[p]}: {_arithmetic(step, p, scores, names)}" for p in pair]
        if step.values[upper] != step.values[lower]:
            return [f"{above} on the tie-break “{step.tiebreak.title}”.", *lines]
    tried = counted(len(tournament.rules.tiebreaks), "tie-break")
    return [f"{level}: after {tried} they are level, so lots would decide.", *lines]


def _arithmetic(step: Step, player: int, scores: Scores, names: tuple[str, ...]) -> str:
    ledger, points = scores.ledger, scores.ledger.rules.scoring.points
    terms = []
    for opponent, meetings in enumerate(ledger.meetings[:, player].tolist()):
        if not meetings:
            continue
        scored, total = score(points(ledger.against[opponent, player])), scores.units[opponent, 0]
        match step.tiebreak:
            case TieBreak.DIRECT_ENCOUNTER if step.ahead[opponent] == step.ahead[player]:
                terms.append(f"{scored}{f' ÷ {meetings}' * (meetings > 1)} ({names[opponent]})")
            case TieBreak.SONNEBORN_BERGER:
                terms.append(f"{scored} × {score(points(int(total)))} ({names[opponent]})")
            case TieBreak.KOYA if total >= koya_threshold(scores):
                terms.append(f"{scored} ({names[opponent]})")
    value = score(step.values[player])
    if step.tiebreak is TieBreak.DIRECT_ENCOUNTER and ledger.is_swiss and not step.values[player]:
        return f"{value} (in a Swiss it counts only if all the tied players have met)"
    return f"{' + '.join(terms)} = {value}" if terms else value
