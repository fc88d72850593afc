use super::*;

fn mid_battle(rules: &str) -> Window {
    Window::against_computer(battle(rules, SHOTS))
}

#[test]
fn the_battle_under_each_reveal_level() {
    assert_snapshot!("reveal_hit", mid_battle("standard").text());
    assert_snapshot!("reveal_sunk", mid_battle("classic").text());
    assert_snapshot!("reveal_none", mid_battle("classic reveal=none").text());
}

#[test]
fn a_shot_is_clicked_aimed_or_typed() {
    let mut window = Window::against_computer(battle("classic", ""));
    window.press(Input::Click(Player::Two, cell("C7"))).settle();
    window.press(Input::Click(Player::One, cell("J10"))).settle();
    window.arrow(Direction::Up, 5).arrow(Direction::Left, 1).enter("").settle();
    window.enter("h7").settle().enter("S 2 7");
    assert_eq!(window.own_shots(), ["C7", "A6", "H7", "B7"]);
}

#[test]
fn command_letters_never_get_in_the_way_of_cells() {
    let mut window = Window::against_computer(battle("classic board=26x26", ""));
    window.enter("Q5").enter("p2").enter("T3").enter("H4");
    assert_eq!(window.own_shots(), ["Q5", "P2", "T3", "H4"]);

    let mut window = mid_battle("standard");
    assert!(!window.enter("Q5").shows("Q5 is off the board").type_text("q").has_quit);
    assert!(window.shows("Enter saves the battle and quits").enter("").has_quit);
}

#[test]
fn help_is_shown_until_the_next_key() {
    let mut window = mid_battle("standard");
    assert_snapshot!(window.enter("h").text());
    window.enter("").shows("Captain to fire").hides("already");
}

#[test]
fn the_cheat_code_uncovers_the_computers_fleet_for_one_game() {
    let mut window = Window::against_computer(unplaced("solo board=3x1 fleet=3"));
    window.hides("►").type_text("t").hides("Enter ").enter("").shows("►").enter("p").hides("►");
}

#[test]
fn one_stray_click_does_not_give_up_a_battle() {
    let mut window = mid_battle("standard");
    window
        .click_on("new game")
        .shows("Captain to fire")
        .click_on("new game")
        .shows("place the carrier");
}

#[test]
fn the_computer_fires_one_shot_at_a_time_and_then_all_is_still() {
    let mut window = Window::styled(battle("salvo first=2", ""), Look { animation: false, ..LOOK });
    for left in ["5 shots", "4 shots", "3 shots", "2 shots", "1 shot"] {
        window.shows(&format!("Computer to fire, {left} left")).hides("*").tick();
    }
    assert_eq!(window.shows("Captain to fire").screen.next_tick(), None);
}

#[test]
fn a_sinking_sends_out_a_larger_ring_than_a_hit() {
    let ring_sizes = |rules: &str, shot: &str| {
        let mut window = Window::against_computer(battle(&format!("{rules} turn=streak"), "G6 G7"));
        window.enter(shot);
        let sparks = std::iter::from_fn(|| {
            window.screen.next_tick()?;
            let count = window.text().matches(['*', '+']).count();
            window.tick();
            Some(count)
        });
        sparks.collect::<Vec<_>>()
    };
    let (hit, sinking) = (ring_sizes("classic", "D3"), ring_sizes("classic", "G8"));
    assert!(0 < hit[0] && hit[0] < hit[2], "{hit:?}");
    assert!(sinking.iter().max() > hit.iter().max(), "{sinking:?}");
    assert_eq!(ring_sizes("classic reveal=none", "G8").len(), hit.len());
}

#[test]
fn any_key_skips_the_explosion_and_none_does_harm() {
    for key in [Input::Enter, Input::Escape, Input::Char(' '), Input::Char('b'), Input::Other] {
        let mut window = Window::against_computer(battle("streak", ""));
        window
            .enter("D3")
            .shows("*")
            .press(key)
            .hides("*")
            .hides("already")
            .shows("Captain to fire");
    }
}

#[test]
fn the_end_names_the_player_and_uncovers_the_fleet() {
    let all_but_one = "J1 J2 J3 J4 J5 A9 B9 C9 D9 C3 D3 E3 G6 G7 G8 A1";
    let mut won =
        Window::against_computer(battle("turn=streak", &format!("F5 B2 A1 {all_but_one}")));
    assert_snapshot!("victory", won.enter("B1").settle().text());
    won.enter("").shows("Congratulations").click_on("rematch").shows("place the carrier");
    assert_snapshot!("defeat", mid_battle("score=8/-1/-2").enter("A5").settle().text());
}

#[test]
fn a_turn_is_seen_out_and_then_the_boards_are_covered() {
    let mut window = Window::for_two(battle("standard", SHOTS));
    window.hides("▇").enter("").enter("A5").shows("Player 1: A5  miss").settle();
    assert_snapshot!(window.text());
    window.press(Input::Other).enter("B2").hides("▇").enter("").shows("Player 2 to fire");
}

#[test]
fn the_hint_lies_over_the_enemy_board_until_a_shot_or_a_second_press() {
    let mut window = mid_battle("classic");
    assert_snapshot!(window.type_text("?").shows("Working out").settle().text());
    window.type_text("?").hides("Best").click_on("? hint").settle().shows("Best: G6");
    window.enter("").hides("Best").settle().hides("Best");
    assert_eq!(window.own_shots().last().unwrap(), "G6");
}

#[test]
fn the_key_that_dismisses_a_long_notice_does_nothing_else() {
    for key in [Input::Enter, Input::Escape] {
        let mut window = Window::against_computer(battle("standard", ""));
        let path = window.folder.path().join("absent".repeat(12)).join("game.txt");
        window.enter(&format!("save {}", path.display())).shows("Could not save");
        window.press(key).hides("Could not save").shows("Captain to fire");
    }
}

#[test]
fn sinkings_that_name_no_ship_are_counted_above_the_board() {
    let mut window = mid_battle("classic reveal=sinking");
    assert_eq!(window.shows("E3  sunk!").count("1 sunk"), 2);
}

#[test]
fn resigning_uncovers_the_fleet_and_a_battle_left_for_another_comes_back() {
    let mut window = mid_battle("standard");
    let left = window.text();
    assert_eq!(window.enter("p").shows("type `continue`").enter("continue").text(), left);
    assert!(window.enter("resign").shows("Captain resigns").count("►") > left.matches('►').count());
}

#[test]
fn the_enter_after_a_typed_question_mark_fires_nothing() {
    let mut window = mid_battle("classic");
    let before = window.own_shots();
    window.enter("?").settle().shows("Best: G6").enter("?").settle().hides("Best");
    window.type_text("?").settle().enter("").shows("Best: G6");
    assert_eq!(window.own_shots(), before);
}

#[test]
fn a_certain_cell_does_not_run_into_its_neighbour() {
    let record = "battleship 1\nrules classic board=4x1 fleet=3 players=1\nfleet 2 A1-A3";
    let mut window = Window::against_computer(record.parse().unwrap());
    window.enter("?").settle().shows("50 ** ** 50").resize(120, 35).shows("[100] 100  50");
}

#[test]
fn a_turn_of_one_shot_has_no_count_and_resigning_is_not_bad_luck() {
    mid_battle("standard").hides("1 shot left").enter("resign").shows("Game over").hides("luck");
}

#[test]
fn a_key_that_is_held_never_passes_a_hand_over() {
    for key in [Input::Enter, Input::Char(' ')] {
        let mut after_a_hit = Window::for_two(battle("standard", SHOTS));
        after_a_hit.enter("").enter("J1");
        let mut after_placing = Window::for_two(unplaced("standard"));
        after_placing.enter("").enter("r").enter("");
        for mut window in [after_a_hit, after_placing] {
            for _ in 0..10 {
                window.press(key.clone());
            }
            window.shows("Pass the keyboard to Player 2").settle();
            window.press(key.clone()).hides("Pass the keyboard");
        }
    }
}
