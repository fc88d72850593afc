//! Resigning and forfeiting.

use battleship_core::{
    Cell, ConcedeError, Debrief, Ending, FireError, Game, Phase, PlaceError, Player, Record, Rules,
    StartError,
};

use crate::{assert_says, battle, cell, random_game};

fn mid_salvo() -> Game {
    battle("salvo board=4x4 fleet=2,1", "A1-A2 C3", "A1 B1 D4")
}

#[test]
fn either_player_may_concede_whoever_is_to_fire() {
    for loser in Player::ALL {
        let mut game = mid_salvo();
        game.forfeit(loser).unwrap();
        assert_eq!((game.winner(), game.ending()), (Some(loser.opponent()), Some(Ending::Forfeit)));
        assert_eq!(game.fire(Player::Two, cell("A1")), Err(FireError::GameOver));
        assert_eq!(game.resign(loser.opponent()), Err(ConcedeError::GameOver));
        assert_eq!(Debrief::of(&game, loser).map(|it| it.won()), Some(false));
        assert_eq!(game.reopen(), Some(Ending::Forfeit));
        assert_eq!(game, mid_salvo());
    }
}

#[test]
fn a_reopened_game_has_its_turn_back() {
    let mut game = battle("classic", "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2", "J1");
    game.resign(Player::One).unwrap();
    assert_eq!((game.reopen(), game.turn()), (Some(Ending::Resigned), Some(Player::Two)));
}

#[test]
fn undo_takes_back_the_ending_with_the_last_shot() {
    let mut resigned = mid_salvo();
    let mut plain = mid_salvo();
    resigned.resign(Player::One).unwrap();
    assert_eq!((resigned.undo(), resigned), (plain.undo(), plain));

    let mut unfought = Game::random(Rules::classic(), 1).unwrap();
    unfought.resign(Player::One).unwrap();
    assert_eq!((unfought.undo(), unfought.phase()), (None, Phase::Over));
}

#[test]
fn a_game_that_ends_during_placement_goes_no_further() {
    let mut game = Game::new("skirmish".parse().unwrap(), 5);
    game.place_randomly(Player::Two).unwrap();
    let before = game.clone();
    game.resign(Player::One).unwrap();
    assert_eq!(game.place_randomly(Player::One), Err(PlaceError::GameOver.into()));
    assert_eq!(game.start(), Err(StartError::GameOver));
    assert_eq!(game.fire(Player::One, Cell::A1), Err(FireError::GameOver));
    assert!(game.first_to_fire().is_none() && Debrief::of(&game, Player::Two).is_none());
    assert_eq!(game.to_string(), format!("{before}resign 1\n"));
    assert_eq!((game.reopen(), game), (Some(Ending::Resigned), before));
}

#[test]
fn a_game_that_a_shot_ended_is_not_reopened() {
    let mut game = random_game(Rules::classic(), 1);
    assert_eq!((game.reopen(), game.ending()), (None, Some(Ending::Sunk)));
}

#[test]
fn the_ending_is_the_last_line_of_a_record() {
    let read = |end: &str| format!("{}{end}", mid_salvo()).parse::<Record>();
    assert_eq!(
        read("FORFEIT 2 # late\nnote forfeit late").unwrap().game().winner(),
        Some(Player::One)
    );
    assert_eq!(read("note forfeit player 2 (stall): late").unwrap().game(), &mid_salvo());
    assert_says(read("resign 1\nA2"), "line 9: the game is over");
    assert_says(read("resign 1\nresign 2"), "line 9: the game is over");
    assert_says(read("resign"), "should be written `resign 1` or `resign 2`");
    assert_says(read("resign 1\nfirst 1"), "before the line that ends the game");
}
