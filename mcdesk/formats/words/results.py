"""How results are spelled, and the words for having no opponent."""

from mcdesk.tournament.result import Outcome, Result

UNPLAYED = (
    r"[-*?.:_·…]?|-{2,}|\.+|\?+|[*?._] ?[-:] ?[*?._]|vs?\.?|n/?a|nan|null|none|t\.?b\.?[acdp]\.?"
    r"|live|ongoing|pending|open|playing|in progress|scheduled|to play|still to play"
    r"|to be (?:played|confirmed|arranged|announced|decided)|unplayed|not (?:yet )?played"
    r"|not played yet|not yet|to come|in play|postponed|rescheduled|ppd?\.?|p-p|adj(?:\.|ourned)?"
    r"|uitgest(?:\.|eld)?|afgebroken|(?:nog )?niet gespeeld|nog te spelen|volgt|n\.?n\.?b\.?"
    r"|nog niet|inhalen|bezig"
    r"|offen|verlegt|verschoben|ausstehend|nachholen|(?:noch )?nicht gespielt|hängepartie|läuft"
    r"|reportée?|ajournée?|à jouer|en cours|aplazada|pendiente|por jugar|da giocare|rinviata"
)

# One player's own score. `plain` has made ½ of 0.5 and 1/2.
_OUTCOME_WORDS = {
    Outcome.WIN: "1|w|win|won|wins|winst|gewonnen|sieg",
    Outcome.DRAW: "½|=|d|draw|drawn|drew|tie|tied|remise|remis|rem|rem.|gelijk|gelijkspel"
    "|unentschieden|nulle|tablas|patta",
    Outcome.LOSS: "0|l|loss|lost|verlies|verloren|niederlage",
    Outcome.FORFEIT_WIN: "+|1f|1k|1r",
    Outcome.FORFEIT_LOSS: "-|0f|0k|0r",
    Outcome.ARMAGEDDON_WIN: "½+",
    Outcome.ARMAGEDDON_LOSS: "½-",
}
OUTCOMES = {word: each for each, words in _OUTCOME_WORDS.items() for word in words.split("|")}

WHOLE_RESULTS = {
    "+-": Result.WHITE_WINS_BY_FORFEIT,
    "-+": Result.BLACK_WINS_BY_FORFEIT,
    "½½": Result.DRAW,
    # Papi's
    **dict.fromkeys(("x - x", "x-x"), Result.DRAW),
    **dict.fromkeys(("1 - f", "1-f"), Result.WHITE_WINS_BY_FORFEIT),
    **dict.fromkeys(("f - 1", "f-1"), Result.BLACK_WINS_BY_FORFEIT),
    **dict.fromkeys(("f - f", "f-f"), Result.DOUBLE_FORFEIT),
    # As mcdesk describes them
    "both forfeit": Result.DOUBLE_FORFEIT,
    "both lose": Result.BOTH_LOSE,
    "draw, white wins the armageddon": Result.WHITE_WINS_ARMAGEDDON,
    "draw, black wins the armageddon": Result.BLACK_WINS_ARMAGEDDON,
    "white draws, black loses": Result.ONLY_WHITE_DRAWS,
    "black draws, white loses": Result.ONLY_BLACK_DRAWS,
}
BY_FORFEIT = (
    r"ff?|r|k|kl|w/?o|def|(?:by )?default|(?:by )?forfeit|forfait|kampflos|regl|reglementair"
)
WHITE, BLACK = "white|wit|weiss|blancs|blancas|bianco", "black|zwart|schwarz|noirs|negras|nero"
WINS = "wins|won|wint|gewinnt"
VERSUS = r"[-–—]|vs?\.?|versus|tegen|gegen|contre|contra"
TOLD = (  # between two names
    "beats?|(?:drew|draws) (?:with|against)|lost to|loses to"
    "|(?:wint|won|verliest|verloor) van|besiegt|schlägt"
)
DIAGONAL = r"[*x×✕✖■█▪●•#\\/]+(?: [*x×]+)*"  # where a player would meet themselves

NOBODY = (
    r"bye|(?:half|full|zero|½|1/2)[- ](?:point |pt )?bye|not paired|unpaired|no opponent|no game"
    r"|(?:requested|pairing[- ]allocated) bye|rest day|free|free round|absente?|exempt|exe|sits out"
    r"|spielfrei|freilos|nicht (?:ausgelost|gepaart)|abwesend|entschuldigt"
    r"|vrij|oneven|afwezig|afgemeld|niet (?:ingedeeld|gepaard)|vrijloting|vrijgeloot|vrije ronde"
    r"|exempte|non apparié|descansa|ausente|sin rival|no emparejado|assente|non abbinato"
    r"|extern|(?:absent|afwezig|abwesend) (?:with|met|zonder|mit|ohne)\w*(?: \w+){1,2}"
)
HAS = (
    "(?:has|had|gets|got|takes|took)(?: an?| the)?|is|was|war|hat|hatte|heeft"  # before such a word
)
NOBODY_OR_A_NAME = (
    r"frei|libre|rest|off|pause|pausiert|none|nobody|niemand|riposo|n/a|n\.?v\.?t\.?|withdrawn"
    r"|kampflos|forfait|(?:bye|spielfrei|dummy) ?\d?"
)
NOT_YET_KNOWN = r"\?+|tb[acd]|n\.n\."  # as an opponent
BYE_AWARDS = {"half|½|1/2": Result.DRAW, "full": Result.WHITE_WINS}  # by the bye's first word
