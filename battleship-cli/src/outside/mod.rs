//! The referee's side of the bot protocol: a program that plays as a [`Contender`].

mod process;
mod process_tree;
mod supervision;

use std::fmt::{Display, Write};

use anyhow::{Context, ensure};
use battleship_core::arena::{Computer, Contender, Forfeit, Foul};
use battleship_core::{Cell, Debrief, Dice, Excerpt, Layout, ParseLayoutError, Rules, View};

use process::Process;
pub use supervision::Supervision;

/// The first line that a referee sends.
pub const GREETING: &str = "battleship 1";

/// What marks a player as an outside bot.
pub const PREFIX: &str = "cmd:";

/// The player that a command line names: a built-in one, or an outside bot, which is started.
pub fn start_player(name: &str, supervision: &Supervision) -> anyhow::Result<Computer> {
    Ok(match name.strip_prefix(PREFIX) {
        Some(command) => {
            Computer::Outside(Box::new(OutsideBot::start(command, supervision.clone())?))
        }
        None => Computer::Bot(name.parse()?),
    })
}

/// A child process that speaks the bot protocol. Drive it through [`Contender`]: `begin_match`, and
/// for each game `begin_game`, `hide_fleet`, `aim` and `end_game`, or `recover` after a forfeit.
///
/// The protocol has no undo, so within a game the views may only grow. Dropping it ends the
/// process, and on Unix everything that the process started.
pub struct OutsideBot {
    words: Vec<String>,
    supervision: Supervision,
    /// `None` from a forfeit until the next game.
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
    /// Starts `command`, which is what follows [`PREFIX`]. It is split into words as a shell would
    /// split it, and run with no shell.
    pub fn start(command: &str, supervision: Supervision) -> anyhow::Result<Self> {
        let words = shell_words::split(command).with_context(|| format!("`{PREFIX}{command}`"))?;
        ensure!(!words.is_empty(), "`{PREFIX}` needs a command, as in '{PREFIX}python3 bot.py'");
        let process = Process::spawn(&words, &supervision)
            .with_context(|| format!("can't start `{}`", words[0]))?;
        Ok(Self {
            words,
            supervision,
            process: Some(process),
            is_greeted: false,
            current_match: None,
            knows_match: false,
            unsent: String::new(),
            told: [0; 2],
            late_forfeit: None,
        })
    }

    fn running(&mut self) -> Result<&mut Process, Forfeit> {
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::spawn(&self.words, &self.supervision).map_err(|error| {
                Forfeit::new(Foul::Crash, format_args!("it can't be started again: {error}"))
            })?,
        };
        Ok(self.process.insert(process))
    }

    fn tell(&mut self, line: impl Display) {
        // Writing to a string can't fail.
        let _ = writeln!(self.unsent, "{line}");
    }

    fn ask(&mut self, question: &str) -> Result<String, Forfeit> {
        self.tell(question);
        let lines = std::mem::take(&mut self.unsent);
        self.running()?.ask(lines, question)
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
            self.greet()?;
        }
        if let Some((rules, seed)) = self.current_match.clone().filter(|_| !self.knows_match) {
            self.tell(format_args!("match {seed} {rules}"));
            self.knows_match = true;
        }
        self.tell("game");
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
        if let Some(process) = self.process.take().filter(|_| self.is_greeted) {
            process.close("quit\n".into());
        }
    }
}
