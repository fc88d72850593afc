import numpy as np
import pytest
from helpers import COPIES, SMALL
from pettingzoo.test import api_test, render_test, seed_test

import battleship_core as bs

RULES = ["classic", "skirmish", "volley", "standard board=4x3 fleet=3,2,1 touching=no"]


def advance(env, steps, seed=1):
    rng = np.random.default_rng(seed)
    for _ in range(steps):
        if env.game.winner is None:
            env.step(rng.choice(np.flatnonzero(env.action_masks())))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("rules", RULES)
def test_it_passes_pettingzoos_tests(rules):
    api_test(bs.pettingzoo.env(rules=rules), num_cycles=300)
    seed_test(lambda: bs.pettingzoo.env(rules=rules), num_cycles=100)


def test_it_renders():
    render_test(lambda render_mode: bs.pettingzoo.env(SMALL, render_mode=render_mode))


@pytest.mark.parametrize("rules", [*RULES, "russian"])
def test_masked_play_never_forfeits(rules):
    env = bs.pettingzoo.env(rules)
    env.reset(seed=2)
    advance(env, 300)
    assert env.game.ending in ("sunk", "points")
    rewards = {}
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    assert rewards == {f"player_{env.game.winner}": 1, f"player_{3 - env.game.winner}": -1}


def test_ships_are_laid_across_and_down_unseen_by_the_opponent():
    env = bs.pettingzoo.env(SMALL)
    env.reset()
    before = env.observe("player_2")["observation"]
    env.step(1)
    assert (env.observe("player_1")["observation"][3] == 2).all()
    env.step(25 + 5)
    assert str(env.game.layout(1)) == "A2-A4 B1-C1"
    assert np.array_equal(env.observe("player_2")["observation"], before)


@pytest.mark.parametrize("rules", RULES)
def test_the_state_holds_both_fleets_and_who_is_to_act(rules):
    env = bs.pettingzoo.env(rules)
    env.reset(seed=1)
    while not env.game.winner:
        assert env.state_space.contains(env.state())
        assert (env.state()[6] == int(env.agent_selection[-1])).all()
        advance(env, 1)
    state, game = env.state(), env.game
    for player, first in (1, 0), (2, 3):
        assert np.array_equal(state[first], game.view(player).grid)
        assert np.array_equal(state[first + 1], game.layout(player).grid)
    assert not state[[2, 5, 6]].any()


def test_an_option_gets_a_warning():
    with pytest.warns(UserWarning, match="'layout'; it takes none"):
        bs.pettingzoo.env().reset(options={"layout": "A1-A2"})


def test_an_action_outside_the_mask_forfeits():
    env = bs.pettingzoo.env()
    env.reset()
    with pytest.raises(bs.BattleshipError, match="from 0 to 199"):
        env.step(200)
    env.step(9)
    assert (env.game.ending, env.rewards) == ("forfeit", {"player_1": -1, "player_2": 1})


@pytest.mark.parametrize("clone", COPIES)
def test_a_copy_goes_on_as_the_original(clone):
    env = bs.pettingzoo.env("volley")
    env.reset(seed=1)
    advance(env, 12)
    twin = clone(env)
    advance(env, 30)
    assert twin.game != env.game
    advance(twin, 30)
    assert twin.game == env.game
