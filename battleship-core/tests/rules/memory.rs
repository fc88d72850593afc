use allocation_counter::measure;
use battleship_core::{ByPlayer, Cell, Game, Player, Preset, Rules};

use crate::{random_game, rules};

fn finish(game: &mut Game) {
    while let Some(player) = game.turn() {
        let cell = game.legal_shots().first().unwrap();
        assert!(game.fire(player.opponent(), cell).is_err());
        game.fire(player, cell).unwrap();
    }
}

#[test]
fn no_shot_allocates_even_after_a_clone_or_an_undo() {
    let large = ["classic board=26x26", "salvo board=26x26 score=off"].map(rules);
    for rules in Preset::ALL.iter().map(|preset| preset.rules()).chain(large) {
        let cells: Vec<Cell> = rules.board().cells().iter().collect();
        let mut game = Game::random(rules, 1).unwrap();
        game.fire(game.turn().unwrap(), Cell::A1).unwrap();
        let mut clone = game.clone();
        let shots = measure(|| {
            finish(&mut game);
            finish(&mut clone);
            while clone.undo().is_some() {}
            clone.fire_planned(ByPlayer::new(&cells, &cells)).unwrap();
        });
        assert_eq!((shots.count_total, &clone), (0, &game));
    }
}

#[test]
fn a_new_game_in_place_allocates_nothing_and_keeps_no_trace() {
    for rules in Preset::ALL.iter().map(|preset| preset.rules()).chain([rules("salvo board=8x8")]) {
        let mut dealt = random_game(rules.clone(), 1);
        let mut empty = random_game(rules.clone(), 2);
        let resets = measure(|| {
            dealt.reset_random(9).unwrap();
            empty.reset(9);
        });
        assert_eq!(resets.count_total, 0);
        assert_eq!((dealt, empty), (Game::random(rules.clone(), 9).unwrap(), Game::new(rules, 9)));
    }
}

#[test]
fn a_game_that_was_read_takes_at_most_four_kibibytes_with_its_rules() {
    let assert_small = |read: &dyn Fn() -> Game| {
        let mut game = None;
        let heap = measure(|| game = Some(read())).bytes_current;
        let bytes = size_of::<Game>() + usize::try_from(heap).unwrap();
        assert!((2048..=4096).contains(&bytes), "{bytes} bytes for {game:?}");
        println!("{bytes} bytes");
    };
    for rules in [rules("standard"), rules("russian"), rules("russian board=9x11")] {
        let game = random_game(rules, 1);
        assert_small(&|| game.to_string().parse().unwrap());
        #[cfg(feature = "serde")]
        assert_small(&|| serde_json::from_value(serde_json::json!(game)).unwrap());
    }
}

#[test]
fn a_ten_by_ten_game_with_its_history_is_under_two_kibibytes() {
    for preset in Preset::ALL {
        // The rules are shared by every game that is played under them.
        let rules: Rules = preset.rules();
        let mut game = None;
        let heap = measure(|| game = Some(random_game(rules.clone(), 1))).bytes_current;
        let bytes = size_of::<Game>() + usize::try_from(heap).unwrap();
        assert!(game.unwrap().view(Player::One).reports().len() > 20);
        assert!(heap > 0 && bytes < 2048, "{preset} takes {bytes} bytes");
        println!("{preset}: {bytes} bytes");
    }
}
