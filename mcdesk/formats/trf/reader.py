"""Reads TRF06, TRF16 and TRF26, with the extensions of JaVaFo and bbpPairings."""

import re
from collections.abc import Mapping, Sequence

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.errors import InputError
from mcdesk.formats.listing.clock import parse_date, speed_of
from mcdesk.formats.listing.evidence import fit_to_totals
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.own_facts import read_own_facts
from mcdesk.formats.listing.sides import add_rounds, with_own_names
from mcdesk.formats.listing.spelling import CrosstableCell
from mcdesk.formats.listing.statements import state_system
from mcdesk.formats.listing.tiebreak_names import tiebreaks_coded
from mcdesk.formats.trf.pairing_records import read_pairing_records
from mcdesk.formats.trf.player_line import TrfPlayer, fitted_name, read_player
from mcdesk.formats.trf.records import TrfRecords
from mcdesk.formats.trf.scores import read_outcomes
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.systems.round_robin import CYCLES
from mcdesk.tournament.tournament import PLAYERS
from mcdesk.wording import phrase, say

_TEAMS = phrase("This is a team event. mcdesk reads only events between individuals.")
_IS_LEFT_OVER = {"U": True, "F": False, "H": False, "Z": False}


def is_trf(text: str) -> bool:
    return bool(re.search(r"(?:^|[\r\n])001 [ \d]{3}\d .{30}", text[:100_000]))


def read(text: str) -> Listing:
    records = TrfRecords(text)
    kind = " ".join(records.values("092", "192")).casefold()
    if "team" in kind or records.lines("310"):
        raise records.lines("310", "192", "092")[0][0].problem(say(_TEAMS))
    # mcdesk's own comments: "### mcdesk swiss", "### speed rapid", "### name 3 Zoë".
    comments = [re.fullmatch(r"(name \d+|\w+) (.+)", each) for each in records.values("###")]
    facts = {match[1]: match[2] for match in comments if match}
    facts = facts | {"system": facts["mcdesk"]} if "mcdesk" in facts else {}
    players = _players(records, facts)
    listing = Listing(tidy(records.value("012")), can_list_absences=True)
    outcomes = read_outcomes(listing, records, players)
    _add_games(listing, players, outcomes)
    if (teams := records.lines("013")) and "individual" not in kind:
        if _play_as_teams([line for _, line in teams], players):
            raise teams[0][0].problem(say(_TEAMS))
        listing.notes.append(say("The teams under 013 play no matches, so they are passed over."))
    index_of = {player.number: index for index, player in enumerate(players)}
    read_pairing_records(listing, records, index_of, outcomes)
    _read_header(listing, records)
    read_own_facts(listing, facts)
    if not listing.start_points:
        fit_to_totals(listing)
    return listing


def _players(records: TrfRecords, facts: Mapping[str, str]) -> list[TrfPlayer]:
    if not records.lines("001"):
        raise InputError(say("There is no player here: in TRF their lines start with 001."))
    PLAYERS.check(len(records.lines("001")))
    players: dict[int, TrfPlayer] = {}
    for place, line in records.lines("001"):
        checkpoint()
        with place.blamed():
            number, entrant, cells = read_player(place, line)
        if number in players:
            other = players[number].entrant.place
            raise place.problem(
                say("Number {number} is also used on {place}.", number=number, place=other)
            )
        if fitted_name(name := tidy(facts.get(f"name {number}", ""))) == entrant.person.name:
            entrant = entrant._replace(person=entrant.person._replace(name=name))
        players[number] = TrfPlayer(number, entrant, cells)
    return list(players.values())


def _add_games(
    listing: Listing, players: Sequence[TrfPlayer], outcomes: Mapping[str, Outcome]
) -> None:
    listing.entrants = with_own_names([player.entrant for player in players], listing.notes)
    cells = (
        (number, index, player.entrant.place, CrosstableCell(other, white, outcomes.get(code)))
        for index, player in enumerate(players)
        for number, (other, white, code) in enumerate(player.cells, start=1)
    )
    add_rounds(listing, [player.number for player in players], cells)
    cells_at = {player.entrant.place: player.cells for player in players}
    listing.byes = [
        bye._replace(left_over=_IS_LEFT_OVER.get(cells_at[bye.place][(bye.round or 1) - 1].code))
        for bye in listing.byes
    ]


def _play_as_teams(teams: list[str], players: Sequence[TrfPlayer]) -> bool:
    """An individual event may list clubs too, but a team meets one other team in a round."""
    team_of = {int(n): line for line in teams for n in re.findall(r"\b\d{1,4}\b", line[36:])}
    if not all(player.number in team_of for player in players):
        return False
    matches = {
        (round_index, team_of[player.number], team_of[cell.opponent])
        for player in players
        for round_index, cell in enumerate(player.cells)
        if cell.opponent
    }
    one_each = len({match[:2] for match in matches}) == len(matches)
    return one_each and all(own != other for _, own, other in matches)


def _read_header(listing: Listing, records: TrfRecords) -> None:
    state_system(listing, records.value("092"))
    state_system(listing, records.value("192"))
    if cycles := re.search(r"ROUND_?ROBIN_G(\d{1,4})\b", records.value("192").upper()):
        with records.lines("192")[-1][0].blamed():
            listing.cycles = CYCLES.check(int(cycles[1]))
    listing.date = parse_date(records.value("042"))
    listing.speed = speed_of(records.value("222"), in_seconds=True) or speed_of(
        records.value("122")
    )
    if codes := tidy(" ".join(records.values("212") or records.values("202"))):
        if listing.system and listing.system.has_cycles:
            codes = re.sub(r"(?i)/P\b", "", codes)  # forfeits count as games, as they do there
        listing.tiebreaks = tiebreaks_coded(codes)
    _read_rounds(listing, records)
    stated = re.match(r"\d{1,6}\b", records.value("062"))
    if stated and int(stated[0]) > len(listing.entrants):
        listing.notes.append(
            say(
                "The file announces {stated:,} players but lists {count:,}.",
                stated=int(stated[0]),
                count=len(listing.entrants),
            )
        )


def _read_rounds(listing: Listing, records: TrfRecords) -> None:
    dates = len(records.value("132").split())
    pairs_by_round = listing.system and listing.system.pairs_by_round
    if rounds := re.match(r"\d{1,4}\b", records.value("142", "XXR")):
        listing.planned_rounds = int(rounds[0]) or None
    elif pairs_by_round and dates <= max((game.round or 0 for game in listing.games), default=0):
        listing.guessed_rounds = dates
    elif dates and not listing.cycles and (pairs_by_round or dates >= len(listing.entrants) - 1):
        listing.planned_rounds = dates
        listing.notes.append(
            say("The number of rounds is taken to be {count}, one for each date.", count=dates)
        )
