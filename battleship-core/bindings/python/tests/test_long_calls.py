"""Each of these calls would take long, if it were not stopped."""

import signal
import threading
from collections import deque

import pytest
from helpers import SMALL, first_untried, played

import battleship_core as bs

LONG = {
    "bench": lambda **options: bs.bench("hunt", 10**11, match_length=10**6, **options),
    "duel": lambda **options: bs.duel(["hunt", first_untried], 10**11, **options),
    "dataset": lambda **options: bs.dataset(10**6, **options),
    "samples": lambda **options: bs.sample_layouts(bs.View("russian"), 10**7, **options),
}


def assert_ctrl_c_stops(call):
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            call()
    finally:
        signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize("call", LONG.values(), ids=LONG)
def test_another_thread_runs_and_ctrl_c_stops_it(call):
    assert_ctrl_c_stops(call)


def test_so_it_does_for_a_long_listing():
    found = bs.layouts(bs.View("classic board=8x8 fleet=5,4,3,2"))
    assert len(found) == 21_354_072
    assert_ctrl_c_stops(lambda: deque(found, maxlen=0))
    assert_ctrl_c_stops(lambda: found.sample(10**7))


@pytest.mark.parametrize("call", LONG.values(), ids=LONG)
def test_progress_is_told_on_the_way_and_may_stop_it(call):
    def stop(done, total):
        raise InterruptedError(done < total)

    with pytest.raises(InterruptedError, match="True"):
        call(progress=stop)


def test_progress_ends_at_the_total(capsys):
    told, game = [], played(SMALL)
    bs.review(game, progress=lambda *counts: told.append(counts))
    assert told[-1] == (len(game.history),) * 2
    bs.bench(["hunt", "random"], 600, progress=True)
    assert capsys.readouterr().err.endswith("\r1,200 of 1,200 games\n")
