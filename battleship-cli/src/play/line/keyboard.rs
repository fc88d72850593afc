//! Waiting for a line, or for whatever ends the game without one.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::input::TypedLines;
use crate::play::console::is_interactive;
use crate::play::exit::{self, Exit};

pub enum Heard {
    Line(String),
    /// The end of input, or a signal.
    Exit(Exit),
}

/// Standard input, read on a thread of its own because a signal doesn't cut a read short.
pub struct Keyboard {
    /// Lines are read only on request, which leaves to the shell what is typed after `Q`.
    requests: Sender<()>,
    heard: Receiver<io::Result<Heard>>,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        let (requests, requested) = mpsc::channel();
        let (sender, heard) = mpsc::channel();
        // Piped play has nothing to save.
        if is_interactive() {
            exit::forward_signals(sender.clone(), |exit| Ok(Heard::Exit(exit)))?;
        }
        thread::Builder::new().spawn(move || {
            let mut lines = TypedLines::default();
            requested.iter().try_for_each(|()| sender.send(read(&mut lines)).ok())
        })?;
        Ok(Self { requests, heard })
    }

    pub fn listen(&self) -> io::Result<Heard> {
        self.requests.send(()).map_err(io::Error::other)?;
        self.heard.recv().map_err(io::Error::other)?
    }
}

fn read(lines: &mut TypedLines) -> io::Result<Heard> {
    Ok(lines.next_line()?.map_or(Heard::Exit(Exit::ByPlayer), Heard::Line))
}
