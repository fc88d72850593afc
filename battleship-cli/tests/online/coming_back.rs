//! Either side is killed, and started again.

use std::fs;

use crate::piped::{Piped, finished};
use crate::sandbox::{Sandbox, assert_has};
use crate::scripts::SMALL;

fn seat_file(link: &str) -> String {
    format!("data/seats/game-{}.json", link.rsplit('/').next().unwrap())
}

#[test]
fn a_friend_gets_the_same_seat_in_the_latest_rematch_and_keeps_each_game_once() {
    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    let (mut host, link) = Piped::host(&ada, &["--rules", SMALL]);
    host.send("A1-A2;A1;A2;P;B1-B2;D1");
    let mut friend = Piped::join(&bo, &link, &[]);
    friend.send("A1-A2;start").wait_for("Ada fires at A1");
    drop(friend);
    let at_first = bo.read(&seat_file(&link));

    assert_has(&bo.run(&["join", &link], "D4\nwait\n"), "Bad luck, Bo.");
    bo.run(&["join", &link], "P\nC1-C2\nstart\nwait\n");
    assert_eq!(finished(&bo), 1);
    bo.write(&seat_file(&link), at_first);
    let output = bo.run(&["join", &link, "--name", "Cy"], "B1\n");
    assert_has(&output, "You joined as Bo, so --name is not used.");
    host.wait_for("Bo fires at B1: hit!");
    assert_has(&Sandbox::new().refusal(&["join", &link], ""), "both seats are taken");
}

#[test]
fn a_seat_follows_a_server_to_a_new_address_when_told_to() {
    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    let (mut host, link) = Piped::host(&ada, &["--rules", SMALL]);
    host.send("A1-A2;A1");
    assert_has(&bo.refusal(&["join", &link, "--moved"], ""), "has no seat");
    bo.run(&["join", &link, "--name", "Bo"], "A1-A2\nstart\nwait\n");

    let new_link = link.replace("127.0.0.1", "localhost");
    assert_has(&bo.refusal(&["join", &new_link], ""), "add --moved");
    bo.run(&["join", &new_link, "--moved"], "");
    bo.run(&["join", &new_link], "A1\n");
    host.wait_for("Bo fires at A1: hit!");
}

#[test]
fn a_host_goes_on_under_the_same_link_and_a_move_made_meanwhile_arrives() {
    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    let (mut host, link) = Piped::host(&ada, &["--rules", SMALL]);
    host.send("A1-A2;A1");
    let mut friend = Piped::join(&bo, &link, &[]);
    friend.send("A1-A2;start").wait_for("Ada fires at A1");
    drop(host);
    friend.send("D4").wait_for("The connection is lost. Trying again for up to 120 s.");

    let (mut host, same_link) = Piped::host(&ada, &["--rules", "salvo"]);
    assert_eq!(same_link, link);
    host.wait_for(
        "unfinished game, so --rules and --name are not used. To be rid of it, type `resign`",
    );
    host.send("A2;save end.txt");
    friend.wait_for("Connected again.");
    friend.wait_for("Bad luck, Bo.");
    host.finish();
    assert_eq!(ada.game("end.txt").history().len(), 3);
    friend.wait_for("You can still review and save");
    friend.send("save end.txt");
    friend.finish();
    assert_eq!(bo.read("end.txt"), ada.read("end.txt"));
    assert_ne!(Piped::host(&ada, &[]).1, link);
}

#[test]
fn a_host_who_stays_away_is_given_up_on() {
    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    let (host, link) = Piped::host(&ada, &[]);
    let mut friend = Piped::join(&bo, &link, &["--patience", "1"]);
    friend.wait_for("Bo, place the");
    assert_has(&host.finish(), "run: battleship host --listen 127.0.0.1:");
    let output = friend.failure();
    assert_has(&output, "after 1 s");
    assert_has(&output, &format!("To come back to the game, run: battleship join \"{link}\""));
}

#[test]
fn terminals_that_join_at_once_share_the_seat() {
    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    let (_host, link) = Piped::host(&ada, &[]);
    let friends: Vec<Piped> = (0..4).map(|_| Piped::join(&bo, &link, &[])).collect();
    for friend in friends {
        assert_has(&friend.finish(), "Bo, place the");
    }
}

#[test]
fn a_seat_whose_token_never_came_is_taken_by_its_key() {
    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    let (_host, link) = Piped::host(&ada, &[]);
    let (base, id) = link.split_once("/#join/").unwrap();
    let stored = include_str!("../fixtures/seat.json").replace("SERVER", base).replace("GAME", id);
    for _ in 0..2 {
        bo.write(&seat_file(&link), &stored);
        assert_has(&bo.run(&["join", &link], ""), "Bo, place the");
    }
}

#[test]
fn a_seat_that_cannot_be_read_or_kept_stops_the_join() {
    let [ada, bo] = [Sandbox::new(), Sandbox::new()];
    let (_host, link) = Piped::host(&ada, &[]);
    for (text, cause) in [("{", "is damaged"), (r#"{"format":2}"#, "needs a newer version")] {
        bo.write(&seat_file(&link), text);
        assert_has(&bo.refusal(&["join", &link], ""), cause);
        assert_eq!(bo.read(&seat_file(&link)), text);
    }
    fs::remove_dir_all(bo.path("data")).unwrap();
    bo.write("data", "");
    assert_has(&bo.refusal(&["join", &link], ""), "no seat was taken");
    assert_has(&Sandbox::new().run(&["join", &link], ""), "Player 2, place the");
}
