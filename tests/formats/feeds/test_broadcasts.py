"""Reading a Lichess broadcast and keeping up with it, against the stand-in."""

import json
import random
import re
from dataclasses import replace

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.assembly.choices import Choices
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.feeds.catalogue import feed_of
from mcdesk.formats.feeds.lichess import api
from mcdesk.formats.feeds.lichess.rounds import slots
from mcdesk.formats.updating.from_source import updates
from mcdesk.tournament.result import USUAL_RESULTS, Result
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.systems.catalogue import KNOCKOUT, ROUND_ROBIN, SWISS, TOP_BOARDS
from tests.formats.reading import CLUB_GAMES, games, points, read
from tests.mock_lichess import Board, Round, Tour
from tests.tournaments import random_event, random_swiss


def club():
    rounds = {
        f"Round {n}": [line[2:] for line in CLUB_GAMES if line[0] == str(n)] for n in (1, 2, 3)
    }
    return Tour.of("Club", rounds, "4-player round-robin")


def feed(address):
    return feed_of(Address.found_in(address))


def opened(address):
    return read(feed(address).poll()).tournament


def caught_up(lichess, tournament, followed):
    lichess.clock.sleep(600)
    return [*updates(tournament, followed.poll())][-1]


def swiss(seed, players, played):
    """With the boards in their order, and round 1 as a Swiss has it: top half against bottom."""
    event = random_swiss(seed, players, 9, played, mishaps=0)
    half = players // 2
    first = [replace(g, white=at, black=half + at) for at, g in enumerate(event.games[:half])]
    return replace(event, games=(*first, *event.games[half:]), byes=())


@pytest.mark.parametrize(
    "path",
    [
        "/broadcast/club/{tour}",
        "/broadcast/-/{tour}/?utm=x#players",
        "/broadcast/club/round-2/{round}",
        "/broadcast/-/-/{round}#boards",
        "/broadcast/club/round-2/{round}/{game}",
        "/broadcast/{tour}/players",
        "/api/broadcast/{tour}.pgn",
        "/api/broadcast/round/{round}.pgn",
        "/api/stream/broadcast/round/{round}.pgn",
    ],
)
def test_every_kind_of_address_gives_the_whole_event(lichess, path):
    lichess.add(tour := club())
    path = path.format(tour=tour.id, round=tour.rounds[1].id, game=tour.rounds[1].boards[0].id)
    event = opened(lichess.url + path)
    assert (event.name, event.system, games(event)) == ("Club", ROUND_ROBIN, CLUB_GAMES)


@pytest.mark.parametrize("start", ["https://lichess.org", "HTTP://www.Lichess.org", "lichess.org"])
def test_the_variable_replaces_lichess_in_any_spelling(lichess, start):
    assert Address.found_in(f" {start}/broadcast/x/y\n").url == f"{lichess.url}/broadcast/x/y"


@pytest.mark.parametrize("path", ["/broadcast", "/broadcast/by/somebody", "/broadcast/calendar"])
def test_other_pages_are_refused_without_a_request(lichess, path):
    with pytest.raises(InputError, match="not one broadcast"):
        feed(lichess.url + path)
    assert not lichess.requests


@pytest.mark.parametrize("answer", ["api", "page", "stream"])
def test_a_group_offers_its_tournaments_and_fetches_only_the_chosen_one(lichess, answer):
    men, women = club(), Tour.of("Cup | Women", {"Round 1": ["Eva Fay 0-1"]})
    lichess.group_answer = answer
    group = feed(lichess.add_group("Cup", {"Open": men, "Women": women}))
    source = group.poll()
    assert [event.name for event in source.events] == ["Club", "Cup | Women"]
    assert games(read(source, "women").tournament) == ["1 Eva Fay 0-1"]
    assert not [each for each in lichess.requests if f"{men.id}.pgn" in each.path]
    assert group.narrowed_to("Cup | Women").origin.url.endswith(women.id)
    assert games(opened(lichess.add(men))) == CLUB_GAMES


def test_an_open_that_is_split_by_boards_is_joined(lichess):
    event = swiss(1, 40, 3)
    top, rest = (Tour.showing(event, "9-round Swiss") for _ in range(2))
    top.name, rest.name = "Open | Boards 1-10", "Open | Boards 11+"
    for upper, lower in zip(top.rounds, rest.rounds, strict=True):
        upper.boards, lower.boards = upper.boards[:10], lower.boards[10:]
    assert opened(lichess.add(top)).system is TOP_BOARDS
    lichess.add_group("Open", {"Boards 11+": rest, "Boards 1-10": top})
    whole = opened(lichess.add(rest))
    assert (whole.name, whole.system, points(whole)) == ("Open", SWISS, points(event))


@pytest.mark.parametrize(
    ("names", "numbers"),
    [
        ("Round 1, Round 2, Final Round", [1, 2, 3]),
        ("Runde 1, Runde 2, Postponed games, Runde 3", [1, 2, None, 3]),
        ("Round 3, Round 4, Tiebreaks", [3, 4, 4]),
        ("Round 1, Round 1 | Armageddon, Round 2", [1, 1, 2]),
        ("Rapid 1, Rapid 2, Blitz 1", [1, 2, 3]),
        ("Round 1.1, Round 1.2, Round 2.1", [1, 2, 3]),
        ("Round 1 | Game 1, Round 1 | Game 2", [1, 2]),
        ("Semi-Final, Final", [1, 2]),
    ],
)
def test_rounds_are_numbered_from_their_names(names, numbers):
    rounds = [api.Round(str(at), name) for at, name in enumerate(names.split(", "))]
    assert [slot.number for slot in slots(rounds).values()] == numbers


def test_an_armageddon_and_the_scoring_come_from_the_rounds(lichess):
    def scoring(white, black):
        sides = {"white": white, "black": black}
        return {"customScoring": {k: {"win": w, "draw": d} for k, (w, d) in sides.items()}}

    main = [Board("Ada", "Dirk", "1/2-1/2"), Board("Bram", "Zoë", "1-0")]
    rounds = [
        Round("Round 1", main, scoring((3, 1), (3, 1))),
        Round("Decider", [Board("Ada", "Dirk", "1/2-1/2")], scoring((0.5, 0), (0.5, 0.5))),
    ]
    event = opened(lichess.add(Tour("Fjord", rounds, "4-player double round-robin")))
    assert (event.rules.scoring, len(event.games)) == (Scoring(3, 1, 0, 0.5), 12)
    assert points(event) == {"Ada": 1, "Dirk": 1.5, "Bram": 3, "Zoë": 0}


def test_an_unpaired_event_says_so(lichess):
    with pytest.raises(InputError, match="No round of this event has been paired"):
        opened(lichess.add(Tour.of("Soon", {"Round 1": [], "Round 2": []})))


def test_new_results_corrections_and_retractions_arrive_but_moves_are_no_news(lichess):
    followed = feed(lichess.add(tour := club()))
    event = read(first := followed.poll()).tournament
    tour.rounds[2].boards[1].moves += " 3. Bb5"
    assert followed.poll() is first
    tour.rounds[2].boards[1].result, tour.rounds[0].boards[0].result = "0-1", "1/2-1/2"
    tour.rounds[1].boards[1].result = "*"
    update = caught_up(lichess, event, followed)
    assert update.results() == [
        "Round 3: Zoë – Ada 0–1.",
        "Corrected: Ada – Dirk ½–½ (was 1–0) and Dirk – Zoë 0–1 is taken back.",
    ]
    assert points(update.merge.tournament) == {"Ada": 2, "Bram": 1, "Zoë": 0.5, "Dirk": 1.5}


def test_between_exports_only_the_round_in_play_is_fetched(lichess):
    followed = feed(lichess.add(tour := club()))
    followed.poll()
    lichess.requests.clear()
    followed.poll()
    paths = [each.path.partition("?")[0] for each in lichess.requests]
    assert paths == [f"/api/broadcast/{tour.id}", f"/api/broadcast/round/{tour.rounds[2].id}.pgn"]
    during_play, tour.rounds[2].boards[1].result = followed.pause, "1-0"
    followed.poll()
    assert followed.pause > during_play


@pytest.mark.parametrize("restarted", [False, True])
def test_a_short_reply_clears_nothing_and_withdraws_nobody(lichess, restarted):
    followed = feed(address := lichess.add(tour := Tour.showing(swiss(2, 20, 4), "9-round Swiss")))
    event = read(followed.poll()).tournament
    del tour.rounds[2].boards[9:], tour.rounds[3].boards[3:]
    update = caught_up(lichess, event, feed(address) if restarted else followed)
    assert update.merge.tournament == event


def test_a_knockout_is_followed_through_its_tie_breaks(lichess):
    rounds = {
        "Semi-Final - Game 1": ["Ada Dirk 1-0", "Bram Zoë 1/2-1/2"],
        "Semi-Final - Game 2": ["Dirk Ada 0-1", "Zoë Bram 1/2-1/2"],
    }
    followed = feed(lichess.add(tour := Tour.of("Cup", rounds, "4-player knockout")))
    event = read(followed.poll()).tournament
    later = {
        "Semi-Final - Tiebreaks": ["Bram Zoë 1-0", "Zoë Bram 0-1"],
        "Final - Game 1": ["Ada Bram 0-1"],
        "Final - Game 2": ["Bram Ada 1-0"],
    }
    for each in Tour.of("", later).rounds:
        tour.rounds.append(each)
        event = caught_up(lichess, event, followed).merge.tournament
    assert (event.system, points(event)) == (KNOCKOUT, {"Ada": 2, "Bram": 5, "Zoë": 1, "Dirk": 0})


@pytest.mark.parametrize("played", [1, 2, 5])
@pytest.mark.parametrize("seed", range(3))
def test_top_boards_are_told_from_a_whole_swiss(lichess, seed, played):
    event = swiss(seed, 60, played)
    assert opened(lichess.add(Tour.showing(event, "9-round Swiss", 10))).system is TOP_BOARDS
    whole = opened(lichess.add(Tour.showing(event, "9-round Swiss")))
    assert (whole.system, whole.planned_rounds, points(whole)) == (SWISS, 9, points(event))


@pytest.mark.parametrize("seed", range(5))
def test_late_entries_and_withdrawals_do_not_make_a_swiss_partial(lichess, seed):
    event = random_swiss(seed, 31, 7, 5)
    event = event.with_results({at: USUAL_RESULTS[at % 3] for at in range(len(event.games))})
    assert opened(lichess.add(Tour.showing(event, "7-round Swiss"))).system is SWISS


@pytest.mark.parametrize("boards", [10, None])
def test_a_downloaded_export_is_judged_in_the_same_way(boards):
    tour = Tour.showing(swiss(1, 60, 4), boards=boards)
    assert read(tour.pgn(tour.rounds)).tournament.system.has_standings == (boards is None)


def test_top_boards_that_come_to_light_end_the_forecast_unless_overruled(lichess):
    def unrated(played):
        return replace(
            Tour.showing(swiss(1, 60, played), "9-round Swiss", 10), ratings={}, id="same0000"
        )

    followed = feed(lichess.add(unrated(1)))
    event = read(followed.poll()).tournament
    lichess.add(unrated(3))
    update = caught_up(lichess, event, followed)
    assert (event.system, update.merge.tournament.system) == (SWISS, TOP_BOARDS)
    assert "only some of the boards" in update.notes[-1]
    overruled = followed.poll().read(0, Choices(SWISS)).tournament
    lichess.add(unrated(4))
    assert caught_up(lichess, overruled, followed).merge.tournament.system is SWISS


def test_top_boards_give_a_whole_swiss_their_results_and_nothing_else(lichess):
    event = swiss(1, 60, 4)
    mine, followed = event.after_round(2), feed(lichess.add(Tour.showing(event, "Swiss", 10)))
    update = caught_up(lichess, mine, followed)
    after = update.merge.tournament
    assert (after.system, after.players, after.paired_rounds) == (SWISS, mine.players, 3)
    assert update.merge.new_results == 10


@pytest.mark.parametrize("format", ["5-player round-robin", "round-robin"])
def test_whoever_rests_in_round_one_joins_with_round_two(lichess, format):
    event = random_event(1, 5)
    followed = feed(lichess.add(tour := Tour.showing(event, format)))
    later, tour.rounds = tour.rounds, tour.rounds[:1]
    early, tour.rounds = read(followed.poll()).tournament, later
    assert early.system.has_standings == (format == "round-robin")
    after = caught_up(lichess, early, followed).merge.tournament
    assert (after.system, games(after)) == (ROUND_ROBIN, games(event))


def test_search(lichess):
    lichess.add(club())
    lichess.add(Tour.of("Spring & Summer", {"Round 1": ["A B 1-0"]}, "Match"))
    assert [(each.name, each.is_live) for each in api.search("")] == [
        ("Club", True),
        ("Spring & Summer", False),
    ]
    (found,) = api.search("g & s")
    assert games(opened(found.address.url))[0] == "1 A B 1-0"


def test_recorded_replies_are_understood(lichess, real_data):
    def serve(path, name):
        lichess.pages[f"/api/broadcast/{path}"] = (real_data / "lichess" / name).read_text("utf-8")

    serve("top", "recorded_top.json")
    serve("search", "recorded_search.json")
    assert api.search("")[0].format == "7-round Swiss for teams"
    assert len(api.search("chess")) == 24
    serve("-/-/ZpRw34eP", "spec_round_custom_scoring.json")
    assert api.tour_of_round("ZpRw34eP") == "PcsMbQ9J"
    serve("AQ28hmmO", "mobile_tournament_finished.json")
    assert api.broadcast("AQ28hmmO").group.tours
    serve("WkIVFXOx", "spec_tournament.json")
    serve("WkIVFXOx.pgn", "spec_all_rounds_placeholders.pgn")
    assert [game.round for game in opened(api.address_of("WkIVFXOx").url).games] == [4, 4]


def test_a_real_export_gives_what_its_file_gives(lichess, real_data):
    path = real_data / "lichess" / "export_womens_candidates2026_after_r12.pgn"
    text = lichess.pages["/api/broadcast/xj4qM8Nw.pgn"] = path.read_text("utf-8")
    links = dict(re.findall(r'BroadcastURL ".*/round-(\d+)/(\w{8})"', text))
    rounds = [{"id": links[n], "name": f"Round {n}"} for n in sorted(links, key=int)]
    about = {"tour": {"id": "xj4qM8Nw", "name": "Candidates"}, "rounds": rounds}
    lichess.pages["/api/broadcast/xj4qM8Nw"] = json.dumps(about)
    assert games(opened(api.address_of("xj4qM8Nw").url)) == games(read(path).tournament)


@pytest.mark.parametrize("played", [1, 2, 6, 11])
@pytest.mark.parametrize("boards", [10, 30, None])
def test_a_real_swiss_is_whole_and_its_top_boards_are_not(lichess, real_data, boards, played):
    event = read(real_data / "lichess" / "swiss_world_rapid_women2024_tags.pgn").tournament
    shown = [replace(g, result=g.result or Result.DRAW) for g in event.games if g.round <= played]
    tour = Tour.showing(replace(event, games=tuple(shown)), "11-round Swiss", boards)
    assert opened(lichess.add(tour)).system is (TOP_BOARDS if boards else SWISS)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("format", ["5-round Swiss", "6-player round-robin"])
def test_a_careless_relay_that_mends_its_mistakes_ends_at_the_true_event(lichess, format, seed):
    rng = random.Random(seed)
    whole = random_swiss(seed, 12, 5, mishaps=0) if "Swiss" in format else random_event(seed, 6)
    tour = Tour.showing(whole, format)
    true_boards = [each.boards for each in tour.rounds]
    for each in tour.rounds[1:]:
        each.boards = []
    followed = feed(lichess.add(tour))
    event = read(followed.poll()).tournament
    for each, boards in zip(tour.rounds[1:], true_boards[1:], strict=True):
        wrong = [replace(board, result=rng.choice(["1-0", "0-1", "*"])) for board in boards]
        one, other, turned = wrong[:3]
        one.black, other.black = other.black, one.black
        turned.white, turned.black = turned.black, turned.white
        for each.boards in (wrong[:1], wrong, boards):
            update = caught_up(lichess, event, followed)
            event = update.merge.tournament
            assert not update.merge.conflicts
    assert (games(event), event.system) == (games(whole), whole.system)
    assert not any(player.withdrawn for player in event.players)
