use battleship_core::{
    Dice, Direction, FillError, Fit, Game, Layout, Phase, PlaceError, Player, Position, Rules,
};

use crate::{assert_says, cell, message, rules, ship};

fn place(game: &mut Game, index: usize, position: &str) -> Result<(), PlaceError> {
    game.place(Player::One, ship(index), position.parse().unwrap())
}

fn fleet_of(count: usize, length: usize) -> String {
    format!("fleet={}", vec![length.to_string(); count].join(","))
}

#[test]
fn each_illegal_position_has_its_own_error() {
    let mut game = Game::new(rules("touching=no"), 0);
    place(&mut game, 0, "A4-E4").unwrap();
    let errors = [
        ("C9-C11", "the cruiser at C9-C11 runs off the board, which ends at J10"),
        ("C3-C4", "the cruiser has length 3, but C3-C4 has length 2"),
        ("C3-C5", "the cruiser at C3-C5 overlaps the carrier at C4"),
        ("F5-F7", "the cruiser at F5-F7 touches the carrier at E4, and ships may not touch"),
    ];
    for (position, error) in errors {
        assert_eq!(message(place(&mut game, 2, position)), error);
    }
    assert_eq!(message(place(&mut game, 5, "J1")), "the fleet has no ship number 6");
    assert_eq!(message(game.start()), "player 1 has yet to place the battleship");
    assert_says("A1-B2".parse::<Position>(), "A1-B2 is diagonal");
    assert_says(Position::toward(cell("B1"), Direction::Up, 3), "no ship of length 3");
    assert_says(game.place_fleet(Player::One, &"A1-A5".parse().unwrap()), "each ship: 5, not 1");
    assert_says(Game::new(rules("solo"), 0).place_randomly(Player::One), "no fleet in a solo game");
}

const SHUFFLED: &str = "A1-A2 C1-C5 E1-E3 G1-G4 I1-I3";
const IN_FLEET_ORDER: &str = "C1-C5 G1-G4 E1-E3 I1-I3 A1-A2";

#[test]
fn a_layout_in_another_order_is_read_by_its_lengths() {
    for rules in ["classic", "classic touching=no"].map(rules) {
        assert_eq!(Layout::parse(&rules, SHUFFLED).unwrap().to_string(), IN_FLEET_ORDER);
        let mut game = Game::new(rules, 0);
        game.place_fleet(Player::One, &SHUFFLED.parse().unwrap()).unwrap();
        assert_eq!(game.layout(Player::One).unwrap().to_string(), IN_FLEET_ORDER);
    }
}

#[test]
fn equal_ships_take_their_positions_in_order() {
    // The last 3 stands in the cruiser's place, and is still the submarine's.
    let layout = Layout::parse(&Rules::classic(), "E1-E3 C1-C5 I1-I3 G1-G4 A1-A2").unwrap();
    assert_eq!(layout.to_string(), IN_FLEET_ORDER);
}

#[test]
fn a_record_may_list_a_fleet_in_another_order() {
    let record = |fleet| format!("battleship 1\nrules classic\nfleet 1 {fleet}\nfleet 2 {fleet}");
    let game: Game = record(SHUFFLED).parse().unwrap();
    assert_eq!(game, record(IN_FLEET_ORDER).parse().unwrap());
}

#[cfg(feature = "serde")]
#[test]
fn json_may_list_a_fleet_in_another_order() {
    let as_json = |fleet: &str| serde_json::to_string(&fleet.parse::<Layout>().unwrap()).unwrap();
    let shuffle = |json: String| {
        assert!(json.contains(&as_json(IN_FLEET_ORDER)));
        json.replace(&as_json(IN_FLEET_ORDER), &as_json(SHUFFLED))
    };
    let mut game = crate::battle("classic", IN_FLEET_ORDER, "A1 J10");
    game.resign(Player::One).unwrap();
    let json = shuffle(serde_json::to_string(&game).unwrap());
    assert_eq!(game, serde_json::from_str(&json).unwrap());
    let json = shuffle(serde_json::to_string(&game.spectator()).unwrap());
    assert_eq!(game.spectator(), serde_json::from_str(&json).unwrap());
}

#[test]
fn a_layout_in_any_order_is_refused_with_its_real_fault() {
    let errors = [
        ("A1-A2 C1-C5 E1-E3 G1-G6 I1-I3", "the battleship has length 4, but G1-G6 has length 6"),
        ("A1-A5 C1-C4 E1-E2 G1-G3 I1-I2", "the cruiser has length 3, but E1-E2 has length 2"),
        ("C1-D1 C1-C5 E1-E3 G1-G4 I1-I3", "the destroyer at C1-D1 overlaps the carrier at C1"),
        ("A1-A2 C1-C5 E1-E3 G1-G4", "the fleet needs a position for each ship: 5, not 4"),
    ];
    for (layout, error) in errors {
        assert_eq!(message(Layout::parse(&Rules::classic(), layout)), error);
    }
}

#[test]
fn a_ship_is_placed_by_one_end_and_a_direction() {
    let toward = |direction| Position::toward(cell("C3"), direction, 3).unwrap().to_string();
    assert_eq!(Direction::ALL.map(toward), ["A3-C3", "C1-C3", "C3-C5", "C3-E3"]);
}

#[test]
fn nothing_moves_once_play_has_started() {
    let mut game = Game::random(Rules::standard(), 1).unwrap();
    let layout = game.layout(Player::Two).unwrap();
    assert_eq!(game.place_fleet(Player::One, &layout), Err(PlaceError::AlreadyStarted));
    assert_eq!(message(game.start()), "play has already started");
    assert_eq!(game, Game::random(Rules::standard(), 1).unwrap());
}

#[test]
fn a_fleet_that_is_too_large_is_refused_with_the_reason() {
    assert_says(
        "board=2x2 fleet=2,2,2".parse::<Rules>(),
        "it covers 6 cells, and a 2x2 board has 4",
    );
    assert_says(
        "board=3x3 fleet=5".parse::<Rules>(),
        "a ship on a 3x3 board has from 1 to 3 cells",
    );
    assert_says("board=3x3 fleet=3,3,1 touching=no".parse::<Rules>(), "without touching");
}

#[test]
fn a_fleet_that_just_keeps_apart_is_allowed() {
    for text in ["board=1x1 fleet=1", "board=3x3 fleet=3,3", "board=5x1 fleet=2,2"] {
        assert!(Game::random(rules(&format!("{text} touching=no")), 0).is_ok(), "{text}");
    }
}

#[test]
fn a_ship_in_the_way_of_the_rest_is_noticed_and_can_be_moved() {
    let mut game = Game::new(rules("board=4x1 fleet=2,2"), 0);
    place(&mut game, 0, "A2-A3").unwrap();
    assert_eq!(game.remaining_fit(Player::One), Fit::No);
    assert_eq!(game.place_randomly(Player::One), Err(FillError::Impossible));
    place(&mut game, 0, "A3-A4").unwrap();
    assert_eq!(game.remaining_fit(Player::One), Fit::Yes);
    game.place_randomly(Player::One).unwrap();
    assert_eq!(game.layout(Player::One).unwrap().to_string(), "A3-A4 A1-A2");
}

#[test]
fn placing_by_hand_and_at_random_gives_each_ship_once() {
    let mut game = Game::new(Rules::standard(), 3);
    place(&mut game, 0, "A1-A5").unwrap();
    place(&mut game, 1, "B1-B4").unwrap();
    assert_eq!((game.unplaced(Player::One).count(), game.layout(Player::One)), (3, None));
    game.place_randomly(Player::One).unwrap();
    let mut positions = game.rules().board().positions(3);
    assert!(positions.any(|at| game.place(Player::One, ship(2), at).is_ok()));
    let layout = game.layout(Player::One).unwrap();
    assert!(layout.to_string().starts_with("A1-A5 B1-B4 "));
    assert_eq!((layout.positions().len(), layout.cells().len()), (5, 17));
    assert_eq!(game.phase(), Phase::Placement);
}

#[test]
fn fleets_too_tight_to_drop_at_random_are_still_placed() {
    let tight = [
        fleet_of(20, 5),
        "russian board=7x7".into(),
        format!("board=26x26 {}", fleet_of(26, 26)),
        format!("board=8x8 {}", fleet_of(32, 2)),
        format!("board=11x9 touching=no {}", fleet_of(30, 1)),
    ];
    for rules in tight.map(|text| rules(&text)) {
        assert_eq!(Game::new(rules.clone(), 0).remaining_fit(Player::One), Fit::Yes, "{rules}");
        for seed in 0..4 {
            let layout = Layout::random(&rules, &mut Dice::new(seed)).unwrap();
            assert_eq!(Layout::new(&rules, layout.positions()), Ok(layout));
        }
    }
}

#[test]
fn a_fleet_whose_area_fits_may_be_proven_not_to() {
    let rules = rules(&format!("board=6x6 {}", fleet_of(9, 4)));
    assert_eq!(Game::new(rules.clone(), 0).remaining_fit(Player::Two), Fit::No);
    assert_says(Game::random(rules, 0), "it is proven that they do not fit");
}

#[test]
fn a_search_that_gives_up_says_so() {
    let fleet = format!("{},1,2,3,4,5", fleet_of(27, 11));
    let mut game = Game::new(rules(&format!("board=26x26 touching=no {fleet}")), 0);
    assert_eq!(game.remaining_fit(Player::One), Fit::GaveUp);
    assert_says(game.place_randomly(Player::One), "the search gave up");
}

fn fits_by_brute_force(game: &Game) -> bool {
    let Some(ship) = game.unplaced(Player::One).next() else { return true };
    game.rules().board().positions(ship.length()).any(|position| {
        game.check_place(Player::One, ship.id(), position).is_ok() && {
            let mut game = game.clone();
            game.place(Player::One, ship.id(), position).is_ok() && fits_by_brute_force(&game)
        }
    })
}

#[test]
fn whether_the_rest_fits_agrees_with_brute_force() {
    let dice = &mut Dice::new(1);
    let mut answers = [0, 0];
    while answers.iter().any(|&count| count < 300) {
        let board = battleship_core::Board::new(1 + dice.below(5), 1 + dice.below(5)).unwrap();
        let lengths: Vec<usize> = (0..2 + dice.below(4)).map(|_| 1 + dice.below(4)).collect();
        let builder = Rules::standard().to_builder().board(board).fleet_of_lengths(lengths.clone());
        let Ok(rules) = builder.touching(dice.below(2) == 0).build() else { continue };
        let mut game = Game::new(rules, 0);
        game.place(Player::One, ship(1), dice.pick(board.positions(lengths[1])).unwrap()).unwrap();
        let fits = fits_by_brute_force(&game);
        assert_eq!(
            game.remaining_fit(Player::One),
            if fits { Fit::Yes } else { Fit::No },
            "{game}"
        );
        answers[usize::from(fits)] += 1;
    }
}
