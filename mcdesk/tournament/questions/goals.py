"""The questions on prizes, ratings and norms. Each takes time, so it is asked only if needed."""

from dataclasses import replace

from mcdesk.tournament.forecast.job import ForecastJob, Question, default_trials
from mcdesk.tournament.questions.expected_rating import count_unpaired_ratings
from mcdesk.tournament.questions.next_game import count_next_games
from mcdesk.tournament.questions.norm_chances import count_norms
from mcdesk.tournament.questions.prize_money import count_prizes


def with_goal_questions(job: ForecastJob) -> ForecastJob:
    """With what the columns of its tournament need."""
    tournament = job.tournament
    needed: dict[Question, bool] = {
        count_prizes: tournament.prizes.are_offered,
        count_unpaired_ratings: tournament.shows_rating,
        count_norms: tournament.shows_norms,
    }
    more = {question for question, is_needed in needed.items() if is_needed} - job.questions
    return replace(job, questions=job.questions | more) if more else job


def for_player_pages(job: ForecastJob) -> ForecastJob:
    """The same trials once more, for as long as a few seconds allow. It serves every player."""
    return replace(
        job,
        trials=min(job.trials, default_trials(job.tournament)),
        questions=frozenset([count_next_games, count_norms, count_unpaired_ratings]),
    )
