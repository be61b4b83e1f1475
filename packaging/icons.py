"""Turns the app's icon into the formats that desktops want. It runs in the build's environment."""

from PIL import Image
from places import ICONS
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from mcdesk.assets import resource

SIDE = 1024

drawn = QImage(SIDE, SIDE, QImage.Format.Format_RGBA8888)
drawn.fill(0)
with QPainter(drawn) as painter:
    QSvgRenderer(str(resource("icons", "mcdesk.svg"))).render(painter)

icon = Image.frombytes("RGBA", (SIDE, SIDE), bytes(drawn.constBits()))
ICONS.mkdir(parents=True)
icon.save(ICONS / "mcdesk.ico")
icon.save(ICONS / "mcdesk.icns")
for side in (48, 256):
    icon.resize((side, side), Image.Resampling.LANCZOS).save(ICONS / f"{side}x{side}.png")
