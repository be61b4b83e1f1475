"""The words that stand above a table's columns, mainly in English, Dutch and German."""

from enum import Enum

from mcdesk.formats.words import results
from mcdesk.formats.words.headings import ROUND_WORD

_WHITE = f"{results.WHITE}|home|thuis|heim"
_BLACK = f"{results.BLACK}|away|uit|gast|auswärts"
_NAME = (
    "name|naam|player|speler|spieler(?:in)?|deelnemer|teilnehmer|participant|team|engine"
    "|nom(?:bre|e)?|joueur|jugador|giocatore"
)
_RATING = "rating|rtg|elo|dwz|twz|nwz|wertung|wertungszahl|knsb|uscf|ecf|grade|rate?|loc"
_POINTS = "points?|pts?|score|punten|pnt|ptn|punkte|pkte?|total|totaal|tot|gesamt|summe|scr|puntos"


class Column(Enum):
    """Valued by a pattern for the title, in lower case and with only letters and digits."""

    WHITE = rf"(?:{_NAME}|met|mit)*(?:{_WHITE})(?:{_NAME})*"
    BLACK = rf"(?:{_NAME}|met|mit)*(?:{_BLACK})(?:{_NAME})*"
    WHITE_RATING = rf"(?:{_WHITE}|w)s?(?:{_RATING})+|(?:{_RATING})+(?:{_WHITE}|w)"
    BLACK_RATING = rf"(?:{_BLACK}|[bzs])s?(?:{_RATING})+|(?:{_RATING})+(?:{_BLACK}|[bzs])"
    WHITE_SCORE = rf"(?:{_WHITE})s?(?:{_POINTS}|result)|(?:{_POINTS}|result)(?:{_WHITE})"
    BLACK_SCORE = rf"(?:{_BLACK})s?(?:{_POINTS}|result)|(?:{_POINTS}|result)(?:{_BLACK})"
    RESULT = (
        "(?:(?:game)?results?|res|outcome|uitslag(?:en)?|resultaat|ergebnis(?:se)?|erg|r[eé]sultat"
        "|resultado|risultato)[12]?"
    )
    WINNER = "winner|winnaar|sieger|gewinner"
    ROUND = rf"{ROUND_WORD}(?:no|nr|number|nummer)?|tour"
    PAIRING = "game|pairing|match|partij|paring|wedstrijd|partie|paarung|begegnung"
    EVENT = "(?:event|tournament|toernooi|evenement|turnier|veranstaltung)(?:name|naam)?"
    SECTION = "section|group|groep|poule|gruppe"
    YEAR = "year|jaar|jahr|season|seizoen|saison"
    NAME = rf"(?:full|volledige)?(?:{_NAME})(?:s|n)?(?:name|naam)?(?:[12ab]|vorname|id)?|namen"
    OPPONENT = "opponent|tegenstander|gegner"
    COLOUR = "colou?r|kleur|farbe"
    FIRST_NAME = "firstname|givenname|forename|voornaam|vorname|prénom"
    NAME_PREFIX = "tussenvoegsels?"
    LAST_NAME = "lastname|surname|familyname|achternaam|nachname|familienname"
    RAPID_RATING = rf"(?:{_RATING})?(?:rapide?|schnell(?:schach)?)(?:{_RATING})?"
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


NUMBERED = rf"({ROUND_WORD})?(\d{{1,4}})(?:e|ste|de|st|nd|th|rd(?=r))?({ROUND_WORD})?"
# These columns add to a table, but do not make a row a header.
_DETAILS = {
    "fide_id": "fide(?:id|no|nr|number|nummer|code)|idfide|fidekenn(?:ung|zahl)",
    "title": "(?:fide)?(?:title|titel|tit|titl)",
    "federation": "fede?|federation|federatie|country|land|nation|föd|föderation",
    "birth_year": "born|birth(?:year|date|day)?|(?:year|date)ofbirth|byear|bday|yob|dob"
    "|geb(?:oren|oortejaar|oortedatum|urtsjahr|urtsdatum|jahr|dat)?|jahrgang|jg",
    "sex": "sex|gender|geslacht|geschlecht|mw|mv|mf",
    "k_factor": "k|kfa[ck]tor",
    "team": "team|club|verein",
    "number": "no|nr|sno|startno",
}
DETAIL = (
    rf"(?:(?P<white>{_WHITE})|(?P<black>{_BLACK}))?"
    rf"(?:{'|'.join(f'(?P<{key}>{words})' for key, words in _DETAILS.items())})"
)
GAMES_PLAYED = "games|(?:games)?played|gp|partijen|gespeeld|gesp|partien|spiele|parties"
WINS = "wins|won|winst|gewonnen|siege"
SHORT_TITLE = "w?[gmfc]"  # a player's, as in The Week in Chess
DATE = "date|datum"
TIEBREAK = r"(?:tb|wtg|tiebreak|des|dép)\d"
NATIONAL = r"dwz|nwz|knsb|uscf|ecf|grade|(?<!inter)nat|^(?:rtg|elo)n$"
