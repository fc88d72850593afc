use super::*;

#[test]
fn the_title_screen() {
    assert_snapshot!(Window::menu().text());
}

#[test]
fn enter_alone_starts_a_standard_game() {
    Window::menu()
        .enter("")
        .shows("standard rules · against easy")
        .shows("Captain, place the carrier");
}

#[test]
fn each_choice_reaches_the_game() {
    let mut window = Window::menu();
    window.type_text("Quinn").click_on("Rules").arrow(Direction::Right, 3);
    window.shows("A ship is named only when it sinks").arrow(Direction::Down, 1).type_text("9x7");
    window.click_on("Opponent").enter("parity").shows("against parity").shows("Quinn, place");
    assert_eq!(*window.game().rules(), "classic board=9x7".parse().unwrap());
}

#[test]
fn the_levels_are_spies_only_under_skirmish_and_the_menu_says_so() {
    let mut window = Window::menu();
    window
        .click_on("Opponent")
        .arrow(Direction::Right, 1)
        .shows("medium")
        .shows("medium: searches")
        .hides("peeks");
    window.click_on("Rules").arrow(Direction::Right, 4).shows("skirmish");
    window.shows("medium: knows").shows("it peeks");
    window.enter("").shows("against medium, who peeks");
}

#[test]
fn a_click_on_an_arrow_changes_its_field() {
    Window::menu().click_on("►").shows("columns").click_on("◄").shows("rows");
}

#[test]
fn two_players_are_both_named_and_solo_goes_straight_to_battle() {
    let mut window = Window::menu();
    window.click_on("Game").arrow(Direction::Right, 1).click_on("Rival").enter("Bo");
    window.shows("Pass the keyboard to Player 1").shows("No looking, Bo");
    window.press(Input::Escape).click_on("Game").arrow(Direction::Right, 1).enter("");
    window.shows("Hidden fleet").shows("Captain to fire");
}

#[test]
fn a_game_that_cannot_be_played_is_refused_with_the_reason() {
    let mut window = Window::menu();
    window.click_on("Board").enter("3").shows("can't have length 5");
    window.click_on("Board").enter("27x2").shows("26");
    window
        .arrow(Direction::Right, 1)
        .click_on("Opponent")
        .enter("hnut")
        .shows("did you mean `hunt`?");
}

#[test]
fn a_battle_that_was_left_is_offered_until_it_is_finished() {
    let mut window = Window::against_computer(battle("score=10/-1/-2", SHOTS));
    let left = window.text();
    window.press(Input::Escape).shows("Captain's battle, after 10 shots (custom)");
    assert_eq!(window.enter("").text(), left);
    window.enter("A5").enter("A6").settle().shows(" wins").press(Input::Escape).hides("Continue");
}

#[test]
fn a_battle_that_cannot_be_saved_is_not_left_without_a_warning() {
    let mut window = Window::against_computer(battle("standard", SHOTS));
    std::fs::write(window.folder.path().join("data"), "in the way").unwrap();
    assert!(!window.enter("q").shows("Could not save").has_quit);
    assert!(window.enter("q").has_quit);
}

#[test]
fn a_preset_for_one_player_stays_so() {
    let mut window = Window::menu();
    window
        .click_on("Rules")
        .arrow(Direction::Left, 1)
        .shows("Sink the hidden fleet")
        .hides("easy:");
    window.enter("").shows("sploosh rules · one player").shows("24 points");
}

#[test]
fn two_people_can_turn_the_hint_off() {
    let mut window = Window::menu();
    window.click_on("Game").arrow(Direction::Right, 1).click_on("Hints").arrow(Direction::Right, 1);
    window.shows("off").enter("").enter("").type_text("?").settle().shows("turned off");
}
