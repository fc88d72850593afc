//! What a game takes from its player's profile and adds to it, and what they are told of that.

use anyhow::Context;
use battleship_core::session::{Opponent, Profile, Session, Setup};
use battleship_core::{Level, Memory, Player};

use super::{Storage, profiles};
use crate::play::args::Args;
use crate::play::messages;
use crate::play::start::{self, OpenGame};
use crate::shared::wording::count;

/// Something to tell the player, if there is anything. An error here never stops play.
pub type Remark = anyhow::Result<Option<String>>;

impl Storage {
    pub fn profile(&self, name: &str) -> anyhow::Result<Profile> {
        profiles::read(&self.folder, name)
    }

    /// `setup` for a new game, with what is remembered of `name`. A profile that can't be read is
    /// reported by [`Self::greeting`].
    pub fn remembering(&self, setup: Setup, name: &str) -> Setup {
        setup.remembering(self.profile(name).unwrap_or_default().memory().clone())
    }

    /// The game that the flags ask for.
    pub fn start(&self, args: &Args) -> anyhow::Result<OpenGame> {
        start::from_flags(args, |setup, name| self.remembering(setup, name))
    }

    fn is_seeded(&self, session: &Session) -> bool {
        self.seeded.borrow().contains(&session.seed())
    }

    /// The computer, if this game goes in player 1's profile.
    fn counted_opponent<'a>(&self, session: &'a Session) -> Option<&'a Opponent> {
        let opponent = session.opponent()?;
        let counts = opponent.counts_as().is_some() || opponent.memory().is_some();
        (counts && !self.is_seeded(session)).then_some(opponent)
    }

    /// Starts a rematch from the profile, which may be ahead of a resumed game's memory.
    pub fn rematch(&self, session: &mut Session) -> anyhow::Result<()> {
        let is_seeded = self.is_seeded(session);
        if !is_seeded && let Ok(profile) = self.profile(&session.names()[Player::One]) {
            session.recall(profile.memory());
        }
        session.rematch()?;
        if is_seeded {
            self.seeded.borrow_mut().push(session.seed());
        }
        Ok(())
    }

    /// What the computer remembers as a game is opened.
    pub fn greeting(&self, session: &Session) -> Remark {
        if self.counted_opponent(session).is_some() {
            self.profile(&session.names()[Player::One])?;
        }
        let Some(opponent) = session.opponent() else { return Ok(None) };
        let Some(memory) = opponent.memory() else { return Ok(None) };
        Ok(Some(if self.is_seeded(session) {
            format!("With --seed, {} neither uses nor adds to your profile.", opponent.name())
        } else {
            remembers(opponent, memory)
        }))
    }

    /// Adds a game that has just ended, and says what the computer now remembers.
    pub fn add_to_profile(&self, session: &Session) -> Remark {
        let Some(opponent) = self.counted_opponent(session) else { return Ok(None) };
        let name = &session.names()[Player::One];
        let mut profile = profiles::update(&self.folder, name, |profile| profile.add(session))?;
        profile.add(session);
        Ok(opponent.memory().map(|_| remembers(opponent, profile.memory())))
    }

    /// Empties the memory in `name`'s profile, and returns what to tell them.
    pub fn forget(&self, name: &str) -> anyhow::Result<String> {
        let before = profiles::update(&self.folder, name, Profile::forget)?;
        let expert = Level::Expert;
        Ok(match before.memory().len() {
            0 => format!("{expert} has nothing stored about {name}."),
            games => format!("{expert} has forgotten {} with {name}.", count(games, "game")),
        })
    }

    /// As [`Self::forget`] for player 1, in the game that is on as well.
    pub fn forget_in_game(&self, session: &mut Session) -> anyhow::Result<String> {
        session.opponent().context("no computer is playing; run `battleship forget NAME`")?;
        let done = self.forget(&session.names()[Player::One])?;
        session.recall(&Memory::new());
        Ok(done)
    }
}

fn remembers(opponent: &Opponent, memory: &Memory) -> String {
    let games = messages::memory(opponent.name(), memory.len(), "you");
    format!("{games} Type `forget` to make it forget.")
}
