//! Rules as `key=value` words.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::builder::default_name;
use super::{First, Preset, Reveal, Rules, RulesBuilder, RulesError, Scoring, Turns};
use crate::text::{self, UnknownName};
use crate::vocabulary::Player;

const YES_NO: [(&str, bool); 2] = [("yes", true), ("no", false)];
const REVEALS: [(&str, Reveal); 3] =
    [("hit", Reveal::Hit), ("sunk", Reveal::Sunk), ("none", Reveal::None)];
const TURNS: [(&str, Turns); 3] =
    [("single", Turns::Single), ("streak", Turns::Streak), ("salvo", Turns::Salvo)];
const FIRSTS: [(&str, First); 3] =
    [("1", First::Player(Player::One)), ("2", First::Player(Player::Two)), ("toss", First::Toss)];
const SOLO: [(&str, bool); 2] = [("1", true), ("2", false)];

type Setter = fn(RulesBuilder, &str) -> Result<RulesBuilder, RulesError>;

const KEYS: [(&str, Setter); 8] = [
    ("board", |rules, value| Ok(rules.board(value.parse()?))),
    ("fleet", |rules, value| Ok(rules.fleet(read_fleet(value)?))),
    ("touching", |rules, value| {
        Ok(rules.touching(choose("touching", value, &YES_NO, "yes or no")?))
    }),
    ("reveal", |rules, value| Ok(rules.reveal(value.parse()?))),
    ("turn", |rules, value| Ok(rules.turns(value.parse()?))),
    ("score", |rules, value| Ok(rules.scoring(read_scoring(value)?))),
    ("first", |rules, value| Ok(rules.first(value.parse()?))),
    ("players", |rules, value| Ok(rules.solo(choose("players", value, &SOLO, "1 or 2")?))),
];

impl Rules {
    /// Reads rules as [`FromStr`] does, but text that names no preset changes these rules.
    ///
    /// ```
    /// use battleship_core::Rules;
    ///
    /// assert_eq!(Rules::classic().with("board=8x8")?, "classic board=8x8".parse()?);
    /// assert_eq!(Rules::classic().with("standard")?, Rules::standard());
    /// # Ok::<(), battleship_core::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// If a word is not understood, or the rules fail [`RulesBuilder::build`].
    pub fn with(&self, text: &str) -> Result<Self, RulesError> {
        read(self.to_builder(), text)
    }
}

/// Reads an optional preset, `standard` if left out, and then any keys to override.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(Preset::Standard.builder(), text)
    }
}

fn read(default: RulesBuilder, text: &str) -> Result<Rules, RulesError> {
    let mut words = settings(text).into_iter().peekable();
    let mut rules = match words.next_if(|word| !word.contains('=')) {
        Some(preset) => preset.parse::<Preset>()?.builder(),
        None => default,
    };
    for word in words {
        let (key, value) =
            word.split_once('=').ok_or_else(|| RulesError::NotASetting((*word).into()))?;
        rules = UnknownName::look_up("rule", key, KEYS.into_iter())?(rules, value)?;
    }
    rules.build()
}

/// Splits text into lower-case settings, forgiving spaces as in `fleet = 5, 4, 3`.
fn settings(text: &str) -> Vec<String> {
    const JOINERS: [char; 4] = ['=', ',', ':', '/'];
    let mut settings: Vec<String> = Vec::new();
    for word in text::words(text).map(str::to_lowercase) {
        match settings.last_mut() {
            Some(last) if word.starts_with(JOINERS) => last.push_str(&word),
            Some(last) if last.ends_with(JOINERS) && !word.contains('=') => last.push_str(&word),
            _ => settings.push(word),
        }
    }
    settings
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
    let read_ship = |(index, ship): (usize, &str)| {
        let (name, length) = match ship.split_once(':') {
            Some((name, length)) => (name.into(), length),
            None => (default_name(index), ship),
        };
        Ok((name, length.parse().map_err(|_| RulesError::invalid("fleet", value, expected))?))
    };
    value.split(',').enumerate().map(read_ship).collect()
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

/// Writes every key, so that the text never depends on a preset.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ships = self
            .ships()
            .iter()
            .map(|ship| fmt::from_fn(move |f| write!(f, "{}:{}", ship.name(), ship.length())));
        write!(f, "board={} fleet={}", self.board(), text::join(ships, ","))?;
        write!(f, " touching={}", word_for(self.touching(), &YES_NO))?;
        write!(f, " reveal={} turn={}", self.reveal(), self.turns())?;
        match self.scoring() {
            Some(score) => write!(f, " score={}/{}/{}", score.start(), score.hit(), score.miss())?,
            None => f.write_str(" score=off")?,
        }
        write!(f, " first={} players={}", self.first(), word_for(self.is_solo(), &SOLO))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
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
        choose("reveal", text, &REVEALS, "hit, sunk or none")
    }
}

impl fmt::Display for Turns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::StreakUpTo(limit) => text::pad(f, format_args!("streak:{limit}")),
            turns => f.pad(word_for(turns, &TURNS)),
        }
    }
}

impl FromStr for Turns {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected = "single, salvo, streak or streak:N, N from 1 to 65535";
        match text.to_ascii_lowercase().strip_prefix("streak:").map(str::parse) {
            Some(Ok(limit)) => Ok(Self::StreakUpTo(limit)),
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
