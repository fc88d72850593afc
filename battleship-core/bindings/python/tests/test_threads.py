"""Threads that share an object take turns at it."""

import copy
import sys
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import pytest
from helpers import SMALL, first_untried, played

import battleship_core as bs

ID = "battleship_core:Battleship-v0"


def together(*jobs, times=300):
    """The results of each job, done so many times on a thread of its own."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(len(jobs)) as pool:
            return list(pool.map(lambda job: [job() for _ in range(times)], jobs))
    finally:
        sys.setswitchinterval(interval)


def test_a_bot():
    bot, game = bs.Bot("density", 1), played(turns=8)
    view, cell = game.view(1), bs.Bot("density", 1).shoot(game.view(1))
    jobs = lambda: bot.shoot(view), lambda: bot.choose(game)[0], lambda: copy.copy(bot).shoot(view)
    assert together(*jobs, lambda: bot.place("classic") and cell) == [[cell] * 300] * 4


def test_a_game():
    game, bot = bs.Game.random("solo board=26x26 fleet=26,26 score=off", 1), bs.Bot("hunt", 1)
    last = game.layout(2).cells[0]
    cells = iter([cell for cell in game.legal_shots if cell != last])
    together(
        lambda: game.fire(1, next(cells)),
        lambda: game.fire_volley(1, (cell for cell in [next(cells)] if game.turn)),
        lambda: (bot.choose(game), game.status(2), game == game, repr(game)),  # noqa: PLR0124
    )
    assert len(game.history) == 600


@pytest.mark.parametrize("opponent", ["density", first_untried])
def test_an_environment(opponent):
    batch = gymnasium.make_vec(ID, 4, rules=SMALL, opponent=opponent)
    single = gymnasium.make(ID, rules=SMALL, opponent=opponent)
    for env in batch, single:
        env.reset(seed=1)

    def step():
        return batch.step(batch.action_masks().argmax(axis=1))[2].sum()

    def play():
        return single.reset(), single.step(0), single.view

    assert sum(map(sum, together(step, step))) > 50
    assert all(len(view.reports) <= 1 for *_, view in together(play, play)[0])
