//! The program running beside the test, with a pipe at each end.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use crate::sandbox::{PATIENCE, Sandbox};

pub const HOST: [&str; 5] = ["host", "--listen", "127.0.0.1:0", "--name", "Ada"];

/// It is killed outright when this is dropped.
pub struct Piped {
    child: Child,
    chunks: Receiver<Vec<u8>>,
    /// Standard output and standard error together.
    output: String,
    /// How much of the output has been waited for.
    seen: usize,
}

impl Piped {
    pub fn start(mut command: Command) -> Self {
        let (mut reader, writer) = std::io::pipe().unwrap();
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let child = command.spawn().unwrap();
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        Self { child, chunks, output: String::new(), seen: 0 }
    }

    /// Ada's end, and her invitation.
    pub fn host(sandbox: &Sandbox, flags: &[&str]) -> (Self, String) {
        let mut host = Self::start(sandbox.command(&[&HOST, flags].concat()));
        host.wait_for("Invitation: ");
        let link = host.wait_for("\n").trim().to_owned();
        (host, link)
    }

    /// Bo's end.
    pub fn join(sandbox: &Sandbox, link: &str, flags: &[&str]) -> Self {
        Self::start(sandbox.command(&[&["join", link, "--name", "Bo"], flags].concat()))
    }

    /// Types lines, which a `;` may separate.
    pub fn send(&mut self, lines: &str) -> &mut Self {
        let text = lines.replace(';', "\n") + "\n";
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
        self
    }

    /// Returns the output from the last wait to the end of `text`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &str {
        let start = self.seen;
        loop {
            if let Some(offset) = self.output[start..].find(text) {
                self.seen = start + offset + text.len();
                return &self.output[start..self.seen];
            }
            assert!(self.read(), "{text:?} never came:\n{}", self.output);
        }
    }

    /// Ends the input, and returns all the output of a run that must succeed.
    #[track_caller]
    pub fn finish(mut self) -> String {
        drop(self.child.stdin.take());
        self.end_with(0)
    }

    /// All the output of a run that must fail by itself, with no panic.
    #[track_caller]
    pub fn failure(self) -> String {
        self.end_with(1)
    }

    #[track_caller]
    fn end_with(mut self, code: i32) -> String {
        while self.read() {}
        assert_eq!(self.child.wait().unwrap().code(), Some(code), "{}", self.output);
        std::mem::take(&mut self.output)
    }

    /// Returns whether there was more.
    #[track_caller]
    fn read(&mut self) -> bool {
        match self.chunks.recv_timeout(PATIENCE) {
            Ok(bytes) => self.output += &String::from_utf8_lossy(&bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("it hangs after:\n{}", self.output),
        }
        true
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The games that are kept as finished.
pub fn finished(sandbox: &Sandbox) -> usize {
    std::fs::read_dir(sandbox.path("data/finished")).map_or(0, Iterator::count)
}
