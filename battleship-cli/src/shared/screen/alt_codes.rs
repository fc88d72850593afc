//! Characters that are typed on Windows by holding Alt and giving a number.
//!
//! Crossterm reports one as the release of a key, with no press before it.

use crossterm::event::{Event, KeyEventKind};

/// A dead key is also released with no press, and its accent goes on the next letter.
const DEAD_KEYS: &str = "´`^~¨ˇ¸°˛˝˘˙";

#[derive(Default)]
pub struct AltCodes {
    /// The character keys that are down. Shift can change a key's character before its release, so
    /// any release takes one off.
    held: Vec<char>,
}

impl AltCodes {
    /// `event`, or a press if it is an Alt code.
    pub fn mend(&mut self, mut event: Event) -> Event {
        let Event::Key(key) = &mut event else { return event };
        let Some(c) = key.code.as_char() else { return event };
        if !key.is_release() {
            // A key that is held down repeats its press.
            if !self.held.contains(&c) {
                self.held.push(c);
            }
        } else if self.held.pop().is_none() && !DEAD_KEYS.contains(c) {
            key.kind = KeyEventKind::Press;
        }
        event
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

    use super::*;

    /// What is typed by keys such as `+a -a`: a press, and a release.
    fn typed(keys: &str) -> String {
        let mut codes = AltCodes::default();
        let typed = keys.split(' ').filter_map(|key| {
            let kind =
                if key.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            let code = KeyCode::Char(key.chars().nth(1).unwrap());
            let event = Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind));
            codes.mend(event).as_key_press_event()?.code.as_char()
        });
        typed.collect()
    }

    #[test]
    fn only_a_release_with_no_press_is_typed() {
        assert_eq!(typed("+Z -z +o -o -ë"), "Zoë");
        assert_eq!(typed("+a +b -a +c -b -c -é -é"), "abcéé");
        assert_eq!(typed("+a +a +a -a -ñ"), "aaañ");
        assert_eq!(typed("-´ +é -e"), "é");
    }
}
