"""Buttons that always come with a tooltip."""

from PySide6.QtWidgets import QPushButton


def push_button(title: str, tip: str) -> QPushButton:
    button = QPushButton(title)
    button.setToolTip(tip)
    return button
