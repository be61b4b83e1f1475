"""What settles a match that is under way: its next game, and the score that wins it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mcdesk.tournament.game import Game
from mcdesk.tournament.matches import Match, gain, match_points
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count, score


class MatchState(NamedTuple):
    """For one of its players, in the part of the ladder that is being played."""

    next_game: Game
    leads: dict[Outcome, int]  # in games won, after each outcome of that game
    games_after: int  # those that are then left in this part
    is_tiebreak: bool
    is_armageddon: bool

    def wins_with(self, outcome: Outcome) -> bool:
        return self.leads[outcome] > self.games_after

    def loses_with(self, outcome: Outcome) -> bool:
        return -self.leads[outcome] > self.games_after


def match_state(tournament: Tournament, match: Match, player: int) -> MatchState | None:
    """None if no game is left, as when lots are still to be drawn."""
    games = [tournament.games[index] for index in match.games]
    at = next((at for at, game in enumerate(games) if game.result is None), None)
    if at is None:
        return None
    game, slot = games[at], match.slots[at]
    part = list(zip(games[: at + slot.left + 1], match.slots, strict=False))
    lead = sum(gain(each, own, player) for each, own in part if each.result)
    leads = {
        outcome: lead
        + gain(replace(game, result=game.result_giving(player, outcome)), slot, player)
        for outcome in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS)
    }
    after = slot.left - sum(bool(each.result) for each, _ in part[at:])
    return MatchState(game, leads, after, slot.speed is not None, slot.is_armageddon)


class MatchInWords:
    def __init__(self, tournament: Tournament, match: Match, player: int, state: MatchState):
        self._tournament, self._match, self._player, self._state = tournament, match, player, state
        names = tournament.short_names
        self._fields = {
            "name": names[player],
            "opponent": names[state.next_game.opponent(player)],
            "prize": _prize(tournament, match),
        }

    @property
    def _needed(self) -> float:
        """From the games that are left in this part, with 1 for a win."""
        state = self._state
        return (state.games_after + 1 - state.leads[Outcome.DRAW]) / 2 + 0.5

    @property
    def magic_number(self) -> float | None:
        """The score that wins the match without a tie-break."""
        state, tournament = self._state, self._tournament
        if state.is_tiebreak or tournament.rules.scoring != Scoring():
            return None
        so_far = match_points(tournament, self._match)[self._match.players.index(self._player)]
        return so_far + self._needed if self._needed <= state.games_after + 1 else None

    @property
    def wins_with_a_draw(self) -> bool:
        state = self._state
        depends_on_lots = state.is_armageddon and not state.next_game.colours_known
        return state.wins_with(Outcome.DRAW) and not depends_on_lots

    @property
    def outright(self) -> str:
        state, fields = self._state, self._fields
        if self.wins_with_a_draw:
            return say("A draw with {opponent} clinches {prize} for {name}.", **fields)
        if state.wins_with(Outcome.WIN):
            return say("A win against {opponent} clinches {prize} for {name}.", **fields)
        return ""

    def lines(self) -> Iterator[str]:
        state, fields = self._state, self._fields
        if self.outright:
            yield self.outright
        elif state.loses_with(Outcome.DRAW):
            yield say("{name} must beat {opponent} to stay in the match.", **fields)
        elif state.loses_with(Outcome.LOSS):
            yield say(
                "{name} needs at least a draw with {opponent} to stay in the match.", **fields
            )
        if state.games_after and (total := self.magic_number):
            yield say_count(
                "A score of {total} against {opponent} clinches {prize} for {name}. "
                "That takes {more} more from the one remaining game.",
                "A score of {total} against {opponent} clinches {prize} for {name}. "
                "That takes {more} more from the {count} remaining games.",
                state.games_after + 1,
                total=score(total),
                more=score(self._needed),
                **fields,
            )
        elif state.is_tiebreak and not self.outright and self._needed <= state.games_after + 1:
            yield say_count(
                "In the tie-break with {opponent}, a score of {more} from the next game clinches "
                "{prize} for {name}.",
                "In the tie-break with {opponent}, a score of {more} from the next {count} games "
                "clinches {prize} for {name}.",
                state.games_after + 1,
                more=score(self._needed),
                **fields,
            )

    def level(self) -> Iterator[str]:
        """The same sentence for both players."""
        state, match = self._state, self._match
        if state.games_after or state.leads[Outcome.DRAW]:
            return
        one, other = (self._tournament.short_names[player or 0] for player in match.players)
        if len(match.games) >= len(match.slots):
            yield say("If {one} and {other} draw, lots decide their match.", one=one, other=other)
        elif state.is_tiebreak:
            yield say("If {one} and {other} draw, their tie-break goes on.", one=one, other=other)
        else:
            yield say("If {one} and {other} draw, they play a tie-break.", one=one, other=other)


def _prize(tournament: Tournament, match: Match) -> str:
    if len(tournament.players) == 2:
        return say("the match")
    if match.for_third_place:
        return say("third place")
    prizes = (
        say("first place"),
        say("a place in the final"),
        say("a place in the semi-finals"),
        say("a place in the quarter-finals"),
    )
    to_go = tournament.bracket.rounds - match.round
    return prizes[to_go] if to_go < len(prizes) else say("a place in the next round")
