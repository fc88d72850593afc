use battleship_core::session::{Chart, Mark};
use battleship_core::{Game, Layout, Player, Position, Report, Rules, View};

use crate::cell;

fn hulls(view: &View) -> Vec<String> {
    Chart::of_view(view).wrecks().iter().map(|wreck| wreck.position().to_string()).collect()
}

fn tell(view: &mut View, reports: &str) {
    for report in reports.split(", ") {
        view.push(Report::parse(view.rules(), report).unwrap()).unwrap();
    }
}

#[test]
fn a_hull_appears_only_once_its_place_is_proven() {
    let mut view = View::new(Rules::classic());
    tell(&mut view, "A1 hit, A2 hit, A3 hit, A4 hit, A5 sunk carrier");
    tell(&mut view, "B2 hit, B4 hit, B3 sunk destroyer");
    assert_eq!(hulls(&view), ["A1-A5"]);

    let mut by_a_sinking = view.clone();
    tell(&mut by_a_sinking, "B5 hit, B6 sunk cruiser");
    assert_eq!(hulls(&by_a_sinking), ["A1-A5", "B2-B3", "B4-B6"]);

    // No ship afloat can reach B2 now, so it is the destroyer's.
    tell(&mut view, "C2 miss");
    assert_eq!(hulls(&view), ["A1-A5", "B2-B3"]);
    assert_eq!(Chart::of_view(&view).mark(cell("B2")), Mark::Sunk);
}

fn every_layout(rules: &Rules) -> Vec<Layout> {
    let cells = rules.board().cells();
    let ends = cells.iter().flat_map(|start| cells.iter().map(move |end| (start, end)));
    let lines = ends.filter(|(start, end)| start <= end).map(|(a, b)| format!("{a}-{b}"));
    let positions: Vec<Position> = lines.filter_map(|line| line.parse().ok()).collect();
    let mut fleets = vec![vec![]];
    for ship in rules.ships() {
        let places = positions.iter().filter(|it| it.length() == ship.length());
        fleets =
            places.flat_map(|&at| fleets.iter().map(move |it| [&it[..], &[at]].concat())).collect();
    }
    fleets.iter().filter_map(|fleet| Layout::new(rules, fleet).ok()).collect()
}

#[test]
fn the_wrecks_are_those_that_every_agreeing_layout_has() {
    let mut doubts = 0;
    for reveal in ["hit", "sunk", "sinking"] {
        let rules = format!("classic board=4x3 fleet=3,2,2 players=1 reveal={reveal}");
        let rules: Rules = rules.parse().unwrap();
        let all = every_layout(&rules);
        for seed in 0..40 {
            let mut game = Game::random(rules.clone(), seed).unwrap();
            let mut dice = battleship_core::Dice::new(seed);
            let mut agreeing = all.clone();
            while let Some(shot) = dice.pick(game.legal_shots()) {
                game.fire(Player::One, shot).unwrap();
                let view = game.view(Player::One);
                agreeing.retain(|layout| Game::from_view(view, layout).is_ok());
                let mut expected = Vec::new();
                for sinking in view.reports().iter().filter(|it| it.effect().word() == "sunk") {
                    let place =
                        |it: &Layout| it.positions()[it.ship_at(sinking.cell()).unwrap().index()];
                    if agreeing.iter().all(|it| place(it) == place(&agreeing[0])) {
                        expected.push(place(&agreeing[0]).to_string());
                    } else {
                        doubts += 1;
                    }
                }
                assert_eq!(hulls(view), expected, "{view:?}");
            }
        }
    }
    assert!(doubts > 20, "only {doubts} wrecks were ever in doubt");
}
