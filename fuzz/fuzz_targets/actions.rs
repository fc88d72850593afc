//! A refusal changes nothing, undo restores, planned shots equal single ones, and the state that
//! was kept step by step equals the state that its record rebuilds.
#![no_main]

use arbitrary::Arbitrary;
use battleship_core::{ByPlayer, Cell, Direction, FireError, Game, Player, Position, ShipId};
use battleship_fuzz::AnyRules;

#[derive(Arbitrary, Debug)]
enum Step {
    Place { ship: u8, at: u16, is_down: bool },
    Remove { ship: u8 },
    FillAndStart,
    Fire { at: u16 },
    Plan(Vec<u16>, Vec<u16>),
    Volley(Vec<u16>),
    Undo,
    Concede { is_forfeit: bool },
    Reopen,
}

/// A cell of the board, or of the row below it.
fn cell(game: &Game, at: u16) -> Cell {
    let (at, board) = (usize::from(at), game.rules().board());
    Cell::new(at / board.width() % (board.height() + 1), at % board.width()).unwrap_or(Cell::A1)
}

fn fire_singly(game: &mut Game, plans: ByPlayer<&[Cell]>) -> Result<(), FireError> {
    if game.phase() == battleship_core::Phase::Placement {
        return Err(FireError::NotStarted);
    }
    let mut plans = ByPlayer::from_fn(|player| plans[player].iter());
    while let Some((player, &cell)) = game.turn().and_then(|it| Some((it, plans[it].next()?))) {
        game.fire(player, cell)?;
    }
    Ok(())
}

/// `None` if the step was refused.
fn take(game: &mut Game, player: Player, step: &Step) -> Option<()> {
    let mut other = game.clone();
    match *step {
        Step::Place { ship, at, is_down } => {
            let ship = game.rules().ships().get(usize::from(ship))?;
            let direction = if is_down { Direction::Down } else { Direction::Right };
            let position = Position::toward(cell(game, at), direction, ship.length()).ok()?;
            game.place(player, ship.id(), position).ok()?;
        }
        Step::Remove { ship } => _ = game.remove(player, ShipId::new(ship.into())?).ok()?,
        Step::FillAndStart => game.start().ok().or_else(|| game.place_randomly(player).ok())?,
        Step::Fire { at } => {
            let report = game.fire(player, cell(game, at)).ok()?;
            let mut undone = game.clone();
            assert_eq!(undone.undo().map(battleship_core::Shot::report), Some(report));
            assert_eq!(undone, other);
        }
        Step::Plan(ref one, ref two) => {
            let [one, two]: [Vec<_>; 2] =
                [one, two].map(|it| it.iter().map(|&at| cell(game, at)).collect());
            let plans = ByPlayer::new(&*one, &*two);
            assert_eq!(game.fire_planned(plans), fire_singly(&mut other, plans));
            assert_eq!(*game, other);
        }
        Step::Volley(ref cells) => {
            let cells: Vec<_> = cells.iter().map(|&at| cell(game, at)).collect();
            for report in game.fire_volley(player, &cells).ok()? {
                assert_eq!(other.fire(player, report.cell()), Ok(report));
            }
            assert_eq!(*game, other);
        }
        Step::Undo => _ = game.undo()?,
        Step::Concede { is_forfeit } => {
            if is_forfeit { game.forfeit(player) } else { game.resign(player) }.ok()?;
            let mut reopened = game.clone();
            reopened.reopen();
            assert_eq!(reopened, other);
        }
        Step::Reopen => _ = game.reopen()?,
    }
    Some(())
}

libfuzzer_sys::fuzz_target!(|input: (AnyRules<26, 32>, u64, Vec<(bool, Step)>)| {
    let (AnyRules(rules), seed, steps) = input;
    let mut game = Game::new(rules, seed);
    // A fleet that doesn't fit takes a long search each time that it is asked for.
    let mut fills = 0;
    for (is_two, step) in &steps {
        fills += usize::from(matches!(step, Step::FillAndStart));
        let before = game.clone();
        if fills <= 4 && take(&mut game, Player::ALL[usize::from(*is_two)], step).is_none() {
            assert_eq!(game, before);
        }
    }
    assert_eq!(game.to_string().parse(), Ok(game));
});
