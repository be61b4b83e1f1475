"""Every sentence on who can clinch what, for the window, the command line and reports."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from weakref import WeakKeyDictionary

from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.kernels.points_race import PointsRace
from mcdesk.tournament.matches import matches
from mcdesk.tournament.questions.clinching.match import MatchInWords, match_state
from mcdesk.tournament.questions.clinching.race import SureResult, race_facts
from mcdesk.tournament.questions.clinching.race_in_words import RaceInWords
from mcdesk.tournament.withdrawals import is_over
from mcdesk.wording import say
from mcdesk.wording.language import Language, language

# Of the favourites, in `lines`.
MOST_PLAYERS, MOST_MAGIC_NUMBERS, MOST_MATCHES = 5, 2, 4


@dataclass(frozen=True, eq=False)
class Clinching:
    lines: list[str] = field(default_factory=list)  # about the event
    by_player: Mapping[int, list[str]] = field(default_factory=dict)
    magic_numbers: Mapping[int, float] = field(default_factory=dict)  # in a bracket, of the match
    news: str = ""  # a result that wins the event at once, whatever the others do
    is_last_round: bool = False
    sure_results: frozenset[SureResult] = frozenset()

    @property
    def title(self) -> str:
        return say("The last round") if self.is_last_round else say("What clinches it")

    def of(self, player: int) -> list[str]:
        return self.by_player.get(player, [])


NOTHING_YET = Clinching()
# So that undo need not rank everything again.
_KNOWN = WeakKeyDictionary[Forecast, dict[Language, Clinching]]()


def clinching(forecast: Forecast) -> Clinching:
    """Of a finished forecast. It may rank every outcome again, so call it on a worker."""
    if is_over(forecast.tournament):
        return NOTHING_YET
    known, race = _KNOWN.setdefault(forecast, {}), forecast.kernel.race
    if (spoken := language()) not in known:
        known[spoken] = _on_points(forecast, race) if race else _in_matches(forecast)
    return known[spoken]


def _on_points(forecast: Forecast, race: PointsRace) -> Clinching:
    tournament, facts = forecast.tournament, race_facts(forecast, race)
    words, points = RaceInWords(forecast, facts), tournament.rules.scoring.points
    magic_numbers = {player: points(units) for player, units in facts.magic_numbers.items()}
    is_last_round = race.games.are_one_round and not tournament.unpaired_rounds
    alive = [p for p in forecast.order if forecast.statuses[p] is not Status.ELIMINATED]
    if len(alive) == 1:
        lines = [say("{name} has clinched first place.", name=tournament.short_names[alive[0]])]
        return Clinching(lines, {alive[0]: lines}, magic_numbers, "", is_last_round)
    news = filter(None, (words.worth_printing(p, is_last_round=is_last_round) for p in alive))
    lines = [line for own in islice(news, MOST_PLAYERS) for line in own]
    near = (p for p in alive[:MOST_MAGIC_NUMBERS] if p in facts.within_reach)
    lines += [line for player in near for line in words.magic_number(player)]
    return Clinching(
        [*lines, *words.ties()],
        {player: own for player in alive if (own := words.all_about(player))},
        magic_numbers,
        next(filter(None, map(words.outright, alive)), ""),
        is_last_round,
        facts.sure_results,
    )


def _in_matches(forecast: Forecast) -> Clinching:
    tournament, rounds = forecast.tournament, matches(forecast.tournament)
    under_way = {
        player: match
        for row in rounds
        for match in row
        if match.is_under_way
        for player in match.players
    }
    words = {
        player: MatchInWords(tournament, match, player, state)
        for player in forecast.order
        if (match := under_way.get(player)) and (state := match_state(tournament, match, player))
    }
    lines: list[str] = []
    foremost = list(dict.fromkeys(under_way[player] for player in words))[:MOST_MATCHES]
    for match in foremost:
        both = [each for player, each in words.items() if player in match.players]
        if any(each.outright for each in both) or len(rounds) == match.round:
            lines += [*(line for each in both for line in each.lines()), *both[0].level()]
    finalists = [each for player, each in words.items() if under_way[player] is rounds[-1][0]]
    decisive = [each.outright for each in finalists if each.outright]
    if len(decisive) > 1 and not any(each.wins_with_a_draw for each in finalists):
        decisive = [say("Whoever wins the next game wins the match.")]
    return Clinching(
        lines,
        {player: [*each.lines(), *each.level()] for player, each in words.items()},
        {player: total for player, each in words.items() if (total := each.magic_number)},
        next(iter(decisive), ""),
    )
