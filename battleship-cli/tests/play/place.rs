use battleship_core::{Layout, Preset};

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn prints_legal_layouts_for_every_preset() {
    for preset in Preset::ALL {
        let output = Sandbox::new().run(&["place", "--rules", preset.name(), "--count", "3"], "");
        let legal = output.lines().filter(|line| Layout::parse(&preset.rules(), line).is_ok());
        assert_eq!(legal.count(), 3, "{output}");
    }
}

#[test]
fn the_seed_that_it_shows_repeats_the_run() {
    let sandbox = Sandbox::new();
    let first = sandbox.command(&["place", "--count", "2"]).output().unwrap();
    let remark = String::from_utf8(first.stderr).unwrap();
    let seed = remark.trim().strip_prefix("seed ").unwrap();
    assert_eq!(
        sandbox.run(&["place", "--count", "2", "--seed", seed], "").as_bytes(),
        first.stdout
    );
}

#[test]
fn impossible_fleets_and_unknown_placers_are_refused_with_the_reason() {
    let refusal = |args: &[&str]| Sandbox::new().refusal(&[&["place"], args].concat(), "");
    assert_has(&refusal(&["--rules", "board=2x2 fleet=2,2,2"]), "does not fit");
    assert_has(&refusal(&["--rules", "board=3x3 fleet=5"]), "can't have length 5");
    assert_has(&refusal(&["--placer", "unifrom"]), "did you mean `uniform`?");
}
