"""Chooses among the ways to read a crosstable, by whether its cells and totals agree."""

from collections.abc import Sequence

from mcdesk.errors import InputError
from mcdesk.formats.listing.evidence import fit_to_totals, has_totals
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.tables.shapes import crosstable
from mcdesk.formats.tables.table import ProposedTable


def best_reading(rivals: Sequence[ProposedTable]) -> tuple[ProposedTable, Listing]:
    """`rivals` has the surest first. A less sure one is taken only if every total confirms it.

    Otherwise a slip in one cell would be answered with another layout, and not with its place.
    """
    readings, problems = [], []
    for table in (table for table in rivals if table.is_crosstable):
        try:
            listing = crosstable.read(table)
        except InputError as problem:
            problems.append(problem)
            continue
        misfits, is_surest = fit_to_totals(listing), table.sureness == rivals[0].sureness
        if not misfits and (is_surest or has_totals(listing)):
            return table, listing
        if is_surest:
            readings.append((misfits, table, listing))
    if not readings:
        raise problems[0]
    return min(readings, key=lambda reading: reading[0])[1:]
