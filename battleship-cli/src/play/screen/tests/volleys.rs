use super::*;

fn volleys() -> Window {
    Window::styled(battle("volley", ""), Look { animation: false, ..LOOK })
}

#[test]
fn cells_are_marked_by_any_means_and_nothing_is_told_until_they_are_fired() {
    let mut window = volleys();
    window.shows("Mark 5 more").type_text(" ").arrow(Direction::Down, 1).enter("").click("J1");
    window.enter("f5 j2").shows("5 marked").hides("hit").hides("miss");
    assert_snapshot!("marked", window.text());
    assert_eq!(window.own_shots(), [""; 0]);

    assert_snapshot!("fired", window.click_on("fire the volley").text());
    assert_eq!(window.settle().own_shots(), ["A1", "B1", "J1", "F5", "J2"]);
    assert_eq!(window.shows("Captain to fire a volley of 5").game().history().len(), 9);
}

#[test]
fn marks_can_be_taken_back() {
    let mut window = volleys();
    window.enter("A1 A2 A3 A4").click("A5").click("A6").shows("unmark one, or fire");
    assert_eq!(window.click("A1").enter("A2").count("◆"), 3);
    assert_eq!(window.type_text("A3").press(Input::Escape).type_text(" ").count("◆"), 2);
    assert_eq!(window.press(Input::Backspace).count("◆"), 1);
    window.press(Input::Escape).hides("◆").shows("Mark 5 more");
}

#[test]
fn a_refused_line_changes_no_mark() {
    let mut window = volleys();
    window.enter("F1 F2 F3 F4 F5").settle().enter("A1");
    for (line, reason) in [
        ("A2 F1", "F1 has already been"),
        ("A2 K1", "K1 is off the board"),
        ("A2 A3 A4 A5 A5", "A5 is"),
        ("A2 A3 A4 A5 A6 A7", "not 6"),
    ] {
        assert_eq!(window.enter(line).shows(reason).count("◆"), 1, "{line}");
    }
}

#[test]
fn marks_lie_over_the_hint_in_every_look_and_size() {
    for (ascii, mark) in [(false, "»◆«"), (true, ">@<")] {
        let mut window = Window::styled(battle("volley", ""), Look { ascii, ..LOOK });
        window.type_text("?").settle().click("A1").click("J10").shows("Try: ").shows("2 marked");
        for (width, height) in [(72, 22), (120, 35), (160, 50)] {
            assert_eq!(window.resize(width, height).count(mark), 2);
        }
    }
}

#[test]
fn the_second_player_sees_the_results_and_none_of_the_marks() {
    let mut window = Window::for_two(battle("volley", ""));
    window.enter("").enter("A1 B1 F1 F2").enter("F3").enter("").settle();
    window.shows("Player 1 fires at B1: destroyer sunk!").hides("▇").enter("");
    window.shows("Player 2 to fire a volley of 4").shows("F1 F2 F3 miss").hides("◆");
}

#[test]
fn a_volley_of_one_is_fired_at_once_and_a_long_one_is_summed_up() {
    let mut window = Window::against_computer(battle("classic volley=yes", ""));
    assert_eq!(window.click("F1").own_shots(), ["F1"]);

    let mut window = Window::against_computer(battle("classic turn=shots:12 volley=yes", ""));
    window.enter("F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 H1 J1").shows("J1  hit!").shows("11 shots: miss");
}

#[test]
fn the_hand_over_leaves_out_the_misses_of_a_long_volley() {
    let mut window = Window::for_two(battle("turn=shots:7 volley=yes", ""));
    window.enter("").enter("J1 F1 F2 F3 F4 F5 F6").settle();
    window.shows("J1: carrier hit!").shows("And 2 more.");
}

#[test]
fn the_hint_names_a_whole_volley_that_can_be_fired() {
    let mut window = volleys();
    let text = window.type_text("?").settle().text();
    let cells = text.split_once("Try: ").unwrap().1.lines().next().unwrap();
    let fired = window.enter(cells).own_shots();
    assert_eq!((fired.len(), fired.join(" ").as_str()), (5, cells));
}
