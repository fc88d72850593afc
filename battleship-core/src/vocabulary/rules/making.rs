//! The ways to make [`Rules`]: from a preset, from a builder, and from `key=value` words.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::keys::value_of;
use super::{Preset, RuleKey, Rules, RulesBuilder, RulesError};
use crate::text;

/// # Making rules
impl Rules {
    /// [`Preset::Standard`]: every hit names its ship, and each side has 100 points to spend.
    pub fn standard() -> Self {
        Preset::Standard.rules()
    }

    /// [`Preset::Classic`]: only a sinking names its ship, and there are no points.
    pub fn classic() -> Self {
        Preset::Classic.rules()
    }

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

    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        let ships = self.ships().iter().map(|ship| (ship.name(), ship.length()));
        RulesBuilder::new(self.0.settings).fleet(ships)
    }

    /// The preset that has exactly these rules, if any.
    pub fn preset(&self) -> Option<Preset> {
        let own = self.to_builder();
        Preset::ALL.iter().copied().find(|preset| preset.builder() == own)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::standard()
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
        let setting = |&key| Some(format!("{key}={}", value_of(self, key)?));
        text::join(RuleKey::ALL.iter().filter_map(setting), " ").fmt(f)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
