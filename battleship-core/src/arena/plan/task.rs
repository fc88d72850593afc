use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use super::probation::{Judge, Judged, Probation, Status};
use crate::arena::{BatchTally, Bout, Contender, ContestError, Referee};

/// Some games for one thread to play, between a few players. A [`Plan`](super::Plan) hands it out.
///
/// While it has a [`lineup`](Self::lineup), [`play`](Self::play) it and have the plan
/// [`count`](super::Plan::count) it.
#[derive(Debug)]
pub struct Task {
    pub(super) batch: Range<u64>,
    /// The lineups that are left, each with its next game.
    pub(super) lineups: VecDeque<(usize, u64)>,
    pub(super) players: Vec<usize>,
    /// Those of the players that had not been cleared when it was handed out.
    pub(super) probations: Vec<(usize, Probation)>,
    /// What has been played and not yet counted.
    pub(super) played: Option<BatchTally>,
    /// Whether it is played and counted a round at a time.
    pub(super) is_by_round: bool,
}

impl Task {
    /// The most players in a task.
    pub const MAX_PLAYERS: usize = 4;

    /// The entrants who play in it.
    pub fn players(&self) -> &[usize] {
        &self.players
    }

    /// The games of the batch that it is part of. Results grow by whole batches.
    pub fn batch(&self) -> Range<u64> {
        self.batch.clone()
    }

    /// The lineup that plays next, or `None` if the task is over.
    pub fn lineup(&self) -> Option<usize> {
        self.lineups.front().map(|&(lineup, _)| lineup)
    }

    /// Plays some games of the [`lineup`](Self::lineup) between its
    /// [`sides`](crate::arena::Contest::pick), and shows each to `watch`. If that breaks, the game
    /// that it saw is not counted, and the run stops.
    ///
    /// # Errors
    /// Unless there is a contender for each side, or if the placer of a bench fails. The run
    /// stops, but the games before that can still be counted.
    pub fn play<C: Contender>(
        &mut self,
        referee: &mut Referee<'_>,
        sides: &mut [&mut C],
        watch: impl FnMut(&Bout) -> ControlFlow<()>,
    ) -> Result<(), ContestError> {
        let Some(&(lineup, first)) = self.lineups.front() else { return Ok(()) };
        let end =
            if self.is_by_round { referee.contest.batch(first, 1).end } else { self.batch.end };
        let mut tally = BatchTally { lineup, games: first..end, counts: referee.no_counts(lineup) };
        let played = if self.probations.is_empty() {
            referee.fill(&mut tally, sides, watch)
        } else {
            self.play_on_probation(referee, &mut tally, sides, watch)
        };
        self.played = Some(tally);
        played.map(drop)
    }

    #[cold]
    fn play_on_probation<C: Contender>(
        &mut self,
        referee: &mut Referee<'_>,
        tally: &mut BatchTally,
        sides: &mut [&mut C],
        mut watch: impl FnMut(&Bout) -> ControlFlow<()>,
    ) -> Result<bool, ContestError> {
        let players = referee.contest.sides(tally.lineup);
        let cleared = Probation::new(Status::Cleared);
        let mut judges = Vec::new();
        for player in players {
            let found = self.probations.iter().find(|(other, _)| other == player);
            judges.push(Judge::new(found.map_or(&cleared, |(_, probation)| probation)));
        }
        let mut wrapped = Vec::new();
        for (contender, judge) in sides.iter_mut().zip(&judges) {
            wrapped.push(Judged { contender: &mut **contender, judge });
        }
        let mut sides: Vec<_> = wrapped.iter_mut().collect();
        let played = referee.fill(tally, &mut sides, |bout| {
            watch(bout)?;
            for (side, judge) in judges.iter().enumerate() {
                judge.note(side, bout);
            }
            ControlFlow::Continue(())
        });
        let statuses: Vec<_> = judges.iter().map(|judge| judge.status.get()).collect();
        for (player, probation) in &mut self.probations {
            if let Some(side) = players.iter().position(|other| other == player) {
                probation.status = statuses[side];
            }
        }
        played
    }
}
