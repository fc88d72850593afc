//! Random layouts that agree with a view, by the first of these methods that works:
//!
//! 1. Pick an explanation of the hits, drop the other ships, and start again on a clash. This is
//!    uniform, and works if the explanations can be listed and about one drop in 25,000 succeeds.
//! 2. Pick a leaf of the tree by its number. This is uniform, and works if the layouts can be counted.
//! 3. Pick from one large run of the estimate, if that found a layout. This is not uniform.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use super::estimate::Estimator;
use super::exact_count::{ExactCount, count_layouts};
use super::partial_layout::PartialLayout;
use super::rejection::Rejection;
use super::{AnalysisError, Budget, contradiction, failure};
use crate::bitboard::{Bits, Wide};
use crate::clues::Clues;
use crate::dice::Dice;
use crate::game::View;
use crate::vocabulary::Layout;

/// Draws random layouts that agree with a view: the worlds that a tree search plays out.
///
/// ```
/// use battleship_core::{Dice, LayoutSampler, Report, Rules, View};
///
/// let mut view = View::new(Rules::classic());
/// view.push(Report::parse(view.rules(), "E5 hit")?)?;
///
/// let mut sampler = LayoutSampler::new(&view)?;
/// let layout = sampler.sample(&mut Dice::new(7));
/// assert!(sampler.is_uniform());
/// assert!(layout.ship_at("E5".parse()?).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct LayoutSampler(AnySampler);

#[derive(Clone)]
enum AnySampler {
    Narrow(Box<Sampler<u128>>),
    Wide(Box<Sampler<Wide>>),
}

impl LayoutSampler {
    /// A sampler for `view`. Make one and draw from it many times, as this is the slow step.
    ///
    /// # Errors
    /// Those of [`Analysis::of`](crate::Analysis::of).
    pub fn new(view: &View) -> Result<Self, AnalysisError> {
        Ok(Self(if view.board().area() <= u128::CAPACITY {
            AnySampler::Narrow(Box::new(Sampler::new(view)?))
        } else {
            AnySampler::Wide(Box::new(Sampler::new(view)?))
        }))
    }

    /// Whether every layout is equally likely. That is so wherever the analysis is exact, and often
    /// beyond. Otherwise they come from a fixed pool that only approaches it, and may repeat.
    pub fn is_uniform(&self) -> bool {
        match &self.0 {
            AnySampler::Narrow(sampler) => !matches!(sampler.method, Method::Pool(_)),
            AnySampler::Wide(sampler) => !matches!(sampler.method, Method::Pool(_)),
        }
    }

    /// A layout that would have given every report of the view. To play on from it, use
    /// [`Game::from_view`](crate::Game::from_view).
    ///
    /// Layouts may be drawn ahead in a batch, so only a new sampler repeats for the same dice.
    pub fn sample(&mut self, dice: &mut Dice) -> Layout {
        match &mut self.0 {
            AnySampler::Narrow(sampler) => sampler.sample(dice),
            AnySampler::Wide(sampler) => sampler.sample(dice),
        }
    }
}

impl fmt::Debug for LayoutSampler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LayoutSampler").field("is_uniform", &self.is_uniform()).finish()
    }
}

#[derive(Clone)]
struct Sampler<B> {
    clues: Clues<B>,
    method: Method<B>,
}

#[derive(Clone)]
enum Method<B> {
    Rejection(Rejection<B>),
    /// Finds layouts by their number in the tree, a batch in one walk.
    Ranks {
        layouts: u128,
        batch: Vec<PartialLayout<B>>,
    },
    Pool(Vec<PartialLayout<B>>),
}

impl<B: Bits> Sampler<B> {
    const BATCH: usize = 1024;

    fn new(view: &View) -> Result<Self, AnalysisError> {
        let clues = Clues::<B>::of(view.rules(), view.reports());
        let budget = Budget::usual(view.rules());
        let method = match Rejection::new(&clues) {
            Some(rejection) => Method::Rejection(rejection),
            None => match count_layouts(&clues, budget.count) {
                Some((0, _)) => return Err(contradiction::<B>(view, budget)),
                Some((layouts, _)) => Method::Ranks { layouts, batch: Vec::new() },
                None => {
                    let pool = Estimator::new(&clues, budget.estimate).and_then(Estimator::pool);
                    Method::Pool(pool.map_err(|cause| failure::<B>(view, budget, cause))?)
                }
            },
        };
        Ok(Self { clues, method })
    }

    fn sample(&mut self, dice: &mut Dice) -> Layout {
        let clues = &self.clues;
        loop {
            let partial = match &mut self.method {
                Method::Rejection(rejection) => rejection.try_drop(clues, dice),
                Method::Pool(partials) => dice.pick(&*partials).copied(),
                Method::Ranks { layouts, batch } => {
                    if batch.is_empty() {
                        let ranks = (0..Self::BATCH).map(|_| dice.below_wide(*layouts)).collect();
                        let root = PartialLayout::new(clues.root());
                        find(&mut ExactCount::new(clues), root, ranks, batch);
                        dice.shuffle(batch);
                    }
                    batch.pop()
                }
            };
            if let Some(partial) = partial {
                return partial.into_layout(clues, dice);
            }
        }
    }
}

/// Adds to `found` the layouts below `partial` that have these numbers.
pub(super) fn find<B: Bits>(
    counter: &mut ExactCount<'_, B>,
    partial: PartialLayout<B>,
    mut ranks: Vec<u128>,
    found: &mut Vec<PartialLayout<B>>,
) {
    let clues = counter.clues;
    if partial.node.afloat == 0 {
        found.extend(ranks.iter().map(|_| partial));
        return;
    }
    ranks.sort_unstable();
    let mut rest = &ranks[..];
    // The layouts in the branches so far.
    let mut passed = 0;
    clues.steps(partial.node, |step| {
        if rest.is_empty() {
            return;
        }
        let child = partial.with(clues, step);
        let ways = u128::from(step.ways);
        // The whole tree's count fits, so this part's does.
        let below = counter.count(child.node).unwrap_or(0) * ways;
        let inside = rest.partition_point(|&rank| rank - passed < below);
        if inside > 0 {
            let ranks = rest[..inside].iter().map(|rank| (rank - passed) / ways).collect();
            find(counter, child, ranks, found);
        }
        rest = &rest[inside..];
        passed += below;
    });
}
