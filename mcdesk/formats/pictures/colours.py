"""The inks of what is published. It is printed and shared, so they never follow the window."""

from typing import NamedTuple

# A chart's series, on the screen too.
# After Okabe and Ito, and Paul Tol: safe for colour-blind eyes. A place is the same hue in both.
# None is grey, which is for those who are not named.
ON_LIGHT = ("#0072b2", "#c85200", "#008a65", "#b2508a", "#a67400", "#3f97c9", "#5b4bb0", "#8c1d40")
ON_DARK = ("#56b4e9", "#ff9247", "#3cc9a0", "#e08fbd", "#e6c84a", "#a6dcf5", "#a79bf2", "#ff6b7f")

TEXT = "#1b1f24"
MUTED = "#5f6875"
RULE = "#d5d9df"
TRACK = "#f0f2f5"  # behind a bar, up to 100%
ACCENT = "#0072b2"
SUPPOSED, BEHIND_SUPPOSED = "#a84500", "#fdf1e7"

OTHERS = "#aab1bb"


class Inks(NamedTuple):
    text: str
    muted: str
    rule: str
    panel: str
    accent: str
    supposed: str
    good: str
    bad: str
    others: str
    series: tuple[str, ...]
    background: str | None
    halo: str | None = None

    def of_player(self, colour: int | None) -> str:
        return self.others if colour is None else self.series[colour]


LIGHT_INKS = Inks(
    TEXT, MUTED, RULE, TRACK, ACCENT, SUPPOSED, "#00795a", "#b3401a", OTHERS, ON_LIGHT, "#ffffff"
)
DARK_INKS = Inks(
    text="#f2f4f7",
    muted="#a5afbc",
    rule="#3a414c",
    panel="#262b33",
    accent="#56b4e9",
    supposed="#ff9247",
    good="#3cc9a0",
    bad="#ff8f6b",
    others="#6b7583",
    series=ON_DARK,
    background="#14171b",
)
# Over a video, which may be light or dark.
OVERLAY_INKS = DARK_INKS._replace(
    muted="#eef1f5",
    accent="#a6dcf5",
    supposed="#ffc79e",
    good="#a5f3da",
    bad="#ffc9b5",
    rule="#8a93a0",
    others="#8a93a0",
    background=None,
    halo="#14171b",
)
