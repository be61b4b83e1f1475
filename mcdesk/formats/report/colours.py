"""The report's inks. It is printed and shared, so they never follow the window's theme."""

TEXT = "#1b1f24"
MUTED = "#5f6875"
RULE = "#d5d9df"
TRACK = "#f0f2f5"  # behind a bar, up to 100%
ACCENT = "#0072b2"
SUPPOSED, BEHIND_SUPPOSED = "#a84500", "#fdf1e7"

OTHERS = "#aab1bb"
