use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use battleship_core::{Board, Cell, Layout, NamedReport, Position, Preset, Report, Rules, Scoring};

use crate::{assert_says, message, rules};

#[track_caller]
fn assert_all_read_as<T>(written: &str, spellings: &[&str])
where
    T: std::str::FromStr<Err: std::fmt::Debug> + std::fmt::Display,
{
    for spelling in spellings.iter().chain([&written]) {
        assert_eq!(spelling.parse::<T>().unwrap().to_string(), written, "from {spelling:?}");
    }
}

#[test]
fn every_spelling_is_read() {
    assert_all_read_as::<Cell>(
        "B7",
        &["b7", "B-7", "b7.", "(B, 7)", "B 7", "7B", "2 7", "2,7", "\u{FEFF}b\u{A0}07\r\n"],
    );
    assert_all_read_as::<Position>("B3-B7", &["B7-B3", "b3 \u{2013} b7", "B3 B7", "2 3 2 7"]);
    assert_all_read_as::<Position>("Z26", &["z26-Z26", "26 26"]);
    assert_all_read_as::<Layout>("A1-A5 C2-F2 J9", &["a5-a1, f2\u{2013}c2,j9"]);
    assert_all_read_as::<NamedReport>("B7 sunk cruiser", &["b 7\tSUNK Cruiser"]);
    assert_all_read_as::<NamedReport>("B7 hit hit", &["2,7 Hit HIT"]);
    assert_all_read_as::<Board>("7x4", &["7X4", "7 \u{D7} 4"]);
}

#[test]
fn text_that_is_not_a_cell_gets_its_cause() {
    for text in ["", "a", "AA1", "B7 x", "B--7", "7 up", "S -1 99999999999999999999", "B7.5"] {
        assert_says(text.parse::<Cell>(), "is not a cell");
    }
    assert_says(
        "\u{412}7".parse::<Cell>(),
        "is Cyrillic; write a Latin one, or choose `--coordinates",
    );
    for text in ["A0", "A27", "0 1", "27 1", "1 99999999999999999999"] {
        assert_says(text.parse::<Cell>(), "is off the board");
    }
}

#[test]
fn bad_layouts_and_reports_get_their_causes() {
    assert_says("A1-A5 B1-".parse::<Layout>(), "is not a ship position");
    assert_says("A1-A5 B0-B3".parse::<Layout>(), "`B0-B3` runs off the board");
    assert_says("A1-A5 A3-C3".parse::<Layout>(), "the ship at A3-C3 overlaps the one at A1-A5");
    assert_says("".parse::<Layout>(), "from 1 to 32 ships, not 0");
    assert_says("A1 ".repeat(33).parse::<Layout>(), "not 33");
    let report = |text| Report::parse(&Rules::standard(), text);
    assert_says(report("B7"), "is not a report");
    assert_says(report("B7 miss cruiser"), "is not a report");
    assert_says(report("B7 sunk"), "a sinking names its ship");
    assert_says(report("B7 sunk crusier"), "did you mean `cruiser`?");
    assert_says(report("B7 sunk c"), "could be meant at B7; name one of carrier, cruiser");
    assert_says(report("B7 hit or miss"), "is not a report");
    assert_says(report("B7 hit?"), "is not a report");
    assert_says(report("1 B2 sunk"), "is not a report");
    assert_says(report("BB7 miss"), "`BB7` is not a cell");
    assert_says(report("B7 not hit"), "there is no ship `not`");
    assert_says(report("B7 sunk cruiser or carrier"), "there is no ship");
    assert_says(report("\u{412}7 miss"), "is Cyrillic");
}

#[test]
fn a_report_is_read_as_people_say_it() {
    let cases: [(&str, &str, &[&str]); 9] = [
        ("classic", "B7 miss", &["B7: miss", "B7,miss", "b-7 = Missed.", "3. B7 m", "miss at B7"]),
        ("classic", "B7 hit", &["B7 - hit", "B7-hit!", "B7hit", "B7 -> it's a hit", "- B7 hit it"]),
        ("classic", "B7 sunk carrier", &["B7 sunk aircraft carrier", "B7 hit and sunk carrier"]),
        ("classic", "B7 sunk battleship", &["B7: you sank my battle ship!", "B7 sunk 4"]),
        (
            "classic",
            "B7 sunk destroyer",
            &["B7 sank dest", "B7 sunk patrol boat", "B7 destroyer sunk"],
        ),
        ("hasbro", "B7 sunk patrol-boat", &["B7 sunk Patrol Boat", "B7 s boat", "B7 sunk 2-cell"]),
        ("standard", "B7 hit submarine", &["B7 h s", "B7/hit/sub"]),
        ("russian", "B7 sunk cruiser2", &["B7 sunk cruiser 2"]),
        ("sploosh", "B7 sunk", &["B7 hit, sunk", "B7 убил"]),
    ];
    for (preset, written, spellings) in cases {
        let rules = rules(preset);
        for spelling in spellings {
            let read = Report::parse(&rules, spelling).map(|it| it.named(&rules).to_string());
            assert_eq!(read.as_deref(), Ok(written), "{spelling}");
        }
    }
}

#[test]
fn presets_are_as_the_manual_defines_them() {
    let standard = "board=10x10 fleet=carrier:5,battleship:4,cruiser:3,submarine:3,destroyer:2 \
                    touching=yes reveal=hit turn=single score=100/-1/-2 first=1 players=2";
    assert_eq!(Rules::default().to_string(), standard);
    let meanings = [
        standard,
        "standard players=1",
        "standard turn=salvo",
        "standard turn=streak:5",
        "standard reveal=sunk score=off",
        "classic fleet=carrier:5,battleship:4,cruiser:3,destroyer:2 turn=streak first=toss",
        "classic touching=no turn=streak fleet=battleship:4,cruiser1:3,cruiser2:3,destroyer1:2,\
         destroyer2:2,destroyer3:2,boat1:1,boat2:1,boat3:1,boat4:1",
        "standard turn=salvo volley=yes",
        "standard score=off fleet=carrier:5,battleship:4,destroyer:3,submarine:3,patrol-boat:2",
        "classic board=8x8 fleet=4,3,2 reveal=sinking players=1 score=24/-1/-1",
    ];
    let presets: Vec<_> = Preset::ALL.iter().copied().map(Some).collect();
    assert_eq!(meanings.map(|text| rules(text).preset()), *presets);
    assert_eq!(rules("classic board=9x9").preset(), None);
    assert_eq!(Rules::classic().preset(), Some(Preset::Classic));
}

#[test]
fn rules_hash_by_their_content() {
    let hash = |text| BuildHasherDefault::<DefaultHasher>::new().hash_one(rules(text));
    assert_eq!(hash("solo"), hash("standard players=1"));
    assert_ne!(hash("solo"), hash("standard"));
    assert_ne!(hash("fleet=2"), hash("fleet=3"));
}

#[test]
fn rules_forgive_case_and_spacing() {
    let tidy = rules("classic fleet=ship1:5,ship2:4 score=9/-1/2 turn=streak:3");
    assert_eq!(rules("CLASSIC\tFleet = 5, 4 score=9 / \u{2212}1/ +2 turn =Streak: 3"), tidy);
    let named =
        rules("fleet=\u{41A}\u{430}\u{442}\u{435}\u{440}:2,\u{928}\u{94C}\u{915}\u{93E}:1,a-b_9:1");
    assert_eq!(named.ships()[0].name(), "\u{43A}\u{430}\u{442}\u{435}\u{440}");
    assert_eq!(rules(&named.to_string()), named);
}

#[test]
fn bad_rules_get_their_causes() {
    let cases = [
        ("clasic", "there is no preset `clasic`; did you mean `classic`?"),
        ("classic salvo", "`salvo` is not key=value"),
        ("bord=8x8", "did you mean `board`?"),
        ("zzzzzzzz=1", "choose from board, fleet, touching"),
        ("board=27x1", "board can't be `27x1`"),
        ("board=0x5", "each from 1 to 26"),
        ("fleet=", "fleet can't be ``"),
        ("fleet=0", "the ship1 can't have length 0"),
        ("fleet=258", "can't have length 258"),
        ("fleet=a:2,A:3", "two ships are named a"),
        ("fleet=9lives:2", "`9lives` can't name a ship"),
        ("fleet=a\u{1b}b:2", r"`a\u{1b}b` can't name a ship"),
        ("fleet=abcdefghijklmnopqrstuvwxy:2", "up to 24 letters"),
        ("touching=maybe", "write yes or no"),
        ("reveal=all", "write hit, sunk, sinking or none"),
        ("turn=streak:0", "N from 1 to 65535"),
        ("score=100/-1", "START/HIT/MISS"),
        ("first=3", "write 1, 2 or toss"),
        ("players=3", "write 1 or 2"),
    ];
    for (text, cause) in cases {
        assert_says(text.parse::<Rules>(), cause);
    }
    let fleet = |ships| Rules::standard().to_builder().fleet_of_lengths(ships).build();
    assert_eq!(fleet(vec![1; 32]).unwrap().fleet_cells(), 32);
    for ships in [0, 33, 1000] {
        assert_eq!(message(fleet(vec![1; ships])), "a fleet has from 1 to 32 ships");
    }
}

#[test]
fn points_have_limits() {
    let widest = Scoring::new(1_000_000, -1_000_000, 1_000_000).unwrap();
    assert_eq!([widest.start(), widest.hit(), widest.miss()], [1_000_000, -1_000_000, 1_000_000]);
    for (start, hit, miss) in [(0, 0, 0), (1_000_001, 0, 0), (1, 1_000_001, 0), (1, 0, i32::MIN)] {
        assert_says(Scoring::new(start, hit, miss), "START from 1 to 1000000");
    }
}

#[test]
fn keys_change_the_rules_that_they_are_given_to() {
    assert_eq!(Rules::classic().with("board=8x8"), "classic board=8x8".parse());
}
