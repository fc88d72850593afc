//! Every public type can cross threads, which is checked as this compiles.

macro_rules! assert_send_and_sync {
    ($($name:ty),+ $(,)?) => {
        const _: () = {
            const fn is_send_and_sync<T: Send + Sync>() {}
            $(is_send_and_sync::<$name>();)+
        };
    };
}

/// Such an error goes into a `Box<dyn Error + Send + Sync>`, and so into `anyhow`.
macro_rules! assert_errors {
    ($($name:ty),+ $(,)?) => {
        const _: () = {
            const fn is_error<T: std::error::Error + Send + Sync + 'static>() {}
            $(is_error::<$name>();)+
        };
    };
}

mod root {
    use battleship_core::*;

    assert_send_and_sync! {
        Board, ByPlayer<Cell>, Cell, CellSet, Cells, Dice, Direction, Excerpt, Layout, Player,
        Position, Ship, ShipId, ShipStatus,
        First, Preset, Reveal, Rules, RulesBuilder, Scoring, Turns,
        Coin, Effect, Ending, Fit, Game, NamedReport, Perspective, Phase, Record, Report, Shot, Spectator, View, Level, RuleKey,
        Analysis, LayoutCount, LayoutSampler, ReportList,
        Bot, Debrief<'_>, Spy, ShooterKind, PlacerKind, Box<dyn Shooter>, Box<dyn Placer>,
        Admiral, Density, Exact, Hunt, Parity, Random, Edges, Evasive, Quadrants, Spaced, Uniform,
    }
    assert_errors! {
        AnalysisError, ConcedeError, FillError, FireError, GuessError, ParseCellError, ParseLayoutError,
        ParseReportError, PlaceError, PositionError, RecordError, RecordProblem, ReportError,
        ReportListError, RulesError, StartError, UnknownName,
    }
}

mod arena {
    use battleship_core::arena::*;

    assert_send_and_sync! {
        Bench, BenchTally, Bout, Contest, Duel, DuelTally, Entrant, Estimate, Fleets, Foul, Fouls,
        Outcome, PairTally, Part, Referee<'_>, Results, Schedule, Shard, ShotTally, Sprt, Standing,
        Tally, Timing, Verdict, Checkpoint, Plan, Task,
    }
    assert_errors!(CheckpointError, ContestError, FleetsError, Forfeit, ScheduleError, TallyError);
}

mod session {
    use battleship_core::session::*;

    assert_send_and_sync!(Chart<'_>, Event, Mark, Move, Part, Stage);
    assert_errors!(HintError, MoveError, SetupError);

    // A player from outside may hold a channel's receiving end, which is not `Sync`.
    const _: () = {
        const fn is_send<T: Send>() {}
        is_send::<Session>();
    };
}

#[cfg(feature = "proptest")]
mod testing {
    use battleship_core::testing::*;

    assert_send_and_sync!(Action, Conformance, Script);
    assert_errors!(Failure, Refusal);
}
