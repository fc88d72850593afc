//! The battle phase, and the ways in which it ends.

use alloc::vec::Vec;
use core::hint::cold_path;

use super::side::{Slot, fire_alternately};
use super::state::{Game, State};
use super::turn_rule::{breaks_streak, turn_limit, volley_size};
use super::{ConcedeError, Ending, FireError, View};
use crate::vocabulary::{ByPlayer, Cell, CellSet, Player, Report};

/// One entry of a game's history: who fired, and what they were told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub(crate) player: Player,
    pub(crate) report: Report,
}

impl Shot {
    /// Who fired.
    pub const fn player(self) -> Player {
        self.player
    }

    /// Where they fired, and what they were told.
    pub const fn report(self) -> Report {
        self.report
    }
}

/// # Firing
#[expect(clippy::inline_always, reason = "a shot takes half as long inside the caller's loop")]
impl Game {
    /// Fires `player`'s shot at `cell`, and reports as much as the rules reveal. It never allocates.
    ///
    /// It lands one shot under any rules. To keep a volley's results back until all its cells are
    /// called, use [`fire_volley`](Self::fire_volley).
    ///
    /// ```
    /// use battleship_core::{FireError, Game, Player, Rules};
    ///
    /// let mut game = Game::random(Rules::classic(), 7)?;
    /// let report = game.fire(Player::One, "E5".parse()?)?;
    /// println!("{}", report.named(game.rules())); // `E5 miss` or `E5 hit`
    ///
    /// let again = game.fire(Player::One, "E6".parse()?);
    /// assert_eq!(again, Err(FireError::OutOfTurn(Player::One)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the battle is not on, it is not `player`'s turn, or the cell is off the board or already
    /// tried. A refused shot costs no points and no turn.
    #[inline(always)]
    pub fn fire(&mut self, player: Player, cell: Cell) -> Result<Report, FireError> {
        let target = &self.sides[player.opponent()];
        if self.turn() == Some(player)
            && let Some(slot) = target.indexed_target(cell)
        {
            return Ok(self.land_shot(player, cell, slot));
        }
        cold_path();
        self.fire_unindexed(player, cell)
    }

    /// Fires [`volley_size`](Self::volley_size) cells in order, and returns the reports of those
    /// that landed: if one ends the game, the rest are not fired.
    ///
    /// ```
    /// use battleship_core::{Game, Player};
    ///
    /// let mut game = Game::random("classic turn=shots:2 volley=yes".parse()?, 7)?;
    /// assert!(game.fire_volley(Player::One, &["A1".parse()?]).is_err());
    /// for report in game.fire_volley(Player::One, &["A1".parse()?, "B2".parse()?])? {
    ///     println!("{}", report.named(game.rules()));
    /// }
    /// assert_eq!(game.turn(), Some(Player::Two));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If [`fire`](Self::fire) would refuse any of the cells, one is called twice, or there are too
    /// few or too many. Then none is fired.
    pub fn fire_volley(
        &mut self,
        player: Player,
        cells: &[Cell],
    ) -> Result<Vec<Report>, FireError> {
        self.check_volley(player, cells)?;
        let mut reports = Vec::with_capacity(cells.len());
        for &cell in cells {
            if self.turn().is_none() {
                break;
            }
            reports.push(self.fire(player, cell)?);
        }
        Ok(reports)
    }

    /// Fires each player's cells in order as their turns come, until the game ends or the player
    /// to move has no cell left. It is the same as calling [`fire`](Self::fire) for each, and
    /// faster: use it for playouts and for shooters with a [plan](crate::Shooter::plan).
    ///
    /// ```
    /// use battleship_core::{ByPlayer, Game, Player, Random, Rules, Shooter};
    ///
    /// let mut game = Game::random(Rules::classic(), 7)?;
    /// let mut one = Random::new(1);
    /// let mut two = Random::new(2);
    /// let plans = ByPlayer::new(one.plan(game.view(Player::One)), two.plan(game.view(Player::Two)));
    /// game.fire_planned(plans)?;
    /// assert!(game.winner().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If play has not started, or a cell is off the board or already tried. The shots before
    /// that cell stand, and it is still that player's turn.
    pub fn fire_planned(&mut self, mut plans: ByPlayer<&[Cell]>) -> Result<(), FireError> {
        if self.state == State::Placement {
            return Err(FireError::NotStarted);
        }
        // Where the turn simply alternates, most of the shots can be fired in two long runs.
        if let Some(first) = self.turn()
            && self.rules().only_alternates()
        {
            let second = first.opponent();
            let (own, target) = self.sides.pair_mut(first);
            let shots = fire_alternately(target, own, plans[first], plans[second]);
            plans[first] = &plans[first][shots.div_ceil(2)..];
            plans[second] = &plans[second][shots / 2..];
            let next = if shots.is_multiple_of(2) { first } else { second };
            self.state = if self.view(next.opponent()).is_fleet_sunk() {
                State::Over { winner: next.opponent(), ending: Ending::Sunk }
            } else {
                State::Battle(next)
            };
        }
        let mut plans = ByPlayer::from_fn(|player: Player| plans[player].iter());
        while let Some(player) = self.turn()
            && let Some(&cell) = plans[player].next()
        {
            self.fire(player, cell)?;
        }
        Ok(())
    }

    /// The cells that the player to move may fire at; none outside the battle.
    pub fn legal_shots(&self) -> CellSet {
        self.turn().map_or(CellSet::new(), |player| self.view(player).untried())
    }

    /// The most shots left in this turn, the next one included. It is `None` where there is no
    /// limit, as in a plain streak or a solo game without volleys, and outside the battle.
    pub fn shots_left(&self) -> Option<usize> {
        let limit = self.turn_limit(self.turn()?)?;
        // The turn never passes in a solo game, where one volley follows another.
        Some((limit - self.turns.fired_this_turn() % limit).into())
    }

    /// How many cells the player to move must call at once. Under [volleys](crate::Rules::has_volleys)
    /// that is the rest of the turn, or every untried cell if there are fewer. Under other rules it
    /// is 1, and outside the battle 0.
    pub fn volley_size(&self) -> usize {
        volley_size(self.rules(), self.shots_left(), self.legal_shots().len())
    }

    /// The slow path of [`Self::fire`]: a shot that is refused, or at a cell past J10.
    #[inline(never)]
    fn fire_unindexed(&mut self, player: Player, cell: Cell) -> Result<Report, FireError> {
        if self.turn() != Some(player) || !self.view(player).is_untried(cell) {
            return Err(self.refusal(player, cell));
        }
        let slot = self.sides[player.opponent()].slot_at(cell);
        Ok(self.land_shot(player, cell, slot))
    }

    #[inline(always)]
    fn land_shot(&mut self, player: Player, cell: Cell, slot: Slot) -> Report {
        let target = &mut self.sides[player.opponent()];
        let report = target.take_shot(cell, slot);
        if target.opponent_view.is_fleet_sunk() {
            cold_path();
            self.state = State::Over { winner: player, ending: Ending::Sunk };
        } else if target.opponent_view.rules().only_alternates() {
            self.state = State::Battle(player.opponent());
        } else {
            self.count_shot(player, report);
        }
        report
    }

    /// Works out who fires next, or that `player` has run out of points.
    #[inline(never)]
    fn count_shot(&mut self, player: Player, report: Report) {
        self.state = if self.score(player).is_some_and(|points| points <= 0) {
            State::Over { winner: player.opponent(), ending: Ending::Points }
        } else if self.ends_turn(player, report) {
            self.turns.pass();
            State::Battle(player.opponent())
        } else {
            self.turns.stay_after(self.shots_fired() - 1);
            State::Battle(player)
        };
    }

    /// Whether the shot that gave `report` was the last before the opponent's.
    #[inline]
    fn ends_turn(&self, player: Player, report: Report) -> bool {
        let is_at_limit = || self.turn_limit(player) == Some(self.turns.fired_this_turn() + 1);
        !self.rules().is_solo() && (is_at_limit() || breaks_streak(self.rules(), report))
    }

    #[inline]
    fn turn_limit(&self, player: Player) -> Option<u16> {
        turn_limit(self.rules(), || self.sides[player].ships_afloat())
    }

    fn check_volley(&self, player: Player, cells: &[Cell]) -> Result<(), FireError> {
        if self.turn() != Some(player) {
            return Err(self.refusal(player, Cell::A1));
        }
        check_targets(self.view(player), cells)?;
        let expected = self.volley_size();
        if cells.len() != expected {
            return Err(FireError::VolleySize { expected, found: cells.len() });
        }
        Ok(())
    }

    #[cold]
    fn refusal(&self, player: Player, cell: Cell) -> FireError {
        let board = self.rules().board();
        match self.state {
            State::Placement => FireError::NotStarted,
            State::Over { .. } => FireError::GameOver,
            State::Battle(turn) if turn != player => FireError::OutOfTurn(player),
            State::Battle(_) if board.contains(cell) => FireError::AlreadyTried(cell),
            State::Battle(_) => FireError::OffBoard { cell, board },
        }
    }
}

/// # The shots so far
impl Game {
    /// Every shot so far, in order.
    pub fn history(&self) -> impl ExactSizeIterator<Item = Shot> + Clone {
        let mut fired = ByPlayer::new(0, 0);
        self.turns.shooters(self.shots_fired()).map(move |player| {
            let report = self.view(player).reports()[fired[player]];
            fired[player] += 1;
            Shot { player, report }
        })
    }

    /// The reports of `player`'s shots in order, with those that were called together in one slice.
    ///
    /// ```
    /// use battleship_core::{Game, Player};
    ///
    /// let mut game = Game::random("classic turn=shots:2 volley=yes".parse()?, 7)?;
    /// game.fire_volley(Player::One, &["A1".parse()?, "B2".parse()?])?;
    /// assert_eq!(game.volleys(Player::One), [game.view(Player::One).reports()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn volleys(&self, player: Player) -> Vec<&[Report]> {
        volleys(self.view(player), player, self.history())
    }

    /// Who fired or is to fire the first shot, once play has started.
    pub fn first_to_fire(&self) -> Option<Player> {
        self.setup_seed().is_none().then_some(self.turns.first)
    }

    /// Takes back the last shot, even one that ended the game, and returns it. A resignation or
    /// forfeit since then goes with it. If no shot has been fired, nothing changes.
    ///
    /// ```
    /// use battleship_core::{Game, Player, Rules};
    ///
    /// let mut game = Game::random(Rules::classic(), 7)?;
    /// let before = game.clone();
    /// let report = game.fire(Player::One, "E5".parse()?)?;
    /// assert_eq!(game.undo().map(|shot| shot.report()), Some(report));
    /// assert_eq!(game, before);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Shot> {
        let last = self.shots_fired().checked_sub(1)?;
        let player = match self.state {
            State::Placement => return None,
            State::Battle(turn) if self.turns.stayed_after(last) => turn,
            State::Battle(turn) => turn.opponent(),
            State::Over { winner, ending: Ending::Sunk } => winner,
            State::Over { winner, ending: Ending::Points } => winner.opponent(),
            State::Over { ending: Ending::Resigned | Ending::Forfeit, .. } => {
                self.turns.shooters(last + 1).last()?
            }
        };
        let report = self.sides[player.opponent()].undo_shot()?;
        self.turns.forget(last);
        self.state = State::Battle(player);
        Some(Shot { player, report })
    }

    #[inline]
    fn shots_fired(&self) -> usize {
        Player::ALL.into_iter().map(|player| self.view(player).shots()).sum()
    }
}

/// # Resigning and forfeiting
impl Game {
    /// Ends the game as a loss for `player`, who gives up. It need not be their turn, and ships may
    /// still be being placed.
    ///
    /// ```
    /// use battleship_core::{Ending, Game, Player, Rules};
    ///
    /// let mut game = Game::random(Rules::standard(), 7)?;
    /// game.resign(Player::Two)?;
    /// assert_eq!((game.winner(), game.ending()), (Some(Player::One), Some(Ending::Resigned)));
    ///
    /// game.reopen();
    /// assert_eq!(game.turn(), Some(Player::One));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over.
    pub fn resign(&mut self, player: Player) -> Result<(), ConcedeError> {
        self.concede(player, Ending::Resigned)
    }

    /// As [`resign`](Self::resign), for a loss that is imposed, as after a timeout or a foul.
    ///
    /// # Errors
    /// If the game is over.
    pub fn forfeit(&mut self, player: Player) -> Result<(), ConcedeError> {
        self.concede(player, Ending::Forfeit)
    }

    /// Withdraws a resignation or a forfeit, and returns which it was. No shot is taken back, and
    /// any other game is left as it is.
    pub fn reopen(&mut self) -> Option<Ending> {
        let (_, ending) = self.concession()?;
        self.state = match self.setup_seed {
            Some(_) => State::Placement,
            None => State::Battle(self.turns.shooters(self.shots_fired() + 1).last()?),
        };
        Some(ending)
    }

    pub(crate) fn concede(&mut self, loser: Player, ending: Ending) -> Result<(), ConcedeError> {
        debug_assert!(ending.is_concession());
        if self.winner().is_some() {
            return Err(ConcedeError::GameOver);
        }
        self.state = State::Over { winner: loser.opponent(), ending };
        Ok(())
    }

    /// Who resigned or forfeited, if anyone did, and which.
    pub(crate) fn concession(&self) -> Option<(Player, Ending)> {
        match self.state {
            State::Over { winner, ending } if ending.is_concession() => {
                Some((winner.opponent(), ending))
            }
            _ => None,
        }
    }
}

/// Checks that `cells` are different, and that the player of `view` can fire at each.
pub(crate) fn check_targets(view: &View, cells: &[Cell]) -> Result<(), FireError> {
    let board = view.board();
    let mut called = CellSet::new();
    for &cell in cells {
        if !board.contains(cell) {
            return Err(FireError::OffBoard { cell, board });
        }
        if !view.is_untried(cell) {
            return Err(FireError::AlreadyTried(cell));
        }
        if called.contains(cell) {
            return Err(FireError::CalledTwice(cell));
        }
        called.insert(cell);
    }
    Ok(())
}

/// The reports of `view`, which is `player`'s, in the groups that they were called in.
pub(crate) fn volleys(
    view: &View,
    player: Player,
    history: impl Iterator<Item = Shot>,
) -> Vec<&[Report]> {
    let mut reports = view.reports();
    if view.rules().is_solo() || !view.rules().has_volleys() {
        return reports.chunks(view.rules().first_volley_size()).collect();
    }
    let shooters: Vec<Player> = history.map(Shot::player).collect();
    let turns = shooters.chunk_by(PartialEq::eq).filter(|turn| turn[0] == player);
    turns.filter_map(|turn| reports.split_off(..turn.len())).collect()
}
