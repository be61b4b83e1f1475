"""Whether a list of games holds only the top boards of its event, which no file ever states."""

from collections import defaultdict

from mcdesk.tournament.tournament import Tournament

# Of all the players, the share that the fullest round of a whole event seats at least. It is higher
# where every round has just as many games, as when an organiser owns so many electronic boards.
LEAST_SEATED, LEAST_SEATED_AT_FIXED_BOARDS = 0.75, 0.9
FEWEST_BOARDS_FOR_A_GAP = 4
WIDE_GAP_POINTS, WIDE_GAP_STEPS = 50, 6


def has_unseen_boards(tournament: Tournament, *, is_closed: bool = False) -> bool:
    """On the top boards, players come and go from round to round."""
    seated: dict[int, set[int]] = defaultdict(set)
    for game in tournament.games:
        if game.round:
            seated[game.round] |= {game.white, game.black}
    for bye in tournament.byes:
        if bye.round in seated:
            seated[bye.round].add(bye.player)
    if len(seated) < 2:
        return bool(seated) and not is_closed and _misses_the_middle(tournament)
    sizes, everyone = {len(each) for each in seated.values()}, set().union(*seated.values())
    least = LEAST_SEATED_AT_FIXED_BOARDS if len(sizes) == 1 and not is_closed else LEAST_SEATED
    return max(sizes) + 1 < least * len(everyone)  # one may rest


def _misses_the_middle(first_round: Tournament) -> bool:
    """A Swiss pairs its top half with its bottom half, and the two halves touch in rating.

    On the top boards alone, the weakest favourite is far above the strongest outsider.
    """
    ratings = [player.rating for player in first_round.players]
    pairs = [(ratings[game.white], ratings[game.black]) for game in first_round.games]
    boards = [sorted((one, other)) for one, other in pairs if one and other]
    if len(boards) < max(FEWEST_BOARDS_FOR_A_GAP, 0.9 * len(pairs)):
        return False
    low, high = zip(*boards, strict=True)
    step = (max(high) - min(high) + max(low) - min(low)) / (2 * len(boards) - 2)
    return bool(min(high) - max(low) > max(WIDE_GAP_POINTS, WIDE_GAP_STEPS * step))
