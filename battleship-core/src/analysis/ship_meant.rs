//! Which ship a typed report is about, where its words leave that to the position.

use alloc::vec::Vec;

use super::cost::Work;
use super::exact_count::count_layouts;
use crate::bitboard::Wide;
use crate::clues::Clues;
use crate::game::View;
use crate::vocabulary::{Meaning, Outcome, ParseReportError, Report, Reveal, Ship, TypedReport};

/// What may be spent on proving that a ship was not the one.
const WORK: Work = 200_000;

/// The report that `typed` stands for after `view`. Of equal ships it takes the first that is not
/// among the bits of `spoken_for`. A report that fits no ship is left for the view to refuse.
pub(super) fn resolve(
    typed: &TypedReport,
    view: &View,
    spoken_for: u32,
) -> Result<Report, ParseReportError> {
    let rules = view.rules();
    let Meaning { outcome, ships } = typed.meaning(rules)?;
    let report = |ship| Report::new(typed.cell, outcome.on(ship));
    let is_named = matches!(
        (outcome, rules.reveal()),
        (Outcome::Hit, Reveal::Hit) | (Outcome::Sunk, Reveal::Hit | Reveal::Sunk)
    );
    let first_meant = ships.as_ref().map(|ships| ships[0]);
    let mut ships = ships.unwrap_or_else(|| rules.ships().iter().collect());
    if !is_named || ships.len() == 1 && first_meant.is_some() {
        return Ok(report(first_meant));
    }
    ships.sort_by_key(|ship| spoken_for & ship.id().bit() != 0);
    let is_untouched =
        |ship: &Ship| view.reports().iter().all(|it| it.effect().ship() != Some(ship.id()));
    let is_equal =
        |a: &Ship, b: &Ship| a.length() == b.length() && is_untouched(a) && is_untouched(b);
    // The ships whose report the view accepts, and those of them that some layout may explain.
    // Only the first of several equal ships is tried.
    let mut accepted = Vec::new();
    let mut possible = Vec::new();
    for &ship in &ships {
        let mut after = view.clone();
        let has_equal = accepted.iter().any(|&other| is_equal(other, ship));
        if has_equal || after.push(report(Some(ship))).is_err() {
            continue;
        }
        accepted.push(ship);
        let clues = Clues::<Wide>::of(rules, after.reports());
        if count_layouts(&clues, WORK).is_none_or(|(layouts, _)| layouts > 0) {
            possible.push(ship);
        }
    }
    match (&possible[..], first_meant) {
        ([], _) => Ok(report(accepted.first().copied().or(first_meant))),
        (&[ship], _) => Ok(report(Some(ship))),
        (_, None) if outcome == Outcome::Hit => Ok(report(None)),
        _ => {
            ships.retain(|ship| possible.iter().any(|it| it == ship || is_equal(it, ship)));
            Err(typed.ambiguous(&ships))
        }
    }
}
