"""Numbers as people read them, the same in the window, the terminal and reports."""

from mcdesk.wording.phrases import number


def percent(chance: float, *, certain: bool = False) -> str:
    """One decimal. Only a `certain` chance may read 0% or 100%: a sample proves neither."""
    if certain and chance in (0, 1):
        return number(chance, ".0%")
    if chance < 0.0005:
        return "<" + number(0.001, ".1%")
    if chance >= 0.9995:
        return ">" + number(0.999, ".1%")
    return number(chance, ".1%")


def percentage_points(change: float) -> str:
    """A change of chance with its sign, or nothing when it rounds to none."""
    return "" if abs(change) < 0.0005 else number(100 * change, "+.1f").replace("-", "−")


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """'1 game', '1,200 games'."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def score(points: float) -> str:
    """As chess tables print it: 4½. Other fractions stay decimal."""
    whole, part = divmod(points, 1)
    return f"{int(whole) or ''}½" if part == 0.5 else decimal(points)


def decimal(value: float) -> str:
    """Up to two decimals, and none that are zero."""
    return number(round(value, 2), ".12g")
