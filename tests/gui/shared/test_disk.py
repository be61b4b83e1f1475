from mcdesk.gui.shared.disk import Disk


def test_a_write_that_fails_is_logged_and_the_next_one_is_made(tmp_path, caplog):
    disk = Disk()
    disk.queue((tmp_path / "gone" / "first").touch)
    disk.queue((tmp_path / "second").touch)
    disk.wait()
    assert (tmp_path / "second").exists()
    assert [record.exc_info[0] for record in caplog.records] == [FileNotFoundError]
    caplog.clear()
