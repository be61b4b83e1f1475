"""Repeats a page's experiment with fresh luck."""

from PySide6.QtWidgets import QPushButton

from mcdesk.engine.experiment import SEED
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.run_bar import RunBar


def again_button(title: str, run_bar: RunBar) -> QPushButton:
    button = push_button(title, "Run it again with the next seed")
    button.clicked.connect(lambda: run_bar.seed_box.setValue((run_bar.seed + 1) % (SEED.high + 1)))
    return button
