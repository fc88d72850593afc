//! `--csv`: a row for each game.
//!
//! Lineups are played one after another, but their rows are printed game by game. So the rows of a
//! batch wait in a spool, which moves to a temporary file if a long match makes it large.

use std::io::{self, Read, Seek, SeekFrom, Stdout, Write};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use battleship_core::Ending;
use battleship_core::arena::{Contest, Duel, Foul, Outcome};
use tempfile::SpooledTempFile;

use super::names;

/// The most rows that are in memory at each step of their way.
pub const ROWS_IN_MEMORY: usize = 1 << 17;

/// An outcome as the spool keeps it: the winner, whether points ran out, the foul's number from 1,
/// and each side's shots.
pub type Packed = [u8; 7];

pub fn pack(outcome: Outcome) -> Packed {
    let foul =
        Foul::ALL.iter().position(|&foul| Some(foul) == outcome.foul()).map_or(0, |at| at + 1);
    let [[a, b], [c, d]] = outcome.shots().map(|shots| (shots as u16).to_le_bytes());
    [
        outcome.winner() as u8,
        (outcome.ending() == Some(Ending::Points)).into(),
        foul as u8,
        a,
        b,
        c,
        d,
    ]
}

/// The outcomes of a batch, a lineup after a lineup.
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
        self.at(lineup, game, |file| file.write_all(outcomes.as_flattened()))
    }

    fn read(&self, lineup: usize, game: u64, count: usize) -> io::Result<Vec<Packed>> {
        let mut outcomes = vec![Packed::default(); count];
        self.at(lineup, game, |file| file.read_exact(outcomes.as_flattened_mut()))?;
        Ok(outcomes)
    }

    fn at(
        &self,
        lineup: usize,
        game: u64,
        act: impl FnOnce(&mut SpooledTempFile) -> io::Result<()>,
    ) -> io::Result<()> {
        let place = lineup as u64 * (self.games.end - self.games.start) + game - self.games.start;
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(place * size_of::<Packed>() as u64))?;
        act(&mut file)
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
        let mut csv = csv::Writer::from_writer(io::stdout());
        csv.write_record(header.split(' ')).map_err(io_error)?;
        let names = contest.entrants().iter().map(names::for_spreadsheet).collect();
        Ok(Self { contest, names, volley_size, csv })
    }

    pub fn print(&mut self, spool: &Spool) -> io::Result<()> {
        let (lineups, games) = (self.contest.lineups(), &spool.games);
        let step = ROWS_IN_MEMORY.div_ceil(lineups);
        for first in games.clone().step_by(step) {
            let count = (games.end - first).min(step as u64) as usize;
            let block = (0..lineups).map(|lineup| spool.read(lineup, first, count));
            let block = block.collect::<io::Result<Vec<_>>>()?;
            for (offset, game) in (first..).take(count).enumerate() {
                for (lineup, outcomes) in block.iter().enumerate() {
                    self.csv
                        .write_record(self.fields(lineup, game, outcomes[offset]))
                        .map_err(io_error)?;
                }
            }
        }
        self.csv.flush()
    }

    fn fields(&self, lineup: usize, game: u64, outcome: Packed) -> Vec<String> {
        let [winner, on_points, foul, shots @ ..] = outcome;
        let shots = [0, 2].map(|at| usize::from(u16::from_le_bytes([shots[at], shots[at + 1]])));
        let foul = usize::from(foul).checked_sub(1).map(|at| Foul::ALL[at]);
        let failure = foul.map_or("", Foul::name).to_string();
        let (contest, sides) = (self.contest, self.contest.sides(lineup).iter());

        let mut fields = vec![contest.index(lineup, game).to_string(), game.to_string()];
        fields.extend(sides.clone().map(|&player| self.names[player].clone()));
        fields.extend(sides.map(|&player| contest.entrants()[player].peeks().to_string()));
        if contest.fleets().is_some() {
            let shots = foul.map_or(shots[0], |_| contest.rules().board().area());
            fields.extend([shots.to_string(), failure]);
            fields.extend(self.volley_size.map(|size| shots.div_ceil(size).to_string()));
        } else {
            let sides = [Duel::opening_side(game), winner.into()].map(|side| side + 1);
            fields.extend([sides, shots].as_flattened().iter().map(usize::to_string));
            let ending = if on_points == 0 { Ending::Sunk } else { Ending::Points };
            fields.extend([foul.map_or(ending, |_| Ending::Forfeit).to_string(), failure]);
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
