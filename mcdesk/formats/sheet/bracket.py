"""A knockout's matches, which take the place of a crosstable and of pairings."""

from collections.abc import Sequence

from mcdesk.formats.passages import ColumnKind, Columns, Passage, ReportColumn, ReportTable
from mcdesk.formats.report.knockouts import score_text
from mcdesk.tournament.matches import Match, match_points, matches, round_title
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, shortlist

MOST_NAMES = 60


def match_sections(tournament: Tournament) -> list[list[Passage]]:
    """First all that is being played or is paired ahead, and then each round back to the first."""
    rounds = []
    for row in matches(tournament):
        main = [match for match in row if not match.for_third_place]
        rounds.append(
            _section(tournament, round_title(tournament, row[0].round), main)
            + _section(tournament, say("Third place"), row[len(main) :])
        )
    in_play = (at for at, row in enumerate(matches(tournament)) if any(m.is_under_way for m in row))
    current = next(in_play, len(rounds) - 1)
    return [[section for each in rounds[current:] for section in each], *reversed(rounds[:current])]


def _section(tournament: Tournament, title: str, row: Sequence[Match]) -> list[Passage]:
    names = [player.name for player in tournament.players]
    pairs = [
        (match, one, other)
        for match in row
        if (one := match.players[0]) is not None and (other := match.players[1]) is not None
    ]
    if not pairs:
        return []
    has_tiebreaks = any(len(match.games) > match.length for match, _, _ in pairs)
    note = say("Scores include tie-break games.") if has_tiebreaks else ""
    columns: Columns = {
        ReportColumn("one", say("Player"), ColumnKind.WORDS): [names[p] for _, p, _ in pairs],
        ReportColumn("score", say("Score"), ColumnKind.GAME, note): [
            _score(tournament, match) for match, _, _ in pairs
        ],
        ReportColumn("other", say("Opponent"), ColumnKind.WORDS): [names[p] for _, _, p in pairs],
        ReportColumn("winner", say("Winner"), ColumnKind.WORDS): [
            say("still open") if match.winner is None else tournament.short_names[match.winner]
            for match, _, _ in pairs
        ],
    }
    parts: list[str | ReportTable] = [ReportTable.of(columns)]
    alone = [(m, p) for m in row if None in m.players for p in m.players if p is not None]
    if byes := [names[player] for match, player in alone if match.is_bye]:
        parts.append(say("Bye: {names}.", names=shortlist(byes, MOST_NAMES)))
    if waiting := [names[player] for match, player in alone if not match.is_bye]:
        parts.append(say("Waiting for an opponent: {names}.", names=shortlist(waiting, MOST_NAMES)))
    return [Passage(title, parts)]


def _score(tournament: Tournament, match: Match) -> str:
    has_begun = any(tournament.games[index].result for index in match.games)
    return score_text(match_points(tournament, match)) if has_begun else ""
