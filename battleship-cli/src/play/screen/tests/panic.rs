use std::num::NonZeroU16;
use std::{env, io};

use portable_pty::{CommandBuilder, PtySize};

use super::*;
use crate::shared::screen::canvas::Canvas;
use crate::shared::screen::terminal;

/// Set when the test runs a copy of itself inside a pseudo-terminal.
const IS_INSIDE: &str = "BATTLESHIP_TEST_PANIC";

struct Doomed;

impl Screen for Doomed {
    fn draw(&mut self, _: &mut Canvas) {
        panic!("struck a mine");
    }

    fn handle(&mut self, _: Input) -> ControlFlow<()> {
        ControlFlow::Break(())
    }
}

#[test]
fn a_panic_gives_the_terminal_back_and_its_message_stays() {
    if env::var_os(IS_INSIDE).is_some() {
        terminal::run(&mut Doomed, LOOK).unwrap();
        return;
    }
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
    command.env(IS_INSIDE, "yes");
    command.env("RUST_BACKTRACE", "0");
    let pty = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    let settings = pty.master.get_termios();
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);

    let output = io::read_to_string(pty.master.try_clone_reader().unwrap()).unwrap();
    let side = NonZeroU16::new(80).unwrap();
    let mut parser = vt100::Parser::new(side, side, 0);
    parser.process(output.as_bytes());
    assert!(!child.wait().unwrap().success());
    assert!(!parser.screen().alternate_screen());
    assert!(parser.screen().contents().contains("struck a mine"), "{output}");
    assert_eq!(parser.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(pty.master.get_termios(), settings);
}
