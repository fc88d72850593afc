use super::grading::Grading;
use super::hiding::Search;

/// A piece of the work of a [`Survey`](super::Survey). Tasks owe nothing to each other, so they may
/// run in any order and on any threads.
#[derive(Debug)]
pub struct SurveyTask(pub(super) Work);

#[derive(Debug)]
pub(super) enum Work {
    /// One game of the player with this number.
    Grade(usize, Grading),
    /// The fleets of the player with this number, under one set of rules.
    Search(usize, Search),
    /// Uniformly random fleets, to compare the players' with.
    Yardstick(Search),
}

impl SurveyTask {
    /// How many steps it has yet to take.
    pub fn steps_left(&self) -> usize {
        match &self.0 {
            Work::Grade(_, grading) => grading.steps_left(),
            Work::Search(_, search) | Work::Yardstick(search) => search.steps_left(),
        }
    }

    /// Grades one shot or sinks one fleet, unless no step is left.
    pub fn step(&mut self) {
        if self.steps_left() == 0 {
            return;
        }
        match &mut self.0 {
            Work::Grade(_, grading) => grading.step(),
            Work::Search(_, search) | Work::Yardstick(search) => search.step(),
        }
    }
}
