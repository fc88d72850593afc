use battleship_core::Player;
use battleship_core::session::{Move, Replay, Stage};

use crate::{after, against, finished};

#[test]
fn a_reviewed_shot_is_shown_with_just_what_its_player_knew() {
    for rules in
        ["turn=single", "turn=streak", "turn=salvo volley=yes", "volley=yes turn=shots:3 players=1"]
    {
        let session = finished(against("hunt", &format!("classic board=5x5 fleet=3,2,2 {rules}")));
        let replay = Replay::new(&session.record());
        for shot in replay.reviewer() {
            let player = shot.player();
            let known = replay.known_at(shot.index()).unwrap();
            assert_eq!(known.view(player).reports().len(), shot.reports_known(), "{rules}");
            assert_eq!((known.viewer(), known.stage()), (player, Stage::Aiming(player)));
            assert!(known.chart(player.opponent()).is_covered());
            let fired = replay.after(shot.index() + 1).view(player).reports().len();
            assert_eq!(shot.own_number(), fired);
        }
        assert_eq!(replay.known_at(replay.shots()), None);
    }
}

#[test]
fn a_resignation_comes_only_after_the_last_shot() {
    let mut session = after(6, against("hunt", "classic"));
    session.rename(Player::One, "Ada");
    session.play(Move::Resign).unwrap();
    let replay = Replay::new(&session.record());
    assert_eq!(replay.shots(), 4);
    assert_eq!(replay.after(3).verdict(), None);
    assert_eq!(replay.end().verdict().unwrap(), "Ada resigns, and Computer wins.");
    assert_eq!(replay.after(99), replay.end());
    assert!(replay.after(0).charts().iter().all(|chart| !chart.is_covered()));
}
