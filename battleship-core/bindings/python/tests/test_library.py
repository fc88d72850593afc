import itertools
import json
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import COPIES, SMALL, play, played

import battleship_core as bs


def placed():
    game = bs.Game(SMALL, seed=1)
    game.place_fleet(1, "A1-A3 C1-C2")
    game.place(2, "cruiser", "A5-C5")
    game.place(2, "sloop", "E1-E2")
    game.start()
    return game


def test_rules_from_keywords_are_those_from_text():
    rules = bs.Rules(
        "standard", board=(8, 6), fleet={"big": 4, "wee": 2}, touching=False, score=None
    )
    assert rules == bs.Rules("board=8x6 fleet=big:4,wee:2 touching=no score=off")
    assert (rules.shape, rules.fleet, rules.score) == ((6, 8), {"big": 4, "wee": 2}, None)
    assert bs.Rules(fleet=[3, 2], score=(9, 0, -1)) == bs.Rules("fleet=3,2 score=9/0/-1")
    assert eval(repr(rules), vars(bs)) == rules


def test_every_form_of_a_cell_means_the_same():
    rules = bs.Rules("board=26x25")
    for action in range(26 * 25):
        cell = rules.cell(action)
        assert cell == divmod(action, 26)
        forms = [cell, str(cell), list(cell), np.array(cell), np.int16(action), np.array(action)]
        assert {rules.action(form) for form in forms} == {action}


def test_a_game_is_placed_fought_and_taken_back():
    game = placed()
    assert game.fire(1, "E1") == ((4, 0), "hit", None)
    assert not game.fire(2, (4, 4)).is_hit
    assert str(game.fire(1, 21)) == "E2 sunk sloop"
    view = game.view(1)
    assert view.grid[4].tolist() == [bs.Mark.HIT, bs.Mark.SUNK, 0, 0, 0]
    assert view.wreckage == view.hits == [(4, 0), (4, 1)]
    assert view.status == {"cruiser": (3, False, None), "sloop": (2, True, 0)}
    assert np.argwhere(view.planes[5:]).tolist() == [[1, 4, 1]]
    assert game.undo() == (1, view.reports[-1])
    assert (len(view.reports), len(game.history)) == (2, 2)
    game.resign(1)
    assert (game.phase, game.winner, game.ending) == ("over", 2, "resigned")
    assert (game.reopen(), game.turn) == ("resigned", 1)


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (lambda game: game.fire(2, "A1"), "it is not player 2's turn"),
        (lambda game: game.fire(1, "F1"), "F1 is off the board, which ends at E5"),
        (lambda game: game.fire(1, -1), "an action must be from 0 to 24, not -1"),
        (lambda game: game.fire(3, "A1"), "player must be from 1 to 2"),
        (lambda game: game.fire_volley(1, ["A1", "A2"]), "call 1 cell at once, not 2"),
        (lambda game: game.fire_volley(1, itertools.repeat(0)), "25 items at most"),
        (lambda game: game.place(1, "slop", "E1-E2"), "sloop"),
        (lambda game: game.start(), "already started"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(act, message):
    game = placed()
    with pytest.raises(bs.BattleshipError, match=message):
        act(game)
    assert game == placed()


def test_a_fleet_stays_hidden_until_the_end():
    game = placed()
    seen, watched = game.perspective(1), game.spectator()
    assert seen.positions == {"cruiser": "A1-A3", "sloop": "C1-C2"}
    assert (seen.opponent_layout, watched.layout(2)) == (None, None)
    assert [it.draw().count("S") for it in (watched, seen, game)] == [0, 5, 10]
    game.forfeit(2)
    assert game.perspective(1).opponent_layout == game.spectator().layout(2) == game.layout(2)


def test_legal_positions_leave_room_for_the_rest():
    game = bs.Game("board=3x3 fleet=3,3 touching=no")
    found = {f"{start}-{end}" for start, end in game.legal_positions(1, "ship1")}
    assert found == {"A1-A3", "C1-C3", "A1-C1", "A3-C3"}


def test_a_legal_position_can_be_placed_alone_or_in_a_list():
    game = bs.Game("board=3x3 fleet=3,2")
    position = game.legal_positions(1, "ship1")[0]
    game.place(1, "ship1", position)
    assert game.perspective(1).positions == {"ship1": "A1-A3", "ship2": None}
    game.place_fleet(2, [position, "B1-C1"])
    assert str(game.layout(2)) == "A1-A3 B1-C1"


def test_a_forfeit_that_is_only_a_note_ends_the_game():
    record = str(bs.Record(played("classic", turns=2), {"forfeit": "player 1 (stall): no answer"}))
    assert bs.Game.parse(record).winner == bs.Record.parse(record).game.winner == 2


@pytest.mark.parametrize("preset", bs.PRESETS)
def test_text_and_json_read_back(preset):
    game = played(preset, turns=9)
    for value in game, game.view(1), bs.Record(game, {"event": "round #2\n"}):
        assert type(value).parse(str(value)) == value
    for value in game, game.rules, game.view(1), game.perspective(2), game.spectator():
        assert type(value).from_json(value.to_json()) == value
    assert bs.View(game.rules, game.view(1).reports) == game.view(1)


@pytest.mark.parametrize("clone", COPIES)
def test_values_can_be_copied(clone):
    game = played(SMALL, turns=6)
    estimate = bs.analyze(bs.View("russian"), budget=5)
    values = [game, bs.Game(seed=2), game.rules, game.view(1), game.perspective(1), game.history]
    values += [game.spectator(), game.layout(1), bs.Record(game, {"a": "b"}), estimate]
    values += [bs.sample_layouts(game.view(1), 2)]
    assert clone(values) == values
    assert play(clone(game), bs.Bot("hunt")) != game
    assert clone(bs.BattleshipError("why")).args == ("why",)


@pytest.mark.parametrize("clone", COPIES)
@pytest.mark.parametrize("name", ["expert", "hunt+evasive", "learner+evasive", "spy-easy"])
def test_a_copy_of_a_bot_goes_on_as_it_would_have(clone, name):
    bot = bs.Bot(name, seed=3)
    for seed in range(3):
        bot.learn(played(seed=seed), 1)
        bot.new_game()
    twin = clone(bot)
    assert twin.place("classic") == bot.place("classic")
    assert play(bs.Game.random(seed=9), twin) == play(bs.Game.random(seed=9), bot)


@pytest.mark.parametrize("clone", COPIES)
def test_evasive_can_be_copied_after_any_number_of_games(clone):
    bot, fresh = bs.Bot("hunt+evasive", seed=3), bs.Bot("hunt+evasive", seed=3)
    for seed in range(300):
        bot.learn(played(SMALL, seed=seed), 1)
    twin = clone(bot)
    assert len(pickle.dumps(bot)) < 1000
    for it in bot, twin:
        it.learn(played(SMALL), 2)
    fleets = [[(it.new_game(), it.place(SMALL)) for _ in range(9)] for it in (bot, twin, fresh)]
    assert fleets[0] == fleets[1] != fleets[2]


def test_a_bot_keeps_its_memory_as_text():
    bot = bs.Bot("expert")
    bot.learn(played(), 1)
    assert bs.Bot("expert", memory=bot.memory).memory == bot.memory != bs.Bot("expert").memory


def test_odds_are_those_of_the_layouts():
    assert bs.analyze(bs.View()).layouts == 30_093_975_536
    view = bs.View("board=3x3 fleet=2", ["A1 miss", "A2 hit"])
    analysis = bs.analyze(view)
    assert analysis.odds.tolist() == [[0, 1, 0.5], [0, 0.5, 0], [0, 0, 0]]
    assert (analysis.layouts, analysis.best, analysis.margin) == (2, (0, 2), 0)
    assert json.loads(analysis.to_json())["odds"] == analysis.odds.tolist()
    samples = bs.sample_layouts(view, 2000, seed=1)
    assert samples.is_uniform
    assert np.allclose((samples.grids > 0).mean(axis=0), analysis.odds, atol=0.05)
    assert bs.Game.from_view(view, samples[0]).view(1).reports == view.reports
    with pytest.raises(bs.BattleshipError, match="is impossible"):
        bs.analyze(view.after("A3 miss").after("B2 miss"))


@pytest.mark.parametrize(
    "rules", [SMALL, f"{SMALL} turn=shots:3 volley=yes", f"{SMALL} score=3/-1/-1"]
)
def test_a_data_set_holds_each_position_with_its_odds(rules):
    data = bs.dataset(40, rules, seed=5, threads=3)
    assert data.views == bs.dataset(40, rules, seed=5, threads=1).views
    assert len({len(view.reports) for view in data.views}) > 2
    for index, view in enumerate(data.views):
        assert len(view.reports) % (3 if view.rules.volley else 1) == 0
        assert np.array_equal(data.observations[index], view.grid)
        assert np.array_equal(data.odds[index], bs.analyze(view).odds)
    assert (data.odds[data.fleets > 0] > 0).all() and not data.margins.any()


def test_boards_draw_themselves():
    view = bs.View("board=3x2 fleet=2", ["A1 miss", "B2 hit"])
    assert view.draw() == "   1  2  3\nA  o  .  .\nB  .  x  ."
    game = played(SMALL, turns=8)
    drawn = [(bs.analyze(view), 6), (view, 6), (game.layout(1), 25)]
    drawn += [(game, 50), (game.perspective(1), 50), (game.spectator(), 50)]
    for value, cells in drawn:
        svg = ElementTree.fromstring(value._repr_svg_())
        assert len(svg.findall(".//{*}title")) == cells
