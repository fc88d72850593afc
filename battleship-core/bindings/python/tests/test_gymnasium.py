from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from helpers import COPIES, SMALL, Borrower, first_untried

import battleship_core as bs

ID = "battleship_core:Battleship-v0"
VOLLEYS = f"{SMALL} turn=shots:3 volley=yes"
VARIANTS = [
    {},
    {"rules": "sploosh", "observation": "planes"},
    {"rules": VOLLEYS, "placer": "evasive", "observation": "planes"},
    {"rules": f"{SMALL} turn=streak first=toss", "opponent": "expert"},
    {"rules": VOLLEYS, "opponent": "spy-hard", "placer": "edges", "max_steps": 9},
    {"rules": "board=2x1 fleet=1 first=2", "opponent": "random"},
    {"rules": VOLLEYS, "opponent": Borrower},
    {"rules": SMALL, "opponent": first_untried, "placer": ["A1-A3 B1-B2", "E1-E3 A5-B5"]},
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", VARIANTS)
def test_it_passes_check_env(options):
    check_env(gymnasium.make(ID, **options).unwrapped)


@pytest.mark.parametrize("options", VARIANTS)
def test_a_batch_gives_the_episodes_of_single_environments(options):
    batch = gymnasium.make_vec(ID, 3, **options)
    singles = gymnasium.make_vec(ID, 3, vectorization_mode="sync", **options)
    assert isinstance(batch, bs.gymnasium.BattleshipVectorEnv)
    assert batch.metadata["autoreset_mode"] == singles.metadata["autoreset_mode"]
    assert data_equivalence(batch.reset(seed=5), singles.reset(seed=5))
    batch.action_space.seed(1)
    ends = 0
    for _ in range(500):
        actions = batch.action_space.sample()
        stepped = batch.step(actions)
        assert data_equivalence(stepped, singles.step(actions), exact=True)
        assert np.array_equal(batch.action_masks(), stepped[4]["action_mask"])
        ends += (stepped[2] | stepped[3]).sum()
    assert ends >= 3
    only = np.array([False, True, False])
    observations = [it.reset(options={"reset_mask": only})[0] for it in (batch, singles)]
    assert np.array_equal(*observations)


@pytest.mark.parametrize("observation", ["grid", "planes"])
@pytest.mark.parametrize("rules", ["classic", "hasbro", "classic reveal=none"])
def test_it_observes_its_view_and_the_return_counts_the_shots(rules, observation):
    env, bot = gymnasium.make(ID, rules=rules, observation=observation), bs.Bot("density", 1)
    first, _ = env.reset(seed=7)
    assert env.game == bs.Game.random(env.rules, seed=7)
    total, terminated = 0, False
    while not terminated:
        seen, reward, terminated, _, info = env.step(env.rules.action(bot.shoot(env.view)))
        total += reward
        assert np.array_equal(seen, getattr(env.view, observation))
        assert np.array_equal(info["action_mask"], env.view.mask.ravel())
        assert np.array_equal(env.action_masks(), env.view.mask.ravel())
    assert total == -len(env.view.reports)
    assert np.array_equal(first, getattr(bs.View(env.rules), observation))


@pytest.mark.parametrize("opponent", [None, "hunt"])
def test_a_repeat_wastes_a_step_until_the_episode_is_cut_off(opponent):
    env = gymnasium.make(ID, rules=SMALL, opponent=opponent)
    env.reset(seed=1)
    steps = [env.step(0)[1:4] for _ in range(101)]
    assert steps[1:] == [(-1, False, False)] * 98 + [(-1, False, True), (0, False, True)]
    assert len(env.view.reports) == 1


def test_a_volley_tells_nothing_until_it_is_whole():
    env = gymnasium.make(ID, rules=VOLLEYS, rewards={"step": 0, "hit": 1})
    env.reset(seed=1)
    ship = [env.rules.action(cell) for cell in env.game.layout(2).cells]
    for count in 1, 2:
        seen, reward, *_ = env.step(ship[count])
        assert (reward, seen[seen > 0].tolist()) == (0, [bs.Mark.CALLED] * count)
    assert env.step(ship[0])[1] == 3


def test_running_out_of_points_is_worse_than_any_win():
    env = gymnasium.make(ID, rules=f"{SMALL} score=1/-1/-1")
    env.reset()
    assert env.step(0)[1:4] == (-26, True, False)


@pytest.mark.parametrize("clone", COPIES)
@pytest.mark.parametrize("options", VARIANTS)
def test_a_copy_goes_on_as_the_original(clone, options):
    single, batch = gymnasium.make(ID, **options), gymnasium.make_vec(ID, 2, **options)
    for env in single, batch:
        env.reset(seed=3)
        env.action_space.seed(3)
        for _ in range(3):
            twin = clone(env)
            for _ in range(20):
                action = env.action_space.sample()
                assert data_equivalence(env.step(action), twin.step(action))
            assert data_equivalence(env.reset(), twin.reset())
            env.step(env.action_space.sample())


def hidden_fleets(env):
    games = env.games if hasattr(env, "games") else [env.game]
    return [str(game.layout(2)) for game in games]


@pytest.mark.parametrize("make", [gymnasium.make, partial(gymnasium.make_vec, num_envs=3)])
@pytest.mark.parametrize("options", [{}, {"opponent": "hunt+evasive"}])
def test_setting_the_generator_repeats_the_episodes(make, options):
    env, runs = make(ID, **options), []
    for seed in 1, 1, 2:
        env.np_random = np.random.default_rng(seed)
        runs.append([(env.reset(), hidden_fleets(env))[1] for _ in range(3)])
    assert runs[0] == runs[1] != runs[2]
    assert runs[0][0] != runs[0][1] and env.np_random_seed == -1


FLEETS = ["A1-A3 B1-B2", "C1-C3 E1-E2", "A5-C5 E4-E5"]


@pytest.mark.parametrize("opponent", [None, "hard", Borrower])
def test_listed_fleets_are_taken_in_turn(opponent):
    env = gymnasium.make(ID, rules=SMALL, opponent=opponent, placer=FLEETS)
    met = []
    for seed in None, None, None, None, 5, None:
        env.reset(seed=seed)
        met += hidden_fleets(env)
    assert met == [FLEETS[index] for index in (0, 1, 2, 0, 2, 0)]
    batch = gymnasium.make_vec(ID, 4, rules=SMALL, opponent=opponent, placer=iter(FLEETS))
    batch.reset()
    assert hidden_fleets(batch) == [*FLEETS, FLEETS[0]]


@pytest.mark.parametrize("make", [gymnasium.make, partial(gymnasium.make_vec, num_envs=2)])
@pytest.mark.parametrize("options", [{}, {"placer": FLEETS[1:]}, {"opponent": "hard"}])
def test_a_reset_takes_a_fleet_and_warns_of_other_options(make, options):
    env = make(ID, rules=SMALL, **options)
    env.reset(seed=1, options={"layout": FLEETS[0]})
    assert set(hidden_fleets(env)) == {FLEETS[0]}
    with pytest.raises(bs.BattleshipError, match="overlap"):
        env.reset(seed=2, options={"layout": "A1-A3 A1-A2"})
    assert (set(hidden_fleets(env)), env.np_random_seed) == ({FLEETS[0]}, 1)
    with pytest.warns(UserWarning, match="'fleet'; it takes 'layout'"):
        env.reset(options={"fleet": FLEETS[0]})
    assert FLEETS[0] not in hidden_fleets(env)


def test_it_renders_no_hidden_ship():
    frames = []
    for mode in "ansi", "rgb_array":
        env = gymnasium.make(ID, rules="board=3x2 fleet=3", render_mode=mode)
        for seed in range(8):
            env.reset(seed=seed)
            frames.append(env.render())
    assert set(frames[:8]) == {"   1  2  3\nA  .  .  .\nB  .  .  ."}
    assert all(np.array_equal(frame, frames[8]) for frame in frames[8:])
    env.step(0)
    assert env.render().shape == (56, 84, 3) and not np.array_equal(env.render(), frames[8])


@pytest.mark.parametrize("actions", [[0, 100], [0, -1], [0], [0.5, 1], [[0, 1]], None])
def test_bad_actions_are_refused_before_any_is_played(actions):
    batch = gymnasium.make_vec(ID, 2)
    batch.reset(seed=1)
    with pytest.raises((TypeError, bs.BattleshipError), match="action"):
        batch.step(actions)
    assert batch.action_masks().all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rules": "solo", "opponent": "easy"}, "no opponent"),
        ({"placer": "quadrants"}, "four"),
        ({"observation": "pixels"}, "'grid' or 'planes'"),
        ({"rewards": {"sunk": 1}}, "not a reward"),
        ({"placer": []}, "no layout"),
        ({"placer": ["A1-A2"]}, "a position for each ship"),
        ({"opponent": "hunt+edges", "placer": []}, "has a placer already"),
        ({"opponent": Borrower(), "num_envs": 2}, "give the opponent's class"),
        ({"opponent": [Borrower()], "num_envs": 2}, "must have 2 players"),
        ({"num_envs": 10**12}, "num_envs must be from 1"),
    ],
)
def test_bad_settings_are_refused(options, message):
    with pytest.raises(bs.BattleshipError, match=message):
        gymnasium.make_vec(ID, **options)
