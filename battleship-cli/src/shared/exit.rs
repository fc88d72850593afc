//! How a game on a terminal is left. Signals are held back, so that the battle can be saved first.

use std::io;
use std::sync::mpsc::Sender;

pub enum Exit {
    ByPlayer,
    #[cfg(unix)]
    BySignal(i32),
}

impl Exit {
    /// Whether it is Ctrl-C.
    pub fn is_interrupt(&self) -> bool {
        match self {
            Self::ByPlayer => false,
            #[cfg(unix)]
            Self::BySignal(signal) => *signal == signal_hook::consts::SIGINT,
        }
    }

    /// Lets a signal that was held back have its usual effect, so that the parent process sees it.
    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps))]
    pub fn finish(self) -> io::Result<()> {
        match self {
            Self::ByPlayer => Ok(()),
            #[cfg(unix)]
            Self::BySignal(signal) => signal_hook::low_level::emulate_default_handler(signal),
        }
    }
}

/// From now on, a signal that would end the program is sent as a `message` instead.
#[cfg(unix)]
pub fn forward_signals<T: Send + 'static>(
    sender: Sender<T>,
    message: fn(Exit) -> T,
) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            if sender.send(message(Exit::BySignal(signal))).is_err() {
                break;
            }
        }
    });
    Ok(())
}

/// Other systems have no signals to hold back.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps)]
pub fn forward_signals<T>(_sender: Sender<T>, _message: fn(Exit) -> T) -> io::Result<()> {
    Ok(())
}
