"""A tournament of any system from a list of names."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Never

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import tidy
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.choices import PresetBox, rating_list_box, speed_box, system_box
from mcdesk.gui.tournament.dialogs.dialog import Dialog, side_by_side
from mcdesk.limits import Limit
from mcdesk.tournament.bracket import MATCH_GAMES
from mcdesk.tournament.models.settings import ModelSettings
from mcdesk.tournament.player import Player
from mcdesk.tournament.systems.catalogue import SYSTEMS
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.systems.round_robin import CYCLES, round_robin
from mcdesk.tournament.systems.swiss import MOST_ROUNDS, swiss
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import phrase, say, say_count, shortlist

ROUNDS = Limit(phrase("The number of rounds"), 1, MOST_ROUNDS)
USUAL_ROUNDS = 5
MOST_UNRATED_NAMED = 3


class NewTournamentDialog(Dialog):
    def __init__(self, parent: QWidget, take: Callable[[Tournament], bool]) -> None:
        super().__init__(say("New Tournament"), parent)
        self._take = take
        self.name_box = QLineEdit(placeholderText=say("New tournament"))
        example = say(
            "One player a line, with a rating if they have one:\n\nAda 1900\nBram 1750\nCleo"
        )
        self.players_box = QPlainTextEdit(placeholderText=example, tabChangesFocus=True)
        self.players_box.setToolTip(
            say("Type or paste. In a round-robin, the order gives the pairings.")
        )
        self.players_box.setTabStopDistance(12 * self.fontMetrics().height())  # a long name
        self.system_box = system_box()
        self.system_box.offer(
            {
                s: s.title
                for s in SYSTEMS.values()
                if s.has_cycles or s.pairs_by_round or s.has_bracket
            }
        )
        self.system_box.setCurrentIndex(0)
        self.system_box.setToolTip(say("How the games come about"))
        self.cycles_box, self.rounds_box = whole_field(CYCLES, 1), whole_field(ROUNDS, USUAL_ROUNDS)
        self.cycles_box.setToolTip(
            say("How often each pair meets: for two players, the games in the match")
        )
        self.swap_box = QCheckBox(say("Swap a cycle's last two rounds before the next"))
        self.swap_box.setToolTip(say("So that nobody has the same colour three times running"))
        self.games_box = whole_field(MATCH_GAMES, 2)
        self.games_box.setToolTip(
            say("Before any tie-break. Under Rules, each round can have its own.")
        )
        self.third_place_box = QCheckBox(say("A match for third place"))
        self.rules_box, self.speed_box, self.list_box = PresetBox(), speed_box(), rating_list_box()
        self.summary = Text(muted=True, wrap=True)
        self.summary.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._form = form = QFormLayout()
        form.addRow(say("&Name"), self.name_box)
        form.addRow(say("&Players"), self.players_box)
        form.addRow(say("&System"), self.system_box)
        form.addRow(say("C&ycles"), self.cycles_box)
        form.addRow("", self.swap_box)
        form.addRow(say("R&ounds"), self.rounds_box)
        form.addRow(say("&Games a match"), self.games_box)
        form.addRow("", self.third_place_box)
        form.addRow(say("&Rules"), self.rules_box)
        form.addRow(say("Speed and ratings"), side_by_side(self.speed_box, self.list_box))
        self.lay_out(form, self.summary, banner_over=self.players_box)
        self.size_in_lines(40, 34)
        self._reader = Runner[Never, list[Player]](self)
        self._reader.succeeded.connect(self._describe)
        self._reader.failed.connect(self.summary.setText)
        self.rules_box.activated.connect(self._follow_preset)
        self.system_box.activated.connect(self._show_system)
        for signal in (
            self.players_box.textChanged,
            self.cycles_box.valueChanged,
            self.rounds_box.valueChanged,
        ):
            signal.connect(self._summarise)
        self._show_system()

    def apply(self) -> None:
        players = _players_in(self.players_box.toPlainText())
        if len(players) < 2:
            raise InputError(say("Enter at least two players, one a line."))
        name = tidy(self.name_box.text()) or self.name_box.placeholderText()
        if self.system_box.chosen.pairs_by_round:
            event = swiss(name, players, self.rounds_box.value())
        elif self.system_box.chosen.has_bracket:
            has_third = self.third_place_box.isChecked()
            event = knockout(name, players, self.games_box.value(), third_place=has_third)
            self.system_box.chosen.arranged(event, notes=[])  # a match refuses a third player
        else:
            cycles, swap = self.cycles_box.value(), self.swap_box.isChecked()
            event = round_robin(name, players, cycles, swap_last_rounds=swap)
        model = ModelSettings(speed=self.speed_box.chosen, rating_list=self.list_box.chosen)
        if not self._take(replace(event, rules=self.rules_box.chosen, model=model)):
            raise InputError(
                say("The open tournament has unsaved changes. Save or discard them first.")
            )

    def _show_system(self) -> None:
        system = self.system_box.chosen
        self._form.setRowVisible(self.cycles_box, system.has_cycles)
        self._form.setRowVisible(self.rounds_box, system.pairs_by_round)
        self._form.setRowVisible(self.games_box, system.has_bracket)
        self._form.setRowVisible(self.third_place_box, system.has_bracket)
        self.rules_box.offer_for(system)
        self._follow_preset()

    def _follow_preset(self) -> None:
        rules = self.rules_box.chosen
        self.games_box.setValue(rules.match_games or self.games_box.value())
        self.cycles_box.setValue(
            sum(each.cycles for each in rules.stages) or self.cycles_box.value()
        )
        self._summarise()

    def _summarise(self) -> None:
        self.banner.clear()
        has_second_cycle = self.system_box.chosen.has_cycles and self.cycles_box.value() > 1
        self._form.setRowVisible(self.swap_box, has_second_cycle)
        self._reader.call(partial(_players_in, self.players_box.toPlainText()))

    def _describe(self, players: list[Player]) -> None:
        if self.system_box.chosen.pairs_by_round:
            sentences = _about_swiss(len(players), self.rounds_box.value())
        elif self.system_box.chosen.has_bracket:
            sentences = _about_bracket(len(players))
        else:
            sentences = _about_round_robin(len(players), self.cycles_box.value())
        self.summary.setText(" ".join(sentences + _about_unrated(players)))


def _players_in(text: str) -> list[Player]:
    from mcdesk.formats.tables.player_list import parse_players  # slow to load

    return parse_players(text) if text.strip() else []


def _about_round_robin(count: int, cycles: int) -> list[str]:
    if count < 2:
        return [say("The pairings follow FIDE's Berger tables, and can be edited later.")]
    size = _size(count, cycles * (count - 1 + count % 2), cycles * count * (count - 1) // 2)
    return [size, *[say("One player rests each round.")] * (count % 2)]


def _about_swiss(count: int, rounds: int) -> list[str]:
    if count < 2:
        return [say("Each round is paired when you ask, by FIDE's Dutch rules.")]
    size = _size(count, rounds, rounds * (count // 2))
    if rounds >= count + count % 2:
        return [size, say("That is more rounds than these players can have without a rematch.")]
    if rounds > count / 2:
        return [size, say("With so few players, the last rounds may be impossible to pair.")]
    return [size, *[say("One player gets a bye each round.")] * (count % 2)]


def _about_bracket(count: int) -> list[str]:
    byes = 2 ** (count - 1).bit_length() - count if count > 2 else 0
    seeds = say_count("The top seed has a bye.", "The top {count:,} seeds have a bye.", byes)
    return [
        say("The players are seeded by rating, and can change seats later."),
        *[seeds] * bool(byes),
    ]


def _size(players: int, rounds: int, games: int) -> str:
    return say(
        "{players}, {rounds}, {games}.",
        players=say_count("{count:,} player", "{count:,} players", players),
        rounds=say_count("{count:,} round", "{count:,} rounds", rounds),
        games=say_count("{count:,} game", "{count:,} games", games),
    )


def _about_unrated(players: Sequence[Player]) -> list[str]:
    unrated = [player.name for player in players if not player.rating]
    return [say("Unrated: {names}.", names=shortlist(unrated, MOST_UNRATED_NAMED))] * bool(unrated)
