//! One player's part of the page.

use battleship_core::review::{FleetSummary, PlayerSummary};
use battleship_core::{Cell, Coordinates};
use maud::{Markup, html};

use super::reviews::Reviews;
use crate::shared::summary;

/// Links to one player's games. A large board has long records, so there is a limit to them.
pub struct Links<'a> {
    pub reviews: &'a Reviews,
    pub bytes_left: usize,
}

impl Links<'_> {
    fn to(&mut self, game: &str) -> Markup {
        let Some(link) = self.reviews.link(game).filter(|link| link.len() <= self.bytes_left)
        else {
            return html! { (game) };
        };
        self.bytes_left -= link.len();
        html! { a href=(link) { (game) } }
    }
}

pub fn review(player: &PlayerSummary, mut links: Links<'_>) -> Markup {
    html! {
        @if let Some(game) = &player.forfeited_game {
            p { "One of its forfeits: " (links.to(game)) "." }
        }
        @if let Some(shooting) = summary::shooting(player) {
            p { (shooting) "." }
            ul {
                @for mistake in &player.mistakes {
                    li {
                        span.mistake { (summary::mistake(player, mistake)) }
                        small {
                            (links.to(&mistake.game)) ", "
                            (summary::example(mistake, Coordinates::default()))
                        }
                    }
                }
                @if player.mistakes.is_empty() { li { "No mistakes" } }
            }
        }
        @if let Some(game) = &player.best_game {
            p { "Its most accurate: " (links.to(game)) "." }
        }
        @for fleets in &player.fleets {
            @if let Some(hiding) = summary::hiding(fleets) { p { (hiding) "." } }
            (map(fleets))
        }
    }
}

/// The most columns that leave room for figures on a phone.
const WIDEST_WITH_FIGURES: usize = 12;

fn map(fleets: &FleetSummary) -> Markup {
    let board = fleets.rules.board();
    let has_figures = board.width() <= WIDEST_WITH_FIGURES;
    // The same scale for every player, on which a cell of average use is a third as dark as any.
    let average = fleets.rules.fleet_cells() as f64 / board.area() as f64;
    let darkest = (3.0 * average).min(1.0);
    let shade = |share: f64| format!("w{:.0}", 5.0 * (share / darkest).min(1.0));
    html! {
        table.map {
            caption { "Where it hides: the percent of its fleets on each cell" }
            @if has_figures {
                tr { td {} @for column in 1..=board.width() { th { (column) } } }
            }
            @for (row, shares) in fleets.map.iter().enumerate() {
                tr {
                    @if has_figures && let Some(cell) = Cell::new(row, 0) {
                        th { (cell.row_letter()) }
                    }
                    @for &share in shares {
                        td class=(shade(share)) {
                            @if has_figures && share > 0.0 { (format!("{:.0}", 100.0 * share)) }
                        }
                    }
                }
            }
        }
    }
}
