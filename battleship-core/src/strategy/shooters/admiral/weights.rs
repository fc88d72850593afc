//! The admiral's weights, as `cargo run --release --example tune_admiral` fits them. The mean is
//! flat near them, so a run gives other values that play as well. Under `reveal=hit` they keep closer
//! to the checkerboard, which costs nothing on average and cuts the long games that are lost on points.

use crate::vocabulary::{Reveal, Rules};

/// Defines the weights from rows of `name = [values], nudge for the tuner;`. The values are for
/// `classic`, `reveal=hit`, `touching=no` and volleys.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $values:expr, $nudge:literal;)+) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Weights {
            $($(#[$doc])* pub(super) $name: f32,)+
        }

        impl Weights {
            pub(crate) fn of(rules: &Rules) -> Self {
                let column = match (rules.has_volleys(), rules.touching()) {
                    (false, true) => usize::from(rules.reveal() == Reveal::Hit),
                    (false, false) => 2,
                    (true, _) => 3,
                };
                Self { $($name: $values[column],)+ }
            }

            /// The name, value and nudge of each.
            pub(crate) fn rows(&mut self) -> impl Iterator<Item = (&'static str, &mut f32, f64)> {
                [$((stringify!($name), &mut self.$name, $nudge),)+].into_iter()
            }
        }
    };
}

// A weight's `growth` is added to its logarithm for each ship at large beyond three.
weights! {
    /// The part of a shot that a miss gives back, on the cell that is best to search.
    miss_refund = [0.48, 0.7, 0.47, 0.42], 0.12;
    refund_growth = [0.11, 0.0, 0.0, -0.12], 0.15;
    /// Below this chance, no follow-up is better than searching.
    worth_following = [0.18, 0.18, 0.15, 0.18], 0.06;
    /// Ships of a length count as at large if this many are untouched, on average.
    at_large = [0.14, 0.14, 0.3, 0.17], 0.12;
    /// What it costs that a ship found on a cell could lie either way.
    crossing_cost = [0.62, 0.62, 0.46, 0.43], 0.15;
    /// The worth of a cell's share in a cover, beside that of its plain chance: for a smallest
    /// ship of two cells, for a smallest that is longer, and for the next length up.
    pair_cover = [1.01, 1.6, 1.3, 1.79], 0.5;
    pair_cover_growth = [-0.6, -0.3, 0.0, -0.5], 0.25;
    longer_cover = [1.12, 1.12, 1.0, 1.29], 0.4;
    longer_cover_growth = [0.16, 0.16, 0.3, -0.25], 0.25;
    next_cover = [0.62, 0.62, 0.42, 0.62], 0.3;
    /// How much more a chance is worth on the sparsest lattice, for the same three.
    checkerboard = [0.28, 0.6, 0.31, 0.4], 0.12;
    checkerboard_growth = [0.53, 0.3, 0.375, 0.68], 0.2;
    longer_lattice = [0.37, 0.37, 0.09, 0.27], 0.08;
    longer_lattice_growth = [0.29, 0.29, 0.0, 0.19], 0.3;
    next_lattice = [0.14, 0.14, 0.2, 0.2], 0.12;
    large_lattice = [0.08, 0.08, 0.02, 0.06], 0.1;
    /// Those of the weights above that differ for the last ship at large.
    last_crossing_cost = [-0.3, -0.3, 0.3, -0.34], 0.2;
    last_pair_cover = [2.2, 2.2, 1.3, 2.53], 0.6;
    last_longer_cover = [1.0, 1.0, 0.5, 0.99], 0.3;
    last_checkerboard = [0.11, 0.3, 0.15, 0.12], 0.12;
    last_longer_lattice = [0.1, 0.1, 0.09, 0.17], 0.08;
    /// A cell's pull in a cover mixes its share squared and to the fourth. This is the latter's part.
    pull_steepness = [0.72, 0.72, 0.4, 0.48], 0.2;
    /// A ship's priority falls with this power of its length, and rises with that of its room.
    length_power = [2.36, 2.36, 1.66, 0.8], 0.5;
    length_power_step = [0.9, 0.9, 0.58, 0.68], 0.3;
    room_power = [0.85, 0.85, 0.75, 0.33], 0.3;
    /// The priority of ships two or more cells longer than the smallest, which get no cover.
    large_priority = [4.59, 4.59, 3.5, 5.12], 1.0;
    /// How strongly open water is avoided while one-cell ships that touch no other are at large.
    open_water_power = [0.6, 0.6, 0.6, 0.6], 0.15;
    /// In a volley: the worth of searching, beside that of a hit on a wounded ship.
    volley_search = [1.12, 1.12, 1.12, 1.12], 0.15;
    volley_search_growth = [-0.32, -0.32, -0.32, -0.32], 0.15;
    /// In a volley: what is left of a position's chance once a cell meets it, if its ship is
    /// untouched and if it is wounded.
    met_untouched = [0.36, 0.36, 0.36, 0.36], 0.12;
    met_wounded = [0.4, 0.4, 0.4, 0.4], 0.15;
    /// The one weight of a single shot under `reveal=none`: the bonus for the sparsest lattice.
    untold_lattice = [0.15, 0.15, 0.15, 0.15], 0.08;
}
