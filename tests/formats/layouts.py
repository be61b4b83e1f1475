"""Made-up events, and each written out as a program or a club would. The truth is the event."""

import itertools
import random
from typing import NamedTuple

NAMES = [
    *("Ida Aalto", "Otto Berg", "Pia Cruz", "Nils Dahl", "Uma Eck", "Mats Frid", "Zoë Gorin"),
    *("Hugo Holm", "Rita Ivo", "Jan de Wit", "Lea Müller-Roth", "Bo Li", "Tom O'Neil"),
]
SCORE = {1: "1", 0.5: "½", 0: "0"}
SIGN = {1: "+", 0.5: "=", 0: "-"}
LETTER = {1: "W", 0.5: "D", 0: "L"}


class Event(NamedTuple):
    names: list
    rounds: list  # of games (white, black, White's score)
    byes: dict  # the player who gets a point, by round from 0

    def points(self, player, rounds=None):
        cards = (self.card(player, number) for number in range(rounds or len(self.rounds)))
        return sum(score for *_, score in cards)

    def card(self, player, number):
        """The opponent's number, whether the player has White, and the score."""
        for white, black, score in self.rounds[number]:
            if player in (white, black):
                return (
                    (black + 1, True, score) if player == white else (white + 1, False, 1 - score)
                )
        return None, None, 1 if self.byes.get(number) == player else 0

    def against(self, player, other):
        cards = (self.card(player, number) for number in range(len(self.rounds)))
        return [SCORE[score] for opponent, _, score in cards if opponent == other + 1]

    def games(self, number):
        return [
            (self.names[white], self.names[black], f"{SCORE[score]}-{SCORE[1 - score]}")
            for white, black, score in self.rounds[number]
        ]

    def each(self):
        """Each player's index, name, rating and total."""
        return [
            (at, name, str(2100 - 37 * at), f"{self.points(at):g}")
            for at, name in enumerate(self.names)
        ]


def made_up(seed, players, rounds, cycles=1):
    """Paired by the circle method, with a full-point bye in an odd field."""
    rng = random.Random(seed)
    seats = [*range(players), *[None] * (players % 2)]
    event = Event(rng.sample(NAMES, players), [], {})
    for number in range(rounds * cycles):
        pairs = [(seats[at], seats[-1 - at]) for at in range(len(seats) // 2)]
        pairs = [pair[:: 1 if number % 2 else -1] for pair in pairs]
        event.rounds.append([(*p, rng.choice([0, 0.5, 1])) for p in pairs if None not in p])
        event.byes.update((number, a or b or 0) for a, b in pairs if None in (a, b))
        seats[1:] = seats[-1], *seats[1:-1]
    return event


def by_round(header, title, cell, bye, event):
    numbers = range(len(event.rounds))
    rows = [["Oak Open"], [*header, *(title.format(number + 1) for number in numbers)]]
    for at, name, rating, total in event.each():
        cards = [event.card(at, number) for number in numbers]
        rows.append([str(at + 1), name, rating, total, *(cell(*c) if c[0] else bye for c in cards)])
    return rows


def chess_results(event):
    def cell(opponent, white, score):
        return f"{opponent}{'bw'[white]}{SCORE[score]}"

    return by_round(["No.", "Name", "Rtg", "Pts."], "{}.Rd", cell, "-1", event)


def vega(event):
    def cell(opponent, white, score):
        return f"{SIGN[score]}{'BW'[white]}{opponent}"

    return by_round(["N", "NAME", "Rtg", "Pts"], "{}", cell, "+PAB", event)


def papi(event):
    def cell(opponent, white, score):
        return f"{SIGN[score]} {opponent}{'NB'[white]}"

    return by_round(["Pl", "Nom", "Elo", "Pts"], "R {}", cell, "EXE", event)


def wintd(event):
    def cell(opponent, _, score):
        return f"{LETTER[score]}{opponent}"

    return by_round(["No.", "Name", "Rate", "Pts"], "Rnd{}", cell, "-B-", event)


def swiss_chess(event):
    def cell(opponent, white, score):
        return f"{opponent}{'sw'[white]}/{SCORE[score]}"

    return by_round(["Nr.", "Teilnehmer", "TWZ", "Punkte"], "{}", cell, "+", event)


def score_first(event):
    def cell(opponent, _, score):
        return f"{SCORE[score]} {opponent}"

    return by_round(["ID", "NAME", "Rtg", "Pts"], "{}", cell, "1 BYE", event)


def wall_chart(event):
    numbers = range(len(event.rounds))
    rows = [["#", "Name/ID", "Rating", *(f"Rd {number + 1}" for number in numbers), "Tot"]]
    for at, name, rating, total in event.each():
        cards = [event.card(at, number) for number in numbers]
        seats = [f"{'BW'[white]} {other}" if other else "bye" for other, white, _ in cards]
        so_far = [f"{event.points(at, number + 1):.1f}" for number in numbers]
        rows += [[str(at + 1), name, rating, *seats, ""], ["", f"1234567{at}", "", *so_far, total]]
    return rows


def opponents_by_name(event):
    numbers = range(len(event.rounds))
    rows = [["Name", *(title for n in numbers for title in (f"Round {n + 1}", "Score"))]]
    for at, name, *_ in event.each():
        rows.append([name])
        for other, _, score in (event.card(at, number) for number in numbers):
            rows[-1] += [event.names[other - 1] if other else "bye", SCORE[score]]
    return rows


def with_byes(event, number):
    byes = [(event.names[event.byes[number]], "bye", "1")] if number in event.byes else []
    return [*map(list, event.games(number) + byes)]


def side_by_side(event):
    rows = [["Oak Open"]]
    for first in range(0, len(event.rounds), 2):
        blocks = [
            [
                [f"Round {number + 1}", "", ""],
                ["White", "Black", "Result"],
                *with_byes(event, number),
            ]
            for number in range(first, min(first + 2, len(event.rounds)))
        ]
        rows += [[c for part in parts for c in (*part, "")] for parts in zip(*blocks, strict=True)]
        rows.append([])
    return rows


def standings(event):
    order = sorted(event.each(), key=lambda player: -float(player[3]))
    return [[f"{rank}.", name, total] for rank, (_, name, _, total) in enumerate(order, start=1)]


def standings_then_pairings(event):
    rows = [["Rang", "Teilnehmer", "Punkte"], *standings(event)]
    for number in range(len(event.rounds)):
        rows += [[], [f"Paarungen der {number + 1}. Runde"]]
        for board, (white, black, result) in enumerate(with_byes(event, number), start=1):
            rows.append([str(board), white, "-", black, result])
    return rows


def mail(event):
    lines = ["Oak Chess Club - Winter Cup", "", "Dear all,", "", "Here is how it went."]
    for number in range(len(event.rounds)):
        lines += ["", f"Results of round {number + 1}:"]
        lines += [f"{white} - {black} {result}" for white, black, result in event.games(number)]
        lines += [f"{event.names[event.byes[number]]} bye 1"] if event.byes else []
    lines += ["", "Standings", *map(" ".join, standings(event)), "", "Kind regards - Tom"]
    return [[line] for line in lines]


def crosstable_and_last_round(event):
    last = len(event.rounds) - 1
    heading = [[], [f"Round {last + 1}"], ["White", "Black", "Result"]]
    return chess_results(event) + heading + with_byes(event, last)


def cells_against(event, at, diagonal):
    return [event.against(at, other) if other != at else diagonal for other, *_ in event.each()]


def sevilla(event):
    initials = ["".join(word[0] for word in name.split()[::-1]) for name in event.names]
    rows = [["Snelschaak"], ["", "Kruistabel", *initials]]
    for at, name, *_ in event.each():
        rows.append([str(at + 1), name, *map(" ".join, cells_against(event, at, ["×"]))])
    return rows


def line_per_cycle(event):
    rows = [["No", "Name", *(str(at + 1) for at, *_ in event.each()), "Total"]]
    for at, name, _, total in event.each():
        first, second = zip(*cells_against(event, at, ["X", "X"]), strict=True)
        rows += [[str(at + 1), name, *first, total], ["", "", *second, ""]]
    return rows


def wikipedia(event):
    rows = [["Rank", "Player", "Score", *(name.split()[-1][:3].upper() for name in event.names)]]
    for at, name, _, total in event.each():
        scores = itertools.chain(*cells_against(event, at, [""]))
        rows.append([str(at + 1), f"{name} (NOR)", f"{total} / {len(event.rounds)}", *scores])
    return rows


def no_diagonal(event):
    rows = [["No", "Name", *(str(at + 1) for at, *_ in event.each()), "Total"]]
    for at, name, _, total in event.each():
        cells = filter(None, cells_against(event, at, []))
        rows.append([str(at + 1), name, *map(" ".join, cells), total])
    return rows


def cycles_side_by_side(event):
    rows = [["No", "Name", *[str(at + 1) for at, *_ in event.each()] * 2, "Total"]]
    for at, name, _, total in event.each():
        first, second = zip(*cells_against(event, at, ["X", "X"]), strict=True)
        rows.append([str(at + 1), name, *first, *second, total])
    return rows


SWISSES = [
    *(chess_results, vega, papi, wintd, swiss_chess, score_first, wall_chart, opponents_by_name),
    *(side_by_side, standings_then_pairings, mail, crosstable_and_last_round),
]
DOUBLE_ROUND_ROBINS = [sevilla, line_per_cycle, wikipedia, no_diagonal, cycles_side_by_side]


def delimited(delimiter):
    def write(rows):
        def quoted(cell):
            return f'"{cell}"' if delimiter in cell else cell

        return "\n".join(delimiter.join(map(quoted, row)) for row in rows)

    return write


def as_a_spreadsheet_saves(rows):
    width = max(map(len, rows))
    return delimited(";")([[*row, *[""] * (width - len(row))] for row in rows])


def page(rows):
    """On one line, with a table for each run of rows."""
    runs = (run for is_filled, run in itertools.groupby(rows, any) if is_filled)
    tables = ("".join(f"<tr><td>{'<td>'.join(row)}" for row in run) for run in runs)
    return "<html><body><p>Home</p>" + "".join(f"<table>{table}</table>" for table in tables)


def lined_up(rows):
    columns = itertools.zip_longest(*(row for row in rows if row[1:]), fillvalue="")
    widths = [max(map(len, column)) + 2 for column in columns] or [0]
    return "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rows)


WRITERS = {
    "commas": delimited(","),
    "tabs": delimited("\t"),
    "bars": delimited("|"),
    "spreadsheet": as_a_spreadsheet_saves,
    "page": page,
    "lined up": lined_up,
}
