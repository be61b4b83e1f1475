"""Reads an address for the first time, while the user waits."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Never

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mcdesk.errors import InputError
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.feeds.catalogue import feed_of
from mcdesk.formats.feeds.feed import Feed, Reply, TokenError
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.tournament.following.token_dialog import TokenDialog
from mcdesk.wording import say


class Fetched(NamedTuple):
    feed: Feed
    reply: Reply


def _fetch(address: Address) -> Fetched | TokenError:
    feed = feed_of(address)
    try:
        return Fetched(feed, feed.poll())
    except TokenError as refusal:
        return refusal


class Fetcher(QObject):
    def __init__(self, parent: QWidget, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._banner = parent, banner
        self._asked: tuple[Address, Callable[[Fetched], None]] | None = None
        self._runner = Runner[Never, Fetched | TokenError](self)
        self._runner.succeeded.connect(self._receive)
        self._runner.failed.connect(banner.show_problem)

    def fetch(self, address: Address, then: Callable[[Fetched], None]) -> None:
        self._runner.cancel()
        self._banner.clear()
        try:
            reading = say("Reading {file}…", file=address.host)
        except InputError as error:
            self._banner.show_problem(str(error))
            return
        self._asked = address, then
        self._runner.call(partial(_fetch, address))
        ProgressDialog(self._widget, self._runner, reading)

    def cancel(self) -> None:
        self._runner.cancel()

    def _receive(self, fetched: Fetched | TokenError) -> None:
        assert self._asked
        if isinstance(fetched, Fetched):
            self._asked[1](fetched)
        else:
            self._banner.show_problem(str(fetched))
            dialog = TokenDialog(self._widget, fetched.cause)
            dialog.accepted.connect(partial(self.fetch, *self._asked))
            dialog.open()
