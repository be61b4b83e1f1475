"""A pairing that comes again in its round: an Armageddon, a copy, or simply another game."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from mcdesk.formats.listing.listing import GameRole
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.spelling import after_armageddon
from mcdesk.tournament.game import Game
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Result
from mcdesk.wording import say, say_count, shortlist

FEWEST_FOR_A_COPY = 4  # fewer pairings could all repeat their results by chance


class PlacedGame(NamedTuple):
    place: Place
    game: Game
    role: GameRole
    version: int = 0  # as in `ListedGame`


def without_repeats(
    entries: list[PlacedGame], players: tuple[Player, ...], notes: list[str]
) -> list[PlacedGame]:
    groups: dict[tuple[int, int, int], list[int]] = defaultdict(list)
    for index, (_, game, role, _) in enumerate(entries):
        if game.round and role is GameRole.MAIN:
            groups[game.round, game.white, game.black].append(index)
    repeated = [group for group in groups.values() if len(group) > 1]
    played = [[result for i in group if (result := entries[i].game.result)] for group in repeated]
    replayed = [results for results in played if len(results) > 1]
    differing = any(len(set(results)) > 1 for results in replayed)
    is_usual = 2 * len(repeated) > len(groups)
    if not (is_usual and not differing and len(groups) >= FEWEST_FOR_A_COPY):
        # Players who meet with both colours in a round are playing a match.
        single = [g for (n, w, b), g in groups.items() if len(g) > 1 and (n, b, w) not in groups]
        draws = sum(entries[group[0]].game.result is Result.DRAW for group in groups.values())
        after_draws = all(len(results) == 2 and results[0] is Result.DRAW for results in replayed)
        if single == repeated and differing and after_draws and 2 * len(replayed) > draws:
            later = {index for group in repeated for index in group[1:]}
            return [
                entry._replace(role=GameRole.ARMAGEDDON) if index in later else entry
                for index, entry in enumerate(entries)
            ]
        repeated = [] if is_usual else single
    alike = defaultdict(list)
    for group in repeated:
        for index in group:
            alike[group[0], entries[index].version].append(index)
    copied = [group for group in alike.values() if len(group) > 1]
    return _without_copies(entries, copied, players, notes) if copied else entries


def _without_copies(
    entries: list[PlacedGame],
    repeated: list[list[int]],
    players: tuple[Player, ...],
    notes: list[str],
) -> list[PlacedGame]:
    copies = set()
    for group in repeated:
        kept = next((index for index in group if entries[index].game.result), group[0])
        for index in set(group) - {kept}:
            _refuse_contradiction(entries[kept], entries[index], players)
            copies.add(index)
    places = shortlist([str(entries[index].place) for index in sorted(copies)], 5)
    notes.append(
        say_count(
            "Left out as listed twice: {count:,} game ({places}).",
            "Left out as listed twice: {count:,} games ({places}).",
            len(copies),
            places=places,
        )
    )
    return [entry for index, entry in enumerate(entries) if index not in copies]


def _refuse_contradiction(
    first: PlacedGame, second: PlacedGame, players: tuple[Player, ...]
) -> None:
    game, other = first.game, second.game.result
    if game.result and other and other is not game.result:
        raise second.place.problem(
            say(
                "{white} – {black} in round {round} is {result} here, but {other} on {place}.",
                white=players[game.white].name,
                black=players[game.black].name,
                round=game.round,
                result=other.symbol,
                other=game.result.symbol,
                place=first.place,
            )
        )


def with_armageddons(entries: list[PlacedGame], notes: list[str]) -> list[PlacedGame]:
    """Each Armageddon goes onto the draw that it decided. One that has none is a play-off."""
    draws = [
        index
        for index, (_, game, role, _) in enumerate(entries)
        if role is GameRole.MAIN and game.result is Result.DRAW
    ]
    armageddons = [i for i, entry in enumerate(entries) if entry.role is GameRole.ARMAGEDDON]
    entries, used = list(entries), {i for i in armageddons if entries[i].game.result is None}
    keys: list[Callable[[Game], object]] = [lambda game: (game.white, game.black, game.round)]
    ends_play_off = len(armageddons) == 1 and any(e.role is GameRole.PLAY_OFF for e in entries)
    if 2 * len(armageddons) > len(draws) and not ends_play_off:  # the rule, whatever their rounds
        keys.append(lambda game: (game.white, game.black))
    for key in keys:
        undecided: dict[object, deque[int]] = defaultdict(deque)
        for index in (index for index in draws if entries[index].game.result is Result.DRAW):
            undecided[key(entries[index].game)].append(index)
        for index in armageddons:
            game = entries[index].game
            if index not in used and game.result and undecided[key(game)]:
                at = undecided[key(game)].popleft()
                decided = replace(entries[at].game, result=after_armageddon(game.result))
                entries[at] = entries[at]._replace(game=decided)
                used.add(index)
    if count := sum(bool(entries[index].game.result) for index in used):
        notes.append(
            say_count(
                "Read as the Armageddon after a draw: {count:,} game. It scores only under rules "
                "that have Armageddon.",
                "Read as the Armageddon after a draw: {count:,} games. They score only under rules "
                "that have Armageddon.",
                count,
            )
        )
    return [entry for index, entry in enumerate(entries) if index not in used]
