//! The review of many games, for people: a table, and then each name's part.

use battleship_core::Coordinates;
use battleship_core::review::{FleetSummary, PlayerSummary};

use crate::shared::output::printable;
use crate::shared::wording::count;
use crate::shared::{boards, summary};

pub fn lines(games: usize, players: &[PlayerSummary], coordinates: Coordinates) -> Vec<String> {
    let mut players: Vec<_> = players.iter().collect();
    let accuracy = |player: &PlayerSummary| player.accuracy.unwrap_or(-1.0);
    players.sort_by(|a, b| accuracy(b).total_cmp(&accuracy(a)));

    let mut lines = vec![count(games, "game"), String::new()];
    lines.extend(table(&players));
    for player in players {
        lines.push(String::new());
        lines.extend(part(player, coordinates));
    }
    lines.push(String::new());
    lines.extend(summary::KEY.map(String::from));
    lines.push("A map has the percent of the fleets with a ship on each cell.".into());
    lines.iter().map(|line| printable(line)).collect()
}

/// Names may be long, so they come last.
fn table(players: &[&PlayerSummary]) -> Vec<String> {
    let line = |[games, forfeits, accuracy, luck, hiding, name]: [&str; 6]| {
        format!("{games:>7}  {forfeits:>8}  {accuracy:>8}  {luck:>5}  {hiding:>6}  {name}")
    };
    let mut lines = vec![line(["games", "forfeits", "accuracy", "luck", "hiding", "player"])];
    for player in players {
        lines.push(line([
            &player.games.to_string(),
            &player.forfeits.to_string(),
            &player.accuracy.map_or("-".into(), |it| format!("{:.0}%", 100.0 * it)),
            &player.luck.map_or("-".into(), summary::luck),
            &player.hiding().map_or("-".into(), |it| format!("{it:.1}")),
            &player.name,
        ]));
    }
    lines
}

fn part(player: &PlayerSummary, coordinates: Coordinates) -> Vec<String> {
    let mut lines = vec![heading(player)];
    if let Some(game) = &player.forfeited_game {
        lines.push(format!(
            "  Forfeited {}, not graded; see {game}",
            count(player.forfeits, "game")
        ));
    }
    if player.forfeit_wins > 0 {
        lines.push(format!("  Won {} by forfeit, not graded", count(player.forfeit_wins, "game")));
    }
    if let Some(shooting) = summary::shooting(player) {
        lines.push(format!("  {shooting}"));
        lines.push(if player.mistakes.is_empty() { "  No mistakes" } else { "  Mistakes" }.into());
    }
    for mistake in &player.mistakes {
        lines.push(format!("    {}", summary::mistake(player, mistake)));
        lines.push(format!("      {}: {}", mistake.game, summary::example(mistake, coordinates)));
    }
    for fleets in &player.fleets {
        if player.fleets.len() > 1 {
            lines.push(format!("  Under {}", summary::rules(&fleets.rules)));
        }
        lines.extend(summary::hiding(fleets).map(|hiding| format!("  {hiding}")));
        lines.extend(map(fleets, coordinates).iter().map(|line| format!("    {line}")));
    }
    lines
}

fn heading(player: &PlayerSummary) -> String {
    let games = count(player.games, "game");
    // For one who only fires or only hides, as in a bench, wins say nothing.
    if player.gradable == 0 || player.fleets.is_empty() {
        format!("{}: {games}", player.name)
    } else {
        format!("{}: {games}, {} won in play", player.name, player.wins)
    }
}

fn map(fleets: &FleetSummary, coordinates: Coordinates) -> Vec<String> {
    boards::grid(fleets.rules.board(), coordinates, 4, |cell| {
        match fleets.map[cell.row()][cell.column()] {
            0.0 => "  . ".into(),
            share => format!("{:>3.0} ", 100.0 * share),
        }
    })
}
