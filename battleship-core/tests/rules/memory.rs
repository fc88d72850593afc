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
fn a_ten_by_ten_game_with_its_history_is_under_two_kibibytes() {
    for preset in Preset::ALL {
        // The rules are shared by every game that is played under them.
        let rules: Rules = preset.rules();
        let mut game = None;
        let heap = measure(|| game = Some(random_game(rules.clone(), 1))).bytes_current;
        let bytes = size_of::<Game>() + usize::try_from(heap).unwrap();
        assert!(game.unwrap().view(Player::One).reports().len() > 30);
        assert!(heap > 0 && bytes < 2048, "{preset} takes {bytes} bytes");
        println!("{preset}: {bytes} bytes");
    }
}
