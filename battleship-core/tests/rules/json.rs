use std::fmt::Debug;

use battleship_core::{
    ByPlayer, Cell, CellSet, Coin, Debrief, Direction, Effect, Evasive, Game, Layout, Memory,
    NamedReport, Perspective, Placer, PlacerKind, Player, Preset, Report, Rules, ShipId,
    ShooterKind, View,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

use crate::{assert_says, battle, cell, rules, ship};

const RULES: &str = "board=4x3 fleet=sloop:2,skiff:1 reveal=sunk turn=streak:3";

fn under_way() -> Game {
    battle(RULES, "A1-A2 C4", "C4 B2 A1 B1 A2")
}

fn placing() -> Game {
    let mut game =
        Game::new(rules("board=4x3 fleet=sloop:2,skiff:1 score=off first=toss"), u64::MAX);
    game.place_randomly(Player::Two).unwrap();
    game.place(Player::One, ship(1), "B2".parse().unwrap()).unwrap();
    game
}

fn finished() -> Game {
    battle("solo board=3x1 fleet=sloop:2 reveal=none", "A1-A2", "A3 A1 A2")
}

#[track_caller]
fn assert_form<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, form: &Value) {
    assert_eq!(&to_value(value).unwrap(), form);
    assert_eq!(&from_value::<T>(form.clone()).unwrap(), value);
}

/// The files are frozen: every later version must read them and write every key in them.
#[track_caller]
fn assert_fixture<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, name: &str) {
    let path = format!("{}/tests/rules/json/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let fixture: Value = std::fs::read_to_string(path).unwrap().parse().unwrap();
    assert_eq!(with_keys_of(&fixture, to_value(value).unwrap()), fixture);
    assert_eq!(with_keys_of(&fixture, json!(from_value::<T>(fixture.clone()).unwrap())), fixture);
    // A client of the first release was not told whether the opponent had placed.
    if name != "perspective-placing" {
        assert_eq!(&from_value::<T>(fixture).unwrap(), value);
    }
}

/// `written` without the keys that have been added since `fixture`.
fn with_keys_of(fixture: &Value, mut written: Value) -> Value {
    if let Some(object) = written.as_object_mut() {
        object.retain(|key, _| fixture.get(key).is_some());
        object.iter_mut().for_each(|(key, part)| *part = with_keys_of(&fixture[key], part.take()));
    }
    written
}

#[test]
fn the_large_forms_are_those_of_the_fixtures() {
    assert_fixture(&rules("skirmish"), "rules");
    assert_fixture(under_way().view(Player::One), "view");
    for (game, name) in [(placing(), "placing"), (under_way(), "battle"), (finished(), "over")] {
        assert_fixture(&game, &format!("game-{name}"));
        assert_fixture(&game.perspective(Player::One), &format!("perspective-{name}"));
    }
}

/// A volley of two is under way, after a sinking that named no ship.
fn in_mid_volley() -> Game {
    let rules =
        "board=4x3 fleet=sloop:2,skiff:1 reveal=sinking touching=no turn=shots:2 volley=yes";
    battle(rules, "A1-A2 C4", "C4 B2 A1")
}

#[test]
fn the_forms_with_volleys_and_concessions_are_those_of_the_fixtures() {
    let [mut resigned, mut forfeited] = [placing(), in_mid_volley()];
    resigned.resign(Player::One).unwrap();
    forfeited.forfeit(Player::Two).unwrap();
    for (game, name) in
        [(in_mid_volley(), "volley"), (resigned, "resigned"), (forfeited, "forfeit")]
    {
        assert_fixture(&game, &format!("game-{name}"));
        assert_fixture(&game.perspective(Player::One), &format!("perspective-{name}"));
        assert_fixture(&game.spectator(), &format!("spectator-{name}"));
    }
}

#[test]
fn a_memory_is_its_line_of_text() {
    let mut memory = Memory::new();
    for game in [finished(), battle("classic board=3x2 fleet=2", "A1-A2", "A1 B3 A2")] {
        memory.add(&Debrief::of(&game, Player::One).unwrap());
    }
    let line = "memory 1; 3x1 / A1-A2 / A3 A1* A2* /; 3x2 / A1-A2 / A1* A2* / B3";
    assert_form(&memory, &json!(line));
}

#[test]
fn the_small_forms_are_frozen_too() {
    let layout: Layout = "A1-A2 C4".parse().unwrap();
    let report = Report::new(cell("B7"), Effect::Sunk(ship(2)));
    assert_form(&layout, &json!(["A1-A2", "C4"]));
    assert_form(&layout.cells(), &json!(["A1", "A2", "C4"]));
    assert_form(&report, &json!({"cell": "B7", "result": "sunk", "ship_id": 2}));
    assert_form(
        &report.named(&Rules::classic()),
        &json!({"cell": "B7", "result": "sunk", "ship": "cruiser"}),
    );
    assert_form(&ByPlayer::new(Player::Two, Player::One), &json!([2, 1]));
    assert_form(&Direction::ALL, &json!(["up", "left", "right", "down"]));
    assert_form(&[Coin::Heads, Coin::Tails], &json!(["heads", "tails"]));
    assert_form(&battleship_core::Ending::Points, &json!("points"));
    let kinds = (Preset::Russian, ShooterKind::Hunt, PlacerKind::Edges);
    assert_form(&kinds, &json!(["russian", "hunt", "edges"]));
}

/// Reads `value` with one part changed.
fn edited<T: Serialize + DeserializeOwned>(
    value: &T,
    path: &str,
    part: Value,
) -> serde_json::Result<T> {
    let mut form = to_value(value).unwrap();
    *form.pointer_mut(path).unwrap() = part;
    from_value(form)
}

#[test]
fn small_values_are_checked_as_they_are_when_built() {
    assert_says(from_value::<Cell>(json!("A27")), "off the board");
    assert_says(from_value::<CellSet>(json!(["A1", "?"])), "is not a cell");
    assert_says(from_value::<Player>(json!(0)), "a player is 1 or 2");
    assert_says(from_value::<ShipId>(json!(32)), "from 0 to 31");
    assert_says(from_value::<Coin>(json!("edge")), "choose from heads, tails");
    assert_says(from_value::<Layout>(json!(["A1-A3", "A2"])), "overlaps");
    assert_says(from_value::<Layout>(json!([])), "from 1 to 32 ships");
    let report = |result, key: &str, ship| json!({"cell": "A1", "result": result, key: ship});
    let unnamed = Report::new(cell("A1"), Effect::SunkUnnamed);
    assert_form(&unnamed, &report("sunk", "ship_id", Value::Null));
    assert_says(from_value::<Report>(report("miss", "ship_id", json!(1))), "has no `ship_id`");
    assert_says(
        from_value::<Report>(report("hit", "ship", json!("sloop"))),
        "invalid type: string",
    );
    assert_says(from_value::<NamedReport>(report("hit", "ship_id", json!(1))), "invalid type");
    assert_form(&unnamed.named(&rules("sploosh")), &report("sunk", "ship", Value::Null));
    assert_says(from_value::<NamedReport>(report("hit", "ship", json!(""))), "not a ship's name");
}

#[test]
fn rules_are_checked_as_they_are_when_built() {
    let with = |path, part| edited(&Rules::standard(), path, part);
    assert_says(with("/board/width", json!(27)), "each from 1 to 26");
    assert_says(with("/fleet/0/length", json!(261)), "can't have length 261");
    assert_says(with("/fleet/0/name", json!("Cruiser")), "two ships are named cruiser");
    assert_says(with("/turn", json!("streak:0")), "N from 1");
    assert_says(with("/score/start", json!(0)), "START from 1");
    assert_says(with("/players", json!(3)), "`players` is 1 or 2");

    let mut form = to_value(Rules::standard()).unwrap();
    form.as_object_mut().unwrap().remove("turn");
    assert_says(from_value::<Rules>(form.clone()), "missing field `turn`");
    form["budget"] = json!(50);
    assert_says(from_value::<Rules>(form), "unknown field `budget`");
}

#[test]
fn a_game_is_played_through_as_it_is_read() {
    let with = |path, part| edited(&under_way(), path, part);
    assert_says(with("/fleets/1/1", json!("A2")), "player 2's fleet: the skiff at A2 overlaps");
    assert_says(with("/fleets/0/1", Value::Null), "player 1 has yet to place the skiff");
    assert_says(with("/fleets/0", json!([])), "each ship: 2, not 0");
    assert_says(with("/first", json!(2)), "`first` is not as the rules say");
    assert_says(with("/shots/1/player", json!(2)), "shot 2: it is not player 2's turn");
    assert_says(
        with("/shots/1/result", json!("hit")),
        "it says `B2 hit`, but the result is `B2 miss`",
    );
    assert_says(with("/status/scores/0", json!(100)), "`status` is not what the shots make it");
    assert_eq!(with("/status", Value::Null).unwrap(), under_way());
    assert_says(edited(&finished(), "/fleets/0", json!(["A1-A2"])), "no fleet in a solo game");
    assert_says(edited(&placing(), "/placing/seed", json!("-1")), "`seed` is a whole number");
    assert_says(edited(&placing(), "/first", json!(1)), "nobody is `first`");
    assert_says(edited(&placing(), "/placing", Value::Null), "must say who won it");
}

#[test]
fn views_and_perspectives_are_checked_as_they_are_read() {
    let view: View = under_way().view(Player::One).clone();
    assert_says(edited(&view, "/reports/1/cell", json!("C4")), "report 2: C4 has already been");
    assert_says(edited(&view, "/status/ships/0/sunk", json!(true)), "`status` is not what");

    let with =
        |game: Game, path, part| edited::<Perspective>(&game.perspective(Player::One), path, part);
    assert_says(with(under_way(), "/fleet/0", json!("B1-B2")), "`A1 hit` is not true of `fleet`");
    assert_says(with(under_way(), "/fleet/0", Value::Null), "every ship to be placed");
    assert_says(with(under_way(), "/winner", json!(1)), "goes with an `ending`");
    let contradictions = [
        (under_way(), "/shots_left", json!(4)),
        (under_way(), "/turn", Value::Null),
        (under_way(), "/phase", json!("placement")),
        (under_way(), "/opponent_fleet", json!(["A1-A2", "C4"])),
        (placing(), "/turn", json!(1)),
        (finished(), "/winner", json!(2)),
        (finished(), "/phase", json!("battle")),
        (finished(), "/opponent_fleet", json!(["A2-A3"])),
    ];
    for (game, path, part) in contradictions {
        assert_says(with(game, path, part), "don't agree");
    }
}

#[cfg(feature = "proptest")]
mod properties {
    use battleship_core::testing::{rules, scripts};
    use proptest::prelude::*;

    use super::{Player, Value, assert_form, to_value};

    fn is_safe_for_javascript(value: &Value) -> bool {
        match value {
            Value::Number(number) => number.as_i64().is_some_and(|it| it.unsigned_abs() < 1 << 53),
            Value::Array(items) => items.iter().all(is_safe_for_javascript),
            Value::Object(fields) => fields.values().all(is_safe_for_javascript),
            _ => true,
        }
    }

    proptest! {
        #![proptest_config(crate::properties::seeded(200))]

        #[test]
        fn everything_reads_back_and_is_safe_for_javascript(script in scripts(rules())) {
            let game = script.play();
            let all = Player::ALL.map(|player| (game.view(player).clone(), game.perspective(player)));
            let all = (all, game.spectator(), game.history().collect::<Vec<_>>(), game);
            assert_form(&all, &to_value(&all)?);
            prop_assert!(is_safe_for_javascript(&to_value(&all)?));
        }
    }
}

#[test]
fn evasive_is_written_as_what_it_has_learned() {
    let mut placer = Evasive::new();
    placer.game_over(&Debrief::of(&finished(), Player::Two).unwrap());
    let form = json!({"board": {"width": 3, "height": 1}, "danger": [2, 1, 3]});
    assert_eq!(json!(placer), form);
    assert_eq!(json!(from_value::<Evasive>(form.clone()).unwrap()), form);
    assert_says(from_value::<Evasive>(json!({"board": form["board"], "danger": [1]})), "each cell");
}
