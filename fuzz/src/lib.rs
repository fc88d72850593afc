//! What the fuzz targets share: rules and views made from the fuzzer's bytes.

use std::fmt::Display;
use std::num::NonZeroU16;

use arbitrary::{Arbitrary, Error, Result, Unstructured};
use battleship_core::{Board, Effect, First, Player, Report, Reveal, Rules, Scoring, Turns, View};

/// Rules with at most `SIDE` rows and columns and `SHIPS` ships, which may not all fit at once.
#[derive(Debug)]
pub struct AnyRules<const SIDE: usize, const SHIPS: usize>(pub Rules);

impl<const SIDE: usize, const SHIPS: usize> Arbitrary<'_> for AnyRules<SIDE, SHIPS> {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let (width, height) = (bytes.int_in_range(1..=SIDE)?, bytes.int_in_range(1..=SIDE)?);
        let lengths = (0..bytes.int_in_range(1..=SHIPS)?)
            .map(|_| bytes.int_in_range(1..=width.max(height)))
            .collect::<Result<Vec<_>>>()?;
        let count = NonZeroU16::MIN.saturating_add(bytes.int_in_range(0..=3)?);
        let turns = [
            Turns::Single,
            Turns::Salvo,
            Turns::Shots(count),
            Turns::Streak,
            Turns::StreakUpTo(count),
        ];
        let turns = *bytes.choose(&turns)?;
        let volleys = bytes.arbitrary()? && !matches!(turns, Turns::Streak | Turns::StreakUpTo(_));
        let (start, hit, miss) = bytes.arbitrary::<(u8, i8, i8)>()?;
        let firsts = [First::Player(Player::One), First::Player(Player::Two), First::Toss];
        let rules = Rules::standard()
            .to_builder()
            .board(Board::new(width, height).map_err(|_| Error::IncorrectFormat)?)
            .fleet_of_lengths(lengths)
            .touching(!bytes.arbitrary::<bool>()?)
            .reveal(*bytes.choose(&[Reveal::Hit, Reveal::Sunk, Reveal::None, Reveal::Sinking])?)
            .turns(turns)
            .volleys(volleys)
            .scoring(Scoring::new(start.into(), hit.into(), miss.into()).ok())
            .first(*bytes.choose(&firsts)?)
            .solo(bytes.arbitrary()?);
        rules.build().map(Self).map_err(|_| Error::IncorrectFormat)
    }
}

/// Any reports that a view accepts, whether or not a layout explains them.
#[derive(Debug)]
pub struct AnyView<const SIDE: usize, const SHIPS: usize>(pub View);

impl<const SIDE: usize, const SHIPS: usize> Arbitrary<'_> for AnyView<SIDE, SHIPS> {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let AnyRules::<SIDE, SHIPS>(rules) = bytes.arbitrary()?;
        let mut view = View::new(rules.clone());
        while !bytes.is_empty() && !view.untried().is_empty() {
            let cell = bytes.choose_iter(view.untried())?;
            let ship = bytes.choose(rules.ships())?.id();
            let effects = [
                Effect::Miss,
                Effect::Hit(None),
                Effect::Hit(Some(ship)),
                Effect::Sunk(ship),
                Effect::SunkUnnamed,
            ];
            _ = view.push(Report::new(cell, *bytes.choose(&effects)?));
        }
        Ok(Self(view))
    }
}

/// Text either reads as a value whose own text reads back the same, or gives an error that is safe
/// to print.
///
/// # Panics
/// If it does neither.
pub fn check_text_form<T>(text: &str)
where
    T: std::str::FromStr<Err: Display> + Display + PartialEq + std::fmt::Debug,
{
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse().ok(), Some(value)),
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error}"),
    }
}
