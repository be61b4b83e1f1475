import pytest

from mcdesk.formats import saved
from tests.tournaments import written


@pytest.fixture
def path(tmp_path):
    """A saved event of three games, none of them played."""
    path = tmp_path / "club.mcdesk"
    path.write_bytes(saved.write(written("A B *, B C *, C A *")))
    return path
