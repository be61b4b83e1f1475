"""What an edit did that the user may not have meant or expected."""

from collections.abc import Mapping

from mcdesk.formats.report.phrases import withdrawal_in_words
from mcdesk.tournament.game import Bye
from mcdesk.tournament.result import PLAINER, Outcome, Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count, shortlist

MOST_GAMES_NAMED = 3


def remark_on_results(
    before: Tournament, entered: Mapping[int, Result | None], *, supposed: bool = False
) -> str:
    """Names the results that were replaced. Adding the Armageddon to a draw replaces nothing."""
    replaced = [
        (before.games[index], old, new)
        for index, new in entered.items()
        if (old := before.games[index].result)
        and old is not new
        and not (new and old is Result.DRAW is PLAINER.get(new))
    ]
    if not replaced:
        return ""
    if len(replaced) > 1:
        games = [f"{before.pairing(game)} {old.symbol}" for game, old, _ in replaced]
        return say_count(
            "That replaced {count:,} result: {games}. Undo brings it back.",
            "That replaced {count:,} results: {games}. Undo brings them back.",
            len(games),
            games=shortlist(games, MOST_GAMES_NAMED),
        )
    ((game, old, new),) = replaced
    fields = {"game": before.pairing(game), "old": old.symbol, "new": new and new.symbol}
    if not new:
        return say("{game} was {old}, and now has no result. Undo brings it back.", **fields)
    if supposed:
        return say("{game}: {new} is supposed in place of {old}.", **fields)
    if new is Result.DOUBLE_FORFEIT and not old.over_the_board:
        return say(
            "{game} is now a double forfeit. If one of them did turn up, type + for that player.",
            **fields,
        )
    return say("{game}: {new} replaces {old}. Undo brings it back.", **fields)


def remark_on_bye(name: str, old: Bye | None, new: Bye | None) -> str:
    if old:
        return say(
            "That replaced the bye of {name}, which was worth {award}. Undo brings it back.",
            name=name,
            award=old.award.value,
        )
    number = new.round if new and new.round else "?"
    if not new or new.award is Outcome.LOSS:
        return say("{name} is absent in round {round}.", name=name, round=number)
    return say(
        "{name} has a bye worth {award} in round {round}.",
        name=name,
        award=new.award.value,
        round=number,
    )


def remark_on_withdrawal(before: Tournament, after: Tournament) -> str:
    pairs = enumerate(zip(before.players, after.players, strict=False))
    return " ".join(
        withdrawal_in_words(after, number)
        for number, (old, new) in pairs
        if new.withdrawn and not old.withdrawn and new.name == old.name
    )
