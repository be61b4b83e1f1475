"""Why one player stands above another, with the arithmetic."""

from mcdesk.tournament.ranking.standings import standings, steps
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count, score


def why_above(tournament: Tournament, one: int, other: int) -> list[str]:
    """The answer first, then each comparison that led to it."""
    table, scores = standings(tournament), tournament.system.scores(tournament)
    upper, lower = pair = sorted((one, other), key=table.ranks.__getitem__)
    names = tournament.short_names
    who = {"upper": names[upper], "lower": names[lower]}
    points = say(
        "Points: {upper} {upper_points}, {lower} {lower_points}",
        upper_points=score(table.points[upper]),
        lower_points=score(table.points[lower]),
        **who,
    )

    if scores.annulled[lower] and not scores.annulled[upper]:
        return [say("{upper} is above {lower}, who withdrew before playing half the games.", **who)]
    if scores.progress is not None:
        if table.ranks[upper] == table.ranks[lower]:
            return [say("{upper} and {lower} share a place: they have come equally far.", **who)]
        return [say("{upper} is above {lower}, by having come further.", **who)]
    if table.points[upper] != table.points[lower]:
        return [say("{upper} is above {lower} on points.", **who), points]
    if upper == table.play_off_winner and lower in table.play_off:
        return [say("{upper} is above {lower} by winning the play-off.", **who), points]
    if table.play_off_winner is None and {upper, lower} <= set(table.play_off):
        return [say("{upper} and {lower} share a place until the play-off.", **who), points]

    lines = [points]
    previous = None
    for tiebreak, ahead, values in steps(scores):
        group = [name for name, level in zip(names, ahead, strict=True) if level == ahead[upper]]
        if previous == (tiebreak, group):
            continue
        previous = tiebreak, group
        definition = scores.definition(tiebreak, group)
        lines.append(f"{tiebreak.title} ({definition})" if definition else tiebreak.title)
        for player in pair:
            terms, value = scores.terms(tiebreak, player, ahead, names), score(values[player])
            lines.append(f"    {names[player]}: " + (f"{terms} = {value}" if terms else value))
        if values[upper] != values[lower]:
            return [
                say(
                    "{upper} is above {lower} on the tie-break “{tiebreak}”.",
                    tiebreak=tiebreak.title,
                    **who,
                ),
                *lines,
            ]
    if lacking := scores.rules.unknown_tiebreak:
        answer = say(
            "{upper} and {lower} share a place here: the tie-break “{tiebreak}” would come next, "
            "and cannot be applied.",
            tiebreak=lacking,
            **who,
        )
    else:
        answer = say_count(
            "{upper} and {lower} share a place: after {count} tie-break they are level, so lots "
            "would decide.",
            "{upper} and {lower} share a place: after {count} tie-breaks they are level, so lots "
            "would decide.",
            len(scores.rules.tiebreaks),
            **who,
        )
    return [answer, *lines]
