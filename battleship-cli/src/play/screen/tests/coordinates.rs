use super::*;

fn window(game: Game, coordinates: Coordinates) -> Window {
    Window::open(Some((game, Seat::Computer("random".into()))), LOOK, coordinates)
}

#[test]
fn the_boards_and_the_reports_are_labelled_as_chosen() {
    for coordinates in [Coordinates::Columns, Coordinates::Russian] {
        let text = window(battle("standard", SHOTS), coordinates).text();
        assert_snapshot!(coordinates.name(), text);
    }
}

#[test]
fn shots_hints_help_and_refusals_use_them() {
    let mut window = window(battle("classic", SHOTS), Coordinates::Russian);
    window.type_text("?").settle().shows("Best: Е7").enter("к2").settle().shows("К2  miss");
    window
        .enter("К2")
        .shows("К2 has already been")
        .enter("Л1")
        .shows("Л1 is off the board, which ends at К10");
    window.enter("h").shows("type the cell: Ж2").enter("");
    assert_eq!(window.own_shots().last().unwrap(), "B10");
}

#[test]
fn ships_are_placed_and_listed_by_them() {
    let mut window = window(unplaced("standard"), Coordinates::Columns);
    window.enter("B1-B5").shows("B1-B5").enter("A3 across").shows("overlaps the carrier at B3");
    let game = window.game();
    assert_eq!(game.position(Player::One, game.rules().ships()[0].id()), "A2-E2".parse().ok());
}
