use alloc::vec::Vec;
use core::ops::Range;

use super::{BenchTally, Bout, Contender, Forfeit, Schedule, ShotTally};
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
}

impl Bench {
    /// A bench under `rules`, made solo and without points; volleys stay. Clones share the rules and their
    /// reference count, so threads go faster with a new one each.
    pub fn new(rules: &Rules, seed: u64, schedule: Schedule) -> Self {
        let (scoring, schedule) = (rules.scoring(), schedule.paired(false));
        Self { rules: rules.for_practice(), scoring, seed, schedule }
    }

    /// The rules as they are played.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn empty_tally(&self) -> ShotTally {
        ShotTally::new(&self.rules, self.scoring.is_some())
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
        for games in self.schedule.batches() {
            let outcomes_of = |contender| -> Result<Vec<_>, FillError> {
                self.play(games.clone(), contender, placer)
                    .map(|bout| Ok(bout?.outcome()))
                    .collect()
            };
            tally.count(&contenders.iter_mut().map(outcomes_of).collect::<Result<Vec<_>, _>>()?);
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
        bout.is_within_points = bout.forfeit().is_none()
            && self.scoring.is_some_and(|it| points_last(it, bout.game.view(Player::One)));
        bout.debrief(Player::One).inspect(|debrief| contender.end_game(debrief));
        bout.debrief(Player::Two).inspect(|debrief| placer.game_over(debrief));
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
fn points_last(scoring: Scoring, view: &View) -> bool {
    let mut hits = 0;
    view.reports().iter().enumerate().all(|(fired, report)| {
        let points = scoring.after(hits, fired - hits);
        hits += usize::from(report.is_hit());
        points > 0
    })
}

fn sink_fleet<C: Contender + ?Sized>(bout: &mut Bout, contender: &mut C) -> Result<(), Forfeit> {
    contender.begin_game()?;
    // An opening might end within a volley, and have some of its results told early.
    if !bout.game.rules().has_volleys() {
        let opening = contender.opening(bout.game.view(Player::One));
        bout.game.fire_planned(ByPlayer::new(opening, &[])).map_err(Forfeit::illegal)?;
    }
    while bout.game.turn().is_some() {
        bout.take_shot(Player::One, contender)?;
    }
    Ok(())
}
