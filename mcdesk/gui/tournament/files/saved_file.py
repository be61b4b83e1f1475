"""An .mcdesk file as it was when it was read."""

from pathlib import Path
from typing import NamedTuple

from mcdesk.formats import saved
from mcdesk.formats.files import file_state, read_bytes
from mcdesk.formats.listing.place import errors_naming
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.tournament.tournament import Tournament


class SavedFile(NamedTuple):
    path: Path
    state: tuple[int, ...] | None  # just before
    data: bytes
    scene: TournamentScene
    is_bundled: bool = False  # an example, which Save must not write over

    @property
    def tournament(self) -> Tournament:
        return self.scene.present


def read_saved(path: Path) -> SavedFile:
    with errors_naming(path.name):
        state, data = file_state(path), read_bytes(path)
        return SavedFile(path.absolute(), state, data, TournamentScene(saved.read(data)).prepared())
