"""Makes the README's pictures from the real window. It needs a display."""

import os
import tempfile

from PIL import Image, ImageQt
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from mcdesk.assets import HOME_VARIABLE, resource
from mcdesk.gui.app import show_result, wait
from mcdesk.gui.shared.application import configure
from mcdesk.gui.window import DESIGN_SIZE, Window

FOLDER = resource("manual", "pictures")
FRAME_MS = 80
SECONDS_A_TAB = 5
ANIMATION_WIDTH = 800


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


def main() -> None:
    app = QApplication([])
    _collector = configure(app)
    window = Window()
    window.showNormal()
    window.resize(DESIGN_SIZE)
    FOLDER.mkdir(exist_ok=True)
    show_result(window, "tournament")
    window.grab().save(str(FOLDER / "tournament.png"))
    first, *rest = film(window, "buffon") + film(window, "shuffling")
    first.save(FOLDER / "needles-and-cards.gif", append_images=rest, duration=FRAME_MS, loop=0)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        main()
