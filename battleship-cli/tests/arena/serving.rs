use battleship_core::{Cell, Layout, Rules};

use crate::{failure, run, success};

const OPENING: &str = "battleship 1\nmatch 7 classic\ngame\n";

#[test]
fn it_answers_what_it_knows_and_ignores_the_rest() {
    let input = format!("hello\n\n{OPENING}weather fine\nplace\nshoot\nquit\nshoot\n");
    let output = success(&run("bot density+edges", input.as_str()));
    let [ready, layout, cell] = output.lines().collect::<Vec<_>>()[..] else { panic!("{output}") };
    assert_eq!(ready, "ready density+edges");
    assert!(Layout::parse(&Rules::classic(), layout).is_ok());
    assert!(cell.parse::<Cell>().is_ok());
    let from_windows = format!("\u{FEFF}{}", input.replace('\n', "\r\n"));
    assert_eq!(success(&run("bot density+edges", from_windows)), output);
}

#[test]
fn it_follows_shots_that_it_did_not_choose() {
    let input = "match 1 board=3x1 fleet=2\ngame\nresult A2 hit\nresult A1 miss\nshoot";
    assert_eq!(success(&run("bot hunt", input)), "A3\n");
}

#[test]
fn a_bad_line_is_named() {
    let lines = [
        ("battleship 2", "protocol version `2`"),
        ("match soon classic", "`soon` is not a seed"),
        ("match 1 clasic", "did you mean `classic`"),
        ("result K1 miss", "off the board"),
        ("incoming A1 sunk raft", "no ship `raft`"),
        ("volley some", "a number of cells"),
        ("volley 101", "the 100 cells left"),
        ("end draw", "`win` or `loss`"),
    ];
    for (line, cause) in lines {
        let message = failure(&run("bot hunt", format!("{OPENING}{line}\n")));
        assert!(message.contains("line 4") && message.contains(cause), "{message}");
    }
    assert!(failure(&run("bot hunt", "shoot\n")).contains("outside a game"));
    assert!(failure(&run("bot hunt", "game\n")).contains("before any `match`"));
}

#[test]
fn spies_and_outside_bots_are_not_served() {
    assert!(failure(&run("bot spy-hard", OPENING)).contains("peeks"));
    assert!(failure(&run("bot cmd:true", OPENING)).contains("built-in"));
}
