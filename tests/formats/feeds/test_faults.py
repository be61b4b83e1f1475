"""What can go wrong between a feed and mcdesk, and the rules that Lichess sets."""

import contextlib
import logging
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor

import keyring
import pytest
from keyring.backend import KeyringBackend

from mcdesk import __version__
from mcdesk.engine.checkpoints import STOP
from mcdesk.errors import InputError
from mcdesk.formats.feeds import web
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.feeds.catalogue import feed_of
from mcdesk.formats.feeds.feed import FeedError, TokenError
from mcdesk.formats.feeds.lichess import token
from tests.formats.feeds.test_broadcasts import club, feed
from tests.formats.reading import CLUB, CLUB_GAMES, games, pgn, read
from tests.mock_lichess import FAULTS, Answer, MockLichess

SECRET = "lip_madeUpForTests"
CAUSES = {
    "silent": "did not answer in time",
    "dripping": "did not answer in time",
    "cut": "was cut",
    "empty": "empty|incomplete",
    "half": "incomplete|half-way",
    "huge": "over the limit",
    "bomb": "over the limit",
    "login page": "cannot be read|No tournament",
    "down": "out of order",
}


@pytest.fixture
def elsewhere():
    with MockLichess().serving() as other:
        yield other


@pytest.fixture
def keychain():
    class InMemory(KeyringBackend):
        priority, kept = 0, {}

        def get_password(self, service, user):
            return self.kept.get((service, user))

        def set_password(self, service, user, password):
            self.kept[service, user] = password

        def delete_password(self, service, user):
            del self.kept[service, user]

    without = keyring.get_keyring()
    keyring.set_keyring(InMemory())
    yield InMemory.kept
    keyring.set_keyring(without)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("kind", ["its rounds", "its games", "a page"])
def test_a_fault_is_named_and_the_next_poll_is_good(lichess, monkeypatch, kind, fault):
    lichess.pages["/club.pgn"] = pgn(*CLUB_GAMES)
    followed = feed(f"{lichess.url}/club.pgn" if kind == "a page" else lichess.add(club()))
    good = followed.poll()
    lichess.fault, lichess.fault_at = fault, "" if kind == "its rounds" else ".pgn"
    with monkeypatch.context() as hurried:
        if "in time" in CAUSES[fault]:
            hurried.setattr(web, "LONGEST_SILENCE" if fault == "silent" else "LONGEST_REPLY", 0.1)
        with pytest.raises(InputError, match=CAUSES[fault]):
            read(followed.poll())
    lichess.fault = None
    assert followed.poll() == good


def test_retries_back_off_to_five_minutes(lichess):
    followed = feed(lichess.add(club()))
    assert [followed.pause_after(n) for n in (1, 2, 3, 7, 5000)] == [5, 10, 20, 300, 300]


@pytest.mark.parametrize(
    ("asked", "rest"), [({}, 60), ({"Retry-After": "1"}, 60), ({"Retry-After": "90"}, 90)]
)
def test_after_a_429_nobody_asks_for_a_minute_and_then_more_slowly(lichess, asked, rest):
    followed, other = feed(lichess.add(club())), feed(lichess.add(club()))
    followed.poll()
    usual, lichess.fault = followed.pause, Answer(429, headers=asked)
    with pytest.raises(FeedError, match="too many requests") as refusal:
        followed.poll()
    assert refusal.value.wait == rest
    lichess.fault, count = None, len(lichess.requests)
    lichess.clock.sleep(rest - 10)
    with pytest.raises(FeedError, match="too many requests"):
        other.poll()
    assert len(lichess.requests) == count
    lichess.clock.sleep(10)
    followed.poll()
    assert followed.pause == 2 * usual


def test_requests_name_the_app_and_go_one_at_a_time(lichess):
    lichess.fault = "slow"
    with ThreadPoolExecutor() as windows:
        list(windows.map(lambda each: each.poll(), [feed(lichess.add(club())) for _ in range(3)]))
    assert lichess.most_at_once == 1
    assert {each.agent.split()[0] for each in lichess.requests} == {f"mcdesk/{__version__}"}


def test_a_request_that_hangs_ends_when_it_is_no_longer_wanted(lichess):
    def poll():
        STOP.set(stop := threading.Event())
        stop.set()
        feed(lichess.add(club())).poll()

    lichess.fault = "silent"
    with ThreadPoolExecutor() as worker:
        assert isinstance(worker.submit(poll).exception(timeout=15), CancelledError)


def test_the_token_goes_to_lichess_alone(lichess, elsewhere, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("LICHESS_TOKEN", SECRET)
    lichess.pages["/away"] = Answer(302, headers={"Location": f"{elsewhere.url}/back"})
    elsewhere.pages["/back"] = Answer(302, headers={"Location": f"{lichess.url}/club.csv"})
    lichess.pages["/club.csv"] = CLUB
    assert games(read(feed(f"{lichess.url}/away").poll()).tournament) == CLUB_GAMES
    assert [each.token for each in lichess.requests] == [SECRET, SECRET]
    assert [each.token for each in elsewhere.requests] == [None]
    assert SECRET not in caplog.text


@pytest.mark.parametrize(
    "url",
    ["https://lichess.org.example/broadcast/a/12345678", "https://lichess.org@example.invalid/x"],
)
def test_a_name_that_only_begins_like_lichess_is_not_it(monkeypatch, url):
    monkeypatch.setenv("MCDESK_LICHESS", "https://lichess.org")  # nothing is requested here
    assert Address.found_in(url).lichess_path is None


@pytest.mark.parametrize(("given", "cause"), [("", "only to someone"), ("lip_old", "refuses your")])
def test_a_refusal_says_how_to_make_a_token_and_does_not_repeat_it(
    lichess, monkeypatch, given, cause
):
    monkeypatch.setenv("LICHESS_TOKEN", given)
    lichess.token = SECRET
    with pytest.raises(TokenError, match=f"{cause}.*token/create.*LICHESS_TOKEN") as refusal:
        feed(lichess.add(club())).poll()
    assert "lip_old" not in str(refusal.value)


def test_the_token_lives_in_the_keyring(lichess, keychain):
    assert token.keep(SECRET)
    token._in_memory.clear()  # a restart
    assert (token.current(), keychain) == (SECRET, {("mcdesk", lichess.url): SECRET})
    token.keep("")
    assert (token.current(), keychain) == (None, {})


def test_without_a_keyring_the_token_lives_in_memory(lichess):
    assert (token.keep(SECRET), token.current()) == (False, SECRET)
    with pytest.raises(InputError, match="no Lichess token") as refusal:
        token.keep("lip_two\nlines")
    assert "lines" not in str(refusal.value)


@pytest.mark.parametrize("target", ["/loop", "file:///games.pgn"])
def test_a_redirect_to_nowhere_ends(lichess, target):
    lichess.pages["/loop"] = Answer(302, headers={"Location": target})
    with pytest.raises(FeedError, match=r"redirects|not valid"):
        feed(f"{lichess.url}/loop").poll()


def test_a_page_is_read_in_the_encoding_that_its_server_names(lichess):
    page = "Round,White,Black,Result\n1,Иван,Пётр,1-0\n".encode("cp1251")
    lichess.pages["/r"] = Answer(200, page, {"Content-Type": "text/csv; charset=windows-1251"})
    assert games(read(feed(f"{lichess.url}/r").poll()).tournament) == ["1 Иван Пётр 1-0"]


def test_a_draw_that_is_cut_after_its_first_digit_is_not_a_win(lichess, tmp_path):
    (path := tmp_path / "club.csv").write_text(CLUB, "utf-8")
    followed = feed_of(path)
    followed.poll()
    path.write_text(CLUB.rstrip() + "1", "utf-8")
    with pytest.raises(FeedError, match="stops half-way"):
        followed.poll()
    path.write_text(CLUB.rstrip() + "1/2-1/2", "utf-8")  # as an editor may leave it, for good
    with pytest.raises(FeedError, match="stops half-way"):
        followed.poll()
    lichess.clock.sleep(5)
    assert games(read(followed.poll()).tournament)[-1] == "3 Zoë Ada 1/2-1/2"


def test_an_error_page_in_between_does_not_spoil_a_table(lichess):
    lichess.pages["/club.csv"] = CLUB
    followed = feed(f"{lichess.url}/club.csv")
    good, lichess.fault = followed.poll(), "login page"
    followed.poll()
    lichess.fault = None
    assert followed.poll() == good


def test_a_cut_pgn_is_refused_but_a_last_game_without_its_mark_is_read(lichess):
    whole, followed = pgn(*CLUB_GAMES[:5]), feed(f"{lichess.url}/club.pgn")

    def is_taken(text):
        lichess.pages["/club.pgn"] = text
        for _ in range(2):
            lichess.clock.sleep(5)
            with contextlib.suppress(FeedError):
                return bool(followed.poll())
        return False

    longer = pgn(*CLUB_GAMES).replace("e5 *", "e5")
    taken = [is_taken(text) for text in (whole[:-12], whole, whole[:-12], longer)]
    assert taken == [False, True, False, True]


def test_a_file_that_never_rests_is_read_at_every_look(tmp_path):
    followed = feed_of(path := tmp_path / "live.pgn")
    for count in range(1, len(CLUB_GAMES) + 1):
        path.write_text(pgn(*CLUB_GAMES[:count]), "utf-8")
        assert followed.poll().data == path.read_bytes()
