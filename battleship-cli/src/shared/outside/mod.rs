//! The referee's side of the bot protocol: a program that plays as a [`Contender`].

mod process;
mod process_tree;
mod program;
mod supervision;

use std::fmt::{Display, Write};
use std::io;
use std::sync::Arc;

use battleship_core::arena::{Contender, Forfeit, Foul};
use battleship_core::{Cell, Debrief, Dice, Excerpt, Layout, ParseLayoutError, Rules, View};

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
    may_be_given_up: bool,
    /// `None` until the first game, and from a forfeit until the next.
    process: Option<Process>,
    is_greeted: bool,
    current_match: Option<(Rules, u64)>,
    knows_match: bool,
    /// Lines that need no reply wait here for one that does, which saves waking the bot.
    unsent: String,
    /// How many reports of this game it has been given: of its own shots, and the opponent's.
    told: [usize; 2],
    /// A failure after the last game had ended, which forfeits the next one.
    late_forfeit: Option<Forfeit>,
}

impl OutsideBot {
    /// Starts `command`, which is what follows [`PREFIX`], with no shell.
    pub fn start(command: &str, supervision: Supervision) -> anyhow::Result<Self> {
        Self::new(Program::new(command)?.into(), supervision).started()
    }

    /// A bot that is started for its first game, and forfeits it if that fails. One that keeps
    /// [failing](Program::failure_to_start) forfeits without being started.
    pub fn new(program: Arc<Program>, supervision: Supervision) -> Self {
        Self {
            program,
            supervision,
            may_be_given_up: true,
            process: None,
            is_greeted: false,
            current_match: None,
            knows_match: false,
            unsent: String::new(),
            told: [0; 2],
            late_forfeit: None,
        }
    }

    /// The same bot started now, so that a missing program is an error. It is never given up.
    pub fn started(mut self) -> anyhow::Result<Self> {
        self.may_be_given_up = false;
        self.running()?;
        Ok(self)
    }

    fn running(&mut self) -> Result<&mut Process, Forfeit> {
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::spawn(self.program.words(), &self.supervision).map_err(|error| {
                let detail = format!("can't start `{}`: {error}", self.program.words()[0]);
                if is_shortage(&error) {
                    self.supervision.shortage.get_or_init(|| detail.clone());
                }
                Forfeit::new(Foul::Crash, detail)
            })?,
        };
        Ok(self.process.insert(process))
    }

    fn tell(&mut self, line: impl Display) {
        // Writing to a string can't fail.
        let _ = writeln!(self.unsent, "{line}");
        self.supervision.transcript.as_ref().inspect(|it| it.push(line.to_string()));
    }

    fn ask(&mut self, question: &str) -> Result<String, Forfeit> {
        self.running()?;
        self.tell(question);
        let lines = std::mem::take(&mut self.unsent);
        let reply = self.running()?.ask(lines, question)?;
        let transcript = self.supervision.transcript.as_ref();
        transcript.inspect(|it| it.push(format!("{}{reply}", Transcript::INDENT)));
        Ok(reply)
    }

    fn ask_for_cell(&mut self) -> Result<Cell, Forfeit> {
        self.ask("shoot")?.parse().map_err(|error| Forfeit::new(Foul::Garbled, error))
    }

    fn greet(&mut self) -> Result<(), Forfeit> {
        let reply = self.ask(GREETING)?;
        let word = reply.trim_start_matches('\u{FEFF}').split_whitespace().next();
        self.is_greeted = word.is_some_and(|word| word.eq_ignore_ascii_case("ready"));
        if self.is_greeted {
            return Ok(());
        }
        let reply = Excerpt::from(reply.as_str());
        Err(Forfeit::new(Foul::Garbled, format_args!("it said {reply} in place of `ready NAME`")))
    }

    /// Tells it the reports that it lacks. Its own last shot always came before the opponent's.
    fn catch_up(&mut self, views: [&View; 2]) {
        for (side, word) in ["result", "incoming"].into_iter().enumerate() {
            for report in views[side].reports().iter().skip(self.told[side]) {
                self.tell(format_args!("{word} {}", report.named(views[side].rules())));
                self.told[side] += 1;
            }
        }
    }
}

impl Contender for OutsideBot {
    fn begin_match(&mut self, rules: &Rules, seed: u64) {
        (self.current_match, self.knows_match) = (Some((rules.clone(), seed)), false);
        self.unsent.clear();
    }

    fn begin_game(&mut self) -> Result<(), Forfeit> {
        self.late_forfeit.take().map_or(Ok(()), Err)?;
        if !self.is_greeted {
            self.program.failure_to_start().filter(|_| self.may_be_given_up).map_or(Ok(()), Err)?;
            let greeting = self.greet();
            self.program.note_start(greeting.as_ref().err());
            greeting?;
        }
        if let Some((rules, seed)) = self.current_match.clone().filter(|_| !self.knows_match) {
            self.tell(format_args!("match {seed} {rules}"));
            self.knows_match = true;
        }
        self.tell("game");
        self.supervision.unknown_line.inspect(|line| self.tell(line));
        self.told = [0; 2];
        Ok(())
    }

    fn hide_fleet(&mut self, rules: &Rules) -> Result<Layout, Forfeit> {
        Layout::parse(rules, &self.ask("place")?).map_err(|error| match error {
            ParseLayoutError::Illegal(_) => Forfeit::new(Foul::Illegal, error),
            _ => Forfeit::new(Foul::Garbled, error),
        })
    }

    fn aim(&mut self, view: &View, incoming: &View) -> Result<Cell, Forfeit> {
        self.catch_up([view, incoming]);
        self.ask_for_cell()
    }

    fn aim_volley(
        &mut self,
        view: &View,
        incoming: &View,
        count: usize,
    ) -> Result<Vec<Cell>, Forfeit> {
        self.catch_up([view, incoming]);
        self.tell(format_args!("volley {count}"));
        (0..count).map(|_| self.ask_for_cell()).collect()
    }

    fn end_game(&mut self, debrief: &Debrief<'_>) {
        self.catch_up([debrief.view(), debrief.incoming()]);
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
        (self.is_greeted, self.knows_match, self.late_forfeit) = (false, false, None);
        self.unsent.clear();
        // With the old seed it would repeat the match so far, fleets and all.
        if let Some((_, seed)) = &mut self.current_match {
            *seed = Dice::new(*seed).next_seed();
        }
    }
}

impl Drop for OutsideBot {
    fn drop(&mut self) {
        if let Some(process) = self.process.take().filter(|_| self.is_greeted)
            && !process.close("quit\n".into())
        {
            self.program.note_kill();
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
