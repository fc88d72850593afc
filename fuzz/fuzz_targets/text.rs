//! The one-line text forms read back, and their errors are safe to print.
#![no_main]

use battleship_core::{Board, Bot, Cell, Layout, NamedReport, Position, Rules};
use battleship_fuzz::check_text_form;

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_text_form::<Board>(text);
    check_text_form::<Cell>(text);
    check_text_form::<Position>(text);
    check_text_form::<Layout>(text);
    check_text_form::<NamedReport>(text);
    check_text_form::<Rules>(text);
    if let Ok(rules) = text.parse::<Rules>() {
        for ship in rules.ships() {
            let report: NamedReport = format!("A1 sunk {}", ship.name()).parse().unwrap();
            assert_eq!(report.resolve(&rules).unwrap().effect().ship(), Some(ship.id()));
        }
    }
    if let Err(error) = text.parse::<Bot>() {
        assert!(!error.to_string().contains(char::is_control), "{error}");
    }
});
