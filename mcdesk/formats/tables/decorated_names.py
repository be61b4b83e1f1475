"""Takes the title and the federation out of a name such as 'GM Fabiano Caruana (USA)'."""

import re

from mcdesk.formats.listing.details import TITLE, parse_details
from mcdesk.formats.listing.listing import Person

# FIDE's codes, since three other capitals may be a club or a family name.
FEDERATIONS = frozenset(
    re.findall(
        r"\w+",
        """AFG AHO ALB ALG AND ANG ANT ARG ARM ARU AUS AUT AZE BAH BAN BAR BDI BEL BER BHU BIH BIZ
        BLR BOL BOT BRA BRN BRU BUL BUR CAF CAM CAN CAY CGO CHA CHI CHN CIV CMR COD COL COM CPV CRC
        CRO CUB CYP CZE DEN DJI DMA DOM ECU EGY ENG ERI ESA ESP EST ETH FAI FID FIJ FIN FRA GAB GAM
        GCI GEO GEQ GER GHA GRE GRL GRN GUA GUI GUM GUY HAI HKG HON HUN INA IND IOM IRI IRL IRQ ISL
        ISR ISV ITA IVB JAM JCI JOR JPN KAZ KEN KGZ KOR KOS KSA KUW LAO LAT LBA LBN LBR LCA LES LIE
        LTU LUX MAC MAD MAR MAS MAW MDA MDV MEX MGL MKD MLI MLT MNC MNE MOZ MRI MTN MYA NAM NCA NCL
        NED NEP NGR NIG NOR NRU NZL OMA PAK PAN PAR PER PHI PLE PLW PNG POL POR PUR QAT ROU RSA RUS
        RWA SCO SEN SEY SGP SKN SLE SLO SMR SOL SOM SRB SRI SSD STP SUD SUI SUR SVK SWE SWZ SYR TAN
        TGA THA TJK TKM TLS TOG TPE TTO TUN TUR UAE UGA UKR URU USA UZB VAN VEN VIE VIN WLS YEM ZAM
        ZIM""",
    )
)

_FLAG = re.compile(r"[\U0001f1e6-\U0001f1ff]{2}|\U0001f3f4[\U000e0020-\U000e007f]*")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_TITLE_FIRST = re.compile(rf"({TITLE})\.?[ ,]+(?=\S)")
_LAST_WORD = re.compile(r"(.*[^ ,–-])[ ,–-]+([A-Z]{2,3})")


def is_label(word: str) -> bool:
    return word in FEDERATIONS or bool(re.fullmatch(TITLE, word))


def without_bracketed_labels(text: str) -> tuple[str, list[str]]:
    """A rating among them stays, in its brackets."""
    labels: list[str] = []

    def rest(match: re.Match[str]) -> str:
        words = re.findall(r"[^\s,;/]+", match[1])
        others = [word for word in words if not is_label(word)]
        if others == words or not all(map(str.isdigit, others)):
            return match[0]
        labels.extend(filter(is_label, words))
        return "".join(f"({word})" for word in others)

    return re.sub(" +(?=[ ,]|$)", "", _BRACKETS.sub(rest, _FLAG.sub("", text))).strip(), labels


def undecorated(person: Person, labels: list[str]) -> Person:
    """`labels` are the titles and federations that stood apart from the name."""
    name, bracketed = without_bracketed_labels(person.name)
    labels = [*labels, *bracketed]
    if match := _TITLE_FIRST.match(name):
        name, labels = name[match.end() :], [*labels, match[1]]
    # After one word, or among other capitals, it is more likely a part of the name.
    while (match := _LAST_WORD.fullmatch(name)) and is_label(match[2]):
        if len(re.findall(r"\S*[a-z]\S*", match[1])) < 2:
            break
        name, labels = match[1], [*labels, match[2]]
    titles = [label for label in labels if re.fullmatch(TITLE, label)]
    federation = next((label for label in labels if label not in titles), "")
    details = parse_details(title=next(iter(titles), ""), federation=federation)
    name = name.strip('" ,') or person.name
    return person._replace(name=name, details=person.details.filled_from(details))
