"""The next round with who rests, and the other games that are still to be played."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from mcdesk.formats.passages import ColumnKind, Columns, Passage, ReportColumn, ReportTable
from mcdesk.tournament.game import Game
from mcdesk.tournament.ranking.standings import Standings
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import counted_games, open_games
from mcdesk.wording import say, say_count, score, shortlist

MOST_LISTED = 100  # games, of the later rounds and of those without a round
MOST_NAMES = 60


def schedule_sections(tournament: Tournament, table: Standings) -> list[Passage]:
    done, left = _last_round_played(tournament), list(open_games(tournament).values())
    coming = min((game.round for game in left if game.round and game.round > done), default=None)
    sections = []
    if done and not tournament.system.has_standings:
        results = _boards(tournament, table, done)
        sections.append(Passage(say("Results of round {round}", round=done), [results]))
    if coming:
        sections.append(_next_round(tournament, table, coming))
    elif unpaired := tournament.unpaired_rounds:
        title = say("Round {round}", round=unpaired[0])
        sections.append(Passage(title, [say("This round is not paired yet.")]))
    if lines := _still_to_play(
        tournament, [g for g in left if not coming or g.round != coming], done
    ):
        sections.append(Passage(say("Still to be played"), lines))
    return sections


def _last_round_played(tournament: Tournament) -> int:
    """For the most part, so that neither a postponed game nor an early one misleads."""
    listed_games = Counter(game.round for game in tournament.games)
    played = Counter(game.round for game in tournament.games if game.result)
    return max((n for n in played if n and 2 * played[n] >= listed_games[n]), default=0)


def _next_round(tournament: Tournament, table: Standings, number: int) -> Passage:
    title = say("Pairings of round {round}", round=number)
    if tournament.system.has_bracket:
        title = say("Game {game}", game=number)
    others = _without_a_game(tournament, number) if tournament.system.has_standings else ()
    return Passage(title, [_boards(tournament, table, number), *others])


def _games(tournament: Tournament, number: int) -> list[Game]:
    return [game for game in counted_games(tournament).values() if game.round == number]


def _boards(tournament: Tournament, table: Standings, number: int) -> ReportTable:
    games = _games(tournament, number)
    has_colours = all(game.colours_known for game in games)
    titles = (say("White"), say("Black")) if has_colours else (say("Player"), say("Opponent"))

    def side(key: str, title: str, players: list[int]) -> Columns:
        names = [tournament.players[player].name for player in players]
        columns: Columns = {ReportColumn(key, title, ColumnKind.WORDS): names}
        if tournament.system.pairs_by_round and not any(game.result for game in games):
            points = [score(table.points[player]) for player in players]
            columns[ReportColumn(f"{key}_points", say("Points"))] = points
        return columns

    results = [game.result.symbol if game.result else "" for game in games]
    columns: Columns = {
        ReportColumn("rank", say("Board")): range(1, len(games) + 1),
        **side("white", titles[0], [game.white for game in games]),
        ReportColumn("result", say("Result"), ColumnKind.GAME): results,
        **side("black", titles[1], [game.black for game in games]),
    }
    return ReportTable.of(columns)


def _without_a_game(tournament: Tournament, number: int) -> Iterator[str]:
    players, scoring = tournament.players, tournament.rules.scoring
    seated = {player for game in _games(tournament, number) for player in (game.white, game.black)}
    awards = {bye.player: bye.award for bye in tournament.byes if bye.round == number}
    by_points: dict[float, list[str]] = defaultdict(list)
    for at, player in enumerate(players):
        if at not in seated and not player.withdrawn:
            award = awards.get(at, Outcome.FORFEIT_LOSS)
            by_points[scoring.points(scoring.units(award))].append(player.name)
    for points, names in sorted(by_points.items(), reverse=True):
        fields = {"names": shortlist(names, MOST_NAMES), "points": score(points)}
        if points:
            yield say("Bye, worth {points}: {names}.", **fields)
        elif tournament.system.has_cycles:
            yield say_count("{names} rests.", "{names} rest.", len(names), **fields)
        else:
            yield say("Not playing: {names}.", **fields)


def _still_to_play(tournament: Tournament, games: Sequence[Game], done: int) -> list[str]:
    """A line a round. Every game that is overdue is listed, and of the others what has room."""
    by_round: dict[int | None, list[Game]] = defaultdict(list)
    for game in games:
        by_round[game.round].append(game)
    lines, room, unlisted = [], MOST_LISTED, 0
    for number, own in by_round.items():
        fields = {"round": number, "games": "; ".join(map(tournament.pairing, own))}
        if number and number <= done:
            lines.append(say("Left from round {round}: {games}.", **fields))
        elif (room := room - len(own)) < 0:
            unlisted += len(own)
        elif number and tournament.system.has_bracket:
            lines.append(say("Game {round}: {games}.", **fields))
        elif number:
            lines.append(say("Round {round}: {games}.", **fields))
        else:
            lines.append(say("In no set round: {games}.", **fields))
    if unlisted:
        lines.append(
            say_count(
                "{count:,} game is not listed here.",
                "{count:,} games are not listed here.",
                unlisted,
            )
        )
    return lines
