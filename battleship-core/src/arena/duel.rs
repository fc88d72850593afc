use core::ops::Range;

use super::{Bout, Contender, DuelTally, Forfeit, PairTally, Schedule, pairings};
use crate::dice::{Dice, Purpose};
use crate::vocabulary::{ByPlayer, Player, Rules};

/// A round robin under the full rules.
///
/// The two sides of a pairing change seats every game, so that [each](Self::opening_side) fires
/// first in one game of every pair, whatever a toss would say. Under solo rules they take turns at
/// being the one who fires.
///
/// It lies beneath [`Contest::duel`](super::Contest::duel), which is the place to start. Use it to
/// play single games.
#[derive(Clone, Debug)]
pub struct Duel {
    rules: Rules,
    seed: u64,
    schedule: Schedule,
    pub(super) hides_fleets: bool,
}

impl Duel {
    /// A duel under `rules`, with an odd number of games rounded up. Give each thread a new one
    /// and not a clone, as clones contend for the rules' reference count.
    pub fn new(rules: &Rules, seed: u64, schedule: Schedule) -> Self {
        Self { rules: rules.unshared(), seed, schedule: schedule.paired(true), hides_fleets: false }
    }

    /// The rules being played.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The games that each pairing plays.
    pub const fn schedule(&self) -> Schedule {
        self.schedule
    }

    /// The side that fires first in game `index`.
    pub const fn opening_side(index: u64) -> usize {
        (index % 2) as usize
    }

    /// Plays the whole schedule on this thread, for every [pairing](pairings).
    pub fn run<C: Contender>(&self, contenders: &mut [C]) -> DuelTally {
        let count = contenders.len();
        let mut tally = DuelTally::new(self, count);
        let round_length = self.schedule.round_length() as usize;
        for (lineup, pairing) in pairings(count).enumerate() {
            let mut pair = PairTally::new(pairing, self.schedule);
            let bouts = self.play(0..self.schedule.games(), contenders, pairing);
            let mut outcomes = bouts.map(|bout| bout.outcome());
            for _ in 0..self.schedule.rounds() {
                pair.add_round(outcomes.by_ref().take(round_length));
            }
            tally.join(lineup, &pair);
        }
        tally
    }

    /// Plays `games` of the schedule between the two `contenders` that `pairing` picks, one for
    /// each step of the iterator. If they start within a match, its earlier games are played first,
    /// unseen. There are no games unless `pairing` picks two different contenders.
    pub fn play<C: Contender>(
        &self,
        games: Range<u64>,
        contenders: &mut [C],
        pairing: [usize; 2],
    ) -> impl Iterator<Item = Bout> {
        self.play_sides(games, contenders.get_disjoint_mut(pairing).ok(), pairing)
    }

    pub(super) fn play_sides<C: Contender>(
        &self,
        games: Range<u64>,
        mut sides: Option<[&mut C; 2]>,
        pairing: [usize; 2],
    ) -> impl Iterator<Item = Bout> {
        let mut seeds = MatchSeeds::new(self.seed, pairing);
        let first_seen = games.start;
        let match_length = self.schedule.match_length();
        let games = if sides.is_some() { games } else { 0..0 };
        self.schedule.leading_to(games).filter_map(move |(index, place_in_match)| {
            let sides = sides.as_mut()?;
            if place_in_match == 0 {
                for (side, seed) in sides.iter_mut().zip(seeds.of(index / match_length)) {
                    side.begin_match(&self.rules, seed);
                }
            }
            let bout = self.play_game(index, sides);
            (index >= first_seen).then_some(bout)
        })
    }

    #[inline]
    fn play_game<C: Contender>(&self, index: u64, [zero, one]: &mut [&mut C; 2]) -> Bout {
        let opener = self.rules.settled_first().unwrap_or(Player::One);
        let seat = if Self::opening_side(index) == 0 { opener } else { opener.opponent() };
        let mut seats = match seat {
            Player::One => ByPlayer::new(&mut **zero, &mut **one),
            Player::Two => ByPlayer::new(&mut **one, &mut **zero),
        };
        let mut bout = Bout::new(&self.rules, index, seat);
        if let Err((player, forfeit)) = fight(&mut bout, &mut seats, opener) {
            bout.penalize(player, seats[player], forfeit);
        }
        for player in Player::ALL {
            if let Some(debrief) = bout.debrief(player, self.hides_fleets) {
                seats[player].end_game(&debrief);
            }
        }
        bout
    }
}

impl DuelTally {
    /// A tally of no games, for so many contenders.
    pub fn new(duel: &Duel, contenders: usize) -> Self {
        Self::of(contenders, duel.schedule)
    }
}

/// Plays to the end, or to the first forfeit.
#[inline]
fn fight<C: Contender>(
    bout: &mut Bout,
    seats: &mut ByPlayer<&mut C>,
    opener: Player,
) -> Result<(), (Player, Forfeit)> {
    for player in [opener, opener.opponent()] {
        deploy(bout, player, seats[player]).map_err(|forfeit| (player, forfeit))?;
    }
    bout.game.start_with(opener).expect("the fleets are placed");
    // With volleys, an opening could stop partway through one and learn its results too soon.
    if !bout.game.rules().has_volleys() {
        let (one, two) = seats.pair_mut(Player::One);
        let openings = ByPlayer::new(
            one.opening(bout.game.view(Player::One)),
            two.opening(bout.game.view(Player::Two)),
        );
        if let Err(refusal) = bout.game.fire_planned(openings) {
            return Err((bout.game.turn().unwrap_or(opener), Forfeit::illegal(refusal)));
        }
    }
    while let Some(player) = bout.game.turn() {
        bout.take_shot(player, seats[player]).map_err(|forfeit| (player, forfeit))?;
    }
    Ok(())
}

#[inline]
fn deploy<C: Contender>(bout: &mut Bout, player: Player, contender: &mut C) -> Result<(), Forfeit> {
    contender.begin_game()?;
    if !bout.game.rules().has_fleet(player) {
        return Ok(());
    }
    let layout = contender.hide_fleet(bout.game.rules())?;
    bout.game.place_fleet(player, &layout).map_err(Forfeit::illegal)
}

/// The seeds of a pairing's matches. None is used twice, even in another pairing, or a player
/// could work out a fleet from a seed that it once had.
struct MatchSeeds {
    pairing_seed: u64,
    block: Option<u64>,
    seeds: [[u64; 2]; Self::BLOCK as usize],
}

impl MatchSeeds {
    /// Starting a stream of dice is slow compared with a short game, so each serves this many
    /// matches.
    const BLOCK: u64 = 16;

    fn new(seed: u64, [first, second]: [usize; 2]) -> Self {
        let pairing = (first as u64) << 32 | second as u64;
        let pairing_seed = Dice::stream(seed, Purpose::ArenaGame, pairing).next_seed();
        Self { pairing_seed, block: None, seeds: [[0; 2]; _] }
    }

    #[inline]
    fn of(&mut self, match_index: u64) -> [u64; 2] {
        let block = match_index / Self::BLOCK;
        if self.block != Some(block) {
            self.block = Some(block);
            let mut dice = Dice::stream(self.pairing_seed, Purpose::ArenaPlayer, block);
            self.seeds.as_flattened_mut().fill_with(|| dice.next_seed());
        }
        self.seeds[(match_index % Self::BLOCK) as usize]
    }
}
