//! `--csv`: a row for each game.
//!
//! Lineups are played one after another, but their rows are printed game by game. So the rows of a
//! batch wait in a spool, which moves to a temporary file if a long match makes it large.

use std::io::{self, Read, Seek, SeekFrom, Stdout, Write};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard};

use battleship_core::Ending;
use battleship_core::arena::{Contest, Duel, Foul, Outcome};
use tempfile::SpooledTempFile;

use super::names;
use crate::shared::threads::lock;

/// The most rows that a worker, a spool or the writer holds in memory.
pub const ROWS_IN_MEMORY: usize = 1 << 17;

/// An outcome as the spool keeps it: the winner, whether points ran out, the foul's number from 1
/// (0 for none), and each side's shots as a low and a high byte.
pub type Packed = [u8; 7];

pub fn pack(outcome: Outcome) -> Packed {
    let winner = outcome.winner() as u8;
    let on_points = u8::from(outcome.ending() == Some(Ending::Points));
    let foul = Foul::ALL.iter().position(|&foul| Some(foul) == outcome.foul());
    let foul_number = foul.map_or(0, |at| at as u8 + 1);
    let [first, second] = outcome.shots().map(|shots| (shots as u16).to_le_bytes());
    [winner, on_points, foul_number, first[0], first[1], second[0], second[1]]
}

/// The outcomes of a batch: all those of the first lineup, then all those of the next.
pub struct Spool {
    games: Range<u64>,
    file: Mutex<SpooledTempFile>,
}

impl Spool {
    pub fn new(games: Range<u64>) -> Self {
        Self { games, file: SpooledTempFile::new(ROWS_IN_MEMORY * size_of::<Packed>()).into() }
    }

    /// Keeps the outcomes of `lineup` from `game` on.
    pub fn write(&self, lineup: usize, game: u64, outcomes: &[Packed]) -> io::Result<()> {
        self.seek(lineup, game)?.write_all(outcomes.as_flattened())
    }

    fn read(&self, lineup: usize, game: u64, count: usize) -> io::Result<Vec<Packed>> {
        let mut outcomes = vec![Packed::default(); count];
        self.seek(lineup, game)?.read_exact(outcomes.as_flattened_mut())?;
        Ok(outcomes)
    }

    /// The file, locked, at the outcome of this `game` of `lineup`.
    fn seek(&self, lineup: usize, game: u64) -> io::Result<MutexGuard<'_, SpooledTempFile>> {
        let games_per_lineup = self.games.end - self.games.start;
        let place = lineup as u64 * games_per_lineup + (game - self.games.start);
        let mut file = lock(&self.file);
        file.seek(SeekFrom::Start(place * size_of::<Packed>() as u64))?;
        Ok(file)
    }
}

pub struct RowWriter<'a> {
    contest: &'a Contest,
    names: Vec<String>,
    volley_size: Option<usize>,
    csv: csv::Writer<Stdout>,
}

impl<'a> RowWriter<'a> {
    /// Prints the header.
    pub fn new(contest: &'a Contest) -> io::Result<Self> {
        let volley_size =
            contest.rules().has_volleys().then(|| contest.rules().first_volley_size());
        let header = match (contest.fleets(), volley_size) {
            (Some(_), None) => "index game player peeks shots failure",
            (Some(_), Some(_)) => "index game player peeks shots failure volleys",
            (None, _) => {
                "index game player1 player2 peeks1 peeks2 first winner shots1 shots2 ending failure"
            }
        };
        // Many spreadsheets split at semicolons. As the mark of a comment, one is always quoted.
        let mut csv = csv::WriterBuilder::new().comment(Some(b';')).from_writer(io::stdout());
        csv.write_record(header.split(' ')).map_err(io_error)?;
        let names = contest.entrants().iter().map(names::for_spreadsheet).collect();
        Ok(Self { contest, names, volley_size, csv })
    }

    pub fn print(&mut self, spool: &Spool) -> io::Result<()> {
        let lineups = self.contest.lineups();
        let games = &spool.games;
        let step = ROWS_IN_MEMORY.div_ceil(lineups);
        for first in games.clone().step_by(step) {
            let count = (games.end - first).min(step as u64) as usize;
            let mut block = Vec::new();
            for lineup in 0..lineups {
                block.push(spool.read(lineup, first, count)?);
            }
            for offset in 0..count {
                for (lineup, outcomes) in block.iter().enumerate() {
                    let fields = self.fields(lineup, first + offset as u64, outcomes[offset]);
                    self.csv.write_record(fields).map_err(io_error)?;
                }
            }
        }
        self.csv.flush()
    }

    fn fields(&self, lineup: usize, game: u64, outcome: Packed) -> Vec<String> {
        let [winner, on_points, foul_number, bytes @ ..] = outcome;
        let shots = [0, 2].map(|at| usize::from(u16::from_le_bytes([bytes[at], bytes[at + 1]])));
        let foul = usize::from(foul_number).checked_sub(1).map(|at| Foul::ALL[at]);
        let failure = foul.map_or("", Foul::name).to_string();
        let contest = self.contest;
        let players = contest.sides(lineup);

        let mut fields = vec![contest.index(lineup, game).to_string(), game.to_string()];
        fields.extend(players.iter().map(|&player| self.names[player].clone()));
        fields.extend(players.iter().map(|&player| contest.entrants()[player].peeks().to_string()));
        if contest.fleets().is_some() {
            let counted = if foul.is_some() { contest.rules().board().area() } else { shots[0] };
            fields.extend([counted.to_string(), failure]);
            if let Some(size) = self.volley_size {
                fields.push(counted.div_ceil(size).to_string());
            }
        } else {
            let first = Duel::opening_side(game) + 1;
            let winner = usize::from(winner) + 1;
            fields.extend([first, winner, shots[0], shots[1]].map(|number| number.to_string()));
            let ending = match foul {
                Some(_) => Ending::Forfeit,
                None if on_points == 1 => Ending::Points,
                None => Ending::Sunk,
            };
            fields.extend([ending.to_string(), failure]);
        }
        fields
    }
}

/// Keeps the kind of an I/O error, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => io::Error::other(error),
    }
}
