use battleship_core::{Dice, Preset};

use super::*;

/// Goes through every scene of a short game, and calls `look_at` on each.
fn tour(rules: &str, look: Look, mut look_at: impl FnMut(&mut Window)) {
    look_at(&mut Window::open(None, look, Coordinates::Rows));
    let mut window = Window::styled(unplaced(rules), look);
    for line in ["h", "", "r", "start", "heads", "", "", "A1", "h", "", "Z26", "nonsense"] {
        look_at(window.enter(line));
        window.settle();
    }
}

#[test]
fn every_scene_fits_every_window_whatever_the_rules() {
    let ships: Vec<String> =
        (10..42).map(|n| format!("{}{n}:{}", "艦".repeat(22), n % 7 + 1)).collect();
    let crowded = format!("board=26x26 fleet={} first=toss", ships.join(","));
    let odd =
        [&crowded, "board=1x1 fleet=1", "board=1x26 fleet=26", "board=26x1 fleet=26 players=1"];
    for rules in
        odd.into_iter().chain([Preset::Russian, Preset::Volley, Preset::Sploosh].map(Preset::name))
    {
        tour(rules, LOOK, |window| {
            for (width, height) in [(SMALLEST.width, SMALLEST.height), (81, 25), (180, 45)] {
                let text = window.resize(width, height).text();
                let buttons = text.trim_end().lines().last().unwrap();
                assert!(buttons.ends_with("quit") || buttons.ends_with("go on"), "{text}");
            }
        });
    }
}

#[test]
fn a_window_that_is_too_small_says_so_and_recovers() {
    let mut window = Window::against_computer(battle("standard", SHOTS));
    let before = window.text();
    window.resize(40, 10).shows("Window too small").shows("40x10");
    assert!(window.resize(1, 1).draw().is_none());
    assert_eq!(window.resize(80, 24).text(), before);
}

#[test]
fn a_large_board_follows_the_cursor_and_scrolls_by_hand() {
    let mut window = Window::against_computer(battle("standard board=26x26", SHOTS));
    window.hides("26").type_text("Z26");
    assert_snapshot!(window.text());
    window.press(Input::Escape).click_on("▲").hides(" Z ").shows(" W ");
    window.arrow(Direction::Left, 1).click_on("[·]");
    assert_eq!(window.game().history().nth(10).unwrap().report().cell(), cell("Z25"));
}

#[test]
fn ascii_and_no_colour_hold_in_every_scene() {
    let look = Look { ascii: true, colour: false, ..LOOK };
    tour("skirmish board=26x26", look, |window| {
        let text = window.text();
        assert!(text.is_ascii(), "{text}");
        let cells = &window.terminal.backend().buffer().content;
        assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    });
    assert_snapshot!(Window::styled(battle("standard", SHOTS), look).text());
}

#[test]
fn no_run_of_inputs_uncovers_the_computers_fleet_or_panics() {
    let mut dice = Dice::new(1);
    for rules in [
        "board=3x2 fleet=2,1 first=toss",
        "board=14x3 fleet=4,1 turn=salvo first=2",
        "board=3x3 fleet=2,1 turn=shots:4 volley=yes touching=no",
    ] {
        let mut window = Window::against_computer(unplaced(rules));
        let board = unplaced(rules).rules().board();
        for _ in 0..250 {
            let (owner, way) =
                (dice.pick(Player::ALL).unwrap(), dice.pick(Direction::ALL).unwrap());
            let spot = dice.pick(board.cells()).unwrap();
            let inputs = [
                Input::Click(owner, spot),
                Input::Point(owner, spot),
                Input::Scroll(owner, way),
                Input::Arrow(way),
                Input::Tab,
                Input::Delete,
                Input::Backspace,
                Input::RightClick,
            ];
            match dice.below(10) {
                0 => window.tick(),
                1..4 => window
                    .enter(dice.pick(["", "", "r", "start", "heads", "h", "é", "b2"]).unwrap()),
                _ => window.press(dice.pick(inputs).unwrap()),
            };
            let text = window.text();
            if text.contains(" wins") {
                window.enter("p");
            } else if text.contains("╭ Computer") {
                let right_half = text.lines().flat_map(|row| row.chars().skip(40));
                assert!(!right_half.collect::<String>().contains(['▗', '▇', '█']), "{text}");
            }
        }
    }
}
