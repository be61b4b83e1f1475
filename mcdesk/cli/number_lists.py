"""A flag that takes a list of numbers, such as a die's weights."""

import re
from collections.abc import Callable

from mcdesk.cli.options import within
from mcdesk.limits import Limit, Number


def list_within(limit: Limit[Number]) -> Callable[[str], tuple[Number, ...]]:
    """An argparse `type`. Where the list has other separators, a comma is part of a number."""

    def parse(text: str) -> tuple[Number, ...]:
        items = re.split(r"\s*[;:,]\s+|\s+,\s*|\s*[;:]|\s+", text.strip(" ,;"))
        return tuple(map(within(limit), items if len(items) > 1 else items[0].split(",")))

    return parse
