//! What a seed promises in every release: its uniform fleets, its toss and its `random` shots.
//! If one of these fails, mend the code and leave the expected value as it is.

use battleship_core::{Coin, Dice, Game, Layout, Player, Preset, Random, Shooter, View};

use crate::{random_game, rules};

#[test]
fn each_preset_plays_its_golden_game() {
    for preset in Preset::ALL {
        let path = format!("{}/tests/rules/golden/{preset}.txt", env!("CARGO_MANIFEST_DIR"));
        let golden = std::fs::read_to_string(path).unwrap().replace('\r', "");
        assert_eq!(random_game(preset.rules(), 2024).to_string(), golden);
    }
}

#[test]
fn a_seed_keeps_the_fleets_that_it_fills_and_its_toss() {
    let mut game = Game::new(rules("skirmish"), u64::MAX);
    game.place(Player::One, crate::ship(1), "B2-B5".parse().unwrap()).unwrap();
    Player::ALL.into_iter().try_for_each(|player| game.place_randomly(player)).unwrap();
    game.remove(Player::Two, crate::ship(0)).unwrap();
    game.place_randomly(Player::Two).unwrap();
    let fleets = Player::ALL.map(|player| game.layout(player).unwrap().to_string());
    assert_eq!(fleets.join(" / "), "D4-H4 B2-B5 D5-D7 E6-E7 / A1-A5 H3-H6 A10-C10 E8-E9");
    assert_eq!(game.start_calling(Coin::Heads).unwrap().unwrap().to_string(), "tails");

    let first = |seed| Game::random(rules("skirmish"), seed).unwrap().turn().unwrap().number();
    assert_eq!((0..16).map(|seed| first(seed).to_string()).collect::<String>(), "1121222211222122");
}

#[test]
fn a_seed_keeps_its_fleet_and_shots_on_the_largest_board() {
    let rules = rules("board=26x26 touching=no");
    let layout = Layout::random(&rules, &mut Dice::new(7)).unwrap();
    assert_eq!(layout.to_string(), "U19-U23 K15-K18 V15-X15 E16-G16 O13-O14");
    assert_eq!(
        format!("{:?}", &Random::new(7).plan(&View::new(rules))[..6]),
        "[V17, A10, I6, L10, T12, N7]"
    );
}

#[test]
fn dice_keep_their_rolls() {
    let dice = &mut Dice::new(7);
    let mut items = [1, 2, 3, 4, 5, 6];
    dice.shuffle(&mut items);
    let rolls = (items, dice.below(1000), dice.pick(0..10), dice.next_seed());
    assert_eq!(format!("{rolls:?}"), "([4, 5, 6, 1, 3, 2], 336, Some(3), 1746027758516583)");
}
