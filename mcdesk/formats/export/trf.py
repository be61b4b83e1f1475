"""FIDE's tournament report file: TRF26, with JaVaFo's records for programs that know only those."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.own_facts import own_facts, tiebreak_codes
from mcdesk.formats.trf.player_line import NAME_WIDTH, fitted_name
from mcdesk.tournament.editing.edits import renumbered
from mcdesk.tournament.game import Bye
from mcdesk.tournament.player import Player, Sex
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Outcome
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.swiss_setup import EDITIONS
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count

LAST_ROUND = 999  # that three columns hold

_SCORES = {
    None: " ",
    Outcome.WIN: "1",
    Outcome.LOSS: "0",
    Outcome.FORFEIT_WIN: "+",
    Outcome.FORFEIT_LOSS: "-",
}
_KINDS = {"round-robin": "Individual: Round-Robin", "swiss": "Individual: Swiss-System"}
_SEXES = {None: " ", Sex.MALE: "m", Sex.FEMALE: "w"}
_IN_COMMENTS = ("speed", "rating_list", "tiebreak_edition", "whole_rules", "bracket", "withdrawn")


def write(tournament: Tournament) -> bytes:
    rules = tournament.rules
    scoring = replace(rules.scoring, armageddon_bonus=0)  # the totals must follow from the cells
    tournament = replace(
        tournament, rules=replace(rules, scoring=scoring, play_off=PlayOff.NONE, stages=())
    )
    tournament = renumbered(tournament, tournament.system.starting_order(tournament))
    lines = [*_header(tournament), *_players(tournament), *_start_points(tournament)]
    if tournament.system.pairs_by_round:
        lines += _pairing_records(tournament)
    return "".join(f"{line}\r\n" for line in lines).encode()


def notices(tournament: Tournament) -> Iterator[str]:
    scoring, games = tournament.rules.scoring, tournament.games
    if count := sum(game.result in ARMAGEDDON_RESULTS for game in games):
        yield say_count(
            "TRF has no Armageddon: {count:,} game is written as a draw, without a bonus.",
            "TRF has no Armageddon: {count:,} games are written as draws, without a bonus.",
            count,
        )
    elif scoring.armageddon:
        yield say("TRF has no Armageddon, so the file's scoring has no bonus for one.")
    if tournament.rules.stages:
        yield say("TRF has no stages, so every game scores alike and the totals differ.")
    if any(_bye_code(tournament, bye) == "0" for bye in tournament.byes):
        yield say(
            "TRF has no bye that scores as a loss does. It is written as a loss without an "
            "opponent, for which other programs may give nothing."
        )
    if count := sum(game.round is None for game in games):
        yield say_count(
            "{count:,} unplayed game has no round and is left out. mcdesk adds it again.",
            "{count:,} unplayed games have no round and are left out. mcdesk adds them again.",
            count,
        )
    if count := sum(fitted_name(player.name) != player.name for player in tournament.players):
        yield say_count(
            "Other programs will see {count:,} name without accents, or cut to fit TRF's columns.",
            "Other programs will see {count:,} names without accents, or cut to fit TRF's columns.",
            count,
        )
    if (numbering := tournament.system.starting_order(tournament)) != sorted(numbering):
        yield say("The players are numbered by rating, since TRF's numbers decide the pairings.")
    if tournament.system.pairs_by_round and tournament.swiss.tiebreak_edition != EDITIONS[-1]:
        yield say("The file has no date, so other programs may use the newest tie-break rules.")


def _header(tournament: Tournament) -> Iterator[str]:
    players, system, scoring = tournament.players, tournament.system, tournament.rules.scoring
    facts = own_facts(tournament)
    yield f"### mcdesk {system.key}"
    yield from (f"### {key} {facts[key]}" for key in _IN_COMMENTS if key in facts)
    for number, player in enumerate(players, start=1):
        if fitted_name(player.name) != player.name:
            yield f"### name {number} {player.name}"
    yield f"012 {tidy(tournament.name)}"
    yield f"062 {len(players)}"
    yield f"072 {sum(player.rating is not None for player in players)}"
    yield f"092 {_KINDS.get(system.key, 'Individual')}"
    yield "212 " + ",".join(tiebreak_codes(tournament.rules))
    if rounds := system.rounds_in_all(tournament):
        yield from (f"142 {rounds}", f"XXR {rounds}")
    bye = scoring.points(scoring.units(tournament.swiss.bye_award))
    if scoring != Scoring() or bye != scoring.win:
        scores = {"W": scoring.win, "D": scoring.draw, "L": scoring.loss, "P": bye}
        yield "162  " + "    ".join(code + _score(value) for code, value in scores.items())


def _players(tournament: Tournament) -> Iterator[str]:
    scoring, cells, ranks = (
        tournament.rules.scoring,
        _cells(tournament),
        standings(tournament).ranks,
    )
    units = list(tournament.start_units)  # of every cell, also a bye in a round to come
    for bye in tournament.byes:
        units[bye.player] += scoring.units(bye.award)
    for index, player in enumerate(tournament.players):
        outcomes = (tournament.games[game].outcome(index) for game in tournament.games_of[index])
        total = scoring.points(units[index] + sum(scoring.units(each) for each in outcomes if each))
        own = cells.get(index, {})
        last = max([tournament.paired_rounds, *own])
        rounds = "".join(f"  {own.get(number, ''):8}" for number in range(1, last + 1))
        standing = f"{_figure(total) or '':4} {ranks[index]:4}"
        yield f"001 {index + 1:4} {_person(player)} {standing}{rounds}"


def _start_points(tournament: Tournament) -> Iterator[str]:
    for number, player in enumerate(tournament.players, start=1):
        if player.start_points:
            yield f"299{'':10}{_score(player.start_points)}    0 {number:4}"


def _person(player: Player) -> str:
    name = fitted_name(player.name) or "?"
    padding = " " * (NAME_WIDTH - len(name.encode()))
    return (
        f"{_SEXES[player.sex]}{player.title or '':>3} {name}{padding} {player.rating or '':4} "
        f"{player.federation or '':3} {player.fide_id or '':11} {player.birth_year or '':<10}"
    )


def _figure(points: float) -> str | None:
    """In four columns, if it fits."""
    spellings = (f"{points:4.1f}", f"{points:4.2f}", f"{points:4.0f}")
    return next((text for text in spellings if len(text) == 4 and float(text) == points), None)


def _score(points: float) -> str:
    if text := _figure(points):
        return text
    raise InputError(say("TRF has no room for a score of {points:g}.", points=points))


def _bye_code(tournament: Tournament, bye: Bye) -> str:
    if bye.left_over and bye.award is tournament.swiss.bye_award:
        return "U"
    if bye.award is Outcome.LOSS and tournament.rules.scoring.loss:
        return "0"
    return {Outcome.WIN: "F", Outcome.DRAW: "H"}.get(bye.award, "Z")


def _cells(tournament: Tournament) -> dict[int, dict[int, str]]:
    """By player and round."""
    comes_back = tournament.paired_rounds and tournament.system.has_cycles
    games = [game for game in tournament.games if game.round or game.result or not comes_back]
    entries = [(b.player, b.round, f"0000 - {_bye_code(tournament, b)}") for b in tournament.byes]
    for game in games:
        for player, colour in ((game.white, "w"), (game.black, "b")):
            score = _SCORES.get(game.outcome(player), "=")
            cell = f"{game.opponent(player) + 1:4} {colour if game.colours_known else '-'} {score}"
            entries.append((player, game.round, cell))
    cells: dict[int, dict[int, str]] = {}
    for player, number, cell in entries:
        name = tournament.players[player].name
        if number is None:
            raise InputError(
                say(
                    "TRF needs the round of every game, and one of {name}'s is unknown. CSV, PGN "
                    "and .xlsx can hold this tournament.",
                    name=name,
                )
            )
        if number in cells.setdefault(player, {}):
            raise InputError(
                say(
                    "TRF holds one game a round for each player, and {name} has more in round "
                    "{round}. CSV, PGN and .xlsx can hold this tournament.",
                    name=name,
                    round=number,
                )
            )
        cells[player][number] = cell
    return cells


def _pairing_records(tournament: Tournament) -> Iterator[str]:
    setup = tournament.swiss
    yield from ("152 W", "XXC white1") if setup.top_seed_has_white else ("152 B", "XXC black1")

    def rounds(first: int, last: int) -> str:
        return f"{min(first, LAST_ROUND):3} {min(last, LAST_ROUND):3}"

    for group in setup.acceleration:
        span = rounds(group.first_round, group.last_round)
        for _, run in itertools.groupby(enumerate(sorted(group.players)), lambda x: x[1] - x[0]):
            numbers = [player + 1 for _, player in run]
            yield f"250      {_score(group.points)} {span} {numbers[0]:4} {numbers[-1]:4}"
    for apart in (each for each in setup.kept_apart if len(each.players) > 1):
        players = "".join(f" {player + 1:4}" for player in apart.players)
        yield f"260 {rounds(apart.first_round, apart.last_round)}{players}"
