"""Results go to standard output; progress and warnings to standard error."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from mcdesk import __version__
from mcdesk.engine.batches import last
from mcdesk.formats.listing.names import printable
from mcdesk.formats.passages import ColumnKind, ReportTable
from mcdesk.formats.table import Cell, Table
from mcdesk.wording import say


@dataclass(frozen=True)
class Report:
    """One answer in the three forms of --format."""

    data: Mapping[str, object] = field(default_factory=dict)  # json
    records: Table = field(default_factory=lambda: Table([], []))  # csv, at full precision
    page: Sequence[str | Table] = ()  # table: sentences and tables for people, the answer first


def provenance(seed: int, trials: int) -> dict[str, Cell]:
    """The keys that every simulated report has."""
    return {"seed": seed, "trials": trials, "version": __version__}


def show(report: Report, form: str) -> None:
    if form == "json":
        print(json.dumps(report.data, indent=2, ensure_ascii=False, allow_nan=False))
    elif form == "csv":
        print(report.records.csv_text(), end="")
    else:
        for part in report.page:
            show_text(f"{part}\n") if isinstance(part, str) else _print_table(part)


def show_text(text: str) -> None:
    print(harmless(text), end="")


def warn(message: str) -> None:
    print(harmless(say("mcdesk: warning: {message}", message=message)), file=sys.stderr)


def harmless(text: str) -> str:
    """Without what a terminal would take for a command."""
    return "\n".join(map(printable, text.split("\n")))


class Progressing(Protocol):
    @property
    def done(self) -> int: ...
    @property
    def total(self) -> int: ...


StepT = TypeVar("StepT", bound=Progressing)


def finish(steps: Iterable[StepT]) -> StepT:
    """Runs to the last step, with a progress bar on a terminal."""
    if not sys.stderr.isatty():
        return last(steps)
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(say("Working"))
        for step in steps:
            bar.update(task, completed=step.done, total=step.total)
    return step


def _print_table(table: Table) -> None:
    import rich.box
    import rich.console
    import rich.table

    rows = [["" if cell is None else printable(str(cell)) for cell in row] for row in table.rows]
    grid = rich.table.Table(box=rich.box.SIMPLE_HEAD, pad_edge=False)
    for index, title in enumerate(table.header):
        words = any(row[index][:1].isalpha() for row in rows)
        if isinstance(table, ReportTable):
            words = table.columns[index].kind is ColumnKind.WORDS
        grid.add_column(printable(title), justify="left" if words else "right")
    for row in rows:
        grid.add_row(*row)
    # No markup, so that names stay text; no width limit, so that no figure is cut short.
    console = rich.console.Console(markup=False, emoji=False, highlight=False, width=10_000)
    console.print(grid)
