use battleship_core::session::{Event, HintError, Move, MoveError, Seat, Session, Setup, Stage};
use battleship_core::{Coin, Ending, FillError, Player, Preset};

use crate::{after, against, cell, finished, step};

#[test]
fn every_preset_is_played_out_and_no_hidden_fleet_is_ever_on_show() {
    for (preset, opponent) in Preset::ALL.iter().flat_map(|it| [(it, "person"), (it, "easy")]) {
        let mut session = against(opponent, preset.name());
        while session.stage() != Stage::Over {
            let is_open = |&owner: &Player| !session.chart(owner).is_covered();
            let open: Vec<Player> = Player::ALL.into_iter().filter(is_open).collect();
            match session.stage() {
                Stage::Placing(player) | Stage::Aiming(player) => assert_eq!(open, [player]),
                Stage::ComputerTurn => assert_eq!(open, [Player::One]),
                Stage::Toss if opponent == "easy" => assert_eq!(open, [Player::One]),
                _ => assert_eq!(open, []),
            }
            assert!(step(&mut session));
        }
        assert!(!session.chart(Player::Two).is_covered());
    }
}

#[test]
fn a_move_out_of_its_stage_says_what_is_awaited_and_changes_nothing() {
    let refusal = |mut session: Session| {
        let before = (session.record(), session.stage());
        let error = session.play(Move::Fire(vec![cell("J10")])).unwrap_err();
        assert_eq!((session.record(), session.stage()), before);
        error
    };
    assert_eq!(refusal(against("person", "classic")), MoveError::AwaitsHandOver(Player::One));
    assert_eq!(refusal(against("hunt", "classic")), MoveError::AwaitsShip("carrier".into()));
    assert_eq!(refusal(after(2, against("hunt", "skirmish"))), MoveError::AwaitsCall);
    assert_eq!(refusal(after(3, against("hunt", "classic"))), MoveError::AwaitsComputer);
    assert_eq!(refusal(finished(against("hunt", "classic"))).to_string(), "the game is over");
    assert!(after(2, against("hunt", "classic")).play(Move::Call(Coin::Heads)).is_err());
}

#[test]
fn the_person_at_the_screen_resigns_at_any_stage() {
    for steps in 0..6 {
        let mut session = after(steps, against("hunt", "skirmish"));
        assert_eq!(session.play(Move::Resign), Ok(Some(Event::Conceded(Player::One))));
        assert_eq!(
            (session.stage(), session.game().ending()),
            (Stage::Over, Some(Ending::Resigned))
        );
        session.rematch().unwrap();
        assert_eq!(session.stage(), Stage::Placing(Player::One));
    }
    let mut second_placing = after(4, against("person", "classic"));
    second_placing.play(Move::Resign).unwrap();
    assert_eq!(second_placing.game().winner(), Some(Player::One));
}

#[test]
fn a_fleet_that_does_not_fit_is_refused_at_once() {
    let rules = "board=6x6 fleet=4,4,4,4,4,4,4,4,4".parse().unwrap();
    let refusal = Session::new(rules, Setup::new().against(Seat::Person), 1).unwrap_err();
    assert_eq!(refusal, FillError::Impossible.into());
}

#[test]
fn a_hint_is_given_only_for_a_shot_and_only_if_hints_are_on() {
    let rules = "board=4x1 fleet=3";
    assert_eq!(against("hunt", rules).hint(), Err(HintError::NoShotToChoose));
    assert_eq!(after(2, against("hunt", rules)).hint().unwrap().best(), Some(cell("A2")));
    let without = Session::new(rules.parse().unwrap(), Setup::new().hints(false), 1).unwrap();
    let resumed = Session::resume(&after(2, without).record(), Setup::new(), 0).unwrap();
    assert_eq!((resumed.has_hints(), resumed.hint()), (false, Err(HintError::TurnedOff)));
    assert!(against("hunt", rules).has_hints());
}
