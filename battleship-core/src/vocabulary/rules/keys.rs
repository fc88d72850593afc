//! Rules as text: `key=value`.
//!
//! A new key is not written at its default, in text or in JSON, so that existing rules are written as
//! they were. `volley` is an example of each step:
//!
//! 1. Hold it: a field of `Settings` and its getter in `mod.rs`, its default in `preset.rs`, and its
//!    setter in `builder.rs`, which also refuses a clash with another key.
//! 2. Read and write it: a row of `RuleKey` and its two `match` arms here, and a field of `RulesForm`
//!    in `serial/rules.rs`. Records and the bot protocol carry the rules as text.
//! 3. Play it, in `game/`. If it affects turns, `Rules::only_alternates` must turn off the short path
//!    of `fire` where that would be wrong.
//! 4. If it changes where ships can lie or what is told, reason about it in `placement/`,
//!    `View::push`, `clues/` and `analysis/steps.rs`.
//! 5. Test it: the generators in `testing/rules.rs` and `fuzz/src/lib.rs`, and `tests/rules/model.rs`.
//! 6. Tell people, in `session/sentences.rs` and docs/rules.md.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::builder::default_name;
use super::{First, Reveal, Rules, RulesBuilder, RulesError, Scoring, Turns};
use crate::text::{self, catalog};
use crate::vocabulary::{Player, Ship};

catalog! {
    /// What stands before the `=` in the text of [`Rules`]. They are listed as they are written.
    pub enum RuleKey: "rule" {
        Board = "board", "WxH: columns by rows, each from 1 to 26";
        Fleet = "fleet", "carrier:5,destroyer:2, or bare lengths such as 5,4,3; up to 32 ships";
        Touching = "touching", "yes, or no: not even at a corner";
        Reveal = "reveal", "hit or sunk: what names a ship; sinking: a sinking, but no name; none: neither";
        Turn = "turn", "single; shots:N; streak or streak:N, until a miss; salvo, a shot for each ship afloat";
        Score = "score", "START/HIT/MISS such as 100/-1/-2, or off; running out of points loses";
        First = "first", "who fires first: 1, 2 or toss";
        Players = "players", "2, or 1 to fire at a fleet that doesn't fire back";
        Volley = "volley", "no, or yes: all of a turn's cells are called before any result is told";
    }
}

const YES_NO: [(&str, bool); 2] = [("yes", true), ("no", false)];
const REVEALS: [(&str, Reveal); 4] = [
    ("hit", Reveal::Hit),
    ("sunk", Reveal::Sunk),
    ("sinking", Reveal::Sinking),
    ("none", Reveal::None),
];
const TURNS: [(&str, Turns); 3] =
    [("single", Turns::Single), ("streak", Turns::Streak), ("salvo", Turns::Salvo)];
const FIRSTS: [(&str, First); 3] =
    [("1", First::Player(Player::One)), ("2", First::Player(Player::Two)), ("toss", First::Toss)];
const SOLO: [(&str, bool); 2] = [("1", true), ("2", false)];

impl RulesBuilder {
    pub(super) fn set(self, key: RuleKey, value: &str) -> Result<Self, RulesError> {
        Ok(match key {
            RuleKey::Board => self.board(value.parse()?),
            RuleKey::Fleet => self.fleet(read_fleet(value)?),
            RuleKey::Touching => self.touching(choose(key.name(), value, &YES_NO, "yes or no")?),
            RuleKey::Reveal => self.reveal(value.parse()?),
            RuleKey::Turn => self.turns(value.parse()?),
            RuleKey::Volley => self.volleys(choose(key.name(), value, &YES_NO, "yes or no")?),
            RuleKey::Score => self.scoring(read_scoring(value)?),
            RuleKey::First => self.first(value.parse()?),
            RuleKey::Players => self.solo(choose(key.name(), value, &SOLO, "1 or 2")?),
        })
    }
}

/// The value of `key` as it is written, or `None` if the key is left out. A key that was added
/// after the first release is left out at its default, so that older versions can read the text.
pub(super) fn value_of(rules: &Rules, key: RuleKey) -> Option<String> {
    let ship = |ship: &Ship| format!("{}:{}", ship.name(), ship.length());
    let score = |score: Scoring| format!("{}/{}/{}", score.start(), score.hit(), score.miss());
    Some(match key {
        RuleKey::Board => rules.board().to_string(),
        RuleKey::Fleet => text::join(rules.ships().iter().map(ship), ",").to_string(),
        RuleKey::Touching => word_for(rules.touching(), &YES_NO).into(),
        RuleKey::Reveal => rules.reveal().to_string(),
        RuleKey::Turn => rules.turns().to_string(),
        RuleKey::Score => rules.scoring().map_or("off".into(), score),
        RuleKey::First => rules.first().to_string(),
        RuleKey::Players => word_for(rules.is_solo(), &SOLO).into(),
        RuleKey::Volley if !rules.has_volleys() => return None,
        RuleKey::Volley => word_for(true, &YES_NO).into(),
    })
}

fn choose<T: Copy>(
    key: &'static str,
    value: &str,
    choices: &[(&str, T)],
    expected: &'static str,
) -> Result<T, RulesError> {
    let choice = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(value));
    choice.map(|(_, choice)| *choice).ok_or_else(|| RulesError::invalid(key, value, expected))
}

fn word_for<T: Copy + PartialEq>(value: T, choices: &[(&'static str, T)]) -> &'static str {
    choices.iter().find(|(_, choice)| *choice == value).map_or("", |(word, _)| word)
}

fn read_fleet(value: &str) -> Result<Vec<(String, usize)>, RulesError> {
    let expected = "lengths such as 5,4,3, or names and lengths such as carrier:5,destroyer:2";
    let mut ships = Vec::new();
    for (index, ship) in value.split(',').enumerate() {
        let (name, length) = match ship.split_once(':') {
            Some((name, length)) => (name.into(), length),
            None => (default_name(index), ship),
        };
        let length = length.parse().map_err(|_| RulesError::invalid("fleet", value, expected))?;
        ships.push((name, length));
    }
    Ok(ships)
}

fn read_scoring(value: &str) -> Result<Option<Scoring>, RulesError> {
    if value == "off" {
        return Ok(None);
    }
    // Word processors turn a hyphen into a minus sign or a dash.
    let number = |text: &str| text.replace(['\u{2212}', '\u{2013}'], "-").parse().ok();
    match *value.split('/').map(number).collect::<Vec<_>>() {
        [Some(start), Some(hit), Some(miss)] => Scoring::new(start, hit, miss).map(Some),
        _ => Err(Scoring::invalid(value)),
    }
}

impl fmt::Display for Reveal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(word_for(*self, &REVEALS))
    }
}

impl FromStr for Reveal {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        choose("reveal", text, &REVEALS, "hit, sunk, sinking or none")
    }
}

impl fmt::Display for Turns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::StreakUpTo(limit) => text::pad(f, format_args!("streak:{limit}")),
            Self::Shots(shots) => text::pad(f, format_args!("shots:{shots}")),
            turns => f.pad(word_for(turns, &TURNS)),
        }
    }
}

impl FromStr for Turns {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected = "single, salvo, shots:N, streak or streak:N, N from 1 to 65535";
        match text.to_ascii_lowercase().split_once(':').map(|(word, n)| (word, n.parse())) {
            Some(("streak", Ok(limit))) => Ok(Self::StreakUpTo(limit)),
            Some(("shots", Ok(shots))) => Ok(Self::Shots(shots)),
            _ => choose("turn", text, &TURNS, expected),
        }
    }
}

impl fmt::Display for First {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(word_for(*self, &FIRSTS))
    }
}

impl FromStr for First {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        choose("first", text, &FIRSTS, "1, 2 or toss")
    }
}
