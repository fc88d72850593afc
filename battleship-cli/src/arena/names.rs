//! Players' names, made safe to show.

use battleship_core::arena::Entrant;

use crate::shared::output::printable;

/// What starts a formula. Spreadsheets in East Asia also take the full-width forms.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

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
    let mut pieces: Vec<String> = name.split(';').map(String::from).collect();
    // Where only semicolons separate, what lies between two of them is a cell, even within quotes.
    let closed = (pieces.len() - 1).max(1);
    for piece in &mut pieces[..closed] {
        if piece.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS) {
            piece.insert(0, '\'');
        }
    }
    pieces.join(";")
}
