"""The lines above, between and below tables."""

LONG_ROUND_WORD = "round|ronde|runde|ronda|turno|speelronde|spieltag|matchday"
ROUND_WORD = rf"(?:{LONG_ROUND_WORD}|rnd|rd|r)"
RESULTS = (
    r"pairings?|results?|games|paarung(?:en|sliste)|ergebnis(?:se|liste)|paringen|indeling"
    r"|uitslag(?:en)?|résultats|appariements"
)
BOARD = "board|bd|table|bord|brett|tisch|échiquier|ech|mesa|tablero|scacchiera"
RANK = r"=?(?P<rank>\d{1,4})(?:[-–]\d{1,4})?[.):=º°]*"  # before a name: 3. or =3 or 3-4
NEXT = "next|upcoming|volgende|komende|nächste[nr]?"
AFTER = "after|na|nach|après|before|until"  # standings after a round are not that round
LINKING = "of|for|in|from|der|für|van|voor|de|the|die|la"
ORDINALS = (
    "first|eerste|erste[nr]?",
    "second|tweede|zweite[nr]?",
    "third|derde|dritte[nr]?",
    "fourth|vierde|vierte[nr]?",
    "fifth|vijfde|fünfte[nr]?",
    "sixth|zesde|sechste[nr]?",
    "seventh|zevende|sieb(?:en)?te[nr]?",
    "eighth|achtste|achte[nr]?",
    "ninth|negende|neunte[nr]?",
)
STANDINGS = (
    r"standings?|rankings?|leaderboard|(?:cross ?|league )?table|scores after"
    r"|(?:eind|tussen|end|zwischen)?stand|ranglijst|kruistabel|rangliste|\w*tabelle"
    r"|classement|grille|clasificación|classifica"
)
GROUP = (
    r"groups?|section|division|pool|\w*groep|poule|afdeling|\w*gruppe|\w*klasse|staffel|groupe"
    r"|grupo|women|ladies|girls|dames|damen|frauen|masters|challengers|major|minor|[uo]\d{1,4}"
)
MONTH = r"(?:jan|feb|m[aäe]+[ryi]|mrt|apr|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
SUMMARY = "total|totaal|gesamt|summe|average|gemiddeld|durchschnitt"
START_LIST = "starting rank|start(?:rang|liste|lijst)|setzliste"
TIEBREAK_NOTE = r"(?:tie[- ]?break|tb|wtg|(?:zweit|fein)?wertung) ?(\d) ?:"
LAST_UPDATE = r"last update|(?:die seite wurde )?zuletzt akt|letzte akt"
# Words of an event's name, which no player has.
EVENT = (
    r"chess|club|cup|championships?|tournament|open|league|season|results|(?:19|20)\d\d[-/]\d+"
    r"|\w*schaak\w*|\w*kampioenschap|\w*toernooi|\w*competitie|\w*schach\w*|\w*meisterschaft"
    r"|\w*turnier|\w*pokal"
)
# Lines that stand above a table and are not the event's name.
NO_TITLE = (
    r"chess-results|https?:|^sep=|^last update|^letzte akt|^laatste? |^(?:final |starting )?rank"
    r"|^startrang|^pairings|^paarungen|^\W*$| : |^logged on|^angemeldet|servertime|serverzeit"
    r"|^(?:dear|hi|hello|beste|hallo|liebe)\b|^(?:from|to|cc|sent|van|aan|von|an):"
    r"|^(?:number of|aantal|anzahl) "
    rf"|^(?:{STANDINGS}|{RESULTS})(?:$|:$| (?:after|at|na|nach|américaine|après)\b)"
)
# What a file says of its own size.
STATED_COUNTS = {
    "players": "players|participants|deelnemers|spelers|teilnehmer(?:zahl)?|spieler",
    "games": "games|partijen|partien",
}
NUMBER_OF = "number of|aantal|anzahl(?: der)?"
