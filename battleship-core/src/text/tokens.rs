use alloc::vec::Vec;

/// The letters that label a board in the Russian game: all but Ё, Й and those that begin no word.
pub(crate) const RUSSIAN: &str = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ";

/// A piece of a cell, position or layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// A Latin letter's place in the alphabet, from 1.
    Letter(usize),
    /// A Cyrillic letter's place in [`RUSSIAN`], from 1, or 0 if it has none.
    Cyrillic(usize),
    /// A run of digits; it saturates.
    Number(usize),
    Dash,
    Other,
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}')
}

/// Marks that people put round a cell or a word, and that mean nothing there.
pub(crate) fn is_punctuation(c: char) -> bool {
    matches!(c, ',' | ';' | ':' | '.' | '!' | '(' | ')' | '"' | '\u{201C}' | '\u{201D}')
}

/// Splits coordinates into tokens. Blanks and punctuation only separate them, and so does a dash
/// between the letter and the number of one cell.
pub(crate) fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut previous = ' ';
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let stands_alone =
            !previous.is_alphabetic() && !chars.peek().is_some_and(|next| next.is_alphabetic());
        match (c.to_digit(10), tokens.last_mut()) {
            (Some(digit), Some(Token::Number(number))) if previous.is_ascii_digit() => {
                *number = number.saturating_mul(10).saturating_add(digit as usize);
            }
            (Some(digit), _) => tokens.push(Token::Number(digit as usize)),
            _ if is_punctuation(c) || super::is_blank(c) => {}
            _ if c.is_ascii_alphabetic() && stands_alone => {
                tokens.push(Token::Letter(c.to_ascii_uppercase() as usize - 'A' as usize + 1));
            }
            _ if matches!(c, '\u{400}'..='\u{4FF}') && stands_alone => {
                let place = RUSSIAN.chars().position(|letter| c.to_uppercase().eq([letter]));
                tokens.push(Token::Cyrillic(place.map_or(0, |place| place + 1)));
            }
            _ => tokens.push(if is_dash(c) { Token::Dash } else { Token::Other }),
        }
        previous = c;
    }
    without_dashes_in_cells(&tokens)
}

/// Drops the dash in `B-7` and `7-B`. It takes a cell's two tokens at a time, so that the dash in
/// `B3-B7` stays.
fn without_dashes_in_cells(mut rest: &[Token]) -> Vec<Token> {
    use Token::{Cyrillic, Dash, Letter, Number};
    let mut kept = Vec::with_capacity(rest.len());
    loop {
        rest = match *rest {
            [a @ (Letter(_) | Cyrillic(_)), Dash, b @ Number(_), ref rest @ ..]
            | [a @ Number(_), Dash, b @ (Letter(_) | Cyrillic(_)), ref rest @ ..]
            | [a @ (Letter(_) | Cyrillic(_) | Number(_)), b, ref rest @ ..] => {
                kept.extend([a, b]);
                rest
            }
            [other, ref rest @ ..] => {
                kept.push(other);
                rest
            }
            [] => return kept,
        };
    }
}
