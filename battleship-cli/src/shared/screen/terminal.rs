//! The real terminal: setting it up, feeding a screen from it, and restoring it.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{panic, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::alt_codes::AltCodes;
use super::canvas;
use super::input::{self, Hotspots};
use super::interface::Screen;
use super::theme::Look;
use crate::shared::exit::{self, Exit};

/// How often to check that the terminal is still there.
const HANG_UP_CHECK_INTERVAL: Duration = Duration::from_millis(250);

/// What the loop waits for.
enum Message {
    Terminal(io::Result<Event>),
    Tick,
    News,
    Signal(Exit),
}

/// Shows `screen` until it ends or is interrupted.
pub fn run(screen: &mut impl Screen, look: Look) -> io::Result<Exit> {
    let (sender, messages) = mpsc::channel();
    exit::forward_signals(sender.clone(), Message::Signal)?;
    let _guard = FullScreenGuard::enter()?;
    forward_events(sender.clone())?;
    watch_for_hang_up(sender.clone())?;
    screen.wake_by(move || drop(sender.send(Message::News)));
    // The guard shows the cursor again. Ratatui's own attempt would panic after a hang-up.
    let mut terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
    let mut hotspots = None::<Hotspots>;
    let mut has_mouse = true;
    loop {
        if screen.wants_mouse() != has_mouse {
            has_mouse = !has_mouse;
            capture_mouse(has_mouse)?;
        }
        // A burst of typing gets one frame, but a click must be looked up in a fresh one.
        let waiting = messages.try_recv().ok();
        let is_typing = matches!(waiting, Some(Message::Terminal(Ok(Event::Key(_)))));
        if hotspots.is_none() || !is_typing {
            terminal.draw(|frame| {
                hotspots = canvas::paint(frame.buffer_mut(), look, |canvas| screen.draw(canvas));
            })?;
        }
        let message = match waiting {
            Some(message) => message,
            None => wait(&messages, screen.next_tick())?,
        };
        match message {
            Message::Tick => screen.tick(),
            Message::News => {
                if screen.hear().is_break() {
                    return Ok(Exit::ByPlayer);
                }
            }
            Message::Signal(exit) => return Ok(exit),
            Message::Terminal(event) => {
                let event = event?;
                if input::is_interrupt(&event) {
                    return Ok(Exit::ByPlayer);
                }
                // While the window is too small to show the game, nothing is done to it blindly.
                let input = hotspots.as_ref().and_then(|it| input::translate(&event, it));
                if let Some(input) = input
                    && screen.handle(input).is_break()
                {
                    return Ok(Exit::ByPlayer);
                }
            }
        }
    }
}

fn capture_mouse(is_wanted: bool) -> io::Result<()> {
    if is_wanted {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

fn wait(messages: &Receiver<Message>, next_tick: Option<Instant>) -> io::Result<Message> {
    let Some(due) = next_tick else { return messages.recv().map_err(io::Error::other) };
    match messages.recv_timeout(due.saturating_duration_since(Instant::now())) {
        Err(RecvTimeoutError::Timeout) => Ok(Message::Tick),
        message => message.map_err(io::Error::other),
    }
}

fn forward_events(sender: Sender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut alt_codes = AltCodes::default();
        loop {
            let mut event = event::read();
            if cfg!(windows) {
                event = event.map(|event| alt_codes.mend(event));
            }
            let has_failed = event.is_err();
            if sender.send(Message::Terminal(event)).is_err() || has_failed {
                break;
            }
        }
    })?;
    Ok(())
}

/// A terminal can close without a SIGHUP, as under `setsid`. Crossterm then reads the end of input
/// for ever and reports nothing.
fn watch_for_hang_up(sender: Sender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        while io::stdin().is_terminal() {
            thread::sleep(HANG_UP_CHECK_INTERVAL);
        }
        let _ = sender.send(Message::Terminal(Err(io::Error::other("the terminal was closed"))));
    })?;
    Ok(())
}

/// The terminal in raw mode, on its alternate screen, until this is dropped.
struct FullScreenGuard;

impl FullScreenGuard {
    fn enter() -> io::Result<Self> {
        // The message of a panic must come after the alternate screen is gone, or it goes with it.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
        }));
        terminal::enable_raw_mode()?;
        let guard = Self;
        // After a game that was killed, the terminal is on this screen already, and does not clear it.
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
        Ok(guard)
    }
}

impl Drop for FullScreenGuard {
    fn drop(&mut self) {
        // The hook has done it already, and a second time would move the cursor over the message.
        if !thread::panicking() {
            restore();
        }
    }
}

/// Each step is tried whatever became of the other, and a failure has nowhere to be shown.
fn restore() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}
