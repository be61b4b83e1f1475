"""The text in a picture, which no widget holds: read from the picture's own SVG export."""

from dataclasses import replace
from xml.etree import ElementTree

from mcdesk.gui.shared.charts.plot import Plot


def painted_texts(plot):
    svg = ElementTree.fromstring(replace(plot.picture(), title="", caption="").svg())
    return [text.text.strip() for text in svg.findall(".//{*}text") if text.text]


def visible_plots(widget):
    return [plot for plot in widget.findChildren(Plot) if plot.isVisible()]
