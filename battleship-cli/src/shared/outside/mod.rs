//! The referee's side of the bot protocol: a program that plays as a [`Contender`].

mod process;
mod process_tree;
mod program;
mod supervision;

use std::fmt::{Display, Write};
use std::io;
use std::sync::Arc;

use battleship_core::arena::{Contender, Forfeit, Foul};
use battleship_core::strategy::Debrief;
use battleship_core::{Cell, Dice, Excerpt, Layout, ParseLayoutError, Rules, View};

use process::Process;
pub use program::{PREFIX, Program};
pub use supervision::{Supervision, Transcript};

/// The first line that a referee sends.
pub const GREETING: &str = "battleship 1";

/// A child process that speaks the bot protocol. Drive it through [`Contender`]: `begin_match`, and
/// for each game `begin_game`, `hide_fleet`, `aim` and `end_game`, or `recover` after a forfeit.
///
/// The protocol has no undo, so within a game the views may only grow. Dropping it ends the
/// process, and on Unix everything that the process started.
pub struct OutsideBot {
    program: Arc<Program>,
    supervision: Supervision,
    /// `None` until the first game, and from a forfeit until the next.
    process: Option<Process>,
    is_greeted: bool,
    /// The rules and the seed of the match.
    current_match: Option<(Rules, u64)>,
    /// Whether the process has been sent the `match` line.
    knows_match: bool,
    /// Lines that need no reply wait here for one that does, which saves waking the bot.
    unsent: String,
    /// How many reports of this game it has been given: of its own shots, and the opponent's.
    reports_told: [usize; 2],
    /// A failure after the last game had ended, which forfeits the next one.
    late_forfeit: Option<Forfeit>,
}

impl OutsideBot {
    /// Starts `command`, which is what follows [`PREFIX`], with no shell.
    pub fn start(command: &str, supervision: Supervision) -> anyhow::Result<Self> {
        Self::new(Program::new(command)?.into(), supervision).started()
    }

    /// A bot that is started for its first game, and forfeits it if that fails.
    pub fn new(program: Arc<Program>, supervision: Supervision) -> Self {
        Self {
            program,
            supervision,
            process: None,
            is_greeted: false,
            current_match: None,
            knows_match: false,
            unsent: String::new(),
            reports_told: [0; 2],
            late_forfeit: None,
        }
    }

    /// The same bot started now, so that a missing program is an error.
    pub fn started(mut self) -> anyhow::Result<Self> {
        self.running()?;
        Ok(self)
    }

    /// The process, which is started if there is none.
    fn running(&mut self) -> Result<&mut Process, Forfeit> {
        let process = match self.process.take() {
            Some(process) => process,
            None => self.spawn()?,
        };
        Ok(self.process.insert(process))
    }

    fn spawn(&self) -> Result<Process, Forfeit> {
        let words = self.program.words();
        Process::spawn(words, &self.supervision).map_err(|error| {
            let detail = format!("can't start `{}`: {error}", words[0]);
            if is_shortage(&error) {
                self.supervision.shortage.get_or_init(|| detail.clone());
            }
            Forfeit::new(Foul::Crash, detail)
        })
    }

    fn tell(&mut self, line: impl Display) {
        // Writing to a string can't fail.
        let _ = writeln!(self.unsent, "{line}");
        self.supervision.transcribe(line);
    }

    fn ask(&mut self, question: &str) -> Result<String, Forfeit> {
        // A program that can't be started was never asked, so the transcript must not say so.
        self.running()?;
        self.tell(question);
        let lines = std::mem::take(&mut self.unsent);
        let limit =
            if self.is_greeted { self.supervision.timeout } else { self.supervision.start_timeout };
        let reply = self.running()?.ask(lines, question, limit)?;
        self.supervision.transcribe(format_args!("{}{reply}", Transcript::INDENT));
        Ok(reply)
    }

    fn ask_for_cell(&mut self) -> Result<Cell, Forfeit> {
        self.ask("shoot")?.parse().map_err(|error| Forfeit::new(Foul::Garbled, error))
    }

    fn greet(&mut self) -> Result<(), Forfeit> {
        let reply = self.ask(GREETING)?;
        let word = reply.trim_start_matches('\u{FEFF}').split_whitespace().next();
        if word.is_some_and(|word| word.eq_ignore_ascii_case("ready")) {
            return Ok(());
        }
        let reply = Excerpt::from(reply.as_str());
        Err(Forfeit::new(Foul::Garbled, format_args!("it said {reply} in place of `ready NAME`")))
    }

    /// Tells it the reports that it lacks. Its own go first, as they happened first.
    fn catch_up(&mut self, own: &View, incoming: &View) {
        for (side, (word, view)) in [("result", own), ("incoming", incoming)].iter().enumerate() {
            for report in view.reports().iter().skip(self.reports_told[side]) {
                self.tell(format_args!("{word} {}", report.named(view.rules())));
                self.reports_told[side] += 1;
            }
        }
    }
}

impl Contender for OutsideBot {
    fn begin_match(&mut self, rules: &Rules, seed: u64) {
        self.current_match = Some((rules.clone(), seed));
        self.knows_match = false;
        self.unsent.clear();
    }

    fn begin_game(&mut self) -> Result<(), Forfeit> {
        if let Some(forfeit) = self.late_forfeit.take() {
            return Err(forfeit);
        }
        if !self.is_greeted {
            self.greet()?;
            self.is_greeted = true;
        }
        if !self.knows_match
            && let Some((rules, seed)) = self.current_match.clone()
        {
            self.tell(format_args!("match {seed} {rules}"));
            self.knows_match = true;
        }
        self.tell("game");
        if let Some(line) = self.supervision.unknown_line {
            self.tell(line);
        }
        self.reports_told = [0; 2];
        Ok(())
    }

    fn hide_fleet(&mut self, rules: &Rules) -> Result<Layout, Forfeit> {
        let reply = self.ask("place")?;
        Layout::parse(rules, &reply).map_err(|error| match error {
            ParseLayoutError::Illegal(_) => Forfeit::new(Foul::Illegal, error),
            _ => Forfeit::new(Foul::Garbled, error),
        })
    }

    fn aim(&mut self, view: &View, incoming: &View) -> Result<Cell, Forfeit> {
        self.catch_up(view, incoming);
        self.ask_for_cell()
    }

    fn aim_volley(
        &mut self,
        view: &View,
        incoming: &View,
        count: usize,
    ) -> Result<Vec<Cell>, Forfeit> {
        self.catch_up(view, incoming);
        self.tell(format_args!("volley {count}"));
        (0..count).map(|_| self.ask_for_cell()).collect()
    }

    fn end_game(&mut self, debrief: &Debrief<'_>) {
        self.catch_up(debrief.view(), debrief.incoming());
        let result = if debrief.won() { "win" } else { "loss" };
        match debrief.opponent_layout() {
            Some(layout) => self.tell(format_args!("end {result} {layout}")),
            None => self.tell(format_args!("end {result}")),
        }
        let lines = std::mem::take(&mut self.unsent);
        self.late_forfeit = self.process.as_mut().and_then(|process| process.send(lines).err());
    }

    fn recover(&mut self) {
        self.process = None;
        self.is_greeted = false;
        self.knows_match = false;
        self.late_forfeit = None;
        self.unsent.clear();
        // With the old seed it would repeat the match so far, fleets and all.
        if let Some((_, seed)) = &mut self.current_match {
            *seed = Dice::new(*seed).next_seed();
        }
    }
}

impl Drop for OutsideBot {
    fn drop(&mut self) {
        // One that never said `ready` is killed without a `quit`.
        if self.is_greeted
            && let Some(process) = self.process.take()
        {
            let has_exited = process.close("quit\n".into());
            if !has_exited {
                self.program.note_kill();
            }
        }
    }
}

/// Whether the system has no more files, processes or memory to give.
fn is_shortage(error: &io::Error) -> bool {
    // ENFILE and EMFILE, which have no `ErrorKind`.
    let is_out_of_files = cfg!(unix) && matches!(error.raw_os_error(), Some(23 | 24));
    is_out_of_files
        || matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory)
}
