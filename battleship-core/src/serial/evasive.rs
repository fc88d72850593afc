use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Form, Invalid, ensure};
use crate::strategy::Evasive;
use crate::vocabulary::Board;

serde_as!(Evasive => EvasiveForm);

#[derive(Serialize, Deserialize)]
#[serde(expecting = "what `evasive` has learned: an object with board and danger")]
struct EvasiveForm {
    board: Option<Board>,
    danger: Vec<u64>,
}

impl Form<Evasive> for EvasiveForm {
    fn of(placer: &Evasive) -> Self {
        Self { board: placer.board, danger: placer.danger.clone() }
    }

    fn check(self) -> Result<Evasive, Invalid> {
        let Self { board, danger } = self;
        let area = board.map_or(0, Board::area);
        ensure(danger.len() == area, "`danger` has a number for each cell of `board`")?;
        // The placer adds them up along a ship.
        ensure(danger.iter().all(|&sum| sum < 1 << 53), "`danger` has numbers below 2^53")?;
        Ok(Evasive { board, danger })
    }
}
