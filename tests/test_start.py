import subprocess
import sys

LATE = [
    "scipy",
    "PIL",
    "mcdesk.buffon",
    "mcdesk.shuffle",
    "mcdesk.basics",
    "mcdesk.formats.cards.card",
    "mcdesk.formats.paper",
    "mcdesk.formats.pgn.reader",
    "mcdesk.formats.tables.reader",
    "mcdesk.tournament.backtest",
]


def test_the_window_starts_without_the_lessons_the_readers_and_the_publications():
    script = (
        "import importlib, sys, mcdesk.gui.app;"
        "print(*set(sys.argv[1:]) & set(sys.modules));"
        "[importlib.import_module(name) for name in sys.argv[1:]]"  # so none is misspelt
    )
    assert subprocess.check_output([sys.executable, "-c", script, *LATE], text=True).split() == []
