//! A scratch folder to run the program in, so that no test meets the user's own saves.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use battleship_core::{Game, Player};
use tempfile::TempDir;

/// Fleets for the five ships of `standard` and `classic`.
pub const FLEET_ONE: &str = "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2";
pub const FLEET_TWO: &str = "J1-J5 A10-D10 C3-E3 G7-G9 A1-B1";

/// Only a hung program takes this long.
pub const PATIENCE: Duration = Duration::from_mins(1);

/// A record of a battle between those fleets, against the `random` shooter.
pub fn battle(rules: &str, shots: &str) -> String {
    format!(
        "battleship 1\nrules {rules}\nnote opponent random\nnote seed 1\n\
         fleet 1 {FLEET_ONE}\nfleet 2 {FLEET_TWO}\n{shots}"
    )
}

/// Every cell of `owner`'s fleet, a line for each.
pub fn cells_of(game: &Game, owner: Player) -> String {
    let cells = game.layout(owner).unwrap().cells();
    cells.iter().map(|cell| cell.to_string() + "\n").collect()
}

/// The cells that player 1 has fired at.
pub fn own_shots(game: &Game) -> String {
    let reports = game.view(Player::One).reports().iter();
    reports.map(|report| report.cell().to_string()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, unwanted: &str) {
    assert!(!text.contains(unwanted), "{unwanted:?} is in:\n{text}");
}

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn game(&self, name: &str) -> Game {
        self.read(name).parse().unwrap()
    }

    /// The names of the saves and profiles in the data folder.
    pub fn kept_files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("data")).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| ![".lock", "menu.json", "finished"].contains(&name.as_str())).collect()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_battleship"));
        command.args(args).current_dir(self.folder()).env("BATTLESHIP_DATA_DIR", self.path("data"));
        command
    }

    fn assert(&self, args: &[&str], input: &[u8]) -> assert_cmd::assert::Assert {
        assert_cmd::Command::from(self.command(args)).timeout(PATIENCE).write_stdin(input).assert()
    }

    /// The standard output of a run that must succeed.
    #[track_caller]
    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> String {
        let run = self.assert(args, input.as_ref()).success();
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    /// The standard error of a run that must be refused, with no panic and no output.
    #[track_caller]
    pub fn refusal(&self, args: &[&str], input: impl AsRef<[u8]>) -> String {
        let run = self.assert(args, input.as_ref()).failure().stdout("");
        assert!(matches!(run.get_output().status.code(), Some(1 | 2)), "{run:?}");
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    }

    /// Goes on with `record` in line mode.
    #[track_caller]
    pub fn resume(&self, record: &str, input: impl AsRef<[u8]>) -> String {
        self.write("start.txt", record);
        self.run(&["play", "--resume", "start.txt"], input)
    }

    /// Types `input` in line mode, and returns the output and the game as it then stands.
    #[track_caller]
    pub fn play(&self, args: &[&str], input: &str) -> (String, Game) {
        let output = self.run(&[&["play"], args].concat(), format!("{input}\nsave end.txt\n"));
        (output, self.game("end.txt"))
    }

    /// As [`Self::play`], from `record`.
    #[track_caller]
    pub fn play_on(&self, record: &str, input: &str) -> (String, Game) {
        self.write("start.txt", record);
        self.play(&["--resume", "start.txt"], input)
    }
}
