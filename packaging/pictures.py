"""Makes the README's pictures from the real window. It needs a display."""

import os
import tempfile
from pathlib import Path
from typing import cast

from PIL import Image, ImageQt
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from mcdesk.__main__ import main as command_line
from mcdesk.assets import HOME_VARIABLE, resource
from mcdesk.formats.saved.examples import example
from mcdesk.gui.app import show_result, wait
from mcdesk.gui.buffon.tab import BuffonTab
from mcdesk.gui.language import speak
from mcdesk.gui.shared.application import configure
from mcdesk.gui.shared.lessons.argument import Argument
from mcdesk.gui.window import DESIGN_SIZE, Window

FOLDER = resource("manual", "pictures")
FRAME_MS = 80
SECONDS_A_TAB = 5
ANIMATION_WIDTH = 800
TILE, GUTTER = (960, 540), 12
CARD = ("--kind", "chart", "--theme", "dark")


def press(tab: QWidget, title: str) -> None:
    buttons = tab.findChildren(QAbstractButton)
    next(b for b in buttons if b.isVisible() and b.text().replace("&", "") == title).click()


def film(window: Window, name: str) -> list[Image.Image]:
    tab = window.open_tab(name)
    wait(1500)
    press(tab, "Play")
    shots, camera = [], QTimer(interval=FRAME_MS)
    camera.timeout.connect(lambda: shots.append(window.grab()))
    camera.start()
    wait(1000 * SECONDS_A_TAB)
    camera.stop()
    frames = [ImageQt.fromqpixmap(shot).convert("RGB") for shot in shots]
    for frame in frames:
        frame.thumbnail((ANIMATION_WIDTH, ANIMATION_WIDTH))
    # One palette for the scene, so that a frame stores only what has moved.
    palette = frames[-1].quantize(dither=Image.Dither.NONE)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def showing(window: Window, name: str, after_round: int | None = None) -> Image.Image:
    event = example(name)
    window.tournament.document.load(event.after_round(after_round) if after_round else event)
    show_result(window, "tournament")
    return ImageQt.fromqpixmap(window.grab())


def card(folder: Path) -> Image.Image:
    path = folder / "card.png"
    command_line(["card", "--example", "candidates-2026", *CARD, str(path)])
    return Image.open(path)


def lesson_in_dutch() -> Image.Image:
    speak("nl")
    window = shown_window()
    page = cast(BuffonTab, window.open_tab("buffon")).open_page(2)
    page.findChild(Argument).go_to(3)
    wait(1500)
    picture = ImageQt.fromqpixmap(window.grab())
    window.close()
    return picture


def two_by_two(pictures: list[Image.Image]) -> Image.Image:
    width, height = TILE
    whole = Image.new("RGB", (2 * width + GUTTER, 2 * height + GUTTER), "white")
    for number, picture in enumerate(pictures):
        row, column = divmod(number, 2)
        tile = picture.convert("RGB").resize(TILE, Image.Resampling.LANCZOS)
        whole.paste(tile, (column * (width + GUTTER), row * (height + GUTTER)))
    return whole


def shown_window() -> Window:
    window = Window()
    window.showNormal()
    window.resize(DESIGN_SIZE)
    return window


def main(home: Path) -> None:
    app = QApplication([])
    _collector = configure(app)
    window = shown_window()
    FOLDER.mkdir(exist_ok=True)
    show_result(window, "tournament")
    window.grab().save(str(FOLDER / "tournament.png"))
    first, *rest = film(window, "buffon") + film(window, "shuffling")
    first.save(FOLDER / "needles-and-cards.gif", append_images=rest, duration=FRAME_MS, loop=0)
    chess = [showing(window, "grand-swiss-2025"), showing(window, "world-cup-2025", 4), card(home)]
    window.close()
    two_by_two([*chess, lesson_in_dutch()]).save(FOLDER / "more.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        main(Path(home))
