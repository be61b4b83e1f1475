"""Reads a typed list of prizes, or refuses it."""

import re

from mcdesk.errors import InputError
from mcdesk.formats.typed_numbers import read_decimal, read_whole
from mcdesk.limits import Limit
from mcdesk.tournament.prizes import AMOUNT
from mcdesk.wording import decimal, say

_SIGN = re.compile("[€$£]")
_NO_CENTS = re.compile(r"(?<=\d)[.,][-–=]{1,2}")  # as in € 250,-
_WITH_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,]\d{3})+")


def read_amounts(text: str) -> tuple[float, ...]:
    """`500,300,100` or `€1,500; €750.50`. Beside other separators, a comma is part of an amount."""
    text = _NO_CENTS.sub(" ", _SIGN.sub(" ", text))
    items = re.split(r"[\s;]*[\s;]", re.sub(r",(?=\s)|(?<=\s),", " ", text).strip(" ,;\t\n"))
    if len(items) == 1 and not re.fullmatch(r"\d\d?,\d{3}", items[0]):  # which cannot be two prizes
        items = items[0].split(",")
    return tuple(_amount(item) for item in items if item)


def currency_in(text: str) -> str:
    return sign[0] if (sign := _SIGN.search(text)) else ""


def amounts_text(amounts: tuple[float, ...]) -> str:
    return "; ".join(map(decimal, amounts))


def _amount(text: str) -> float:
    if re.match(r"0\d", text):
        raise InputError(
            say("“{text}” is not a prize. Leave out thousands marks, as in 2000, 1000.", text=text)
        )
    if _WITH_THOUSANDS.fullmatch(text):  # since money has two decimals at most
        return float(read_whole(text, Limit(AMOUNT.name, 0, int(AMOUNT.high))))
    return read_decimal(text, AMOUNT, 2)
