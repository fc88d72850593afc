use ratatui::layout::Position;

use super::*;

const ASCII: Look = Look { ascii: true, ..LOOK };

/// For each size of cell above the smallest: a window that has it, and its width and height.
const WINDOWS: [(u16, u16, [usize; 2]); 2] = [(120, 35, [5, 2]), (160, 50, [7, 3])];

/// Every spot where a click means `cell` of the computer's board.
fn spots_of<S: Screen>(window: &mut Window<S>, cell: Cell) -> Vec<Position> {
    let hotspots = window.draw().unwrap();
    let means_cell = |&Position { x: column, y: row }: &Position| {
        let kind = MouseEventKind::Down(MouseButton::Left);
        let click = Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
        input::translate(&click, &hotspots) == Some(Input::Click(Player::Two, cell))
    };
    window.terminal.backend().buffer().area.positions().filter(means_cell).collect()
}

#[test]
fn the_boards_grow_with_the_window_and_shrink_again() {
    for (name, look) in [("unicode", LOOK), ("ascii", ASCII)] {
        let mut window = Window::styled(battle("standard", SHOTS), look);
        let small = window.text();
        for (width, height, _) in WINDOWS {
            let text = window.resize(width, height).text();
            assert_eq!(text.is_ascii(), look.ascii);
            assert_snapshot!(format!("{name}_{width}x{height}"), text);
        }
        assert_eq!(window.resize(80, 24).text(), small);
    }
}

#[test]
fn all_of_a_cell_can_be_clicked_and_its_mark_is_within_it() {
    for (width, height, [across, down]) in WINDOWS {
        let mut window = Window::against_computer(battle("standard", SHOTS));
        for (name, symbol) in [("E5", "○"), ("G7", "✖"), ("J10", "·")] {
            let spots = spots_of(window.resize(width, height), cell(name));
            assert_eq!(spots.len(), across * down);
            let middle = spots[down / 2 * across + across / 2];
            assert_eq!(window.terminal.backend().buffer()[middle].symbol(), symbol);
        }
    }
}

#[test]
fn cells_grow_only_where_the_whole_board_fits_and_never_at_80x24() {
    let cases = [
        ("board=3x3 fleet=2", 80, 24, 3),
        ("board=3x3 fleet=2", 160, 50, 7 * 3),
        ("board=14x14 fleet=2", 160, 50, 5 * 2),
        ("board=26x26 fleet=2", 160, 50, 3),
        ("standard", 111, 31, 3),
        ("standard", 112, 30, 3),
        ("standard", 112, 31, 5 * 2),
        ("standard", 151, 41, 5 * 2),
        ("standard", 152, 40, 5 * 2),
        ("standard", 152, 41, 7 * 3),
        ("fleet=2", 160, 24, 3),
        ("fleet=2", 80, 50, 3),
    ];
    for (rules, width, height, characters) in cases {
        let mut window = Window::against_computer(unplaced(rules));
        window.enter("r").enter("start").resize(width, height);
        assert_eq!(spots_of(&mut window, Cell::A1).len(), characters, "{rules} {width}x{height}");
    }
}

#[test]
fn the_hint_and_the_preview_are_drawn_large() {
    let mut window = Window::against_computer(battle("classic", SHOTS));
    assert_snapshot!("hint", window.resize(160, 50).type_text("?").settle().text());

    let mut window = Window::against_computer(unplaced("standard"));
    window.resize(160, 50).enter("").type_text(" ").arrow(Direction::Right, 2).shows("///////");
    assert_snapshot!("preview", window.arrow(Direction::Down, 2).hides("///").text());
}

#[test]
fn an_explosion_in_a_replay_rings_the_cell_that_was_hit() {
    for (width, height, [across, down]) in WINDOWS {
        let mut window = replay(battle("standard", SHOTS));
        window.resize(width, height).arrow(Direction::Right, 3).tick();
        let middle = spots_of(&mut window, cell("C3"))[down / 2 * across + across / 2];
        let buffer = window.terminal.backend().buffer();
        // In its second frame the ring is a cell away.
        for y in [middle.y - down as u16, middle.y + down as u16] {
            assert_eq!(buffer[(middle.x, y)].symbol(), "*");
        }
        assert_eq!(buffer[middle].symbol(), "✖");
    }
}
