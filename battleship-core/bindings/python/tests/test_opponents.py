"""A Python opponent in the Gymnasium environments."""

from functools import partial
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from helpers import SMALL, Borrower, first_untried

import battleship_core as bs

ID = "battleship_core:Battleship-v0"
MAKERS = [gymnasium.make, partial(gymnasium.make_vec, num_envs=1)]


def step(env, action):
    """The reward and whether the game is over, from one environment or a batch of one."""
    stepped = env.step([action] if hasattr(env, "num_envs") else action)
    return np.ravel(stepped[1])[0], np.ravel(stepped[2])[0]


def episode(env, seed=1):
    """The last reward of an agent that fires in reading order."""
    env.reset(seed=seed)
    return next(reward for reward, over in map(partial(step, env), range(25)) if over)


@pytest.mark.parametrize("rules", [f"{SMALL} first=toss", f"{SMALL} turn=shots:3 volley=yes"])
@pytest.mark.parametrize("placer", [None, "evasive"])
def test_it_gets_the_seeds_and_views_of_a_built_in_one(rules, placer):
    runs = []
    for opponent in "hunt", bs.Bot("hunt"), Borrower, [Borrower(), Borrower()]:
        envs = gymnasium.make_vec(ID, 2, rules=rules, opponent=opponent, placer=placer)
        envs.reset(seed=4)
        runs.append([(envs.step([at % 25] * 2), envs.games)[1] for at in range(100)])
    assert all(run == runs[0] for run in runs)


@pytest.mark.parametrize("make", MAKERS)
def test_it_places_and_hears_of_each_game_as_it_ends(make):
    calls = []

    class Keen:
        shoot = staticmethod(first_untried)

        def new_match(self):
            calls.append("match")

        def place(self, rules):
            return "A1-A3 A4-A5"

        def game_over(self, debrief):
            calls.append((debrief.won, len(debrief.incoming.reports)))

    env = make(ID, rules=SMALL, opponent=Keen)
    for seed in 1, None, 2:
        assert episode(env, seed) == 1
    assert calls == ["match", (False, 5), (False, 5), "match", (False, 5)]
    env = make(ID, rules=SMALL, opponent=Keen, placer=["E1-E3 E4-E5"])
    assert episode(env) == -1


@pytest.mark.parametrize("make", MAKERS)
@pytest.mark.parametrize(
    ("method", "answer", "cause"),
    [("shoot", "A1", "already been"), ("shoot", None, "NoneType"), ("place", "A1", "each ship")],
)
def test_an_illegal_answer_forfeits_with_a_warning(make, method, answer, cause):
    player = Borrower()
    setattr(player, method, lambda _: answer)
    env = make(ID, rules=SMALL, opponent=player)
    with pytest.warns(RuntimeWarning, match=f"the opponent forfeited: .*{cause}"):
        assert episode(env) == 1


@pytest.mark.parametrize("make", MAKERS)
@pytest.mark.parametrize("method", ["shoot", "place", "new_match", "new_game", "game_over"])
@pytest.mark.parametrize("error", [bs.BattleshipError("mine"), KeyboardInterrupt()])
def test_an_exception_comes_out_as_itself_and_a_reset_recovers(make, method, error):
    errors = []

    def fail_once(*arguments):
        if errors:
            raise errors.pop()
        return first_untried(*arguments) if method == "shoot" else "A1-A3 B1-B2"

    player = SimpleNamespace(**{"shoot": first_untried, method: fail_once})
    env = make(ID, rules=SMALL, opponent=player)
    expected = episode(env)
    errors.append(error)
    with pytest.raises(type(error)) as caught:
        episode(env)
    assert caught.value is error
    with pytest.raises(ResetNeeded):
        step(env, 0)
    assert episode(env) == expected


def test_one_that_looks_at_its_environment_is_refused():
    env = gymnasium.make(ID, opponent=lambda view: env.game.layout(1).cells[0])
    env.reset(seed=1)
    with pytest.raises(bs.BattleshipError, match="within its own step") as caught:
        env.step(0)
    assert caught.value.kind == "in_use" and len(env.view.reports) == 1
