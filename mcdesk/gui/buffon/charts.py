"""The two charts under the floor. Only the one on show is kept up to date."""

from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from mcdesk.buffon.series import Series
from mcdesk.buffon.setup import Setup
from mcdesk.gui.buffon.convergence import Convergence
from mcdesk.gui.buffon.derivation import derivation
from mcdesk.gui.buffon.sample_space import SampleSpace
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.side_column import SideColumn


class Charts(QTabWidget):
    def __init__(self) -> None:
        super().__init__(documentMode=True)
        self._series = Series(Setup())
        self.convergence = Convergence()
        self.sample_space: SampleSpace | None = None
        self.derivation = Text(wrap=True)
        self._why = QWidget()
        self.from_start_box = QCheckBox("From the first throw")
        self.from_start_box.setToolTip("Show the whole series, not only its last three decades")
        self.addTab(self.convergence, "Convergence")
        self.addTab(self._why, "Why it works")
        self.setCornerWidget(self.from_start_box)
        self.currentChanged.connect(self._refresh)
        self.from_start_box.toggled.connect(self._refresh)

    def show_series(self, series: Series) -> None:
        self._series = series
        self._refresh()

    def _refresh(self) -> None:
        converging = self.currentWidget() is self.convergence
        self.from_start_box.setVisible(converging)
        if converging:
            self.convergence.from_start = self.from_start_box.isChecked()
            self.convergence.show_series(self._series)
            return
        if self.sample_space is None:
            self.sample_space = SampleSpace()
            self._why.setLayout(
                SideColumn(self.derivation, characters=52).beside(self.sample_space)
            )
        self.sample_space.show_series(self._series)
        self.derivation.setText(derivation(self._series.setup))
