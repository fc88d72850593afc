//! What the terminal needs of the game and of a replay.

use std::ops::ControlFlow;
use std::time::Instant;

use super::canvas::Canvas;
use super::input::Input;

pub trait Screen {
    fn draw(&mut self, canvas: &mut Canvas);

    /// Breaks when the player leaves.
    fn handle(&mut self, input: Input) -> ControlFlow<()>;

    /// When something is next to happen by itself. With `None`, the program sleeps until input.
    fn next_tick(&self) -> Option<Instant> {
        None
    }

    fn tick(&mut self) {}

    /// Takes something for another thread to call, whenever the screen has news to [hear](Self::hear).
    fn wake_by(&self, _wake: impl Fn() + Send + Sync + 'static) {}

    /// Breaks when the news is that there is nothing more to show.
    fn hear(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// If not, the terminal keeps the mouse, and text can be selected with it.
    fn wants_mouse(&self) -> bool {
        true
    }
}
