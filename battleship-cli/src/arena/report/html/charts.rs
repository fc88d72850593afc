//! The cross-table and the curves, drawn to suit a narrow screen.

use battleship_core::arena::{BenchTally, DuelTally};
use maud::{Markup, PreEscaped, html};

use crate::arena::report::curves::{Curves, pen};
use crate::arena::report::figures::ranked;
use crate::arena::report::page::Page;

/// A table and not a picture, so that the names stay in view as it scrolls.
pub fn cross_table(page: &Page<'_>, tally: &DuelTally) -> Markup {
    let order: Vec<usize> = ranked(tally).into_iter().map(|(player, _)| player).collect();
    let mut wins = vec![vec![0; order.len()]; order.len()];
    for pair in tally.pairs() {
        let [one, other] = pair.pairing();
        let [won, lost] = pair.wins();
        wins[one][other] = won;
        wins[other][one] = lost;
    }
    html! {
        h2 { "Cross-table" }
        p { "The percent of games that the row won against the column, which is the row of that number." }
        div.scroll tabindex="0" {
            table.cross {
                tr { td {} @for number in 1..=order.len() { th { (number) } } }
                @for (place, &player) in order.iter().enumerate() {
                    tr {
                        th { a href={ "#player" (player) } { (place + 1) " " (page.label(player)) } }
                        @for &other in &order { (square(wins[player][other], wins[other][player])) }
                    }
                }
            }
        }
    }
}

fn square(won: u64, lost: u64) -> Markup {
    if won + lost == 0 {
        return html! { td.blank {} };
    }
    let share = won as f64 / (won + lost) as f64;
    let hue = if won > lost { 'w' } else { 'l' };
    let class = format!("{hue}{:.0}", 10.0 * (share - 0.5).abs());
    html! {
        td class=(class) title={ (won) " won, " (lost) " lost" } { (format!("{:.0}", 100.0 * share)) }
    }
}

pub fn curves(page: &Page<'_>, tally: &BenchTally, ranking: &[usize]) -> Markup {
    html! {
        h2 { "Games finished against shots" }
        div.curves { (PreEscaped(Curves { page, tally }.bare())) }
        ul.legend {
            @for &player in ranking {
                li {
                    svg width="28" height="10" {
                        (PreEscaped(format!(r#"<path d="M0 5h28" {}/>"#, pen(player))))
                    }
                    " " bdi { (page.label(player)) }
                }
            }
        }
    }
}
