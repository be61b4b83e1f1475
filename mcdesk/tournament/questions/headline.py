"""The answer in one sentence, and how far to trust it."""

from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.matches import matches
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import a_chance, listed, say, say_count, share_in_words


def headline(forecast: Forecast, *, as_a_chance: bool = False) -> str:
    """`as_a_chance` is for where the small print says that the figure is an estimate."""
    tournament, leader = forecast.tournament, forecast.order[0]
    name, chance = tournament.short_names[leader], forecast.win_text(leader)
    if forecast.is_final and not any(bye.to_come for bye in tournament.byes):
        return _final(tournament)
    if forecast.statuses[leader] is Status.CLINCHED:
        return say("{name} is certain to win", name=name)
    if forecast.exact or as_a_chance:
        return say("{name} has {chance} of winning", name=name, chance=a_chance(chance))
    share = share_in_words(chance)
    if tournament.bracket.rounds == 1:
        return say("{name} wins {share} of simulated matches", name=name, share=share)
    return say("{name} wins {share} of simulated tournaments", name=name, share=share)


def basis(forecast: Forecast) -> str:
    """Whether the figures are exact or estimated, and from what. Exact is only the arithmetic."""
    if not forecast.enumerated:
        return say_count(
            "Estimated from {count:,} trial, sampling error ±{reach:.2f} percentage points",
            "Estimated from {count:,} trials, sampling error ±{reach:.2f} percentage points",
            forecast.done,
            reach=max(50 * forecast.widest_interval, 0.01),
        )
    games, system = len(forecast.odds), forecast.tournament.system
    if system.has_bracket and system.has_games_to_come(forecast.tournament):
        return say("Exact if the model's odds are right: worked out match by match")
    if not games:
        if not forecast.exact:
            return say("Estimated: every game is over, but the largest play-offs are sampled")
        if forecast.statuses[forecast.order[0]] is Status.CLINCHED:
            return say("Exact: every game is over")
        return say("Exact if the model's odds are right: only the tie for first is left")
    if forecast.exact:
        return say_count(
            "Exact if the model's odds are right: all {outcomes:,} outcomes of the last game",
            "Exact if the model's odds are right: all {outcomes:,} outcomes of the last {count} "
            "games",
            games,
            outcomes=forecast.total,
        )
    return say_count(
        "Estimated: all {outcomes:,} outcomes of the last game weighed, but the largest play-offs "
        "are sampled",
        "Estimated: all {outcomes:,} outcomes of the last {count} games weighed, but the largest "
        "play-offs are sampled",
        games,
        outcomes=forecast.total,
    )


def tie_chance(forecast: Forecast) -> str:
    """Empty in a bracket, which always has one winner, and once an event has ended with one."""
    if forecast.tournament.system.has_bracket or (forecast.is_final and not forecast.undecided):
        return ""
    rules = applied_rules(forecast.tournament).rules
    chance = forecast.chance_text(forecast.undecided, certain=forecast.enumerated)
    if rules.play_off is not PlayOff.NONE:
        return say("Chance of a play-off: {chance}", chance=chance)
    if rules.unknown_tiebreak:
        return say(
            "Chance that “{tiebreak}” decides: {chance}",
            tiebreak=rules.unknown_tiebreak,
            chance=chance,
        )
    return say("Chance that lots decide: {chance}", chance=chance)


def caveats(tournament: Tournament) -> list[str]:
    """What must be said wherever its table or forecast is shown."""
    notes = applied_rules(tournament).notes
    if unpaired := tournament.unpaired_rounds:
        notes.append(
            say(
                "Pairings from round {round} on are simulated, and nobody else withdraws.",
                round=unpaired[0],
            )
        )
        players = len(tournament.players)
        if unpaired[-1] > players - 1 + players % 2:
            notes.append(
                say(
                    "{count:,} players cannot play {rounds} rounds without meeting twice, so the "
                    "trials have rematches.",
                    count=players,
                    rounds=unpaired[-1],
                )
            )
    return notes


def _final(tournament: Tournament) -> str:
    table, names = standings(tournament), tournament.short_names
    first, second = table.order[:2]
    if table.ranks[second] == 1:
        tied = listed([names[player] for player in table.order if table.ranks[player] == 1])
        if table.play_off:
            return say("{players} go to a play-off", players=tied)
        return say("{players} tie for first", players=tied)
    if table.play_off:
        return say("{name} won the play-off", name=names[first])
    if tournament.system.has_bracket:
        final = matches(tournament)[-1][0]
        if len(final.games) > final.length:
            return say("{name} won in the tie-break", name=names[first])
    if table.points[first] != table.points[second] or tournament.system.has_bracket:
        return say("{name} won", name=names[first])
    deciding = (t for t, values in table.tiebreaks.items() if values[first] != values[second])
    tiebreak = next(deciding, TieBreak.DIRECT_ENCOUNTER).title
    return say(
        "{name} won on tie-break ({tiebreak}), ahead of {second}",
        name=names[first],
        tiebreak=tiebreak,
        second=names[second],
    )
