"""The lists and fields that several dialogs offer."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox

from mcdesk.gui.shared.fields import WholeField, whole_field
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.models.settings import RatingList, Speed
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.systems.catalogue import SYSTEMS, System
from mcdesk.wording import phrase, say

ValueT = TypeVar("ValueT")

PRESET_TITLES = {
    "rapid-and-blitz": phrase("Rapid and blitz: one rapid cycle at 2–1–0, then two of blitz"),
    "world-cup": phrase("World Cup: rapid and blitz pairs, then Armageddon"),
    "title-match": phrase("Title match: rapid, blitz, then sudden death"),
    "club": phrase("Club: direct encounter, Sonneborn-Berger, wins"),
    "lots": phrase("Lots: points, then a drawing of lots"),
    "candidates": phrase("Candidates: rapid and blitz play-off"),
    "tata": phrase("Tata Steel: blitz play-off"),
    "norway": phrase("Norway Chess: 3 for a win, Armageddon after a draw"),
    "three-points": phrase("Three points: 3–1–0, as in football"),
    "swiss": phrase("Swiss: Buchholz Cut 1, Buchholz, Sonneborn-Berger"),
    "grand-swiss": phrase("Grand Swiss: opponents' average rating"),
    "world-rapid": phrase("World Rapid: blitz play-off, then Buchholz"),
}


class ChoiceBox(QComboBox, Generic[ValueT]):
    """Its rows stand for values. Only the user's own choice sends `activated`."""

    def __init__(self, name: str, titles: Mapping[ValueT, str], tip: str = "") -> None:
        super().__init__(maxVisibleItems=20)
        self.setAccessibleName(name)
        self.setToolTip(tip)
        self.offer(titles)
        self.setCurrentIndex(0)

    @property
    def chosen(self) -> ValueT:
        return self._values[self.currentIndex()]

    def showPopup(self) -> None:
        """A list that scrolls. Set sooner, the style would make a dialog slow to open."""
        self.setStyleSheet("combobox-popup: 0")
        super().showPopup()

    def offer(self, titles: Mapping[ValueT, str]) -> None:
        self._values = list(titles)
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(titles.values()))

    def choose(self, value: ValueT | None) -> None:
        """For a value that is not on offer it shows its placeholder."""
        self.setCurrentIndex(next((at for at, v in enumerate(self._values) if v == value), -1))


class PresetBox(ChoiceBox[Rules]):
    def __init__(self, other: str = "") -> None:
        """`other` shows for rules that are no preset."""
        tip = say("Scoring, tie-breaks and play-off of a well-known event")
        super().__init__(say("Preset"), {}, tip)
        self.setPlaceholderText(other)

    def offer_for(self, system: System) -> None:
        """The system's usual rules come first, and are chosen."""
        presets = sorted(system.presets.items(), key=lambda each: each[0] != system.usual_preset)
        self.offer({rules: say(PRESET_TITLES[key]) for key, rules in presets})
        self.setCurrentIndex(0)


def system_box() -> ChoiceBox[System]:
    return ChoiceBox(
        say("System"), {}, say("A round-robin or a bracket gets the games that it lacks")
    )


def show_system(box: ChoiceBox[System], current: System) -> None:
    """A kind of event that has no forecast is on offer only for one that is of that kind."""
    box.offer({s: s.title for s in SYSTEMS.values() if s.is_confirmed or s == current})
    box.choose(current)


def speed_box() -> ChoiceBox[Speed]:
    tip = say("Faster games have fewer draws, and use a player's rating for that speed")
    return ChoiceBox(say("Speed"), {speed: speed.label for speed in Speed}, tip)


def rating_list_box() -> ChoiceBox[RatingList]:
    tip = say("Below 2000, a rating point is worth more on some lists than on others")
    return ChoiceBox(say("Rating list"), {each: each.label for each in RatingList}, tip)


def rounds_field(rounds: int | None) -> WholeField:
    """0 stands for unknown."""
    field = whole_field(ROUND, 1)
    field.setMinimum(0)
    field.setSpecialValueText(say("unknown"))
    field.setAccessibleName(say("Rounds in all"))
    field.setToolTip(say("A forecast needs to know how many rounds there are"))
    field.setValue(rounds or 0)
    return field
