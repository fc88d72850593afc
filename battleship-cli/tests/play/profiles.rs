//! What is kept of a player from one run to the next.

use std::fs;

use battleship_core::session::Profile;
use battleship_core::{Level, Record};

use crate::sandbox::{Sandbox, assert_has, assert_lacks};

const PROFILE: &str = include_str!("../fixtures/profile.txt");
const SAVE: &str = include_str!("../fixtures/save-memory.txt");
const FILE: &str = "data/player-ada.txt";

const ADA: [&str; 6] = ["--name", "Ada", "--opponent", "expert", "--rules", "board=5x5 fleet=3,1"];
const LOSE: &str = "r\nstart\nresign\n";

fn with_profile(text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(FILE, text);
    sandbox
}

/// Ada's wins and losses against `expert`, and how many of her games it remembers.
fn stored(sandbox: &Sandbox) -> ((u32, u32), usize) {
    let profile: Profile = sandbox.read(FILE).parse().unwrap();
    (profile.results(Level::Expert), profile.memory().len())
}

fn saved_memory(sandbox: &Sandbox) -> Option<String> {
    sandbox.read("end.txt").parse::<Record>().unwrap().note("memory").map(Into::into)
}

#[test]
fn the_expert_remembers_from_one_run_to_the_next_and_says_so() {
    let sandbox = Sandbox::new();
    let output = sandbox.run(&ADA, format!("{LOSE}p\n{LOSE}"));
    assert_has(&output, "expert remembers no games with you yet. Type `forget`");
    assert_eq!(stored(&sandbox), ((0, 2), 2));
    assert_has(&sandbox.run(&["--opponent=expert", "--name= ADA "], ""), "remembers 2 games");
    assert_has(&sandbox.run(&["--opponent=expert", "--name=Bo"], ""), "remembers no games");
}

#[test]
fn every_level_goes_by_its_name_and_has_its_own_results() {
    let sandbox = Sandbox::new();
    let help = sandbox.run(&["play", "--help"], "");
    let completions = sandbox.run(&["completions", "bash"], "");
    assert_has(&completions, "beginner easy medium hard expert");
    for &level in Level::ALL {
        assert_has(&help, level.name());
        let args =
            ["--name=Ada", "--rules=board=2x1 fleet=2 turn=streak", "--opponent", level.name()];
        assert_has(&sandbox.run(&args, "r\nA1\nA2\n"), &format!("against {level},"));
        assert_eq!(sandbox.read(FILE).parse::<Profile>().unwrap().results(level), (1, 0));

        let output = sandbox.run(&["--rules=skirmish", "--opponent", level.name()], "");
        assert_eq!(output.contains("who peeks"), !matches!(level, Level::Beginner | Level::Expert));
    }
    assert_eq!(stored(&sandbox), ((1, 0), 1));
}

#[test]
fn forgetting_empties_the_memory_and_keeps_the_results() {
    let sandbox = with_profile(PROFILE);
    assert_has(&sandbox.play(&ADA, "Forget").0, "expert has forgotten 1 game with Ada.");
    assert_eq!((stored(&sandbox), saved_memory(&sandbox)), (((0, 1), 0), None));

    let sandbox = with_profile(PROFILE);
    assert_has(&sandbox.run(&["forget", "Bo"], ""), "nothing stored about Bo");
    assert_has(&sandbox.run(&["forget", "ADA"], ""), "forgotten 1 game");
    assert_has(&sandbox.read(FILE), "hard won 2 lost 5");
    assert_eq!(stored(&sandbox), ((0, 1), 0));
    assert_eq!(sandbox.kept_files().len(), 1);
}

#[test]
fn every_name_has_a_file_of_its_own_in_the_data_folder() {
    let (sandbox, wide, accented) =
        (Sandbox::new(), "😀".repeat(10), "e\u{301}\u{20d7}".repeat(20));
    let names = [
        "a/b", "a\\b", "a%2fb", "a b", "a_b", "ab", "..", "../x", "-", "CON", "Жора", &wide,
        &accented,
    ];
    for name in names.iter().chain(&["жора"]) {
        let output = sandbox.run(&["--opponent=beginner", &format!("--name={name}")], LOSE);
        assert_lacks(&output, "profile");
    }
    assert_eq!(sandbox.kept_files().len(), names.len());
    assert_eq!(fs::read_dir(sandbox.folder()).unwrap().count(), 1);
}

#[test]
fn a_seeded_game_and_its_rematch_leave_the_profile_out() {
    let sandbox = with_profile(PROFILE);
    let (args, input) = ([&ADA[..], &["--seed=4"]].concat(), format!("{LOSE}p\nr\nB2\nresign\n"));
    let output = sandbox.run(&args, &input);
    assert_has(&output, "With --seed");
    assert_eq!(output, Sandbox::new().run(&args, &input));
    assert_eq!(sandbox.read(FILE), PROFILE);
    sandbox.play(&args, "p");
    assert_eq!(saved_memory(&sandbox), None);
}

#[test]
fn a_resumed_game_has_its_saves_memory_and_its_rematch_has_the_profiles() {
    let sandbox = Sandbox::new();
    sandbox.run(&ADA, format!("{LOSE}p\n{LOSE}"));
    assert_has(&sandbox.play_on(SAVE, "").0, "remembers 1 game");
    assert_eq!(saved_memory(&sandbox).unwrap(), "memory 1; 5x5 / A1-A3 C3 / A3* A2* / B2 D4");
    assert_has(&sandbox.resume(SAVE, "p\n"), "remembers 2 games");
}

#[test]
fn a_game_that_was_over_when_it_was_saved_is_not_counted_again() {
    let sandbox = with_profile(PROFILE);
    sandbox.play_on(SAVE, "resign\nresign");
    assert_eq!(stored(&sandbox), ((0, 2), 2));
    assert_has(&sandbox.resume(&sandbox.read("end.txt"), "resign\np\n"), "remembers 2 games");
    assert_eq!(stored(&sandbox), ((0, 2), 2));
}

#[test]
fn a_damaged_profile_is_reported_and_kept_and_play_goes_on() {
    for damaged in ["", "dear diary", "battleship profile 2\n", &PROFILE.replace("A3*", "Z9*")] {
        let sandbox = with_profile(damaged);
        let output = sandbox.run(&ADA, format!("forget\n{LOSE}"));
        assert_eq!(output.matches("Ada's profile can't be read").count(), 3, "{output}");
        assert_has(&output, "Ada resigns");
        assert_has(&sandbox.refusal(&["forget", "Ada"], ""), "player-ada.txt");
        assert_eq!(sandbox.read(FILE), damaged);
    }
}

#[test]
fn a_profile_that_cannot_be_written_is_reported_and_play_goes_on() {
    let sandbox = with_profile(PROFILE);
    let mut permissions = fs::metadata(sandbox.path(FILE)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path(FILE), permissions).unwrap();
    assert_has(&sandbox.run(&ADA, LOSE), "player-ada.txt is read-only");
    assert_eq!(sandbox.read(FILE), PROFILE);

    let sandbox = Sandbox::new();
    sandbox.write("data", "a file where the folder should be");
    let output = sandbox.run(&ADA, format!("{LOSE}p\n"));
    assert_has(output.split_once("profile is unchanged").unwrap().1, "place the ship1");
}

#[cfg(unix)]
#[test]
fn a_game_that_ends_in_another_terminal_meanwhile_is_not_lost() {
    let sandbox = Sandbox::new();
    let mut pty = crate::pty::Pty::start(&sandbox, &[&ADA[..], &["--plain"]].concat());
    pty.send("r\rstart\r").wait_for("Ada to fire");
    sandbox.run(&ADA, LOSE);
    pty.send("resign\r").wait_for("remembers 2 games");
    assert_eq!(stored(&sandbox), ((0, 2), 2));
}

#[test]
fn an_accent_names_one_person_however_it_is_typed() {
    let [composed, decomposed] = ["Jos\u{e9}", "Jose\u{301}"];
    for stored_as in [None, Some(composed), Some(decomposed)] {
        let sandbox = Sandbox::new();
        if let Some(name) = stored_as {
            sandbox.write(&format!("data/player-{}.txt", name.to_lowercase()), PROFILE);
        }
        for name in [decomposed, composed] {
            sandbox.run(&["--opponent=hard", "--name", name], LOSE);
        }
        let [file] = &sandbox.kept_files()[..] else { panic!("{:?}", sandbox.kept_files()) };
        let results = if stored_as.is_some() { "hard won 2 lost 7" } else { "hard won 0 lost 2" };
        assert_has(&sandbox.read(&format!("data/{file}")), results);
    }
}

#[test]
fn a_newer_profile_is_left_for_a_newer_version() {
    let sandbox = with_profile("battleship profile 2\nanything\n");
    let output = sandbox.run(&ADA, LOSE);
    assert_has(&output, "needs a newer version");
    assert_lacks(&output, "delete");
    assert_eq!(sandbox.read(FILE), "battleship profile 2\nanything\n");
}

#[test]
fn a_writer_waits_for_the_lock_file() {
    let sandbox = with_profile(PROFILE);
    let lock = fs::File::create(sandbox.path("data/.lock")).unwrap();
    lock.lock().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| sandbox.run(&ADA, LOSE));
        // A writer that ignored the lock would have finished by now, and this would undo its write.
        std::thread::sleep(std::time::Duration::from_millis(500));
        sandbox.write(FILE, PROFILE.replace("expert won 0", "expert won 9"));
        drop(lock);
    });
    assert_eq!(stored(&sandbox).0, (9, 2));
}
