import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QImage
from PySide6.QtWidgets import QApplication, QMessageBox

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.heat_map import HeatMap
from mcdesk.gui.shared.charts.plot import Plot, simulated_pen
from tests.gui.save_dialogs import save_as

NAME = "<b>Ян & Co</b>"
TABLE = Table(["name", "win"], [["=1+1", 0.25], ["Ян", 0.75]])
RED, GREEN, BLUE = "#ff0000", "#00ff00", "#0000ff"


@pytest.fixture
def plot(show):
    """A close view far from the origin, with a line that leaves it on both sides."""
    plot = Plot(NAME, lambda: TABLE, "Round", "Chance")
    plot.caption = "Estimated from 1,000 trials"
    low = 3.141592
    plot.addItem(pg.PlotCurveItem([-9, 9], [low + 8e-7] * 2, pen=simulated_pen(RED, 4)))
    plot.addItem(pg.BarGraphItem(x=[1], y0=low, height=[4e-7], width=0.5, brush=GREEN, pen=None))
    plot.addItem(pg.ScatterPlotItem([2], [low + 2e-7], size=30, brush=BLUE, pen=None))
    plot.setRange(xRange=(0, 3), yRange=(low, low + 1e-6), padding=0)
    return show(plot)


def action(plot, word):
    return next(each for each in plot.export_menu().actions() if word in each.text())


def from_svg(data, scale):
    if not shutil.which("rsvg-convert"):
        pytest.skip("needs librsvg's rsvg-convert")  # Qt's own SVG renderer cannot clip
    width = scale * int(ElementTree.fromstring(data).get("viewBox").split()[2])
    png = subprocess.check_output(["rsvg-convert", f"--width={width}"], input=data)
    return QImage.fromData(png).convertToFormat(QImage.Format.Format_RGB32)


def pixels(image):
    return pg.functions.ndarray_from_qimage(image).copy().view(np.uint32)[..., 0]


def box(image, colour, scale=1):
    """Left, top, right and bottom of what has this colour, in the screen's pixels."""
    rows, columns = np.nonzero(pixels(image) == QColor(colour).rgb())
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / scale


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_every_mark_keeps_its_place_and_size(plot, kind):
    screen = plot.viewport().grab().toImage()
    picture = plot.picture().recorded()
    image = picture.image() if kind == "png" else from_svg(picture.svg(), 3)
    shifts = [box(image, colour, 3) - box(screen, colour) for colour in (GREEN, BLUE, RED)]
    assert np.ptp(np.reshape(shifts, (-1, 2)), axis=0).max() <= 2


def test_a_heat_map_keeps_sharp_cells_in_svg(show):
    heat = show(HeatMap("Places", lambda: TABLE))
    heat.show_values(np.array([[1.0, 0.0], [0.0, 0.0]]), darkest=1)
    screen = heat.viewport().grab().toImage()
    colour = screen.pixelColor(300, 100).name()
    exported = from_svg(heat.picture().recorded().svg(), 1)
    sizes = [b[2:] - b[:2] for b in (box(exported, colour), box(screen, colour))]
    assert sizes[0] == pytest.approx(sizes[1], abs=3)


def test_svg_holds_the_name_caption_and_axes_as_text(plot, tmp_path):
    assert save_as(action(plot, "SVG"), tmp_path / "chart") == "b-ян-co-b.svg"
    text = "".join(
        run.text for run in ElementTree.parse(tmp_path / "chart.svg").findall(".//{*}text")
    )
    assert all(words in text for words in (NAME, plot.caption, "Round", "Chance"))


def test_png_is_fit_for_print(plot, tmp_path):
    plot.resize(400, 300)
    save_as(action(plot, "PNG"), tmp_path / "chart.png")
    image = QImage(str(tmp_path / "chart.png"))
    assert image.width() >= 2400
    assert image.logicalDpiX() == 300


def test_a_recorded_picture_outlasts_a_change_to_the_chart(plot):
    picture = plot.picture().recorded()
    plot.clear()
    assert QColor(GREEN).rgb() in pixels(picture.image())


def test_each_of_many_lines_in_one_curve_is_drawn_and_none_is_joined(show):
    plot, count = show(Plot(NAME, lambda: TABLE)), 60
    heights, pen = np.repeat(range(count), 2), simulated_pen(RED, 1)
    plot.addItem(pg.PlotCurveItem(np.tile([0, 1], count), heights, connect="pairs", pen=pen))
    plot.setRange(xRange=(0, 1), yRange=(0, count))
    image = pixels(plot.picture().recorded().image())
    is_red = image[:, image.shape[1] // 2] == QColor(RED).rgb()
    assert np.count_nonzero(is_red[1:] & ~is_red[:-1]) == count


def test_csv_holds_the_table_and_no_formula(plot, tmp_path):
    save_as(action(plot, "CSV"), tmp_path / "chart.csv")
    assert (tmp_path / "chart.csv").read_text("utf-8-sig") == "name,win\n'=1+1,0.25\nЯн,0.75\n"


def test_the_copy_key_puts_the_picture_on_the_clipboard(plot, qtbot):
    before = plot.grab().toImage()
    qtbot.keyClick(plot, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    image = plot.picture().recorded().image()
    qtbot.waitUntil(lambda: QApplication.clipboard().image() == image)
    assert plot.grab().toImage() == before
    QApplication.clipboard().clear()


def test_the_button_and_the_menu_key_open_the_menu(plot, qtbot):
    menu = plot.export_menu()
    assert menu.title() == NAME.replace("&", "&&")
    qtbot.mouseClick(plot.export_button, Qt.MouseButton.LeftButton)
    assert menu.isVisible()
    qtbot.keyClick(menu, Qt.Key.Key_Escape)
    assert not menu.isVisible()
    key = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(9, 9), QPoint(9, 9))
    QApplication.sendEvent(plot, key)
    assert menu.isVisible()
    menu.close()


def test_a_file_that_cannot_be_written_is_named(plot, tmp_path, monkeypatch, settle):
    monkeypatch.setattr(
        "mcdesk.gui.shared.charts.menu.ask_where_to_save", lambda *_: tmp_path / "gone" / "a.png"
    )
    action(plot, "PNG").trigger()
    settle(plot)
    warning = plot.findChild(QMessageBox)
    assert "Cannot save" in warning.text()
    warning.close()
