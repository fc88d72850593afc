//! The admiral's weights, as `cargo run --release --example tune_admiral` fits them.

use crate::vocabulary::{Reveal, Rules};

/// Defines the weights from rows of `name = value, value under reveal=hit, nudge for the tuner;`.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $usual:literal, $named:literal, $nudge:literal;)+) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Weights {
            $($(#[$doc])* pub(super) $name: f32,)+
        }

        impl Weights {
            pub(crate) fn of(rules: &Rules) -> Self {
                if rules.reveal() == Reveal::Hit {
                    Self { $($name: $named,)+ }
                } else {
                    Self { $($name: $usual,)+ }
                }
            }

            /// The name, value and nudge of each.
            pub(crate) fn rows(&mut self) -> impl Iterator<Item = (&'static str, &mut f32, f64)> {
                [$((stringify!($name), &mut self.$name, $nudge),)+].into_iter()
            }
        }
    };
}

// A `growth` is that of a logarithm, with each ship at large beyond three.
weights! {
    /// The part of a shot that a miss gives back, on the cell that is best to search.
    miss_refund = 0.47, 0.7, 0.12;
    refund_growth = 0.0, 0.0, 0.15;
    /// Below this chance, no follow-up is better than searching.
    worth_following = 0.15, 0.15, 0.06;
    /// Ships of a length count as at large if this many are untouched, on average.
    at_large = 0.3, 0.3, 0.12;
    /// What it costs that a ship found on a cell could lie either way.
    crossing_cost = 0.46, 0.46, 0.15;
    /// The worth of a cell's share in a cover, beside that of its plain chance: for a smallest
    /// ship of two cells, for a smallest that is longer, and for the next length up.
    pair_cover = 1.3, 2.0, 0.5;
    pair_cover_growth = 0.0, 0.0, 0.25;
    longer_cover = 1.0, 1.0, 0.4;
    longer_cover_growth = 0.3, 0.3, 0.25;
    next_cover = 0.42, 0.42, 0.3;
    /// How much more a chance is worth on the sparsest lattice, for the same three.
    checkerboard = 0.31, 0.6, 0.12;
    checkerboard_growth = 0.375, 0.2, 0.2;
    longer_lattice = 0.09, 0.09, 0.08;
    longer_lattice_growth = 0.0, 0.0, 0.3;
    next_lattice = 0.2, 0.2, 0.12;
    large_lattice = 0.02, 0.02, 0.1;
    /// Those of the weights above that differ for the last ship at large.
    last_crossing_cost = 0.3, 0.3, 0.2;
    last_pair_cover = 1.3, 1.3, 0.6;
    last_longer_cover = 0.5, 0.5, 0.3;
    last_checkerboard = 0.15, 0.15, 0.12;
    last_longer_lattice = 0.09, 0.09, 0.08;
    /// The part of a cell's pull in a cover that goes by its share to the fourth, and not squared.
    pull_steepness = 0.4, 0.4, 0.2;
    /// A ship's priority falls with this power of its length, and rises with that of its room.
    length_power = 1.66, 1.66, 0.5;
    length_power_step = 0.58, 0.58, 0.3;
    room_power = 0.75, 0.75, 0.3;
    /// The priority of ships two or more cells longer than the smallest, which get no cover.
    large_priority = 3.5, 3.5, 1.0;
    /// How strongly open water is avoided while one-cell ships that touch no other are at large.
    open_water_power = 0.6, 0.6, 0.15;
    /// In a volley: the worth of searching, beside that of a hit on a wounded ship.
    volley_search = 0.6, 0.6, 0.15;
    volley_search_growth = 0.0, 0.0, 0.15;
    /// In a volley: what is left of a position's chance once a cell meets it, if its ship is
    /// untouched and if it is wounded.
    met_untouched = 0.3, 0.3, 0.12;
    met_wounded = 1.0, 1.0, 0.15;
}
