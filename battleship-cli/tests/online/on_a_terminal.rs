//! One side on a terminal, against a script.

use crate::piped::{Piped, finished};
use crate::pty::Pty;
use crate::sandbox::Sandbox;
use crate::scripts::SMALL;

#[cfg(feature = "tui")]
#[test]
fn a_host_on_the_full_screen_invites_and_hears_with_no_key() {
    use vt100::MouseProtocolMode;

    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    let flags = ["--rules", SMALL, "--clock", "600", "--no-animation"];
    let mut host = Pty::start(&ada, &[&crate::piped::HOST[..], &flags].concat());
    host.wait_for("go on");
    let screen = host.screen().contents();
    let link = screen.split_whitespace().find(|word| word.contains("#join/")).unwrap();
    assert_eq!(host.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    host.send("\r").wait_for("Ada, place the boat").wait_for(link);
    assert_ne!(host.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    host.send("A1-A2\r\r").wait_for("Waiting for a friend to join.").wait_for(link);

    let mut friend = Piped::join(&bo, link, &[]);
    host.wait_for("Waiting for Bo to place their fleet").wait_for(" s left");
    friend.send("A1-A2;start");
    host.wait_for("Ada to fire").send("A1\r").wait_for("Waiting for Bo to fire");
    host.send("A2\r").wait_for("It is not your turn yet.");
    friend.send("D4");
    host.wait_for("Bo: D4").send("A2\r").wait_for("Congratulations, Ada!");
    friend.send("wait;P");
    host.wait_for("Bo wants a rematch").send("P\r").wait_for("Ada, place the boat");
    assert!(host.send("q\r").finish().success());
    host.wait_for("To come back to the game, run: battleship host");
    assert_eq!(finished(&ada), 1);
}

#[cfg(feature = "tui")]
#[test]
fn a_friend_has_the_menus_name_and_can_quit_with_a_move_on_its_way() {
    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    bo.write("data/menu.json", r#"{"names":["Bea",""]}"#);
    let (mut host, link) = Piped::host(&ada, &["--rules", &format!("{SMALL} first=toss")]);
    host.send("A1-A2;start;heads;D4");
    let mut friend = Pty::start(&bo, &["join", &link, "--no-animation"]);
    friend.wait_for("Bea, place the boat").send("r\r\r").wait_for("Bea to fire");
    drop(host);
    friend.send("B2\r").wait_for("The connection is lost.");
    friend.send("B3\r").wait_for("Your last move is still on its way.");
    assert!(friend.send("q\r").finish().success());
    friend.wait_for("Your last move may not have arrived.");
}

#[test]
fn line_mode_on_a_terminal_refuses_an_early_shot_and_leaves_on_ctrl_c() {
    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    let (mut host, link) = Piped::host(&ada, &["--rules", SMALL]);
    let mut friend = Pty::start(&bo, &["join", &link, "--plain", "--name", "Bo"]);
    friend.wait_for("Bo, place the").send("r\rstart\r").wait_for("Waiting for Ada to place");
    friend.send("B2\r").wait_for("It is not your turn yet.");
    host.send("A1-A2;D4");
    friend.wait_for("Ada fires at D4").wait_for("Bo to fire >");
    assert!(!friend.send("\x03").finish().success());
    friend.wait_for("To come back to the game");
    assert_eq!(finished(&bo), 0);
}
