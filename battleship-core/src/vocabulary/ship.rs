use alloc::boxed::Box;
use alloc::format;

/// Which ship of a fleet is meant: its place in [`Rules::ships`](crate::Rules::ships).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShipId(u8);

impl ShipId {
    /// The ship at `index` in fleet order, or `None` beyond the largest fleet.
    pub const fn new(index: usize) -> Option<Self> {
        if index < Ship::MAX_IN_FLEET { Some(Self(index as u8)) } else { None }
    }

    /// For an index already known to be in a fleet.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// The first of `ships`, which has a bit for each and is not empty.
    #[inline]
    pub(crate) const fn first_of(ships: u32) -> Self {
        Self::at(ships.trailing_zeros() as usize)
    }

    /// The place in fleet order, counted from zero.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// This ship's bit in a set of ships.
    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        1 << self.0
    }
}

/// A ship as the rules describe it: a name and a length.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ship {
    id: ShipId,
    name: Box<str>,
    length: u8,
}

impl Ship {
    /// The most ships that a fleet can have.
    pub const MAX_IN_FLEET: usize = 32;

    const LONGEST_NAME: usize = 24;

    /// `None` if the name is not allowed. The caller checks that `length` fits the board.
    pub(super) fn new(id: ShipId, name: &str, length: usize) -> Option<Self> {
        let name = name.to_lowercase();
        Self::is_name(&name).then(|| Self { id, name: name.into(), length: length as u8 })
    }

    pub(crate) fn is_name(text: &str) -> bool {
        let is_allowed = |c: char| c.is_alphanumeric() || c == '-' || c == '_' || is_accent(c);
        text.starts_with(char::is_alphabetic)
            && text.chars().count() <= Self::LONGEST_NAME
            && text.chars().all(is_allowed)
    }

    /// How games and reports refer to this ship.
    #[inline]
    pub const fn id(&self) -> ShipId {
        self.id
    }

    /// The name, in lower case. It has no space or control character.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of cells that it covers.
    #[inline]
    pub const fn length(&self) -> usize {
        self.length as usize
    }
}

/// Whether `c` is a combining mark, without which Hindi or Thai can't be spelled.
fn is_accent(c: char) -> bool {
    // `core` has no test for these, but `escape_debug` escapes them alone and not after a letter.
    c.escape_debug().len() > 1 && format!("a{c}").escape_debug().count() == 2
}

/// How much of a ship remains, as far as the one who asks may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShipStatus {
    /// Afloat, with this many cells not yet hit.
    Remaining(usize),
    /// Afloat, with damage that the rules don't reveal.
    Afloat,
    /// Sunk.
    Sunk,
    /// The rules don't reveal even whether it has sunk.
    Unknown,
}

impl ShipStatus {
    pub(crate) const fn with_remaining(cells: usize) -> Self {
        if cells == 0 { Self::Sunk } else { Self::Remaining(cells) }
    }
}
