use battleship_core::{Cell, Coordinates, ReportList, Rules};

/// The reports of a list as they are written in full, or its error.
fn spelt_out(list: &ReportList) -> String {
    match list.view() {
        Ok(view) => {
            let reports = view.reports().iter().map(|it| it.named(view.rules()).to_string());
            reports.collect::<Vec<_>>().join(", ")
        }
        Err(error) => error.to_string(),
    }
}

fn list(text: &str) -> ReportList {
    ReportList::parse(&Rules::classic(), &text.replace('/', "\n")).unwrap()
}

#[test]
fn the_position_tells_which_ship_is_meant() {
    for (text, expected) in [
        (
            "rules russian/A1 sunk boat/C1 sunk 1/E1 sunk",
            "A1 sunk boat1, C1 sunk boat2, E1 sunk boat3",
        ),
        ("rules russian/A1 hit/A2 sunk", "A1 hit, A2 sunk destroyer1"),
        ("rules russian/A1 sunk/C1 sunk boat1", "A1 sunk boat2, C1 sunk boat1"),
        ("A1 hit/A2 hit/A3 sunk c", "A1 hit, A2 hit, A3 sunk cruiser"),
        (
            "A1 hit/A2 hit/A3 sunk",
            "line 3: more than one ship could be meant at A3; name one of cruiser, submarine, destroyer",
        ),
        ("rules fleet=3,1/A1 sunk 1", "A1 sunk ship2"),
        ("rules standard/A1 hit dest/A2 sunk", "A1 hit destroyer, A2 sunk destroyer"),
        (
            "rules standard/A1 hit",
            "line 2: the hit at A1 needs its ship's name, as these rules have reveal=hit",
        ),
        (
            "rules reveal=none/B6 sunk",
            "line 2: reveal=none tells of no sinking; write `B6 hit`, or use reveal=sinking",
        ),
    ] {
        assert_eq!(spelt_out(&list(text)), expected);
    }
}

#[test]
fn a_line_has_the_results_of_a_volley() {
    let aims = ["H7", "A1", "A2"].map(|cell| cell.parse::<Cell>().unwrap());
    for line in [
        "miss hit sunk destroyer",
        "m h s dest",
        "h 7 m, A1: hit; A2 hit and sunk the destroyer!",
        "miss, hit, A2 sunk",
    ] {
        let mut list = list("");
        list.push(line, &aims).unwrap();
        assert_eq!(spelt_out(&list), "H7 miss, A1 hit, A2 sunk destroyer", "{line}");
    }
    let mut unchanged = list("");
    let error = unchanged.push("m m m m", &aims).unwrap_err();
    assert_eq!(error.to_string(), "that is more results than the 3 shots that await one");
    assert_eq!(unchanged, list(""));
}

#[test]
fn a_list_keeps_its_coordinates_in_its_text_and_its_errors() {
    let read = |text| ReportList::parse_in(&Rules::classic(), text, Coordinates::Russian).unwrap();
    let russian = read("ж2 мимо");
    assert_eq!(spelt_out(&russian), "B7 miss");
    assert_eq!(spelt_out(&list(&russian.to_string())), "B7 miss");
    assert_eq!(spelt_out(&read("Ж2 miss\nЖ2 hit")), "line 2: Ж2 has already been fired at");
}
