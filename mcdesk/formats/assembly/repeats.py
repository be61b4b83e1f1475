"""A pairing that comes again in its round: an Armageddon, a copy, or simply another game."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from mcdesk.figures import counted
from mcdesk.formats.listing import Place, Stage, some
from mcdesk.formats.spelling import after_armageddon
from mcdesk.tournament.game import Game
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Result

FEWEST_FOR_A_COPY = 4  # fewer pairings could all repeat their results by chance


class Entry(NamedTuple):
    place: Place
    game: Game
    stage: Stage


def without_repeats(
    entries: list[Entry], players: tuple[Player, ...], notes: list[str]
) -> list[Entry]:
    groups: dict[object, list[int]] = defaultdict(list)
    for index, (_, game, stage) in enumerate(entries):
        if game.round and stage is Stage.MAIN:
            groups[game.round, game.white, game.black].append(index)
    repeated = [group for group in groups.values() if len(group) > 1]
    results = [[entries[index].game.result for index in group] for group in repeated]
    played = [[result for result in own if result] for own in results]
    replayed = [own for own in played if len(own) > 1]
    draws = sum(entries[group[0]].game.result is Result.DRAW for group in groups.values())
    differing = any(len(set(own)) > 1 for own in replayed)
    if (
        differing
        and all(len(own) == 2 and own[0] is Result.DRAW for own in replayed)
        and 2 * len(replayed) > draws
    ):
        later = {index for group in repeated for index in group[1:]}
        return [
            entry._replace(stage=Stage.ARMAGEDDON) if index in later else entry
            for index, entry in enumerate(entries)
        ]
    is_usual = 2 * len(repeated) > len(groups)
    if not repeated or (is_usual and (differing or len(groups) < FEWEST_FOR_A_COPY)):
        return entries
    copies = set()
    for group in repeated:
        kept = next((index for index in group if entries[index].game.result), group[0])
        for index in set(group) - {kept}:
            _refuse_contradiction(entries[kept], entries[index], players)
            copies.add(index)
    places = some([str(entries[index].place) for index in sorted(copies)], 5)
    notes.append(f"Left out as listed twice: {counted(len(copies), 'game')} ({places}).")
    return [entry for index, entry in enumerate(entries) if index not in copies]


def _refuse_contradiction(first: Entry, second: Entry, players: tuple[Player, ...]) -> None:
    game, other = first.game, second.game.result
    if game.result and other and other is not game.result:
        raise second.place.problem(
            f"{players[game.white].name} – {players[game.black].name} in round {game.round} is "
            f"{other.symbol} here, but {game.result.symbol} on {first.place}."
        )


def with_armageddons(entries: list[Entry], notes: list[str]) -> list[Entry]:
    """Each Armageddon goes onto the draw that it decided. One that has none is a play-off."""
    draws: dict[tuple[int, int], list[int]] = defaultdict(list)
    for index, (_, game, stage) in enumerate(entries):
        if stage is Stage.MAIN and game.result is Result.DRAW:
            draws[game.white, game.black].append(index)
    armageddons = [i for i, entry in enumerate(entries) if entry.stage is Stage.ARMAGEDDON]
    follow_draws = 2 * len(armageddons) > sum(map(len, draws.values()))
    entries, used = list(entries), set()
    for index in armageddons:
        game = entries[index].game
        drawn = draws[game.white, game.black]
        same_round = [i for i in drawn if entries[i].game.round == game.round]
        if game.result is None:
            used.add(index)
        elif options := same_round or (drawn if follow_draws else []):
            decided = entries[options[0]]
            result = after_armageddon(game.result)
            entries[options[0]] = decided._replace(game=replace(decided.game, result=result))
            drawn.remove(options[0])
            used.add(index)
        else:
            entries[index] = entries[index]._replace(stage=Stage.PLAY_OFF)
    if count := sum(bool(entries[index].game.result) for index in used):
        notes.append(
            f"Read as the Armageddon after a draw: {counted(count, 'game')}. "
            "They score only under rules that have Armageddon, such as 'norway'."
        )
    return [entry for index, entry in enumerate(entries) if index not in used]
