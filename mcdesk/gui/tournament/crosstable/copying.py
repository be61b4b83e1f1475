"""A block of the crosstable's cells to the clipboard, as text and as a table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Never

from PySide6.QtCore import QItemSelection, QObject
from PySide6.QtWidgets import QApplication

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.formats.table import Table, clipboard_text
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.crosstable.contents import CrosstableContents
from mcdesk.gui.tournament.crosstable.model import TYPED, CrosstableModel

BARE_CELLS = "application/x-mcdesk-cells"  # without headings, or the mark of a what-if
MOST_COPIED_AT_ONCE = 600  # cells, about 10 ms; with more, a worker words them


class _Block(NamedTuple):
    rows: range
    columns: range


class _Copy(NamedTuple):
    text: str
    html: str
    bare_cells: str


class Copier(QObject):
    def __init__(self, model: CrosstableModel) -> None:
        super().__init__(model)
        self._model, self._runner = model, Runner[Never, _Copy](self)
        self._runner.succeeded.connect(self._hand_over)
        self._runner.failed.connect(model.document.refused)

    def copy(self, selection: QItemSelection) -> None:
        blocks = [
            _Block(range(each.top(), each.bottom() + 1), range(each.left(), each.right() + 1))
            for each in map(selection.at, range(selection.count()))
        ]
        make = partial(_copy_of, self._model.contents, blocks)
        if sum(len(rows) * len(columns) for rows, columns in blocks) > MOST_COPIED_AT_ONCE:
            self._runner.call(make)
        else:
            self._runner.cancel()
            self._hand_over(make())

    def _hand_over(self, copy: _Copy) -> None:
        # One that is made in Python crashes the exit, where the clipboard outlives Python.
        data = self._model.mimeData([self._model.index(0, 0)])
        data.clear()
        if copy.html:
            data.setHtml(copy.html)
        data.setText(copy.text)
        data.setData(BARE_CELLS, copy.bare_cells.encode())
        QApplication.clipboard().setMimeData(data)


def _copy_of(contents: CrosstableContents, blocks: Sequence[_Block]) -> _Copy:
    texts: dict[tuple[int, int], str] = {}
    for block in blocks:
        for row in block.rows:
            checkpoint()
            texts |= {(row, number): contents.text_at(row, number) for number in block.columns}
    rows, numbers = (sorted({key[axis] for key in texts}) for axis in (0, 1))
    cells = [[texts.get((row, number)) for number in numbers] for row in rows]
    snapshot, columns = contents.snapshot, [contents.layout.columns[number] for number in numbers]
    # Dimmed chances are still those of the scene before.
    marks = snapshot.scene.marks or (snapshot.briefed.marks if snapshot.briefed else [])
    notes = [] if all(column in TYPED for column in columns) else [mark.words for mark in marks]
    bare = clipboard_text(cells)
    if len(texts) < 2:
        return _Copy("\n".join([bare, *notes]), "", bare)
    header = [contents.heading(column)[0] for column in columns]
    text = "\n".join([clipboard_text([header]), bare, *notes])
    return _Copy(text, Table(header, cells).clipboard_html(notes), bare)
