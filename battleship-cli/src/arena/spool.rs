//! Where the outcomes of games wait to become rows of CSV.
//!
//! Lineups are played one after another, but their rows are printed game by game.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::Mutex;

use battleship_core::Ending;
use battleship_core::arena::{Contest, Foul, Outcome};
use tempfile::SpooledTempFile;

use crate::shared::threads::lock;

/// The most rows that a worker, a spool or the writer holds in memory.
pub const ROWS_IN_MEMORY: usize = 1 << 17;

/// An outcome: the winner, whether points ran out, the foul's number from 1 (0 for none), and each
/// side's shots as a low and a high byte.
pub type Packed = [u8; 7];

/// A packed outcome, and a byte that tells it from a gap or from damage.
type Slot = [u8; 8];

pub fn pack(outcome: Outcome) -> Packed {
    let winner = outcome.winner() as u8;
    let on_points = u8::from(outcome.ending() == Some(Ending::Points));
    let foul = Foul::ALL.iter().position(|&foul| Some(foul) == outcome.foul());
    let foul_number = foul.map_or(0, |at| at as u8 + 1);
    let [first, second] = outcome.shots().map(|shots| (shots as u16).to_le_bytes());
    [winner, on_points, foul_number, first[0], first[1], second[0], second[1]]
}

trait Storage: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Storage for T {}

/// The outcomes of some games, in blocks. A block has the same games of each lineup in turn.
pub struct Spool {
    pub games: Range<u64>,
    lineups: u64,
    /// The games of each lineup in a block.
    block_length: u64,
    seed: u64,
    storage: Mutex<Box<dyn Storage>>,
}

impl Spool {
    /// A spool for one batch, which moves to a temporary file if a long match makes it large.
    pub fn temporary(contest: &Contest, games: Range<u64>) -> Self {
        let storage = SpooledTempFile::new(ROWS_IN_MEMORY * size_of::<Slot>());
        Self::new(contest, games, Box::new(storage))
    }

    /// A spool for the whole run, with whatever `file` already holds of it.
    pub fn lasting(contest: &Contest, file: File) -> Self {
        Self::new(contest, contest.games(), Box::new(file))
    }

    fn new(contest: &Contest, games: Range<u64>, storage: Box<dyn Storage>) -> Self {
        let lineups = contest.lineups() as u64;
        let block_length = (ROWS_IN_MEMORY as u64 / lineups).min(games.end - games.start).max(1);
        Self { games, lineups, block_length, seed: contest.seed(), storage: storage.into() }
    }

    /// Keeps the outcomes of `lineup` from `game` on.
    pub fn write(&self, lineup: usize, mut game: u64, mut outcomes: &[Packed]) -> io::Result<()> {
        while !outcomes.is_empty() {
            let room = (self.end_of_block(game) - game) as usize;
            let (now, later) = outcomes.split_at(room.min(outcomes.len()));
            let mut bytes = Vec::new();
            for (game, &outcome) in (game..).zip(now) {
                bytes.extend(outcome);
                bytes.push(self.check_byte(game, outcome));
            }
            let mut storage = lock(&self.storage);
            storage.seek(self.place(lineup, game))?;
            storage.write_all(&bytes)?;
            game += now.len() as u64;
            outcomes = later;
        }
        Ok(())
    }

    /// Shows `visit` the lineup, the game and the outcome of each of `games` that it has, in order.
    pub fn for_each(
        &self,
        games: Range<u64>,
        mut visit: impl FnMut(usize, u64, Packed) -> io::Result<()>,
    ) -> io::Result<()> {
        let slots = lock(&self.storage).seek(SeekFrom::End(0))? / size_of::<Slot>() as u64;
        let games_held = slots.div_ceil(self.block_length * self.lineups) * self.block_length;
        let end = games.end.min(self.games.end).min(self.games.start + games_held);
        let mut first = games.start.max(self.games.start);
        while first < end {
            let block = first..self.end_of_block(first).min(end);
            let lineups = 0..self.lineups as usize;
            let slots = lineups.map(|lineup| self.read(lineup, &block));
            let slots = slots.collect::<io::Result<Vec<_>>>()?;
            for (offset, game) in block.clone().enumerate() {
                for (lineup, slots) in slots.iter().enumerate() {
                    if let Some(&[outcome @ .., check]) = slots.as_chunks::<8>().0.get(offset)
                        && check == self.check_byte(game, outcome)
                    {
                        visit(lineup, game, outcome)?;
                    }
                }
            }
            first = block.end;
        }
        Ok(())
    }

    /// The slots of `games`, which are in one block, as far as the storage goes.
    fn read(&self, lineup: usize, games: &Range<u64>) -> io::Result<Vec<u8>> {
        let length = (games.end - games.start) * size_of::<Slot>() as u64;
        let mut bytes = Vec::with_capacity(length as usize);
        let mut storage = lock(&self.storage);
        storage.seek(self.place(lineup, games.start))?;
        Read::take(&mut **storage, length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn end_of_block(&self, game: u64) -> u64 {
        game + self.block_length - (game - self.games.start) % self.block_length
    }

    fn place(&self, lineup: usize, game: u64) -> SeekFrom {
        let block = (game - self.games.start) / self.block_length;
        let offset = (game - self.games.start) % self.block_length;
        let slot = (block * self.lineups + lineup as u64) * self.block_length + offset;
        SeekFrom::Start(slot * size_of::<Slot>() as u64)
    }

    /// It is never zero, which is what a gap holds.
    fn check_byte(&self, game: u64, outcome: Packed) -> u8 {
        let start = self.seed.wrapping_add(game) % 251;
        outcome.iter().fold(start, |sum, &byte| (sum * 31 + u64::from(byte)) % 251) as u8 + 1
    }
}
