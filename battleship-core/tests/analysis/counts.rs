use battleship_core::{Analysis, AnalysisError, Cell, Player, Random, ReportList, Rules};

use crate::{played, view};

fn analyze(rules: &str, reports: &[&str]) -> Analysis {
    Analysis::of(&view(rules, reports)).unwrap()
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// The figures are those of Canon-Regularis/mayflower and AdminGodZ/Broadside, and for `sploosh`
/// that of petersn/web-sploosh-kaboom.
#[test]
fn the_published_counts_come_out() {
    for (rules, layouts) in [
        ("classic", 30_093_975_536),
        ("classic touching=no", 3_851_502_784),
        ("classic board=6x6", 6_687_136),
        ("classic board=8x8", 1_142_253_520),
        ("classic board=5x5 fleet=4,3,2", 9_024),
        ("classic board=4x4 fleet=3,2", 264),
        ("sploosh", 604_584),
    ] {
        assert_eq!(analyze(rules, &[]).layouts().exact(), Some(layouts), "{rules}");
    }
    let empty = analyze("classic", &[]);
    for (at, covering) in [("A1", 2_407_483_864_u64), ("E5", 6_428_054_040)] {
        assert_eq!(empty.odds(cell(at)).to_bits(), (covering as f64 / 30_093_975_536.0).to_bits());
        assert_eq!(
            analyze("classic", &[&format!("{at} hit")]).layouts().exact(),
            Some(covering.into())
        );
    }
    assert_eq!(empty.best(), Some(cell("E5")));
}

#[test]
fn equal_ships_are_told_apart() {
    assert_eq!(analyze("classic fleet=2,2", &[]).layouts().exact(), Some(2 * 15_626));
}

#[test]
fn order_is_evidence() {
    let rules = "classic board=5x1 fleet=sloop:2,boat:1,skiff:1";
    // The sloop's other cell was hit before it sank.
    let told = view(rules, &["A2 hit", "A3 sunk sloop", "A4 sunk boat"]);
    assert_eq!(Analysis::of(&told).unwrap().layouts().exact(), Some(2));
    // Two plain hits side by side are not the whole of a two-cell ship.
    let told = view("classic board=4x1 fleet=2,2", &["A1 hit", "A2 hit"]);
    assert_eq!(Analysis::of(&told).unwrap_err().index(), Some(1));
}

#[test]
fn the_edge_of_the_exact_range_is_exact() {
    let rules = "classic board=11x11 touching=no reveal=none fleet=2,2,3,3,4";
    assert!(analyze(rules, &["F6 hit"]).is_exact());
}

#[test]
fn a_turned_board_has_the_same_count() {
    let wide = analyze("classic board=15x9 fleet=5,3,3,2", &["B7 hit", "C2 miss"]);
    let tall = analyze("classic board=9x15 fleet=5,3,3,2", &["G2 hit", "B3 miss"]);
    assert!(wide.is_exact());
    assert_eq!(wide.layouts(), tall.layouts());
}

#[test]
fn five_ships_on_the_largest_board_are_counted() {
    let dots = analyze("classic board=26x26 fleet=1,1,1,1,1", &[]);
    assert_eq!(dots.layouts().exact(), Some((672..=676).product()));
    assert!(analyze("classic board=26x26", &[]).is_exact());
}

#[test]
fn large_positions_are_estimates_that_add_up() {
    let crowded = format!("classic board=26x26 reveal=none fleet={}", ["4,3"; 16].join(","));
    for (rules, shots) in [
        ("russian", 0),
        ("russian", 8),
        ("classic board=26x26 fleet=6,5,4,3,3,2", 0),
        (&crowded, 150),
    ] {
        let rules: Rules = rules.parse().unwrap();
        let game = played(&rules, 1, &mut Random::new(0), shots);
        let analysis = Analysis::of(game.view(Player::One)).unwrap();
        assert!(!analysis.is_exact(), "{rules}");
        let cells: f64 = analysis.rows().flatten().sum();
        assert!((cells - rules.fleet_cells() as f64).abs() < 1e-6, "{rules}: {cells}");
        let written = analysis.layouts().to_string();
        assert!(written.bytes().all(|digit| digit.is_ascii_digit()), "{written}");
        assert!((written.parse::<f64>().unwrap() / analysis.layouts().to_f64() - 1.0).abs() < 1e-3);
    }
}

#[test]
fn a_count_beyond_128_bits_is_estimated_and_never_wrapped() {
    let analysis = analyze(&format!("classic board=26x26 fleet={}", ["1"; 20].join(",")), &[]);
    let layouts: f64 = (657..=676).map(f64::from).product();
    assert_eq!(analysis.layouts().exact(), None);
    assert!((analysis.layouts().to_f64() / layouts - 1.0).abs() < 1e-6);
}

#[test]
fn a_sunk_fleet_has_no_best_shot() {
    let game = played(&Rules::classic(), 3, &mut Random::new(0), 100);
    let analysis = Analysis::of(game.view(Player::One)).unwrap();
    assert_eq!(analysis.best(), None);
    assert!(analysis.is_exact());
}

#[test]
fn a_fleet_that_cannot_be_placed_says_so() {
    let crossing = view("classic board=5x5 fleet=4,4,4,4,4,4", &["A2 miss"]);
    assert!(matches!(Analysis::of(&crossing), Err(AnalysisError::Impossible { index: 0, .. })));
    let hopeless = view("classic board=4x4 fleet=4,4,1 touching=no", &[]);
    assert_eq!(Analysis::of(&hopeless), Err(AnalysisError::FleetDoesNotFit));
}

#[test]
fn a_list_names_the_line_at_fault_and_round_trips() {
    let read = |text: &str| ReportList::parse(&Rules::classic(), text)?.analyze();
    for (text, message) in [
        ("A2 miss\n\n# corner\nB1 miss\nA1 hit\nC1 miss", "line 5: `A1 hit` is impossible"),
        ("A1 miss\nA1 miss", "line 2: A1 has already been fired at"),
        ("A1 miss\nrules russian", "line 2: there can be one rules line"),
        ("rules clasic", "line 1: "),
        ("A1 sunk canoe", "line 1: "),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let (view, _) = read("RULES standard board=7x4\r\nb2 HIT Cruiser\r\n").unwrap();
    assert_eq!(read(&ReportList::from(&view).to_string()).unwrap().0, view);
}
