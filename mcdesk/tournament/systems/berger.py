"""FIDE's Berger tables (Handbook C.05, annex 1)."""

from mcdesk.tournament.game import Game


def berger_rounds(players: int) -> list[list[tuple[int, int]]]:
    """One cycle of (White, Black) pairs. In an odd field, the highest number is the bye."""
    anchor = players - 1 + players % 2  # stays on the first board while the rest circle
    rounds = []
    for number in range(anchor):
        guest = number * (anchor + 1) // 2 % anchor
        boards = [(anchor, guest) if number % 2 else (guest, anchor)] if anchor < players else []
        boards += [
            ((guest + step) % anchor, (guest - step) % anchor) for step in range(1, anchor // 2 + 1)
        ]
        rounds.append(boards)
    return rounds


def berger_games(players: int, cycles: int, *, swap_last_rounds: bool = False) -> tuple[Game, ...]:
    """Each further cycle reverses the colours.

    Swapping a cycle's last two rounds before the next spares everyone three of a colour running.
    """
    table = berger_rounds(players)
    rounds: list[list[tuple[int, int]]] = []
    for cycle in range(cycles):
        if swap_last_rounds and cycle and len(table) > 1:
            rounds[-2:] = rounds[-1], rounds[-2]
        rounds += [[(b, w) if cycle % 2 else (w, b) for w, b in boards] for boards in table]
    return tuple(
        Game(white, black, number)
        for number, boards in enumerate(rounds, start=1)
        for white, black in boards
    )
