use alloc::format;

use super::Placer;
use crate::dice::Dice;
use crate::placement::FillError;
use crate::vocabulary::{Layout, Rules};

/// The placer whose ships never touch, even where the rules would let them. Every such layout is
/// equally likely, as for [`Layout::random`].
///
/// It gives [`FillError::Unsuitable`] for a fleet that is too tight to spread out.
#[derive(Clone, Debug, Default)]
pub struct Spaced {
    /// The last rules seen, and the same with no touching. They take longer to build than a fleet.
    last: Option<(Rules, Rules)>,
}

impl Spaced {
    /// A placer ready for any rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// `rules` with no touching.
    fn apart(&mut self, rules: &Rules) -> Result<&Rules, FillError> {
        let last = if let Some(last) = self.last.take().filter(|(last, _)| last == rules) {
            last
        } else {
            let apart = rules.to_builder().touching(false).build();
            (rules.clone(), apart.map_err(|_| FillError::Impossible)?)
        };
        Ok(&self.last.insert(last).1)
    }
}

impl Placer for Spaced {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        if !rules.touching() {
            return Layout::random(rules, dice);
        }
        let layout = self.apart(rules).and_then(|apart| Layout::random(apart, dice));
        layout.map_err(|error| {
            FillError::Unsuitable(format!("`spaced` lets no ships touch, and so {error}"))
        })
    }
}
