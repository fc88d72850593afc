use battleship_core::review::{Review, Reviewer, ShotReview};
use battleship_core::{Game, Player};

fn solo(rules: &str, fleet: &str, shots: &str) -> Game {
    let shots = shots.replace(' ', "\n");
    format!("battleship 1\nrules classic players=1 {rules}\nfleet 2 {fleet}\n{shots}")
        .parse()
        .unwrap()
}

/// Each shot's cell, chance, best cell, best chance and grade.
fn verdicts(game: &Game) -> Vec<String> {
    let verdict = |it: &ShotReview| {
        let (cell, best) = (it.report().cell(), it.best());
        format!("{cell} {:.2} {best} {:.2} {}", it.chance(), it.best_chance(), it.grade())
    };
    Review::of(game).shots().iter().map(verdict).collect()
}

/// A ship of 5 lies in a row of 9 in five ways, which cover its cells 1, 2, 3, 4, 5, 4... times.
const ROW: &str = "board=9x1 fleet=5";

#[test]
fn a_grade_goes_by_the_share_of_the_best_chance() {
    let first = |cell| verdicts(&solo(ROW, "A1-A5", cell)).remove(0);
    assert_eq!(first("A5"), "A5 1.00 A5 1.00 good");
    assert_eq!(first("A7"), "A7 0.60 A5 1.00 good");
    assert_eq!(first("A2"), "A2 0.40 A5 1.00 weak");
    assert_eq!(first("A1"), "A1 0.20 A5 1.00 poor");
    let half = verdicts(&solo("board=3x1 fleet=2", "A1-A2", "A1"));
    assert_eq!(half, ["A1 0.50 A2 1.00 good"]);
}

#[test]
fn where_the_ship_lay_changes_the_luck_and_not_the_accuracy() {
    let figures = |fleet| {
        let review = Review::of(&solo(ROW, fleet, "A1"));
        review.players().map(|it| (it.player(), it.accuracy(), it.luck())).collect::<Vec<_>>()
    };
    assert_eq!(figures("A1-A5"), [(Player::One, 0.2, 0.8)]);
    assert_eq!(figures("A5-A9"), [(Player::One, 0.2, -0.2)]);
}

#[test]
fn a_shot_at_proven_water_is_wasted_and_is_the_worst() {
    let game = solo(ROW, "A5-A9", "A1 A4 A2 A5");
    let expected = [
        "A1 0.20 A5 1.00 poor",
        "A4 0.75 A5 1.00 good",
        "A2 0.00 A5 1.00 wasted",
        "A5 1.00 A5 1.00 good",
    ];
    assert_eq!(verdicts(&game), expected);
    let review = Review::of(&game);
    let worst = review.player(Player::One).unwrap().worst();
    assert_eq!(worst.iter().map(|shot| shot.index()).collect::<Vec<_>>(), [2, 0]);
}

#[test]
fn water_that_only_the_count_proves_is_wasted_too() {
    // Either ship could lie on A3, but then the other would have no room.
    let apart = solo("board=5x1 fleet=2,2 touching=no", "A1-A2 A4-A5", "A3");
    assert_eq!(verdicts(&apart), ["A3 0.00 A1 1.00 wasted"]);
}

#[test]
fn a_volley_is_judged_by_what_was_known_before_it() {
    let called = |rules| verdicts(&solo(&format!("{ROW} {rules}"), "A5-A9", "A5 A4 A3 A2"));
    let expected = [
        "A5 1.00 A5 1.00 good",
        "A4 0.80 A4 0.80 good",
        "A3 0.60 A6 0.80 good",
        "A2 0.00 A6 1.00 wasted",
    ];
    assert_eq!(called("turn=shots:3 volley=yes"), expected);
    assert_eq!(called("turn=shots:3")[2], "A3 0.00 A6 1.00 wasted");

    let game = solo(&format!("{ROW} turn=shots:3 volley=yes"), "A5-A9", "A2 A1 A5 A6");
    let known: Vec<_> = Reviewer::new(&game).map(|shot| shot.reports_known()).collect();
    assert_eq!(known, [0, 0, 0, 3]);
    assert_eq!(verdicts(&game)[..2], ["A2 0.40 A5 1.00 good", "A1 0.20 A5 1.00 weak"]);
}

#[test]
fn a_game_is_reviewed_however_far_it_came() {
    let mut game = solo(ROW, "A1-A5", "A1 A2");
    let unfinished = Review::of(&game);
    game.resign(Player::One).unwrap();
    assert_eq!((Review::of(&game), unfinished.shots().len()), (unfinished, 2));

    let mut unplaced = Game::new(game.rules().clone(), 0);
    unplaced.forfeit(Player::Two).unwrap();
    assert_eq!(Review::of(&unplaced).players().count(), 0);
}

#[cfg(feature = "serde")]
#[test]
fn json_lists_those_who_fired() {
    let expected = serde_json::json!({"players": [{
        "player": 1, "accuracy": 0.2, "luck": 0.8, "worst": [1],
        "shots": [{
            "cell": "A1", "chance": 0.2, "best": "A5", "best_chance": 1.0, "grade": "poor",
            "number": 1, "result": "hit", "margin": 0.0,
        }],
    }]});
    assert_eq!(serde_json::json!(Review::of(&solo(ROW, "A1-A5", "A1"))), expected);
}
