import itertools
from types import SimpleNamespace

import pytest
from helpers import SMALL, Borrower, first_untried, untimed

import battleship_core as bs


@pytest.mark.parametrize("run", [bs.bench, bs.duel])
@pytest.mark.parametrize("rules", [SMALL, f"{SMALL} turn=shots:3 volley=yes"])
def test_a_class_gets_the_seeds_and_views_of_a_built_in_player(run, rules):
    options = {"rules": rules, "seed": 2, "match_length": 4}
    own = run({"hunt": Borrower, "random": "random"}, 40, **options)
    assert untimed(own) == untimed(run(["hunt", bs.Bot("random")], 40, **options))


def test_one_object_cannot_follow_both_sides_of_a_duel():
    player = Borrower()
    for players in {"x": player, "y": player}, iter([player, "hunt", player]):
        with pytest.raises(bs.BattleshipError, match="an object for each side"):
            bs.duel(players, 2)
    assert not hasattr(player, "bot")


@pytest.mark.parametrize(
    ("run", "player", "twin"),
    [
        (bs.duel, first_untried, lambda view: view.untried[0]),
        (bs.duel, SimpleNamespace(shoot=first_untried), first_untried),
        (bs.duel, Borrower, "hunt"),
        (bs.duel, bs.Bot("hunt"), "hunt"),
        (bs.bench, Borrower(), "hunt"),
    ],
)
def test_a_player_may_enter_twice_where_no_games_are_mixed(run, player, twin):
    twice, apart = (run({"x": player, "y": it}, 20, rules=SMALL, seed=1) for it in (player, twin))
    assert untimed(twice) == untimed(apart)


def test_a_function_is_ranked_on_listed_fleets():
    run = bs.bench(first_untried, 4, rules=SMALL, placer=["A1-A3 B1-B2", "A1-A3 B3-B4"])
    assert (run["players"], run["results"][0]["mean"]) == (["first_untried"], 8)


def test_a_player_places_and_hears_how_each_game_went():
    calls = []

    class Keen:
        shoot = staticmethod(first_untried)

        def new_match(self):
            calls.append("match")

        def place(self, rules):
            return "A1-A3 B1-B2"

        def game_over(self, debrief):
            calls.append((debrief.won, str(debrief.opponent_layout)))

    class Hidden:
        shoot = staticmethod(first_untried)

        def place(self, rules):
            return bs.Layout(rules, "E1-E3 D1-D2")

    bs.duel([Keen(), Hidden], 4, rules=SMALL, match_length=2)
    assert calls == ["match", (False, "E1-E3 D1-D2"), (False, "E1-E3 D1-D2")] * 2


@pytest.mark.parametrize(
    "method", ["shoot", "volley", "place", "new_match", "new_game", "game_over"]
)
@pytest.mark.parametrize(
    "error", [KeyError("mine"), bs.BattleshipError("mine"), KeyboardInterrupt()]
)
def test_an_exception_comes_out_as_itself(method, error):
    calls = []

    def fail(*_):
        calls.append(method)
        raise error

    player = Borrower()
    setattr(player, method, fail)
    with pytest.raises(type(error)) as caught:
        bs.duel([player, "hunt"], rules="volley")
    assert caught.value is error and calls == [method]


def test_so_does_one_from_a_generator():
    player = Borrower()
    player.volley = lambda view, count: (1 // 0 for _ in range(count))
    with pytest.raises(ZeroDivisionError):
        bs.bench(player, rules="volley")


@pytest.mark.parametrize(
    ("answer", "cause"), [("A1", "already been fired at"), (25, "from 0 to 24"), (None, "NoneType")]
)
def test_a_wrong_answer_forfeits_with_a_warning(answer, cause):
    with pytest.warns(RuntimeWarning, match=f'"clumsy" forfeited game 0: .*{cause}'):
        run = bs.bench({"clumsy": lambda view: answer}, 3, rules=SMALL)
    assert run["results"][0]["mean"] == 25


def test_a_sequential_test_stops_at_the_same_game_everywhere():
    runs = [bs.duel(["random", "hunt"], sprt=True, seed=1, threads=n) for n in (1, 4)]
    runs.append(bs.duel({"random": "random", "hunt": Borrower}, sprt=True, seed=1))
    assert untimed(runs[0]) == untimed(runs[1]) == untimed(runs[2])
    assert runs[0]["games"] < 1000


def test_a_sequential_test_has_the_limit_of_the_command():
    totals = []
    bs.duel(["random", "hunt"], sprt=True, seed=1, progress=lambda _, total: totals.append(total))
    assert totals[-1] == 1_000_000


def test_a_run_without_a_seed_says_which_it_took():
    run = bs.bench("hunt", 20)
    assert untimed(bs.bench("hunt", 20, seed=run["seed"])) == untimed(run)


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (["densty"], {}, "density"),
        ([], {}, "1 to 256 players"),
        (itertools.repeat("hunt"), {}, "256 players at most"),
        (["hunt"], {"games": 0}, "games must be from 1"),
        (["hunt"], {"placer": "quadrants"}, "four"),
        (["hunt"], {"placer": ["A1-A2"]}, "a position for each ship"),
    ],
)
def test_a_bad_run_is_refused(players, options, message):
    with pytest.raises(bs.BattleshipError, match=message):
        bs.bench(players, **options)
