//! What the readers and writers of the text forms share.

mod catalog;
mod digest;
mod excerpt;
mod tokens;
mod unknown_name;

use alloc::string::ToString;
use core::fmt;

pub(crate) use catalog::catalog;
pub(crate) use digest::Digest;
pub use excerpt::Excerpt;
pub(crate) use tokens::{RUSSIAN, Token, is_dash, is_punctuation, tokens};
pub use unknown_name::UnknownName;

/// White space, and the invisible marks that editors and web pages leave behind.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}')
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// The first word, and what follows it.
pub(crate) fn split_word(text: &str) -> (&str, &str) {
    let text = trim(text);
    let (word, rest) = text.split_once(is_blank).unwrap_or((text, ""));
    (word, trim(rest))
}

/// Each line that is not blank, with its number from 1 and without its `#` comment. A line may end
/// in LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines).filter_map(|(number, line)| {
        let (content, _comment) = line.split_once('#').unwrap_or((line, ""));
        let content = trim(content);
        (!content.is_empty()).then_some((number, content))
    })
}

/// Writes `text` to the width that the formatter asks for, so that tables line up.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_some() { f.pad(&text.to_string()) } else { f.write_fmt(text) }
}

/// Writes `items` with `separator` between them.
pub(crate) fn join<T: fmt::Display>(
    items: impl Iterator<Item = T> + Clone,
    separator: &str,
) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        for (index, item) in items.clone().enumerate() {
            if index > 0 {
                f.write_str(separator)?;
            }
            write!(f, "{item}")?;
        }
        Ok(())
    })
}
