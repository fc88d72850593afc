mod board_size;
mod builder;
mod error;
mod keys;
mod making;
mod options;
mod preset;

use alloc::sync::Arc;
use core::array;
use core::hash::{Hash, Hasher};

pub use builder::RulesBuilder;
pub use error::RulesError;
pub use keys::RuleKey;
pub use options::{First, Reveal, Scoring, Turns};
pub use preset::Preset;

use crate::text::UnknownName;
use crate::vocabulary::{Board, CellSet, Player, Ship, ShipId};

/// A checked set of rules. Clones share one copy.
///
/// Start from a [`Preset`], from text, or from a [`RulesBuilder`]:
///
/// ```
/// use battleship_core::{Board, Rules};
///
/// let from_text: Rules = "classic board=8x8 touching=no".parse()?;
/// let built = Rules::classic().to_builder().board(Board::new(8, 8)?).touching(false).build()?;
/// assert_eq!(from_text, built);
/// # Ok::<(), battleship_core::RulesError>(())
/// ```
///
/// Every ship fits the board, and so does the fleet's area. Whether the ships can all lie there
/// at once takes a search, which is left until they are [placed](crate::Layout::random).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rules(Arc<Checked>);

/// The settings and ships, and what follows from them.
struct Checked {
    settings: Settings,
    ships: Arc<[Ship]>,
    lengths: [u8; 2 * Ship::MAX_IN_FLEET],
    longest: u8,
    fleet_cells: u16,
    only_alternates: bool,
    cells: CellSet,
}

impl Checked {
    fn new(settings: Settings, ships: Arc<[Ship]>) -> Self {
        let Settings { board, turns, scoring, solo, .. } = settings;
        Self {
            lengths: array::from_fn(|index| ships.get(index).map_or(0, Ship::length) as u8),
            longest: ships.iter().map(Ship::length).max().unwrap_or(0) as u8,
            fleet_cells: ships.iter().map(Ship::length).sum::<usize>() as u16,
            only_alternates: turns == Turns::Single && scoring.is_none() && !solo,
            cells: board.cells(),
            settings,
            ships,
        }
    }
}

impl PartialEq for Checked {
    fn eq(&self, other: &Self) -> bool {
        (self.settings, &self.ships) == (other.settings, &other.ships)
    }
}

impl Eq for Checked {}

impl Hash for Checked {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.settings, &self.ships).hash(state);
    }
}

/// Every rule but the fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Settings {
    board: Board,
    touching: bool,
    reveal: Reveal,
    turns: Turns,
    volley: bool,
    scoring: Option<Scoring>,
    first: First,
    solo: bool,
}

/// # Reading the rules
impl Rules {
    /// The size of each side's board.
    #[inline]
    pub fn board(&self) -> Board {
        self.0.settings.board
    }

    /// The ships of each side's fleet, in fleet order.
    #[inline]
    pub fn ships(&self) -> &[Ship] {
        &self.0.ships
    }

    /// The ship with this id, if the fleet has that many.
    #[inline]
    pub fn ship(&self, id: ShipId) -> Option<&Ship> {
        self.ships().get(id.index())
    }

    /// The ship called `name`, in any letter case.
    ///
    /// # Errors
    /// If the fleet has no such ship.
    pub fn ship_named(&self, name: &str) -> Result<&Ship, UnknownName> {
        UnknownName::look_up("ship", name, self.ships().iter().map(|ship| (ship.name(), ship)))
    }

    /// The number of cells that a fleet covers, and so of hits that sink it.
    #[inline]
    pub fn fleet_cells(&self) -> usize {
        self.0.fleet_cells.into()
    }

    /// Whether ships may touch. If not, they may not even meet at a corner.
    #[inline]
    pub fn touching(&self) -> bool {
        self.0.settings.touching
    }

    /// How much a shooter is told.
    #[inline]
    pub fn reveal(&self) -> Reveal {
        self.0.settings.reveal
    }

    /// How long a turn lasts.
    #[inline]
    pub fn turns(&self) -> Turns {
        self.0.settings.turns
    }

    /// Whether all of a turn's cells are called before any result is told. Fire them with
    /// [`Game::fire_volley`](crate::Game::fire_volley).
    #[inline]
    pub fn has_volleys(&self) -> bool {
        self.0.settings.volley
    }

    /// How points are kept, if they are.
    #[inline]
    pub fn scoring(&self) -> Option<Scoring> {
        self.0.settings.scoring
    }

    /// Who fires first, if two play.
    #[inline]
    pub fn first(&self) -> First {
        self.0.settings.first
    }

    /// Whether only player 2 has a fleet and only player 1 fires.
    #[inline]
    pub fn is_solo(&self) -> bool {
        self.0.settings.solo
    }

    /// Whether `player` has a fleet to place.
    #[inline]
    pub fn has_fleet(&self, player: Player) -> bool {
        player == Player::Two || !self.is_solo()
    }

    /// Whether a coin decides who fires first.
    pub fn has_toss(&self) -> bool {
        self.first() == First::Toss && !self.is_solo()
    }

    /// The same rules made solo and without points, so that only sinking the fleet ends a game.
    pub(crate) fn for_practice(&self) -> Self {
        self.remade(Settings { solo: true, scoring: None, ..self.0.settings })
    }

    /// The same rules in a new allocation, so that threads don't contend for one reference count.
    pub(crate) fn unshared(&self) -> Self {
        self.remade(self.0.settings)
    }

    /// The same fleet under `settings`, which must not change whether it fits.
    fn remade(&self, settings: Settings) -> Self {
        Self(Arc::new(Checked::new(settings, self.0.ships.clone())))
    }

    /// Who fires first, unless that takes a toss.
    #[inline]
    pub(crate) fn settled_first(&self) -> Option<Player> {
        match self.first() {
            _ if self.is_solo() => Some(Player::One),
            First::Player(first) => Some(first),
            First::Toss => None,
        }
    }

    /// Whether the turn passes after every shot, and there are no points to count.
    #[inline]
    pub(crate) fn only_alternates(&self) -> bool {
        self.0.only_alternates
    }

    /// Every cell of the board.
    #[inline]
    pub(crate) fn cells(&self) -> CellSet {
        self.0.cells
    }

    /// A bit for each ship.
    #[inline]
    pub(crate) fn all_ships(&self) -> u32 {
        u32::MAX >> (Ship::MAX_IN_FLEET - self.ships().len())
    }

    /// Each ship's length, and then enough zeros to be read in groups of any size.
    #[inline]
    pub(crate) fn lengths(&self) -> &[u8; 2 * Ship::MAX_IN_FLEET] {
        &self.0.lengths
    }

    /// The width of clear water that must lie between two ships.
    #[inline]
    pub(crate) fn gap(&self) -> usize {
        usize::from(!self.touching())
    }

    #[inline]
    pub(crate) fn longest_ship(&self) -> usize {
        self.0.longest.into()
    }

    /// Each length of ship in the fleet, from the shortest.
    pub(crate) fn distinct_lengths(&self) -> impl Iterator<Item = usize> + use<> {
        let lengths = self.ships().iter().fold(0_u32, |lengths, ship| lengths | 1 << ship.length());
        (1..=self.longest_ship()).filter(move |length| lengths >> length & 1 != 0)
    }
}
