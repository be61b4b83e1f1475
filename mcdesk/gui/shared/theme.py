"""Light and dark colours. Widgets read `theme()` when they paint, so a switch needs no restart."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from mcdesk.formats.pictures.colours import ON_DARK, ON_LIGHT

GAP = 8  # the layout grid, in pixels
OUTLINED = ("QCheckBox", "QRadioButton", "QSlider", "QListWidget", "QMenu")
INSIDE_LISTS = ("QScrollBar",)  # which would inherit that colour, and fill with it


@dataclass(frozen=True)
class Theme:
    window: str
    surface: str  # behind tables and plots
    stripe: str
    text: str
    muted: str
    line: str
    accent: str  # simulated values
    contrast: str  # what stands out against them
    good: str
    bad: str
    series: tuple[str, ...]

    def nth(self, index: int) -> str:
        return self.series[index % len(self.series)]


LIGHT = Theme(
    window="#f3f4f6",
    surface="#ffffff",
    stripe="#f7f8fa",
    text="#1b1f24",
    muted="#5f6875",
    line="#d5d9df",
    accent="#0072b2",
    contrast="#c85200",
    good="#00795a",
    bad="#b3401a",
    series=ON_LIGHT,
)
DARK = Theme(
    window="#2e343d",
    surface="#181b20",
    stripe="#1d2127",
    text="#e6e9ee",
    muted="#a5afbc",
    line="#454d59",
    accent="#56b4e9",
    contrast="#ff9247",
    good="#3cc9a0",
    bad="#ff8f6b",
    series=ON_DARK,
)


_applied = LIGHT  # painting asks hundreds of times a frame, so Qt's palette is not read back


def theme() -> Theme:
    return _applied


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def apply_theme(chosen: Theme) -> None:
    """An explicit palette, because Qt's own dark scheme does nothing outside GNOME."""
    global _applied
    _applied, role = chosen, QPalette.ColorRole
    palette = QPalette(QColor(chosen.window), QColor(chosen.window))
    for colour, roles in (
        (chosen.surface, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (chosen.stripe, (role.AlternateBase,)),
        (chosen.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.line, (role.Mid,)),
        (chosen.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded(chosen.text, 0.4))
    QApplication.setPalette(palette)
    if chosen is DARK:  # Fusion outlines a check box in a darker shade of the window's colour
        for colour, kinds in ((chosen.muted, OUTLINED), (chosen.window, INSIDE_LISTS)):
            palette.setColor(role.Window, QColor(colour))
            for kind in kinds:
                QApplication.setPalette(palette, kind)  # type: ignore[arg-type]
