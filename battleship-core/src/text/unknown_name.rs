use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::Excerpt;

/// A name that is not one of the choices: of a preset, key, ship, shooter or placer.
///
/// ```
/// use battleship_core::Preset;
///
/// let error = "clasic".parse::<Preset>().unwrap_err();
/// assert_eq!(error.nearest(), Some("classic"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    kind: &'static str,
    name: Excerpt,
    nearest: Option<String>,
    choices: String,
}

impl UnknownName {
    /// The choice that was probably meant, if one is close.
    pub fn nearest(&self) -> Option<&str> {
        self.nearest.as_deref()
    }

    /// Finds the choice called `name`, in any letter case.
    pub(crate) fn look_up<'a, T>(
        kind: &'static str,
        name: &str,
        choices: impl Iterator<Item = (&'a str, T)> + Clone,
    ) -> Result<T, Self> {
        let wanted = super::trim(name).to_lowercase();
        if let Some((_, found)) = choices.clone().find(|(choice, _)| *choice == wanted) {
            return Ok(found);
        }
        let names = choices.map(|(choice, _)| choice);
        let nearest = nearest(&wanted, names.clone()).map(String::from);
        let choices = super::join(names, ", ").to_string();
        Err(Self { kind, name: name.into(), nearest, choices })
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no {} {}", self.kind, self.name)?;
        match &self.nearest {
            Some(nearest) => write!(f, "; did you mean `{nearest}`?"),
            None => write!(f, "; choose from {}", self.choices),
        }
    }
}

impl core::error::Error for UnknownName {}

/// The choice that is closest to `typed`, of those in which no more than about half must change.
fn nearest<'a>(typed: &str, choices: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let distances = choices.map(|choice| (edit_distance(typed, choice), choice));
    let close = distances.filter(|(edits, choice)| *edits <= choice.chars().count().div_ceil(2));
    let (_, choice) = close.min_by_key(|(edits, _)| *edits)?;
    Some(choice)
}

/// The Levenshtein distance: the fewest insertions, deletions and replacements that turn `typed`
/// into `choice`.
fn edit_distance(typed: &str, choice: &str) -> usize {
    let mut row: Vec<usize> = (0..=choice.chars().count()).collect();
    for typed in typed.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (column, choice) in choice.chars().enumerate() {
            let replaced = diagonal + usize::from(typed != choice);
            diagonal = row[column + 1];
            row[column + 1] = replaced.min(diagonal + 1).min(row[column] + 1);
        }
    }
    row[row.len() - 1]
}
