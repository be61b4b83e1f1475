"""Games at another speed than the event's own: those of a stage, or of a match's tie-break."""

from mcdesk.tournament.matches import Slot, all_matches
from mcdesk.tournament.models.model import GameModel
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


def other_speeds(tournament: Tournament) -> dict[int, Speed]:
    """By the index of the game. `GameModel.at_speed` has their odds."""
    if stages := tournament.stages:
        speeds = enumerate(stages[number].speed for number in tournament.stage_numbers)
        return {index: speed for index, speed in speeds if speed is not tournament.model.speed}
    return {index: slot.speed for index, slot in tie_breaks(tournament).items() if slot.speed}


def tie_breaks(tournament: Tournament) -> dict[int, Slot]:
    """The games of a bracket from which the model learns nothing, by index."""
    if not tournament.system.has_bracket:
        return {}
    return {
        index: slot
        for match in all_matches(tournament)
        for index, slot in zip(match.games, match.slots, strict=False)
        if slot.speed
    }


def explain_at_its_speed(tournament: Tournament, model: GameModel, index: int) -> list[str]:
    if (slot := tie_breaks(tournament).get(index)) and slot.is_armageddon:
        return [
            say(
                "An Armageddon follows blitz strength. Between equals, White wins {chance:.0%}.",
                chance=tournament.model.armageddon_white_chance,
            )
        ]
    speed = other_speeds(tournament).get(index)
    return (model.at_speed(speed) if speed else model).explain(tournament.games[index])
