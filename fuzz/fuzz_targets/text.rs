//! The text forms read back, and their errors are safe to print.
#![no_main]

use battleship_core::session::Profile;
use battleship_core::{Board, Bot, Cell, Layout, Memory, NamedReport, Position, ReportList, Rules};
use battleship_fuzz::check_text_form;

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_text_form::<Board>(text);
    check_text_form::<Cell>(text);
    check_text_form::<Position>(text);
    check_text_form::<Layout>(text);
    check_text_form::<NamedReport>(text);
    check_text_form::<Rules>(text);
    check_text_form::<Memory>(text);
    check_text_form::<Profile>(text);
    let list = ReportList::parse(&"classic board=5x5 fleet=3,2,2".parse().unwrap(), text);
    let is_small = |list: &ReportList| list.rules().board().area() <= 25;
    if let Err(error) = list.and_then(|list| is_small(&list).then(|| list.view()).transpose()) {
        assert!(!error.to_string().contains(char::is_control), "{error}");
    }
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
