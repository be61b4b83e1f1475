"""What a result was made with, so that an export can be repeated from what it says."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import QObject

from mcdesk.formats.table import Cell, RowsOnDemand, Table
from mcdesk.wording import say


class Setting(NamedTuple):
    key: str  # the heading of its column in a CSV file, never translated
    value: Cell
    words: str  # under a picture: "Needle length 0.8"
    in_title: bool = False  # for what no reader may miss, such as "What if"


@runtime_checkable
class StatesSettings(Protocol):
    """A widget with this method speaks for every chart inside it."""

    def export_settings(self) -> Sequence[Setting]: ...


def seed_setting(seed: int) -> Setting:
    return Setting("seed", seed, say("Seed {seed}", seed=seed))


def settings_around(widget: QObject | None) -> list[Setting]:
    """From the inside out. Of two with one key, the inner one holds."""
    found: dict[str, Setting] = {}
    while widget is not None:
        if isinstance(widget, StatesSettings):
            for setting in widget.export_settings():
                found.setdefault(setting.key, setting)
        widget = widget.parent()
    return list(found.values())


def with_settings(table: Table, settings: Sequence[Setting]) -> Table:
    """As columns, since a line of comment would trip up programs that read the file."""
    added = {each.key: each.value for each in settings if each.key not in table.header}
    rows = RowsOnDemand(len(table.rows), lambda: ([*row, *added.values()] for row in table.rows))
    return Table([*table.header, *added], rows)
