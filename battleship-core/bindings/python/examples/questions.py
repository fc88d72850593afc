"""An agent that asks the most informative yes-or-no questions, and the shots that they save it.

python examples/questions.py
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

import battleship_core as bs

VIEW = bs.View("classic board=6x6 fleet=red:4,green:3,blue:2")
Found = bs.Layouts | bs.Samples


def is_across(ship: str, found: Found) -> NDArray[np.bool_]:
    return found.positions[ship].across


def is_within(ship: str, cells: list[bs.Cell], found: Found) -> NDArray[np.bool_]:
    return found.covered(cells, ship) > 0


# A question gives its answer for each layout.
QUESTIONS: dict[str, Callable[[Found], NDArray[np.bool_]]] = {}
for ship in VIEW.rules.fleet:
    QUESTIONS[f"Is {ship} across?"] = partial(is_across, ship)
    for line in range(5):
        above = [cell for cell in VIEW.untried if cell.row <= line]
        left = [cell for cell in VIEW.untried if cell.column <= line]
        QUESTIONS[f"Is any of {ship} in A1-{above[-1]}?"] = partial(is_within, ship, above)
        QUESTIONS[f"Is any of {ship} in A1-{left[-1]}?"] = partial(is_within, ship, left)


def best_question(found: Found) -> str:
    """A true answer tells most when yes and no are equally likely."""
    return min(QUESTIONS, key=lambda text: abs(QUESTIONS[text](found).mean() - 0.5))


def shots(found: Found, secret: bs.Samples, questions: int) -> int:
    """Asks its questions about the one layout of `secret`, then fires at the likeliest cells."""
    for _ in range(questions):
        ask = QUESTIONS[best_question(found)]
        found = found[ask(found) == ask(secret)[0]]
    game = bs.Game.from_view(VIEW, secret[0])
    while cell := found.best:
        found = found.after(game.fire(1, cell))
    return len(game.history)


def main(games: int = 500) -> None:
    found = bs.layouts(VIEW)
    print(f"{len(found):,} layouts. {best_question(found)}")
    secrets = [found.sample(1, seed=seed) for seed in range(games)]
    unaided = np.array([shots(found, secret, 0) for secret in secrets])
    print(f"0 questions: {unaided.mean():.2f} shots")
    for questions in 2, 4, 8:
        saved = unaided - [shots(found, secret, questions) for secret in secrets]
        error = saved.std(ddof=1) / np.sqrt(games)
        print(f"{questions} questions save {saved.mean():.2f} ± {error:.2f}")


if __name__ == "__main__":
    main()
