//! Lines to and from a child process, which can't block us whatever it does.
//!
//! Pipes have no portable timeouts, so a thread does the blocking and we wait for the thread.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use battleship_core::arena::{Forfeit, Foul};

use super::process_tree::ProcessTree;
use super::supervision::Supervision;

/// The longest reply in bytes, without its line ending.
const LONGEST_LINE: usize = 4096;

/// How often a wait checks whether the run has been halted.
const HALT_CHECK_INTERVAL: Duration = Duration::from_millis(20);

/// How long a bot that has closed its output is given to exit.
const EXIT_TIMEOUT: Duration = Duration::from_millis(500);

/// How long we wait for what a bot wrote just before it exited.
const DELIVERY_TIME: Duration = Duration::from_millis(200);

/// How much of the end of a bot's standard error is kept, in bytes.
const STDERR_KEPT: usize = 300;

pub struct Process {
    tree: ProcessTree,
    supervision: Supervision,
    requests: Sender<Request>,
    replies: Receiver<Vec<u8>>,
    last_error_line: Receiver<String>,
}

struct Request {
    lines: String,
    wants_reply: bool,
}

impl Process {
    /// Runs a program with arguments. There must be at least one word.
    pub fn spawn(words: &[String], supervision: &Supervision) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if supervision.shows_stderr { Stdio::inherit() } else { Stdio::piped() });
        let tree = ProcessTree::spawn(&mut command)?;

        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        if let Some(stdin) = tree.child.take_stdin()
            && let Some(stdout) = tree.child.take_stdout()
        {
            thread::Builder::new().spawn(move || relay(&inbox, stdin, stdout, &outbox))?;
        }
        let (error_sender, last_error_line) = mpsc::channel();
        if let Some(stderr) = tree.child.take_stderr() {
            thread::Builder::new().spawn(move || error_sender.send(last_line(stderr)))?;
        }
        Ok(Self { tree, supervision: supervision.clone(), requests, replies, last_error_line })
    }

    /// Sends `lines`, the last of which is `question`, and returns the line that answers it within
    /// the `limit`.
    pub fn ask(
        &mut self,
        lines: String,
        question: &str,
        limit: Duration,
    ) -> Result<String, Forfeit> {
        let reply = match self.exchange(Request { lines, wants_reply: true }, limit) {
            Ok(reply) => reply,
            Err(RecvTimeoutError::Disconnected) => return Err(self.describe_crash(question)),
            Err(RecvTimeoutError::Timeout) => {
                let seconds = limit.as_secs_f64();
                let detail =
                    format!("no reply to `{question}` in {seconds} s; does it flush its output?");
                return Err(Forfeit::new(Foul::Stall, detail));
            }
        };
        let reply = reply.strip_suffix(b"\n").unwrap_or(&reply);
        let reply = reply.strip_suffix(b"\r").unwrap_or(reply);
        if reply.len() > LONGEST_LINE {
            let detail = format!("its reply to `{question}` is over {LONGEST_LINE} bytes long");
            return Err(Forfeit::new(Foul::Overlong, detail));
        }
        Ok(String::from_utf8_lossy(reply).into_owned())
    }

    /// Sends `lines` that need no reply.
    pub fn send(&mut self, lines: String) -> Result<(), Forfeit> {
        match self.exchange(Request { lines, wants_reply: false }, self.supervision.timeout) {
            Ok(_) => Ok(()),
            Err(_) => Err(Forfeit::new(Foul::Stall, "it has stopped reading its input")),
        }
    }

    /// Sends `lines`, closes the input, and waits for the process to end. Returns whether it did.
    pub fn close(self, lines: String) -> bool {
        let _ = self.requests.send(Request { lines, wants_reply: false });
        // The relay closes the bot's input when no more requests can come.
        drop(self.requests);
        let is_running =
            matches!(self.tree.child.wait_timeout(self.supervision.quit_wait), Ok(None));
        !is_running
    }

    fn exchange(&self, request: Request, limit: Duration) -> Result<Vec<u8>, RecvTimeoutError> {
        self.requests.send(request).map_err(|_| RecvTimeoutError::Disconnected)?;
        // The waits are added up, and the clock is not read, so that time for which we are
        // suspended doesn't count against the bot.
        let mut time_left = limit;
        while !time_left.is_zero() && !self.supervision.is_halted() {
            match self.replies.recv_timeout(time_left.min(HALT_CHECK_INTERVAL)) {
                // A child of the bot can keep the pipe open, so an exit need not end the output.
                Err(RecvTimeoutError::Timeout) if self.has_exited() => {
                    let last_reply = self.replies.recv_timeout(DELIVERY_TIME);
                    return last_reply.map_err(|_| RecvTimeoutError::Disconnected);
                }
                Err(RecvTimeoutError::Timeout) => {
                    time_left = time_left.saturating_sub(HALT_CHECK_INTERVAL);
                }
                answered => return answered,
            }
        }
        Err(RecvTimeoutError::Timeout)
    }

    fn has_exited(&self) -> bool {
        matches!(self.tree.child.try_wait(), Ok(Some(_)))
    }

    fn describe_crash(&mut self, question: &str) -> Forfeit {
        let what_happened = match self.tree.child.wait_timeout(EXIT_TIMEOUT) {
            Ok(Some(status)) => format!("it ended ({status})"),
            _ => "it closed its output".into(),
        };
        // Its standard error ends only when every process that shares it has gone.
        self.tree.kill();
        let saying = match self.last_error_line.recv_timeout(DELIVERY_TIME) {
            Ok(line) if !line.is_empty() => format!(", saying: {line}"),
            _ => String::new(),
        };
        Forfeit::new(
            Foul::Crash,
            format_args!("{what_happened} before it answered `{question}`{saying}"),
        )
    }
}

/// Carries out requests until there are no more, or the bot's output ends.
fn relay(
    requests: &Receiver<Request>,
    mut stdin: ChildStdin,
    stdout: ChildStdout,
    replies: &Sender<Vec<u8>>,
) {
    let mut stdout = BufReader::new(stdout);
    for request in requests {
        // A write to a dying bot may or may not fail, so a crash is told by its output ending.
        let _ = stdin.write_all(request.lines.as_bytes());
        let mut reply = Vec::new();
        if request.wants_reply {
            let mut line = stdout.by_ref().take((LONGEST_LINE + "\r\n".len()) as u64);
            if let Ok(0) | Err(_) = line.read_until(b'\n', &mut reply) {
                return;
            }
        }
        let _ = replies.send(reply);
    }
    drop(stdin);
    // Reading on keeps a bot that prints after `quit` from failing on a closed pipe.
    let _ = io::copy(&mut stdout, &mut io::sink());
}

/// Reads `stderr` to its end, and returns the last line that says something.
fn last_line(mut stderr: ChildStderr) -> String {
    let mut tail = Vec::new();
    let mut chunk = [0; 8192];
    while let Ok(length @ 1..) = stderr.read(&mut chunk) {
        tail.extend_from_slice(&chunk[..length]);
        tail.drain(..tail.len().saturating_sub(STDERR_KEPT));
    }
    let tail = String::from_utf8_lossy(&tail);
    let line = tail.trim().lines().next_back().unwrap_or_default();
    line.trim().into()
}
