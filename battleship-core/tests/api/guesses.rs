use battleship_core::{
    Dice, Game, GuessError, LayoutSampler, PlaceError, Player, Preset, Random, Rules, Shooter,
};

fn game(rules: &str, shots: &str) -> Game {
    let rules = format!("rules classic board=4x3 fleet=sloop:2,skiff:1 {rules}");
    let shots = shots.replace(' ', "\n");
    format!("battleship 1\n{rules}\nfleet 1 A1-A2 C4\nfleet 2 A1-A2 C4\n{shots}").parse().unwrap()
}

#[test]
fn the_true_fleet_gives_the_true_game_and_a_sampled_one_the_same_reports() {
    let tossed = ["salvo first=toss", "streak first=toss", "standard first=2 reveal=none"];
    let names = Preset::ALL.iter().map(|preset| preset.name()).chain(tossed);
    for (name, seed) in names.flat_map(|name| (0..4).map(move |seed| (name, seed))) {
        let mut real = Game::random(name.parse().unwrap(), seed).unwrap();
        while let Some(player) = real.turn() {
            real.fire(player, Random::new(seed).shoot(real.view(player)).unwrap()).unwrap();
            let seen = real.perspective(player);
            let truth = real.layout(player.opponent()).unwrap();
            assert_eq!(Game::from_perspective(&seen, &truth).as_ref(), Ok(&real));

            if real.history().len() == 30 {
                let guess = LayoutSampler::new(seen.view()).unwrap().sample(&mut Dice::new(seed));
                let solo = Game::from_view(seen.view(), &guess).unwrap();
                assert_eq!(solo.view(Player::One).reports(), seen.view().reports());
                assert_eq!((solo.turn(), solo.score(Player::One)), (Some(Player::One), None));
                let whole = Game::from_perspective(&seen, &guess).unwrap();
                assert_eq!(whole.layout(player.opponent()), Some(guess));
            }
        }
    }
}

#[test]
fn a_wrong_guess_is_refused_with_the_first_report_against_it() {
    let seen = game("", "B1 B1 A1 B2 C4").perspective(Player::One);
    let guess = "A2-A3 C3".parse().unwrap();
    for refusal in [Game::from_view(seen.view(), &guess), Game::from_perspective(&seen, &guess)] {
        assert_eq!(refusal, Err(GuessError::Contradicts("A1 hit".parse().unwrap())));
    }
    assert_eq!(
        Game::from_perspective(&seen, &"A1-A2".parse().unwrap()),
        Err(GuessError::Illegal(PlaceError::ShipCount { expected: 2, found: 1 }))
    );
}

#[test]
fn a_guess_must_explain_the_length_of_a_salvo() {
    // The skiff has sunk unannounced, which leaves player 2 one shot and not two.
    let seen = game("turn=salvo reveal=none", "C4 B1").perspective(Player::One);
    let guess = "C3-C4 A1".parse().unwrap();
    assert!(Game::from_view(seen.view(), &guess).is_ok());
    assert_eq!(Game::from_perspective(&seen, &guess), Err(GuessError::OtherCourse));
}

#[test]
fn there_is_no_game_to_guess_at_before_play_starts() {
    let guess = Game::random(Rules::classic(), 1).unwrap().layout(Player::Two).unwrap();
    let [mut ready, mut abandoned] = [1, 2].map(|seed| Game::new(Rules::classic(), seed));
    for player in Player::ALL {
        ready.place_fleet(player, &guess).unwrap();
    }
    abandoned.resign(Player::Two).unwrap();
    for seen in [ready, abandoned].map(|game| game.perspective(Player::One)) {
        assert_eq!(Game::from_perspective(&seen, &guess), Err(GuessError::NotStarted));
    }
}
