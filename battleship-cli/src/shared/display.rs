//! The flags that say how a game is shown.

use super::options::CoordinatesOption;

#[derive(clap::Args, Clone, Copy, Default)]
pub struct DisplayOptions {
    /// Print line by line, even on a terminal
    #[arg(long)]
    pub plain: bool,

    /// Draw the full screen with ASCII characters only
    #[arg(long)]
    pub ascii: bool,

    /// Leave out the explosions and the spinning coin
    #[arg(long)]
    pub no_animation: bool,

    #[command(flatten)]
    pub cells: CoordinatesOption,
}

#[cfg(feature = "tui")]
impl DisplayOptions {
    pub fn is_full_screen(self) -> bool {
        !self.plain && super::console::is_capable_terminal()
    }
}
