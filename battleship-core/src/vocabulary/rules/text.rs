//! Rules as `key=value` words.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Preset, RuleKey, Rules, RulesBuilder, RulesError};
use crate::text;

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
        rules = rules.set(key.parse()?, value)?;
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

/// Writes every key but `volley=no`, so that the text never depends on a preset.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setting = |&key| Some(format!("{key}={}", self.value_of(key)?));
        text::join(RuleKey::ALL.iter().filter_map(setting), " ").fmt(f)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
