"""The main prize list, how it is shared, and prizes for groups of players."""

from dataclasses import replace
from itertools import count
from typing import Any

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.report.goals.notes import prize_notes
from mcdesk.formats.typed_amounts import amounts_text, currency_in, read_amounts
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.tournament.dialogs.choices import ChoiceBox
from mcdesk.gui.tournament.dialogs.records import RecordField, RecordsModel, sex_field, whole_or
from mcdesk.gui.tournament.dialogs.records_dialog import RecordsDialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.tournament.player import BIRTH_YEAR
from mcdesk.tournament.prizes import RATING_BOUND, PrizeGroup, Sharing
from mcdesk.tournament.ranking.pay_out import prize_fund
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count


class PrizesDialog(RecordsDialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(say("Prizes"), document, parent)
        prizes = document.tournament.prizes
        self.amounts_box = QLineEdit(amounts_text(prizes.amounts))
        self.amounts_box.setPlaceholderText(say("From first place down, such as 500, 300, 100"))
        self.currency_box = QLineEdit(prizes.currency, placeholderText=say("Such as € or CHF"))
        self.sharing_box = ChoiceBox(say("Level on points"), {s: s.title for s in Sharing})
        self.sharing_box.choose(prizes.sharing)
        self.summary = Text(wrap=True)
        form = QFormLayout()
        form.addRow(say("&Prizes"), self.amounts_box)
        form.addRow(say("C&urrency"), self.currency_box)
        form.addRow(say("&Level on points"), self.sharing_box)
        note = say(
            "A group has prizes of its own, by rating, age or sex. Nobody wins two prizes: a "
            "player takes the larger, and the other passes down."
        )
        self.add_edit(say("&Add a Group"), say("Such as a rating prize"), _with_new_group)
        self.add_edit(say("&Remove"), say("The selected group"), _without_group)
        model = RecordsModel(
            document.tournament, _fields(), lambda event: event.prizes.groups, _changed, self
        )
        self.show_records(model, form, Text(note, muted=True, wrap=True), below=self.summary)
        self.size_in_lines(56, 26)
        self.amounts_box.textEdited.connect(self._take_currency)
        self.amounts_box.setFocus()
        for signal in (model.edited, self.amounts_box.textChanged, self.currency_box.textChanged):
            signal.connect(self._sum_up)
        self._sum_up()

    def edited(self) -> Tournament:
        draft = self.records.draft
        prizes = replace(
            draft.prizes,
            amounts=read_amounts(self.amounts_box.text()),
            sharing=self.sharing_box.chosen,
            currency=self.currency_box.text().strip(),
        )
        return replace(draft, prizes=prizes)

    def _take_currency(self, amounts: str) -> None:
        if not self.currency_box.text():
            self.currency_box.setText(currency_in(amounts))

    def _sum_up(self) -> None:
        try:
            self.summary.setText(" ".join(_summary(self.edited())))
        except InputError as error:
            self.summary.setText(str(error))


def _summary(tournament: Tournament) -> list[str]:
    """So that a slip in an amount or a limit shows at once."""
    prizes = tournament.prizes
    amounts = [amount for listed in prizes.lists for amount in listed]
    if not (amounts or prizes.groups):
        return []
    total = prizes.in_words(sum(amounts))
    lines = [
        say_count(
            "One prize of {total}.", "{count:,} prizes, {total} in all.", len(amounts), total=total
        )
    ]
    sizes = prize_fund(tournament).eligible[1:].sum(axis=1).tolist()
    for group, size in zip(prizes.groups, sizes, strict=True):
        lines.append(
            say_count(
                "{group} has {count:,} player.",
                "{group} has {count:,} players.",
                size,
                group=group.name,
            )
        )
    return lines + prize_notes(tournament)


def _fields() -> list[RecordField]:
    rating, year = whole_or(None, RATING_BOUND), whole_or(None, BIRTH_YEAR)
    amounts = say("From first place down, such as 100, 50")
    return [
        RecordField(say("Group"), "name", say("Such as Under 1800"), tidy, is_wide=True),
        RecordField(
            say("Prizes"), "amounts", amounts, read_amounts, is_wide=True, show=amounts_text
        ),
        RecordField(say("Rated from"), "rated_from", say("This rating or more"), rating),
        RecordField(say("Rated under"), "rated_below", say("The unrated are under it too"), rating),
        RecordField(say("Born from"), "born_from", say("In this year or later: juniors"), year),
        RecordField(say("Born until"), "born_until", say("In this year or earlier: seniors"), year),
        sex_field(say("Empty for everyone")),
    ]


def _with_groups(tournament: Tournament, groups: list[PrizeGroup]) -> Tournament:
    return replace(tournament, prizes=replace(tournament.prizes, groups=tuple(groups)))


def _changed(tournament: Tournament, row: int, attribute: str, value: Any) -> Tournament:
    groups = list(tournament.prizes.groups)
    groups[row] = replace(groups[row], **{attribute: value})
    return _with_groups(tournament, groups)


def _with_new_group(tournament: Tournament, row: int) -> Tournament:
    groups = tournament.prizes.groups
    taken = {group.name.casefold() for group in groups}
    names = (say("Group {number}", number=number) for number in count(len(groups) + 1))
    name = next(name for name in names if name.casefold() not in taken)
    return _with_groups(tournament, [*groups, PrizeGroup(name)])


def _without_group(tournament: Tournament, row: int) -> Tournament:
    groups = enumerate(tournament.prizes.groups)
    return _with_groups(tournament, [group for number, group in groups if number != row])
