//! Grading one player's shots in one game.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::summary::{MistakeSummary, PlayerSummary, mean};
use crate::analysis::is_in_exact_range;
use crate::game::{Game, View};
use crate::review::mistake::Mistake;
use crate::review::reviewer::Reviewer;
use crate::review::shot::{Grade, ShotReview};
use crate::vocabulary::Player;

/// One player's side of a game.
#[derive(Clone, Debug)]
pub(super) struct Side {
    source: String,
    /// Text takes far less room than a `Game`.
    record: Arc<str>,
    player: Player,
    shots: usize,
    /// About how many milliseconds it takes to grade.
    pub(super) cost: f64,
}

impl Side {
    pub(super) fn new(source: &str, game: &Game, player: Player) -> Self {
        let shots = game.view(player).shots();
        let size = game.rules().board().area() as f64 / 100.0;
        let cost = if is_in_exact_range(game.rules()) {
            0.5 * shots as f64 * size * size * size * size
        } else {
            // An estimated game takes about this long in all, and a large board longer.
            4_000.0 * size * size.min(1.0) * shots as f64 / game.history().len() as f64
        };
        Self { source: source.into(), record: game.to_string().into(), player, shots, cost }
    }
}

/// The grading of a [`Side`], a shot at a time.
#[derive(Debug)]
pub(super) struct Grading {
    side: Side,
    /// Held only between the first shot and the last.
    under_way: Option<Box<(Reviewer, View)>>,
    graded: usize,
    /// The shots whose grade is known, and the sum of their accuracies.
    judged: usize,
    accuracies: f64,
    luck: f64,
    mistakes: Vec<MistakeSummary>,
}

impl Grading {
    pub(super) fn new(side: Side) -> Self {
        let mistakes = Vec::new();
        Self { side, under_way: None, graded: 0, judged: 0, accuracies: 0.0, luck: 0.0, mistakes }
    }

    pub(super) fn steps_left(&self) -> usize {
        self.side.shots - self.graded
    }

    pub(super) fn step(&mut self) {
        let mut under_way = self.under_way.take().unwrap_or_else(|| self.begin());
        let (reviewer, known) = &mut *under_way;
        let shot = reviewer.next_by(self.side.player).expect("a shot is left");
        // The results of a volley's earlier shots were not yet told.
        let mut told = known.clone();
        while told.shots() > shot.reports_known() {
            told.pop();
        }
        self.count(&shot, &told);
        known.record(shot.report());
        if self.steps_left() > 0 {
            self.under_way = Some(under_way);
        }
    }

    fn begin(&self) -> Box<(Reviewer, View)> {
        let game: Game = self.side.record.parse().expect("a game reads back");
        Box::new((Reviewer::new(&game), View::new(game.rules().clone())))
    }

    fn count(&mut self, shot: &ShotReview, told: &View) {
        self.graded += 1;
        self.luck += shot.luck();
        if shot.grade() != Grade::Unknown {
            self.judged += 1;
            self.accuracies += shot.accuracy();
        }
        if let Some(kind) = Mistake::in_shot(shot, told) {
            let mistake = MistakeSummary {
                kind,
                count: 1,
                game: self.side.source.clone(),
                shot: shot.own_number(),
                cell: shot.report().cell(),
                best: shot.best(),
                given_up: shot.best_chance() - shot.chance(),
            };
            add_mistake(&mut self.mistakes, &mistake);
        }
    }

    fn accuracy(&self) -> f64 {
        mean(self.accuracies, self.judged).unwrap_or(1.0)
    }
}

/// Fills in how a player shoots, from those of their `gradings` that are finished.
pub(super) fn sum_up<'a>(summary: &mut PlayerSummary, gradings: impl Iterator<Item = &'a Grading>) {
    let finished: Vec<_> = gradings.filter(|it| it.steps_left() == 0).collect();
    summary.graded = finished.len();
    summary.shots = finished.iter().map(|it| it.graded).sum();
    summary.accuracy = mean(finished.iter().map(|it| it.accuracy()).sum(), finished.len());
    summary.luck = mean(finished.iter().map(|it| it.luck).sum(), finished.len());
    let best = finished.iter().max_by(|a, b| a.accuracy().total_cmp(&b.accuracy()));
    summary.best_game = best.map(|it| it.side.source.clone());
    for mistake in finished.iter().flat_map(|it| &it.mistakes) {
        add_mistake(&mut summary.mistakes, mistake);
    }
    summary.mistakes.sort_by_key(|it| (Reverse(it.count), it.kind as u8));
}

/// Counts `more` with its kind, and keeps the plainer example.
fn add_mistake(mistakes: &mut Vec<MistakeSummary>, more: &MistakeSummary) {
    let Some(kept) = mistakes.iter_mut().find(|it| it.kind == more.kind) else {
        mistakes.push(more.clone());
        return;
    };
    let count = kept.count + more.count;
    if more.given_up > kept.given_up {
        kept.clone_from(more);
    }
    kept.count = count;
}
