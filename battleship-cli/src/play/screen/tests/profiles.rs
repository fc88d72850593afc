use std::fs;
use std::path::PathBuf;

use super::*;

const PROFILE: &str = include_str!("../../../../tests/fixtures/profile.txt");

/// The menu, with Ada's name typed and `expert` chosen, and the file of her profile.
fn menu_for_ada(profile: &str) -> (Window, PathBuf) {
    let mut window = Window::menu();
    let path = window.folder.path().join("data/player-ada.txt");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, profile).unwrap();
    window.hides("lost").type_text("Ada").click_on("Opponent").arrow(Direction::Right, 3);
    (window, path)
}

#[test]
fn the_menu_shows_the_results_and_a_game_adds_to_them() {
    let (mut window, _) = menu_for_ada(PROFILE);
    assert_snapshot!(window.text());
    window.enter("").shows("against expert").shows("remembers 1 game with you. Type `forget`");
    window.enter("r").enter("").enter("resign").shows("remembers 2 games").settle();
    window.press(Input::Escape).shows("5        2").shows("2 games with Ada");
}

#[test]
fn forgetting_takes_two_presses_in_the_menu_and_a_word_in_a_game() {
    let (mut window, path) = menu_for_ada(PROFILE);
    assert!(!window.click_on("^F").shows("Ctrl-F again").press(Input::Escape).has_quit);
    window.press(Input::Forget);
    assert_eq!(fs::read_to_string(&path).unwrap(), PROFILE);
    window.press(Input::Forget).shows("forgotten 1 game").hides("^F").shows("5        1");

    fs::write(&path, PROFILE).unwrap();
    window
        .enter("")
        .enter("h")
        .shows("type forget")
        .enter("forget")
        .shows("forgotten 1 game")
        .enter("p")
        .shows("no games");
}

#[test]
fn a_damaged_profile_is_reported_and_play_goes_on() {
    let (mut window, path) = menu_for_ada("dear diary");
    window.shows("can't be read").enter("").shows("can't be read");
    window
        .enter("r")
        .enter("")
        .enter("resign")
        .shows("can't be read")
        .enter("")
        .shows("Ada resigns");
    assert_eq!(fs::read_to_string(path).unwrap(), "dear diary");
}
