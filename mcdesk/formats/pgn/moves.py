"""What the moves are needed for: telling a game from its copy, and a PGN from a list of results."""

import re
from collections import defaultdict
from collections.abc import Sequence

from mcdesk.formats.listing.listing import ListedGame
from mcdesk.formats.pgn.scan import Span, tags_of

_ANY_MOVE = re.compile(rb"(?m)^(?![ \t]*\[).*?\d\.+\s*(?:[KQRBN]?[a-h][1-8x]|O-O|[A-Z][a-h][1-8])")
_TOKEN = re.compile(r"\{[^{}]*+\}|;[^\r\n]*+|([()]|[a-h][1-8](?![a-h]|x|-)|[O0]-[O0])")


def has_moves(data: bytes) -> bool:
    return bool(_ANY_MOVE.search(data.replace(b"\0", b"")))  # UTF-16 has a zero beside each letter


def told_apart(games: Sequence[ListedGame], spans: Sequence[Span]) -> list[ListedGame]:
    """Numbers the different games that a pair has in one round. Copies share their number."""
    repeats = defaultdict(list)
    for index, game in enumerate(games):
        if game.round:
            repeats[game.round, game.white.name, game.black.name].append(index)
    numbered = list(games)
    for group in (group for group in repeats.values() if len(group) > 1):
        lines = {index: _squares(spans[index]) for index in group}
        in_order = sorted(group, key=lines.__getitem__, reverse=True)
        version, longest = 0, lines[in_order[0]]
        for index in in_order:  # a game in progress comes right after the whole of it
            if not longest.startswith(lines[index]):
                version, longest = version + 1, lines[index]
            numbered[index] = games[index]._replace(version=version)
    return numbered


def _squares(span: Span) -> str:
    """The first position and where the main line's moves go, which is so in any notation."""
    start = tags_of(span.text, span.start, span.moves).get("fen", "")
    depth, squares = 0, []
    for token in filter(None, _TOKEN.findall(span.text, span.moves, span.end)):
        if token in "()":
            depth = max(0, depth + (1 if token == "(" else -1))
        elif not depth:
            squares.append(token.replace("0", "O"))
    return f"{start}:{''.join(squares)}"
