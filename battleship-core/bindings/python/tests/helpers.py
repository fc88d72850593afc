import copy
import pickle

import battleship_core as bs

SMALL = "classic board=5x5 fleet=cruiser:3,sloop:2"
COPIES = [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


def play(game, bot, turns=1000):
    for _ in range(turns):
        if game.turn:
            game.fire_volley(game.turn, bot.choose(game))
    return game


def played(rules="classic", turns=1000, seed=7):
    return play(bs.Game.random(rules, seed), bs.Bot("hunt", 1), turns)


def first_untried(view):
    return view.untried[0]


def untimed(results):
    return {key: value for key, value in results.items() if key != "timing"}


class Borrower:
    """Plays as `hunt` does, through the Python interface."""

    def new_game(self, seed):
        self.bot = bs.Bot("hunt", seed)

    def shoot(self, view):
        return self.bot.shoot(view)
