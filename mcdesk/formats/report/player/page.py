"""What is still open for one player, in a few sentences that can be printed as they stand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mcdesk.formats.report.goals.columns import expected_in_words
from mcdesk.formats.report.goals.norm_sentences import norm_in_words, norms_worth_telling
from mcdesk.formats.report.goals.notes import norm_notes, rating_notes, signed
from mcdesk.tournament.fide.rating_changes import rating_changes
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.models.settings import RatingList
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.expected_rating import expected_change
from mcdesk.tournament.questions.places import in_range
from mcdesk.tournament.questions.prize_money import prize_chances
from mcdesk.tournament.ranking.pay_out import is_paid_out
from mcdesk.tournament.ranking.standings import Standings
from mcdesk.wording import a_chance, listed, say, say_count, score, share_in_words

LIKELY = 0.1, 0.9  # the shares of all endings that lie above the likely places, and in or above


@dataclass(frozen=True)
class PlayerPage:
    briefing: Briefing
    table: Standings
    player: int
    details: Forecast  # of `for_player_pages`

    @property
    def forecast(self) -> Forecast:
        return self.briefing.forecast

    @property
    def name(self) -> str:
        return self.forecast.tournament.short_names[self.player]

    @property
    def tells_rating(self) -> bool:
        """FIDE's tables are not those of a national list, so there it must be asked for."""
        tournament = self.forecast.tournament
        is_asked = tournament.shows_rating or tournament.k_factor is not None
        return is_asked or tournament.model.rating_list is not RatingList.NATIONAL

    def says_the_same_as(self, other: "PlayerPage") -> bool:
        """A briefing also changes while its chart is worked out."""
        own, theirs = (
            (p.forecast, p.details, p.player, p.briefing.clinching) for p in (self, other)
        )
        return own == theirs

    def paragraphs(self, next_game: str, road: Sequence[str] = ()) -> list[str]:
        tournament, player = self.forecast.tournament, self.player
        places = [*self._first_place(), *(list(self._ranges()) or self._likely_places())]
        clinching = [line for line in self.briefing.clinching.of(player) if line not in places]
        if norms := list(self._norms()):
            norms += norm_notes(tournament, player)
        if rating := list(self._rating() if self.tells_rating else ()):
            rating += rating_notes(tournament, player)
        first, prize, last = (
            " ".join(places),
            " ".join(self._prize()),
            map(" ".join, (norms, rating)),
        )
        return [*filter(None, (first, *clinching, prize, next_game, *road, *last))]

    @property
    def _has_bracket(self) -> bool:
        return self.forecast.tournament.system.has_bracket

    def _first_place(self) -> Iterator[str]:
        forecast, player, name = self.forecast, self.player, self.name
        status, rank = forecast.statuses[player], self.table.ranks[player]
        fields = {"name": name, "rank": rank, "points": score(self.table.points[player])}
        if is_gone := forecast.tournament.players[player].withdrawn:
            yield say("{name} has withdrawn.", name=name)
        if status is Status.CLINCHED and forecast.is_final:
            yield say("{name} has won.", name=name)
        elif status is Status.CLINCHED:
            yield say("{name} has clinched first place.", name=name)
        elif forecast.is_final and self._has_bracket and self._is_alone:
            yield say("{name} finished in place {rank}.", **fields)
        elif forecast.is_final and self._has_bracket:
            yield say("{name} shares place {rank}.", **fields)
        elif forecast.is_final and self._is_alone:
            yield say("{name} finished in place {rank}, with a score of {points}.", **fields)
        elif forecast.is_final:
            yield say("{name} shares place {rank}, with a score of {points}.", **fields)
        elif status is Status.OPEN:
            chance = a_chance(forecast.win_text(player))
            yield say("{name} has {chance} of winning.", name=name, chance=chance)
        elif not is_gone and self._has_bracket:
            yield say("{name} is out of the race for first place.", name=name)
        elif not is_gone:
            yield say("{name} can no longer win.", name=name)

    @property
    def _is_alone(self) -> bool:
        return self.table.ranks.count(self.table.ranks[self.player]) == 1

    def _likely_places(self) -> Iterator[str]:
        forecast = self.forecast
        first, last = (
            np.searchsorted(forecast.places_of(self.player).cumsum(), LIKELY) + 1
        ).tolist()
        if last == 1 or self._has_bracket or forecast.is_final:
            return
        likely = PlaceRange(say("Likely"), first, last)
        chance, places = in_range(forecast, likely, self.player), likely.in_words(len(forecast.win))
        if chance.is_proven:
            yield say("A finish in {places} is certain.", places=places)
        else:
            share = share_in_words(chance.text)
            yield say("The chance of finishing in {places} is {share}.", places=places, share=share)

    def _ranges(self) -> Iterator[str]:
        forecast = self.forecast
        for named in forecast.tournament.ranges:
            chance = in_range(forecast, named, self.player)
            fields = {"name": self.name, "range": named.name, "share": share_in_words(chance.text)}
            fields["places"] = named.in_words(len(forecast.win))
            is_settled = chance.is_proven or (forecast.is_final and chance.value in (0, 1))
            if not is_settled:
                yield say(
                    "The chance that {name} finishes in {places} ({range}) is {share}.", **fields
                )
            elif chance.value and forecast.is_final:
                yield say("{name} finished in {places} ({range}).", **fields)
            elif chance.value:
                yield say("{name} is certain to finish in {places} ({range}).", **fields)
            elif not forecast.is_final:
                yield say("{name} cannot finish in {places} ({range}).", **fields)

    def _prize(self) -> Iterator[str]:
        tournament, name = self.forecast.tournament, self.name
        if not (own := prize_chances(self.forecast, self.player)):
            return
        prizes = tournament.prizes
        if is_paid_out(tournament):
            fields = {"name": name, "money": prizes.in_words(own.expected)}
            if not own.expected:
                yield say("{name} wins no prize.", name=name)
            elif own.by_list[0].value:
                yield say("{name} wins a prize of {money}.", **fields)
            else:
                paying = zip(prizes.groups, own.by_list[1:], strict=True)
                fields["group"] = next(group.name for group, chance in paying if chance.value)
                yield say("{name} wins a prize of {money} in the group {group}.", **fields)
            return
        fields = {"name": name, "money": expected_in_words(prizes, own.expected)}
        if own.chance.is_proven and not own.chance.value:
            yield say("{name} can no longer win a prize.", name=name)
        elif own.chance.is_proven:
            yield say("{name} is certain of a prize, and can expect {money} on average.", **fields)
        elif own.expected < 1:
            yield say(
                "{name} has {chance} of a prize.", name=name, chance=a_chance(own.chance.text)
            )
        else:
            chance = a_chance(own.chance.text)
            yield say(
                "{name} has {chance} of a prize, and can expect {money} on average.",
                chance=chance,
                **fields,
            )
        main, *others = own.by_list
        shares = [
            say("{share} in the group {group}", share=share_in_words(chance.text), group=group.name)
            for group, chance in zip(prizes.groups, others, strict=True)
            if chance.value
        ]
        if shares:
            in_main = [say("{share} in the main list", share=share_in_words(main.text))]
            yield say("The chance is {shares}.", shares=listed(in_main * bool(main.value) + shares))

    def _norms(self) -> Iterator[str]:
        for own in norms_worth_telling(self.details, self.player):
            yield from norm_in_words(self.details.tournament, own)

    def _rating(self) -> Iterator[str]:
        changes = rating_changes(self.forecast.tournament)
        own, cards = changes.of(self.player), changes.cards
        fields = {"name": self.name, "performance": own.performance, "change": signed(own.change)}
        if own.games and own.change is None:
            yield say_count(
                "{name} is unrated, and has a performance of {performance} in one game.",
                "{name} is unrated, and has a performance of {performance} in {count} games.",
                own.games,
                **fields,
            )
        elif own.games:
            yield say(
                "{name} has a performance of {performance}, and a rating change of {change}.",
                **fields,
            )
        has_games = cards.is_open[:, self.player].any() or cards.unpaired[self.player]
        if has_games and (expected := expected_change(self.details, self.player)) is not None:
            change = signed(expected)
            yield say("The rating change to expect at the end is {change}.", change=change)
