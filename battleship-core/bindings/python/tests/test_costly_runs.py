"""`on_game` and `checkpoint`: nothing that was finished is lost."""

import time
import warnings
from functools import partial

import pytest
from helpers import SMALL, Borrower, first_untried, untimed

import battleship_core as bs

OPTIONS = {"rules": SMALL, "seed": 2}


def index_of(record):
    return int(record.notes["source"].rpartition(" ")[2])


class Tiring(Borrower):
    """It raises in the game after so many."""

    def __init__(self, games):
        self.games = games

    def new_game(self, seed):
        super().new_game(seed)
        self.games -= 1

    def shoot(self, view):
        if self.games < 0:
            raise ConnectionError
        return super().shoot(view)


@pytest.mark.parametrize("player", ["hunt", Borrower])
def test_every_game_is_handed_over_with_its_players(player):
    records = []
    run = bs.duel({"a": player, "b": "random"}, 30, on_game=records.append, **OPTIONS)
    assert untimed(run) == untimed(bs.duel({"a": "hunt", "b": "random"}, 30, **OPTIONS))
    assert list(map(index_of, records)) == list(range(30))
    winners = [record.notes[f"player{record.game.winner}"] for record in records]
    assert [winners.count(name) for name in "ab"] == run["pairs"][0]["wins"]


def test_a_forfeit_is_handed_over_with_its_cause():
    records = []
    with pytest.warns(RuntimeWarning):
        bs.bench({"clumsy": lambda view: "A1"}, 1, on_game=records.append, **OPTIONS)
    assert records[0].notes == {
        "source": "bench with seed 2, index 0",
        "player1": "clumsy",
        "player2": "uniform",
        "forfeit": "player 1 (illegal): A1 has already been fired at",
    }


@pytest.mark.parametrize("run", [bs.bench, bs.duel])
@pytest.mark.parametrize(("match_length", "played_again"), [(1, 0), (4, 2)])
def test_a_run_carries_on_after_an_exception(tmp_path, run, match_length, played_again):
    records, path = [], tmp_path / "run.txt"
    options = {"rules": SMALL, "match_length": match_length}
    kept = {"checkpoint": path, "on_game": records.append, **options}
    with pytest.raises(ConnectionError):
        run({"mine": Tiring(70), "theirs": "random"}, 100, seed=2, **kept)
    assert sum("mine" in record.notes.values() for record in records) == 70
    resumed = run({"mine": Tiring(30 + played_again), "theirs": "random"}, 100, **kept)
    unbroken = run({"mine": Borrower, "theirs": "random"}, 100, seed=2, **options)
    assert untimed(resumed) == untimed(unbroken)
    total = 200 if run is bs.bench else 100
    assert set(map(index_of, records)) == set(range(total))
    assert untimed(run({"mine": Tiring(0), "theirs": "random"}, 100, **kept)) == untimed(unbroken)
    assert len(records) == total + played_again and list(tmp_path.iterdir()) == [path]


def test_a_game_that_on_game_failed_to_take_is_handed_over_again(tmp_path):
    taken = []

    def take(record):
        taken.append(index_of(record))
        if len(taken) == 6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        bs.bench("hunt", 8, checkpoint=tmp_path / "run", on_game=take)
    bs.bench("hunt", 8, checkpoint=tmp_path / "run", on_game=take)
    assert taken == [0, 1, 2, 3, 4, 5, 5, 6, 7]


def test_a_game_counts_though_game_over_raises(tmp_path):
    records, player = [], Borrower()
    player.game_over = lambda debrief: 1 // 0
    kept = {"checkpoint": tmp_path / "run", "on_game": records.append}
    with pytest.raises(ZeroDivisionError):
        bs.bench({"mine": player}, 2, **kept)
    bs.bench({"mine": Borrower}, 2, **kept)
    assert list(map(index_of, records)) == [0, 1]


def test_built_in_players_carry_on_from_where_they_were_stopped(tmp_path):
    def stop(done, total):
        if done > 100:
            raise InterruptedError(done)

    kept = {"checkpoint": str(tmp_path / "run"), "rules": SMALL}
    with pytest.raises(InterruptedError):
        bs.bench("hunt", 10**9, progress=stop, threads=2, **kept)
    records = []
    with pytest.raises(ZeroDivisionError):
        bs.bench("hunt", 10**9, on_game=lambda it: records.append(it) or 1 // 0, **kept)
    assert index_of(records[0]) > 0


def test_it_is_saved_while_a_player_thinks(tmp_path):
    path, texts = tmp_path / "run", []

    class Slow(Borrower):
        def game_over(self, debrief):
            deadline = time.monotonic() + 60
            while texts and path.read_text() == texts[0] and time.monotonic() < deadline:
                time.sleep(0.05)
            texts.append(path.read_text())

    bs.bench(Slow, 2, checkpoint=path, **OPTIONS)
    assert len({*texts, path.read_text()}) == 3


@pytest.mark.parametrize(
    "change", [{"seed": 3}, {"games": 6}, {"hide_fleets": True}, {"players": first_untried}]
)
def test_another_runs_file_is_refused_and_left(tmp_path, change):
    call = {"players": Borrower, "games": 4, "checkpoint": tmp_path / "run", **OPTIONS}
    bs.bench(**call)
    text = call["checkpoint"].read_text()
    with pytest.raises(bs.BattleshipError, match="another run's checkpoint") as caught:
        bs.bench(**call | change)
    assert (caught.value.kind, call["checkpoint"].read_text()) == ("other_run", text)


def test_another_versions_file_is_used_with_a_warning(tmp_path):
    call = {"players": Borrower, "games": 4, "checkpoint": tmp_path / "run", **OPTIONS}
    results = bs.bench(**call)
    call["checkpoint"].write_text(call["checkpoint"].read_text().replace("version ", "version 9"))
    with pytest.warns(RuntimeWarning, match="may differ"):
        assert untimed(bs.bench(**call)) == untimed(results)


@pytest.mark.parametrize("run", [bs.bench, bs.duel])
@pytest.mark.parametrize("player", [lambda view: view.untried[0], partial(first_untried)])
def test_a_checkpoint_warns_of_a_player_with_no_name_of_its_own(tmp_path, run, player):
    with pytest.warns(RuntimeWarning, match="name yours") as caught:
        run([player, "hunt"], 2, checkpoint=tmp_path / "unnamed", **OPTIONS)
    assert [warning.filename for warning in caught] == [__file__]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        run([player, "hunt"], 2, **OPTIONS)
        run({"mine": player, "hunt": "hunt"}, 2, checkpoint=tmp_path / "named", **OPTIONS)


def test_a_file_that_cannot_serve_is_refused_before_play(tmp_path):
    notes = tmp_path / "notes"
    notes.write_bytes(b"mine\xff")
    for path, error, message in [
        (notes, bs.BattleshipError, "not a checkpoint"),
        (tmp_path, bs.BattleshipError, "not a plain file"),
        (tmp_path / "nowhere" / "run", FileNotFoundError, "nowhere"),
        (True, TypeError, "must be a path"),
    ]:
        with pytest.raises(error, match=message):
            bs.bench(Tiring(0), checkpoint=path)
    assert (list(tmp_path.iterdir()), notes.read_bytes()) == ([notes], b"mine\xff")


def test_a_file_serves_one_run_at_a_time(tmp_path):
    def run(_=None):
        bs.bench("hunt", 2, checkpoint=tmp_path / "run", on_game=run)

    with pytest.raises(bs.BattleshipError, match="another run is using it"):
        run()


@pytest.mark.parametrize("run", [bs.bench, bs.duel])
@pytest.mark.parametrize("hidden", [False, True])
def test_fleets_can_stay_hidden(run, hidden):
    shown, player = [], Borrower()
    player.game_over = lambda debrief: shown.append(debrief.opponent_layout is not None)
    results = run([player, "hunt"], 4, hide_fleets=hidden, **OPTIONS)
    assert (shown, results.get("hide_fleets", False)) == ([not hidden] * 4, hidden)
