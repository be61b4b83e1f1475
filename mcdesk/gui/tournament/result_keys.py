"""The keys that set a result, in the crosstable and the round panel."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from mcdesk.errors import InputError
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Outcome, Result
from mcdesk.tournament.rules import Scoring

KEYS = {
    "1": Outcome.WIN,
    "0": Outcome.LOSS,
    "=": Outcome.DRAW,
    "½": Outcome.DRAW,
    "5": Outcome.DRAW,
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
}
ARMAGEDDON_KEYS = {"w": Outcome.ARMAGEDDON_WIN, "l": Outcome.ARMAGEDDON_LOSS}


def key_hint(scoring: Scoring) -> str:
    armageddon = ", W or L for the Armageddon" * scoring.armageddon
    return f"Type 1, = or 0 for the row's player{armageddon}; + or − for a forfeit; F2 for more."


def is_clearing(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


def is_character(event: QKeyEvent) -> bool:
    # AltGr, which types ½ on many keyboards, reaches Windows programs as Ctrl+Alt.
    command = event.modifiers() & (
        Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    )
    text = event.text()
    return bool(text.strip()) and text.isprintable() and command.value.bit_count() != 1


def outcome_for(key: str, scoring: Scoring) -> Outcome:
    keys = KEYS | ARMAGEDDON_KEYS if scoring.armageddon else KEYS
    if key.lower() not in keys:
        raise InputError(f"'{key}' is not a result. {key_hint(scoring)}")
    return keys[key.lower()]


def offered_results(scoring: Scoring, current: Result | None) -> list[Result]:
    return [r for r in Result if scoring.armageddon or r not in ARMAGEDDON_RESULTS or r is current]
