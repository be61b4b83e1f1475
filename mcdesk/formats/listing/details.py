"""What a file may say of a player besides a name and a rating. What does not fit is passed over."""

import re
from typing import Any, NamedTuple

from mcdesk.limits import Limit
from mcdesk.tournament.player import BIRTH_YEAR, FIDE_ID, K_FACTOR, TITLES, Sex

TITLE = r"(?:W?[GIFC]M|A[GIFC]M|NM)"  # also the arena and national titles, which are not kept

_SHORT_TITLES = {"G": "GM", "M": "IM", "I": "IM", "F": "FM", "C": "CM"}  # as in FIDE's older lists
_SEXES = {
    **dict.fromkeys(("m", "male", "man", "männlich"), Sex.MALE),
    **dict.fromkeys(("f", "w", "v", "female", "woman", "vrouw", "weiblich"), Sex.FEMALE),
}


class Details(NamedTuple):
    """Named as in `Player`."""

    fide_id: int | None = None
    title: str | None = None
    federation: str | None = None
    birth_year: int | None = None
    sex: Sex | None = None
    k_factor: int | None = None

    @staticmethod
    def of(player: object) -> "Details":
        return Details(*(getattr(player, name) for name in Details._fields))

    def filled_from(self, other: "Details") -> "Details":
        return self._replace(
            **{key: new for key, new in other._asdict().items() if new} | self.known
        )

    @property
    def known(self) -> dict[str, Any]:
        return {key: value for key, value in self._asdict().items() if value}


def parse_details(
    fide_id: str = "",
    title: str = "",
    federation: str = "",
    birth_year: str = "",
    sex: str = "",
    k_factor: str = "",
) -> Details:
    year = re.search(r"(?<!\d)\d{4}(?!\d)", birth_year)  # alone, or in a date
    federation = federation.strip(" ()").upper()
    return Details(
        _whole(fide_id, FIDE_ID),
        _title(title.strip().upper()),
        federation if re.fullmatch("[A-Z]{3}", federation) else None,
        _whole(year[0] if year else "", BIRTH_YEAR),
        _SEXES.get(sex.strip().casefold()),
        _whole(k_factor, K_FACTOR),
    )


def _whole(text: str, limit: Limit[int]) -> int | None:
    match = re.fullmatch(r"(\d{1,12})(?:[.,]0+)?", text.strip())
    return int(match[1]) if match and limit.low <= int(match[1]) <= limit.high else None


def _title(text: str) -> str | None:
    if short := re.fullmatch("(W?)([GMIFC])", text):
        return short[1] + _SHORT_TITLES[short[2]]
    return text if text in TITLES else None
