//! The program in a real pseudo-terminal, and the screen that its output draws.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};

use crate::sandbox::{PATIENCE, Sandbox};

pub struct Pty {
    master: Box<dyn MasterPty>,
    child: Box<dyn Child>,
    keyboard: Box<dyn Write>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The line settings before the program started.
    settings: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Pty {
    pub fn start(sandbox: &Sandbox, args: &[&str]) -> Self {
        Self::start_with(sandbox, args, &[])
    }

    pub fn start_with(sandbox: &Sandbox, args: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_battleship"));
        command.args(args);
        command.cwd(sandbox.folder());
        command.env("BATTLESHIP_DATA_DIR", sandbox.path("data"));
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        for (name, value) in variables {
            command.env(name, value);
        }
        let pair = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
        let settings = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let (columns, rows) = (NonZeroU16::new(80).unwrap(), NonZeroU16::new(24).unwrap());
        let parser = vt100::Parser::new(rows, columns, 0);
        let keyboard = pair.master.take_writer().unwrap();
        Self { master: pair.master, child, keyboard, output, parser, settings }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks at a column and row counted from zero.
    pub fn click(&mut self, (x, y): (usize, usize)) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    /// Where `text` is last drawn, once it is.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (usize, usize) {
        loop {
            let rows = self.screen().rows(0, u16::MAX).enumerate();
            let spots =
                rows.filter_map(|(y, row)| Some((row[..row.rfind(text)?].chars().count(), y)));
            if let Some(spot) = spots.last() {
                return spot;
            }
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("{text:?} never came:\n{}", self.screen().contents());
            };
            self.parser.process(&bytes);
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let spot = self.find(text);
        self.click(spot)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits for the program to end, and checks that the terminal is as it found it.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {
                    panic!("it never ended:\n{}", self.screen().contents())
                }
            }
        }
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings);
        self.child.wait().unwrap()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
