use alloc::vec::Vec;

/// A piece of a cell, position or layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// A letter's place in the alphabet, from 1.
    Letter(usize),
    /// A run of digits; it saturates.
    Number(usize),
    Dash,
    Other,
}

/// Splits coordinates into tokens. Blanks and commas only separate them.
pub(crate) fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut previous = ' ';
    for c in text.chars() {
        match (c.to_digit(10), tokens.last_mut()) {
            (Some(digit), Some(Token::Number(number))) if previous.is_ascii_digit() => {
                *number = number.saturating_mul(10).saturating_add(digit as usize);
            }
            (Some(digit), _) => tokens.push(Token::Number(digit as usize)),
            _ if c == ',' || super::is_blank(c) => {}
            _ if c.is_ascii_alphabetic() && !previous.is_ascii_alphabetic() => {
                tokens.push(Token::Letter(c.to_ascii_uppercase() as usize - 'A' as usize + 1));
            }
            _ if matches!(c, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}') => {
                tokens.push(Token::Dash);
            }
            _ => tokens.push(Token::Other),
        }
        previous = c;
    }
    tokens
}
