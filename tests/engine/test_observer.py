import gc
import weakref

from game.engine import Observer, Scope

from support import arena, detonate


def test_there_is_one_observer():
    assert Observer.get() is Observer.get() is Observer()


def test_handlers_run_in_order_and_an_unknown_key_does_nothing():
    observer, scope, heard = Observer.get(), Scope(), []
    observer.add_event("a", lambda: heard.append(1), scope)
    observer.add_event("a", lambda: heard.append(2), scope)
    observer.add_param_event("a", heard.append, scope)
    observer.execute_events("nobody", scope)
    observer.execute_events("a", scope)
    observer.execute_param_events("a", "value", scope)
    assert heard == [1, 2, "value"]


def test_scoped_and_unscoped_calls_never_meet():
    observer, scope, scoped, unscoped = Observer.get(), Scope(), [], []
    observer.add_param_event("meet", scoped.append, scope)
    observer.add_param_event("meet", unscoped.append)
    observer.execute_param_events("meet", 1)
    observer.execute_param_events("meet", 2, scope)
    observer.execute_param_events("meet", 3, Scope())
    observer.remove(unscoped)
    observer.execute_param_events("meet", 4)
    assert (unscoped, scoped) == ([1], [2])


def test_subscribing_and_leaving_during_a_dispatch():
    observer, scope, heard = Observer.get(), Scope(), []

    def leaver():
        heard.append("leaver")

    def first():
        observer.remove(leaver, scope)
        observer.remove(first, scope)
        observer.add_event("e", lambda: heard.append("late"), scope)

    for handler in (first, leaver, lambda: heard.append("stayer")):
        observer.add_event("e", handler, scope)
    observer.execute_events("e", scope)
    assert heard == ["stayer"]
    observer.execute_events("e", scope)
    assert heard == ["stayer", "stayer", "late"]


def test_an_object_can_drop_one_method_and_later_the_rest():
    observer, scope, heard = Observer.get(), Scope(), []
    observer.add_param_event("e", heard.append, scope)
    observer.add_param_event("e", heard.extend, scope)
    observer.remove(heard.append, scope)
    observer.execute_param_events("e", "ab", scope)
    observer.remove(heard, scope)
    observer.execute_param_events("e", "cd", scope)
    assert heard == ["a", "b"]


def test_two_matches_do_not_hear_each_other_and_neither_leaks():
    loud, quiet = (arena(sivas=[("shiba", 800)]) for _ in range(2))
    before = quiet.hash()
    detonate(loud, 800, 395)
    assert quiet.hash() == before
    gone = weakref.ref(loud)
    del loud
    gc.collect()
    assert gone() is None
