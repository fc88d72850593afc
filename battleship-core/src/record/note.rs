//! Percent-escapes, which keep a note on its line and out of the comment.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use crate::text::is_blank;

/// How an empty key is written, since a note's line needs a word there.
const EMPTY: &str = "%";

pub(super) fn escape_key(key: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| match key {
        "" => f.write_str(EMPTY),
        _ => key.chars().try_for_each(|c| write_char(f, c)),
    })
}

pub(super) fn escape_text(text: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        text.char_indices().try_for_each(|(at, c)| {
            let is_inner_space = c == ' ' && at > 0 && at + 1 < text.len();
            if is_inner_space { f.write_char(c) } else { write_char(f, c) }
        })
    })
}

fn write_char(f: &mut fmt::Formatter<'_>, c: char) -> fmt::Result {
    if matches!(c, '%' | '#') || c.is_control() || is_blank(c) {
        c.encode_utf8(&mut [0; 4]).bytes().try_for_each(|byte| write!(f, "%{byte:02X}"))
    } else {
        f.write_char(c)
    }
}

pub(super) fn unescape_key(key: &str) -> String {
    if key == EMPTY { String::new() } else { unescape_text(key) }
}

/// A `%` that starts no escape stands for itself, as a person typing `100%` would expect.
pub(super) fn unescape_text(text: &str) -> String {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let [first, after @ ..] = rest {
        rest = after;
        if let (b'%', [high, low, after @ ..]) = (first, after)
            && let Some((high, low)) = digit(high).zip(digit(low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(*first);
        }
    }
    String::from_utf8(bytes).unwrap_or_else(|_| text.into())
}
