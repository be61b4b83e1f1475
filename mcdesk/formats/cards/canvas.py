"""What a card's body is drawn on."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mcdesk.formats.pictures.colours import Inks
from mcdesk.formats.pictures.shapes import Anchor, Area, Box, Label, Shape, Stroke
from mcdesk.formats.pictures.typeface import shortened, text_width


class NothingToShowError(Exception):
    """Its message says why, in a sentence that is fit to stand on the card instead."""


@dataclass
class CardCanvas:
    area: Area
    size: float  # of the body's text
    small: float  # of headings and footnotes
    inks: Inks
    colours: Mapping[int, int]  # of the players who have one
    shapes: list[Shape] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # on what was drawn, for the footnote

    @property
    def is_wide(self) -> bool:
        return self.area.width > 1.8 * self.area.height

    def rows_in(self, area: Area, heading: float, rows: int, loosest: float) -> tuple[float, float]:
        """The top of the first row and the height of each. A few rows stand near the middle."""
        pitch = min((area.height - heading) / rows, loosest * self.size)
        return area.top + heading + 0.4 * (area.height - heading - rows * pitch), pitch

    def ink_of(self, player: int) -> str:
        return self.inks.of_player(self.colours.get(player))

    def write(self, label: Label, room: float | None = None) -> float:
        """Returns its width. What is a little too long is set smaller, and only then cut."""
        if room is not None and (width := text_width(label.text, label.size, label.bold)) > room:
            size = max(label.size * room / width, min(self.small, label.size))
            label = label._replace(text=shortened(label.text, room, size, label.bold), size=size)
        if label.text:
            self.shapes.append(label)
        return text_width(label.text, label.size, label.bold)

    def heading(self, x: float, y: float, text: str, anchor: Anchor = Anchor.START) -> None:
        self.write(Label(x, y, text, self.small, self.inks.muted, anchor))

    def rule(self, left: float, right: float, y: float) -> None:
        self.shapes.append(Stroke([(left, y), (right, y)], self.inks.rule, self.size / 26))

    def bar(self, area: Area, share: float, player: int) -> None:
        if (length := share * area.width) >= 1:
            filled = area._replace(right=area.left + length)
            self.shapes.append(Box(filled, self.ink_of(player), min(length, area.height) / 6))
