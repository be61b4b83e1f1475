"""Before the last round: who needs what, in words."""

import numpy as np

from mcdesk.tournament.arrays import Flags
from mcdesk.tournament.forecast.enumeration import all_rungs, can_enumerate
from mcdesk.tournament.forecast.prospects import Prospects
from mcdesk.tournament.questions.conditions import Clause, alternatives
from mcdesk.tournament.ranking.order import rank
from mcdesk.tournament.ranking.scores import Scores
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import PlayOff
from mcdesk.wording import listed

MOST_ALTERNATIVES = 3
# An outcome as a noun and as a verb, from worst to best.
WORDS = {
    Outcome.LOSS: ("a loss", "loses"),
    Outcome.ARMAGEDDON_LOSS: ("an Armageddon loss", "loses in Armageddon"),
    Outcome.DRAW: ("a draw", "draws"),
    Outcome.ARMAGEDDON_WIN: ("an Armageddon win", "wins in Armageddon"),
    Outcome.WIN: ("a win", "wins"),
}
TOGETHER = {
    frozenset([Outcome.WIN, Outcome.ARMAGEDDON_WIN]): "wins in classical or Armageddon",
    frozenset([Outcome.LOSS, Outcome.ARMAGEDDON_LOSS]): "loses in classical or Armageddon",
    frozenset([Outcome.ARMAGEDDON_WIN, Outcome.ARMAGEDDON_LOSS]): "draws",
}
ALL_BUT: dict[tuple[Outcome, ...], str] = {
    (Outcome.WIN,): "does not win",
    (Outcome.LOSS,): "does not lose",
}


def last_round_in_words(prospects: Prospects) -> list[str]:
    """Empty unless everyone has one game left at most. It ranks every outcome: use a worker."""
    playing = [*prospects.white, *prospects.black]
    if not playing or len(set(playing)) < len(playing) or not can_enumerate(prospects):
        return []
    return _LastRound(prospects).sentences()


class _LastRound:
    def __init__(self, prospects: Prospects) -> None:
        self._prospects = prospects
        self._names = prospects.tournament.short_names
        self._units = prospects.ledger.settled_units
        rungs = all_rungs(prospects)
        parts = np.array_split(rungs, 1 + rungs.shape[1] // 8192, axis=1)
        contenders = np.hstack([rank(Scores(prospects.ledger, part)).contenders for part in parts])
        choices = prospects.highest_rung - prospects.lowest_rung + 1
        self._contenders = contenders.reshape(-1, *choices)
        self._alone = self._contenders.sum(axis=0) == 1
        lots = prospects.ledger.rules.play_off is PlayOff.NONE
        self._decider = "a drawing of lots" if lots else "a play-off"

    def sentences(self) -> list[str]:
        by_chances = np.argsort([-flags.sum() for flags in self._contenders], kind="stable")
        return [line for player in by_chances.tolist() for line in self._needs(player)]

    def _needs(self, player: int) -> list[str]:
        first = self._contenders[player]
        wins, ties = first & self._alone, first & ~self._alone
        games = list(range(first.ndim))
        own = next((row for row in games if player in self._players(row)), None)
        if own is None:
            return self._say(player, "", wins, ties, games)

        # Own results that leave the same needs share a sentence.
        alike: dict[bytes, list[int]] = {}
        for choice in range(first.shape[own])[:: -1 if player == self._players(own)[0] else 1]:
            needs = np.stack([wins.take(choice, own), ties.take(choice, own)])
            alike.setdefault(needs.tobytes(), []).append(choice)
        games.remove(own)
        lines = []
        for choices in alike.values():
            nouns = [WORDS[self._outcome(own, choice, player)][0] for choice in choices]
            how = " with any result" if len(alike) == 1 else f" with {listed(nouns, 'or')}"
            lines += self._say(
                player, how, wins.take(choices[0], own), ties.take(choices[0], own), games
            )
        return lines

    def _say(self, player: int, how: str, wins: Flags, ties: Flags, games: list[int]) -> list[str]:
        name, lines = self._names[player], []
        if wins.any():
            condition = self._condition(wins, games)
            if ties.any() and (wins | ties).all():
                otherwise = "then" if condition.startswith(", unless") else "otherwise"
                return [f"{name} wins{how}{condition}; {otherwise} {self._decider}."]
            lines.append(f"{name} wins{how}{condition}.")
        if ties.any():
            lines.append(f"{name} reaches {self._decider}{how}{self._condition(ties, games)}.")
        return lines

    def _condition(self, chosen: Flags, games: list[int]) -> str:
        if chosen.all():
            return ""
        phrases = [
            f", {word} " + ", or ".join(self._clause(clause, games, word) for clause in clauses)
            for word, cells in (("unless", ~chosen), ("if", chosen))
            if (clauses := alternatives(cells, MOST_ALTERNATIVES))
        ]
        count = f", in {chosen.sum():,} of the {chosen.size:,} ways that the other games can end"
        return min(phrases, key=lambda p: (p.count(", or "), len(p.split())), default=count)

    def _clause(self, clause: Clause, games: list[int], word: str) -> str:
        parts = []
        for row, choices in zip(games, clause, strict=True):
            subject = max(self._players(row), key=self._units.__getitem__)
            outcomes = [self._outcome(row, c, subject) for c in range(self._alone.shape[row])]
            meant = [outcomes[choice] for choice in choices]
            if left_out := tuple(outcome for outcome in outcomes if outcome not in meant):
                verbs = listed([WORDS[each][1] for each in reversed(WORDS) if each in meant], "or")
                # "Unless B does not lose" would be a double negative.
                verbs = ALL_BUT.get(left_out, verbs) if word == "if" else verbs
                if len(outcomes) > 3 and verbs.split()[-1] in ("win", "wins", "lose", "loses"):
                    verbs += " in classical"
                parts.append(f"{self._names[subject]} {TOGETHER.get(frozenset(meant), verbs)}")
        return listed(parts)

    def _players(self, row: int) -> tuple[int, int]:
        game = self._prospects.ledger.games[row]
        return game.white, game.black

    def _outcome(self, row: int, choice: int, player: int) -> Outcome:
        result = self._prospects.ledger.ladder[int(self._prospects.lowest_rung[row]) + choice]
        return result.white if player == self._players(row)[0] else result.black
