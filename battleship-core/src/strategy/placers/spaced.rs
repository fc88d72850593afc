use alloc::format;

use crate::{Dice, FillError, Layout, Placer, Rules};

/// The placer whose ships never touch, even where the rules would let them. Every such layout is
/// equally likely, as for [`Layout::random`].
///
/// It gives [`FillError::Unsuitable`] for a fleet that is too tight to spread out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spaced;

impl Placer for Spaced {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        if !rules.touching() {
            return Layout::random(rules, dice);
        }
        let apart = rules.to_builder().touching(false).build().map_err(|_| FillError::Impossible);
        apart.and_then(|apart| Layout::random(&apart, dice)).map_err(|error| {
            FillError::Unsuitable(format!("`spaced` lets no ships touch, and so {error}"))
        })
    }
}
