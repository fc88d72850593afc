use battleship_core::{ByPlayer, Ending, FireError, Game, Phase, Player, Rules, ShipStatus};

use crate::{battle, cell, message};

const SMALL: &str = "board=4x4 fleet=sloop:2,skiff:1";
const FLEET: &str = "A1-A2 C3";

fn small(rules: &str, shots: &str) -> Game {
    battle(&format!("{SMALL} {rules}"), FLEET, shots)
}

/// Who fired each shot, and then who is to fire.
fn order(game: &Game) -> String {
    let players = game.history().map(battleship_core::Shot::player).chain(game.turn());
    players.map(|player| player.number().to_string()).collect()
}

#[test]
fn firing_at_one_cell_three_times_is_one_hit_and_two_refusals() {
    let mut game = small("turn=streak", "A1");
    let after_one = game.clone();
    for _ in 0..2 {
        assert_eq!(message(game.fire(Player::One, cell("A1"))), "A1 has already been fired at");
    }
    assert_eq!(game, after_one);
    assert_eq!((game.score(Player::One), game.turn()), (Some(99), Some(Player::One)));
    assert_eq!(game.status(Player::Two).next().unwrap().1, ShipStatus::Remaining(1));
}

#[test]
fn each_illegal_shot_has_its_own_error() {
    let refusal = |mut game: Game, player, at| message(game.fire(player, cell(at)));
    assert_eq!(refusal(small("", ""), Player::One, "E1"), "E1 is off the board, which ends at D4");
    assert_eq!(
        refusal(small("", ""), Player::One, "Z26"),
        "Z26 is off the board, which ends at D4"
    );
    assert_eq!(refusal(small("", ""), Player::Two, "A1"), "it is not player 2's turn");
    assert_eq!(refusal(Game::new(Rules::classic(), 0), Player::One, "A1"), "play has not started");
    assert_eq!(refusal(small("turn=streak", "A1 A2 C3"), Player::One, "D4"), "the game is over");
}

#[test]
fn sinking_the_last_ship_wins_even_with_the_last_point() {
    let won = small("turn=streak score=3/-1/-2", "A1 A2 C3");
    assert_eq!((won.winner(), won.ending()), (Some(Player::One), Some(Ending::Sunk)));
    assert_eq!((won.score(Player::One), won.phase()), (Some(0), Phase::Over));

    let lost = small("turn=streak score=2/-1/-2", "A1 A2");
    assert_eq!((lost.winner(), lost.ending()), (Some(Player::Two), Some(Ending::Points)));
    assert_eq!([Ending::Sunk, Ending::Points].map(|it| it.to_string()), ["sunk", "points"]);
}

#[test]
fn turns_last_as_the_rules_say() {
    assert_eq!(order(&small("turn=single", "A1 A1 D4")), "1212");
    assert_eq!(order(&small("turn=single first=2", "A1")), "21");
    assert_eq!(order(&small("turn=streak", "A1 A2 D4 D4")), "11121");
    assert_eq!(order(&small("turn=streak:2", "A1 A2 D4")), "1121");
    assert_eq!(order(&small("turn=salvo", "C3 D4 D4 D3 D2")), "112112");
    assert_eq!(order(&small("players=1 first=2 turn=salvo", "D1 D2 D3")), "1111");
}

#[test]
fn the_longest_game_keeps_its_history_and_its_score() {
    let mut game =
        battle("board=26x26 fleet=1 turn=salvo score=1000000/1000000/1000000", "Z26", "");
    let cells: Vec<_> = game.legal_shots().iter().collect();
    game.fire_planned(ByPlayer::new(&cells, &cells)).unwrap();
    assert_eq!((game.history().len(), game.score(Player::One)), (1351, Some(677_000_000)));

    let mut game = battle("board=26x26 fleet=26,26 turn=streak score=off", "Y1-Y26 Z1-Z26", "");
    game.fire_planned(ByPlayer::new(&cells, &cells)).unwrap();
    assert_eq!(order(&game), "12".repeat(624) + &"1".repeat(52));
}

#[test]
fn a_plan_stops_at_an_illegal_cell_and_the_shots_before_it_stand() {
    let mut game = small("score=off", "");
    let one = ["A1", "B1", "B2"].map(cell);
    let two = ["D1", "D1", "D2"].map(cell);
    let outcome = game.fire_planned(ByPlayer::new(&one, &two));
    assert_eq!(outcome, Err(FireError::AlreadyTried(cell("D1"))));
    assert_eq!(game, small("score=off", "A1 D1 B1"));
}

#[test]
fn the_main_types_can_cross_threads() {
    use battleship_core::{Dice, Perspective, Placer, Record, RecordError, Shooter};
    const fn is_shareable<T: Send + Sync + 'static>() {}
    is_shareable::<(Game, Perspective, Record, RecordError, Dice)>();
    is_shareable::<(Box<dyn Shooter>, Box<dyn Placer>)>();
    let game = small("", "A1");
    let shared = std::thread::scope(|scope| scope.spawn(|| game.clone()).join().unwrap());
    assert_eq!(shared, game);
}
