"""Results that are needed, as parts of a sentence. Each names the opponent."""

from collections.abc import Sequence

from mcdesk.tournament.questions.clinching.conditions import Clause, Condition
from mcdesk.tournament.result import Outcome
from mcdesk.wording import listed, phrase, say

_W, _D, _L = Outcome.WIN, Outcome.DRAW, Outcome.LOSS
_AW, _AL = Outcome.ARMAGEDDON_WIN, Outcome.ARMAGEDDON_LOSS
BEST_FIRST = (_W, _AW, _D, _AL, _L)

_NOUNS = {
    _W: phrase("a classical win"),
    _AW: phrase("an Armageddon win"),
    _D: phrase("a draw"),
    _AL: phrase("an Armageddon loss"),
    _L: phrase("a classical loss"),
}
_OWN = {
    (_W,): phrase("a win against {opponent}"),
    (_D,): phrase("a draw against {opponent}"),
    (_L,): phrase("a loss to {opponent}"),
    (_W, _D): phrase("a win or a draw against {opponent}"),
    (_W, _L): phrase("a win or a loss against {opponent}"),
    (_D, _L): phrase("a draw or a loss against {opponent}"),
}
_OTHERS = {
    (_W,): phrase("{name} beats {opponent}"),
    (_D,): phrase("{name} draws with {opponent}"),
    (_L,): phrase("{name} loses to {opponent}"),
    (_W, _D): phrase("{name} avoids defeat against {opponent}"),
    (_W, _L): phrase("the game between {name} and {opponent} has a winner"),
    (_D, _L): phrase("{name} fails to beat {opponent}"),
}
_OTHERS_WITH_ARMAGEDDON = {
    (_W,): phrase("{name} beats {opponent} in the classical game"),
    (_AW,): phrase("{name} beats {opponent} in Armageddon"),
    (_AL,): phrase("{name} loses to {opponent} in Armageddon"),
    (_L,): phrase("{name} loses to {opponent} in the classical game"),
    (_W, _AW): phrase("{name} beats {opponent} in the classical game or in Armageddon"),
    (_AL, _L): phrase("{name} loses to {opponent} in the classical game or in Armageddon"),
    (_AW, _AL): phrase("{name} draws the classical game with {opponent}"),
    (_W, _AW, _AL): phrase("{name} avoids defeat against {opponent} in the classical game"),
    (_AW, _AL, _L): phrase("{name} fails to beat {opponent} in the classical game"),
}


def outcomes(clause: Clause, player: int) -> tuple[Outcome, ...]:
    """Theirs, from the best."""
    has_white = player == clause.game.white
    meant = {result.white if has_white else result.black for result in clause.meant}
    return tuple(outcome for outcome in BEST_FIRST if outcome in meant)


def has_armageddon(clause: Clause) -> bool:
    return any(result.white is _AW for result in clause.possible)


def own_results(clause: Clause, player: int, names: Sequence[str]) -> str:
    """'a win or a draw against Giri'."""
    meant, opponent = outcomes(clause, player), names[clause.game.opponent(player)]
    if not has_armageddon(clause):
        return say(_OWN[meant], opponent=opponent)
    if _AW in meant and _AL in meant:
        meant = tuple(_D if each is _AW else each for each in meant if each is not _AL)
    results = listed([say(_NOUNS[outcome]) for outcome in meant], "or")
    return say("{results} against {opponent}", results=results, opponent=opponent)


def condition_in_words(condition: Condition, names: Sequence[str], order: Sequence[int]) -> str:
    """What follows 'if' or 'unless'. A game is told for the player who comes first in `order`."""
    text, *others = (
        listed([_clause(each, names, order) for each in clauses])
        for clauses in condition.alternatives
    )
    for other in others:
        if condition.is_exception:
            text = say("{condition}, or {other}", condition=text, other=other)
        else:
            text = say("{condition}, or if {other}", condition=text, other=other)
    return text


def _clause(clause: Clause, names: Sequence[str], order: Sequence[int]) -> str:
    player, opponent = sorted((clause.game.white, clause.game.black), key=order.index)
    phrases = _OTHERS_WITH_ARMAGEDDON if has_armageddon(clause) else _OTHERS
    if usual := phrases.get(outcomes(clause, player)):
        return say(usual, name=names[player], opponent=names[opponent])
    return say(
        "{name} has {results}", name=names[player], results=own_results(clause, player, names)
    )
