//! Every path that 0.1.1 had at the root, and the names that have had a second one since.

#[expect(unused_imports, reason = "the test is that they resolve")]
mod root_of_0_1_1 {
    #[cfg(feature = "proptest")]
    use battleship_core::testing;
    use battleship_core::{
        Adaptive, Admiral, Analysis, AnalysisError, Balanced, Board, Bot, ByPlayer, Cell, CellSet,
        Cells, Coin, ConcedeError, Coordinates, Debrief, Density, Dice, Direction, Edges, Effect,
        Ending, Evasive, Exact, Excerpt, FillError, FireError, First, Fit, Game, GuessError, Hunt,
        Layout, LayoutCount, LayoutSampler, Learner, Level, Memory, MemoryError, NamedReport,
        Novice, Parity, ParseCellError, ParseLayoutError, ParseReportError, Perspective, Phase,
        PlaceError, Placer, PlacerKind, Player, Position, PositionError, Preset, Quadrants, Random,
        Record, RecordError, RecordProblem, Report, ReportError, ReportList, ReportListError,
        Reveal, RuleKey, Rules, RulesBuilder, RulesError, Scoring, Ship, ShipId, ShipStatus,
        Shooter, ShooterKind, Shot, Spaced, Spectator, Spy, StartError, Turns, Uniform,
        UnknownName, View, arena, review, session, tuning,
    };
}

use battleship_core::{Game, Player, Rules, analysis, arena, strategy};

#[test]
fn an_old_path_names_the_same_type_as_the_new() {
    use std::any::TypeId;

    assert_eq!(TypeId::of::<battleship_core::Bot>(), TypeId::of::<strategy::Bot>());
    assert_eq!(TypeId::of::<battleship_core::Analysis>(), TypeId::of::<analysis::Analysis>());
    assert_eq!(TypeId::of::<arena::Part>(), TypeId::of::<arena::BatchTally>());
}

#[test]
fn a_bot_learns_the_same_under_either_name() {
    let mut game = Game::random(Rules::classic(), 7).unwrap();
    game.resign(Player::Two).unwrap();
    let mut old: strategy::Bot = "expert".parse().unwrap();
    let mut new: strategy::Bot = "expert".parse().unwrap();
    old.review(&game, Player::One);
    new.learn_from(&game, Player::One);
    assert_eq!(old.memory().map(strategy::Memory::len), Some(1));
    assert_eq!(old.memory(), new.memory());
}
