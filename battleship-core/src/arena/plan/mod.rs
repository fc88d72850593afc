mod batch;
mod checkpoint;
mod pace;
mod probation;
mod task;

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;
use core::task::Poll;
use core::time::Duration;

use batch::{Batch, Share};
pub use checkpoint::{Checkpoint, CheckpointError};
use pace::Pace;
use probation::{Probation, Status};
pub use task::Task;

use super::{Bout, Contender, Contest, ContestError, Referee, Results};

/// How far the threads may run ahead of a batch that is not finished, in tasks for each thread.
const LARGEST_BACKLOG: usize = 8;

/// A player whose opponents all keep forfeiting is cleared after this many games of a lineup.
const LONGEST_PROBATION: u64 = 20;

/// What to play next in a [`Contest`], and when to stop. Threads share one behind a lock, and each
/// does as the example does. The results are the same however many there are.
///
/// In a contest [with a timeout](Contest::with_timeout), a player that stalls in each of its first
/// five games, or fails to start for three, forfeits the rest unplayed.
///
/// ```
/// use std::{ops::ControlFlow, task::Poll, time::Instant};
///
/// use battleship_core::Rules;
/// use battleship_core::arena::{Contest, Entrant, Plan, Referee, Schedule};
/// use battleship_core::strategy::Bot;
///
/// let mut bots: [Bot; 2] = ["hunt".parse()?, "random".parse()?];
/// let entrants = vec![Entrant::new("hunt", false), Entrant::new("random", false)];
/// let contest = Contest::duel(Rules::classic(), 7, Schedule::new(100)?, entrants, None)?;
///
/// let mut plan = Plan::new(contest.clone(), 1);
/// let mut referee = Referee::new(&contest);
/// while let Poll::Ready(Some(mut task)) = plan.next_task() {
///     while let Some(lineup) = task.lineup() {
///         let mut sides: Vec<_> = contest.pick(lineup, &mut bots).collect();
///         let start = Instant::now();
///         task.play(&mut referee, &mut sides, |_| ControlFlow::Continue(()))?;
///         plan.count(&mut task, start.elapsed());
///     }
/// }
/// assert_eq!(plan.results().games(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Plan {
    /// The batches that every lineup has finished. They are counted whole and in order, so that
    /// the threads can't affect where a sequential test stops.
    results: Results,
    next_game: u64,
    /// The batches after those that are begun, in order.
    open: VecDeque<Batch>,
    /// Their tasks that are yet to be handed out, in order.
    waiting: VecDeque<Task>,
    /// The games of tasks that were cut short, by lineup. Play can't go on from within a round.
    cut_short: Vec<(usize, Share)>,
    groups: Vec<Vec<usize>>,
    pace: Pace,
    probations: Vec<Probation>,
    /// Whether each player is in a task that has been handed out to try it.
    is_being_tried: Vec<bool>,
    is_by_round: bool,
    is_over: bool,
}

impl Plan {
    /// A plan for so many `threads`, with nothing played.
    pub fn new(contest: Contest, threads: usize) -> Self {
        Self::after(Results::new(contest), threads)
    }

    fn after(mut results: Results, threads: usize) -> Self {
        let contest = &results.contest;
        let players = contest.entrants().len();
        let groups = pace::groups(contest);
        let can_stall = contest.timeout.is_some();
        let status = if can_stall { Status::OnProbation(0) } else { Status::Cleared };
        results.timing.seconds_playing.resize(contest.lineups(), 0.0);
        results.timing.threads = threads.max(1);
        results.partial = None;
        Self {
            is_over: results.is_complete(),
            next_game: results.next_game(),
            results,
            open: VecDeque::new(),
            waiting: VecDeque::new(),
            cut_short: Vec::new(),
            pace: Pace::brisk(groups.len()),
            groups,
            probations: (0..players).map(|_| Probation::new(status)).collect(),
            is_being_tried: vec![false; players],
            // Outside players may be slow.
            is_by_round: can_stall,
        }
    }

    /// The same plan in larger tasks, for threads that must start players anew for each.
    #[must_use]
    pub fn with_slow_starts(self) -> Self {
        Self { pace: Pace::for_slow_starts(self.groups.len()), ..self }
    }

    /// The same plan with every round counted as it ends, so that a stop loses no whole one: for
    /// players whose games are costly. A contest with a timeout is always played so.
    #[must_use]
    pub fn round_by_round(self) -> Self {
        Self { is_by_round: true, ..self }
    }

    /// The next task, or `None` if the run is complete or has been stopped. It is pending while
    /// tasks that have been handed out must be counted first.
    pub fn next_task(&mut self) -> Poll<Option<Task>> {
        while !self.is_over {
            if let Some(task) = self.take_waiting() {
                return Poll::Ready(Some(task));
            }
            let first = self.open.back().map_or(self.next_game, |last| last.games.end);
            let is_all_open = first >= self.results.contest.games().end;
            if is_all_open && self.waiting.is_empty() {
                break;
            }
            let backlog = LARGEST_BACKLOG.saturating_mul(self.results.timing.threads);
            let is_far_ahead = self.open.len() >= (backlog / self.groups.len()).max(2);
            if is_all_open || is_far_ahead || !self.waiting.is_empty() {
                return Poll::Pending;
            }
            let games = self.results.contest.batch(first, self.batch_length(first));
            self.open_batch(Batch::new(games));
        }
        Poll::Ready(None)
    }

    fn batch_length(&self, first: u64) -> u64 {
        if self.probations.iter().any(Probation::is_undecided) {
            return self.pace.fewest_games;
        }
        // Near the end batches shrink, so that there is still a task for every thread.
        let batches_at_once = self.results.timing.threads.div_ceil(self.groups.len());
        let games_left = self.results.contest.games().end - first;
        self.pace.games.min(games_left.div_ceil(batches_at_once as u64))
    }

    /// Queues a task for each group that has games left in `batch`.
    fn open_batch(&mut self, batch: Batch) {
        for group in &self.groups {
            let mut lineups = VecDeque::new();
            let mut players = Vec::new();
            for &lineup in group {
                let next_game = batch.next_game(lineup);
                if next_game < batch.games.end {
                    lineups.push_back((lineup, next_game));
                    players.extend(self.results.contest.sides(lineup));
                }
            }
            players.sort_unstable();
            players.dedup();
            if !lineups.is_empty() {
                self.waiting.push_back(Task {
                    batch: batch.games.clone(),
                    lineups,
                    players,
                    probations: Vec::new(),
                    played: None,
                    is_by_round: false,
                });
            }
        }
        self.open.push_back(batch);
    }

    /// The first task that keeps each player on probation to one task at a time, in order.
    fn take_waiting(&mut self) -> Option<Task> {
        let mut is_taken = self.is_being_tried.clone();
        let at = self.waiting.iter().position(|task| {
            let mut is_free = true;
            for &player in &task.players {
                is_free &= !is_taken[player] || !self.probations[player].is_undecided();
                is_taken[player] = true;
            }
            is_free
        })?;
        let mut task = self.waiting.remove(at)?;
        task.is_by_round = self.is_by_round;
        let is_late = task.batch.start >= self.results.contest.games().start + LONGEST_PROBATION;
        for &player in &task.players {
            let probation = &self.probations[player];
            if is_late && probation.is_undecided() {
                probation.clear();
            }
            if probation.status() != Status::Cleared {
                self.is_being_tried[player] = true;
                task.probations.push((player, probation.clone()));
            }
        }
        Some(task)
    }

    /// Counts what has just been played of `task`, which took `time`. The task must be this plan's.
    pub fn count(&mut self, task: &mut Task, time: Duration) {
        let Some(played) = task.played.take() else { return };
        let is_whole = played.games.start + played.counts.games() == played.games.end;
        let share = Share { counts: played.counts, seconds: time.as_secs_f64() };
        let batch = self.open.iter_mut().find(|batch| batch.games == task.batch);
        let Some(batch) = batch else {
            // The sequential test has ended the run.
            task.lineups.clear();
            return;
        };
        if !is_whole {
            task.lineups.clear();
            self.cut_short.push((played.lineup, share));
            self.is_over = true;
            return;
        }
        batch.add(played.lineup, share);
        task.lineups.pop_front();
        if played.games.end < task.batch.end {
            task.lineups.push_front((played.lineup, played.games.end));
        }
        for (player, probation) in &task.probations {
            self.probations[*player].status = probation.status;
            self.is_being_tried[*player] = !task.lineups.is_empty();
        }
        self.count_whole_batches();
    }

    fn count_whole_batches(&mut self) {
        let lineups = self.results.contest.lineups() as u64;
        let is_whole = |batch: &mut Batch| batch.finished == batch.length() * lineups;
        while let Some(batch) = self.open.pop_front_if(is_whole) {
            let seconds = batch.count_into(&mut self.results);
            self.next_game = batch.games.end;
            self.pace.adjust(batch.length(), seconds, self.results.games());
            if self.results.is_complete() {
                self.open.clear();
                self.cut_short.clear();
                self.is_over = true;
            }
        }
    }

    /// The game before which every lineup's games are in the results.
    pub const fn next_game(&self) -> u64 {
        self.next_game
    }

    /// Whether the run is complete, or has been stopped.
    pub const fn is_over(&self) -> bool {
        self.is_over
    }

    /// The games of all the lineups that won't be played again.
    pub fn finished_games(&self) -> u64 {
        let counted = self.results.games() * self.results.contest.lineups() as u64;
        counted + self.open.iter().map(|batch| batch.finished).sum::<u64>()
    }

    /// Whether the game with this [index](Contest::index) is one of the
    /// [finished](Self::finished_games) ones.
    pub fn has_finished(&self, index: u64) -> bool {
        let contest = &self.results.contest;
        let (lineup, game) = contest.lineup_and_game(index);
        match self.open.iter().find(|batch| batch.games.contains(&game)) {
            Some(batch) => game < batch.next_game(lineup),
            None => (contest.games().start..self.next_game).contains(&game),
        }
    }

    /// Whether this entrant forfeits the rest of its games unplayed.
    pub fn has_given_up_on(&self, player: usize) -> bool {
        let status = self.probations.get(player).map(Probation::status);
        matches!(status, Some(Status::GivenUp(_)))
    }

    /// The results so far. Unless they are complete, they have [partial](Results::partial) ones.
    pub fn results(&self) -> Results {
        let mut results = self.results.clone();
        if results.is_complete() {
            return results;
        }
        let mut partial = results.clone();
        for batch in &self.open {
            batch.count_into(&mut partial);
        }
        for (lineup, share) in &self.cut_short {
            partial.timing.seconds_playing[*lineup] += share.seconds;
            partial.count(0, &[(*lineup, &share.counts)]);
        }
        results.partial = Some(Box::new(partial));
        results
    }
}

impl Contest {
    /// Plays the whole contest on this thread, between `contenders` in the order of the entrants.
    ///
    /// # Errors
    /// Unless there is a contender for each entrant, or if the placer of a bench fails.
    pub fn run<C: Contender>(self, contenders: &mut [C]) -> Result<Results, ContestError> {
        let mut results = Results::new(self);
        results.play(contenders, |_| ControlFlow::Continue(()))?;
        Ok(results)
    }
}

impl Results {
    /// Plays the rest of the contest between `contenders`, one for each entrant, and shows every
    /// game to `watch`. If that breaks, it stops with the rounds that every lineup had finished.
    ///
    /// # Errors
    /// Unless there is a contender for each entrant, or if the placer of a bench fails.
    pub fn play<C: Contender>(
        &mut self,
        contenders: &mut [C],
        mut watch: impl FnMut(&Bout) -> ControlFlow<()>,
    ) -> Result<(), ContestError> {
        let contest = self.contest.clone();
        if contenders.len() != contest.entrants().len() {
            return Err(ContestError::Contenders);
        }
        let mut plan = Plan::after(self.clone(), 1);
        let mut referee = Referee::new(&contest);
        let mut played = Ok(());
        while let Poll::Ready(Some(mut task)) = plan.next_task() {
            while let Some(lineup) = task.lineup() {
                let mut sides: Vec<_> = contest.pick(lineup, &mut *contenders).collect();
                played = task.play(&mut referee, &mut sides, &mut watch);
                plan.count(&mut task, Duration::ZERO);
            }
        }
        *self = Self { timing: self.timing.clone(), ..plan.results() };
        played
    }
}
