"""What a table's columns are, by their English, Dutch or German titles."""

import itertools
import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property, lru_cache

from mcdesk.formats.listing.own_facts import KEYS
from mcdesk.formats.listing.spelling import ROUND_WORD

_WHITE, _BLACK = "white|wit|weiss|home|thuis|heim", "black|zwart|schwarz|away|uit|gast|auswärts"
_NAME = "name|naam|player|speler|spieler(?:in)?|deelnemer|teilnehmer|participant|team|engine"
_RATING = "rating|rtg|elo|dwz|twz|nwz|wertung|wertungszahl|knsb|uscf|ecf|grade|rat|loc"
_POINTS = "points?|pts?|score|punten|pnt|ptn|punkte|pkte?|total|totaal|tot|gesamt|summe"


class Column(Enum):
    """Valued by a pattern for the title, in lower case and with only letters and digits."""

    WHITE = rf"(?:{_NAME}|met|mit)*(?:{_WHITE})(?:{_NAME})*"
    BLACK = rf"(?:{_NAME}|met|mit)*(?:{_BLACK})(?:{_NAME})*"
    WHITE_RATING = rf"(?:{_WHITE}|w)s?(?:{_RATING})+|(?:{_RATING})+(?:{_WHITE}|w)"
    BLACK_RATING = rf"(?:{_BLACK}|[bzs])s?(?:{_RATING})+|(?:{_RATING})+(?:{_BLACK}|[bzs])"
    WHITE_SCORE = rf"(?:{_WHITE})s?(?:{_POINTS}|result)|(?:{_POINTS}|result)(?:{_WHITE})"
    BLACK_SCORE = rf"(?:{_BLACK})s?(?:{_POINTS}|result)|(?:{_POINTS}|result)(?:{_BLACK})"
    RESULT = "(?:game)?results?|res|outcome|uitslag(?:en)?|resultaat|ergebnis(?:se)?|erg|resultat"
    WINNER = "winner|winnaar|sieger|gewinner"
    ROUND = rf"{ROUND_WORD}(?:no|nr|number|nummer)?"
    PAIRING = "game|pairing|match|partij|paring|wedstrijd|partie|paarung|begegnung"
    EVENT = "(?:event|tournament|toernooi|evenement|turnier|veranstaltung)(?:name|naam)?"
    SECTION = "section|group|groep|poule|gruppe"
    YEAR = "year|jaar|jahr|season|seizoen|saison"
    NAME = rf"(?:full|volledige)?(?:{_NAME})(?:s|n)?(?:name|naam)?(?:[12ab]|vorname)?|namen"
    OPPONENT = "opponent|tegenstander|gegner"
    COLOUR = "colou?r|kleur|farbe"
    FIRST_NAME = "firstname|givenname|forename|voornaam|vorname"
    NAME_PREFIX = "tussenvoegsels?"
    LAST_NAME = "lastname|surname|familyname|achternaam|nachname|familienname"
    RAPID_RATING = rf"(?:{_RATING})?(?:rapid|schnell(?:schach)?)(?:{_RATING})?"
    BLITZ_RATING = rf"(?:{_RATING})?(?:blitz|snelschaak)(?:{_RATING})?"
    RATING = (
        rf"(?:fide|int|nat|std|standard|classical|start)?(?:{_RATING})+"
        r"(?:[in12ab]|fide|int|nat|zahl|[a-z]+20\d\d)?"
    )
    NUMBER = "|no|nr|n|num|number|nummer|sno|snr|startno|startnr|startnummer|tnr|seed|id|pair"
    RANK = "rk|rank|rg|rang|pl|place|plaats|platz|pos|position|positie"
    POINTS = rf"(?:{_POINTS})[12ab]?"
    COLOURS = "colou?rs"  # in mcdesk's own exports, as the next
    SYSTEM = "system|systeem"


class Layout(Enum):
    GAMES = auto()
    CROSSTABLE = auto()
    PLAYERS = auto()


_ANY = re.compile("|".join(f"(?P<{column.name}>{column.value})" for column in Column))
_NUMBERED = re.compile(rf"({ROUND_WORD})?(\d{{1,4}})(?:e|ste|de|st|nd|th|rd(?=r))?({ROUND_WORD})?")
# These columns add to a table, but do not make a row a header.
_DETAILS = {
    "fide_id": "fide(?:id|no|nr|number|nummer|code)|idfide|fidekenn(?:ung|zahl)",
    "title": "(?:fide)?(?:title|titel|tit|titl)",
    "federation": "fed|federation|federatie|country|land|nation|föd|föderation",
    "birth_year": "born|birth(?:year|date|day)?|(?:year|date)ofbirth|byear|bday|yob|dob"
    "|geb(?:oren|oortejaar|oortedatum|urtsjahr|urtsdatum|jahr|dat)?|jahrgang|jg",
    "sex": "sex|gender|geslacht|geschlecht|mw|mv|mf",
    "k_factor": "k|kfa[ck]tor",
    "number": "no|nr|sno|startno",
}
_DETAIL = re.compile(
    rf"(?:(?P<white>{_WHITE})|(?P<black>{_BLACK}))?"
    rf"(?:{'|'.join(f'(?P<{key}>{words})' for key, words in _DETAILS.items())})"
)
_FACTS = {key.replace("_", ""): key for key in KEYS} | {"systeem": "system"}
_TIEBREAK = re.compile(r"(?:tb|wtg|tiebreak)(\d)")
_NATIONAL = re.compile(r"dwz|nwz|knsb|uscf|ecf|grade|(?<!inter)nat|^(?:rtg|elo)n$")
_FIGURES = re.compile(r"\d{3,4}|[01½] ?[-–:] ?[01½]|1/2-1/2|\d+ ?[wb] ?[10½=+-]")


def _bare(title: str) -> str:
    return re.sub(r"[\W_]", "", re.sub(r"(?<=\w) ?\(.*\)$|(?<=\d)[.,]0$", "", title).casefold())


@lru_cache(maxsize=4096)
def _column(title: str) -> Column | None:
    if len(title) > 40 or not (_bare(title) or title == "#"):
        return None
    match = _ANY.fullmatch(re.sub(r"[\W_]", "", title.casefold())) or _ANY.fullmatch(_bare(title))
    return Column[str(match.lastgroup)] if match else None


def is_title(text: str) -> bool:
    """Whether all of the text names one column, as 'White Elo' and 'Round 2' do."""
    numbered = _NUMBERED.fullmatch(_bare(text))
    return bool(
        _column(text)
        or _DETAIL.fullmatch(_bare(text))
        or (numbered and (numbered[1] or numbered[3]))
    )


def colours_in(corner: str) -> list[Column]:
    """Of a matrix's rows and columns, from a corner such as 'Home / Away'."""
    return [found for word in re.findall(r"\w+", corner) if (found := _column(word))]


class Header:
    def __init__(self, titles: Sequence[str]) -> None:
        self.titles = titles
        self.filled = [title for title in titles if title]
        self._found: dict[Column, list[int]] = defaultdict(list)
        for index, title in enumerate(titles):
            if column := _column(title):
                self._found[column].append(index)

    @staticmethod
    def of(*columns: Column | None) -> "Header":
        """For rows that came without one."""
        return Header([column.name if column else "" for column in columns])

    @cached_property
    def details(self) -> dict[str, list[tuple[int, int | None]]]:
        """For each detail of a player, its columns, with 0 for White's and 1 for Black's."""
        found = defaultdict(list)
        for index, title in enumerate(self.titles):
            if match := _DETAIL.fullmatch(_bare(title)):
                side = 0 if match["white"] else 1 if match["black"] else None
                found[str(match.lastgroup)].append((index, side))
        return found

    @cached_property
    def facts(self) -> dict[str, int]:
        """The columns that say something of the whole event."""
        titles = enumerate(map(_bare, self.titles))
        return {_FACTS[title]: index for index, title in titles if title in _FACTS}

    @cached_property
    def date_column(self) -> int | None:
        dates = (at for at, title in enumerate(self.titles) if _bare(title) in ("date", "datum"))
        return next(dates, self.first(Column.YEAR))

    @cached_property
    def tiebreaks(self) -> list[int]:
        """The columns TB1, TB2 and so on."""
        return [at for at, title in enumerate(self.titles) if _TIEBREAK.fullmatch(_bare(title))]

    @property
    def has_national_ratings(self) -> bool:
        """And no others."""
        ratings = self.all(Column.RATING) + self.all(Column.WHITE_RATING)
        return bool(ratings) and all(_NATIONAL.search(_bare(self.titles[at])) for at in ratings)

    @property
    def kinds(self) -> int:
        return len(self._found)

    def all(self, column: Column) -> list[int]:
        return self._found.get(column, [])

    def first(self, *columns: Column) -> int | None:
        return next((index for column in columns for index in self.all(column)), None)

    def numbered(self) -> dict[int, int]:
        """The columns of rounds or opponents: each number and its first column."""
        found: dict[int, int] = {}
        for index, title in enumerate(self.titles):
            if match := _NUMBERED.fullmatch(_bare(title)):
                found.setdefault(int(match[2]), index)
        if not found and {"A", "B", "C"} <= set(self.titles):
            letters = (title for title in self.titles if re.fullmatch("[A-Z]", title))
            found = {ord(letter) - ord("A") + 1: self.titles.index(letter) for letter in letters}
        last = next(number for number in itertools.count() if number + 1 not in found)
        is_lone_figure = last == 1 and _bare(self.titles[found[1]]).isdigit()
        return {} if is_lone_figure else {number: found[number] for number in range(1, last + 1)}

    def names_rounds(self) -> bool:
        first = self.numbered().get(1)
        return first is not None and bool(re.search(ROUND_WORD, _bare(self.titles[first])))

    def name_columns(self) -> list[int]:
        """Beside a player's name, a team is their club."""
        names = self.all(Column.NAME)
        return [index for index in names if _bare(self.titles[index]) != "team"] or names

    def layout(self) -> Layout | None:
        """None if this row is no header."""
        if not self._found:
            return None
        if set(self._found) == {Column.NAME} and any(map(_FIGURES.fullmatch, self.titles)):
            return None  # "Player 1" is a player here
        has_result = self.first(Column.RESULT, Column.WINNER, Column.POINTS) is not None
        names = len(self.name_columns()) + len(self.all(Column.OPPONENT))
        if self.all(Column.WHITE) and self.all(Column.BLACK):
            return Layout.GAMES
        if names or self.all(Column.LAST_NAME):
            if self.numbered():
                return Layout.CROSSTABLE
            is_games = names > 1 and (has_result or self.all(Column.ROUND))
            return Layout.GAMES if is_games else Layout.PLAYERS
        return Layout.GAMES if self.all(Column.PAIRING) and self.all(Column.RESULT) else None
