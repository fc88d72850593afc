//! Shots that come early, and shots at proven water.

use anyhow::{Context, ensure};
use battleship_core::session::{Move, Stage};
use battleship_core::{Cell, FireError};

use super::{Table, WastedShot};
use crate::play::command::Command;

impl Table {
    /// The question that awaits a yes or a no, if one does.
    pub fn question(&self) -> Option<String> {
        let water = self.coordinates().name_of(self.wasted.as_ref()?.water);
        Some(format!("{water} is proven water. Fire anyway (yes or no)?"))
    }

    pub fn withdraw_question(&mut self) {
        self.wasted = None;
    }

    /// Whether a shot now would come before the player's turn, and [`hurry`](Self::hurry) it on.
    pub fn is_early(&self) -> bool {
        self.state().is_fleet_ready() || self.state().stage() == Stage::ComputerTurn
    }

    /// Someone who is ready to fire need neither type `start` nor sit through the computer's turn.
    pub fn hurry(&mut self) -> anyhow::Result<()> {
        if self.state().is_fleet_ready() {
            self.play(Move::Ready)?;
        }
        self.finish_computer_turn();
        Ok(())
    }

    /// Ends the placing if `line` is a first shot on a server, so that it can wait for its turn.
    pub fn start_for(&mut self, line: &str) {
        let state = self.state();
        if self.remote().is_some()
            && state.is_fleet_ready()
            && let Ok(Command::Play(Move::Fire(cells))) = self.read(line)
            && state.check_cells(&cells).is_ok()
            && cells.len() == state.rules().first_volley_size()
        {
            self.run(Command::Play(Move::Ready));
        }
    }

    /// `asked` is the question of the last command. The same shot again answers it.
    pub(super) fn fire(
        &mut self,
        cells: Vec<Cell>,
        asked: Option<&WastedShot>,
    ) -> anyhow::Result<()> {
        if self.is_early() {
            match self.state().check_cells(&cells) {
                // Enter was pressed again with the cursor still on the last shot.
                Err(FireError::AlreadyTried(_)) => return self.hurry(),
                checked => checked?,
            }
            if self.state().is_fleet_ready() {
                let expected = self.state().rules().first_volley_size();
                let found = cells.len();
                ensure!(found == expected, FireError::VolleySize { expected, found });
            }
            self.hurry()?;
            let stage = self.state().stage();
            ensure!(stage != Stage::Waiting, "your fleet is ready, but it is not your turn yet");
            if !matches!(stage, Stage::Aiming(_)) {
                return Ok(());
            }
        }
        let is_confirmed = asked.is_some_and(|asked| asked.cells == cells);
        match self.water_to_ask_about(&cells) {
            Some(water) if !is_confirmed => self.wasted = Some(WastedShot { cells, water }),
            _ => self.play(Move::Fire(cells))?,
        }
        Ok(())
    }

    pub(super) fn fire_anyway(&mut self, asked: Option<WastedShot>) -> anyhow::Result<()> {
        let asked = asked.context("nothing was asked")?;
        self.play(Move::Fire(asked.cells))
    }

    /// A script is never asked, and what the rules refuse needs no question.
    fn water_to_ask_about(&self, cells: &[Cell]) -> Option<Cell> {
        let is_legal = matches!(self.state().stage(), Stage::Aiming(_))
            && cells.len() == self.state().volley_size()
            && self.state().check_cells(cells).is_ok();
        if is_legal && self.is_interactive { self.state().wasted_shot(cells) } else { None }
    }
}
