use super::contender::let_fire;
use super::{Contender, Forfeit, Foul};
use crate::game::{Ending, Game};
use crate::strategy::Debrief;
use crate::vocabulary::{Player, Rules};

/// One game of a bench or duel, played to its end or to a forfeit.
///
/// Its two *sides* are numbered 0 and 1. In a duel they are the contenders, in the order given; in
/// a bench, side 0 is the contender and side 1 the placer.
#[derive(Clone, Debug)]
pub struct Bout {
    index: u64,
    pub(super) game: Game,
    /// Where side 0 sits.
    seat: Player,
    forfeit: Option<Forfeit>,
    /// In a bench, whether the fleet sank before the rules' points would have run out.
    pub(super) is_within_points: bool,
}

impl Bout {
    #[inline]
    pub(super) fn new(rules: &Rules, index: u64, seat: Player) -> Self {
        Self {
            index,
            game: Game::new(rules.clone(), 0),
            seat,
            forfeit: None,
            is_within_points: false,
        }
    }

    /// Which game of the schedule it was, from 0.
    pub const fn index(&self) -> u64 {
        self.index
    }

    /// The game, which holds any forfeit as its ending. It displays as its record.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The side that played as `player`.
    #[inline]
    pub fn side(&self, player: Player) -> usize {
        usize::from(player != self.seat)
    }

    /// Why the loser forfeited, if it did.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// All that a tally needs of it.
    #[inline]
    pub fn outcome(&self) -> Outcome {
        let shots = |player| self.game.view(player).shots() as u16;
        Outcome {
            index: self.index,
            winner: self.side(self.game.winner().unwrap_or(self.seat)) as u8,
            shots: [self.seat, self.seat.opponent()].map(shots),
            ending: self.game.ending().filter(|&ending| ending != Ending::Forfeit),
            foul: self.forfeit().map(Forfeit::foul),
            is_within_points: self.is_within_points,
        }
    }

    /// Asks `contender` for a shot or a volley as `player`, and fires it.
    #[inline]
    pub(super) fn take_shot<C: Contender + ?Sized>(
        &mut self,
        player: Player,
        contender: &mut C,
    ) -> Result<(), Forfeit> {
        let_fire(contender, &mut self.game, player)?.map_err(Forfeit::illegal)
    }

    /// Ends the bout with a forfeit by `contender`, who played as `player`.
    #[cold]
    pub(super) fn penalize<C: Contender + ?Sized>(
        &mut self,
        player: Player,
        contender: &mut C,
        forfeit: Forfeit,
    ) {
        contender.recover();
        if self.game.forfeit(player).is_ok() {
            self.forfeit = Some(forfeit);
        }
    }

    /// What `player` may learn. One that forfeited is told nothing more.
    #[inline]
    pub(super) fn debrief(&self, player: Player, hides_fleets: bool) -> Option<Debrief<'_>> {
        let debrief = Debrief::of(&self.game, player)?;
        let has_forfeited = self.forfeit.is_some() && !debrief.won();
        if has_forfeited {
            return None;
        }
        if hides_fleets {
            return Some(Debrief::new(debrief.won(), debrief.view(), debrief.incoming(), None));
        }
        Some(debrief)
    }
}

/// How a [`Bout`] went, in a few bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    index: u64,
    winner: u8,
    shots: [u16; 2],
    ending: Option<Ending>,
    foul: Option<Foul>,
    pub(super) is_within_points: bool,
}

impl Outcome {
    /// Which game of the schedule it was, from 0.
    pub const fn index(self) -> u64 {
        self.index
    }

    /// The side that won.
    pub const fn winner(self) -> usize {
        self.winner as usize
    }

    /// The shots that each side fired.
    pub const fn shots(self) -> [usize; 2] {
        [self.shots[0] as usize, self.shots[1] as usize]
    }

    /// How the game ended, unless it was forfeited.
    pub const fn ending(self) -> Option<Ending> {
        self.ending
    }

    /// Why the loser forfeited, if it did.
    pub const fn foul(self) -> Option<Foul> {
        self.foul
    }
}
