"""A stand-in for Lichess on loopback, with its quirks and every fault of a network."""

import contextlib
import gzip
import itertools
import json
import re
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

_IDS = (f"id{number:06}" for number in itertools.count())
MOVES = "1. e4 e5 2. Nf3 Nc6"


@dataclass
class Board:
    white: str
    black: str
    result: str = "*"
    moves: str = MOVES
    tags: dict = field(default_factory=dict)
    id: str = field(default_factory=lambda: next(_IDS))


@dataclass
class Round:
    name: str
    boards: list
    extra: dict = field(default_factory=dict)
    id: str = field(default_factory=lambda: next(_IDS))

    @property
    def json(self):
        is_over = self.boards and all(board.result != "*" for board in self.boards)
        has_begun = any(board.moves or board.result != "*" for board in self.boards)
        state = {"finishedAt": 1} if is_over else {"ongoing": True} if has_begun else {}
        return {"id": self.id, "name": self.name, "slug": "-", **state, **self.extra}


@dataclass
class Tour:
    name: str
    rounds: list
    format: str = ""
    ratings: dict = field(default_factory=dict)
    id: str = field(default_factory=lambda: next(_IDS))

    @staticmethod
    def of(name, rounds, format=""):
        """From a round's name to lines like 'Ada Dirk 1-0'."""
        made = [Round(key, [Board(*line.split()) for line in own]) for key, own in rounds.items()]
        return Tour(name, made, format)

    @staticmethod
    def showing(event, format="", boards=None):
        """A tournament, or with `boards` only the first so many games of each round."""
        rounds = []
        for number in range(1, max(event.rounds, event.planned_rounds or 0) + 1):
            shown = [
                Board(
                    *(event.players[player].name for player in (game.white, game.black)),
                    *((game.result.value, MOVES) if game.result else ("*", "")),
                )
                for game in event.games
                if game.round == number
            ]
            rounds.append(Round(f"Round {number}", shown[:boards]))
        return Tour(event.name, rounds, format, {p.name: p.rating for p in event.players})

    @property
    def json(self):
        info = {"format": self.format, "fideTC": "standard"}
        return {"id": self.id, "name": self.name, "info": info, "dates": [1775000000000]}

    def pgn(self, rounds):
        """The Round tag is as unreliable as the real one, and an unpaired round has a stub."""
        text = ""
        for each in rounds:
            url = f"https://lichess.org/broadcast/-/-/{each.id}"
            for board in each.boards or [Board("", "", moves="", id="unpaired")]:
                tags = {"Event": f"{each.name}: {board.white} - {board.black}", "Round": "7.1"}
                for colour, name in (("White", board.white), ("Black", board.black)):
                    tags |= {colour: name, f"{colour}Elo": self.ratings.get(name)}
                tags |= {"Result": board.result, "BroadcastName": self.name, "BroadcastURL": url}
                tags |= {"GameURL": f"{url}/{board.id}", **board.tags}
                text += "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items() if value)
                text += f"\n{board.moves} {board.result}\n\n\n"
        return text


class Request(NamedTuple):
    path: str
    token: str | None
    agent: str | None
    time: float


class Answer(NamedTuple):
    status: int = 200
    body: bytes = b""
    headers: dict = {}  # noqa: RUF012


class Clock:
    def __init__(self):
        self.ahead, self.speed, self._start = 0.0, 1.0, time.monotonic()

    def __call__(self):
        return self.ahead + self.speed * (time.monotonic() - self._start)

    def sleep(self, seconds):
        self.ahead += seconds


class MockLichess(ThreadingHTTPServer):
    def __init__(self, clock=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.clock = clock or Clock()
        self.tours, self.groups, self.pages = {}, {}, {}
        self.token = None  # that it asks for
        self.group_answer = "page"  # which of "api", "page" and "stream" knows a group's id
        self.fault, self.fault_at = None, ""  # one of FAULTS or an Answer, for paths with this
        self.requests = deque(maxlen=1000)
        self.at_once = self.most_at_once = 0
        self.closing, self.lock = threading.Event(), threading.Lock()

    @contextlib.contextmanager
    def serving(self):
        thread = threading.Thread(target=self.serve_forever, args=[0.01])
        thread.start()
        try:
            yield self
        finally:
            self.closing.set()
            self.shutdown()
            self.server_close()
            thread.join()

    def add(self, tour):
        """Returns its address."""
        self.tours[tour.id] = tour
        return f"{self.url}/broadcast/a-slug/{tour.id}"

    def add_group(self, name, tours):
        """`tours` is by their short names."""
        self.groups[group := next(_IDS)] = name, tours
        self.tours |= {tour.id: tour for tour in tours.values()}
        return f"{self.url}/broadcast/a-slug/{group}"

    def answer(self, target, token):
        path, query = urlsplit(target).path, parse_qs(urlsplit(target).query)
        if (page := self.pages.get(path)) is not None:
            return page if isinstance(page, Answer) else Answer(body=page.encode())
        if path in ("/api/broadcast/top", "/api/broadcast/search"):
            words = query.get("q", [""])[0].casefold()
            found = [
                {"tour": tour.json, "round": tour.rounds[-1].json, "group": "A string, here"}
                for tour in self.tours.values()
                if words in tour.name.casefold()
            ]
            return _json({"currentPageResults": found} if words else {"active": found})
        if path.startswith("/api/") and self.token and token != self.token:
            return _json({"error": f"No such token: {token}"})._replace(status=401)
        with contextlib.suppress(KeyError, TypeError):
            return self._broadcast(*re.fullmatch(r"(.*/)(\w{8})(\.pgn)?", path).groups())
        return Answer(404, b"<html>Page not found</html>")

    def _broadcast(self, kind, key, suffix):
        rounds = {each.id: (tour, each) for tour in self.tours.values() for each in tour.rounds}
        if key in self.groups:
            tour = next(iter(self.groups[key][1].values()))
            onward = {"Location": f"/broadcast/-/-/{tour.rounds[0].id}"}
            return {
                ("api", "/api/broadcast/"): self._broadcast("/api/broadcast/", tour.id, None),
                ("page", "/broadcast/-/"): Answer(303, headers=onward),
                ("stream", "/api/stream/broadcast/group/"): _text(tour.pgn(tour.rounds[:1])),
            }[self.group_answer, kind]
        if kind == "/api/broadcast/" and suffix:
            return _text(self.tours[key].pgn(self.tours[key].rounds))
        if kind == "/api/broadcast/":
            tour = self.tours[key]
            about = {"tour": tour.json, "rounds": [each.json for each in tour.rounds]}
            for name, tours in self.groups.values():
                if tour in tours.values():
                    parts = [{"id": each.id, "name": short} for short, each in tours.items()]
                    about["group"] = {"name": name, "tours": parts}
            return _json(about)
        tour, own = rounds[key]
        return {
            "/api/broadcast/round/": _text(tour.pgn([own])),
            "/api/broadcast/-/-/": _json({"round": own.json, "tour": tour.json, "games": []}),
            "/broadcast/-/-/": _text("<html>A round</html>"),
        }[kind]


FAULTS = ["silent", "dripping", "cut", "empty", "half", "huge", "bomb", "login page", "down"]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        mock, token = self.server, self.headers.get("Authorization", "").removeprefix("Bearer ")
        mock.requests.append(
            Request(self.path, token or None, self.headers["User-Agent"], mock.clock())
        )
        with mock.lock:
            mock.at_once += 1
            mock.most_at_once = max(mock.most_at_once, mock.at_once)
        answer, fault = mock.answer(self.path, token), mock.fault_at in self.path and mock.fault
        if fault == "slow":
            mock.closing.wait(0.05)
        with mock.lock:
            mock.at_once -= 1
        with contextlib.suppress(OSError):  # the client may well hang up
            self._reply(fault if isinstance(fault, Answer) else answer, fault)

    def _reply(self, answer, fault):
        body, closing = answer.body, self.server.closing
        if fault == "silent":
            closing.wait()
        elif fault in ("dripping", "huge"):
            self._send(answer._replace(body=b""), length=None)
            while not closing.wait(0.01 if fault == "dripping" else 0):
                self.wfile.write(b" " * (1 if fault == "dripping" else 65536))
        elif fault == "cut":
            self._send(answer._replace(body=body[: len(body) // 2]), len(body))
        else:
            if isinstance(fault, str):
                answer = {
                    "empty": Answer(),
                    "half": Answer(body=body[: len(body) // 2].rstrip()[:-1]),
                    "bomb": Answer(
                        200, gzip.compress(b" " * 2_000_000), {"Content-Encoding": "gzip"}
                    ),
                    "login page": _text("<!DOCTYPE html>\n<html><p>Join our Wi-Fi.</p></html>"),
                    "down": Answer(503),
                }.get(fault, answer)
            self._send(answer, len(answer.body))

    def _send(self, answer, length):
        self.send_response(answer.status)
        for name, value in (answer.headers | {"Content-Length": length}).items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.body)

    def log_message(self, *_):
        pass


def _text(text):
    return Answer(body=text.encode())


def _json(content):
    return _text(json.dumps(content))


@contextlib.contextmanager
def standing_in(monkeypatch):
    from mcdesk.cli import origin
    from mcdesk.formats.feeds import endings, web
    from mcdesk.formats.feeds.lichess import feed, relay, token, turns

    with MockLichess().serving() as mock:
        monkeypatch.setenv("MCDESK_LICHESS", mock.url)
        for module in (endings, relay, turns):
            monkeypatch.setattr(module, "monotonic", mock.clock)
        monkeypatch.setattr(origin, "sleep", mock.clock.sleep)
        monkeypatch.setattr(token, "_in_memory", {})
        monkeypatch.setattr(web, "TURNS", turns.Turns())
        monkeypatch.setattr(feed, "TURNS", web.TURNS)
        monkeypatch.setattr(web, "MOST_BYTES", 1_000_000)
        yield mock
