"""What is assumed or left unchecked about prizes, ratings and norms."""

from collections.abc import Sequence

from mcdesk.tournament.fide.norm_chases import norm_chases, why_no_norms
from mcdesk.tournament.fide.rating_changes import rating_changes
from mcdesk.tournament.models.settings import RatingList
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import number, say, say_count, shortlist

MOST_NAMED = 4


def signed(change: float | None) -> str:
    if change is None:
        return ""
    return number(change, "+.1f").replace("-", "−") if round(change, 1) else number(0, ".1f")


def goal_notes(tournament: Tournament) -> list[str]:
    """For the columns of its forecast."""
    return notes_so_far(tournament) + (norm_notes(tournament) if tournament.shows_norms else [])


def notes_so_far(tournament: Tournament) -> list[str]:
    """For the columns of its standings."""
    return prize_notes(tournament) + (rating_notes(tournament) if tournament.shows_rating else [])


def prize_notes(tournament: Tournament) -> list[str]:
    groups = tournament.prizes.groups
    unknown = sum(
        any((g.goes_by_age and not p.birth_year) or (g.sex and not p.sex) for g in groups)
        for p in tournament.players
    )
    note = say_count(
        "{count:,} player is left out of a prize group, for lack of a year of birth or a sex.",
        "{count:,} players are left out of a prize group, for lack of a year of birth or a sex.",
        unknown,
    )
    return [note] if unknown else []


def rating_notes(tournament: Tournament, player: int | None = None) -> list[str]:
    changes, notes = rating_changes(tournament), []
    if player is None:
        factors = (changes.k_of(each) for each in range(len(tournament.players)))
        if guessed := sum(bool(k and k.is_guessed) for k in factors):
            notes.append(
                say_count(
                    "The K factor of {count:,} player is guessed from rating, title and age.",
                    "The K factors of {count:,} players are guessed from rating, title and age.",
                    guessed,
                )
            )
    elif (k := changes.k_of(player)) and k.is_guessed:
        notes.append(say("The K factor of {k} is a guess from rating, title and age.", k=k.value))
    elif k:
        notes.append(say("The K factor is {k}.", k=k.value))
    if tournament.model.rating_list is RatingList.NATIONAL:
        notes.append(say("Ratings change by FIDE's tables here. A national list may use others."))
    if tournament.stages:
        speed = changes.cards.speed.in_a_sentence
        notes.append(say("Only the games of one speed are rated here: {speed}.", speed=speed))
    return notes


def norm_notes(tournament: Tournament, player: int | None = None) -> list[str]:
    if reason := why_no_norms(tournament):
        return [reason]
    chases, players, notes = norm_chases(tournament), tournament.players, []
    involved: Sequence[int] = range(len(players))
    if player is not None and not chases.cards.unpaired[player]:
        involved = sorted({player, *chases.cards.opponents[:, player].tolist()})
    if not tournament.knows_titles:
        notes.append(say("Nobody's title is known, so the opponents' titles were not checked."))
    if chases.judge.mix.is_international:
        notes.append(say("So many foreign players take part that federations do not matter."))
    unknown = [tournament.short_names[each] for each in involved if not players[each].federation]
    if chases.judge.mix.needs_federations and len(unknown) == len(involved):
        notes.append(say("No federations are known, so the opponents' mix was not checked."))
    elif chases.judge.mix.needs_federations and unknown:
        notes.append(
            say(
                "The mix of federations could not be checked in full: none is known for {names}.",
                names=shortlist(unknown, MOST_NAMED),
            )
        )
    asked = players if player is None else players[player : player + 1]
    if any(each.sex is None and each.title in (None, "CM", "FM") for each in asked):
        notes.append(say("Women's norms are left out where a player's sex is not known."))
    return [*notes, say("Conditions on the event itself, such as its time control, are assumed.")]
