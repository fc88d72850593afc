use alloc::boxed::Box;
use alloc::vec::Vec;
use core::{fmt, mem};

use crate::vocabulary::{
    Board, Cell, CellSet, Effect, NamedReport, Report, Reveal, Rules, Ship, ShipId, ShipStatus,
};

/// What one player has been told about the opponent's waters: the rules, and the reports of their
/// own shots in order. Nothing else is in it, so the opponent's fleet can't be reached from it.
///
/// A [`Game`](crate::Game) keeps one for each player. For a game played elsewhere, build your own:
///
/// ```
/// use battleship_core::{Report, Rules, View};
///
/// let mut view = View::new(Rules::classic());
/// view.push(Report::parse(view.rules(), "E5 miss")?)?;
/// view.push(Report::parse(view.rules(), "F6 hit")?)?;
/// assert_eq!(view.untried().len(), 98);
/// assert_eq!(view.hits().first(), Some("F6".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct View {
    rules: Rules,
    /// Room for a report of every cell, so that a shot never allocates. Those past `shots` are
    /// [`Report::FILLER`].
    reports: Box<[Report]>,
    shots: usize,
    untried: CellSet,
    hits_to_go: u32,
    board: Board,
}

impl View {
    /// The view before any shot.
    #[inline]
    pub fn new(rules: Rules) -> Self {
        Self {
            reports: alloc::vec![Report::FILLER; rules.board().area()].into(),
            shots: 0,
            untried: rules.cells(),
            hits_to_go: rules.fleet_cells() as u32,
            board: rules.board(),
            rules,
        }
    }

    /// The rules of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The board, without the step through the shared rules.
    #[inline]
    pub(crate) fn board(&self) -> Board {
        self.board
    }

    /// Every report, in the order told.
    #[inline]
    pub fn reports(&self) -> &[Report] {
        &self.reports[..self.shots]
    }

    /// The number of reports.
    #[inline]
    pub(crate) fn shots(&self) -> usize {
        self.shots
    }

    /// Whether `cell` is on the board and has not been fired at.
    #[inline]
    pub fn is_untried(&self, cell: Cell) -> bool {
        self.untried.contains(cell)
    }

    /// The cells that have not been fired at.
    pub fn untried(&self) -> CellSet {
        self.untried
    }

    /// The cells where a ship was hit, sunk or not.
    pub fn hits(&self) -> CellSet {
        self.reports().iter().filter(|report| report.is_hit()).map(|report| report.cell()).collect()
    }

    /// The cells where a shot missed.
    pub fn misses(&self) -> CellSet {
        self.rules.board().cells() - self.untried() - self.hits()
    }

    /// What was told of the shot at `cell`, if there was one.
    pub fn effect_at(&self, cell: Cell) -> Option<Effect> {
        self.reports().iter().find(|report| report.cell() == cell).map(|report| report.effect())
    }

    /// The shooter's points, if the rules keep them.
    #[inline]
    pub fn score(&self) -> Option<i32> {
        let scoring = self.rules.scoring()?;
        Some(scoring.after(self.hit_count(), self.shots - self.hit_count()))
    }

    #[inline]
    pub(crate) fn hit_count(&self) -> usize {
        self.rules.fleet_cells() - self.hits_to_go as usize
    }

    /// Whether every cell of the opponent's fleet has been hit.
    #[inline]
    pub fn is_fleet_sunk(&self) -> bool {
        self.hits_to_go == 0
    }

    /// How many sinkings have been told.
    pub fn sinkings(&self) -> usize {
        self.reports().iter().filter(|report| report.effect().is_sinking()).count()
    }

    /// Each of the opponent's ships, and what the reports have told of it. Under
    /// [`Reveal::Sinking`] that is unknown from the first sinking until the last.
    pub fn status(&self) -> impl ExactSizeIterator<Item = (&Ship, ShipStatus)> {
        self.rules.ships().iter().map(|ship| (ship, self.status_of(ship)))
    }

    fn status_of(&self, ship: &Ship) -> ShipStatus {
        let names_it = |report: &&Report| report.effect().ship() == Some(ship.id());
        let times_named = self.reports().iter().filter(names_it).count();
        match (self.rules.reveal(), times_named) {
            (Reveal::Hit, hits) => ShipStatus::with_remaining(ship.length() - hits),
            (Reveal::Sunk, 0) => ShipStatus::Afloat,
            (Reveal::Sinking, _) if self.sinkings() == 0 => ShipStatus::Afloat,
            (Reveal::Sinking | Reveal::None, _) if !self.is_fleet_sunk() => ShipStatus::Unknown,
            (Reveal::Sunk | Reveal::Sinking | Reveal::None, _) => ShipStatus::Sunk,
        }
    }

    /// Adds the next report.
    ///
    /// This checks what counting can tell. Whether the ships can lie so as to explain the
    /// reports is a question for the analysis.
    ///
    /// # Errors
    /// If the cell can't be fired at, or the rules would never give this report now.
    pub fn push(&mut self, report: Report) -> Result<(), ReportError> {
        let cell = report.cell();
        let board = self.board;
        if !board.contains(cell) {
            return Err(ReportError::OffBoard { cell, board });
        }
        if !self.is_untried(cell) {
            return Err(ReportError::AlreadyTried(cell));
        }
        if self.is_fleet_sunk() {
            return Err(ReportError::FleetSunk(cell));
        }
        self.check_is_revealed(report)?;
        if !self.hits_add_up(report.effect())? {
            return Err(ReportError::HitsDoNotAddUp(report.named(&self.rules)));
        }
        self.record(report);
        Ok(())
    }

    /// Checks that `report` tells as much as the rules reveal, and no more.
    fn check_is_revealed(&self, report: Report) -> Result<(), ReportError> {
        let cell = report.cell();
        match (self.rules.reveal(), report.effect()) {
            (Reveal::Hit, Effect::Hit(None)) => Err(ReportError::ShipNotNamed(cell)),
            (Reveal::Hit | Reveal::Sunk, Effect::SunkUnnamed) => {
                Err(ReportError::SinkingNotNamed(cell))
            }
            (Reveal::None, Effect::SunkUnnamed) => Err(ReportError::SinkingNotTold(cell)),
            (Reveal::Sinking, Effect::Hit(Some(_)) | Effect::Sunk(_)) => {
                Err(ReportError::NameNotTold(report.named(&self.rules)))
            }
            (Reveal::Sunk | Reveal::None, Effect::Hit(Some(_)))
            | (Reveal::None, Effect::Sunk(_)) => {
                Err(ReportError::NotRevealed(report.named(&self.rules)))
            }
            _ => Ok(()),
        }
    }

    /// Whether the hits and sinkings so far allow `effect`, which is one that the rules reveal.
    fn hits_add_up(&self, effect: Effect) -> Result<bool, ReportError> {
        let ship = |id| self.rules.ship(id).ok_or(ReportError::NoSuchShip(id));
        Ok(match (self.rules.reveal(), effect) {
            (_, Effect::Miss) | (Reveal::None, _) => true,
            (_, Effect::SunkUnnamed) => self.can_next_hit_leave_sunk(self.sinkings() + 1),
            (Reveal::Sinking, _) => self.can_next_hit_leave_sunk(self.sinkings()),
            (_, Effect::Hit(Some(id))) => {
                matches!(self.status_of(ship(id)?), ShipStatus::Remaining(2..))
            }
            (_, Effect::Hit(None)) => {
                // Each ship afloat must keep a cell.
                let afloat = self.status().filter(|(_, status)| *status == ShipStatus::Afloat);
                afloat.count() < self.hits_to_go as usize
            }
            (Reveal::Hit, Effect::Sunk(id)) => {
                self.status_of(ship(id)?) == ShipStatus::Remaining(1)
            }
            (Reveal::Sunk, Effect::Sunk(id)) => {
                let ship = ship(id)?;
                let sunk = self.status().filter(|(_, status)| *status == ShipStatus::Sunk);
                let sunk_cells: usize = sunk.map(|(ship, _)| ship.length()).sum();
                self.status_of(ship) == ShipStatus::Afloat
                    && sunk_cells + ship.length() <= self.hit_count() + 1
            }
        })
    }

    /// Whether one more hit is enough to sink `ships` ships, and leaves a cell for each other.
    fn can_next_hit_leave_sunk(&self, ships: usize) -> bool {
        let mut lengths: Vec<usize> = self.rules.ships().iter().map(Ship::length).collect();
        lengths.sort_unstable();
        let Some((shortest, others)) = lengths.split_at_checked(ships) else { return false };
        let hits_needed: usize = shortest.iter().sum();
        hits_needed <= self.hit_count() + 1 && others.len() < self.hits_to_go as usize
    }

    /// Adds a report that is known to be true.
    #[inline]
    pub(crate) fn record(&mut self, report: Report) {
        self.record_as(report, report.is_hit());
    }

    /// As [`Self::record`], for a caller who knows `is_hit` sooner than it knows the report.
    #[inline]
    pub(crate) fn record_as(&mut self, report: Report, is_hit: bool) {
        self.untried.flip(report.cell());
        let shots = self.shots;
        self.reports[shots] = report;
        self.shots = shots + 1;
        self.hits_to_go -= u32::from(is_hit);
    }

    /// Takes back every report.
    pub(super) fn clear(&mut self) {
        self.reports[..self.shots].fill(Report::FILLER);
        self.shots = 0;
        self.untried = self.rules.cells();
        self.hits_to_go = self.rules.fleet_cells() as u32;
    }

    /// Takes back the last report.
    #[inline]
    pub fn pop(&mut self) -> Option<Report> {
        self.shots = self.shots.checked_sub(1)?;
        let report = mem::replace(&mut self.reports[self.shots], Report::FILLER);
        self.untried.insert(report.cell());
        self.hits_to_go += u32::from(report.is_hit());
        Some(report)
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reports = self.reports().iter().map(|report| report.named(&self.rules));
        write!(f, "View({}: {})", self.rules, crate::text::join(reports, ", "))
    }
}

/// Why a report can't follow those already in a [`View`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// The cell is not on the board.
    #[error("{cell} is off the board, which ends at {}", board.last_cell())]
    OffBoard {
        /// The cell.
        cell: Cell,
        /// The board.
        board: Board,
    },
    /// The cell has a report already.
    #[error("{0} has already been fired at")]
    AlreadyTried(Cell),
    /// The last ship has sunk.
    #[error("the whole fleet had sunk before the shot at {0}")]
    FleetSunk(Cell),
    /// The fleet has no ship with this id.
    #[error("the fleet has no ship number {}", .0.index() + 1)]
    NoSuchShip(ShipId),
    /// The rules name the ship of every hit, and this report doesn't.
    #[error("the hit at {0} needs its ship's name, as these rules have reveal=hit")]
    ShipNotNamed(Cell),
    /// The rules name the ship that sinks, and this report doesn't.
    #[error(
        "a sinking names its ship: write `{0} sunk` and then the ship's name, or use reveal=sinking"
    )]
    SinkingNotNamed(Cell),
    /// The rules never tell of a sinking, and this report does.
    #[error("reveal=none tells of no sinking; write `{0} hit`, or use reveal=sinking")]
    SinkingNotTold(Cell),
    /// The rules tell of a sinking but name no ship, and this report names one.
    #[error("`{0}` names a ship, and reveal=sinking never does; write `{cell} {word}`", cell = .0.cell(), word = .0.word())]
    NameNotTold(NamedReport),
    /// The report tells more than the rules do.
    #[error("`{0}` tells more than these rules reveal; write `{cell} hit`, or change the reveal rule", cell = .0.cell())]
    NotRevealed(NamedReport),
    /// There have been too few or too many hits for it.
    #[error("`{0}` is impossible: the hits and sinkings so far don't add up to it")]
    HitsDoNotAddUp(NamedReport),
}
