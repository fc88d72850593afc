use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use crate::dice::Dice;
use crate::placement::{FillError, ParseLayoutError};
use crate::strategy::{Placer, PlacerKind};
use crate::text;
use crate::vocabulary::{Layout, Rules};

/// Where the fleets of a bench come from: a built-in placer, or a list. It displays as its name.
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
        layouts: Arc<[Layout]>,
    },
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
        let mut layouts = Vec::new();
        for (line, text) in text::lines(text).filter(|(_, text)| !is_empty(text)) {
            let layout = Layout::parse(rules, text);
            layouts.push(layout.map_err(|problem| FleetsError::Line { line, problem })?);
        }
        if layouts.is_empty() {
            return Err(FleetsError::Empty);
        }
        Ok(Self(Source::List {
            name: name.into(),
            digest: digest(&layouts),
            layouts: layouts.into(),
        }))
    }

    /// A placer whose first layout is for `game`, which counts from 0 and begins a match.
    pub fn placer_from(&self, game: u64) -> Box<dyn Placer> {
        match &self.0 {
            Source::Placer(kind) => kind.build(),
            Source::List { layouts, .. } => Box::new(InOrder { layouts: layouts.clone(), game }),
        }
    }

    /// The built-in placer, unless it is a list.
    pub const fn kind(&self) -> Option<PlacerKind> {
        match self.0 {
            Source::Placer(kind) => Some(kind),
            Source::List { .. } => None,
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
            Source::List { name, .. } => name.fmt(f),
        }
    }
}

/// FNV-1a, by which shards that were given different lists are told apart.
fn digest(layouts: &[Layout]) -> u64 {
    let bytes = layouts.iter().flat_map(|layout| layout.to_string().into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// The placer that takes a list's layouts in turn.
struct InOrder {
    layouts: Arc<[Layout]>,
    game: u64,
}

impl Placer for InOrder {
    fn place(&mut self, _: &Rules, _: &mut Dice) -> Result<Layout, FillError> {
        let Some(at) = self.game.checked_rem(self.layouts.len() as u64) else {
            return Err(FillError::Unsuitable("results don't keep their list of layouts".into()));
        };
        self.game = at + 1;
        Ok(self.layouts[at as usize].clone())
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
