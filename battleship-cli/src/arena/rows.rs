//! `--csv`: a row for each game.

use std::collections::BTreeMap;
use std::io::{self, Stdout};
use std::ops::Range;
use std::sync::Arc;

use battleship_core::Ending;
use battleship_core::arena::{Contest, Duel, Foul};

use super::names;
use super::spool::{Packed, Spool};

pub struct RowWriter<'a> {
    contest: &'a Contest,
    names: Vec<String>,
    volley_size: Option<usize>,
    csv: csv::Writer<Stdout>,
    /// The outcomes that are yet to be printed, by their first game.
    spools: BTreeMap<u64, Arc<Spool>>,
    next_game: u64,
}

impl<'a> RowWriter<'a> {
    /// Prints the header. Without a spool for the `whole` run, each batch gets one.
    pub fn new(contest: &'a Contest, whole: Option<Spool>) -> io::Result<Self> {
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
        let spools = whole.into_iter().map(|spool| (spool.games.start, spool.into())).collect();
        Ok(Self { contest, names, volley_size, csv, spools, next_game: 0 })
    }

    /// Where the outcomes of this `batch` are to go.
    pub fn spool_for(&mut self, batch: Range<u64>) -> Arc<Spool> {
        if let Some((_, spool)) = self.spools.range(..=batch.start).next_back()
            && spool.games.contains(&batch.start)
        {
            return spool.clone();
        }
        let spool = Arc::new(Spool::temporary(self.contest, batch.clone()));
        self.spools.insert(batch.start, spool.clone());
        spool
    }

    /// Prints the rows that there are of the games before `end`.
    pub fn print_up_to(&mut self, end: u64) -> io::Result<()> {
        let games = self.next_game..end;
        if games.is_empty() {
            return Ok(());
        }
        self.next_game = end;
        let spools: Vec<_> = self.spools.range(..end).map(|(_, spool)| spool.clone()).collect();
        self.spools.retain(|_, spool| spool.games.end > end);
        for spool in spools {
            spool.for_each(games.clone(), |lineup, game, outcome| {
                let fields = self.fields(lineup, game, outcome);
                self.csv.write_record(fields).map_err(io_error)
            })?;
        }
        self.csv.flush()
    }

    fn fields(&self, lineup: usize, game: u64, outcome: Packed) -> Vec<String> {
        let [winner, on_points, foul_number, bytes @ ..] = outcome;
        let shots = [0, 2].map(|at| usize::from(u16::from_le_bytes([bytes[at], bytes[at + 1]])));
        let foul =
            usize::from(foul_number).checked_sub(1).and_then(|at| Foul::ALL.get(at).copied());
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
