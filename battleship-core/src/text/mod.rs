//! What the readers and writers of the text forms share.

mod catalog;
mod excerpt;
mod tokens;
mod unknown_name;

use alloc::string::ToString;
use core::fmt;

pub(crate) use catalog::catalog;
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
    text.split_once(is_blank).map_or((text, ""), |(word, rest)| (word, trim(rest)))
}

/// The lines that say something, numbered from 1, without comments, whatever ends them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
        .map(|line| trim(line.split_once('#').map_or(line, |(content, _)| content)))
        .zip(1..)
        .filter_map(|(line, number)| (!line.is_empty()).then_some((number, line)))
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
        items.clone().enumerate().try_for_each(|(index, item)| {
            write!(f, "{}{item}", if index == 0 { "" } else { separator })
        })
    })
}
