use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::panic::RefUnwindSafe;

use crate::dice::Dice;
use crate::placement::{FillError, ParseLayoutError};
use crate::strategy::{Placer, PlacerKind};
use crate::text;
use crate::text::Digest;
use crate::vocabulary::{EMPTY_SLOTS, Layout, Position, Rules};

/// Where the fleets of a bench come from: a placer, or a list. It displays as its name.
///
/// ```
/// use battleship_core::arena::Fleets;
/// use battleship_core::Dice;
///
/// let rules = "board=3x3 fleet=2".parse()?;
/// let fleets = Fleets::read("mine", &rules, "A1-A2\nB1-C1\n")?;
/// let third = fleets.placer_from(2).place(&rules, &mut Dice::new(0))?;
/// assert_eq!(third.to_string(), "A1-A2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleets(pub(super) Source);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Placer(PlacerKind),
    /// Results that were read back have the digest, but none of the layouts.
    List {
        name: String,
        digest: u64,
        layouts: Arc<Layouts>,
    },
    Custom(Custom),
}

/// Layouts end to end, as a [`Layout`] has room for the largest fleet.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Layouts {
    ships: usize,
    positions: Vec<Position>,
}

/// A placer that is not built in. It is known by its name.
#[derive(Clone)]
pub(super) struct Custom {
    pub(super) name: String,
    /// Results that were read back have none.
    pub(super) make: Option<Arc<MakePlacer>>,
}

type MakePlacer = dyn Fn() -> Box<dyn Placer> + Send + Sync + RefUnwindSafe;

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Custom {}

impl fmt::Debug for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl Fleets {
    /// The layouts in `text`, one a line, to be taken in order and again from the top. Blank lines
    /// and what follows a `#` are passed over. Results call them `name`.
    ///
    /// # Errors
    /// If a line is not a legal layout under `rules`, or there is none.
    pub fn read(name: &str, rules: &Rules, text: &str) -> Result<Self, FleetsError> {
        // A spreadsheet saves an empty row as its separators.
        let is_empty = |line: &str| line.chars().all(|c| text::is_blank(c) || ",;\"".contains(c));
        let mut layouts = Layouts::default();
        // By this, shards that were given different lists are told apart.
        let mut digest = Digest::EMPTY;
        for (line, text) in text::lines(text).filter(|(_, text)| !is_empty(text)) {
            let layout = Layout::parse(rules, text)
                .map_err(|problem| FleetsError::Line { line, problem })?;
            digest.add(&layout.to_string());
            layouts.ships = layout.positions().len();
            layouts.positions.extend(layout.positions());
        }
        if layouts.positions.is_empty() {
            return Err(FleetsError::Empty);
        }
        Ok(Self(Source::List { name: name.into(), digest: digest.0, layouts: layouts.into() }))
    }

    /// The fleets of a placer of your own. Each thread calls `make` for one. Results call them `name`.
    pub fn custom(
        name: &str,
        make: impl Fn() -> Box<dyn Placer> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self(Source::Custom(Custom { name: name.into(), make: Some(Arc::new(make)) }))
    }

    /// A placer whose first layout is for `game`, which counts from 0 and begins a match.
    pub fn placer_from(&self, game: u64) -> Box<dyn Placer> {
        let layouts = match &self.0 {
            Source::Placer(kind) => return kind.build(),
            Source::Custom(Custom { make: Some(make), .. }) => return make(),
            Source::Custom(_) => Arc::default(),
            Source::List { layouts, .. } => layouts.clone(),
        };
        Box::new(InOrder { layouts, next: game.into(), lead: None })
    }

    /// The built-in placer, if that is where they come from.
    pub const fn kind(&self) -> Option<PlacerKind> {
        match self.0 {
            Source::Placer(kind) => Some(kind),
            Source::List { .. } | Source::Custom(_) => None,
        }
    }
}

impl From<PlacerKind> for Fleets {
    fn from(kind: PlacerKind) -> Self {
        Self(Source::Placer(kind))
    }
}

impl fmt::Display for Fleets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::Placer(kind) => kind.fmt(f),
            Source::List { name, .. } | Source::Custom(Custom { name, .. }) => name.fmt(f),
        }
    }
}

/// The placer that takes a list's layouts in turn.
struct InOrder {
    layouts: Arc<Layouts>,
    next: i128,
    /// How far its place in the list is ahead of a bench's games, once a bench has said.
    lead: Option<i128>,
}

impl Placer for InOrder {
    fn place(&mut self, _: &Rules, _: &mut Dice) -> Result<Layout, FillError> {
        let Layouts { ships, ref positions } = *self.layouts;
        let Some(count) = positions.len().checked_div(ships) else {
            return Err(FillError::Unsuitable("results don't keep their fleets".into()));
        };
        let at = self.next.rem_euclid(count as i128) as usize;
        self.next += 1;
        let mut slots = EMPTY_SLOTS;
        slots[..ships].copy_from_slice(&positions[at * ships..][..ships]);
        Ok(Layout::from_slots(slots, ships))
    }

    fn go_to_game(&mut self, game: u64) {
        let game = i128::from(game);
        let lead = *self.lead.get_or_insert(self.next - game);
        self.next = game + lead;
    }
}

/// Why a text is not a list of layouts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetsError {
    /// A line is not a legal layout.
    #[error("line {line}: {problem}")]
    Line {
        /// Its number, from 1.
        line: usize,
        /// What is wrong with it.
        problem: ParseLayoutError,
    },
    /// There is no layout.
    #[error("it holds no layout; write one a line, such as `A1-A5 C2-F2`")]
    Empty,
}
