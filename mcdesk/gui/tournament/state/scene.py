"""A tournament as it is being looked at: now or earlier, with or without supposed results."""

from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest

from propcache import cached_property

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.formats.report.goals.columns import GoalColumn, goal_columns
from mcdesk.formats.report.phrases import change_in_words, event_in_words, look_back_in_words
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.tournament.game import Game
from mcdesk.tournament.matches import matches
from mcdesk.tournament.ranking.standings import USUAL_TIEBREAKS, Standings, standings
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.result import Result
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import counted_games, open_games
from mcdesk.wording import say

Supposed = Mapping[int, Result]  # by the game's index on screen

MOST_PLAYERS_AT_A_GLANCE = 20


@dataclass(frozen=True, eq=False)
class TournamentScene:
    """A game's index is always one into `shown`."""

    present: Tournament
    supposed: Supposed = field(default_factory=dict)
    looking_back_to: int | None = None  # the last round that counts

    @cached_property
    def real(self) -> Tournament:
        """Without the supposed results."""
        number = self.looking_back_to
        return self.present if number is None else self.present.after_round(number)

    @cached_property
    def shown(self) -> Tournament:
        return self.real.with_results(self.supposed) if self.supposed else self.real

    @property
    def pairings(self) -> list[tuple[int, int, int | None]]:
        return self.shown.pairings

    @cached_property
    def index_in_present(self) -> Sequence[int | None]:
        """A look back may lack games or have them in another order, and a what-if may add some."""
        count = len(self.pairings)
        if self.pairings == self.present.pairings[:count]:
            return range(count)
        return same_games(self.shown, self.present)

    @cached_property
    def pairing_numbers(self) -> dict[int, int]:
        """By player, from 1."""
        order = self.present.system.starting_order(self.present)
        return {player: number for number, player in enumerate(order, start=1)}

    @property
    def shows_bracket(self) -> bool:
        """A single match reads better as a crosstable."""
        tournament = self.present
        return tournament.system.has_bracket and tournament.bracket.rounds > 1

    @property
    def is_one_match(self) -> bool:
        return self.present.system.has_bracket and not self.shows_bracket

    @cached_property
    def void_games(self) -> frozenset[int]:
        """They are listed, but never shown."""
        return self.shown.system.void_games(self.shown)

    @cached_property
    def most_in_a_round(self) -> dict[int, int]:
        """By round: the most games and byes that one player has in it."""
        tournament, pairings, void = self.shown, self.pairings, self.void_games
        busy = defaultdict[int, list[int]](list)
        for number, indices in tournament.games_by_round.items():
            if games := [pairings[at] for at in indices if at not in void]:
                whites, blacks, _ = zip(*games, strict=True)
                busy[number] = [*whites, *blacks]
        for bye in tournament.byes:
            busy[bye.round or 0].append(bye.player)
        return {number: max(Counter(players).values()) for number, players in busy.items()}

    def supposing(self, results: Mapping[int, Result | None]) -> Supposed:
        """In a bracket a result calls for further games. Those no longer called for are let go."""
        wanted = {game: each for game, each in {**self.supposed, **results}.items() if each}
        if all(game < len(self.real.games) for game in wanted):
            return wanted
        kept, tournament = {}, self.real
        for game, result in wanted.items():
            if (index := same_games(self.shown, tournament)[game]) is not None:
                kept[index] = result
                tournament = tournament.with_results({index: result})
        return kept

    @cached_property
    def counted(self) -> dict[int, Game]:
        return counted_games(self.shown)

    @cached_property
    def standings(self) -> Standings:
        return standings(self.shown)

    @cached_property
    def in_words(self) -> str:
        return event_in_words(self.real)

    @cached_property
    def change_heading(self) -> tuple[str, str]:
        return change_in_words(self.real, is_what_if=bool(self.supposed))

    @cached_property
    def tiebreaks(self) -> tuple[TieBreak, ...]:
        """Those that can be applied."""
        return applied_rules(self.shown).rules.tiebreaks

    @cached_property
    def telling_tiebreaks(self) -> list[TieBreak]:
        """A later one counts only once all is over, or its column would come and go."""
        if self.open_games or self.shown.unpaired_rounds:
            return [*self.standings.tiebreaks][:USUAL_TIEBREAKS]
        return self.standings.telling_tiebreaks

    @cached_property
    def goals(self) -> tuple[GoalColumn, ...]:
        return goal_columns(self.shown)

    @cached_property
    def obstacle(self) -> str | None:
        """Why there is no forecast, if there is none."""
        return self.shown.obstacle

    def prepared(self) -> "TournamentScene":
        """Works out the slow parts, so that a worker can do it."""
        _ = self.standings, self.obstacle, self.in_words, self.change_heading, self.goals
        checkpoint()
        _ = self.rounds, self.counted, self.open_games, self.pairing_numbers, self.playing_order
        checkpoint()
        _ = self.most_in_a_round
        checkpoint()
        _ = self.shown.games_of, self.shown.short_names
        return self

    @cached_property
    def playing_order(self) -> list[int]:
        if self.shown.system.has_bracket:  # every match's first game, then every match's second
            rows = (zip_longest(*(match.games for match in row)) for row in matches(self.shown))
            return [game for row in rows for day in row for game in day if game is not None]
        return list(chain.from_iterable(self.shown.games_by_round.values()))

    @cached_property
    def open_games(self) -> list[int]:
        return list(open_games(self.shown))

    @property
    def first_open_game(self) -> int | None:
        """Once all is over, the last game. None while the next round waits to be paired."""
        last = [] if self.shown.unpaired_rounds else self.playing_order[-1:]
        first = self.open_games
        if self.shown.system.has_bracket:
            first = sorted(first, key=self.playing_order.index)
        return next(iter(first or last), None)

    @property
    def is_large(self) -> bool:
        return len(self.present.players) > MOST_PLAYERS_AT_A_GLANCE

    def next_without_result(self, game: int) -> int | None:
        """After the last one it starts again at the first, which may be a postponed game."""
        at = self.playing_order.index(game)
        others = self.playing_order[at + 1 :] + self.playing_order[:at]
        return next((i for i in others if i in self.counted and not self.counted[i].result), None)

    @cached_property
    def rounds(self) -> list[int]:
        """Those with a page in the round panel. 0 stands for games whose round is unknown."""
        tournament = self.shown
        last = max(tournament.rounds, tournament.planned_rounds or 0, tournament.bracket.rounds)
        if self.is_one_match:
            last = len(self.playing_order)
        unknown = not last or 0 in tournament.games_by_round
        return [*range(1, last + 1), *[0] * unknown]

    @property
    def marks(self) -> list[Setting]:
        """What anything that leaves the tab must say, unless it shows the real present."""
        number, marks = self.looking_back_to, []
        if self.supposed:
            marks.append(Setting("what_if", "yes", say("What if"), in_title=True))
        if number is not None:
            words = look_back_in_words(self.present, number)
            marks.append(Setting("looking_back_to_round", number, words, in_title=True))
        return marks


def same_games(one: Tournament, other: Tournament) -> list[int | None]:
    """For each game of `one`, its index in `other`, if it is there."""
    indices: dict[object, deque[int]] = defaultdict(deque)
    for index, pairing in enumerate(other.pairings):
        indices[pairing].append(index)
    return [free.popleft() if (free := indices[pairing]) else None for pairing in one.pairings]
