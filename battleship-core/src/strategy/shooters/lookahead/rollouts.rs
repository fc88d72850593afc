//! How many shots would miss, if a game were played out against each of some worlds.
//!
//! The games share their shots until the reports differ, so they make a tree. Play at level 0 is
//! `admiral`'s. Play at a higher level tries a few cells, and takes the best for the level below.

use alloc::vec;
use alloc::vec::Vec;

use super::worlds::{Outline, World, coverage, split};
use crate::analysis::{Forecast, Work};
use crate::bitboard::Bits;
use crate::clues::{Clues, Tactic};
use crate::strategy::shooters::admiral::{AdmiralTactic, Workspace};
use crate::vocabulary::{Effect, Report, Reveal};

/// How many cells play above level 0 tries.
const WIDTH: usize = 4;

/// This keeps the table of results to 128 MB.
const MOST_SLOTS: Work = 1 << 23;

pub(super) struct Rollouts {
    work_left: Work,
    admiral: Workspace<u128, Forecast<u128>>,
    /// The hash of some worlds and a level, and their misses. A newer entry takes an older's place.
    known: Vec<(u64, u32)>,
    /// Clues to write over, so that a shot need not allocate.
    spare: Vec<Clues<u128>>,
}

impl Rollouts {
    pub(super) fn new(clues: &Clues<u128>, worlds: usize, work: Work) -> Self {
        let slots = (256 * worlds as Work).min(work / 128).min(MOST_SLOTS).next_power_of_two();
        Self {
            work_left: work,
            admiral: AdmiralTactic::cache(clues),
            known: vec![(0, 0); slots as usize],
            spare: Vec::new(),
        }
    }

    pub(super) fn work_left(&self) -> Work {
        self.work_left
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work as Work)?;
        Some(())
    }

    fn copy_of(&mut self, clues: &Clues<u128>) -> Clues<u128> {
        let mut copy = self.spare.pop().unwrap_or_else(|| clues.clone());
        copy.copy_from(clues);
        copy
    }

    /// The misses in all `worlds` together, of a shot at `cell` and then play at `level`. `None`
    /// if the work runs out.
    pub(super) fn misses_from(
        &mut self,
        clues: &Clues<u128>,
        worlds: &mut [World],
        cell: usize,
        level: usize,
    ) -> Option<u32> {
        let target = u128::bit(cell);
        let report = |effect| Report::new(clues.grid.board.cell(cell), effect);
        let (mut hit, spared) = split(worlds, |world| world.cells.meets(target));
        self.spend(10 + spared.len() / 2 + 2 * hit.len())?;
        // A search would not fire where no ship can be, so that is not held against it.
        let mut misses = if hit.is_empty() { 0 } else { spared.len() as u32 };
        misses += self.misses_after(clues, spared, report(Effect::Miss), level)?;
        while let Some(first) = hit.first() {
            let effect = first.hit(clues, target);
            let (alike, others) = split(hit, |world| world.hit(clues, target) == effect);
            misses += self.misses_after(clues, alike, report(effect), level)?;
            hit = others;
        }
        Some(misses)
    }

    /// The misses of play at `level` after `report`, which all `worlds` give.
    fn misses_after(
        &mut self,
        before: &Clues<u128>,
        worlds: &mut [World],
        report: Report,
        level: usize,
    ) -> Option<u32> {
        if worlds.len() < 2 {
            return Some(0);
        }
        let untried = before.untried & !u128::bit(before.grid.board.index(report.cell()));
        let outline = Outline::of(worlds, untried);
        if outline.possible == outline.certain {
            return Some(0);
        }
        // Shots in another order, or misses that no longer matter, often leave the same worlds.
        let hash = outline.hash.wrapping_add(level as u64);
        let slot = hash as usize & (self.known.len() - 1);
        if self.known[slot].0 == hash {
            return Some(self.known[slot].1);
        }
        let mut clues = self.copy_of(before);
        clues.add(report);
        let cell = self.choose(&clues, worlds, &outline, level)?;
        let misses = self.misses_from(&clues, worlds, cell, level)?;
        self.spare.push(clues);
        self.known[slot] = (hash, misses);
        Some(misses)
    }

    fn choose(
        &mut self,
        clues: &Clues<u128>,
        worlds: &mut [World],
        outline: &Outline,
        level: usize,
    ) -> Option<usize> {
        // A sure hit must be made some time, and tells most if it is made now.
        if let Some(cell) = outline.certain.first() {
            return Some(cell);
        }
        let is_trivial = worlds.len() == 2;
        // Told of no sinking, `admiral` counts the layouts, and these are listed already.
        let first = if is_trivial || clues.rules.reveal() == Reveal::None {
            self.spend(10 + 2 * worlds.len())?;
            likeliest(&coverage(worlds, outline.possible), outline.possible)?
        } else {
            self.admirals_cell(clues)?
        };
        if is_trivial || level == 0 {
            return Some(first);
        }
        let mut best = (u32::MAX, first);
        for cell in self.candidates(clues, worlds, first, WIDTH)? {
            let misses = self.misses_from(clues, worlds, cell, level - 1)?;
            if misses < best.0 {
                best = (misses, cell);
            }
        }
        Some(best.1)
    }

    fn admirals_cell(&mut self, clues: &Clues<u128>) -> Option<usize> {
        let cell = AdmiralTactic::default().choose(clues, &mut self.admiral);
        self.spend(60 + clues.rules.board().area() + 8 * self.admiral.kept.wounded.len())?;
        cell
    }

    /// Up to `count` cells where a ship may be: `first`, and then by turns the likeliest and those
    /// that `admiral` would try if it kept missing.
    pub(super) fn candidates(
        &mut self,
        clues: &Clues<u128>,
        worlds: &[World],
        first: usize,
        count: usize,
    ) -> Option<Vec<usize>> {
        self.spend(100 + 2 * worlds.len())?;
        let counts = coverage(worlds, clues.untried);
        let possible = clues.untried.indices().filter(|&cell| counts[cell] > 0);
        let mut left: u128 = possible.map(u128::bit).sum();
        let mut missing = self.copy_of(clues);
        let mut cells = Vec::new();
        let mut next = first;
        loop {
            for cell in [Some(next), likeliest(&counts, left & !u128::bit(next))] {
                if let Some(cell) = cell.filter(|&cell| left.has(cell)) {
                    left &= !u128::bit(cell);
                    cells.push(cell);
                }
            }
            if cells.len() >= count || left.is_empty() {
                break;
            }
            missing.add(Report::new(clues.grid.board.cell(next), Effect::Miss));
            next = self.admirals_cell(&missing)?;
        }
        self.spare.push(missing);
        cells.truncate(count);
        Some(cells)
    }
}

/// The first of `cells` with the greatest count.
fn likeliest(counts: &[u32], cells: u128) -> Option<usize> {
    cells.indices().min_by_key(|&cell| u32::MAX - counts[cell])
}
