//! What a game takes from its player's profile and adds to it, and what they are told of that.

use anyhow::Context;
use battleship_core::session::{Opponent, Profile, Session, Setup};
use battleship_core::{Level, Memory, Player};

use super::{Storage, profiles};
use crate::play::args::Args;
use crate::play::{start, wording};

const HOW_TO_FORGET: &str = "Type `forget` to make it forget.";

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
    pub fn start(&self, args: &Args) -> anyhow::Result<Session> {
        start::from_flags(args, |setup, name| self.remembering(setup, name))
    }

    /// The computer, if this game goes in player 1's profile.
    fn counted_opponent<'a>(&self, session: &'a Session) -> Option<&'a Opponent> {
        let counts = |it: &&Opponent| it.level().is_some() || it.memory().is_some();
        session.opponent().filter(counts).filter(|_| !self.seeded.contains(&session.seed()))
    }

    /// Starts a rematch from the profile, which may be ahead of a resumed game's memory.
    pub(super) fn rematch(&mut self, session: &mut Session) -> anyhow::Result<()> {
        let is_seeded = self.seeded.contains(&session.seed());
        if !is_seeded && let Ok(profile) = self.profile(&session.names()[Player::One]) {
            session.recall(profile.memory());
        }
        session.rematch()?;
        self.seeded.extend(is_seeded.then(|| session.seed()));
        Ok(())
    }

    /// What the computer remembers as a game is opened.
    pub fn greeting(&self, session: &Session) -> Remark {
        let is_counted = self.counted_opponent(session).is_some();
        if is_counted {
            self.profile(&session.names()[Player::One])?;
        }
        let learner = session.opponent().and_then(|it| Some((it.name(), it.memory()?)));
        Ok(learner.map(|(learner, memory)| match memory.len() {
            _ if !is_counted => {
                format!("With --seed, {learner} neither uses nor adds to your profile.")
            }
            games => format!("{} {HOW_TO_FORGET}", wording::memory(learner, games, "you")),
        }))
    }

    pub(super) fn add_to_profile(&self, session: &Session) -> Remark {
        let Some(opponent) = self.counted_opponent(session) else { return Ok(None) };
        let name = &session.names()[Player::One];
        let mut profile = profiles::update(&self.folder, name, |profile| profile.add(session))?;
        profile.add(session);
        let memory = wording::memory(opponent.name(), profile.memory().len(), "you");
        Ok(opponent.memory().map(|_| format!("{memory} {HOW_TO_FORGET}")))
    }

    /// Empties the memory in `name`'s profile, and returns what to tell them.
    pub fn forget(&self, name: &str) -> anyhow::Result<String> {
        let before = profiles::update(&self.folder, name, Profile::forget)?;
        Ok(match before.memory().len() {
            0 => format!("{} has nothing stored about {name}.", Level::Expert),
            games => {
                format!(
                    "{} has forgotten {} with {name}.",
                    Level::Expert,
                    wording::count(games, "game")
                )
            }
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
