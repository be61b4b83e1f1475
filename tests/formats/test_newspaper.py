"""What an editor would query in the cards and reports of a knockout or a match."""

import pytest

from mcdesk.formats.cards.design import CardKind
from mcdesk.formats.report.knockouts import through_in_words
from mcdesk.formats.report.phrases import change_in_words, stage_in_words
from mcdesk.formats.report.results import results_section
from mcdesk.formats.report.stakes import stakes_section
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.player import Player, short_names
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Request, briefings
from mcdesk.tournament.questions.headline import headline
from mcdesk.tournament.result import Result
from mcdesk.tournament.systems.knockout import knockout
from tests.formats.test_cards import cup, labels, picture, text

TITLE_MATCH = example("world-championship-2018")


def briefed(event):
    *_, last = briefings(Request(ForecastJob(event, 2000, 1, EVERY_QUESTION)), ForecastCache())
    return last


def after_first_games(result):
    """Quarter-finals of two games, which the default model samples."""
    event = knockout("Cup", [Player(name, 2700 - n) for n, name in enumerate("ABCDEFGH")], 2)
    firsts = {frozenset((g.white, g.black)): i for i, g in reversed([*enumerate(event.games)])}
    return event.with_results(dict.fromkeys(firsts.values(), result))


def test_a_loss_that_knocks_a_player_out_leaves_no_chance():
    event = after_first_games(Result.DRAW)
    briefing = briefed(event)
    assert not briefing.forecast.enumerated
    (section,) = stakes_section(briefing, 0)
    (row,) = (row for row in section.parts[1].rows if "A" in row[0])
    assert row[-1 if row[0].startswith("A") else -3] == "0%"
    assert section.title == "Quarter-final: what is at stake"
    figures = [label.text for label in labels(picture(event, CardKind.STAKES))]
    assert figures.count("0%") == sum("against" in figure for figure in figures) > 4


def test_every_quarter_final_says_what_settles_it():
    lines = briefed(after_first_games(Result.WHITE_WINS)).clinching.lines
    assert sum(line.startswith("A draw with") for line in lines) == 4


@pytest.mark.parametrize(
    ("event", "stage"),
    [
        (cup(16, 1), "after round 1 of 4"),
        (after_first_games(Result.DRAW), "during the quarter-finals"),
        (cup(16, 3), "after the semi-finals"),
    ],
)
def test_the_last_rounds_go_by_their_names(event, stage):
    assert stage_in_words(event) == stage


def test_a_match_is_never_called_a_tournament():
    event = TITLE_MATCH.after_round(10)
    briefing = briefed(event)
    told = [headline(briefing.forecast), stakes_section(briefing, 0)[0].parts[0]]
    told += [text(picture(event, kind)) for kind in (CardKind.STANDINGS, CardKind.STAKES)]
    assert [each for each in told if "tournament" in each or "first place" in each] == []


def test_the_games_of_a_tie_break_are_counted_apart():
    assert change_in_words(TITLE_MATCH, is_what_if=False)[0] == "Since TB2"
    assert "at stake in the tie-break" in text(
        picture(TITLE_MATCH.after_round(13), CardKind.STAKES)
    )
    assert "include tie-break games" in text(picture(TITLE_MATCH))
    assert "tie-break" not in text(picture(TITLE_MATCH.after_round(10)))


def test_a_card_gives_a_chance_and_names_the_winner():
    assert "chance of winning" in picture(after_first_games(Result.DRAW)).title
    reached = [label.text for label in labels(picture(cup(8, 3)))]
    assert (reached.count("Winner"), reached.count("Final")) == (1, 1)


def test_an_initial_is_not_run_into_a_short_name():
    players = [Player(name) for name in ("So,W", "Duda,J", "Wei, Yi", "Li,Bo", "Le, Q.", "Ada")]
    assert short_names(players) == ("So", "Duda", "Wei Yi", "Li Bo", "Le", "Ada")


def test_the_news_says_who_goes_through():
    before = cup(4, 0)
    one = before.with_results({0: Result.WHITE_WINS})
    winner = before.short_names[before.games[0].white]
    assert through_in_words(before, one) == f"{winner} goes through."
    assert winner not in through_in_words(one, cup(4, 1))
    assert through_in_words(cup(4, 1), cup(4, 2)) == ""


def test_a_level_last_game_is_told_from_neither_side():
    news = briefed(TITLE_MATCH.after_round(11)).clinching.news
    assert news == "Whoever wins the next game wins the match."


def test_a_match_that_is_under_way_is_no_result_yet():
    assert results_section(after_first_games(Result.WHITE_WINS), range(8)) == []
    assert results_section(cup(8, 1), range(8))[0].parts[0].count("–") == 4
