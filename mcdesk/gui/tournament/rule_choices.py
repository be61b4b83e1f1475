"""The names of the presets and systems, wherever one is chosen."""

from PySide6.QtWidgets import QComboBox

from mcdesk.tournament.rules import PRESETS, Rules
from mcdesk.tournament.systems import catalogue

PRESET_TITLES = {
    "club": "Club: direct encounter, Sonneborn-Berger, wins",
    "lots": "Lots: points, then a drawing of lots",
    "candidates": "Candidates: rapid and blitz play-off",
    "tata": "Tata Steel: blitz play-off",
    "norway": "Norway Chess: 3 for a win, Armageddon after a draw",
    "three-points": "Three points: 3–1–0, as in football",
    "swiss": "Swiss: Buchholz Cut 1, Buchholz, Sonneborn-Berger",
    "grand-swiss": "Grand Swiss: opponents' average rating",
    "world-rapid": "World Rapid: blitz play-off, then Buchholz",
}
SYSTEMS = {system: system.title for system in catalogue.SYSTEMS.values()}


class PresetBox(QComboBox):
    def __init__(self, other: str = "") -> None:
        """`other` shows for rules that are no preset."""
        super().__init__(placeholderText=other)
        self.setToolTip("Scoring, tie-breaks and play-off of a well-known event")
        self.addItems([PRESET_TITLES[preset] for preset in PRESETS])

    @property
    def rules(self) -> Rules:
        return list(PRESETS.values())[self.currentIndex()]

    def show_rules(self, rules: Rules | None) -> None:
        presets = list(PRESETS.values())
        self.setCurrentIndex(presets.index(rules) if rules in presets else -1)


def system_box() -> QComboBox:
    """Its rows are in the order of SYSTEMS."""
    box = QComboBox()
    box.addItems(list(SYSTEMS.values()))
    box.setAccessibleName("System")
    box.setToolTip("Choosing a round-robin adds its missing games")
    return box
