//! Cells, ships, layouts, reports and rules. Each is checked when it is made, so any that exists is
//! valid. None of them knows of a game in progress.

mod board;
mod cell;
mod cell_set;
mod coordinates;
mod effect;
mod layout;
mod player;
mod position;
mod report;
mod rules;
mod ship;
mod ship_words;
mod typed_report;

pub use board::Board;
pub(crate) use board::Positions;
pub use cell::{Cell, Direction, ParseCellError};
pub use cell_set::{CellSet, Cells};
pub use coordinates::Coordinates;
pub use effect::Effect;
pub(crate) use effect::{EffectCode, Outcome};
pub use layout::Layout;
pub(crate) use layout::{EMPTY_SLOTS, Slots};
pub use player::{ByPlayer, Player};
pub use position::{Position, PositionError};
pub use report::{NamedReport, ParseReportError, Report};
pub use rules::{First, Preset, Reveal, RuleKey, Rules, RulesBuilder, RulesError, Scoring, Turns};
pub use ship::{Ship, ShipId, ShipStatus};
pub(crate) use typed_report::{Meaning, TypedReport};
