import runpy
from pathlib import Path

import numpy as np
import pytest
from helpers import COPIES, SMALL

import battleship_core as bs

VIEW = bs.View(SMALL, ["C3 hit", "C4 miss"])
LARGE = bs.View("classic board=13x11 fleet=cruiser:3,sloop:1", ["C3 hit", "C4 miss"])


@pytest.fixture(params=["listed", "sampled", "large board"])
def found(request):
    if request.param == "sampled":
        return bs.sample_layouts(VIEW, 200, seed=1)
    return bs.layouts(VIEW if request.param == "listed" else LARGE)


def test_a_ship_in_a1_or_a2_makes_a2_certain():
    found = bs.layouts(bs.View("board=4x1 fleet=2"))
    found = found[found.covered(["A1", "A2"]) > 0]
    assert list(map(str, found)) == ["A1-A2", "A2-A3"]
    assert (found.odds.tolist(), str(found.best)) == ([[0.5, 1, 0.5, 0]], "A2")
    assert list(map(str, found.after("A3 hit"))) == ["A2-A3"]


@pytest.mark.parametrize("view", [VIEW, LARGE, VIEW.after("B3 sunk sloop")])
def test_a_listing_has_the_odds_of_the_analysis(view):
    found, analysis = bs.layouts(view), bs.analyze(view)
    assert len(found) == len(set(found)) == analysis.layouts
    assert np.allclose(found.odds, analysis.odds) and analysis.ship_margin == 0
    assert list(found.ship_odds) == list(analysis.ship_odds) == ["cruiser", "sloop"]
    for ship, odds in found.ship_odds.items():
        assert np.allclose(odds, analysis.ship_odds[ship])


@pytest.mark.parametrize("clone", COPIES)
def test_estimated_ship_odds_keep_their_budget(clone):
    analysis = bs.analyze(bs.View("russian board=14x14"), budget=5)
    assert clone(analysis).ship_margin == analysis.ship_margin > 0
    cells = [odds.sum() for odds in analysis.ship_odds.values()]
    assert cells == pytest.approx(list(analysis.view.rules.fleet.values()))


def test_every_answer_is_that_of_the_layouts(found):
    grids = np.array([layout.grid for layout in found])
    assert np.array_equal(found.grids, grids)
    assert np.allclose(found.odds, (grids > 0).mean(axis=0))
    row = np.zeros(grids.shape[1:], bool)
    row[1] = True
    for cells in row, row.tolist(), row.ravel(), np.argwhere(row), 2 * [*np.flatnonzero(row)]:
        assert np.array_equal(found.covered(cells), (grids[:, 1] > 0).sum(axis=1))
    for cell in "B3", (1, 2), bs.Cell(1, 2), found.view.rules.action("B3"):
        assert np.array_equal(found.covered(cell, "cruiser"), grids[:, 1, 2] == 1)
    assert (found.covered([]) - 1 == -1).all()
    for layout, row, column, across in zip(found, *found.positions["cruiser"], strict=True):
        end = bs.Cell(row, column + 2) if across else bs.Cell(row + 2, column)
        assert layout.positions["cruiser"] == f"{bs.Cell(int(row), column)}-{end}"


def test_a_report_keeps_the_layouts_that_would_give_it(found):
    reports = [bs.Game.from_view(found.view, layout).fire(1, "B3") for layout in found]
    assert len(set(reports)) > 1
    for report in set(reports):
        left = found.after(report)
        assert list(left) == [it for it, told in zip(found, reports) if told == report]
        assert (type(left), left.view) == (type(found), found.view.after(report))


@pytest.mark.parametrize("count", [None, 50])
def test_the_answers_to_a_shot_share_out_the_layouts(count):
    view = bs.View("classic board=4x4 fleet=3,2")
    found = bs.sample_layouts(view, count, seed=1) if count else bs.layouts(view)
    hits = found.covered("A1").sum()
    left = [found.after(f"A1 {it}") for it in ("miss", "hit", "sunk ship1", "sunk ship2")]
    assert list(map(len, left)) == [len(found) - hits, hits, 0, 0]
    assert (type(left[2]), left[2].view) == (type(found), view)


def test_arithmetic_on_the_largest_board_does_not_overflow():
    found = bs.layouts(bs.View("classic board=26x26 fleet=ship:1"))
    row, column, _ = found.positions["ship"]
    assert sorted(row * 26 + column) == list(range(676))
    fleet = ",".join(["26"] * 6)
    layout = bs.Layout(f"board=26x26 fleet={fleet}", [f"{it}1-{it}26" for it in "ABCDEF"])
    counts = bs.Samples([layout], True).covered(np.ones((26, 26), bool))
    assert (counts.tolist(), (counts * 100).tolist()) == ([156], [15600])


@pytest.mark.parametrize("size", range(4))
def test_arrays_of_rows_and_columns_do_not_pass_for_cells(size):
    found = bs.layouts(bs.View("classic board=4x4 fleet=3,2"))
    mask = np.zeros((4, 4), bool)
    mask[0, 1 : 1 + size] = True
    for cells in np.where(mask), np.nonzero(mask.ravel()):
        with pytest.raises(TypeError, match="pass the mask itself"):
            found.covered(cells)
    for cells in mask, list(np.argwhere(mask)):
        assert np.array_equal(found.covered(cells), (found.grids[:, mask] > 0).sum(axis=1))


def test_it_is_indexed_as_a_list_is(found):
    plain = list(found)
    for key in 0, -1, np.int8(3), np.array(-2), -len(plain):
        assert found[key] == plain[key] and found[key] in found
    for key in np.s_[2:9, ::-1, -3:, 5:2, ::7, 10**30 :, 9 : 2 : -(10**30)]:
        assert (list(found[key]), type(found[key])) == (plain[key], type(found))
    for key in len(plain), -len(plain) - 1, 10**30:
        with pytest.raises(IndexError):
            found[key]
    assert list(found.take([-1, 0, 0])) == [plain[-1], plain[0], plain[0]]
    mask = np.arange(2 * len(plain))[::2] % 4 == 0
    assert list(found[mask]) == list(found[mask.tolist()]) == plain[::2]
    assert plain[0] not in found[:0] and "A1" not in found


@pytest.mark.parametrize(
    ("ask", "error", "message"),
    [
        (lambda it: it[np.ones(3, bool)], bs.BattleshipError, "a value for each layout"),
        (lambda it: it[it.odds > 0], bs.BattleshipError, "not shape"),
        (lambda it: it[it.covered(["A1"])], TypeError, "must be boolean, not int16"),
        (lambda it: it[np.True_], TypeError, "not bool"),
        (lambda it: it["cruiser"], TypeError, "not str"),
        (lambda it: it.take([len(it)]), IndexError, "out of range"),
        (lambda it: it.take(np.array([2**64 - 1])), IndexError, "out of range"),
        (lambda it: it.take([0.5]), TypeError, "integers"),
        (lambda it: it.covered(["Z1"]), bs.BattleshipError, "off the board"),
        (lambda it: it.covered(np.ones((2, 2), bool)), bs.BattleshipError, "board's shape"),
        (lambda it: it.covered(it.view.mask.ravel().astype(int)), TypeError, "must be boolean"),
        (lambda it: it.covered(["A1"], "slop"), bs.BattleshipError, "sloop"),
        (lambda it: it.positions["slop"], KeyError, "cruiser, sloop"),
        (lambda it: it.after("C3 miss"), bs.BattleshipError, "already been fired at"),
        (lambda it: it.after(["A1 hit", "A2 miss"]), bs.BattleshipError, "one report at a time"),
        (lambda it: it.view.after(("A1 hit",)), bs.BattleshipError, "one report at a time"),
        (lambda it: it.after("A1 hit, A2 miss"), bs.BattleshipError, "neither a result"),
        (lambda it: it.after(""), bs.BattleshipError, "neither a result nor a cell"),
    ],
)
def test_a_bad_question_names_its_cause(found, ask, error, message):
    with pytest.raises(error, match=message):
        ask(found)


def test_narrowing_may_leave_nothing(found):
    nothing = found[found.covered("C3") == 0]
    assert not nothing and nothing.best is None and not nothing.odds.any()
    assert nothing.grids.shape == (0, *found.odds.shape) and not nothing.positions["sloop"].row.size
    assert len(nothing[[]].after("A1 miss").take([]).sample(0)) == 0
    with pytest.raises(bs.BattleshipError, match="no layout left"):
        nothing.sample(1)


def test_samples_are_drawn_evenly(found):
    few = found[:4]
    drawn = few.sample(2000, seed=1)
    assert drawn == few.sample(2000, seed=1) != few.sample(2000, seed=2)
    assert set(drawn) == set(few) and np.allclose(drawn.odds, few.odds, atol=0.05)


@pytest.mark.parametrize("clone", COPIES)
def test_it_can_be_copied(found, clone):
    for some in found.after("A1 miss")[::-3], found[:0]:
        twin = clone(some)
        assert (twin, twin.view, type(twin)) == (some, some.view, type(some))
        assert twin != found and np.array_equal(twin.odds, some.odds)


def test_samples_stay_a_list_whose_answers_follow_its_changes():
    samples = bs.sample_layouts(VIEW, 5, seed=1)
    assert isinstance(samples, list) and len(samples.covered("C3")) == 5
    samples[:] = [samples[0]]
    assert np.array_equal(samples.odds, samples[0].grid > 0)
    samples.append(bs.Layout(SMALL, "A1-A3 B1-B2"))
    assert len(samples.grids) == 2
    with pytest.raises(bs.BattleshipError, match="index 1 does not fit"):
        samples.covered("C3")
    assert bs.Samples(samples, True).covered("C3").tolist() == [1, 0]


@pytest.mark.parametrize(
    ("view", "limit", "kind", "message"),
    [
        (bs.View(), None, "too_many", "more than 40000000 layouts; .* sample_layouts"),
        (VIEW, 5, "too_many", "more than 5 layouts"),
        (VIEW, 0, "invalid_argument", "limit must be from 1"),
        (bs.View("board=2x2 fleet=2", ["A1 miss", "B2 miss"]), None, "impossible", "B2 miss"),
    ],
)
def test_what_cannot_be_listed_is_refused(view, limit, kind, message):
    with pytest.raises(bs.BattleshipError, match=message) as caught:
        bs.layouts(view, limit=limit)
    assert caught.value.kind == kind


def test_the_examples_questions_save_shots(capsys):
    runpy.run_path(Path(__file__).parents[1] / "examples" / "questions.py")["main"](games=8)
    *_, saved, _, _ = capsys.readouterr().out.split()
    assert float(saved) > 1
