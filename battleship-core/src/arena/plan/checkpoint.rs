use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::Plan;
use super::batch::{Batch, Share};
use super::probation::{Probation, STRIKES, Status};
use crate::arena::fleets::Source;
use crate::arena::results::VERSION;
use crate::arena::tally::{Numbers, intact};
use crate::arena::{Contest, Foul, Referee, TallyError};
use crate::text::Digest;

const FORMAT: &str = "battleship checkpoint ";

/// The line between those that say which run it is, and those that say how far it has got.
const PROGRESS: &str = "progress";

/// How far a [`Plan`] has got: the tally that a shard has, and the rounds that only some lineups
/// have finished. `Display` and `FromStr` carry it as text, with a check against damage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    version: String,
    seed: u64,
    /// The lines that say what else the run is.
    run: Vec<String>,
    progress: Vec<String>,
}

/// Why a [`Checkpoint`] can't be read, or carried on from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// The text is something else.
    #[error("it is not a checkpoint")]
    NotOne,
    /// Its format is newer than this version.
    #[error("it is a checkpoint of a newer format, and needs a newer version")]
    NewerFormat,
    /// It has been changed, or cut short.
    #[error("the checkpoint is damaged")]
    Damaged,
    /// It is of another contest.
    #[error("it is another run's checkpoint: it has `{found}` where this run has `{expected}`")]
    OtherRun {
        /// Its first line that differs.
        found: String,
        /// What that line would be for this run.
        expected: String,
    },
}

impl Checkpoint {
    /// The seed of its run.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// A warning to pass on, if another version of the library played its games.
    pub fn warning(&self) -> Option<String> {
        (self.version != VERSION).then(|| {
            let version = self.version.escape_default();
            format!(
                "version {version} played the checkpoint's games, and its built-in players may \
                 differ from this one's; delete it to play them again"
            )
        })
    }

    /// The lines that the digest covers.
    fn lines(&self) -> impl Iterator<Item = &str> {
        let run = self.run.iter().map(String::as_str);
        run.chain([PROGRESS]).chain(self.progress.iter().map(String::as_str))
    }

    fn last_line(&self) -> String {
        let mut digest = Digest::EMPTY;
        for line in [self.seed.to_string().as_str()].into_iter().chain(self.lines()) {
            digest.add(line);
            digest.add("\n");
        }
        format!("digest {:016x}", digest.0)
    }

    fn check_is_of(&self, contest: &Contest) -> Result<(), CheckpointError> {
        let identity = |seed: u64, run: &[String]| [&[format!("seed {seed}")], run].concat();
        let found = identity(self.seed, &self.run);
        let expected = identity(contest.seed(), &describe(contest));
        for (found, expected) in found.into_iter().zip(expected) {
            if found != expected {
                return Err(CheckpointError::OtherRun { found, expected });
            }
        }
        Ok(())
    }
}

/// All that decides the results of `contest`, but for its seed and the version.
fn describe(contest: &Contest) -> Vec<String> {
    let or_none = |value: Option<String>| value.unwrap_or_else(|| "none".into());
    let placer = contest.fleets().map(|fleets| match &fleets.0 {
        Source::List { name, digest, .. } => format!("{} {digest:016x}", quoted(name)),
        _ => quoted(&fleets.to_string()),
    });
    let mut lines = Vec::from([
        format!("command {}", contest.command()),
        format!("players {}", contest.entrants().len()),
    ]);
    for entrant in contest.entrants() {
        lines.push(format!("player {} {}", quoted(entrant.name()), quoted(entrant.player())));
    }
    lines.extend([
        format!("rules {}", contest.rules()),
        format!("sprt {}", or_none(contest.sprt().map(|sprt| sprt.margin().to_string()))),
        format!("games {}", contest.schedule().games()),
        format!("match {}", contest.schedule().match_length()),
        format!("shard {}", or_none(contest.shard().map(|shard| shard.to_string()))),
        format!("placer {}", or_none(placer)),
        format!("timeout {}", or_none(contest.timeout.map(|seconds| seconds.to_string()))),
        format!("hide-fleets {}", if contest.hides_fleets() { "yes" } else { "no" }),
    ]);
    lines
}

/// `text` in quotes, on one line of ASCII.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.escape_default())
}

impl fmt::Display for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{FORMAT}1\nversion {}\nseed {}", self.version, self.seed)?;
        self.lines().try_for_each(|line| writeln!(f, "{line}"))?;
        writeln!(f, "{}", self.last_line())
    }
}

impl FromStr for Checkpoint {
    type Err = CheckpointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        use CheckpointError::{Damaged, NewerFormat, NotOne};

        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let mut after = |start: &str| lines.next()?.strip_prefix(start);
        match after(FORMAT).ok_or(NotOne)?.parse::<u32>() {
            Ok(1) => {}
            Ok(2..) => return Err(NewerFormat),
            _ => return Err(Damaged),
        }
        let version = after("version ").ok_or(Damaged)?.into();
        let seed = after("seed ").and_then(|seed| seed.parse().ok()).ok_or(Damaged)?;
        let last_line = lines.next_back().ok_or(Damaged)?;
        let run = lines.by_ref().take_while(|line| *line != PROGRESS).map(String::from).collect();
        let checkpoint = Self { version, seed, run, progress: lines.map(String::from).collect() };
        if checkpoint.last_line() == last_line { Ok(checkpoint) } else { Err(Damaged) }
    }
}

impl Plan {
    /// All the [finished games](Self::finished_games), to [`resume`](Self::resume) from.
    pub fn checkpoint(&self) -> Checkpoint {
        let contest = &self.results.contest;
        let mut progress = String::new();
        // Writing to a string can't fail.
        let _ = self.write_progress(&mut progress);
        Checkpoint {
            version: VERSION.into(),
            seed: contest.seed(),
            run: describe(contest),
            progress: progress.lines().map(String::from).collect(),
        }
    }

    /// A plan for so many `threads` that carries on from `checkpoint`.
    ///
    /// # Errors
    /// Unless the checkpoint is of this contest.
    pub fn resume(
        contest: Contest,
        threads: usize,
        checkpoint: &Checkpoint,
    ) -> Result<Self, CheckpointError> {
        checkpoint.check_is_of(&contest)?;
        let mut plan = Self::new(contest, threads);
        plan.read_progress(&checkpoint.progress).map_err(|_| CheckpointError::Damaged)?;
        Ok(plan)
    }

    fn write_progress(&self, out: &mut String) -> fmt::Result {
        write!(out, "{}\nseconds", self.results.tally.to_text())?;
        for seconds in &self.results.timing.seconds_playing {
            write!(out, " {seconds:.6}")?;
        }
        write!(out, "\nplayers")?;
        for probation in &self.probations {
            match probation.status() {
                Status::OnProbation(strikes) => write!(out, " {strikes}")?,
                Status::Cleared => write!(out, " ok")?,
                Status::GivenUp(foul) => write!(out, " {foul}")?,
            }
        }
        for batch in &self.open {
            write!(out, "\nbatch {}", batch.length())?;
            for (lineup, share) in &batch.shares {
                write!(out, "\nlineup {lineup} {:.6}{}", share.seconds, share.counts)?;
            }
        }
        Ok(())
    }

    fn read_progress(&mut self, lines: &[String]) -> Result<(), TallyError> {
        let (tally, rest) = lines.split_first().ok_or(TallyError::Damaged)?;
        self.results.tally.merge_text(tally)?;
        self.next_game = self.results.next_game();
        intact(self.next_game <= self.results.contest.games().end)?;
        self.is_over = self.results.is_complete();

        let rest = rest.join(" ");
        let mut numbers = Numbers::after("seconds", &rest)?;
        for seconds in &mut self.results.timing.seconds_playing {
            *seconds = numbers.next(0.0..=f64::MAX)?;
        }
        intact(numbers.skip("players"))?;
        for probation in &mut self.probations {
            *probation = Probation::new(read_status(&mut numbers)?);
        }
        let contest = self.results.contest.clone();
        let mut first = self.next_game;
        while numbers.skip("batch") {
            let batch = read_batch(&mut numbers, &contest, first)?;
            first = batch.games.end;
            self.open_batch(batch);
        }
        self.count_whole_batches();
        numbers.finish()
    }
}

fn read_status(numbers: &mut Numbers<'_>) -> Result<Status, TallyError> {
    if numbers.skip("ok") {
        return Ok(Status::Cleared);
    }
    match Foul::ALL.iter().find(|foul| numbers.skip(foul.name())) {
        Some(&foul) => Ok(Status::GivenUp(foul)),
        None => Ok(Status::OnProbation(numbers.next(0..=STRIKES)?)),
    }
}

fn read_batch(
    numbers: &mut Numbers<'_>,
    contest: &Contest,
    first: u64,
) -> Result<Batch, TallyError> {
    let length = numbers.next(1..=contest.games().end - first)?;
    let mut batch = Batch::new(first..first + length);
    intact(contest.batch(first, length) == batch.games)?;
    let referee = Referee::new(contest);
    let round_length = contest.schedule().round_length();
    while numbers.skip("lineup") {
        let lineup = numbers.next(0..=contest.lineups() - 1)?;
        let seconds = numbers.next(0.0..=f64::MAX)?;
        let counts = referee.no_counts(lineup).read_alike(numbers, round_length)?;
        batch.add(lineup, Share { counts, seconds });
        intact(batch.next_game(lineup) <= batch.games.end)?;
    }
    Ok(batch)
}
