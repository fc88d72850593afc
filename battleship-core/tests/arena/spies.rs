use battleship_core::strategy::{Bot, Spy};
use battleship_core::{Cell, CellSet, Game, Layout, Player};

use crate::{rules, varied_rules};

/// A solo game against `layout`, after `shots`.
fn position(rules_text: &str, layout: &str, shots: &str) -> Game {
    let mut game = Game::new(rules(&format!("players=1 {rules_text}")), 0);
    game.place_fleet(Player::Two, &layout.parse::<Layout>().unwrap()).unwrap();
    game.start().unwrap();
    for shot in shots.split_whitespace() {
        game.fire(Player::One, shot.parse().unwrap()).unwrap();
    }
    game
}

/// Every cell that `spy` may choose next.
fn choices(spy: Spy, game: &Game) -> CellSet {
    (0..1000).map(|seed| spy.peek_and_shoot(game, Player::One, seed).unwrap()).collect()
}

fn block(top_left: &str, bottom_right: &str) -> CellSet {
    let [from, to] = [top_left, bottom_right].map(|cell| cell.parse::<Cell>().unwrap());
    let cells_of = |row| (from.column()..=to.column()).filter_map(move |at| Cell::new(row, at));
    (from.row()..=to.row()).flat_map(cells_of).collect()
}

#[test]
fn the_regions_of_the_standard_board() {
    let halves: &[_] = &[0..5, 5..10];
    let quarters: &[_] = &[0..3, 3..5, 5..8, 8..10];
    let levels = [
        (Spy::Easy, halves, halves),
        (Spy::Medium, halves, quarters),
        (Spy::Hard, quarters, quarters),
    ];
    for (spy, rows, columns) in levels {
        for (rows, columns) in rows.iter().flat_map(|r| columns.iter().map(move |c| (r, c))) {
            let corners = [(rows.start, columns.start), (rows.end - 1, columns.end - 1)]
                .map(|(row, column)| Cell::new(row, column).unwrap().to_string());
            for boat in &corners {
                let game = position("fleet=1", boat, "");
                assert_eq!(choices(spy, &game), block(&corners[0], &corners[1]), "{spy} {boat}");
            }
        }
    }
}

#[test]
fn regions_scale_with_the_board() {
    let game = position("board=20x4 fleet=1", "C12", "");
    assert_eq!(choices(Spy::Easy, &game), block("C11", "D20"));
    assert_eq!(choices(Spy::Medium, &game), block("C11", "D15"));
    assert_eq!(choices(Spy::Hard, &game), block("C11", "C15"));
}

#[test]
fn only_unhit_cells_make_a_region_the_fullest() {
    let game = |shots| position("fleet=4,3", "A1-A4 J8-J10", shots);
    assert_eq!(choices(Spy::Easy, &game("")), block("A1", "E5"));
    assert_eq!(choices(Spy::Easy, &game("A1 A2 F6")), block("F6", "J10") - block("F6", "F6"));
    let tied = (block("A1", "E5") | block("F6", "J10")) - block("A1", "A1");
    assert_eq!(choices(Spy::Easy, &game("A1 A10")), tied);
}

#[test]
fn a_hit_is_followed_up_at_once_and_not_across_an_edge() {
    let game = |shots| position("fleet=3,5", "A8-A10 B1-F1", shots);
    for spy in [Spy::Medium, Spy::Hard] {
        assert_eq!(choices(spy, &game("A10")), block("A9", "A9"));
        assert_eq!(choices(spy, &game("A9")), block("A8", "A8") | block("A10", "A10"));
        assert!(!choices(spy, &game("A10 J10")).contains("A9".parse().unwrap()));
    }
}

#[test]
fn the_easy_spy_follows_up_only_its_even_hits() {
    let game = |shots| position("fleet=3,5", "A8-A10 A1-E1", shots);
    assert_eq!(choices(Spy::Easy, &game("A10")), block("A1", "E5"));
    assert_eq!(choices(Spy::Easy, &game("A10 A9")), block("A8", "A8"));
}

#[test]
fn spies_finish_any_game_and_resume_it_from_its_record() {
    for (rules, spy) in varied_rules().flat_map(|r| Spy::ALL.iter().map(move |s| (r.clone(), s))) {
        let mut bot: Bot = spy.name().parse().unwrap();
        bot.new_match(5);
        bot.new_game();
        let mut game = Game::random(rules, 1).unwrap();
        while let Some(player) = game.turn() {
            let cell = bot.choose(&game, player).unwrap();
            if game.history().len() == 9 {
                let resumed: Game = game.to_string().parse().unwrap();
                assert_eq!(spy.peek_and_shoot(&resumed, player, bot.game_seed()), Some(cell));
            }
            game.fire(player, cell).unwrap();
        }
    }
}

#[test]
fn a_spy_says_that_it_peeks_and_has_no_shot_from_a_view() {
    let game = position("fleet=1", "A1", "");
    let mut spy: Bot = "SPY-easy+edges".parse().unwrap();
    assert!(spy.peeks());
    assert_eq!(spy.shoot(game.view(Player::One)), None);
    assert!(!"density".parse::<Bot>().unwrap().peeks());
}

#[test]
fn a_spy_has_no_shot_without_a_ship_to_hit() {
    let unplaced = Game::new(rules(""), 0);
    for game in [unplaced, position("fleet=1", "A1", "A1")] {
        assert_eq!(Spy::Hard.peek_and_shoot(&game, Player::One, 0), None);
    }
}

#[test]
fn a_misspelt_name_suggests_the_nearest() {
    for (typed, meant) in [("spyhard", "spy-hard"), ("densty", "density"), ("hunt+edge", "edges")] {
        assert_eq!(typed.parse::<Bot>().unwrap_err().nearest(), Some(meant));
    }
}
