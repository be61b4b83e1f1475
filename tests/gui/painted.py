"""What a widget paints: the text in a picture, read from its SVG export, and its contrast."""

from dataclasses import replace
from xml.etree import ElementTree

from PySide6.QtGui import QColor

from mcdesk.gui.shared.charts.plot import Plot


def painted_texts(plot):
    svg = ElementTree.fromstring(replace(plot.picture(), title="", caption="").recorded().svg())
    return [text.text.strip() for text in svg.findall(".//{*}text") if text.text]


def visible_plots(widget):
    return [plot for plot in widget.findChildren(Plot) if plot.isVisible()]


def contrast(widget, area):
    """WCAG's ratio between the lightest and the darkest pixel."""
    image = widget.grab(area).toImage()
    colours = {image.pixel(x, y) for x in range(image.width()) for y in range(image.height())}
    luminances = [
        sum(w * part**2.2 for w, part in zip((0.21, 0.72, 0.07), rgb[:3], strict=True))
        for rgb in (QColor(colour).getRgbF() for colour in colours)
    ]
    return (max(luminances) + 0.05) / (min(luminances) + 0.05)
