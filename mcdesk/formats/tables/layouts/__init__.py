"""A module for each way in which programs and people lay out a tournament.

Each has `tables(block)`, which yields the ways to read that block and how sure each is. It is
found by standing here. One that only rewrites the rows hands them on to another layout.
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterator
from functools import cache

from mcdesk.formats.tables.table import Block, ProposedTable

Layout = Callable[[Block], Iterator[ProposedTable]]


def proposals(block: Block) -> list[ProposedTable]:
    """The surest first."""
    tables = [table for layout in _layouts() for table in layout(block)] if block.rows else []
    return sorted((table for table in tables if table.block.rows), key=lambda t: -t.sureness)


@cache
def _layouts() -> list[Layout]:
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    return [importlib.import_module(f"{__name__}.{name}").tables for name in names]
