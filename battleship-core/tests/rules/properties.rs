use std::hash::{BuildHasher, RandomState};

use battleship_core::testing::{Action, Refusal, games, layouts, rules, rules_within, scripts};
use battleship_core::{
    Board, ByPlayer, Cell, Dice, Ending, FillError, FireError, Game, Layout, PlaceError, Player,
    Record, Report, Rules, ShipStatus, StartError, Turns, View,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::model::{Model, Refused};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    let failure_persistence = None;
    ProptestConfig { cases, rng_seed, failure_persistence, ..ProptestConfig::default() }
}

fn reason(refusal: Refusal) -> Refused {
    match refusal {
        Refusal::Fill(FillError::Refused(error)) => reason(error.into()),
        Refusal::Place(PlaceError::AlreadyStarted | PlaceError::GameOver)
        | Refusal::Concede(_)
        | Refusal::Start(StartError::AlreadyStarted | StartError::GameOver)
        | Refusal::Fire(FireError::NotStarted | FireError::GameOver) => Refused::WrongPhase,
        Refusal::Place(PlaceError::OffBoard { .. }) | Refusal::Fire(FireError::OffBoard { .. }) => {
            Refused::OffBoard
        }
        Refusal::Place(PlaceError::NoFleet(_)) => Refused::NoFleet,
        Refusal::Place(PlaceError::NoSuchShip(_)) => Refused::NoSuchShip,
        Refusal::Place(PlaceError::WrongLength { .. }) => Refused::WrongLength,
        Refusal::Place(PlaceError::Overlap { .. }) => Refused::Overlap,
        Refusal::Place(PlaceError::Touching { .. }) => Refused::Touching,
        Refusal::Start(StartError::Unplaced { .. }) => Refused::Unplaced,
        Refusal::Fire(FireError::OutOfTurn(_)) => Refused::OutOfTurn,
        Refusal::Fire(FireError::AlreadyTried(_)) => Refused::AlreadyTried,
        Refusal::NothingToUndo => Refused::NothingToUndo,
        Refusal::NothingToReopen => Refused::NothingToReopen,
        other => panic!("the model has no such refusal: {other}"),
    }
}

/// Does in the model what `game` has just done. Only chance is copied from the game.
fn follow(model: &mut Model, action: Action, game: &Game) -> Result<Option<Report>, Refused> {
    match action {
        Action::Place(player, ship, position) => model.place(player, ship, position)?,
        Action::Remove(player, ship) => model.remove(player, ship)?,
        Action::PlaceRandomly(player) => {
            model.may_place(player)?;
            for ship in game.rules().ships().iter().map(battleship_core::Ship::id) {
                if model.cells_not_hit(player, ship) == 0 {
                    model.place(player, ship, game.position(player, ship).unwrap())?;
                }
            }
        }
        Action::Start(_) => model.start(game.first_to_fire().unwrap_or(Player::One))?,
        Action::Fire(player, cell) => return model.fire(player, cell).map(Some),
        Action::Undo => return model.undo().map(Some),
        Action::Resign(player) => model.concede(player, Ending::Resigned)?,
        Action::Forfeit(player) => model.concede(player, Ending::Forfeit)?,
        Action::Reopen => model.reopen()?,
        other => panic!("the model has no such action: {other:?}"),
    }
    Ok(None)
}

fn assert_agree(game: &Game, model: &Model) {
    assert_eq!((game.turn(), game.shots_left()), (model.turn, model.shots_left));
    assert_eq!(game.winner().zip(game.ending()), model.result);
    assert!(game.history().map(|it| (it.player(), it.report())).eq(model.history.iter().copied()));
    let cells = game.rules().board().cells();
    let legal_shots = game.legal_shots();
    assert_eq!(legal_shots, cells.iter().filter(|&cell| model.may_fire_at(cell)).collect());
    for player in Player::ALL {
        assert_eq!(game.score(player), model.points(player));
        assert!(cells.iter().all(|cell| game.ship_at(player, cell) == model.ship_at(player, cell)));
        for (ship, status) in game.status(player).filter(|_| game.first_to_fire().is_some()) {
            match model.cells_not_hit(player, ship.id()) {
                0 => assert_eq!(status, ShipStatus::Sunk),
                cells => assert_eq!(status, ShipStatus::Remaining(cells)),
            }
        }
    }
}

/// The rules that `fire_planned` has a short way for, as often as all others together.
fn rules_often_alternating() -> impl Strategy<Value = Rules> {
    let alternating = |rules: Rules| rules.with("turn=single score=off players=2").unwrap();
    prop_oneof![rules(), rules().prop_map(alternating)]
}

/// Some or all of the untried cells in a random order, now and then with an illegal one.
fn plan(view: &View, dice: &mut Dice) -> Vec<Cell> {
    let mut cells: Vec<Cell> = view.untried().iter().collect();
    dice.shuffle(&mut cells);
    if dice.below(3) == 0 {
        cells.truncate(dice.below(cells.len()));
    }
    if dice.below(3) == 0 {
        let boards = [view.rules().board(), Board::new(26, 26).unwrap()];
        let board = dice.pick(boards).unwrap();
        cells.insert(dice.below(cells.len()), dice.pick(board.cells()).unwrap());
    }
    cells
}

/// `game` before its first shot, with every ship of `owner`'s that was never hit moved if it can be.
fn with_unseen_ships_moved(game: &Game, owner: Player, dice: &mut Dice) -> Game {
    let rules = game.rules();
    let untried = game.view(owner.opponent()).untried();
    let is_unseen = |at: battleship_core::Position| at.cells().all(|cell| untried.contains(cell));
    let mut positions = game.layout(owner).unwrap().positions().to_vec();
    for index in 0..positions.len() {
        let mut moved = positions.clone();
        moved[index] = dice.pick(rules.board().positions(moved[index].length())).unwrap();
        if is_unseen(positions[index])
            && is_unseen(moved[index])
            && Layout::new(rules, &moved).is_ok()
        {
            positions = moved;
        }
    }
    let mut twin = Game::new(rules.clone(), 0);
    twin.place_fleet(owner, &Layout::new(rules, &positions).unwrap()).unwrap();
    if let Some(layout) = game.layout(owner.opponent()) {
        twin.place_fleet(owner.opponent(), &layout).unwrap();
    }
    let started = [battleship_core::Coin::Heads, battleship_core::Coin::Tails].map(|call| {
        let mut twin = twin.clone();
        twin.start_calling(call).map(|_| twin).unwrap()
    });
    started.into_iter().find(|twin| twin.first_to_fire() == game.first_to_fire()).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_game_agrees_with_the_model_and_a_refusal_changes_nothing(script in scripts(rules_often_alternating())) {
        let mut game = script.new_game();
        let mut model = Model::new(game.rules());
        for &action in script.actions() {
            let before = game.clone();
            let outcome = action.apply(&mut game);
            prop_assert!(outcome.is_ok() || game == before, "{action:?} changed the game");
            if !matches!(outcome, Err(Refusal::Fill(FillError::Impossible | FillError::GaveUp))) {
                prop_assert_eq!(outcome.map_err(reason), follow(&mut model, action, &game));
            }
            assert_agree(&game, &model);
        }
    }

    #[test]
    fn volleys_agree_with_the_model(script in scripts(rules_within(8, 5)), seed: u64) {
        let mut game = script.new_game();
        let dice = &mut Dice::new(seed);
        let mut model = Model::new(game.rules());
        for &action in script.actions() {
            if let Action::Fire(player, _) = action && dice.below(2) == 0 {
                let mut cells = plan(game.view(player), dice);
                cells.truncate(game.volley_size() + usize::from(dice.below(8) == 0));
                let landed = game.fire_volley(player, &cells).ok();
                prop_assert_eq!(landed, model.fire_volley(player, &cells));
            } else if action.apply(&mut game).is_ok() {
                follow(&mut model, action, &game).unwrap();
            }
            assert_agree(&game, &model);
            prop_assert_eq!(game.perspective(Player::One).volley_size(), game.volley_size());
        }
    }

    #[test]
    fn undo_restores_the_game_and_its_hash(end in games(rules_often_alternating())) {
        let mut game = end.clone();
        let hasher = RandomState::new();
        while game.undo().is_some() {}
        for shot in end.history() {
            let before = game.clone();
            game.fire(shot.player(), shot.report().cell())?;
            let mut undone = game.clone();
            prop_assert_eq!(undone.undo(), Some(shot));
            prop_assert_eq!(hasher.hash_one(&undone), hasher.hash_one(&before));
            prop_assert_eq!(&undone, &before);
            prop_assert_ne!(&game, &before);
        }
        prop_assert_eq!(game, end);
    }

    #[test]
    fn planned_shots_equal_single_ones(start in games(rules_often_alternating()), kept in 0..40_usize, seed: u64) {
        let mut planned = start;
        let dice = &mut Dice::new(seed);
        while planned.history().len() > kept {
            planned.undo();
        }
        for _ in 0..8 {
            let plans = ByPlayer::from_fn(|player| plan(planned.view(player), dice));
            let mut at_once = planned.clone();
            let mut singly = planned.clone();
            let mut cells = ByPlayer::from_fn(|player| plans[player].iter());
            let mut outcome = Ok(());
            while let (Ok(()), Some(player)) = (outcome, singly.turn())
                && let Some(&cell) = cells[player].next()
            {
                outcome = singly.fire(player, cell).map(drop);
            }
            prop_assert_eq!(at_once.fire_planned(ByPlayer::from_fn(|it| &*plans[it])), outcome);
            prop_assert_eq!(at_once, singly);
        }
    }

    #[test]
    fn a_record_reads_back_in_any_phase(script in scripts(rules()), key in any::<String>(), text in "(?s).*") {
        let mut record = Record::new(script.play());
        record.set_note(&key, text);
        prop_assert_eq!(&record.to_string().parse::<Record>()?, &record);
        let untidy = record.game().to_string().to_uppercase().replace('\n', "\t# so\r\n\r\n");
        prop_assert_eq!(&untidy.replace(' ', "\u{A0} ").parse::<Game>()?, record.game());
    }

    #[test]
    fn rules_and_layouts_read_back((rules, layout) in layouts(rules())) {
        prop_assert_eq!(&Rules::classic().with(&rules.to_string())?, &rules);
        prop_assert_eq!(&Layout::parse(&rules, &layout.to_string())?, &layout);
        prop_assert_eq!(layout.to_string().replace(' ', ",").parse::<Layout>()?, layout);
    }

    #[test]
    fn a_view_is_rebuilt_from_its_reports(game in games(rules())) {
        for player in Player::ALL {
            let mut view = View::new(game.rules().clone());
            for report in game.view(player).reports() {
                view.push(Report::parse(game.rules(), &report.named(game.rules()).to_string())?)?;
            }
            prop_assert_eq!(&view, game.view(player));
        }
    }

    #[test]
    fn proven_water_and_wrecks_are_true(game in games(rules())) {
        let view = game.view(Player::One);
        let fleet = game.layout(Player::Two).unwrap();
        prop_assert_eq!(view.proven_water() & (view.untried() - fleet.cells()), view.proven_water());
        let is_sunk = |at: &&battleship_core::Position| at.cells().all(|it| !view.is_untried(it));
        let wrecks = fleet.positions().iter().filter(is_sunk).flat_map(|at| at.cells()).collect();
        prop_assert_eq!(view.wreckage() & wrecks, view.wreckage());
    }

    #[test]
    fn unseen_ships_leave_no_trace(mut game in games(rules_within(12, 8)), seed: u64) {
        if game.winner().is_some() {
            game.undo();
        }
        let mut twin = with_unseen_ships_moved(&game, Player::Two, &mut Dice::new(seed));
        for shot in game.history() {
            twin.fire(shot.player(), shot.report().cell())?;
        }
        let [seen, twin_seen] = [game, twin].map(|game| game.perspective(Player::One));
        prop_assert_eq!(format!("{seen:?}"), format!("{twin_seen:?}"));
        prop_assert_eq!(seen, twin_seen);
    }
}

/// Properties prove little if the generators never reach what they are about.
#[test]
fn scripts_reach_every_refusal_and_ending() {
    let seen = std::cell::RefCell::new(std::collections::BTreeSet::new());
    proptest!(seeded(300), |(script in scripts(rules()))| {
        let mut game = script.new_game();
        let mut seen = seen.borrow_mut();
        for action in script.actions() {
            match action.apply(&mut game) {
                Ok(_) | Err(Refusal::Fill(_)) => {}
                Err(refusal) => _ = seen.insert(format!("{:?}", reason(refusal))),
            }
            let is_salvo = game.rules().turns() == Turns::Salvo;
            seen.extend(game.ending().map(|ending| format!("{ending} {is_salvo}")));
        }
    });
    assert_eq!(seen.borrow().len(), 12 + 8, "{seen:?}");
}

#[test]
fn generated_rules_reach_every_kind_of_turn_and_report() {
    let seen = std::cell::RefCell::new(std::collections::BTreeSet::new());
    proptest!(seeded(400), |(rules in rules())| {
        let turns = rules.turns().to_string().replace(|c: char| c.is_ascii_digit(), "");
        let volleys = format!("{turns} {} {}", rules.has_volleys(), rules.is_solo());
        seen.borrow_mut().extend([volleys, rules.reveal().to_string()]);
    });
    // Five kinds of turn, three of them also as volleys, for one player or two; and four reveals.
    assert_eq!(seen.borrow().len(), (5 + 3) * 2 + 4, "{seen:?}");
}
