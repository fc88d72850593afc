use super::*;

/// The destroyer has sunk at A1-B1, so A2, B2, C1 and C2 are water.
fn after_a_sinking(turns: &str, shots: &str) -> Window {
    let record = format!(
        "battleship 1\nrules classic touching=no fleet=3,2 {turns}\n\
         fleet 1 J1-J3 J5-J6\nfleet 2 E5-E7 A1-B1\n{}",
        shots.replace(' ', "\n")
    );
    Window::against_computer(record.parse().unwrap())
}

#[test]
fn it_is_drawn_and_a_shot_there_is_asked_about() {
    let asked = || {
        let mut window = after_a_sinking("turn=streak", "A1 B1");
        assert_eq!(window.count("~"), 4);
        window.click("A2").shows("A2 is proven water. Fire anyway");
        window
    };
    let fires = |window: &mut Window| window.hides("proven water").own_shots().len() == 3;
    assert!(fires(asked().enter("yes")));
    assert!(fires(asked().enter("")));
    assert!(fires(asked().click("A2")));
    assert!(fires(asked().click_on("fire anyway")));
    assert!(!fires(asked().enter("n")));
    assert!(!fires(asked().press(Input::Escape).shows("Captain to fire")));
    assert!(!fires(asked().arrow(Direction::Down, 1).enter("y").shows("Nothing was asked")));
}

#[test]
fn a_volley_keeps_its_marks_if_the_answer_is_no() {
    let mut window = after_a_sinking("turn=shots:2 volley=yes", "A1 B1 A1 A2");
    window.click("H8").click("C1").enter("").shows("C1 is proven water").press(Input::Escape);
    window.shows("2 marked").enter("").shows("C1 is proven water").enter("");
    assert_eq!(window.own_shots(), ["A1", "B1", "H8", "C1"]);
}
