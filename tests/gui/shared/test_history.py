from mcdesk.gui.shared.history import History


def test_undo_and_redo_walk_through_the_edits_and_stop_at_the_ends():
    history = History("a").edited("b").edited("b").edited("c")
    assert history.undone().present == "b"
    assert history.undone().undone().undone().present == "a"
    assert history.undone().undone().redone().redone().redone().present == "c"


def test_an_edit_after_an_undo_drops_what_could_be_redone():
    history = History(1).edited(2, "two").undone().edited(3, "three")
    assert (history.redone().present, history.past) == (3, ((1, "three"),))


def test_a_long_run_of_like_steps_keeps_its_start_and_its_end():
    history = History(0).edited(1, "typed")
    for value in range(2, 10):
        history = history.edited(value, "update").thinned(3)
    assert [value for value, _ in history.past] == [0, 1, 7, 8]


def test_only_the_values_that_are_put_away_are_packed():
    history = History("a", packed=str.upper).edited("b").edited("c").edited("d")
    assert (history.present, [value for value, _ in history.past]) == ("d", ["A", "B", "C"])
    history = history.thinned(2).undone()
    assert (history.present, history.future, history.edited("e").future) == ("C", (("D", ""),), ())
    assert history.edited("e").edited("f").undone().present == "E"
