"""The last two steps on the blackboard: from the circle to the needle, and turned round for pi."""

from mcdesk.buffon import words
from mcdesk.buffon.series import NeedleSeries
from mcdesk.gui.buffon.equations import Inked, Product, Quotient, Rows, Term
from mcdesk.wording import number, say

PI = Inked("π", "good")
UNKNOWN = Inked("?", "muted")


def from_circle_to_needle(shows_answers: bool) -> Rows:
    length, spacing = say("length"), say("spacing")
    one: Term = Quotient(["2"], [PI, spacing]) if shows_answers else UNKNOWN
    needle: Term = Quotient(["2", length], [PI, spacing]) if shows_answers else UNKNOWN
    return [
        ["", Inked(say("Its length"), "muted"), "", Inked(say("Average crossings"), "muted")],
        [say("The circle"), [PI, spacing], "→", "2"],
        [say("One unit of wire"), "1", "→", one],
        [say("A needle"), length, "→", needle],
    ]


def turned_round(series: NeedleSeries | None, shows_answers: bool) -> Rows:
    length, spacing, throws = say("length"), say("spacing"), say("throws")
    crossings = Inked(say("crossings"), "contrast")
    start: list[Term] = [
        Quotient([crossings], [throws]),
        "≈",
        Quotient(["2", length], [PI, spacing]),
    ]
    if not shows_answers:
        return [start, [PI, "≈", UNKNOWN]]
    rows: list[list[Term]] = [
        [*start, ""],
        [PI, "≈", Quotient(["2", length, throws], [spacing, crossings]), ""],
    ]
    if series and series.estimate:
        top = ["2", number(series.setup.length, "g"), number(series.throws)]
        bottom: Product = ["1", Inked(number(series.score), "contrast")]
        rows.append(["", "=", Quotient(top, bottom), f"= {words.estimate_text(series.estimate)}"])
    return rows
