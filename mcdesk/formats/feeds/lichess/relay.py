"""The games of one broadcast as last seen, and which of them to ask for again."""

import math
import re
from collections import defaultdict
from time import monotonic
from typing import NamedTuple

from mcdesk.formats.feeds.feed import FeedError
from mcdesk.formats.feeds.lichess import api
from mcdesk.formats.pgn import broadcast
from mcdesk.formats.pgn.scan import games_in, unescaped
from mcdesk.wording import say

# Only an export of all rounds shows a correction to an old one. It takes Lichess 0.05 s a game.
SECONDS_BETWEEN_EXPORTS, SECONDS_A_GAME = 45.0, 0.5

_ROUND_ID = re.compile(r"/(?:broadcast/[^/]+/[^/]+|study)/(\w{8})\b")
_KEPT_TAGS = re.compile(r"(?:white|black)\w*|result|round|timecontrol|termination|date")


class RelayedGame(NamedTuple):
    """Without what changes from move to move, so that it is equal until there is news."""

    tags: tuple[tuple[str, str], ...]
    moves: str  # once it is over


Games = dict[str, RelayedGame]  # by their id


class Relayed(NamedTuple):
    about: api.Broadcast
    rounds: dict[str | None, Games]  # by the round's id, if that is known


class Relay:
    def __init__(self, tour: str) -> None:
        self.tour = tour
        self.latest: Relayed | None = None
        self._next_export = -math.inf

    def refresh(self, about: api.Broadcast | None = None) -> Relayed:
        """After a fault, all is as it was."""
        about, old = about or api.broadcast(self.tour), self.latest
        ids = {each.id for each in about.rounds}
        known = old.rounds if old else {}
        rounds = {key: games for key, games in known.items() if key is None or key in ids}
        exports = not old or None in rounds or monotonic() >= self._next_export
        if exports:
            self._fetch(about, rounds, None)
            wanted = [each for each in about.rounds if each.is_over and each.id not in rounds]
        else:
            coming = next((each for each in about.rounds if not each.is_over), None)
            same = old.about.rounds if old else ()
            wanted = [r for r in about.rounds if r.ongoing or r is coming or r not in same]
        for each in wanted if None not in rounds else ():
            self._fetch(about, rounds, each.id)
        if exports:
            count = sum(map(len, rounds.values()))
            self._next_export = monotonic() + max(SECONDS_BETWEEN_EXPORTS, SECONDS_A_GAME * count)
        self.latest = Relayed(about, rounds)
        return self.latest

    def _fetch(
        self, about: api.Broadcast, rounds: dict[str | None, Games], round_id: str | None
    ) -> None:
        text = api.games(self.tour, round_id)
        has_begun = any(each.is_over or each.ongoing for each in about.rounds)
        if not text and (rounds.get(round_id) if round_id else rounds or has_begun):
            raise FeedError(say("The reply from Lichess is empty."))
        for key, games in _by_round(text, about, round_id).items():
            before = rounds.get(key, {})
            is_short = games.keys() < before.keys()  # where others take their place, they are gone
            rounds[key] = before | games if is_short else games


def _by_round(text: str, about: api.Broadcast, asked: str | None) -> dict[str | None, Games]:
    ids = {each.id for each in about.rounds}
    by_name = {each.name: each.id for each in about.rounds}
    rounds: dict[str | None, Games] = defaultdict(dict)
    for tags, moves in games_in(text):
        if broadcast.is_placeholder(tags):
            continue
        links = " ".join(tags.get(key, "") for key in ("broadcasturl", "gameurl", "site"))
        linked = next((each for each in _ROUND_ID.findall(links) if each in ids), None)
        games = rounds[linked or asked or by_name.get(unescaped(broadcast.round_name(tags)))]
        kept = tuple(tag for tag in tags.items() if _KEPT_TAGS.fullmatch(tag[0]))
        is_over = tags.get("result", "*") != "*"
        game = RelayedGame(kept, moves.strip() if is_over else "*")
        games[broadcast.game_id(tags) or str(len(games))] = game
    return rounds
