//! Waiting for a line, or for whatever ends the game without one.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::shared::console::is_interactive;
use crate::shared::exit::{self, Exit};
use crate::shared::input::TypedLines;

pub enum Received {
    Line(String),
    /// The end of input, or a signal.
    Exit(Exit),
}

/// Standard input, read on a thread of its own because a signal doesn't cut a read short.
pub struct Keyboard {
    /// Lines are read only on request, which leaves to the shell what is typed after `Q`.
    requests: Sender<()>,
    received: Receiver<io::Result<Received>>,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        let (requests, requested) = mpsc::channel();
        let (sender, received) = mpsc::channel();
        // Piped play has nothing to save.
        if is_interactive() {
            exit::forward_signals(sender.clone(), |exit| Ok(Received::Exit(exit)))?;
        }
        thread::Builder::new().spawn(move || {
            let mut lines = TypedLines::default();
            for () in requested {
                if sender.send(read(&mut lines)).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { requests, received })
    }

    /// A signal that has come while no line was asked for.
    pub fn signal(&self) -> Option<Exit> {
        match self.received.try_recv() {
            Ok(Ok(Received::Exit(exit))) => Some(exit),
            _ => None,
        }
    }

    pub fn receive(&self) -> io::Result<Received> {
        self.requests.send(()).map_err(io::Error::other)?;
        self.received.recv().map_err(io::Error::other)?
    }
}

fn read(lines: &mut TypedLines) -> io::Result<Received> {
    Ok(lines.next_line()?.map_or(Received::Exit(Exit::ByPlayer), Received::Line))
}
