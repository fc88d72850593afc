"""Trains MaskablePPO on a small board, and ranks it among the built-in shooters.

pip install sb3-contrib
python examples/train_ppo.py
"""

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import battleship_core as bs

RULES = "classic board=5x5 fleet=3,2"
STEPS = 400_000


def make_env() -> gymnasium.Env[object, object]:
    # A reward for each hit, with a short horizon, is learnt far sooner than the count of shots.
    return gymnasium.make(
        "Battleship-v0", rules=RULES, observation="planes", rewards={"step": 0, "hit": 1}
    )


def main() -> None:
    torch.set_num_threads(1)
    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([make_env] * 64),
        n_steps=32,
        batch_size=256,
        n_epochs=4,
        gamma=0.5,
        learning_rate=2e-3,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=1,
        device="cpu",
    )
    model.learn(STEPS)

    def ppo(view: bs.View) -> int:
        action, _ = model.predict(view.planes, action_masks=view.mask.ravel(), deterministic=True)
        return int(action)

    run = bs.bench(
        [ppo, "random", "hunt", "parity", "density", "admiral"], 2000, rules=RULES, seed=1
    )
    for row in sorted(run["results"], key=lambda row: row["mean"]):
        print(f"{row['player']:10}{row['mean']:6.2f} ± {row['stderr']:.2f} shots")


if __name__ == "__main__":
    main()
