import os
import subprocess
import sys

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.files import read_bytes, write_atomically

needs_links = pytest.mark.skipif(os.name != "posix", reason="links need privileges on Windows")


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "club.mcdesk"
    write_atomically(path, b"good")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"good"]


def test_a_read_only_file_is_refused_whoever_asks(tmp_path):
    (path := tmp_path / "club.csv").write_bytes(b"good")
    path.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"good"


@needs_links
def test_the_next_save_clears_what_a_killed_one_left_but_not_one_under_way(tmp_path):
    script = (
        "import os, pathlib, sys; from mcdesk.formats.files import write_atomically; "
        "os.fsync = lambda _: os._exit(9); write_atomically(pathlib.Path(sys.argv[1]), b'half')"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "club.csv"], check=False)
    assert len(list(tmp_path.iterdir())) == 1
    (under_way := tmp_path / f".mcdesk-{os.getpid()}-0123abcd.tmp").touch()
    write_atomically(tmp_path / "club.csv", b"whole")
    assert {file.name for file in tmp_path.iterdir()} == {"club.csv", under_way.name}


@needs_links
def test_paths_that_lead_to_no_file_get_an_error(tmp_path):
    (loop := tmp_path / "loop.csv").symlink_to(loop)
    for path in (loop, loop / "a.csv", tmp_path, tmp_path / ("x" * 5000), tmp_path / "a\0b"):
        with pytest.raises(InputError, match="Cannot open"):
            read_bytes(path)
        with pytest.raises(InputError, match="Cannot save"):
            write_atomically(path, b"new")
    assert loop.is_symlink()


@needs_links
def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "out.csv")
    with pytest.raises(InputError, match="device"):
        write_atomically(pipe, b"new")
