"""A Battleship bot to start your own from.

It hides its fleet at random, fires beside its hits, and otherwise searches a
checkerboard. docs/bot-protocol.md describes the lines that it reads and writes.

    battleship bench hunt 'cmd:python3 bot.py' --games 1000
"""

from __future__ import annotations

import random
import sys

Cell = tuple[int, int]  # row and column, from 0


def write_cell(cell: Cell) -> str:
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def read_cell(text: str) -> Cell:
    return ord(text[0]) - ord("A"), int(text[1:]) - 1


class Bot:
    """One match. All its chance comes from the seed, so that runs repeat."""

    def __init__(self, seed: int, rules: dict[str, str]) -> None:
        self.dice = random.Random(seed)
        width, height = map(int, rules["board"].split("x"))
        self.cells = [(row, column) for row in range(height) for column in range(width)]
        self.lengths = [int(ship.split(":")[-1]) for ship in rules["fleet"].split(",")]
        self.gap = 0 if rules["touching"] == "yes" else 1
        self.untried: list[Cell] = []  # the next shot is at the end

    def new_game(self) -> None:
        self.untried = self.dice.sample(self.cells, len(self.cells))
        self.untried.sort(key=lambda cell: sum(cell) % 2)

    def place(self) -> str:
        while True:
            ends = self.try_to_place()
            if ends:
                return " ".join(f"{write_cell(a)}-{write_cell(b)}" for a, b in ends)

    def try_to_place(self) -> list[tuple[Cell, Cell]] | None:
        """Return each ship's two ends, or None if one is left without room."""
        free, ends = set(self.cells), []
        near = range(-self.gap, self.gap + 1)
        for length in self.lengths:
            ships = (
                [(row + i * down, column + i * (1 - down)) for i in range(length)]
                for row, column in self.dice.sample(self.cells, len(self.cells))
                for down in self.dice.sample((0, 1), 2)
            )
            ship = next(filter(free.issuperset, ships), None)
            if ship is None:
                return None
            free -= {(r + dr, c + dc) for r, c in ship for dr in near for dc in near}
            ends.append((ship[0], ship[-1]))
        return ends

    def shoot(self) -> str:
        # The cell goes at once, as a volley asks for more before any result.
        return write_cell(self.untried.pop())

    def learn(self, cell: Cell, result: str) -> None:
        if cell in self.untried:  # in a resumed game, it may have chosen another
            self.untried.remove(cell)
        if result == "hit":
            row, column = cell
            # The sort is stable, so this only moves the neighbours to the end.
            self.untried.sort(key=lambda c: abs(c[0] - row) + abs(c[1] - column) == 1)


def main() -> None:
    bot = None
    for line in sys.stdin:
        word, *rest = line.split() or [""]
        if word == "battleship":
            print("ready example", flush=True)
        elif word == "match":
            bot = Bot(int(rest[0]), dict(rule.split("=") for rule in rest[1:]))
        elif word == "quit":
            break
        elif bot is None:
            continue
        elif word == "game":
            bot.new_game()
        elif word == "place":
            print(bot.place(), flush=True)
        elif word == "shoot":
            print(bot.shoot(), flush=True)
        elif word == "result":
            bot.learn(read_cell(rest[0]), rest[1])


if __name__ == "__main__":
    main()
