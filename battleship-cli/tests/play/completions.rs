use crate::sandbox::{Sandbox, assert_has};

#[test]
fn every_shell_gets_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Sandbox::new().run(&["completions", shell], "");
        assert_has(&script, "replay");
        assert_has(&script, "two-players");
    }
}

#[test]
fn an_unknown_shell_is_refused_with_the_choices() {
    assert_has(&Sandbox::new().refusal(&["completions", "csh"], ""), "bash");
}

#[test]
fn help_has_an_example_and_keeps_the_cheat_code_secret() {
    for command in ["play", "place", "replay", "completions"] {
        let help = Sandbox::new().run(&[command, "--help"], "");
        assert_has(help.split_once("Example").unwrap().1, &format!("battleship {command}"));
        assert!(!help.contains("cheat"));
    }
}
