//! The players of a run, and the few of them that a thread keeps running.

use std::sync::Arc;

use battleship_core::arena::{Computer, Contest, Entrant, Task};
use battleship_core::strategy::Bot;

use crate::shared::options::outside_command;
use crate::shared::outside::{OutsideBot, Program, Supervision};

/// The most outside bots that one thread has running.
const MOST_RUNNING: usize = Task::MAX_PLAYERS;

/// A player as it was entered.
pub struct Entry {
    pub entrant: Entrant,
    /// `None` for a built-in player.
    pub program: Option<Arc<Program>>,
    /// A bot that can't start forfeits if it is on a roster. If it was named on the command line,
    /// the run stops, as that is likely a typing mistake.
    pub is_on_roster: bool,
}

impl Entry {
    pub fn read(player: &str) -> anyhow::Result<Self> {
        let player = player.trim();
        let program = match outside_command(player) {
            Some(command) => Some(Arc::new(Program::new(command)?)),
            None => None,
        };
        let peeks = program.is_none() && player.parse::<Bot>()?.peeks();
        Ok(Self { entrant: Entrant::new(player, peeks), program, is_on_roster: false })
    }

    fn start(&self, supervision: &Supervision) -> anyhow::Result<Computer> {
        let Some(program) = self.program.clone() else {
            return Ok(Computer::Bot(self.entrant.player().parse()?));
        };
        let mut bot = OutsideBot::new(program, supervision.clone());
        if !self.is_on_roster {
            bot = bot.started()?;
        }
        Ok(Computer::Outside(Box::new(bot)))
    }
}

pub fn entrants(entries: &[Entry]) -> Vec<Entrant> {
    entries.iter().map(|entry| entry.entrant.clone()).collect()
}

/// One thread's players, each started when it is first needed.
pub struct Pool<'a> {
    entries: &'a [Entry],
    supervision: &'a Supervision,
    computers: Vec<Option<Computer>>,
    /// The outside bots among them, oldest first.
    running: Vec<usize>,
}

impl<'a> Pool<'a> {
    pub fn new(entries: &'a [Entry], supervision: &'a Supervision) -> Self {
        let computers = entries.iter().map(|_| None).collect();
        Self { entries, supervision, computers, running: Vec::new() }
    }

    /// Starts `players`, of whom there are [`MOST_RUNNING`] at most, and ends others to make room.
    pub fn prepare(&mut self, players: &[usize]) -> anyhow::Result<()> {
        for &player in players {
            if self.computers[player].is_some() {
                continue;
            }
            if self.entries[player].program.is_some() {
                self.make_room(players);
                self.running.push(player);
            }
            self.computers[player] = Some(self.entries[player].start(self.supervision)?);
        }
        Ok(())
    }

    /// If no more outside bots may run, ends the oldest one that is not `needed`.
    fn make_room(&mut self, needed: &[usize]) {
        if self.running.len() == MOST_RUNNING
            && let Some(at) = self.running.iter().position(|player| !needed.contains(player))
        {
            let idle = self.running.remove(at);
            self.computers[idle] = None;
        }
    }

    /// The players of `lineup`, who must have been prepared.
    pub fn sides(&mut self, contest: &Contest, lineup: usize) -> Vec<&mut Computer> {
        contest.pick(lineup, &mut self.computers).flatten().collect()
    }
}
