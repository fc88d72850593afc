//! The chance of each ship position, as closely as a shooter has time to work it out.

use alloc::vec;
use alloc::vec::Vec;

use super::cost::Work;
use super::exact_count::count_layouts;
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};
use crate::vocabulary::Board;

/// The chances if each untouched ship lay with no regard to the others. All are out of `whole`.
#[derive(Clone, Debug)]
pub(crate) struct Forecast<B> {
    /// The positions of ships that have been hit and are afloat. One may be listed many times.
    pub(crate) wounded: Vec<(B, f64)>,
    /// For each length, the ships that no shot has touched.
    pub(crate) untouched: [f64; Board::MAX_SIDE + 1],
    /// The weight of all the layouts that agree with the clues.
    pub(crate) whole: f64,
    nodes_left: usize,
}

impl<B> Default for Forecast<B> {
    fn default() -> Self {
        Self { wounded: Vec::new(), untouched: [0.0; _], whole: 0.0, nodes_left: 0 }
    }
}

impl<B: Bits> Forecast<B> {
    /// The most nodes that are worth a visit, to choose this many shots at once.
    pub(crate) fn nodes_for(shots: usize) -> usize {
        5_000 * shots.min(5)
    }

    /// Lists the explanations of the hits. `None` if they have none, or more than `nodes`.
    #[inline]
    pub(crate) fn make(&mut self, clues: &Clues<B>, nodes: usize) -> Option<()> {
        self.nodes_left = nodes;
        self.explain(clues, u32::MAX)?.then_some(())
    }

    /// As [`Self::make`], but several times as fast: it lists only the explanations
    /// with the fewest wounded ships, and `whole` is on any scale.
    #[inline]
    pub(crate) fn make_quickly(&mut self, clues: &Clues<B>) -> Option<()> {
        if clues.unresolved.loose_hits.is_empty() {
            self.wounded.clear();
            self.untouched = [0.0; _];
            self.whole = 1.0;
            self.add_untouched(clues, clues.unresolved, 1.0);
            return Some(());
        }
        self.nodes_left = Self::nodes_for(1);
        for most_wounded in 1..=clues.unresolved.afloat.count_ones() {
            if self.explain(clues, most_wounded)? {
                return Some(());
            }
        }
        None
    }

    /// Whether the hits have an explanation with no more than `most_wounded` ships.
    fn explain(&mut self, clues: &Clues<B>, most_wounded: u32) -> Option<bool> {
        self.wounded.clear();
        self.untouched = [0.0; _];
        let root = Path { node: clues.root(), weight: 1.0, most_wounded };
        self.whole = self.walk(clues, root)?;
        Some(self.whole.is_normal())
    }

    #[inline]
    fn add_untouched(&mut self, clues: &Clues<B>, node: Unresolved<B>, weight: f64) {
        for ship in node.ships() {
            self.untouched[clues.length(ship)] += weight;
        }
    }

    /// The weight of the layouts that begin with `path`.
    fn walk(&mut self, clues: &Clues<B>, path: Path<B>) -> Option<f64> {
        let node = path.node;
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if clues.is_explained(node) {
            let layouts = path.weight * untouched_layouts(clues, node);
            self.add_untouched(clues, node, layouts);
            return Some(layouts);
        }
        let mut total = Some(0.0);
        clues.steps(node, |step| {
            let is_wounded = step.cells.meets(clues.untried);
            let most_wounded = path.most_wounded.saturating_sub(is_wounded.into());
            if most_wounded == 0 && !node.loose_hits.is_within(step.cells) {
                return;
            }
            total = total.and_then(|total| {
                let next = Path {
                    node: clues.after(node, step),
                    weight: path.weight * f64::from(step.ways),
                    most_wounded,
                };
                let below = self.walk(clues, next)?;
                if below > 0.0 && is_wounded {
                    self.wounded.push((step.cells, below));
                }
                Some(total + below)
            });
        });
        total
    }
}

/// A node of the tree, and what is known of the way to it.
#[derive(Clone, Copy)]
struct Path<B> {
    node: Unresolved<B>,
    weight: f64,
    /// How many more ships may be wounded.
    most_wounded: u32,
}

/// About the weight of all the ways to place the ships of `node` in open water.
///
/// Two ships clash with a chance that is about the product of their extents over the area.
/// Allowing for that favours the explanations that leave the smaller ships untouched.
#[inline]
fn untouched_layouts<B: Bits>(clues: &Clues<B>, node: Unresolved<B>) -> f64 {
    let mut layouts = 1.0;
    let mut last_length = 0;
    let mut room = 0.0;
    for length in node.ships().map(|ship| clues.length(ship)) {
        if length != last_length {
            last_length = length;
            room = f64::from(clues.room(length, node.unknown) as u32);
        }
        layouts *= room;
    }
    if node.afloat.count_ones() < 2 {
        return layouts;
    }
    let clash = even_clash(node.unknown);
    layouts * libm::exp(-clash * extent_products(clues, node))
}

/// The chance that two random ships in `open` clash, for each product of their extents.
#[inline]
pub(crate) fn even_clash<B: Bits>(open: B) -> f64 {
    0.8 / f64::from(open.count().max(1) as u32)
}

/// The product of two ships' extents, added up over each pair in `node`.
#[inline]
pub(crate) fn extent_products<B: Bits>(clues: &Clues<B>, node: Unresolved<B>) -> f64 {
    let mut products = 0;
    let mut earlier_extents = 0;
    for ship in node.ships() {
        let extent = (clues.length(ship) + 2 * clues.rules.gap()) as u32;
        products += earlier_extents * extent;
        earlier_extents += extent;
    }
    products.into()
}

/// How likely each untried cell is to hold a ship, on any scale: exactly if that takes no more than
/// `budget`, and otherwise roughly.
pub(crate) fn cell_weights<B: Bits>(clues: &Clues<B>, budget: Work) -> Option<Vec<f64>> {
    if let Some((1.., counted)) = count_layouts(clues, budget) {
        let mut weights = counted.by_cell(&clues.grid);
        clues.hits.indices().for_each(|cell| weights[cell] = 0.0);
        return Some(weights);
    }
    let mut weights = vec![0.0; clues.grid.board.area()];
    let mut add = |cells: B, weight| {
        for cell in (cells & clues.untried).indices() {
            weights[cell] += weight;
        }
    };
    let mut forecast = Forecast::default();
    forecast.make(clues, Forecast::<B>::nodes_for(1))?;
    for (cells, weight) in forecast.wounded {
        add(cells, weight);
    }
    let open = clues.open_water();
    for (length, ships) in forecast.untouched.into_iter().enumerate() {
        if ships > 0.0 {
            let weight = ships / clues.room(length, open) as f64;
            clues.grid.ships_within(open, length).for_each(|cells| add(cells, weight));
        }
    }
    Some(weights)
}
