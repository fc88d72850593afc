use battleship_core::{Cell, Game, Player};

use crate::pty::Pty;
use crate::sandbox::{FLEET_ONE, Sandbox, assert_has, battle};

const NEW_GAME: [&str; 6] = ["--rules", "classic", "--opponent", "random", "--seed", "9"];

/// Saves the game in progress and reads it back, which is how these tests aim so well.
fn peek(pty: &mut Pty, sandbox: &Sandbox) -> Game {
    pty.send("save peek.txt\r").wait_for("Saved to peek.txt");
    sandbox.game("peek.txt")
}

fn resume(sandbox: &Sandbox, variables: &[(&str, &str)]) -> Pty {
    sandbox.write("start.txt", battle("standard", "J1\nA1"));
    let mut pty = Pty::start_with(sandbox, &["--resume", "start.txt"], variables);
    pty.wait_for("Q quit");
    pty
}

#[test]
fn a_whole_game_by_keys_from_the_menu() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, &[]);
    pty.wait_for("Opponent").send("Ada\t\t\x1b[C\x1b[C\x1b[C\t\trandom\r");
    pty.wait_for("Ada, place the carrier").send(&"\r\x1b[B".repeat(5));
    let game = peek(pty.send("\r").wait_for("Ada to fire"), &sandbox);
    assert_eq!(game.layout(Player::One).unwrap().to_string(), FLEET_ONE);

    // Odd shots are typed, and even ones are reached with the arrows from the shot before.
    let mut last = Cell::A1;
    for (index, cell) in game.layout(Player::Two).unwrap().cells().into_iter().enumerate() {
        let across = "\x1b[D".repeat(last.column()) + &"\x1b[C".repeat(cell.column());
        let arrows = "\x1b[B".repeat(cell.row() - last.row()) + &across;
        pty.send(&if index % 2 == 0 { cell.to_string() } else { arrows }).send("\r");
        last = cell;
    }
    pty.wait_for("Congratulations, Ada!").wait_for("17 shots, 17 hits, 100% hit rate");
    assert!(pty.send("q\r").finish().success());
    assert_has(&pty.screen().contents(), "The game is kept");
    assert_eq!(sandbox.kept_files(), [""; 0]);
    assert_has(&sandbox.run(&["review", "data/finished/game-0001.txt"], ""), "Ada: 17 shots");
}

#[test]
fn a_whole_game_by_mouse() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, &NEW_GAME);
    let spot = |(x, y): (usize, usize), cell: Cell| (x + 3 * cell.column(), y + 1 + cell.row());
    let own_board = pty.wait_for("Q quit").find("1  2  3");
    for stern in ["A1", "B1", "C1", "D1", "E1"] {
        pty.click(spot(own_board, stern.parse().unwrap()));
    }
    let game = peek(pty.click_on("Enter start  R").wait_for("Captain to fire"), &sandbox);
    assert_eq!(game.layout(Player::One).unwrap().to_string(), FLEET_ONE);

    let enemy_board = pty.find("1  2  3");
    for cell in game.layout(Player::Two).unwrap().cells() {
        pty.click(spot(enemy_board, cell));
    }
    pty.wait_for("Congratulations, Captain!")
        .click_on("P rematch")
        .wait_for("C clear  H help  Q quit");
    assert!(pty.click_on("Q quit").finish().success());
}

#[test]
fn the_computer_fires_by_itself() {
    resume(&Sandbox::new(), &[])
        .send("J2\r")
        .wait_for("Computer to fire")
        .wait_for("Captain to fire");
}

#[test]
fn every_way_out_gives_the_terminal_back_and_keeps_the_battle() {
    for way in ["q\r", "\x03", "TERM", "HUP", "INT"] {
        let sandbox = Sandbox::new();
        let mut pty = resume(&sandbox, &[]);
        let is_signal = way.len() > 2;
        let status = if is_signal { pty.signal(way) } else { pty.send(way) }.finish();
        assert_eq!(status.signal().is_some(), is_signal, "{way}: {status}");
        assert_has(&pty.screen().contents(), "Saved to");
        assert_eq!(sandbox.game("data/unfinished.txt"), sandbox.game("start.txt"));

        let mut next_time = Pty::start(&sandbox, &[]);
        next_time.wait_for("after 2 shots").send("\r").wait_for("J1  carrier hit!");
    }
}

#[test]
fn a_window_that_shrinks_says_so_and_recovers() {
    resume(&Sandbox::new(), &[])
        .resize(50, 12)
        .wait_for("too small")
        .resize(80, 24)
        .wait_for("Captain to fire");
}

#[test]
fn no_color_is_honoured() {
    let has_colour = |variables| {
        let sandbox = Sandbox::new();
        let pty = resume(&sandbox, variables);
        let mut cells = (0..24).flat_map(|y| (0..80).map(move |x| (y, x)));
        cells.any(|(y, x)| pty.screen().cell(y, x).unwrap().fgcolor() != vt100::Color::Default)
    };
    assert!(has_colour(&[]));
    assert!(!has_colour(&[("NO_COLOR", "1")]));
}

#[test]
fn a_replay_steps_on_a_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", battle("standard", "J1\nA1"));
    let mut pty = Pty::start(&sandbox, &["replay", "game.txt"]);
    pty.wait_for("before the first shot").send("\x1b[C\x1b[C").wait_for("Player 2's shot 1 of 1");
    assert!(pty.send("\x1b[D").wait_for("Player 1's shot 1 of 1").send("q").finish().success());
}
