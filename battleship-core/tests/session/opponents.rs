use std::sync::{Arc, Mutex};

use battleship_core::arena::{Contender, Forfeit};
use battleship_core::session::{Seat, Session, Setup, SetupError, describe};
use battleship_core::{Cell, Layout, Level, Player, Preset, Rules, View};

use crate::{after, against, finished};

#[test]
fn only_the_middle_levels_of_skirmish_peek_and_each_says_so() {
    for (&level, preset) in
        Level::ALL.iter().flat_map(|it| [(it, Preset::Classic), (it, Preset::Skirmish)])
    {
        let is_spy = preset == Preset::Skirmish
            && matches!(level, Level::Easy | Level::Medium | Level::Hard);
        let (words, peeks) = describe(level.name(), preset).unwrap();
        let session = against(level.name(), preset.name());
        assert_eq!([peeks, session.opponent().unwrap().peeks()], [is_spy; 2]);
        assert_eq!(words == level.description(), !is_spy);
    }
}

#[test]
fn a_skirmish_fleet_lies_in_quadrants_unless_it_has_a_placer_of_its_own() {
    for (opponent, rules, in_quadrants) in [
        ("hunt", "skirmish", true),
        ("hunt", "skirmish board=12x12", true),
        ("hunt", "classic", false),
        ("hunt+uniform", "skirmish", false),
        ("expert", "skirmish", false),
    ] {
        let record = against(opponent, rules).record();
        let noted = record.note("opponent").unwrap();
        assert_eq!(noted.ends_with("+quadrants"), in_quadrants, "{noted} under {rules}");
    }
}

#[test]
fn the_preset_is_known_from_the_rules_or_from_the_setup() {
    let preset =
        |rules: &str, setup| Session::new(rules.parse().unwrap(), setup, 1).unwrap().preset();
    assert_eq!(preset("classic board=8x8", Setup::new()), Some(Preset::Classic));
    assert_eq!(preset("classic fleet=2", Setup::new()), None);
    assert_eq!(
        preset("classic fleet=2", Setup::new().based_on(Preset::Classic)),
        Some(Preset::Classic)
    );
}

#[test]
fn players_have_their_usual_names_until_renamed() {
    let names = |session: &Session| Player::ALL.map(|player| session.names()[player].clone());
    assert_eq!(names(&against("person", "classic")), ["Player 1", "Player 2"]);
    let mut session = against("hunt", "classic");
    assert_eq!(names(&session), ["Captain", "Computer"]);
    session.rename(Player::Two, "Deep Sea");
    let resumed = Session::resume(&session.record(), Setup::new(), 0).unwrap();
    assert_eq!(names(&resumed), ["Captain", "Deep Sea"]);
}

/// Fires at A1 every time, and logs what it is asked.
#[derive(Clone, Default)]
struct Stubborn(Arc<Mutex<Vec<String>>>);

impl Stubborn {
    fn setup(&self) -> Setup {
        Setup::new().against(Seat::Outside(Box::new(self.clone())))
    }

    fn log(&self, question: &str) {
        self.0.lock().unwrap().push(question.into());
    }
}

impl Contender for Stubborn {
    fn begin_match(&mut self, _: &Rules, _: u64) {}

    fn begin_game(&mut self) -> Result<(), Forfeit> {
        Ok(())
    }

    fn hide_fleet(&mut self, _: &Rules) -> Result<Layout, Forfeit> {
        self.log("hide");
        Ok("J1-J2".parse().unwrap())
    }

    fn aim(&mut self, own: &View, _: &View) -> Result<Cell, Forfeit> {
        self.log(&format!("aim after {}", own.reports().len()));
        Ok(Cell::A1)
    }
}

#[test]
fn a_computer_that_fouls_forfeits_and_the_record_says_why() {
    let setup = || Stubborn::default().setup();
    let record = finished(Session::new("fleet=2".parse().unwrap(), setup(), 1).unwrap()).record();
    assert!(record.to_string().ends_with("forfeit 2\n"));
    assert_eq!(Session::resume(&record, Setup::new(), 0).unwrap_err(), SetupError::NeedsOutsideBot);
    let resumed = Session::resume(&record, setup(), 0).unwrap();
    assert_eq!(resumed.forfeit(), Some("illegal shot: A1 has already been fired at"));

    let misplaced = Session::new(Rules::classic(), setup(), 1);
    assert!(matches!(misplaced, Err(SetupError::ComputerFleet(_))));
}

#[test]
fn an_outside_player_that_joins_a_saved_game_is_asked_everything_again() {
    let record = after(7, against("hunt", "fleet=2")).record();
    let joining = Stubborn::default();
    let resumed = Session::resume(&record, joining.setup(), 0).unwrap();
    assert_eq!(resumed.game(), record.game());
    assert_eq!(*joining.0.lock().unwrap(), ["hide", "aim after 0", "aim after 1"]);
}
