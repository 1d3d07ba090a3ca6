from gamenight.core.game import Window
from gamenight.tables.clock import Clock, Countdown

OFFER = Window(7, (1, 2), "pass")


def test_an_answer_does_not_restart_the_countdown():
    clock = Clock()
    clock.follow_window(OFFER, 10, now=100)
    clock.follow_window(Window(7, (2,), "pass"), 10, now=104)
    assert (clock.deadline, clock.countdown(104)) == (110, Countdown(10, 6))
    assert clock.countdown(111) == Countdown(10, 0)
    clock.follow_window(Window(8, (2,), "pass"), 10, now=105)
    assert clock.deadline == 115


def test_each_person_at_a_shared_phone_has_time_to_take_it_and_to_answer():
    clock = Clock()
    clock.follow_window(OFFER, 10, now=100, in_line=2)
    assert clock.countdown(100) == Countdown(30, 30)
    clock.follow_window(OFFER, 10, now=128, in_line=1)
    assert clock.countdown(128) == Countdown(15, 15)
    clock.follow_window(OFFER, 10, now=130, in_line=0)
    assert clock.deadline == 143


def test_reloading_a_shared_phone_earns_no_more_time():
    clock = Clock()
    for now, in_line in [(100, 2), (110, 0), (111, 2)]:
        clock.follow_window(OFFER, 10, now, in_line)
        assert clock.deadline == 130


def test_a_new_setting_applies_to_the_offer_that_is_open():
    clock = Clock()
    clock.follow_window(OFFER, 10, now=100)
    clock.follow_window(OFFER, 60, now=104)
    assert clock.countdown(104) == Countdown(60, 60)


def test_there_is_no_countdown_without_seconds_an_offer_or_anyone_to_answer():
    for window, seconds in [(OFFER, None), (None, 10), (Window(7, (), "pass"), 10)]:
        clock = Clock()
        clock.follow_window(OFFER, 10, now=100)
        clock.follow_window(window, seconds, now=101)
        assert clock.countdown(101) is None


def test_the_countdown_starts_when_the_last_onlooker_is_ready():
    clock = Clock()
    for now, ready, waiting, deadline in [
        (0, [], [0, 1], None),
        (5, [1], [0], None),
        (9, [0], [], 19),
    ]:
        clock.ready.update(ready)
        clock.follow_interval(1, [0, 1], now)
        clock.follow_window(OFFER, 10, now)
        assert (clock.waiting_for, clock.deadline) == (waiting, deadline)


def test_a_wait_that_has_ended_does_not_begin_again():
    clock = Clock()
    for now, onlookers, waiting in [(0, [0], [0]), (1, [], []), (2, [0], [])]:
        clock.follow_interval(1, onlookers, now)
        assert clock.waiting_for == waiting


def test_each_wait_lasts_a_minute_at_most():
    clock = Clock()
    for hand, now, waiting in [(1, 0, [0]), (1, 59, [0]), (1, 60, []), (2, 61, [0])]:
        clock.follow_interval(hand, [0], now)
        assert clock.waiting_for == waiting
