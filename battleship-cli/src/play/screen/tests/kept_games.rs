//! What is still there after the program is closed and run again.

use std::fs;

use super::*;

/// Plays a game of one shot, and resigns it.
fn give_up_after(window: &mut Window, cell: &str) {
    window.enter("r").enter(cell).settle().enter("resign").shows("resigns");
}

#[test]
fn finished_games_are_listed_and_reviewed_from_the_menu() {
    let mut window = Window::menu().restart(&["--name", "Ada", "--opponent", "hard"]);
    give_up_after(&mut window, "A1");
    window.enter("p").enter("resign").enter("p").enter("r").enter("B2").settle();
    give_up_after(&mut window, "C3");
    window.type_text("v").settle();

    let mut window = window.restart(&[]);
    window.shows("Ada lost to hard after 4 shots (standard)").arrow(Direction::Up, 1);
    assert_snapshot!(window.shows("2 games are kept").text());
    window.arrow(Direction::Right, 1).enter("").settle().shows("Ada's shots");
    window.type_text("r").press(Input::End).shows("Ada: A1");
    window.type_text("q").shows("Enter review");
}

#[test]
fn a_finished_game_that_is_damaged_gets_its_cause() {
    let mut window = Window::menu();
    give_up_after(window.enter(""), "A1");
    fs::write(window.folder.path().join("data/finished/game-0001.txt"), "oops").unwrap();
    window.press(Input::Escape).click_on("damaged").shows("game-0001.txt");
}

#[test]
fn the_menu_opens_on_the_last_choices() {
    let mut window = Window::menu();
    window.type_text("Ada").click_on("Rules").arrow(Direction::Right, 3);
    window.click_on("Letters").arrow(Direction::Right, 1).click_on("Opponent").enter("hard");
    let mut window = window.restart(&[]);
    window.shows("Ada").shows("classic").shows("hard").shows("columns");
    window.enter("Bo").shows("Bo, place").shows("classic rules · against hard").shows("A  B  C");

    let flags = ["--rules", "salvo touching=no board=9x9", "--coordinates", "russian"];
    let mut window = window.restart(&flags).restart(&[]);
    window.shows("custom salvo").shows("9x9").shows("russian").shows("none touching").enter("");
    assert_eq!(*window.game().rules(), flags[1].parse().unwrap());
}

#[test]
fn stored_choices_open_and_never_run_a_command() {
    let stored = include_str!("../../../../tests/fixtures/menu.json");
    let menu_from = |text: &str| {
        let window = Window::menu();
        fs::create_dir(window.folder.path().join("data")).unwrap();
        fs::write(window.folder.path().join("data/menu.json"), text).unwrap();
        window.restart(&[])
    };
    menu_from(stored).shows("Ada").shows("custom classic").shows("8x8").shows("expert");
    menu_from(&stored.replace("expert", "cmd:true")).shows("easy").hides("cmd:");
    menu_from("{ oops").shows("Captain").shows("standard");
}

#[test]
fn a_save_knows_its_coordinates() {
    let mut window = Window::menu().restart(&["--seed", "7", "--coordinates", "russian"]);
    window.enter("r").enter("к2").settle();
    let mut window = window.restart(&["--rules", "classic"]).restart(&[]);
    window.enter("").shows("Captain: К2");
    window.restart(&["--coordinates", "columns"]).enter("").shows("Captain: J2");
}

#[test]
fn the_default_opponent_counts_as_easy() {
    let mut window = Window::menu().restart(&["--name", "Ada"]);
    give_up_after(&mut window, "A1");
    let profile = fs::read_to_string(window.folder.path().join("data/player-ada.txt")).unwrap();
    assert!(profile.contains("easy won 0 lost 1"), "{profile}");
}

#[test]
fn the_rematch_of_a_seeded_game_stays_out_of_the_profile_after_a_visit_to_the_menu() {
    let mut window = Window::menu().restart(&["--opponent", "easy", "--seed", "7"]);
    window.enter("p").enter("r").enter("A1").settle().press(Input::Escape).shows("Continue");
    window.enter("").enter("resign").shows("resigns");
    assert!(!window.folder.path().join("data/player-captain.txt").exists());
}

#[test]
fn another_game_is_saved_over_only_when_the_command_is_given_again() {
    let mut window = Window::menu();
    let path = window.folder.path().join("game.txt");
    let other = battle("classic", SHOTS).to_string();
    fs::write(&path, &other).unwrap();
    let save = format!("save {}", path.display());
    window.enter("").enter("r").enter(&save).shows("holds another game");
    assert_eq!(fs::read_to_string(&path).unwrap(), other);
    window.enter(&save).shows("Saved to");
    window.enter("r").enter(&save).shows("Saved to");
    window.enter("A1").settle().enter(&save).shows("Saved to");
}
