"""Tie-breaks as files name them: by FIDE's codes, or in Chess-Results' English or German."""

import re
from typing import NamedTuple

from mcdesk.tournament.tiebreak import TieBreak


class StatedTieBreak(NamedTuple):
    name: str
    meanings: tuple[TieBreak, ...]  # the likeliest first; none if mcdesk lacks it
    is_points: bool = False  # some lists name the score itself


_BY_CODE = {tiebreak.value: tiebreak for tiebreak in TieBreak} | {
    "bh-f": TieBreak.FORE_BUCHHOLZ,
}
_POINTS = re.compile(r"(?:game[- ]?|partie|spiel)?(?:points|punkte)\b ?(?:\([^+]*\))?|pts")
# The first pattern that fits decides, and gives the codes that its words can stand for.
_WORDS = [
    (r"manual|manuell|play-?off|stichkampf|perfect|fide-tie|sum of buch|buchholz-?summe", ""),
    (r"(?:average|durchschnitt).*buchholz|buchholz.*schnitt", "aob"),
    (r"fore[- ]?buchholz", "fb"),
    (r"median|mittlere buchholz", "bh-m1"),
    (r"buchholz.*(?:with parameter|mit parameter)", "bh bh-c1 bh-c2 bh-m1"),
    (r"buchholz", "bh"),
    (r"sonneborn", "sb"),
    (r"direct encounter|direkte[r ]|same point group|punktgleichen|gegeneinander", "de"),
    (r"koya", "ks"),
    (r"(?:won|wins|victories|siege|gewonnen).*(?:black|schwarz)|schwarzsiege|most black w", "bwg"),
    (r"black|schwarz", "bpg"),
    (r"games won|gewonnenen? partien", "won win"),
    (r"wins|victories|siege", "win won"),
    (r"progressive|fortschritt|summenwertung", "ps"),
    (r"performance.*(?:opponents|gegner)|recursive|rekursiv", ""),
    (r"performance|turnierleistung", "tpr"),
    (r"(?:average|schnitt).*(?:rating|elo|rtg)|(?:rating|elo|rtg).*(?:average|schnitt)", "aro"),
]
_CUT = re.compile(r"(?:cut|streich\w*)[- :]*(\d)|(\d) streich")
_MEDIAN = re.compile(r"median[- ]?(\d)")


def tiebreak_coded(code: str) -> StatedTieBreak:
    """'BH/C1' or 'bh-c1'."""
    known = _BY_CODE.get(code.lower().replace(":gp", "").replace("/", "-").replace("#", "-"))
    return StatedTieBreak(code.upper()[:40], (known,) if known else (), code.lower() == "pts")


def tiebreaks_coded(text: str) -> list[StatedTieBreak]:
    return [tiebreak_coded(code) for code in re.findall(r"[^\s,;]+", text)]


def tiebreak_described(text: str) -> StatedTieBreak:
    """'Buchholz Tie-Break Variable (2023) (Gamepoints, Cut1)'."""
    words, name = text.casefold(), text.partition(" (")[0][:60]
    if _POINTS.fullmatch(words):
        return StatedTieBreak(name, (), is_points=True)
    bracketed = (tiebreak_coded(code).meanings for code in re.findall(r"\(([A-Z][^)]*)\)", text))
    codes = next((codes for pattern, codes in _WORDS if re.search(pattern, words)), "").split()
    codes = [tiebreak.value for tiebreak in next(filter(None, bracketed), ())] or codes
    family = codes[0].partition("-")[0] if codes else ""
    if median := _MEDIAN.search(words):
        codes = [f"{family}-m{median[1]}"]
    elif (cut := _CUT.search(words)) and (count := int(cut[1] or cut[2])):
        codes = [f"{family}-c{count}"]
    return StatedTieBreak(name, tuple(_BY_CODE[code] for code in codes if code in _BY_CODE))
