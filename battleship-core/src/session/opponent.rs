use super::{ComputerSeat, Seat, SetupError};
use crate::arena::{Computer, Contender, Forfeit, let_fire};
use crate::dice::Dice;
use crate::game::Game;
use crate::strategy::{Aim, Bot, BotKind, Debrief, Level, Memory, PlacerKind, Spy};
use crate::text::UnknownName;
use crate::vocabulary::{Player, Preset, Rules};

/// The computer in a session.
#[derive(Debug)]
pub struct Opponent {
    computer: Computer,
    /// `None` for a player from outside.
    pub(super) kind: Option<BotKind>,
    /// The level that has the same shooter and placer, if one has.
    equal_level: Option<Level>,
    /// What it knew when this game began, if it learns.
    memory: Option<Memory>,
}

/// How the built-in player called `name` fires in a session under `preset`, and whether it peeks.
///
/// # Errors
/// If there is no such player.
pub fn describe(name: &str, preset: Preset) -> Result<(&'static str, bool), UnknownName> {
    let kind = with_spies(name.parse()?, Some(preset));
    Ok(match (kind.aim, kind.level) {
        (Aim::Fair(_), Some(level)) => (level.description(), false),
        (aim, _) => (aim.description(), matches!(aim, Aim::Peeking(_))),
    })
}

fn with_spies(kind: BotKind, preset: Option<Preset>) -> BotKind {
    let spy = match kind.level.filter(|_| preset == Some(Preset::Skirmish)) {
        Some(Level::Easy) => Spy::Easy,
        Some(Level::Medium) => Spy::Medium,
        Some(Level::Hard) => Spy::Hard,
        _ => return kind,
    };
    BotKind { aim: Aim::Peeking(spy), ..kind }
}

/// The parts that `kind` stands for in a session: `skirmish` has spies, and fleets in quadrants.
fn seated(kind: BotKind, rules: &Rules, preset: Option<Preset>) -> BotKind {
    let mut kind = with_spies(kind, preset);
    let suits_quadrants = || PlacerKind::Quadrants.build().place(rules, &mut Dice::new(0)).is_ok();
    let has_own_placer = kind.names_placer || kind.level == Some(Level::Expert);
    if preset == Some(Preset::Skirmish) && !has_own_placer && suits_quadrants() {
        kind.placer = PlacerKind::Quadrants;
    }
    kind
}

impl Opponent {
    /// The computer in `seat`, if one is, at the start of a match.
    pub(super) fn new(
        seat: Seat,
        rules: &Rules,
        preset: Option<Preset>,
        seed: u64,
        memory: &Memory,
    ) -> Result<Option<Self>, SetupError> {
        let kind = match seat {
            Seat::Person => return Ok(None),
            Seat::Outside(player) => {
                let computer = Computer::Outside(player);
                return Ok(Some(Self { computer, kind: None, equal_level: None, memory: None }));
            }
            Seat::Computer(name) => seated(name.parse()?, rules, preset),
        };
        let plays_alike = |level: &Level| {
            let level = level.name().parse().map(|level| seated(level, rules, preset));
            level.is_ok_and(|level| level.aim == kind.aim && level.placer == kind.placer)
        };
        let equal_level = Level::ALL.iter().copied().find(plays_alike);
        let mut bot = Bot::of_kind(kind);
        bot.new_match(seed);
        if bot.memory().is_some() {
            bot.recall(&memory.cached_for(rules));
        }
        Ok(Some(Self { computer: Computer::Bot(bot), kind: Some(kind), equal_level, memory: None }))
    }

    pub(super) fn seat(&self) -> ComputerSeat {
        ComputerSeat {
            name: self.name().into(),
            level: self.level(),
            peeks: self.peeks(),
            games_remembered: self.memory().map(Memory::len),
        }
    }

    /// What to call it: its level, its shooter, or `an outside bot`.
    pub fn name(&self) -> &'static str {
        let Some(kind) = self.kind else { return "an outside bot" };
        kind.level.map_or(kind.aim.name(), Level::name)
    }

    /// The level that it was chosen by, if it was.
    pub fn level(&self) -> Option<Level> {
        self.kind?.level
    }

    /// The level that a [`Profile`](super::Profile) counts its games under: the one that it was
    /// chosen by, or else the one that is the same player, as `easy` is `hunt`.
    pub fn counts_as(&self) -> Option<Level> {
        self.level().or(self.equal_level)
    }

    /// Whether it looks at the person's fleet. A frontend should say so.
    pub fn peeks(&self) -> bool {
        self.computer.peeks()
    }

    /// What it knew of the person when this game began, if it is one that learns. A frontend should
    /// say so.
    pub fn memory(&self) -> Option<&Memory> {
        self.memory.as_ref()
    }

    /// What it knows now, which has this game too once that is over.
    pub(super) fn learnt(&self) -> Option<&Memory> {
        match &self.computer {
            Computer::Bot(bot) => bot.memory(),
            Computer::Outside(_) => None,
        }
    }

    pub(super) fn recall(&mut self, memory: &Memory) {
        if let Computer::Bot(bot) = &mut self.computer {
            bot.recall(memory);
            self.memory = bot.memory().cloned();
        }
    }

    /// Begins a game, and returns the seed that would repeat it. A built-in player takes that from
    /// its match; one from outside plays with `offered`.
    pub(super) fn begin_game(&mut self, rules: &Rules, offered: u64) -> Result<u64, SetupError> {
        if let Computer::Bot(bot) = &mut self.computer {
            bot.new_game();
            self.memory = bot.memory().cloned();
            return Ok(bot.game_seed());
        }
        // The first draw is the next game's seed, from which it could work out a random fleet.
        let mut dice = Dice::new(offered);
        dice.next_seed();
        self.computer.begin_match(rules, dice.next_seed());
        self.ask(Contender::begin_game).map_err(SetupError::ComputerFailed)?;
        Ok(offered)
    }

    /// Places its fleet in `game`, or catches up with a game in which that is done.
    pub(super) fn join(&mut self, game: &mut Game) -> Result<(), SetupError> {
        if game.layout(Player::Two).is_some() {
            return self.ask(|it| catch_up(it, game)).map_err(SetupError::ComputerFailed);
        }
        self.ask(|it| {
            let layout = it.hide_fleet(game.rules())?;
            game.place_fleet(Player::Two, &layout).map_err(Forfeit::illegal)
        })
        .map_err(SetupError::ComputerFleet)
    }

    /// Fires its next shot or volley in `game`.
    pub(super) fn fire(&mut self, game: &mut Game) -> Result<(), Forfeit> {
        self.ask(|it| {
            let refused = |error| Forfeit::illegal(format_args!("illegal shot: {error}"));
            let_fire(it, game, Player::Two)?.map_err(refused)
        })
    }

    /// Lets it learn from `game`, if that is over.
    pub(super) fn debrief(&mut self, game: &Game) {
        if let Some(debrief) = Debrief::of(game, Player::Two) {
            self.computer.end_game(&debrief);
        }
    }

    /// Lets a built-in player learn from a game that was over when it was saved.
    pub(super) fn learn_from_saved(&mut self, game: &Game) {
        if let Computer::Bot(bot) = &mut self.computer {
            bot.learn_from(game, Player::Two);
        }
    }

    /// Asks the computer something. If it fails, it is restarted for a rematch.
    fn ask(
        &mut self,
        question: impl FnOnce(&mut Computer) -> Result<(), Forfeit>,
    ) -> Result<(), Forfeit> {
        let answer = question(&mut self.computer);
        if answer.is_err() {
            self.computer.recover();
        }
        answer
    }
}

/// A built-in player needs only the view. One from outside may keep state, so it is asked
/// everything again.
fn catch_up(computer: &mut Computer, saved: &Game) -> Result<(), Forfeit> {
    if matches!(computer, Computer::Bot(_)) {
        return Ok(());
    }
    computer.hide_fleet(saved.rules())?;
    let mut game = saved.clone();
    while game.undo().is_some() {}
    let mut called = 0;
    for shot in saved.history() {
        if called == 0 {
            called = game.volley_size();
            if shot.player() == Player::Two {
                // Only the saved shots count, whatever it answers now.
                _ = let_fire(computer, &mut game.clone(), Player::Two)?;
            }
        }
        called -= 1;
        game.fire(shot.player(), shot.report().cell()).map_err(Forfeit::illegal)?;
    }
    Ok(())
}
