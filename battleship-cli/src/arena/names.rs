//! Players' names, made safe to show.

use battleship_core::arena::Entrant;

use crate::shared::output::printable;

/// What people are shown of each player: printable, unique, and marked if it peeks.
pub fn labels(entrants: &[Entrant]) -> Vec<String> {
    let mut labels = Vec::new();
    for (index, entrant) in entrants.iter().enumerate() {
        let name = entrant.name();
        let namesakes = entrants[..index].iter().filter(|earlier| earlier.name() == name).count();
        let number = if namesakes == 0 { String::new() } else { format!(" #{}", namesakes + 1) };
        let mark = if entrant.peeks() { " (peeks)" } else { "" };
        labels.push(format!("{}{number}{mark}", printable(name)));
    }
    labels
}

/// A name that a spreadsheet won't take for a formula.
pub fn for_spreadsheet(entrant: &Entrant) -> String {
    let name = printable(entrant.name());
    if name.starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name }
}
