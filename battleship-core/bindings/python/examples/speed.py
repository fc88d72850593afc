"""Steps a CPU-second with random actions, beside POPGym's BattleshipMedium in the same run.

pip install popgym
python examples/speed.py
"""

import time
from collections.abc import Callable, Sequence
from typing import Any

import gymnasium
import numpy as np
from popgym.envs.battleship import BattleshipMedium

ID = "battleship_core:Battleship-v0"
GAMES, CELLS, ROUNDS = 1024, 100, 7


def shuffles(rng: np.random.Generator, count: int) -> Any:
    """`count` random orders of the cells. No shot repeats, so games end as often as they can."""
    return rng.permuted(np.tile(np.arange(CELLS), (count, 1)), axis=1)


def single(env: gymnasium.Env[Any, Any], orders: Sequence[Sequence[object]]) -> int:
    """Plays an episode for each order, and returns the steps taken."""
    steps = 0
    for order in orders:
        env.reset()
        for action in order:
            steps += 1
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                break
    return steps


def batched(envs: gymnasium.vector.VectorEnv[Any, Any, Any], actions: Sequence[object]) -> int:
    """Takes a step for each row of actions, and returns the steps taken."""
    for row in actions:
        envs.step(row)
    return len(actions) * envs.num_envs


def main() -> None:
    rng = np.random.default_rng(1)
    popgym, one, many = BattleshipMedium(), gymnasium.make(ID), gymnasium.make_vec(ID, GAMES)
    for env in popgym, one, many:
        env.reset(seed=1)
    orders = shuffles(rng, 1000).tolist()
    pairs = [[divmod(action, 10) for action in order] for order in orders]
    # Each game goes round its own order, so any 100 steps in a row try every cell.
    rows = list(np.ascontiguousarray(shuffles(rng, GAMES).T)) * 30
    trials: dict[str, Callable[[], int]] = {
        "POPGym BattleshipMedium": lambda: single(popgym, pairs),
        "Battleship-v0": lambda: single(one, orders),
        f"Battleship-v0, {GAMES} games": lambda: batched(many, rows),
    }

    rates: dict[str, list[float]] = {name: [] for name in trials}
    for _ in range(ROUNDS):
        for name, trial in trials.items():
            started = time.process_time()
            rates[name].append(trial() / (time.process_time() - started))
    medians = {name: float(np.median(each)) for name, each in rates.items()}
    for name, rate in medians.items():
        print(f"{name:28}{rate:12,.0f} steps/s{rate / medians['POPGym BattleshipMedium']:8.1f}x")


if __name__ == "__main__":
    main()
