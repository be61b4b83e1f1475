"""FIDE's tournament report file: TRF16, with TRF26's records for rounds, scoring and tie-breaks."""

from collections.abc import Iterator

from mcdesk.errors import InputError
from mcdesk.formats.export.rows import stated_system
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.trf.reader import NAME, RATING
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Outcome
from mcdesk.tournament.rules import Scoring
from mcdesk.tournament.systems.catalogue import ROUND_ROBIN, SWISS
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import counted

NAME_WIDTH = RATING - NAME - 1

_SCORES = {
    None: " ",
    Outcome.WIN: "1",
    Outcome.LOSS: "0",
    Outcome.FORFEIT_WIN: "+",
    Outcome.FORFEIT_LOSS: "-",
}
_BYES = {Outcome.WIN: "U", Outcome.DRAW: "H", Outcome.LOSS: "Z"}
_KINDS = {ROUND_ROBIN: "Individual: Round-Robin", SWISS: "Individual: Swiss-System"}


def write(tournament: Tournament) -> bytes:
    players, scoring = tournament.players, tournament.rules.scoring
    system, cells = stated_system(tournament), _cells(tournament)
    names = [player.name[:NAME_WIDTH].strip() for player in players]
    if len({name.casefold() for name in names}) < len(names):
        raise InputError(f"TRF keeps {NAME_WIDTH} letters of a name, and two would then be equal.")
    lines = [
        f"### mcdesk {system.key}",
        f"012 {tidy(tournament.name)}",
        f"062 {len(players)}",
        f"072 {sum(player.rating is not None for player in players)}",
        f"092 {_KINDS.get(system, 'Individual')}",
        "212 " + ",".join(["PTS", *(each.value.upper() for each in tournament.rules.tiebreaks)]),
    ]
    if rounds := system.rounds_in_all(tournament):
        lines += [f"142 {rounds}", f"XXR {rounds}"]
    if scoring != Scoring():
        scores = {"W": scoring.win, "D": scoring.draw, "L": scoring.loss, "P": scoring.win}
        lines.append("162  " + "    ".join(f"{code}{value:4}" for code, value in scores.items()))
    table = standings(tournament)
    for index, (name, player) in enumerate(zip(names, players, strict=True)):
        points = f"{table.points[index]:5.1f}"
        head = f"001 {index + 1:4}      {name:{NAME_WIDTH}} {player.rating or '':4}"
        played = (cells.get((index, n), "") for n in range(1, tournament.rounds + 1))
        tail = "".join(f"  {cell:8}" for cell in played)
        lines.append(f"{head:{84 - len(points)}}{points} {table.ranks[index]:4}{tail}")
    return "".join(f"{line}\r\n" for line in lines).encode()


def losses(tournament: Tournament) -> Iterator[str]:
    if count := sum(len(player.name) > NAME_WIDTH for player in tournament.players):
        yield f"the end of {counted(count, 'name')} longer than {NAME_WIDTH} letters"
    if count := sum(game.result in ARMAGEDDON_RESULTS for game in tournament.games):
        yield f"who won the Armageddon after {counted(count, 'draw')}"
    if count := sum(game.round is None for game in tournament.games):
        yield f"{counted(count, 'unplayed game')} without a round (mcdesk adds them again)"


def _cells(tournament: Tournament) -> dict[tuple[int, int], str]:
    """By player and round."""
    is_scheduled = any(game.round for game in tournament.games)
    comes_back = is_scheduled and stated_system(tournament).has_cycles
    games = [game for game in tournament.games if game.round or game.result or not comes_back]
    entries = [(bye.player, bye.round, f"0000 - {_BYES[bye.award]}") for bye in tournament.byes]
    for game in games:
        for player, colour in ((game.white, "w"), (game.black, "b")):
            score = _SCORES.get(game.outcome(player), "=")
            cell = f"{game.opponent(player) + 1:4} {colour if game.colours_known else '-'} {score}"
            entries.append((player, game.round, cell))
    cells: dict[tuple[int, int], str] = {}
    for player, number, cell in entries:
        name = tournament.players[player].name
        if number is None:
            raise InputError(
                f"TRF needs the round of every game, and one of {name}'s is unknown. "
                "CSV, PGN and .xlsx can hold this tournament."
            )
        if (player, number) in cells:
            raise InputError(
                f"TRF holds one game a round for each player, and {name} has more in round "
                f"{number}. CSV, PGN and .xlsx can hold this tournament."
            )
        cells[player, number] = cell
    return cells
