use battleship_core::ShipStatus::{Afloat, Remaining, Sunk, Unknown};
use battleship_core::{Effect, Game, Phase, Player, Report, ShipStatus, View};

use crate::{assert_says, battle, cell, rules, ship};

const RULES: &str = "board=4x4 fleet=brig:3,sloop:2";

fn after(reveal: &str, shots: &str) -> Game {
    battle(&format!("{RULES} turn=streak reveal={reveal}"), "A1-A3 C1-C2", shots)
}

#[test]
fn the_status_tells_nothing_that_the_reports_did_not() {
    let status = |reveal, shots| -> Vec<ShipStatus> {
        after(reveal, shots).view(Player::One).status().map(|(_, status)| status).collect()
    };
    assert_eq!(status("hit", "A1 C1 C2"), [Remaining(2), Sunk]);
    assert_eq!(status("sunk", "A1 C1 C2"), [Afloat, Sunk]);
    assert_eq!(status("sinking", "A1 C1"), [Afloat, Afloat]);
    assert_eq!(status("sinking", "A1 C1 C2"), [Unknown, Unknown]);
    assert_eq!(status("sinking", "A1 C1 C2 A2 A3"), [Sunk, Sunk]);
    assert_eq!(status("none", "A1 C1 C2"), [Unknown, Unknown]);
    assert_eq!(status("none", "A1 C1 C2 A2 A3"), [Sunk, Sunk]);
}

#[test]
fn a_view_sorts_the_cells_by_what_was_told() {
    let game = after("sunk", "C1 C2 D4");
    let view = game.view(Player::One);
    assert_eq!(format!("{:?} {:?}", view.hits(), view.misses()), "{C1, C2} {D4}");
    assert_eq!((view.untried().len(), view.score()), (13, Some(96)));
    let effects = ["C1", "C2", "D4", "A1"].map(|at| view.effect_at(cell(at)));
    assert_eq!(
        effects,
        [Some(Effect::Hit(None)), Some(Effect::Sunk(ship(1))), Some(Effect::Miss), None]
    );
    assert!(format!("{view:?}").ends_with(": C1 hit, C2 sunk sloop, D4 miss)"));
}

#[test]
fn a_report_that_the_rules_would_never_give_is_refused() {
    let cases = [
        ("hit", "E1 miss", "E1 is off the board"),
        ("hit", "A1 miss, A1 miss", "A1 has already been fired at"),
        ("hit", "A1 hit", "needs its ship's name"),
        ("hit", "A1 sunk sloop", "don't add up"),
        ("hit", "A1 hit sloop, A2 hit sloop", "don't add up"),
        ("hit", "A1 hit sloop, A2 sunk sloop, A3 sunk sloop", "don't add up"),
        ("sunk", "A1 hit sloop", "tells more than these rules reveal"),
        ("sunk", "A1 hit, A2 sunk brig", "don't add up"),
        ("sunk", "A1 hit, A2 sunk sloop, B1 hit, B2 sunk brig", "don't add up"),
        ("sunk", "A1 hit, A2 sunk sloop, B1 hit, B2 sunk sloop", "don't add up"),
        ("sunk", "A1 hit, A2 hit, B1 hit, B2 hit", "don't add up"),
        ("sinking", "A1 hit, A2 sunk sloop", "write `A2 sunk`"),
        ("sinking", "A1 sunk", "don't add up"),
        ("sinking", "A1 hit, A2 sunk, B1 hit, B2 sunk", "don't add up"),
        ("sinking", "A1 hit, A2 hit, B1 hit, B2 hit", "don't add up"),
        ("sinking", "A1 hit, A2 sunk, B1 hit, B2 hit, B3 hit", "don't add up"),
        ("none", "A1 hit, A2 sunk", "use reveal=sinking"),
        ("none", "A1 hit, A2 sunk sloop", "tells more than these rules reveal"),
        ("none", "A1 hit, A2 hit, A3 hit, B1 hit, B2 hit, D4 miss", "the whole fleet had sunk"),
    ];
    for (reveal, reports, cause) in cases {
        let rules = rules(&format!("{RULES} reveal={reveal}"));
        let mut reports: Vec<_> =
            reports.split(',').map(|it| Report::parse(&rules, it).unwrap()).collect();
        let mut view = View::new(rules);
        let last = reports.pop().unwrap();
        reports.into_iter().try_for_each(|report| view.push(report)).unwrap();
        let before = view.clone();
        assert_says(view.push(last), cause);
        assert_eq!(view, before);
    }
    let stray = Report::new(cell("A1"), Effect::Sunk(ship(2)));
    assert_says(View::new(rules(RULES)).push(stray), "no ship number 3");
}

#[test]
fn a_perspective_uncovers_the_other_fleet_only_at_the_end() {
    let mut game = battle(&format!("{RULES} turn=salvo"), "A1-A3 C1-C2", "A1 A2 D1 D2 A3 C1 D3 ");
    let seen = game.perspective(Player::Two);
    assert_eq!((seen.player(), seen.rules()), (Player::Two, game.rules()));
    assert_eq!(
        (seen.phase(), seen.turn(), seen.shots_left()),
        (Phase::Battle, Some(Player::One), Some(2))
    );
    assert_eq!((seen.view(), seen.incoming()), (game.view(Player::Two), game.view(Player::One)));
    assert_eq!([1, 2].map(|index| seen.position(ship(index))), ["C1-C2".parse().ok(), None]);
    assert_eq!((seen.opponent_layout(), seen.winner(), seen.ending()), (None, None, None));

    game.fire(Player::One, cell("C2")).unwrap();
    let seen = game.perspective(Player::Two);
    assert_eq!(
        (seen.phase(), seen.winner(), seen.ending()),
        (Phase::Over, Some(Player::One), game.ending())
    );
    assert_eq!(seen.opponent_layout().unwrap().to_string(), "A1-A3 C1-C2");
    assert_eq!(Game::new(rules(RULES), 0).perspective(Player::One).phase(), Phase::Placement);
}
