//! The real terminal: borrowing it, feeding a screen from it, and giving it back as it was.

use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Instant;
use std::{io, panic, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::Screen;
use super::canvas;
use super::input::{self, Hotspots};
use super::theme::Look;
use crate::play::exit::{self, Exit};

enum Wake {
    Terminal(io::Result<Event>),
    Tick,
    Signal(Exit),
}

/// Shows `screen` until it ends or is interrupted.
pub fn run(screen: &mut impl Screen, look: Look) -> io::Result<Exit> {
    let (sender, wakes) = mpsc::channel();
    exit::forward_signals(sender.clone(), Wake::Signal)?;
    let _loan = Loan::take()?;
    forward_events(sender);
    // The loan shows the cursor again. Ratatui's own attempt would panic after a hang-up.
    let mut terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
    let mut hotspots = None::<Hotspots>;
    loop {
        // A burst of typing gets one frame, but a click must be looked up in a fresh one.
        let waiting = wakes.try_recv().ok();
        if hotspots.is_none() || !matches!(waiting, Some(Wake::Terminal(Ok(Event::Key(_))))) {
            terminal.draw(|frame| hotspots = canvas::paint(screen, frame.buffer_mut(), look))?;
        }
        match waiting.map_or_else(|| wait(&wakes, screen.next_tick()), Ok)? {
            Wake::Tick => screen.tick(),
            Wake::Signal(exit) => return Ok(exit),
            Wake::Terminal(event) => {
                let event = event?;
                // While the window is too small to show the game, nothing is done to it blindly.
                let input = hotspots.as_ref().and_then(|it| input::translate(&event, it));
                if input::is_interrupt(&event)
                    || input.is_some_and(|it| screen.handle(it).is_break())
                {
                    return Ok(Exit::ByPlayer);
                }
            }
        }
    }
}

fn wait(wakes: &Receiver<Wake>, next_tick: Option<Instant>) -> io::Result<Wake> {
    let Some(due) = next_tick else { return wakes.recv().map_err(io::Error::other) };
    match wakes.recv_timeout(due.saturating_duration_since(Instant::now())) {
        Err(RecvTimeoutError::Timeout) => Ok(Wake::Tick),
        wake => wake.map_err(io::Error::other),
    }
}

fn forward_events(sender: Sender<Wake>) {
    thread::spawn(move || {
        loop {
            let event = event::read();
            let has_failed = event.is_err();
            if sender.send(Wake::Terminal(event)).is_err() || has_failed {
                break;
            }
        }
    });
}

/// The terminal in raw mode, on its alternate screen, until this is dropped.
struct Loan;

impl Loan {
    fn take() -> io::Result<Self> {
        // The message of a panic must come after the alternate screen is gone, or it goes with it.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            report(info);
        }));
        terminal::enable_raw_mode()?;
        let loan = Self;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(loan)
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        // The hook has done it already, and a second time would move the cursor over the message.
        if !thread::panicking() {
            give_back();
        }
    }
}

/// Each step is tried whatever became of the other, and a failure has nowhere to be shown.
fn give_back() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}
