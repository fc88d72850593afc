//! Two scripts, each of which knows nothing of the other's pace.

use battleship_core::{Ending, Player};

use crate::piped::{HOST, Piped, finished};
use crate::sandbox::{FLEET_ONE, FLEET_TWO, Sandbox, assert_has, assert_lacks};

/// Rules for a short game, in which both fleets are `A1-A2`.
pub const SMALL: &str = "classic board=4x4 fleet=boat:2";

/// Both scripts' output, and the folders that they ran in.
fn play(rules: &str, first: &str, second: &str) -> [(String, Sandbox); 2] {
    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    let (mut host, link) = Piped::host(&ada, &["--rules", rules]);
    let mut friend = Piped::join(&bo, &format!(" '{link}'. "), &[]);
    host.send(first);
    friend.send(second);
    let friends_output = friend.finish();
    [(host.finish(), ada), (friends_output, bo)]
}

#[test]
fn both_play_to_the_end_then_review_save_and_keep_the_game() {
    let ending = "wait;review;save end.txt;save";
    let [(first, ada), (second, bo)] =
        play(SMALL, &format!("A1-A2;A1;A2;{ending}"), &format!("A1-A2;start;?;D4;{ending}"));
    assert_has(&first, "Congratulations, Ada!");
    assert_has(&second, "Bad luck, Bo.");
    assert_has(&second, "hance of a ship");
    assert_eq!(ada.read("end.txt"), bo.read("end.txt"));
    for (output, sandbox) in [(first, ada), (second, bo)] {
        assert_has(&output, "Bo fires at D4: miss.");
        assert_has(&output, "ccuracy");
        assert_lacks(&output, "seed");
        assert_eq!(sandbox.game("end.txt").winner(), Some(Player::One));
        assert_lacks(&sandbox.read("end.txt"), "seed");
        assert_eq!(finished(&sandbox), 1);
    }
}

#[test]
fn every_kind_of_turn_is_played() {
    let cells: Vec<String> =
        "ABCD".chars().flat_map(|row| [1, 2, 3, 4].map(|it| format!("{row}{it}"))).collect();
    let shots = cells.join(";");
    for (rules, shots, shown) in [
        ("skirmish", shots.as_str(), "The coin shows"),
        ("salvo", &shots, "Ada fires at A1"),
        ("standard", &shots, "point"),
        ("volley", "A1 B1;A2 C1", "a volley of 2"),
    ] {
        let rules = format!("{rules} board=4x4 fleet=boat:2,raft:1");
        let script = format!("A1-A2 C1;start;heads;{shots};wait;save end.txt");
        let [(first, ada), (second, bo)] = play(&rules, &script, &script);
        assert_has(&first, shown);
        assert_has(&second, shown);
        assert!(ada.game("end.txt").winner().is_some(), "{rules}");
        assert_eq!(ada.read("end.txt"), bo.read("end.txt"));
    }
}

#[test]
fn a_rematch_needs_both_and_a_watcher_follows_it() {
    let [ada, bo, cy] = [Sandbox::new(), Sandbox::new(), Sandbox::new()];
    let (mut host, link) = Piped::host(&ada, &["--rules", SMALL]);
    let mut watcher = Piped::join(&cy, &link, &["--watch"]);
    watcher.wait_for("Waiting for a friend to join.");
    watcher.send("R;A1;resign;P").wait_for("a rematch is shown when it begins");
    let mut friend = Piped::join(&bo, &link, &[]);
    host.send("A1-A2;A1;A2;P;B1-B2;D1");
    friend.send("A1-A2;start");
    assert_lacks(watcher.wait_for("Waiting for Bo to fire."), "[==");
    friend.send("D4").wait_for("Ada wants a rematch.");
    host.wait_for("Waiting for Bo to agree to a rematch.");

    friend.send("P;C1-C2;start;wait;resign;save second.txt");
    watcher.wait_for("Ada fires at D1");
    watcher.wait_for("Congratulations, Ada!");
    friend.finish();
    assert_eq!(bo.game("second.txt").ending(), Some(Ending::Resigned));
    host.wait_for("Congratulations, Ada!");
    host.finish();
    assert_eq!([&ada, &bo, &cy].map(finished), [2, 2, 0]);
}

#[test]
fn nothing_reaches_the_other_fleet_in_mid_game() {
    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    let (mut host, link) = Piped::host(&ada, &["--rules", "classic", "--no-hints"]);
    let mut friend = Piped::join(&bo, &link, &[]);
    host.send(&format!("{FLEET_ONE};J10"));
    friend
        .send(&format!("{FLEET_TWO};start;?;T;continue;forget;save;save it.txt;review;P;call off"));
    let output = friend.finish();
    for refusal in [
        "Hints are turned off",
        "No fleet is uncovered",
        "`continue` is for battles on this computer",
        "uses no memory",
        "A save shows both fleets",
        "reviewed once it is over",
        "This game is not over",
        &format!("To come back to the game, run: battleship join \"{link}\""),
    ] {
        assert_has(&output, refusal);
    }
    assert_lacks(&output, "called off.");
    assert_eq!(bo.kept_files(), ["seats"]);
    assert!(!bo.path("it.txt").exists());
}

#[test]
fn a_game_is_called_off_or_lost_on_time() {
    let [(first, ada), (second, _)] = play(SMALL, "R;start;wait;save", "call off");
    assert_has(&first, "called off has no record");
    assert_has(&second, "called off");
    assert_eq!(finished(&ada), 0);

    let (mut host, link) = Piped::host(&ada, &["--rules", SMALL, "--clock", "2"]);
    host.send("R;start").wait_for("Waiting for a friend to join.");
    let bo = Sandbox::new();
    let mut friend = Piped::join(&bo, &link, &[]);
    friend.wait_for("Bo forfeits");
    host.wait_for("Congratulations, Ada!");
}

#[test]
fn what_cannot_be_hosted_is_refused() {
    let sandbox = Sandbox::new();
    let refusal = |flags: &[&str]| sandbox.refusal(&[&HOST, flags].concat(), "");
    assert_has(&refusal(&["--rules", "solo"]), "for one player");
    assert_has(&refusal(&["--clock", "0"]), "--clock");
    for flag in ["--seed=1", "--resume=x", "--opponent=easy", "--two-players"] {
        assert_has(&refusal(&[flag]), "unexpected argument");
    }
    assert!(!sandbox.path("data").exists());
}
