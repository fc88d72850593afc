use alloc::vec::Vec;
use core::ops::Range;

use super::{BenchTally, Bout, Contender, Forfeit, Outcome, Schedule, ShotTally};
use crate::dice::{Dice, Purpose};
use crate::game::View;
use crate::placement::FillError;
use crate::strategy::Placer;
use crate::vocabulary::{ByPlayer, Player, Rules, Scoring};

/// A test of shooting alone: how many shots each contender needs to sink the same fleets.
///
/// Game `i` has the same layout for everyone, unless the placer learns from the shots of a match.
///
/// It lies beneath [`Contest::bench`](super::Contest::bench), which is the place to start. Use it to
/// play single games, or against a [`Placer`] of your own.
#[derive(Clone, Debug)]
pub struct Bench {
    rules: Rules,
    /// The points of the rules as they were given. They end no game, but are reported on.
    scoring: Option<Scoring>,
    seed: u64,
    schedule: Schedule,
    pub(super) hides_fleets: bool,
}

impl Bench {
    /// A bench under `rules`, made solo and without points; volleys stay. Give each thread a new one
    /// and not a clone, as clones contend for the rules' reference count.
    pub fn new(rules: &Rules, seed: u64, schedule: Schedule) -> Self {
        let schedule = schedule.paired(false);
        Self {
            rules: rules.for_practice(),
            scoring: rules.scoring(),
            seed,
            schedule,
            hides_fleets: false,
        }
    }

    /// The rules as they are played.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn empty_tally(&self) -> ShotTally {
        ShotTally::new(&self.rules, self.scoring.is_some(), self.schedule)
    }

    /// The games that each contender plays.
    pub const fn schedule(&self) -> Schedule {
        self.schedule
    }

    /// Plays the whole schedule on this thread.
    ///
    /// # Errors
    /// If `placer` gives no legal layout.
    pub fn run<C: Contender>(
        &self,
        contenders: &mut [C],
        placer: &mut dyn Placer,
    ) -> Result<BenchTally, FillError> {
        let mut tally = BenchTally::new(self, contenders.len());
        // Contenders are compared fleet by fleet, so their outcomes are held, a few at a time.
        let rounds_held = 1024_u64.div_ceil(self.schedule.round_length());
        for first in (0..self.schedule.rounds()).step_by(rounds_held as usize) {
            let games = self.schedule.games_in(first..first + rounds_held);
            let mut outcomes: Vec<Vec<Outcome>> = Vec::new();
            for contender in &mut *contenders {
                let bouts = self.play(games.clone(), contender, placer);
                let played: Result<_, FillError> = bouts.map(|bout| Ok(bout?.outcome())).collect();
                outcomes.push(played?);
            }
            tally.count(&outcomes);
        }
        Ok(tally)
    }

    /// Plays `games` of the schedule, one for each step of the iterator. If they start within a
    /// match, its earlier games are played first, unseen. An item is an error if `placer` gave no
    /// legal layout.
    pub fn play<C: Contender + ?Sized>(
        &self,
        games: Range<u64>,
        contender: &mut C,
        placer: &mut dyn Placer,
    ) -> impl Iterator<Item = Result<Bout, FillError>> {
        let first_seen = games.start;
        placer.go_to_game(self.schedule.match_start(games.start));
        self.schedule.leading_to(games).filter_map(move |(index, place_in_match)| {
            if place_in_match == 0 {
                let seed = Dice::stream(self.seed, Purpose::ArenaPlayer, index).next_seed();
                contender.begin_match(&self.rules, seed);
                placer.new_match();
            }
            let bout = self.play_game(index, contender, placer);
            (index >= first_seen || bout.is_err()).then_some(bout)
        })
    }

    fn play_game<C: Contender + ?Sized>(
        &self,
        index: u64,
        contender: &mut C,
        placer: &mut dyn Placer,
    ) -> Result<Bout, FillError> {
        let dice = &mut Dice::stream(self.seed, Purpose::ArenaLayout, index);
        let layout = placer.place(&self.rules, dice)?;
        let mut bout = Bout::new(&self.rules, index, Player::One);
        bout.game.place_fleet(Player::Two, &layout)?;
        bout.game.start().expect("the only fleet is placed");
        if let Err(forfeit) = sink_fleet(&mut bout, contender) {
            bout.penalize(Player::One, contender, forfeit);
        }
        if let Some(scoring) = self.scoring
            && bout.forfeit().is_none()
        {
            bout.is_within_points = stays_within_points(scoring, bout.game.view(Player::One));
        }
        if let Some(debrief) = bout.debrief(Player::One, self.hides_fleets) {
            contender.end_game(&debrief);
        }
        if let Some(debrief) = bout.debrief(Player::Two, self.hides_fleets) {
            placer.game_over(&debrief);
        }
        Ok(bout)
    }
}

impl BenchTally {
    /// A tally of no games, for so many contenders.
    pub fn new(bench: &Bench, contenders: usize) -> Self {
        Self::of(bench.empty_tally(), contenders, bench.schedule.round_length())
    }
}

/// Whether there were points left before every shot. Where hits earn points, the order matters.
fn stays_within_points(scoring: Scoring, view: &View) -> bool {
    let mut hits = 0;
    for (fired, report) in view.reports().iter().enumerate() {
        if scoring.after(hits, fired - hits) <= 0 {
            return false;
        }
        hits += usize::from(report.is_hit());
    }
    true
}

fn sink_fleet<C: Contender + ?Sized>(bout: &mut Bout, contender: &mut C) -> Result<(), Forfeit> {
    contender.begin_game()?;
    // With volleys, an opening could stop partway through one and learn its results too soon.
    if !bout.game.rules().has_volleys() {
        let opening = contender.opening(bout.game.view(Player::One));
        bout.game.fire_planned(ByPlayer::new(opening, &[])).map_err(Forfeit::illegal)?;
    }
    while bout.game.turn().is_some() {
        bout.take_shot(Player::One, contender)?;
    }
    Ok(())
}
