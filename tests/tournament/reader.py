"""Reads a sentence on clinching as a newspaper's reader would. Players have one-letter names."""

import re
from fractions import Fraction
from typing import NamedTuple

OWN = r"(?P<own>an? [\w ,]+? (?:against|to) [A-Z])"
WHEN = r"(?: (?P<word>if|unless) (?P<condition>.+)|, whatever the remaining results)?\."
NAMES = r"[A-Z](?:(?:, | and )[A-Z])*"
FORMS = {
    "wins": [
        r"(?P<name>\w) has clinched first place\.",
        r"(?P<own>A draw with \w|A win against \w) clinches first place for (?P<name>\w)\.",
        rf"(?P<name>\w) clinches first place with {OWN}\.",
        rf"With {OWN}, (?P<name>\w) clinches first place (?P<word>if) (?P<condition>.+), "
        r"and in other ways too\.",
        rf"(?:With {OWN}, )?(?P<name>\w) clinches first place{WHEN}",
    ],
    "may win": [
        rf"With {OWN}, (?P<name>\w) needs other results to clinch first place\.",
        r"Other results can clinch first place for (?P<name>\w)\.",
    ],
    "safe": [
        rf"(?:After {OWN}, )?(?P<name>\w) (?:could not|can no longer) be overtaken(?: on points)?, "
        rf"and only (?P<players>{NAMES}) could (?:force a play-off|draw level)\."
    ],
    "score": [
        r"A final score of (?P<total>\S+) wins the tournament for (?P<name>\w) whatever the others "
        r"do\. That takes (?P<more>\S+) more(?: from the (?P<games>\w+) remaining games?|, .+)\."
    ],
    "tie": [
        rf"(?P<players>{NAMES}) (?:meet in a play-off|draw lots for first place){WHEN}",
    ],
    "may tie": [
        rf"First place comes down to the tie-breaks of (?P<players>{NAMES}){WHEN}",
        r"(?:A play-off|A tie|Other possible play-offs) .*involve .+\.",
    ],
}
# Outcomes are spelled W, D and L, and w and l for a draw with the Armageddon won and lost.
RESULTS = {"a win": "W", "a draw": "Dwl", "a loss": "L", "A win": "W", "A draw": "WD"}
RESULTS |= {"a classical win": "W", "a classical loss": "L"}
RESULTS |= {"an Armageddon win": "w", "an Armageddon loss": "l"}
VERBS = {"beats": "Ww", "loses to": "Ll", "avoids defeat against": "WDwl", "fails to beat": "DLwl"}
VERBS |= {"draws with": "D", "draws the classical game with": "wl"}
CLAUSE = re.compile(
    rf"(\w) ({'|'.join(VERBS)}) (\w)( in the classical game)?( or)?( in Armageddon)?"
    r"|the game between (\w) and (\w) has a winner"
    r"|(\w) has (an? [\w ,]+? against \w)"
)


class Claim(NamedTuple):
    kind: str
    fields: dict

    @property
    def players(self):
        return set(re.findall("[A-Z]", self.fields["players"]))

    def number(self, field):
        whole, half, _ = self.fields[field].partition("½")
        return Fraction(whole or 0) + Fraction(bool(half), 2)

    def applies(self, outcome):
        """`outcome(name, opponent)` spells how their next game ends for the first of them."""
        own, word = self.fields.get("own"), self.fields.get("word")
        if own and outcome(self.fields["name"], own[-1]) not in _spelled(own):
            return False
        if not word:
            return True
        alternatives = re.split(r", or (?:if )?(?=[A-Z] |the )", self.fields["condition"])
        holds = any(
            all(outcome(one, other) in meant for one, other, meant in _clauses(alternative))
            for alternative in alternatives
        )
        return holds == (word == "if")


def read(sentence):
    for kind, forms in FORMS.items():
        for form in forms:
            if found := re.fullmatch(form, sentence):
                return Claim(kind, found.groupdict())
    raise AssertionError(f"No reader could follow: {sentence}")


def _spelled(results):
    return "".join(letters for words, letters in RESULTS.items() if words in results)


def _clauses(text):
    assert re.fullmatch(r"(, | and )*", CLAUSE.sub("", text)), text
    for found in CLAUSE.finditer(text):
        name, verb, opponent, classical, either, armageddon, one, other, who, has = found.groups()
        if one:
            yield one, other, "WL"
        elif who:
            yield who, has[-1], _spelled(has)
        elif verb in ("beats", "loses to") and not either and (classical or armageddon):
            yield name, opponent, VERBS[verb][bool(armageddon)]
        else:
            yield name, opponent, VERBS[verb]
