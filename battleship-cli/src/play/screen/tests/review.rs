use super::*;

/// Player 1 walks away from a hit, twice.
fn careless_game() -> Game {
    let mut game = battle("classic", "C3 E5 J10 E6 A10 H7 D3 F5");
    game.resign(Player::One).unwrap();
    game
}

#[test]
fn a_key_on_the_end_screen_opens_the_review_and_a_worst_shot_has_its_odds() {
    let mut window = Window::against_computer(careless_game());
    let ending = window.text();
    assert_snapshot!("summary", window.type_text("v").settle().text());
    assert_snapshot!("odds", window.arrow(Direction::Down, 1).enter("").text());
    window
        .press(Input::Escape)
        .click_on("J10")
        .shows("Captain's shot 2 of 4")
        .shows("What Captain knew");
    window.press(Input::Escape).press(Input::Tab).shows("Computer's shots");
    assert_eq!(window.press(Input::Escape).text(), ending);
}

#[test]
fn the_wait_shows_progress_and_can_be_cancelled() {
    let mut window = Window::against_computer(careless_game());
    window.click_on("review").tick().tick().shows("Reviewed 2 of 8 shots").click_on("cancel");
    assert_eq!(window.shows("Captain resigns").screen.next_tick(), None);
}

#[test]
fn there_is_no_review_before_the_end() {
    Window::against_computer(battle("classic", SHOTS)).enter("review").shows("once it is over");
}

#[test]
fn a_replay_grades_each_shot_and_goes_round_the_worst() {
    let mut window = replay(careless_game());
    assert_eq!(window.screen.next_tick(), None);
    window.arrow(Direction::Right, 1).settle().shows("Shot 1, C3: good");
    let first = window.type_text("w").shows("Esc cancels").settle().shows(": poor").text();
    assert_ne!(window.type_text("w").text(), first);
    assert!((0..10).any(|_| window.type_text("w").text() == first));
    window.type_text("?").hides("knew").shows(": poor");
}

#[test]
fn a_chart_wider_than_the_window_is_shown_in_parts_and_keeps_to_ascii() {
    let mut game = battle("classic board=12x12 fleet=5,4,3,3,2 turn=shots:70 volley=yes", "");
    let cells: Vec<_> = game.legal_shots().iter().take(70).collect();
    game.fire_volley(Player::One, &cells).unwrap();
    let mut window = replay(game);
    window.look.ascii = true;
    window.resize(SMALLEST.width, SMALLEST.height).type_text("v").settle().hides("earlier");
    assert!(window.text().is_ascii());
    window.click_on("later").shows("shot  65").hides("later").click_on("earlier").shows("shot  1");
}

#[test]
fn a_record_with_no_shot_has_an_empty_review() {
    replay(unplaced("classic")).type_text("?w").settle().enter("").shows("No shot was fired");
}
