//! `--html`: the results as one page, which needs no network and no script.

mod charts;
mod player;
mod reviews;
mod sample;

use battleship_core::arena::{Fouls, Tally};
use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use reviews::{Games, Reviews, VIEWER};
pub use sample::Sample;

use super::figures::{forfeit_reasons, ranked};
use super::page::Page;
use super::table::Table;
use super::{bench, duel};
use crate::shared::summary;
use crate::shared::wording::count;
use player::Links;

/// The most bytes in all the links to games.
const ROOM_FOR_LINKS: usize = 2_500_000;

/// What a bench and a duel each give the page.
struct Standings {
    title: &'static str,
    leaderboard: Table,
    chart: Markup,
    /// In the order of the leaderboard's rows, each with its forfeits.
    players: Vec<(usize, Fouls)>,
}

/// The page. There are no `reviews` of merged shards.
pub fn document(page: &Page<'_>, reviews: Option<&Reviews>, is_complete: bool) -> String {
    let standings = standings(page);
    let [games, rules] = page.headline();
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (standings.title) }
                // Otherwise a browser asks the server for an icon.
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1 { (standings.title) }
                p { (games) br; (rules) }
                @if !is_complete { p { strong { "The run was stopped before its end." } } }
                h2 #leaderboard { "Leaderboard" }
                (leaderboard(&standings))
                p.narrow { small { "Tables scroll sideways." } }
                (standings.chart)
                h2 { "Players" }
                (players(page, &standings, reviews))
            }
        }
    };
    markup.into_string()
}

fn standings(page: &Page<'_>) -> Standings {
    match page.results.tally() {
        Tally::Bench(tally) => {
            let ranking = bench::ranking(tally);
            let with_fouls = |&player: &usize| (player, *tally.contenders()[player].fouls());
            Standings {
                title: "Battleship bench",
                leaderboard: bench::summary(page, tally, &ranking),
                chart: charts::curves(page, tally, &ranking),
                players: ranking.iter().map(with_fouls).collect(),
            }
        }
        Tally::Duel(tally) => {
            let standings = ranked(tally);
            Standings {
                title: "Battleship tournament",
                leaderboard: duel::leaderboard(page, &standings),
                chart: charts::cross_table(page, tally),
                players: standings.iter().map(|(player, it)| (*player, it.fouls)).collect(),
            }
        }
    }
}

fn leaderboard(standings: &Standings) -> Markup {
    let headings = standings.leaderboard.headings();
    // Times differ between runs, and the page is the same for the same seed.
    let is_shown = |heading: &str| heading != bench::TIME_HEADING;
    html! {
        div.scroll tabindex="0" {
            table.leaderboard {
                tr {
                    @for heading in headings.iter().filter(|it| is_shown(it)) {
                        th.name[heading == "player"] { (heading) }
                    }
                }
                @for (cells, (player, _)) in standings.leaderboard.rows().zip(&standings.players) {
                    tr {
                        @for (heading, cell) in headings.iter().zip(cells) {
                            @if heading == "player" {
                                th.name { a href={ "#player" (player) } { (cell) } }
                            } @else if is_shown(heading) {
                                td { (cell) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn players(page: &Page<'_>, standings: &Standings, reviews: Option<&Reviews>) -> Markup {
    let bytes_left = ROOM_FOR_LINKS / standings.players.len();
    html! {
        (preface(reviews))
        div.players {
            @for (player, fouls) in &standings.players {
                section id={ "player" (player) } {
                    h3 { (page.label(*player)) }
                    @if fouls.total() > 0 {
                        p { "Forfeited " (count(fouls.total(), "game")) ": " (forfeit_reasons(fouls)) "." }
                    }
                    @if let Some(reviews) = reviews
                        && let Some(summary) = reviews.player(page.label(*player))
                    {
                        (player::review(summary, Links { reviews, bytes_left }))
                    }
                    p { a href="#leaderboard" { "Back to the leaderboard" } }
                }
            }
        }
    }
}

fn preface(reviews: Option<&Reviews>) -> Markup {
    let Some(reviews) = reviews else {
        return html! {
            p { "These results were merged from shards, which hold no games, so there are none to review." }
        };
    };
    html! {
        p {
            "The reviews draw on " (count(reviews.games(), "game")) " from the start of the run. "
            "Forfeited games are not graded. A game opens in " code { (VIEWER) }
            ", which must lie beside this page."
        }
        @if reviews.were_cut_short { p { strong { "The reviews were stopped before their end." } } }
        p { small { (summary::KEY.join(" ").replace('`', "")) } }
    }
}
