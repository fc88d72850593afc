//! A record reads back, and an error is safe to print and names a line that exists.
#![no_main]

use battleship_core::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    battleship_fuzz::check_text_form::<Record>(text);
    if let Err(error) = text.parse::<Record>() {
        assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line()), "{error}");
    }
});
