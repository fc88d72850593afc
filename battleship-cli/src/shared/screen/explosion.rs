//! The ring that spreads from a hit.

use std::time::Duration;

use battleship_core::{Cell, Effect, Player, Shot};
use ratatui::layout::{Position, Rect};

use super::canvas::Canvas;
use super::cell_size::CellSize;
use super::theme;

pub const FRAME_TIME: Duration = Duration::from_millis(70);

/// How far the ring spreads in a frame, in cells.
const GROWTH: f32 = 0.5;
const HIT_FRAMES: u8 = 5;
const SINKING_FRAMES: u8 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Explosion {
    /// Whose board it is on.
    pub owner: Player,
    pub cell: Cell,
    frame: u8,
    frames: u8,
}

impl Explosion {
    /// It follows the report, so it is no larger for a sinking that the rules keep secret.
    pub fn of(shot: Shot) -> Option<Self> {
        let frames = match shot.report().effect() {
            Effect::Hit(_) => HIT_FRAMES,
            Effect::Sunk(_) | Effect::SunkUnnamed => SINKING_FRAMES,
            _ => return None,
        };
        Some(Self { owner: shot.player().opponent(), cell: shot.report().cell(), frame: 1, frames })
    }

    /// The next frame, unless this is the last.
    pub fn grown(self) -> Option<Self> {
        (self.frame < self.frames).then_some(Self { frame: self.frame + 1, ..self })
    }

    /// Draws the ring within `grid`, round the cell whose top left corner is `corner`.
    pub fn draw(self, canvas: &mut Canvas, grid: Rect, corner: Position, size: CellSize) {
        let centre = size.centre(corner);
        let scale = f32::from(size.height());
        let radius = GROWTH * scale * f32::from(self.frame);
        let thickness = scale.sqrt();
        let spark = match self.frames - self.frame {
            0 => ('.', theme::WRECK),
            1 => ('+', theme::FIRE),
            _ => ('*', theme::ACCENT),
        };
        for Position { x, y } in grid.positions() {
            // A character is about half as wide as it is tall.
            let across = f32::from(x.abs_diff(centre.x)) / 2.0;
            let distance = across.hypot(y.abs_diff(centre.y).into());
            if (distance - radius).abs() <= thickness / 2.0 {
                canvas.put_char(x, y, spark);
            }
        }
    }
}
