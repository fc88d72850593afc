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
    /// Something has come from a server. The line is still to come.
    News,
}

/// Standard input, read on a thread of its own because a signal doesn't cut a read short.
pub struct Keyboard {
    /// Lines are read only on request, which leaves to the shell what is typed after `Q`.
    requests: Sender<()>,
    sender: Sender<io::Result<Received>>,
    received: Receiver<io::Result<Received>>,
    /// Whether a line has been requested, and has not come.
    is_reading: bool,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        let (requests, requested) = mpsc::channel();
        let (sender, received) = mpsc::channel();
        // Piped play has nothing to save.
        if is_interactive() {
            exit::forward_signals(sender.clone(), |exit| Ok(Received::Exit(exit)))?;
        }
        let typed = sender.clone();
        thread::Builder::new().spawn(move || {
            let mut lines = TypedLines::default();
            for () in requested {
                if typed.send(read(&mut lines)).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { requests, sender, received, is_reading: false })
    }

    /// Something for another thread to call, which cuts the wait for a line short.
    pub fn alarm(&self) -> impl Fn() + Send + Sync + 'static {
        let sender = self.sender.clone();
        move || drop(sender.send(Ok(Received::News)))
    }

    /// A signal that has come while no line was asked for.
    pub fn signal(&self) -> Option<Exit> {
        self.received.try_iter().find_map(|received| match received {
            Ok(Received::Exit(exit)) => Some(exit),
            _ => None,
        })
    }

    pub fn receive(&mut self) -> io::Result<Received> {
        if !self.is_reading {
            self.requests.send(()).map_err(io::Error::other)?;
        }
        let received = self.received.recv().map_err(io::Error::other)??;
        self.is_reading = matches!(received, Received::News);
        Ok(received)
    }
}

fn read(lines: &mut TypedLines) -> io::Result<Received> {
    Ok(lines.next_line()?.map_or(Received::Exit(Exit::ByPlayer), Received::Line))
}
