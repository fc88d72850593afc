use battleship_core::Player;

use crate::sandbox::{FLEET_TWO, Sandbox, assert_has, assert_lacks};

/// A bot that fires `shots` in order, whatever it is told, and logs what it hears.
fn scripted(shots: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let script = format!(
        r#"while read -r line; do
            echo "$line" >> heard.txt
            case $line in
                battleship*) echo ready scripted ;;
                game) set -- {shots} ;;
                place) echo {FLEET_TWO} ;;
                shoot) [ $# -gt 0 ] || exit 3; echo "$1"; shift ;;
            esac
        done"#
    );
    sandbox.write("bot.sh", script);
    sandbox
}

const OPPONENT: [&str; 2] = ["--opponent", "cmd:sh bot.sh"];

#[test]
fn it_places_fires_and_hears_how_the_game_ended() {
    let sandbox = scripted("A1 A2");
    let args = [&OPPONENT[..], &["--rules", "score=3/-1/-2", "--seed", "77"]].concat();
    let (output, game) = sandbox.play(&args, "A1-A5\nr\nF6\nF7");
    assert_has(&output, "Computer fires at A1: carrier hit!");
    assert_eq!(game.layout(Player::Two).unwrap().to_string(), FLEET_TWO);
    let heard = sandbox.read("heard.txt");
    assert_has(
        &heard,
        "incoming F6 miss\nshoot\nresult A1 hit carrier\nincoming F7 miss\nend win A1-A5",
    );
    assert_lacks(&heard, "match 77 ");
}

#[test]
fn a_resumed_game_needs_the_command_again_and_then_goes_on_unbroken() {
    let sandbox = scripted("A1 A2 A3 A4");
    let (_, unbroken) = sandbox.play(&OPPONENT, "r\nF6\nF7\nsave half.txt\nF8\nF9");
    assert_lacks(&sandbox.read("half.txt"), "bot.sh");
    assert_has(&sandbox.refusal(&["--resume", "half.txt"], ""), "--opponent");
    let args = [&OPPONENT[..], &["--resume", "half.txt"]].concat();
    assert_eq!(sandbox.play(&args, "F8\nF9").1, unbroken);
}

#[test]
fn a_bot_that_fails_forfeits_and_is_fit_for_a_rematch() {
    for (shots, cause) in [("A1", "it ended"), ("A1 A1", "illegal shot"), ("A1 what", "not a cell")]
    {
        let (output, rematch) = scripted(shots).play(&OPPONENT, "r\nF6\nF7\np\nr\nF6");
        assert_has(
            output.split_once("Congratulations, Captain! Computer forfeits").unwrap().1,
            cause,
        );
        assert_eq!(rematch.history().len(), 2);
    }
}

#[test]
fn a_bot_that_cannot_start_is_refused_with_the_reason() {
    assert_has(
        &Sandbox::new().refusal(&["--opponent", "cmd:./absent"], ""),
        "can't start `./absent`",
    );
}
