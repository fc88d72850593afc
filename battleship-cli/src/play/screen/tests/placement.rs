use super::*;

fn position(window: &mut Window, ship: usize) -> Option<String> {
    let game = window.game();
    game.position(Player::One, game.rules().ships()[ship].id()).map(|it| it.to_string())
}

#[test]
fn the_preview_shows_whether_the_spot_is_legal() {
    let mut window = Window::against_computer(unplaced("standard"));
    window.enter("").type_text(" ").arrow(Direction::Right, 2);
    assert_snapshot!("illegal_preview", window.text());
    window.enter("").shows("overlaps the carrier").arrow(Direction::Down, 2);
    assert_snapshot!("legal_preview", window.text());
    assert_eq!(position(window.enter(""), 1).unwrap(), "C3-F3");
}

#[test]
fn a_ship_held_over_the_edge_slides_onto_the_board() {
    let mut window = Window::against_computer(unplaced("standard"));
    window.press(Input::Click(Player::One, cell("J10")));
    assert_eq!(position(&mut window, 0).unwrap(), "J6-J10");

    let mut narrow = Window::against_computer(unplaced("board=1x26"));
    assert_eq!(position(narrow.enter(""), 0).unwrap(), "A1-E1");
}

#[test]
fn a_placed_ship_can_be_picked_up_put_back_moved_and_taken_off() {
    let mut window = Window::against_computer(unplaced("standard"));
    let click = |text| Input::Click(Player::One, cell(text));
    window.enter(FLEET_ONE).shows("The fleet is ready");
    window.press(click("F9")).shows("place the battleship").press(Input::Escape);
    assert_eq!(position(window.shows("The fleet is ready"), 1).unwrap(), "D9-G9");
    window.press(click("F9")).press(Input::RightClick).press(click("J1"));
    assert_eq!(position(&mut window, 1).unwrap(), "J1-J4");
    window.click_on("cruiser").press(Input::Delete).shows("4 of 5 placed");
    assert_eq!(position(&mut window, 2), None);
}

#[test]
fn random_fill_keeps_what_is_placed() {
    let mut window = Window::against_computer(unplaced("standard"));
    window.enter("c2 down").click_on("random").click_on("Enter start").shows("Captain to fire");
    assert_eq!(position(&mut window, 0).unwrap(), "C2-G2");
}

#[test]
fn a_ship_that_leaves_no_room_is_pointed_out() {
    let mut window = Window::against_computer(unplaced("board=4x1 fleet=2,2"));
    window.enter("A2-A3").shows("no longer fits").press(Input::Tab).arrow(Direction::Left, 1);
    window.enter("").hides("no longer fits");
}

#[test]
fn the_coin_is_called_seen_and_obeyed() {
    let first_after = |call: &str| {
        let mut window = Window::against_computer(unplaced("skirmish"));
        window.enter("r").enter("").shows("Captain, heads or tails?").type_text(&call[..1]);
        let landed = window.hides("fires first").type_text(&call[1..]).text();
        let first = window.enter("").game().first_to_fire().unwrap();
        assert_eq!(landed.contains(&call.to_uppercase()), first == Player::One);
        first
    };
    assert_ne!(first_after("heads"), first_after("tails"));
    assert_snapshot!(Window::against_computer(unplaced("skirmish")).enter("r").enter("").text());
}

#[test]
fn two_players_see_nothing_of_each_others_placing() {
    let second_players_view = |first_fleet: &str| {
        let mut window = Window::for_two(unplaced("board=26x26 fleet=3"));
        window.hides("▇").enter("").enter(first_fleet).press(Input::Tab).enter("").enter("");
        window.shows("Pass the keyboard to Player 2").hides("▇").hides("█");
        let placing = window.settle().enter("").text();
        window.enter("").enter("").settle().enter("").enter("B2").settle().enter("");
        placing + &window.shows("Player 2 to fire").text()
    };
    assert_eq!(second_players_view("C1-C3"), second_players_view("X26-Z26"));
}
