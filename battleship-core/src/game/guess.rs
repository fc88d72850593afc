//! Games that might be the real one, for a player who can only guess at the hidden fleet.

use alloc::vec::Vec;

use super::{Game, Perspective, Phase, Spectator, View};
use crate::placement::PlaceError;
use crate::vocabulary::{ByPlayer, Layout, NamedReport, Player, Rules};

impl Game {
    /// A solo game without points, in which player 1 has fired the shots of `view` at `guess`: for
    /// a search that asks only how soon the fleet sinks. To keep the opponent, the turns and the
    /// points, use [`from_perspective`](Self::from_perspective).
    ///
    /// ```
    /// use battleship_core::{Dice, Game, LayoutSampler, Player, Report, Rules, View};
    ///
    /// let mut view = View::new(Rules::classic());
    /// view.push(Report::parse(view.rules(), "E5 hit")?)?;
    ///
    /// let guess = LayoutSampler::new(&view)?.sample(&mut Dice::new(7));
    /// let mut game = Game::from_view(&view, &guess)?;
    /// assert_eq!(game.view(Player::One).reports(), view.reports());
    /// game.fire(Player::One, "E6".parse()?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `guess` is not legal, or would have given another report. One from the view's
    /// [`LayoutSampler`](crate::LayoutSampler) is never refused.
    pub fn from_view(view: &View, guess: &Layout) -> Result<Self, GuessError> {
        let mut game = Self::solo_against(view.rules(), guess)?;
        for &report in view.reports() {
            if game.fire(Player::One, report.cell()) != Ok(report) {
                return Err(GuessError::Contradicts(report.named(view.rules())));
            }
        }
        Ok(game)
    }

    /// The game that `seen` is of, if the opponent's fleet lies at `guess`.
    ///
    /// ```
    /// use battleship_core::{Dice, Game, LayoutSampler, Player, Rules};
    ///
    /// let mut real = Game::random(Rules::standard(), 7)?;
    /// real.fire(Player::One, "E5".parse()?)?;
    /// let seen = real.perspective(Player::One);
    ///
    /// let guess = LayoutSampler::new(seen.view())?.sample(&mut Dice::new(1));
    /// let game = Game::from_perspective(&seen, &guess)?;
    /// assert_eq!(game.perspective(Player::One), seen);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If play has not started, or `guess` is not legal or would have changed what was seen. A
    /// [`LayoutSampler`](crate::LayoutSampler) goes by the reports alone, so draw again after
    /// [`GuessError::OtherCourse`].
    pub fn from_perspective(seen: &Perspective, guess: &Layout) -> Result<Self, GuessError> {
        let has_fleets = Player::ALL.into_iter().all(|player| seen.public.has_placed(player));
        if seen.phase() == Phase::Placement || !has_fleets {
            return Err(GuessError::NotStarted);
        }
        let (rules, player) = (seen.rules(), seen.player());
        let mut game = Self::new(rules.clone(), 0);
        if rules.has_fleet(player) {
            game.restore_fleet(player, &seen.own_positions)?;
        }
        game.place_fleet(player.opponent(), guess)?;
        game.replayed_as(&seen.public).ok_or_else(|| {
            Self::from_view(seen.view(), guess).err().unwrap_or(GuessError::OtherCourse)
        })
    }

    /// A game in which player 1 fires at `layout` until it sinks, and is told what `rules` reveal.
    pub(crate) fn solo_against(rules: &Rules, layout: &Layout) -> Result<Self, PlaceError> {
        let mut game = Self::new(rules.for_practice(), 0);
        game.place_fleet(Player::Two, layout)?;
        game.begin(Player::One);
        Ok(game)
    }

    /// Plays the shots of `seen` at these fleets, if that leads to `seen` for either winner of a toss.
    pub(crate) fn replayed_as(&self, seen: &Spectator) -> Option<Self> {
        let cells = ByPlayer::from_fn(|player| {
            seen.view(player).reports().iter().map(|report| report.cell()).collect::<Vec<_>>()
        });
        Player::ALL.into_iter().find_map(|toss_winner| {
            let mut game = self.clone();
            game.start_with(self.rules().settled_first().unwrap_or(toss_winner)).ok()?;
            game.fire_planned(ByPlayer::from_fn(|player| cells[player].as_slice())).ok()?;
            if let Some((winner, ending)) = seen.result.filter(|(_, it)| it.is_concession()) {
                game.concede(winner.opponent(), ending).ok()?;
            }
            (game.spectator() == *seen).then_some(game)
        })
    }
}

/// Why no game has the hidden fleet where it was guessed to be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GuessError {
    /// The rules don't allow the layout.
    #[error(transparent)]
    Illegal(#[from] PlaceError),
    /// This is the first report that the layout would not have given.
    #[error("that layout would not have given `{0}`")]
    Contradicts(NamedReport),
    /// The layout gives every report, but not the rest of what was seen: the length of a salvo
    /// under [`Reveal::None`](crate::Reveal::None), or the fleet that was uncovered at the end.
    #[error("that layout gives the same reports, but not the same turns or end")]
    OtherCourse,
    /// Ships are still being placed.
    #[error("play has not started")]
    NotStarted,
}
