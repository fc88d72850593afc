//! The computer's side of a session. It is always player 2.

use battleship_core::arena::{Contender, Forfeit};
use battleship_core::{Bot, Cell, Debrief, Dice, Game, Layout, PlacerKind, Player, Preset, Rules};

use super::setup::Setup;

/// Each difficulty level, its shooter under `skirmish`, and its shooter under other rules.
pub const LEVELS: [(&str, &str, &str); 3] = [
    ("easy", "spy-easy", "hunt"),
    ("medium", "spy-medium", "density"),
    ("hard", "spy-hard", "admiral"),
];

/// The player that `choice` stands for: itself, unless it is a difficulty level.
pub fn resolve_level(choice: &str, preset: Option<Preset>) -> &str {
    match LEVELS.iter().find(|(level, ..)| level.eq_ignore_ascii_case(choice.trim())) {
        Some((_, spy, _)) if preset == Some(Preset::Skirmish) => spy,
        Some((_, _, shooter)) => shooter,
        None => choice.trim(),
    }
}

/// `player` without its placer.
pub fn shooter_of(player: &str) -> &str {
    player.split('+').next().unwrap_or_default()
}

/// The command that `player` says to run, if it is an outside bot.
pub fn outside_command(player: &str) -> Option<&str> {
    let (prefix, command) = player.trim_start().split_once(':')?;
    prefix.eq_ignore_ascii_case("cmd").then_some(command)
}

pub enum Computer {
    BuiltIn {
        /// As `--opponent` would name it.
        player: String,
        bot: Bot,
    },
    Outside(Box<dyn Contender>),
}

impl Computer {
    /// The player called `choice`, at the start of a match.
    pub fn new(choice: &str, setup: &Setup, seed: u64) -> anyhow::Result<Self> {
        if let Some(command) = outside_command(choice) {
            return start_outside_bot(command).map(Self::Outside);
        }
        let mut player = resolve_level(choice, setup.preset).to_lowercase();
        if !player.contains('+') && hides_in_quadrants(setup) {
            player = format!("{player}+{}", PlacerKind::Quadrants);
        }
        let mut bot: Bot = player.parse()?;
        bot.new_match(seed);
        Ok(Self::BuiltIn { player, bot })
    }

    /// What to call it.
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn { player, .. } => shooter_of(player),
            Self::Outside(_) => "an outside bot",
        }
    }

    pub fn peeks(&self) -> bool {
        matches!(self, Self::BuiltIn { bot, .. } if bot.peeks())
    }

    /// Begins a game, and returns the seed that would repeat it. A built-in player takes that from
    /// its match, so that it can learn from game to game; an outside bot plays with `offered`.
    pub fn begin_game(&mut self, rules: &Rules, offered: u64) -> Result<u64, Forfeit> {
        if let Self::BuiltIn { bot, .. } = self {
            bot.new_game();
            return Ok(bot.game_seed());
        }
        // The first draw is the next game's seed, from which a bot could work out a random fleet.
        let mut dice = Dice::new(offered);
        let [_, own_seed] = [dice.next_seed(), dice.next_seed()];
        self.ask(|it| {
            it.begin_match(rules, own_seed);
            it.begin_game()
        })?;
        Ok(offered)
    }

    pub fn place(&mut self, rules: &Rules) -> Result<Layout, Forfeit> {
        self.ask(|it| it.hide_fleet(rules))
    }

    pub fn choose(&mut self, game: &Game) -> Result<Cell, Forfeit> {
        self.ask(|it| it.peek_and_aim(game, Player::Two))
    }

    /// Brings it up to date with a game that was saved after it had placed its fleet. A built-in
    /// player needs only the view; an outside bot may keep state, so it is asked everything again.
    pub fn catch_up(&mut self, saved: &Game) -> anyhow::Result<()> {
        if matches!(self, Self::BuiltIn { .. }) {
            return Ok(());
        }
        self.place(saved.rules())?;
        let mut game = saved.clone();
        while game.undo().is_some() {}
        for shot in saved.history() {
            if shot.player() == Player::Two {
                self.choose(&game)?;
            }
            game.fire(shot.player(), shot.report().cell())?;
        }
        Ok(())
    }

    /// Lets it learn from `game`, if that is over.
    pub fn review(&mut self, game: &Game) {
        let Some(winner) = game.winner() else { return };
        let (view, incoming) = (game.view(Player::Two), game.view(Player::One));
        let (won, layout) = (winner == Player::Two, game.layout(Player::One));
        self.contender().end_game(&Debrief::new(won, view, incoming, layout.as_ref()));
    }

    /// A bot that fails is made fit for a rematch.
    fn ask<T>(
        &mut self,
        question: impl FnOnce(&mut dyn Contender) -> Result<T, Forfeit>,
    ) -> Result<T, Forfeit> {
        question(self.contender()).inspect_err(|_| self.contender().recover())
    }

    fn contender(&mut self) -> &mut dyn Contender {
        match self {
            Self::BuiltIn { bot, .. } => bot,
            Self::Outside(bot) => bot.as_mut(),
        }
    }
}

#[cfg(feature = "arena")]
fn start_outside_bot(command: &str) -> anyhow::Result<Box<dyn Contender>> {
    use crate::outside::{OutsideBot, Supervision};

    Ok(Box::new(OutsideBot::start(command, Supervision::default())?))
}

#[cfg(not(feature = "arena"))]
fn start_outside_bot(_command: &str) -> anyhow::Result<Box<dyn Contender>> {
    anyhow::bail!("this build has no outside bots; they need the `arena` feature")
}

fn hides_in_quadrants(setup: &Setup) -> bool {
    setup.preset == Some(Preset::Skirmish)
        && PlacerKind::Quadrants.build().place(&setup.rules, &mut Dice::new(0)).is_ok()
}
