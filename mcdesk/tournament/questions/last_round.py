"""Before the last round: who needs what, in words."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Flags
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.kernels.kernel import LastRound
from mcdesk.tournament.questions.conditions import Condition, alternatives, in_words
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import Phrase, listed, phrase, say

MOST_ALTERNATIVES = 3
OWN_RESULTS = {
    Outcome.LOSS: phrase("a loss"),
    Outcome.ARMAGEDDON_LOSS: phrase("an Armageddon loss"),
    Outcome.DRAW: phrase("a draw"),
    Outcome.ARMAGEDDON_WIN: phrase("an Armageddon win"),
    Outcome.WIN: phrase("a win"),
}


class Fate(NamedTuple):
    """What a player reaches: without a game, with any result, and with certain ones."""

    idle: Phrase
    whatever: Phrase
    given: Phrase
    noun: Phrase | None = None


WINS = Fate(
    phrase("{name} wins"), phrase("{name} wins with any result"), phrase("{name} wins with {own}")
)
PLAY_OFF = Fate(
    phrase("{name} reaches a play-off"),
    phrase("{name} reaches a play-off with any result"),
    phrase("{name} reaches a play-off with {own}"),
    phrase("a play-off"),
)
LOTS = Fate(
    phrase("{name} reaches a drawing of lots"),
    phrase("{name} reaches a drawing of lots with any result"),
    phrase("{name} reaches a drawing of lots with {own}"),
    phrase("a drawing of lots"),
)
TIE_BREAKS = Fate(
    phrase("{name} is left to the tie-breaks"),
    phrase("{name} is left to the tie-breaks with any result"),
    phrase("{name} is left to the tie-breaks with {own}"),
    phrase("the tie-breaks decide"),
)


def last_round_in_words(forecast: Forecast) -> list[str]:
    """Empty unless everyone has one game left at most. It ranks every outcome: use a worker."""
    cases = forecast.kernel.last_round()
    return _Needs(forecast.tournament, cases).sentences() if cases else []


class _Needs:
    def __init__(self, tournament: Tournament, cases: LastRound) -> None:
        self._cases, self._names = cases, tournament.short_names
        self._points = standings(tournament).points
        alone = np.sum(list(cases.first.values()), axis=0) == 1
        rules = applied_rules(tournament).rules
        lots = TIE_BREAKS if rules.unknown_tiebreak else LOTS
        decider = lots if rules.play_off is PlayOff.NONE else PLAY_OFF
        self._fates = {WINS: alone, decider: ~alone & cases.settled}
        self._fates[TIE_BREAKS] = self._fates.get(TIE_BREAKS, False) | (~alone & ~cases.settled)

    def sentences(self) -> list[str]:
        first = self._cases.first
        by_chances = sorted(first, key=lambda player: -first[player].sum())
        return [line for player in by_chances for line in self._of(player)]

    def _of(self, player: int) -> Iterator[str]:
        games, name = self._cases.games, self._names[player]
        reached = {fate: self._cases.first[player] & when for fate, when in self._fates.items()}
        axes = list(range(len(games)))
        own = next((a for a in axes if player in (games[a].white, games[a].black)), None)
        if own is None:
            yield from self._say({say(f.idle, name=name): (f, c) for f, c in reached.items()}, axes)
            return

        # Own results that leave the same needs share a sentence.
        outcomes, alike = self._outcomes(own, player), dict[bytes, list[int]]()
        for choice in range(len(outcomes))[:: -1 if player == games[own].white else 1]:
            needs = np.stack([cells.take(choice, own) for cells in reached.values()])
            alike.setdefault(needs.tobytes(), []).append(choice)
        axes.remove(own)
        for choices in alike.values():
            results = listed([say(OWN_RESULTS[outcomes[choice]]) for choice in choices], "or")
            claims = {
                say(fate.given if len(alike) > 1 else fate.whatever, name=name, own=results): (
                    fate,
                    cells.take(choices[0], own),
                )
                for fate, cells in reached.items()
            }
            yield from self._say(claims, axes)

    def _say(self, claims: dict[str, tuple[Fate, Flags]], axes: list[int]) -> Iterator[str]:
        possible = [(claim, *pair) for claim, pair in claims.items() if pair[1].any()]
        if len(possible) == 2:
            (claim, fate, wins), (_, other, ties) = possible
            if fate is WINS and other.noun and (wins | ties).all():
                text, is_exception = self._qualified(claim, wins, axes)
                if is_exception:
                    yield say("{claim}; then {decider}.", claim=text, decider=say(other.noun))
                else:
                    yield say("{claim}; otherwise {decider}.", claim=text, decider=say(other.noun))
                return
        for claim, _, cells in possible:
            yield say("{claim}.", claim=self._qualified(claim, cells, axes)[0])

    def _qualified(self, claim: str, chosen: Flags, axes: list[int]) -> tuple[str, bool]:
        """The claim with its shortest condition, and whether that is an exception to it."""
        if chosen.all():
            return claim, False
        options = [
            (self._condition(found, axes, negative=is_exception), len(found), is_exception)
            for is_exception, cells in ((True, ~chosen), (False, chosen))
            if (found := alternatives(cells, MOST_ALTERNATIVES))
        ]
        if not options:
            counted = say(
                "{claim}, in {ways:,} of the {total:,} ways that the other games can end",
                claim=claim,
                ways=int(chosen.sum()),
                total=chosen.size,
            )
            return counted, False
        condition, _, is_exception = min(options, key=lambda o: (o[1], len(o[0].split())))
        if is_exception:
            return say("{claim}, unless {condition}", claim=claim, condition=condition), True
        return say("{claim}, if {condition}", claim=claim, condition=condition), False

    def _condition(self, found: list[Condition], axes: list[int], *, negative: bool) -> str:
        texts = []
        for condition in found:
            parts = []
            for axis, choices in zip(axes, condition, strict=True):
                game = self._cases.games[axis]
                subject = max(game.white, game.black, key=self._points.__getitem__)
                outcomes = self._outcomes(axis, subject)
                if len(choices) < len(outcomes):
                    meant = [outcomes[choice] for choice in choices]
                    parts.append(in_words(self._names[subject], meant, outcomes, negative=negative))
            texts.append(listed(parts))
        text = texts[0]
        for other in texts[1:]:
            text = say("{condition}, or {other}", condition=text, other=other)
        return text

    def _outcomes(self, axis: int, player: int) -> list[Outcome]:
        has_white = player == self._cases.games[axis].white
        return [each.white if has_white else each.black for each in self._cases.results[axis]]
