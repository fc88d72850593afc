use battleship_core::session::{Chart, Mark, Move, Part, Seat, Session, Setup};
use battleship_core::{Game, Player, Position, ShipId, ShipStatus};

use crate::{after, against, cell};

/// Player 1 has sunk the boat, hit the ship that lies down, and missed once.
fn battle() -> Game {
    let rules = "board=5x4 fleet=3,3,1 reveal=sunk touching=no turn=shots:9";
    let mut game = Game::new(rules.parse().unwrap(), 0);
    for player in Player::ALL {
        game.place_fleet(player, &"A1-A3 B5-D5 D1".parse().unwrap()).unwrap();
    }
    game.start().unwrap();
    for shot in ["D1", "C5", "B3"] {
        game.fire(Player::One, cell(shot)).unwrap();
    }
    game
}

fn picture(chart: &Chart) -> String {
    let sign = |cell| match chart.mark(cell) {
        Mark::Water => '.',
        Mark::ProvenWater => '-',
        Mark::Miss => 'o',
        Mark::Hit => 'x',
        Mark::Ship(_) => 'S',
        Mark::Damaged(_) => 'X',
        _ => '#',
    };
    let signs: Vec<char> = chart.board().cells().iter().map(sign).collect();
    signs.chunks(5).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_source_shows_a_board_as_its_holder_knows_it() {
    let (covered, open) = ("..... --o-. --..x #---.", "SSS.. ..o.S ....X #...S");
    let (mut game, owner) = (battle(), Player::Two);
    let [of_shooter, of_owner] = Player::ALL.map(|player| game.perspective(player));
    for (chart, expected) in [
        (Chart::covered(&game, owner), covered),
        (Chart::of_view(game.view(Player::One)), covered),
        (Chart::of_perspective(&of_shooter, owner), covered),
        (Chart::of_spectator(&game.spectator(), owner), covered),
        (Chart::open(&game, owner), open),
        (Chart::of_perspective(&of_owner, owner), open),
    ] {
        assert_eq!((picture(&chart).as_str(), chart.owner()), (expected, owner));
        assert_eq!(chart.position(ShipId::new(0).unwrap()).is_some(), expected == open);
    }
    game.resign(Player::One).unwrap();
    assert_eq!(picture(&Chart::of_spectator(&game.spectator(), owner)), open);
}

#[test]
fn only_an_open_chart_tells_which_ship_was_hit() {
    let game = battle();
    let fleet = |chart: Chart| chart.fleet().map(|(_, status)| status).collect::<Vec<_>>();
    let [covered, open] = [Chart::covered, Chart::open].map(|it| fleet(it(&game, Player::Two)));
    assert_eq!(covered, [ShipStatus::Afloat, ShipStatus::Afloat, ShipStatus::Sunk]);
    assert_eq!(open, [ShipStatus::Remaining(3), ShipStatus::Remaining(2), ShipStatus::Sunk]);
}

#[test]
fn bows_point_right_or_down() {
    let parts = |position: &str| {
        let position: Position = position.parse().unwrap();
        position.cells().map(|cell| Part::of(position, cell)).collect::<Vec<_>>()
    };
    assert_eq!(parts("A3-A1"), [Part::SternAcross, Part::BodyAcross, Part::BowAcross]);
    assert_eq!(parts("B5-D5"), [Part::SternDown, Part::BodyDown, Part::BowDown]);
    assert_eq!(parts("D1"), [Part::Boat]);
}

#[test]
fn the_viewers_board_comes_first_and_a_solo_game_has_one() {
    assert_eq!(against("hunt", "classic").boards(), Player::ALL);
    assert_eq!(after(4, against("person", "classic")).boards(), [Player::Two, Player::One]);
    assert_eq!(after(9, against("person", "classic")).boards(), [Player::Two, Player::One]);
    let hiding = after(1, against("person", "solo"));
    assert_eq!((hiding.viewer(), hiding.boards()), (Player::Two, vec![Player::Two]));
    assert_eq!(after(3, hiding).viewer(), Player::One);
}

#[test]
fn the_cheat_uncovers_only_a_computer_and_only_for_one_game() {
    for (seat, is_shown) in [(Seat::default(), true), (Seat::Person, false)] {
        let session = Session::new("classic".parse().unwrap(), Setup::new().against(seat), 1);
        let mut session = after(1, session.unwrap());
        session.uncover();
        let resumed = Session::resume(&session.record(), Setup::new(), 0).unwrap();
        assert_eq!(after(1, resumed).chart(Player::Two).is_covered(), !is_shown);
        session.play(Move::Resign).unwrap();
        session.rematch().unwrap();
        assert!(session.chart(Player::Two).is_covered());
    }
}
