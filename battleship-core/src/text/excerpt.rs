use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

/// Text that an error quotes: cut short, and with control characters escaped, so that it is safe
/// to print whoever wrote it.
///
/// ```
/// use battleship_core::Excerpt;
///
/// assert_eq!(Excerpt::from("\x1b[2J").to_string(), r"`\u{1b}[2J`");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Excerpt(Box<str>);

impl Excerpt {
    const LONGEST: usize = 60;
}

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let mut chars = super::trim(text).chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        let mut kept: String = chars.by_ref().take(Self::LONGEST).collect();
        if chars.next().is_some() {
            kept.push_str("...");
        }
        Self(kept.into())
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `escape_debug` would escape these too, so they are written apart.
        const HARMLESS: [char; 3] = ['"', '\'', '\\'];
        f.write_str("`")?;
        for piece in self.0.split_inclusive(HARMLESS) {
            let unquoted = piece.trim_end_matches(HARMLESS);
            write!(f, "{}{}", unquoted.escape_debug(), &piece[unquoted.len()..])?;
        }
        let is_damaged = self.0.contains(char::REPLACEMENT_CHARACTER);
        f.write_str(if is_damaged { "` (which is not all UTF-8)" } else { "`" })
    }
}
