"""The sentences about an event that is won on points. Each can be printed by itself."""

from collections.abc import Iterator

from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.clinching.conditions import ALWAYS
from mcdesk.tournament.questions.clinching.race import Need, RaceFacts, SafeLead, TieForFirst
from mcdesk.tournament.questions.clinching.results_in_words import (
    condition_in_words,
    has_armageddon,
    outcomes,
    own_results,
)
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.withdrawals import forfeits_to_come
from mcdesk.wording import listed, say, say_count, score, shortlist

MOST_NAMED = 6


class RaceInWords:
    def __init__(self, forecast: Forecast, facts: RaceFacts) -> None:
        self._tournament, self._facts = forecast.tournament, facts
        self._names, self._order = forecast.tournament.short_names, forecast.order
        self._rules, self._open = applied_rules(self._tournament).rules, forecast.odds
        self._points = standings(self._tournament).points
        self._forfeits = forfeits_to_come(self._tournament)

    def outright(self, player: int) -> str:
        """What clinches it in their next game, whatever the others do. Empty if nothing does."""
        needs = self._facts.needs.get(player, ())
        return next((self._need(player, need) for need in needs if need.condition == ALWAYS), "")

    def all_about(self, player: int) -> list[str]:
        lines = [self._need(player, need) for need in self._facts.needs.get(player, ())]
        if lead := self._facts.safe_leads.get(player):
            lines.append(self._safe_lead(player, lead))
        return [*lines, *self.magic_number(player), *self.ties(player)]

    def worth_printing(self, player: int, *, is_last_round: bool) -> list[str]:
        """Without what is vague so far from the end, or what the last round's ties would repeat."""
        needs = self._facts.needs.get(player, ())
        lines = [self._need(player, need) for need in needs if need.condition or is_last_round]
        is_told = is_last_round and any(need.condition for need in needs)
        if (lead := self._facts.safe_leads.get(player)) and not is_told:
            lines.append(self._safe_lead(player, lead))
        return lines

    def magic_number(self, player: int) -> Iterator[str]:
        """With one game left, its result says more than a score."""
        tournament, units = self._tournament, self._facts.magic_numbers.get(player)
        own, unpaired = tournament.games_of[player], tournament.unpaired_rounds
        paired = sum(index in self._open for index in own)
        if units is None or (paired < 2 and not unpaired):
            return
        total = tournament.rules.scoring.points(units)
        fields = {
            "name": self._names[player],
            "total": score(total),
            "more": score(round(total - self._points[player], 2)),
        }
        byes = (bye for bye in tournament.byes if bye.player == player)
        if self._forfeits.intersection(own) or any(b.to_come or b.round in unpaired for b in byes):
            yield say(
                "A final score of {total} wins the tournament for {name} whatever the others do. "
                "That takes {more} more, including any points from byes and forfeits to come.",
                **fields,
            )
            return
        yield say_count(
            "A final score of {total} wins the tournament for {name} whatever the others do. "
            "That takes {more} more from the one remaining game.",
            "A final score of {total} wins the tournament for {name} whatever the others do. "
            "That takes {more} more from the {count} remaining games.",
            paired + len(unpaired),
            **fields,
        )

    def ties(self, player: int | None = None) -> Iterator[str]:
        """Theirs, or everyone's."""
        told = [tie for tie in self._facts.ties if player is None or player in tie.players]
        yield from map(self._tie, told)
        partners, is_play_off = self._facts.tie_partners, self._rules.plays_off_on_points
        if player is not None and player in partners:
            name, rivals = self._names[player], self._list(partners[player])
            if is_play_off:
                yield say(
                    "A play-off with {name} could also involve {rivals}.", name=name, rivals=rivals
                )
            else:
                yield say(
                    "A tie for first place with {name} could also involve {rivals}.",
                    name=name,
                    rivals=rivals,
                )
        elif player is None and partners:
            players = self._list([*partners])
            if is_play_off and told:
                yield say("Other possible play-offs involve {players}.", players=players)
            elif is_play_off:
                yield say("A play-off for first place could involve {players}.", players=players)
            else:
                yield say("A tie for first place could involve {players}.", players=players)

    def _list(self, players: list[int]) -> str:
        ordered = sorted(players, key=self._order.index)
        return shortlist([self._names[player] for player in ordered], MOST_NAMED)

    def _need(self, player: int, need: Need) -> str:
        own, condition, one_way = need
        fields = {"name": self._names[player]}
        if own:
            fields["own"] = own_results(own, player, self._names)
            fields["opponent"] = self._names[own.game.opponent(player)]
        if condition == ALWAYS:
            meant = outcomes(own, player) if own and not has_armageddon(own) else ()
            if not own:
                return say("{name} has clinched first place.", **fields)
            if meant == (Outcome.WIN, Outcome.DRAW):
                return say("A draw with {opponent} clinches first place for {name}.", **fields)
            if meant == (Outcome.WIN,):
                return say("A win against {opponent} clinches first place for {name}.", **fields)
            return say("{name} clinches first place with {own}.", **fields)
        if own and one_way:
            return say(
                "With {own}, {name} clinches first place if {condition}, and in other ways too.",
                condition=condition_in_words(one_way, self._names, self._order),
                **fields,
            )
        if condition is None and own:
            return say("With {own}, {name} needs other results to clinch first place.", **fields)
        if condition is None:
            return say("Other results can clinch first place for {name}.", **fields)
        fields["condition"] = condition_in_words(condition, self._names, self._order)
        if own and condition.is_exception:
            return say("With {own}, {name} clinches first place unless {condition}.", **fields)
        if own:
            return say("With {own}, {name} clinches first place if {condition}.", **fields)
        if condition.is_exception:
            return say("{name} clinches first place unless {condition}.", **fields)
        return say("{name} clinches first place if {condition}.", **fields)

    def _safe_lead(self, player: int, lead: SafeLead) -> str:
        fields = {"name": self._names[player], "rivals": self._list(lead.rivals)}
        if not lead.own and self._rules.plays_off_on_points:
            return say(
                "{name} can no longer be overtaken, and only {rivals} could force a play-off.",
                **fields,
            )
        if not lead.own:
            return say(
                "{name} can no longer be overtaken on points, and only {rivals} could draw level.",
                **fields,
            )
        own = lead.own
        worst = own._replace(meant=own.meant[:1] if player == own.game.white else own.meant[-1:])
        fields["own"] = own_results(worst, player, self._names)
        if self._rules.plays_off_on_points:
            return say(
                "After {own}, {name} could not be overtaken, and only {rivals} could force a "
                "play-off.",
                **fields,
            )
        return say(
            "After {own}, {name} could not be overtaken on points, and only {rivals} could draw "
            "level.",
            **fields,
        )

    def _tie(self, tie: TieForFirst) -> str:
        players = listed([self._names[p] for p in sorted(tie.players, key=self._order.index)])
        if tie.is_final and self._rules.play_off is not PlayOff.NONE:
            claim = say("{players} meet in a play-off", players=players)
        elif tie.is_final and not self._rules.unknown_tiebreak:
            claim = say("{players} draw lots for first place", players=players)
        else:
            claim = say("First place comes down to the tie-breaks of {players}", players=players)
        if tie.condition == ALWAYS:
            return say("{claim}, whatever the remaining results.", claim=claim)
        tied_first = sorted(self._order, key=lambda player: player not in tie.players)
        condition = condition_in_words(tie.condition, self._names, tied_first)
        if tie.condition.is_exception:
            return say("{claim} unless {condition}.", claim=claim, condition=condition)
        return say("{claim} if {condition}.", claim=claim, condition=condition)
